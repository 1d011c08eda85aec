"""Calling a rewrite: its signature says which operand goes where, and in what form."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from opweave.core import Adapter, DType, To, Value
from opweave.core.attrs import AttrType, coerce_attr
from opweave.errors import RegistryError
from opweave.lowering.builder import Builder
from opweave.lowering.operands import Operand, leaves
from opweave.lowering.settings import (
    Call,
    check_inputs_used,
    constant,
    converted,
    naming,
    shaped_as,
)
from opweave.packs import load_function

Ints: TypeAlias = tuple[int, ...]
Floats: TypeAlias = tuple[float, ...]
# `Annotated[T, "name"]` runs the converter of that name.
Format: TypeAlias = Annotated[str, "format"]
PadMode: TypeAlias = Annotated[str, "pad_mode"]
Reduction: TypeAlias = Annotated[str, "reduction"]

_CONSTANT_TYPES: dict[object, AttrType] = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "str",
    DType: "dtype",
    Ints: "list[int]",
    Floats: "list[float]",
}


class RewriteParameter(NamedTuple):
    name: str
    kind: Any
    annotation: Any
    converter: str | None
    optional: bool
    default: Any


@cache
def parameters_of(rewrite: str) -> tuple[RewriteParameter, ...]:
    """The parameters of the rewrite "module:function", after the builder."""
    function = load_function(rewrite)
    try:
        hints = get_type_hints(function, include_extras=True)
    except NameError as error:
        raise RegistryError(
            f"cannot read the annotations of {rewrite}: {error}"
        ) from error
    found = []
    for parameter in list(inspect.signature(function).parameters.values())[1:]:
        hint = hints.get(parameter.name, Any)
        options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        others = [option for option in options if option is not NoneType]
        hint, converter = others[0] if len(others) == 1 else Any, None
        if get_origin(hint) is Annotated:
            hint, converter = get_args(hint)
        optional = len(others) < len(options) or hint is Any
        found.append(
            RewriteParameter(
                parameter.name,
                parameter.kind,
                hint,
                converter,
                optional,
                parameter.default,
            )
        )
    return tuple(found)


def apply_rewrite(adapter: type[Adapter], b: Builder, call: Call) -> Operand:
    """Positional parameters take the inputs that are not required or ignored, in order.

    Keyword-only ones take attrs, and so do positional ones past the last input: older
    files hold as attrs what newer ones hold as inputs.
    """
    rewrite = adapter.rewrite or adapter.prepare or ""
    positions = [
        position
        for position in range(1, len(call.operands) + 1)
        if position not in adapter.require and position not in adapter.ignore
    ]
    used: list[int] = []
    args, kwargs = [], {}
    for parameter in parameters_of(rewrite):
        if parameter.kind is inspect.Parameter.VAR_POSITIONAL:
            rest, used = positions[len(used) :], positions
            args += [_argument(parameter, at, call.input(at), b, call) for at in rest]
            continue
        by_keyword = parameter.kind is inspect.Parameter.KEYWORD_ONLY
        setting: int | str = parameter.name
        operand = call.attr(parameter.name, adapter.extra_attrs)
        if not by_keyword and len(used) < len(positions):
            setting = positions[len(used)]
            used.append(setting)
            operand = call.input(setting)
        argument = _argument(parameter, setting, operand, b, call)
        if by_keyword:
            kwargs[parameter.name] = argument
        else:
            args.append(argument)
    check_inputs_used(adapter, call, used)
    function: Callable[..., Operand] = load_function(rewrite)
    return function(b, *args, **kwargs)


def _argument(
    parameter: RewriteParameter,
    setting: int | str,
    operand: Operand,
    b: Builder,
    call: Call,
) -> Any:
    with naming(setting, parameter.name):
        operand = converted(operand, To(parameter.name, parameter.converter), call.site)
        if operand is None:
            if parameter.default is not inspect.Parameter.empty:
                return parameter.default
            if parameter.optional:
                return None
            raise ValueError("the node has no value for it")
        if parameter.annotation is Value:
            return b.tensor(operand)
        if parameter.annotation == list[Value]:
            return [b.tensor(member) for member in leaves(operand)]
        type = _CONSTANT_TYPES.get(parameter.annotation)
        if type is None:
            return operand
        value = shaped_as(constant(operand), type, call.site)
        checked = coerce_attr(value, type)
        # GE's attrs are 32-bit, but a rewrite may compute in float64.
        return float(value) if type == "float" else checked
