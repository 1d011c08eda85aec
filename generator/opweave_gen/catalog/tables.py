"""Filling in the tables that an adapter's spec leaves out."""

from __future__ import annotations

from itertools import count
from typing import Any

from opweave.core import From, Signature, To
from opweave.core.dtypes import DTYPES
from opweave_gen.catalog.model import AdapterSpec


def complete(adapter: AdapterSpec, signature: Signature) -> AdapterSpec:
    """`adapter` with every table spelled out, as the runtime takes it."""
    tables: dict[str, Any] = {
        name: default(adapter, signature)
        for name, default in _DEFAULTS.items()
        if name not in adapter.written
    }
    if adapter.layout:
        ports = signature.input_names + signature.output_names
        tables["formats"] = dict.fromkeys(ports, adapter.layout)
    return adapter._replace(**tables)


def resolve_dtypes(adapter: AdapterSpec, signature: Signature) -> AdapterSpec:
    """`adapter` with each dtype name that is meant for an `int` attr made a DType."""

    def resolve(value: Any, target: To | None) -> Any:
        attr = signature.attr_by_name.get(target.name) if target else None
        return typed_value(value, attr.type) if attr and "int" in attr.type else value

    def with_enum(target: To) -> To:
        pairs = tuple((key, resolve(value, target)) for key, value in target.enum)
        return target._replace(enum=pairs) if pairs else target

    targets = (*adapter.attrs.values(), *adapter.input_attrs.values())
    if not (adapter.fixed_attrs or adapter.extra_attrs or any(t.enum for t in targets)):
        return adapter
    plain = {k: to for k, to in adapter.attrs.items() if not (to.convert or to.enum)}
    return adapter._replace(
        fixed_attrs={k: resolve(v, To(k)) for k, v in adapter.fixed_attrs.items()},
        extra_attrs={
            k: resolve(v, plain.get(k)) for k, v in adapter.extra_attrs.items()
        },
        attrs={key: with_enum(to) for key, to in adapter.attrs.items()},
        input_attrs={key: with_enum(to) for key, to in adapter.input_attrs.items()},
    )


def _inputs(adapter: AdapterSpec, signature: Signature) -> dict[int, To]:
    fed = {*adapter.fixed_inputs, *(to.name for to in adapter.attr_inputs.values())}
    taken = {*adapter.input_attrs, *adapter.require, *adapter.ignore}
    free = (position for position in count(1) if position not in taken)
    return {
        next(free): To(port.name)
        for port in signature.inputs
        if port.kind != "unconnected" and port.name not in fed and not port.added
    }


def _attrs(adapter: AdapterSpec, signature: Signature) -> dict[str, To]:
    taken = {*adapter.fixed_attrs, *adapter.attr_inputs}
    taken |= {
        key for key in (*adapter.require, *adapter.ignore) if isinstance(key, str)
    }
    if signature.counted_input is not None:
        taken.add("N")
    converted = {target.name: target for target in adapter.input_attrs.values()}
    return {
        attr.name: converted.get(attr.name) or To(attr.name)
        for attr in signature.attrs
        if attr.name not in taken and (not attr.added or attr.name in converted)
    }


def _outputs(_: AdapterSpec, signature: Signature) -> dict[int, From]:
    return dict(enumerate(map(From, signature.usual_output_names)))


def _subgraphs(_: AdapterSpec, signature: Signature) -> dict[int, str]:
    return dict(enumerate(slot.name for slot in signature.subgraphs))


_DEFAULTS = {
    "inputs": _inputs,
    "attrs": _attrs,
    "outputs": _outputs,
    "subgraphs": _subgraphs,
}


def typed_value(value: Any, type: str) -> Any:
    """A spec's value for an attr of `type`, with dtype names and whole floats resolved."""
    item_type = type.removeprefix("list[").removesuffix("]")
    if isinstance(value, tuple):
        return tuple(typed_value(item, item_type) for item in value)
    if isinstance(value, str) and item_type in ("int", "dtype"):
        return DTYPES.get(value, value)
    if item_type == "float" and isinstance(value, int) and not isinstance(value, bool):
        return float(value)
    return value
