"""Calling a rewrite: its signature says which operand goes where, and in what form."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from opweave.building.builder import Builder
from opweave.building.operands import Operand, leaves, promoted
from opweave.core import Adapter, DType, To, Value
from opweave.core.attrs import AttrType, coerce_attr
from opweave.errors import RegistryError, did_you_mean
from opweave.lowering.settings import (
    Call,
    check_inputs_used,
    constant,
    converted,
    naming,
    shaped_as,
)
from opweave.registry.packs import load_function

# Text from a file may go to an op's `Literal` attr, which is checked when it is built.
if TYPE_CHECKING:
    _Choice: TypeAlias = Any
else:
    _Choice = str

Ints: TypeAlias = tuple[int, ...]
Floats: TypeAlias = tuple[float, ...]
# `Annotated[T, "name"]` runs the converter of that name.
Format: TypeAlias = Annotated[_Choice, "format"]
PadMode: TypeAlias = Annotated[_Choice, "pad_mode"]
Reduction: TypeAlias = Annotated[_Choice, "reduction"]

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
    """A parameter takes its input, or where the node has none the attr of that name.

    Older files hold as attrs what newer ones hold as inputs.
    """
    rewrite = adapter.rewrite or adapter.prepare or ""
    parameters = parameters_of(rewrite)
    named = adapter.inputs if adapter.rewrite else None
    inputs = named or _inputs_in_order(adapter, parameters, call)
    check_inputs_used(adapter, call, inputs)
    given = [(at, to) for at, to in inputs.items() if at <= len(call.operands)]
    common = [call.input(at) for at, to in given if to.cast == "common"]

    def argument(parameter: RewriteParameter, setting: int | str, target: To) -> Any:
        if isinstance(setting, int):
            operand = call.input(setting)
        else:
            operand = call.attr(setting, {})
            if operand is None:
                target = To(parameter.name)
                operand = call.attr(parameter.name, adapter.extra_attrs)
        with naming(setting, parameter.name, adapter.input_names):
            operand = converted(operand, target, call.site)
            if target.cast and operand is not None:
                operand = b.tensor(operand, cast_dtype(target, common, b))
            return _argument(parameter, operand, b, call)

    args, kwargs = [], {}
    for parameter in parameters:
        name = parameter.name
        sources: list[tuple[int | str, To]] = [s for s in given if s[1].name == name]
        if parameter.kind is inspect.Parameter.VAR_POSITIONAL:
            args += [argument(parameter, *source) for source in sources]
            continue
        sources += [s for s in adapter.attr_inputs.items() if s[1].name == name]
        value = argument(parameter, *(sources[0] if sources else (name, To(name))))
        if parameter.kind is inspect.Parameter.KEYWORD_ONLY:
            kwargs[name] = value
        else:
            args.append(value)
    function: Callable[..., Operand] = load_function(rewrite)
    return function(b, *args, **kwargs)


def _inputs_in_order(
    adapter: type[Adapter], parameters: Sequence[RewriteParameter], call: Call
) -> dict[int, To]:
    """Positional parameters take the inputs that are not required or ignored."""
    stated = {*adapter.require, *adapter.ignore}
    free = [at for at in range(1, len(call.operands) + 1) if at not in stated]
    targets: list[To] = []
    for parameter in parameters:
        if parameter.kind is inspect.Parameter.VAR_POSITIONAL:
            targets += [To(parameter.name)] * len(free)
        elif parameter.kind is not inspect.Parameter.KEYWORD_ONLY:
            targets.append(To(parameter.name))
    return dict(zip(free, targets, strict=False))


def _argument(
    parameter: RewriteParameter, operand: Operand, b: Builder, call: Call
) -> Any:
    operand = converted(operand, To(parameter.name, parameter.converter), call.site)
    if operand is None:
        if parameter.default is not inspect.Parameter.empty:
            return parameter.default
        if parameter.optional:
            return None
        others = call.primitive.attrs.keys() - {parameter.name}
        hint = did_you_mean(parameter.name, others)
        raise ValueError(f"the node has no value for it{hint}")
    if parameter.annotation is Value:
        return b.tensor(operand)
    if parameter.annotation == list[Value]:
        return [b.tensor(member) for member in leaves(operand)]
    annotation = parameter.annotation
    if get_origin(annotation) is Literal:
        annotation = get_args(annotation)[0].__class__
    type = _CONSTANT_TYPES.get(annotation)
    if type is None:
        return operand
    value = shaped_as(constant(operand), type, call.site)
    checked = coerce_attr(value, type)
    # GE's attrs are 32-bit, but a rewrite may compute in float64.
    return float(value) if type == "float" else checked


def cast_dtype(target: To, common: Sequence[Operand], b: Builder) -> DType | None:
    """The dtype that the target's `cast` asks for. `common` are the inputs marked so."""
    if target.cast == "common":
        return promoted(*common)
    if target.cast == "result":
        return b.result.dtype
    return DType.of(target.cast) if target.cast else None
