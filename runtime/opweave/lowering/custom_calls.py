"""Reading a custom op's call: its GE type, and which arguments are inputs or attrs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from opweave.building.operands import Operand, is_tuple, leaves
from opweave.core import Signature, Value
from opweave.core.source import Primitive
from opweave.errors import OpweaveWarning
from opweave.lowering.settings import Call

# How MindSpore finds, builds and schedules a kernel. None of it is the op's own.
_PRIVATE = frozenset(
    [
        "_custom_op_flag",
        "_custom_op_impl_config_path",
        "attr_names",
        "autodiff",
        "cpp_infer_shape",
        "cpp_infer_type",
        "custom_callback_func",
        "custom_inputs_type",
        "dyn_input_sizes",
        "fake_output",
        "fn_id",
        "func_compile_attrs",
        "func_name",
        "func_source_str",
        "func_type",
        "imply_path",
        "in_strategy",
        "input_is_dynamic_shape",
        "input_names",
        "inputs_num",
        "io_format",
        "is_load",
        "missing_optional_attrs",
        "multi_output",
        "no_eliminate",
        "optional_input_names",
        "out_strategy",
        "output_is_dynamic_shape",
        "output_names",
        "primitive_function",
        "primitive_target",
        "pure_input_names",
        "recompute",
        "recompute_comm_op",
        "reg_op_name",
        "single_scalar_output",
        "uniq_name",
    ]
)
# Registered like an attr, but it names the library of an AI CPU kernel.
_LIBRARY = "cust_aicpu"
_API_PREFIX = "aclnn"


class Warn(Protocol):
    def __call__(self, text: str, category: type[OpweaveWarning] = ...) -> None: ...


class Arguments(NamedTuple):
    """The operands and attrs of a call, by what they are to the op."""

    # The registered inputs; none if the call has no registration.
    ports: tuple[str, ...]
    inputs: tuple[Operand, ...]
    # The primitive's attrs, less the private ones, and then those that were passed.
    attrs: dict[str, Operand]
    # The attr that the operand at a position gives, counted from 1.
    attr_at: dict[int, str]
    registered: tuple[str, ...]


def is_custom(primitive: Primitive) -> bool:
    return primitive.name == "Custom" or bool(primitive.attrs.get("_custom_op_flag"))


def type_names(primitive: Primitive) -> tuple[str, ...]:
    """The GE type, then any other name by which a pack may know the primitive."""
    if primitive.name != "Custom":
        return (primitive.name,)
    attrs, own = primitive.attrs, names_under(primitive, "attr_names")
    keys = [k for k in ("reg_op_name", "type", "func_name") if k not in own]
    # An ahead-of-time kernel's `func_name` is "library.so:function".
    named = {k: str(attrs[k]).rpartition(":")[2] for k in keys if attrs.get(k)}
    written = next(iter(named.values()), "Custom")
    # `CustomRegOp()` registers the name "Custom".
    name = next((each for each in named.values() if each != "Custom"), written)
    if attrs.get("func_type") == "tbe":
        name = named.get("func_name", name)
    elif attrs.get("func_type") == "aot":
        name = name.removeprefix(_API_PREFIX) or name
    return tuple(dict.fromkeys((name, written)))


def names_under(primitive: Primitive, key: str) -> tuple[str, ...]:
    given = primitive.attrs.get(key) or ()
    return tuple(map(str, given if is_tuple(given) else (given,)))


def holds_tensor(operand: Operand) -> bool:
    return any(isinstance(leaf, (Value, np.ndarray)) for leaf in leaves(operand))


def is_tensor_list(operand: Operand) -> bool:
    """As opposed to a tuple of numbers, which is one vector."""
    return is_tuple(operand) and any(
        getattr(leaf, "shape", ()) != () for leaf in leaves(operand)
    )


def warn_of_attr_as_input(
    port: str,
    operand: Operand,
    arguments: Arguments,
    signature: Signature | None,
    warn: Warn,
) -> None:
    """Leaving an optional input out, in place of passing None, shifts the attrs."""
    names = arguments.registered or (signature.attr_by_name if signature else ())
    unset = [name for name in names if name not in arguments.attrs]
    if unset and not holds_tensor(operand):
        warn(
            f"{operand!r:.60} is taken as input {port}; if it is attr {unset[0]}, "
            "pass None for each input that is left out"
        )


def arguments_of(call: Call, signature: Signature | None = None) -> Arguments:
    """A call without a registration is read in the order of `signature`, as aclnn's is."""
    primitive = call.primitive
    listed = names_under(primitive, "input_names")
    registered = names_under(primitive, "attr_names")
    ports = names_under(primitive, "pure_input_names")
    ports = ports or tuple(name for name in listed if name not in registered)
    own = {*registered, *(signature.attr_by_name if signature else ())}
    # An attr `type` of a `Custom` names the op, unless it is the op's own.
    private = {*_PRIVATE, *["type"] * (primitive.name == "Custom")} - own | {_LIBRARY}
    attrs = {
        name: value
        for name, value in primitive.attrs.items()
        if name not in private and not name.startswith("side_effect_")
    }
    registered = tuple(name for name in registered if name != _LIBRARY)
    count = len(ports)
    if ports:
        passable = [name for name in listed[count:] if name in registered]
    elif signature and not listed:
        count = len(signature.inputs)
        passable = [attr.name for attr in signature.attrs]
    else:
        passable = [name for name in listed if name in registered and name not in attrs]
    attr_at = _attr_positions(call.operands, count, passable, registered)
    attrs |= {
        name: call.input(at)
        for at, name in attr_at.items()
        if call.input(at) is not None or name not in attrs
    }
    inputs = call.operands[: len(call.operands) - len(attr_at)]
    return Arguments(ports, inputs, attrs, attr_at, registered)


def _attr_positions(
    operands: Sequence[Operand],
    port_count: int,
    passable: Sequence[str],
    registered: Sequence[str],
) -> dict[int, str]:
    """Attrs follow the inputs. `passable` are those that were registered with no value."""
    after_tensors = max(
        (at for at, operand in enumerate(operands, 1) if holds_tensor(operand)),
        default=0,
    )
    spare = len(operands) - port_count
    start = port_count
    if port_count and after_tensors <= port_count and spare == len(registered):
        # An aclnn function is passed every attr, even one that has a value.
        passable = registered or passable
    elif not port_count or spare > len(passable):
        # Nothing names the inputs, or the members of a dynamic one are spelled out.
        start = max(after_tensors, len(operands) - len(passable))
    return dict(zip(range(start + 1, len(operands) + 1), passable, strict=False))
