"""Which files a catalog becomes, and what goes into each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from opweave.core.chips import merged_chips, support_text
from opweave.core.pack import PACK_FORMAT
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.model import AdapterSpec, Catalog, OpSpec
from opweave_gen.spelling import calls, op_views, views
from opweave_gen.spelling.layout import LINE_LENGTH, Brackets, Code, call, prefixed
from opweave_gen.spelling.literals import classes_in, literal
from opweave_gen.spelling.naming import (
    CORE_NAMES,
    RESERVED_MODULES,
    UNRESERVED_CORE_NAMES,
    identifier,
    python_names,
)

_Record = TypeVar("_Record", OpSpec, AdapterSpec)


class Module(NamedTuple):
    """One generated file. Its template's variables are worked out only when asked for."""

    path: str
    template: str
    variables: Callable[[], dict[str, Any]] = dict
    records: Sequence[OpSpec] | Sequence[AdapterSpec] | Sequence[ChipSpec] = ()


def plan_modules(catalog: Catalog) -> list[Module]:
    exported: dict[str, list[str]] = {}
    package = partial(_package_variables, exported)
    modules = [Module("__init__.py", "package.py.j2", package)]
    ops: dict[str, str] = {}
    for family, members in by_family(_with_support(catalog), RESERVED_MODULES).items():
        names = exported[family] = op_views.op_class_names(members)
        variables = partial(_op_variables, family, members, names)
        modules.append(Module(f"{family}.py", "ops.py.j2", variables, members))
        for op, name in zip(members, names, strict=True):
            ops[op.name] = f"{family}:{name}"

    adapters: dict[str, str] = {}
    if catalog.adapters:
        modules.append(Module("adapters/__init__.py", "adapters_package.py.j2"))
    families = by_family(catalog.adapters)
    stores = python_names([f"{family}_examples" for family in families], families)
    for (family, mappings), store in zip(families.items(), stores, strict=True):
        names = views.adapter_class_names(mappings)
        variables = partial(_adapter_variables, family, mappings, names, store)
        path = f"adapters/{family}.py"
        modules.append(Module(path, "adapters.py.j2", variables, mappings))
        if any(adapter.examples for adapter in mappings):
            variables = partial(_example_variables, family, mappings)
            path = f"adapters/{store}.py"
            modules.append(Module(path, "examples.py.j2", variables, mappings))
        for adapter, name in zip(mappings, names, strict=True):
            adapters |= dict.fromkeys(adapter.primitives, f"adapters.{family}:{name}")

    chips = ""
    if catalog.chips:
        # A family of ops keeps its name, even if that is `chips`.
        chips = python_names(["chips"], {family.lower() for family in exported})[0]
        variables = partial(_chip_variables, catalog.chips)
        modules.append(Module(f"{chips}.py", "chips.py.j2", variables, catalog.chips))
    registry = partial(_registry_variables, catalog, ops, adapters, chips)
    return [*modules, Module("registry.py", "registry.py.j2", registry)]


def _with_support(catalog: Catalog) -> Iterable[OpSpec]:
    chips = merged_chips(chip.facts for chip in catalog.chips).values()
    for op in catalog.ops:
        support = {chip.family: chip.support(op.name) for chip in chips}
        is_known = any(each != "none" for each in support.values())
        yield replace(op, support=support_text(support)) if is_known else op


def _chip_variables(chips: Sequence[ChipSpec]) -> dict[str, Any]:
    records = tuple(chip.facts for chip in chips)
    return {
        "sources": _sources(chips),
        "classes": sorted(set(classes_in(records))),
        "chips": prefixed("CHIPS = ", literal(records)),
    }


def by_family(
    records: Iterable[_Record], reserved: Collection[str] = ()
) -> dict[str, list[_Record]]:
    """Records by the name of their module."""
    by_stem: dict[str, str] = {}
    # Names that differ only in case would be one file on macOS and Windows.
    spellings = {name: name for name in reserved}
    families: dict[str, list[_Record]] = {}
    for record in records:
        file = record.place.file
        if file.name not in by_stem:
            name = identifier(file.family)
            name = spellings.setdefault(name.lower(), name)
            by_stem[file.name] = python_names([name], reserved)[0]
        families.setdefault(by_stem[file.name], []).append(record)
    return families


