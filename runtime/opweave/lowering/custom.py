"""Custom nodes, which name their GE op themselves and so need no adapter."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from opweave.building.builder import Builder
from opweave.building.operands import is_constant, leaves
from opweave.core import Adapter, FromInput, TensorDesc, Value
from opweave.core.source import Primitive, SourceType
from opweave.errors import OpweaveWarning
from opweave.lowering.custom_calls import (
    Arguments,
    Warn,
    arguments_of,
    names_under,
    type_names,
)
from opweave.lowering.custom_mappings import check_port_names, mapping_onto
from opweave.lowering.custom_nodes import bare_node, typed_attrs
from opweave.lowering.results import group_sizes
from opweave.lowering.settings import Call
from opweave.lowering.tables import apply_tables
from opweave.moved.primitives import ALWAYS_MAPPED
from opweave.registry import Registry

# Gives a custom op's output descriptors from its input descriptors and attrs.
InferHook: TypeAlias = Callable[
    [Sequence[TensorDesc], Mapping[str, Any]], Sequence[TensorDesc]
]
_Category: TypeAlias = type[OpweaveWarning]


def custom_adapter(primitive: Primitive, registry: Registry) -> type[Adapter] | None:
    """A pack's adapter for the type, or a built-in one where MindSpore would use its own."""
    names = type_names(primitive)
    for name in names:
        if any(name in pack.adapters for pack in registry.packs[1:]):
            return registry.find_adapter(name)
    if primitive.name == "Custom" and names[0] == primitive.attrs.get("type"):
        return registry.find_adapter(names[0])
    name = names[-1]
    # The type is an op's name. Where the first release had a primitive of that name,
    # it stands for that primitive, unless a pack or its attrs show it to be the op.
    if name not in ALWAYS_MAPPED or _is_in_a_pack(name, registry):
        return None
    op, attrs = registry.find_op(name), set(names_under(primitive, "attr_names"))
    is_op = op and attrs and attrs <= op.signature.attr_by_name.keys()
    return None if is_op else registry.find_adapter(name)


def _is_in_a_pack(op: str, registry: Registry) -> bool:
    return any(op in pack.ops for pack in registry.packs[1:])


def apply_custom(
    b: Builder,
    call: Call,
    type: SourceType,
    hooks: Mapping[str, InferHook],
    warnings: dict[str, _Category],
) -> list[Value | FromInput | None]:
    """Add the op, held to its signature if a spec declares it. Returns its results."""
    names = type_names(call.primitive)
    own = next((name for name in names if _is_in_a_pack(name, b.registry)), None)
    op_type = own or names[0]
    said: dict[str, _Category] = {}

    def warn(text: str, category: _Category = OpweaveWarning) -> None:
        said[f"{op_type}: {text}"] = category

    op, fitted = b.registry.find_op(op_type), None
    groups = group_sizes(type)
    try:
        if op and not own and op_type == names[-1]:
            # Only aclnn goes by order. Otherwise, other names mean another op.
            check_port_names(op.signature, call)
        fitted = mapping_onto(op, call, groups, warn) if op else None
    except ValueError as error:
        if own:
            raise
        # A custom op package may put an op of its own in the place of CANN's.
        said.clear()
        warn(f"it is written as called, though CANN's op of that name differs: {error}")
    arguments = arguments_of(call, op.signature if op and fitted else None)
    _warn_of_unset_attrs(call.primitive, arguments, bool(fitted), warn)
    if hook := next((hooks[name] for name in names if name in hooks), None):
        _apply_hook(hook, b, arguments)
    if fitted:
        results = apply_tables(fitted[0], b, fitted[1], groups)
        node = next(n for n in reversed(b.graph.nodes) if n.type == op_type)
        # GE itself reads some attrs that no op declares, such as `_stream_label`.
        notes = {k: v for k, v in arguments.attrs.items() if k.startswith("_")}
        node.attrs = typed_attrs(notes, op_type) | node.attrs
    else:
        results = [*bare_node(op_type, b, call, arguments, type, warn).outputs]
    warnings |= said
    return results


def _warn_of_unset_attrs(
    primitive: Primitive, arguments: Arguments, is_declared: bool, warn: Warn
) -> None:
    # For an Ascend C op, MindSpore too leaves the default to the op's definition.
    if is_declared and primitive.attrs.get("func_type") == "aot":
        return
    for name in arguments.registered:
        if name not in arguments.attrs:
            warn(
                f"attr {name} has no value, so the op's own default holds; "
                "a default that was registered is not in the file"
            )


def _apply_hook(hook: InferHook, b: Builder, arguments: Arguments) -> None:
    inputs = [b.tensor(x).desc for x in leaves(arguments.inputs) if x is not None]
    attrs = {k: v for k, v in arguments.attrs.items() if is_constant(v)}
    outputs = tuple(hook(inputs, typed_attrs(attrs, "its infer hook")))
    if b.results and len(outputs) != len(b.results):
        raise ValueError(
            f"it has {len(b.results)} results, but its infer hook gave {len(outputs)}"
        )
    b.results = outputs
