"""Custom nodes, which bring their own ports and attrs and have no adapter."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from opweave.building.builder import Builder
from opweave.building.operands import is_tuple, leaves
from opweave.core import Node, TensorDesc, Value
from opweave.core.attrs import attr_type_of, coerce_attr
from opweave.core.source import Primitive
from opweave.lowering.settings import Call, naming

# Gives a custom op's output descriptors from its input descriptors and attrs.
InferHook: TypeAlias = Callable[
    [Sequence[TensorDesc], Mapping[str, Any]], Sequence[TensorDesc]
]

_PORT_LISTS = ("input_names", "output_names")


def custom_type(primitive: Primitive) -> str | None:
    """The GE type of a custom primitive; None for any other."""
    attrs = primitive.attrs
    if primitive.name != "Custom":
        return primitive.name if attrs.get("_custom_op_flag") else None
    names = (attrs.get(key) for key in ("reg_op_name", "type", "func_name"))
    # An ahead-of-time kernel's `func_name` is "library.so:function".
    return next((str(name).rpartition(":")[2] for name in names if name), "Custom")


def apply_custom(
    op_type: str, b: Builder, call: Call, infer: InferHook | None
) -> list[Value]:
    attrs = {}
    for name, value in call.primitive.attrs.items():
        if name not in _PORT_LISTS and value is not None:
            with naming(name, op_type):
                attrs[name] = coerce_attr(value, attr_type_of(value))
    inputs = [
        None if leaf is None else b.tensor(leaf) for leaf in leaves(call.operands)
    ]
    outputs = infer([v.desc for v in inputs if v], attrs) if infer else b.results
    if b.results and len(outputs) != len(b.results):
        raise ValueError(
            f"it has {len(b.results)} results, but its infer hook gave {len(outputs)}"
        )
    return Node(
        b.graph,
        op_type,
        inputs=inputs,
        input_names=_port_names(call, "input_names", "x", len(inputs)),
        outputs=outputs,
        output_names=_port_names(call, "output_names", "y", len(outputs)),
        attrs=attrs,
    ).outputs


def _port_names(call: Call, key: str, stem: str, count: int) -> tuple[str, ...]:
    given = call.primitive.attrs.get(key)
    if given is None:
        return tuple(f"{stem}{index}" for index in range(count))
    names = tuple(map(str, given if is_tuple(given) else (given,)))
    # Registered attrs are listed after the inputs, so there may be names to spare.
    if len(set(names[:count])) < count:
        raise ValueError(f"{key} is {list(names)}, for {count} ports")
    return names[:count]
