"""Numbers, lists and arrays as a node's inputs, typed from the port or its peers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from opweave.building.operands import is_tuple, kind_of, leaves
from opweave.core import Array, DType, Node, Op, Port, Value
from opweave.core.dtypes import DTYPES
from opweave.errors import GraphError

if TYPE_CHECKING:
    from opweave.building.builder import Builder

# What NumPy makes of Python's numbers, and so no choice of the user's.
_DEFAULTS = (DType.INT64, DType.FLOAT64, DType.COMPLEX128)
# Tried in this order where nothing else decides.
_USUAL = [
    DTYPES[name]
    for name in (
        *("bool", "int64", "int32", "uint64", "uint32", "int16", "uint16", "int8"),
        *("uint8", "float32", "float16", "bfloat16", "float64", "complex64"),
        "complex128",
    )
]


class _Constant(NamedTuple):
    port: Port
    # Where its value goes.
    members: list[Any]
    at: int
    array: Array
    dtype: DType
    # The user chose that dtype.
    is_typed: bool


def as_values(node: Op, given: Sequence[Any]) -> list[Any]:
    """The arguments for `node`'s inputs, with a value in place of each constant."""
    ports = node.signature.inputs
    groups = [_members(node, *each) for each in zip(ports, given, strict=True)]
    b: Builder = node.graph._building()
    typed: list[tuple[Port, DType]] = []
    constants = []
    for port, members in zip(ports, groups, strict=True):
        for at, member in enumerate(members):
            if any(isinstance(leaf, (Value, Node)) for leaf in leaves(member)):
                members[at] = _value(b, node, port, member)
                typed.append((port, members[at].dtype))
            else:
                constants.append(
                    _Constant(port, members, at, *_read(node, port, member))
                )
    # In `Range(graph, 0, 1, 0.1)` the float decides.
    constants.sort(key=lambda each: (-kind_of(each.dtype), not each.is_typed))
    for each in constants:
        dtype = _choose(node, each, typed)
        each.members[each.at] = b._constant(_converted(each, dtype))
        typed.append((each.port, dtype))
    return [
        members if port.kind == "dynamic" else next(iter(members), None)
        for port, members in zip(ports, groups, strict=True)
    ]


def _members(node: Op, port: Port, source: Any) -> list[Any]:
    if port.kind != "dynamic":
        return [] if source is None and port.kind != "required" else [source]
    if not isinstance(source, Sequence):
        raise GraphError(f"{node.label}: input {port.name} takes a list")
    return list(source)


def _value(b: Builder, node: Op, port: Port, source: Any) -> Value:
    """A value as it is; or a vector of sizes, some of which are known at run time."""
    if not is_tuple(source):
        return node._value(port, source)
    items = [
        node._value(port, item) if isinstance(item, (Value, Node)) else item
        for item in source
    ]
    values = [item for item in items if isinstance(item, Value)]
    if any(value.shape != () for value in values) or not all(
        isinstance(item, (Value, int, float, np.number)) for item in items
    ):
        raise GraphError(
            f"{node.label}: input {port.name} takes one tensor, and a list for it may "
            "hold only scalars; pick one of the values, or join them"
        )
    return b.tensor(items)


def _read(node: Op, port: Port, source: object) -> tuple[Array, DType, bool]:
    place = f"{node.label}: input {port.name}"
    is_array = isinstance(source, (np.ndarray, np.generic))
    if not is_array and not isinstance(source, (int, float, complex, Sequence)):
        array = np.asarray(None)
    else:
        try:
            array = np.asarray(source)
        except ValueError:
            raise GraphError(f"{place}: its rows differ in length") from None
    if not is_array and array.dtype.kind in "OSU":
        raise GraphError(
            f"{place} must be a node, one of its outputs, or numbers that fit 64 bits, "
            f"not {source!r:.60}"
        )
    if not is_array and array.size == 0:
        array = array.astype(np.int64)
    try:
        dtype = DType.of(array.dtype)
    except GraphError as error:
        raise GraphError(f"{place}: {error}") from None
    return (
        array,
        dtype,
        dtype not in _DEFAULTS and (is_array or dtype is not DType.BOOL),
    )


def _choose(node: Op, constant: _Constant, typed: list[tuple[Port, DType]]) -> DType:
    port, own = constant.port, constant.dtype
    place = f"{node.label}: input {port.name}"
    tied = [each for each in typed if _is_tied(port, each[0])]
    if not tied and constant.is_typed and own in port.accepted:
        return own
    alike = [each for each in typed if each[0].allowed == port.allowed]
    for peer, dtype in tied or (alike if node.signature.elementwise else []):
        if not _fits(constant, dtype):
            raise GraphError(
                f"{place} takes the dtype of {peer.name}, {dtype}, which cannot hold "
                f"{_shown(constant)}; cast {peer.name} first"
            )
        return dtype
    for dtype in _candidates(constant, alike, typed):
        if dtype in port.allowed and _fits(constant, dtype):
            return dtype
    names = ", ".join(sorted(map(str, port.allowed)))
    raise GraphError(f"{place} cannot hold {_shown(constant)}; GE takes {names}")


def _is_tied(port: Port, other: Port) -> bool:
    """Whether `like` gives the two one dtype."""
    if port is other:
        return port.like is not None
    return (port.like or port.name) == (other.like or other.name)


def _candidates(
    constant: _Constant,
    alike: list[tuple[Port, DType]],
    typed: list[tuple[Port, DType]],
) -> Iterator[DType]:
    kind = kind_of(constant.dtype)
    # The members of a list such as a loop's state have nothing to do with each other.
    if constant.port.kind != "dynamic":
        yield from (dtype for _, dtype in alike if kind_of(dtype) == kind)
        if kind > 1 or (kind == 1 and DType.INT64 not in constant.port.allowed):
            yield from (dtype for _, dtype in typed if kind_of(dtype) > 1)
        yield from (dtype for _, dtype in alike)
    yield from _USUAL


def _fits(constant: _Constant, dtype: DType) -> bool:
    if dtype is constant.dtype:
        return True
    keeps_kind = kind_of(constant.dtype) <= kind_of(dtype) < 4
    return keeps_kind and can_hold(dtype, constant.array)


def can_hold(dtype: DType, exact: Array) -> bool:
    """Rounding a float is fine; wrapping around and overflowing are not."""
    with np.errstate(all="ignore"):
        array = exact.astype(dtype.numpy, copy=False)
    if kind_of(dtype) < 2:
        return bool((array == exact).all())
    return bool((np.isfinite(array) == np.isfinite(exact)).all())


def _converted(constant: _Constant, dtype: DType) -> Array:
    """A copy, so that the caller may go on changing the array."""
    if dtype is constant.dtype:
        return constant.array.copy()
    with np.errstate(all="ignore"):
        return constant.array.astype(dtype.numpy)


def _shown(constant: _Constant) -> str:
    array = constant.array
    return str(array.tolist()) if array.size <= 8 else f"these {constant.dtype} numbers"
