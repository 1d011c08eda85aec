"""Arguments as Python spells them, in the form in which a MindIR file holds them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Complex, Integral, Real
from typing import Any

import numpy as np

from opweave.building.operands import dtype_of, is_tuple, kind_of, leaves, plain
from opweave.core import Adapter, DType, Value
from opweave.core.dtypes import DTYPES
from opweave.errors import did_you_mean

# MindSpore numbers the names of an enum, from 0, by the argument that takes it.
_ENUMS = {
    argument: names.split()
    for argument, names in {
        "approximate": "none tanh",
        "coordinate_transformation_mode": "asymmetric align_corners half_pixel",
        "device": "ascend gpu cpu",
        "driver": "gels gelsy gelsd gelss",
        "error_mode": "cycle specific",
        "flip_mode": "bitflip bitflip_designed multiply multiply_max",
        "indexing": "ij xy",
        "interpolation_mode": "bilinear nearest",
        "mode": "reduced complete r",
        "norm": "backward forward ortho",
        "pad_mode": "pad same valid full",
        "padding": "pad same valid full",
        "padding_mode": "zeros border reflection",
        "reduce": "none add multiply update",
        "reduction": "sum mean none",
        "rounding_mode": "round trunc floor ceil",
    }.items()
}


def as_input(adapter: type[Adapter], position: int, kind: str, given: Any) -> Any:
    """The operand for an input. Raises ValueError if it is not of the input's kind."""
    if given is None:
        if not kind.endswith("?"):
            raise ValueError("it cannot be None")
        return None
    kind = kind.rstrip("?")
    if kind == "enum":
        return _enum_number(adapter, position, given)
    return _KINDS.get(kind, as_attr)(given)


def as_attr(given: Any) -> Any:
    """For a setting of no stated kind, among which a dtype goes by its name."""
    if is_tuple(given):
        return tuple(map(as_attr, given))
    if isinstance(given, str):
        return DTYPES.get(given, given)
    if isinstance(given, type | np.dtype):
        return DType.of(given)
    if given is not None and not isinstance(given, DType):
        dtype_of(given)
    return given


def _enum_number(adapter: type[Adapter], position: int, given: Any) -> Any:
    if not isinstance(given, str):
        return _int(given)
    for case in (*adapter.cases, adapter):
        target = case.input_attrs.get(position) or case.inputs.get(position)
        for number, name in target.enum if target else ():
            if str(name).lower() == given.lower():
                return number
        if target and target.convert:
            return given
    names = _ENUMS.get(adapter.input_names[position - 1])
    if names and given.lower() in names:
        return names.index(given.lower())
    if target and target.enum:
        names = [str(name) for _, name in target.enum]
    if names is None:
        return given
    hint = did_you_mean(given, names)
    raise ValueError(f"{given!r} is not one of {', '.join(names)}{hint}")


def _tensor(given: Any) -> Any:
    if any(isinstance(leaf, str) for leaf in leaves(given)):
        raise ValueError(f"expected a tensor or a number, got {given!r:.60}")
    dtype = dtype_of(given)
    if is_tuple(given) and not any(isinstance(leaf, Value) for leaf in leaves(given)):
        return np.array(given, dtype.numpy)
    return given


def _tensors(given: Any) -> tuple[Any, ...]:
    if not is_tuple(given):
        raise ValueError(f"expected a list of tensors, got {given!r:.60}")
    return tuple(map(_tensor, given))


def _scalar(
    what: str, type: type, highest_kind: int, convert: Callable[[Any], Any] = plain
) -> Callable[[Any], Any]:
    def checked(given: Any) -> Any:
        if isinstance(given, Value) and kind_of(given.dtype) <= highest_kind:
            return given
        if not isinstance(plain(given), type):
            raise ValueError(f"expected {what}, got {given!r:.60}")
        return convert(given)

    return checked


def _several(item: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def checked(given: Any) -> Any:
        if isinstance(given, Value) and given.shape != ():
            return item(given)
        given = plain(given)
        return tuple(map(item, given if is_tuple(given) else (given,)))

    return checked


_int = _scalar("an int", Integral, 1, int)
_float = _scalar("a float", Real, 2, float)
_number = _scalar("a number", Complex, 3)

_KINDS: Mapping[str, Callable[[Any], Any]] = {
    "tensor": _tensor,
    "tensors": _tensors,
    "number": _number,
    "numbers": _several(_number),
    "int": _int,
    "ints": _several(_int),
    "float": _float,
    "floats": _several(_float),
    "bool": _scalar("True or False", bool, 0),
    "str": _scalar("a string", str, -1),
    "dtype": DType.of,
}
