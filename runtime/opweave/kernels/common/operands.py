"""Reading the small operands of a kernel, and bounding what it allocates.

A kernel reports a fault by raising ValueError; the session adds the node's name.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias, TypeVar

import numpy as np

from opweave.core import Array, DType
from opweave.core.limits import max_tensor_bytes

# What an op takes as a tensor, and its `...D` twin as an attr.
Int: TypeAlias = "Array | int"
Ints: TypeAlias = "Array | Sequence[int]"
Scalar: TypeAlias = "Array | float"

_Key = TypeVar("_Key")
_T = TypeVar("_T")


def ints(values: Ints | Int) -> tuple[int, ...]:
    """The elements of an integer tensor or attr, flattened."""
    array = np.asarray(values)
    if array.size and array.dtype.kind not in "iu":
        raise ValueError(f"expected integers, got {array.dtype}")
    return tuple(array.ravel().tolist())


def one_int(value: Int | Ints) -> int:
    found = ints(value)
    if len(found) != 1:
        raise ValueError(f"expected one integer, got {len(found)}")
    return found[0]


def scalar(value: Scalar) -> Array:
    """A tensor of one element as rank 0. Python floats become float32, as GE's are."""
    array = np.asarray(value, np.float32 if isinstance(value, float) else None)
    if array.size != 1:
        raise ValueError(f"expected a scalar, got shape {list(array.shape)}")
    return array.reshape(())


def axis_of(axis: Int, rank: int) -> int:
    """`axis` counted from the front."""
    index = one_int(axis)
    if not -rank <= index < rank:
        raise ValueError(f"axis {index} is out of range for rank {rank}")
    return index % rank


def axes_of(axes: Ints, rank: int) -> tuple[int, ...]:
    return tuple(axis_of(axis, rank) for axis in ints(axes))


def checked_indices(indices: Array, size: int, negative: bool = False) -> Array:
    """`indices`, which must all lie in a dim of `size`. NumPy would wrap negatives."""
    if indices.dtype.kind not in "iu":
        raise ValueError(f"indices must be integers, not {indices.dtype}")
    low = -size if negative else 0
    outside = indices[(indices < low) | (indices >= size)]
    if outside.size:
        raise ValueError(f"index {outside[0]} is outside [{low}, {size})")
    return indices


def check_one_of(attr: str, value: object, options: Collection[object]) -> None:
    if value not in options:
        raise ValueError(
            f"{attr} is {value!r}, not one of {', '.join(map(str, options))}"
        )


def choice(attr: str, value: _Key, options: dict[_Key, _T]) -> _T:
    """What `options` holds for the value of an attr."""
    check_one_of(attr, value, options)
    return options[value]


def numpy_dtype(dtype: DType | int) -> np.dtype[np.generic]:
    """The NumPy dtype for a `dtype` attr, or an `int` attr with GE's number for one."""
    return DType(dtype).numpy


def bounded(shape: Iterable[int] | Array, itemsize: int = 4) -> tuple[int, ...]:
    """`shape` as a tuple, if a tensor that large may be allocated."""
    dims = ints(shape) if isinstance(shape, np.ndarray) else tuple(map(int, shape))
    if min(dims, default=0) < 0:
        raise ValueError(f"{list(dims)} is not a shape")
    if math.prod(dims) * itemsize > max_tensor_bytes():
        raise ValueError(
            f"a tensor of shape {list(dims)} is over the limit of "
            f"{max_tensor_bytes() / 2**30:.1f} GiB, half of this machine's memory"
        )
    return dims
