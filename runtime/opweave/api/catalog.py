"""What the registry knows of one name, as plain data: behind `show`."""

from __future__ import annotations

import inspect
from typing import Any

from opweave.api.places import function_place, kernel_place
from opweave.core import Adapter, DType, FromInput, Op, Port, Signature, To
from opweave.core.chips import Chip
from opweave.errors import RegistryError, did_you_mean
from opweave.registry import Registry

_TARGET_TABLES = ("inputs", "input_attrs", "attrs", "attr_inputs")
_PLAIN_TABLES = (
    "extra_attrs",
    "fixed_attrs",
    "fixed_inputs",
    "subgraphs",
    "formats",
    "require",
    "ignore",
    "when",
    "prepare",
    "writes",
    "view",
    "undeclared_writes",
    "misstates_sizes",
    "at_least_1d",
    "aliases",
)


def describe(name: str, registry: Registry | None = None) -> dict[str, Any]:
    """The mapping of the primitive `name`, and the GE ops of that name or that mapping.

    The result is {"name", "adapter", "unmapped", "ops"}, ready for JSON.
    "unmapped" is the reason why the primitive has no adapter, if its record gives one.
    """
    registry = registry or Registry()
    adapter = registry.find_adapter(name)
    if registry.excluding_flags(name):
        registry.adapter(name)
    cases = (*adapter.cases, adapter) if adapter else ()
    candidates = (*(op for case in cases for op in (case.op, case.train_op)), name)
    ops = [
        op for each in dict.fromkeys(candidates) if (op := registry.find_op(each or ""))
    ]
    reason = registry.why_unmapped(name)
    if adapter is None and not ops and not reason:
        hint = did_you_mean(name, {*registry.op_names, *registry.primitive_names})
        hint = hint or "; a pack that is not installed must be named with --pack"
        raise RegistryError(f"no op or primitive is named {name}{hint}")
    return {
        "name": name,
        "adapter": adapter and _adapter_facts(adapter, name),
        "unmapped": reason or None,
        "ops": [_op_facts(op, registry) for op in ops],
    }


def _adapter_facts(adapter: type[Adapter], name: str) -> dict[str, Any]:
    from opweave.verification.proof import proof_of

    names = adapter.input_names
    return {
        "primitive": adapter.primitive,
        "class": f"{adapter.__module__}.{adapter.__name__}",
        "spec": adapter.spec,
        "doc": inspect.getdoc(adapter),
        "proof": proof_of(adapter, name),
        "input_names": list(names),
        "cases": [
            {"if": " and ".join(test.text(names) for test in case.conditions)}
            | _tables(case)
            for case in adapter.cases
        ],
    } | _tables(adapter)


def _tables(adapter: type[Adapter]) -> dict[str, Any]:
    function = adapter.rewrite or adapter.prepare
    facts: dict[str, Any] = {
        "op": adapter.op,
        "train_op": adapter.train_op,
        "rewrite": adapter.rewrite,
        "source": function and function_place(function),
    }
    for table in _TARGET_TABLES:
        entries = getattr(adapter, table).items()
        facts[table] = {str(key): _spelled(target) for key, target in entries}
    facts["outputs"] = {
        str(index): (
            {"input": source.position} if isinstance(source, FromInput) else source.name
        )
        for index, source in adapter.outputs.items()
    }
    return facts | {table: _plain(getattr(adapter, table)) for table in _PLAIN_TABLES}


def _spelled(target: To) -> str | dict[str, Any]:
    """The target as a spec would have it."""
    details = {
        "convert": target.convert,
        "cast": target.cast,
        "enum": dict(target.enum),
    }
    given = {key: _plain(value) for key, value in details.items() if value}
    return {"to": target.name, **given} if given else target.name


def _op_facts(op: type[Op], registry: Registry) -> dict[str, Any]:
    signature = op.signature
    return {
        "type": signature.type,
        "class": f"{op.__module__}.{op.__name__}",
        "doc": inspect.getdoc(op),
        "inputs": [_port_facts(port) for port in signature.inputs],
        "attrs": [
            {"name": attr.name, "type": attr.type, "required": attr.required}
            | ({} if attr.required else {"default": _plain(attr.default)})
            | ({"added": True} if attr.added else {})
            for attr in signature.attrs
        ],
        "outputs": [_port_facts(port) for port in signature.outputs],
        "subgraphs": [slot._asdict() for slot in signature.subgraphs],
        "shape": _plain(signature.shape)
        or ("broadcast" if signature.elementwise else None),
        "traits": list(signature.traits),
        "replacement": signature.replacement or None,
        "chips": {
            family: _chip_facts(chip, signature)
            for family, chip in registry.chips.items()
        },
        "usage": _usage(op),
        "kernel": _kernel_facts(signature.type, registry),
    }


def _chip_facts(chip: Chip, signature: Signature) -> dict[str, Any]:
    taken = {port: chip.dtypes(signature.type, port) for port in signature.input_names}
    return {
        "support": chip.support(signature.type),
        "dtypes": {
            port: sorted(map(str, some)) for port, some in taken.items() if some
        },
    }


def _kernel_facts(op_type: str, registry: Registry) -> dict[str, str | None] | None:
    from opweave.execution.plan import SOURCES
    from opweave.verification.goldens import kernel_evidence

    place = kernel_place(op_type, registry)
    if place is None and op_type not in SOURCES:
        return None
    return {"held_by": kernel_evidence(op_type, registry), "source": place}


def _port_facts(port: Port) -> dict[str, Any]:
    facts = {"name": port.name, "kind": port.kind, "dtypes": list(port.dtypes)}
    later = {"added": port.added, "added_dtypes": list(port.added_dtypes)}
    return facts | {key: value for key, value in later.items() if value}


def _usage(op: type[Op]) -> str:
    required = [
        f"{name}=..." if parameter.kind is parameter.KEYWORD_ONLY else name
        for name, parameter in inspect.signature(op).parameters.items()
        if parameter.default is parameter.empty
    ]
    name = op.__name__
    return f"from {op.__module__} import {name}; {name}({', '.join(required)})"


def _plain(value: Any) -> Any:
    if isinstance(value, DType):
        return str(value)
    if isinstance(value, (tuple, list)):
        return [_plain(item) for item in value]
    if hasattr(value, "items"):
        return {str(key): _plain(item) for key, item in value.items()}
    return value
