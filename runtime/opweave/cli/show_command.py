"""`opweave show`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, Literal

import click

from opweave.api.catalog import describe
from opweave.api.places import nearby
from opweave.api.searching import summary
from opweave.cli.options import json_option, registry_options
from opweave.core.chips import support_text
from opweave.registry import Registry
from opweave.registry.packs import specs_folder

_HEADING_KEYS = ("primitive", "class", "doc", "input_names", "cases")


def _names(
    _context: click.Context, _parameter: click.Parameter, typed: str
) -> list[str]:
    registry = Registry()
    names = {*registry.op_names, *registry.primitive_names}
    return sorted(name for name in names if name.startswith(typed))


@click.command("show")
@click.argument("name", shell_complete=_names)
@json_option
@registry_options
def command(name: str, as_json: bool, registry: Registry) -> None:
    """Show a primitive's mapping or a GE op's signature, and where each is written."""
    facts = describe(name, registry)
    adapter = facts["adapter"]
    if adapter:
        place = _location(adapter["class"], "adapters", adapter["primitive"])
        adapter["spec"] = place or adapter["spec"]
    for op in facts["ops"]:
        op["spec"] = _location(op["class"], "ops", op["type"])
    if as_json:
        click.echo(json.dumps(facts, indent=2))
        return
    blocks = [_adapter_lines(name, adapter)] if adapter else []
    if facts["unmapped"]:
        title = click.style(f"primitive {name}", bold=True)
        blocks.append(iter([f"{title} has no mapping: {facts['unmapped']}"]))
    blocks += map(_op_lines, facts["ops"])
    click.echo("\n\n".join("\n".join(block) for block in blocks))


def _location(
    class_path: str, section: Literal["ops", "adapters"], name: str
) -> str | None:
    """`path:line` of a record, if the specs of its pack are at hand."""
    from opweave_gen import locate

    package = class_path.rsplit(".", 2 if section == "ops" else 3)[0]
    specs = specs_folder(package)
    if specs is None or not specs.is_dir():
        return None
    return locate(section, name, nearby(specs))


def _adapter_lines(name: str, adapter: dict[str, Any]) -> Iterator[str]:
    doc = adapter["doc"].replace("\n\n", "\n").replace("\n", "\n  ")
    yield f"{click.style(f'primitive {name}', bold=True)}: {doc}"
    names = {str(at): name for at, name in enumerate(adapter["input_names"], 1)}
    yield from _table_lines(adapter, names)
    for number, case in enumerate(adapter["cases"], 1):
        yield f"  case {number}"
        yield from (f"  {line}" for line in _table_lines(case, names))


def _table_lines(tables: dict[str, Any], names: dict[str, str]) -> Iterator[str]:
    """The tables as a spec would have them: inputs by name, and each setting once."""
    shown = dict(tables)
    shown["writes"] = names.get(str(tables["writes"]), tables["writes"])
    shown["at_least_1d"] = [names.get(str(at), at) for at in tables["at_least_1d"]]
    for key in ("inputs", "input_attrs", "require", "ignore"):
        shown[key] = {names.get(at, at): entry for at, entry in tables[key].items()}
    for key, by_input in (("attrs", "input_attrs"), ("attr_inputs", "inputs")):
        said = shown[by_input].items()
        shown[key] = dict(entry for entry in tables[key].items() if entry not in said)
    for key, value in shown.items():
        if value and key not in _HEADING_KEYS:
            yield _row(key, _flow(value).removeprefix("{").removesuffix("}"))


def _op_lines(op: dict[str, Any]) -> Iterator[str]:
    yield f"{click.style('GE op ' + op['type'], bold=True)}: {summary(op['doc'])}"
    if op["spec"]:
        yield _row("spec", op["spec"])
    for key in ("inputs", "attrs", "outputs", "subgraphs"):
        for index, item in enumerate(op[key]):
            yield _row("" if index else key, _declaration(item))
    yield _row("shape", _flow(op["shape"] or "no rule"))
    if op["traits"]:
        yield _row("traits", ", ".join(op["traits"]))
    if op["replacement"]:
        yield _row("replacement", op["replacement"])
    yield from _chip_lines(op["chips"])
    yield _row("usage", op["usage"])
    kernel = op["kernel"]
    yield _row("kernel", f"held to {kernel['held_by']}" if kernel else "none")
    if kernel and kernel["source"]:
        yield _row("source", kernel["source"])


def _chip_lines(chips: dict[str, Any]) -> Iterator[str]:
    support = {family: facts["support"] for family, facts in chips.items()}
    yield _row("chips", support_text(support))
    for family, facts in chips.items():
        ports: dict[str, list[str]] = {}
        for port, dtypes in facts["dtypes"].items():
            ports.setdefault(", ".join(dtypes), []).append(port)
        for dtypes, names in ports.items():
            yield _row(
                "", f"known kernels on {family} take {', '.join(names)}: {dtypes}"
            )


def _declaration(item: dict[str, Any]) -> str:
    text = _name_and_type(item)
    if more := item.get("added_dtypes"):
        text += f"; in a newer CANN also {', '.join(more)}"
    return text + ("; needs a newer CANN" if item.get("added") else "")


def _name_and_type(item: dict[str, Any]) -> str:
    if "dtypes" in item:
        kind = "" if item["kind"] == "required" else f" ({item['kind']})"
        return f"{item['name']}{kind}: {', '.join(item['dtypes'])}"
    if "type" in item:
        default = "" if item["required"] else f" = {json.dumps(item['default'])}"
        return f"{item['name']}: {item['type']}{default}"
    return f"{item['name']}{' (dynamic)' if item['dynamic'] else ''}"


def _row(key: str, text: str) -> str:
    return f"  {key:12} {text}"


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return (
            f"{{{', '.join(f'{key}: {_flow(item)}' for key, item in value.items())}}}"
        )
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return value if isinstance(value, str) else json.dumps(value)
