"""Where along an axis the largest or smallest value is. The first of equals counts."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import Int, axis_of, numpy_dtype
from opweave.kernels.registration import kernel


@kernel("ArgMaxV2", "ArgMaxD")
def arg_max(x: Array, dimension: Int, *, dtype: DType) -> Array:
    return np.asarray(x.argmax(axis_of(dimension, x.ndim)), numpy_dtype(dtype))


@kernel("ArgMin", "ArgMinD")
def arg_min(x: Array, dimension: Int, *, dtype: DType) -> Array:
    return np.asarray(x.argmin(axis_of(dimension, x.ndim)), numpy_dtype(dtype))


def _with_value(
    find: Callable[..., Array], x: Array, dimension: int, keep_dims: bool
) -> tuple[Array, Array]:
    axis = axis_of(dimension, x.ndim)
    index = find(x, axis, keepdims=True)
    value = np.take_along_axis(x, index, axis)
    return (index, value) if keep_dims else (index.squeeze(axis), value.squeeze(axis))


@kernel("ArgMaxWithValue")
def arg_max_with_value(
    x: Array, *, dimension: int, keep_dims: bool
) -> tuple[Array, Array]:
    return _with_value(np.argmax, x, dimension, keep_dims)


@kernel("ArgMinWithValue")
def arg_min_with_value(
    x: Array, *, dimension: int, keep_dims: bool
) -> tuple[Array, Array]:
    return _with_value(np.argmin, x, dimension, keep_dims)