def _package_variables(families: dict[str, list[str]]) -> dict[str, Any]:
    """The imports that show a type checker what `Pack.op_class` finds."""
    uses = Counter([*families, *RESERVED_MODULES])
    uses.update(name for names in families.values() for name in names)
    imports = []
    for family, names in sorted(families.items()):
        own = [name for name in names if uses[name] == 1]
        if own == names:
            imports.append(f"from .{family} import *")
            own = [name for name in names if name.startswith("_")]
        imports += [f"from .{family} import {name} as {name}" for name in own]
    return {"imports": imports}


def _op_variables(
    family: str, ops: Sequence[OpSpec], names: Sequence[str]
) -> dict[str, Any]:
    return _variables(family, list(map(op_views.op_view, ops, names)))


def _adapter_variables(
    family: str, adapters: Sequence[AdapterSpec], names: Sequence[str], store: str
) -> dict[str, Any]:
    groups = map(partial(views.adapter_views, examples_module=store), adapters, names)
    classes = [view for group in groups for view in group]
    variables = _variables(family, classes)
    called = {name for view in classes if view.apply for name in view.apply.uses}
    core = variables["uses"] & {*CORE_NAMES, *UNRESERVED_CORE_NAMES}
    core |= called & calls.CORE_NAMES
    return variables | {
        "called": called,
        "core_import": _import("opweave.core", sorted(core, key=str.lower)),
        "calls_import": _import("opweave.core.calls", calls.names_from_calls(called)),
    }


def _example_variables(family: str, adapters: Sequence[AdapterSpec]) -> dict[str, Any]:
    table = literal({a.name: list(a.examples) for a in adapters if a.examples})
    examples = prefixed("EXAMPLES: dict[str, list[Example]] = ", table)
    return {"family": family, "sources": _sources(adapters), "examples": examples}


def _variables(
    family: str, classes: Sequence[op_views.OpView | views.AdapterView]
) -> dict[str, Any]:
    uses = {name for entry in classes for name in entry.uses}
    return {
        "family": family,
        "sources": _sources(entry.spec for entry in classes),
        "classes": classes,
        "uses": uses,
        "core_import": _import(
            "opweave.core",
            sorted(uses & {*CORE_NAMES, *UNRESERVED_CORE_NAMES}, key=str.lower),
        ),
    }


def _sources(records: Iterable[OpSpec | AdapterSpec | ChipSpec]) -> list[str]:
    return list(dict.fromkeys(record.place.file.name for record in records))


def _import(module: str, names: list[str]) -> Code:
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= LINE_LENGTH:
        return line
    return Brackets(f"from {module} import (", names, ")")


def _registry_variables(
    catalog: Catalog, ops: dict[str, str], adapters: dict[str, str], chips: str
) -> dict[str, Any]:
    kernels = {kernel.name: kernel.function for kernel in catalog.kernels}
    tables = {"ops": ops, "adapters": adapters, "kernels": kernels}
    arguments: list[Code] = ['package=__name__.rpartition(".")[0]']
    arguments.append(f"format={PACK_FORMAT}")
    for name, table in tables.items():
        arguments.append(prefixed(f"{name}=", literal(dict(sorted(table.items())))))
    replaces = [name for a in catalog.adapters if a.replace for name in a.primitives]
    if replaces:
        arguments.append(prefixed("replaces=", literal(tuple(sorted(replaces)))))
    if replaced := sorted(op.name for op in catalog.ops if op.written.get("replace")):
        arguments.append(prefixed("replaced_ops=", literal(tuple(replaced))))
    unmapped = {
        p.name: p.inputs
        for p in catalog.primitives
        if p.inputs and p.name not in adapters
    }
    if unmapped:
        arguments.append(prefixed("unmapped=", literal(dict(sorted(unmapped.items())))))
    reasons = {
        p.name: p.written["unmapped"]
        for p in catalog.primitives
        if "unmapped" in p.written and p.name not in adapters
    }
    if reasons:
        arguments.append(prefixed("reasons=", literal(dict(sorted(reasons.items())))))
    if chips:
        arguments.append(prefixed("chips=", literal(chips)))
    return {"pack": call("PACK = Pack", arguments)}
