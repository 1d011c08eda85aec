"""The node of a custom op that no spec declares. All that is known of it is its call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from opweave.building.builder import Builder
from opweave.building.operands import Operand, is_constant, is_tuple, leaves
from opweave.core import Node
from opweave.core.attrs import attr_type_of, coerce_attr
from opweave.core.converters import to_format
from opweave.core.source import Primitive, SequenceType, SourceType
from opweave.lowering.custom_calls import (
    Arguments,
    Warn,
    holds_tensor,
    is_tensor_list,
    names_under,
    warn_of_attr_as_input,
)
from opweave.lowering.results import group_sizes
from opweave.lowering.settings import Call, naming

# A port's name, and the number of its members if it is dynamic.
_Port: TypeAlias = tuple[str, int | None]


def bare_node(
    op_type: str,
    b: Builder,
    call: Call,
    arguments: Arguments,
    type: SourceType,
    warn: Warn,
) -> Node:
    """Ports are as they were registered, and an attr has the type of its value."""
    primitive = call.primitive
    ports, operands = _inputs(primitive, arguments, warn)
    attrs = {k: v for k, v in arguments.attrs.items() if is_constant(v)}
    for name in (name for name in arguments.attrs if name not in attrs):
        # MindSpore leaves it an input too, which only its CPU kernels can use.
        ports.append((name, None))
        operands.append(arguments.attrs[name])
        warn(f"attr {name} is computed at run time, so it is passed as an input")
    outputs = _outputs(primitive, type, len(b.results))
    node = Node(
        b.graph,
        op_type,
        inputs=[None if operand is None else b.tensor(operand) for operand in operands],
        input_names=_spelled("input", ports),
        outputs=b.results,
        output_names=_spelled("output", outputs),
        attrs=typed_attrs(attrs, op_type),
    )
    node.attrs |= _port_notes(node, ports, outputs, primitive)
    if "io_format" in primitive.attrs:
        b.set_layout(node, to_format(primitive.attrs["io_format"], call.site))
    return node


def typed_attrs(attrs: Mapping[str, Operand], op_type: str) -> dict[str, Any]:
    typed = {}
    for name, value in attrs.items():
        if value is not None:
            with naming(name, op_type):
                typed[name] = coerce_attr(value, attr_type_of(value))
    return typed


def _inputs(
    primitive: Primitive, arguments: Arguments, warn: Warn
) -> tuple[list[_Port], list[Operand]]:
    """The ports, and an operand for each port or member."""
    names, given = arguments.ports, arguments.inputs
    members = list(leaves(given))
    if not names:
        is_unsure = primitive.attrs.get("func_type") == "aot" and not arguments.attr_at
        if is_unsure and any(x is not None and not holds_tensor(x) for x in members):
            warn(
                "every argument is taken as an input, as nothing names its attrs; "
                "give it a `reg_info`, or declare the op in a pack"
            )
        return [(f"x{at}", None) for at in range(len(members))], members
    if len(members) == len(names) > len(given) and all(map(holds_tensor, members)):
        # The members of a tuple are registered one by one.
        given = tuple(members)
    if len(given) > len(names):
        raise ValueError(
            f"it is passed {len(given)} inputs, but registers {', '.join(names)}; "
            "pass a dynamic input as a tuple, or declare the op in a pack"
        )
    if given and given[-1] is not None:
        warn_of_attr_as_input(names[len(given) - 1], given[-1], arguments, None, warn)
    ports: list[_Port] = []
    operands: list[Operand] = []
    for name, operand in zip(names, (*given, *[None] * len(names)), strict=False):
        is_dynamic = is_tensor_list(operand) or (
            is_tuple(operand) and all(map(holds_tensor, operand))
        )
        fed = list(leaves(operand)) if is_dynamic else [operand]
        ports.append((name, len(fed) if is_dynamic else None))
        operands += fed
    return ports, operands


def _outputs(primitive: Primitive, type: SourceType, count: int) -> list[_Port]:
    names = names_under(primitive, "output_names")
    if not names:
        return [(f"y{at}", None) for at in range(count)]
    if isinstance(type, SequenceType):
        if len(names) == 1 and (count > 1 or primitive.attrs.get("multi_output")):
            return [(names[0], count)]
        if len(names) == len(type.items):
            groups = zip(names, type.items, group_sizes(type), strict=True)
            return [
                (name, size if isinstance(item, SequenceType) else None)
                for name, item, size in groups
            ]
    if len(names) < count:
        raise ValueError(
            f"it has {count} results, but registers {', '.join(names)}; return a "
            "dynamic output as a tuple of its own, or declare the op in a pack"
        )
    return [(name, None) for name in names[:count]]


def _spelled(side: str, ports: Sequence[_Port]) -> tuple[str, ...]:
    names: list[str] = []
    for name, size in ports:
        names += [name] if size is None else [f"{name}{at}" for at in range(size)]
    if len(set(names)) < len(names):
        raise ValueError(f"its {side}s would have the names {', '.join(names)}")
    return tuple(names)


def _port_notes(
    node: Node, inputs: Sequence[_Port], outputs: Sequence[_Port], primitive: Primitive
) -> dict[str, Any]:
    """What GE is told of optional and dynamic ports, which is otherwise the signature's."""
    notes: dict[str, Any] = {
        f"__dynamic_{side}_{name}_cnt": size
        for side, ports in (("input", inputs), ("output", outputs))
        for name, size in ports
        if size is not None
    }
    stated = names_under(primitive, "optional_input_names")
    fed = zip(node.input_names, node.inputs, strict=True)
    if optional := tuple(name for name, x in fed if x is None or name in stated):
        notes["_opt_input"] = optional
    return notes
