"""Matrix products and biases."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import channel_axis, other_axes, per_channel
from opweave.kernels.common.operands import axis_of, bounded
from opweave.kernels.registration import kernel

# Cross's default `dim`.
_FIRST_OF_SIZE_3 = -65530


def accumulable(x: Array) -> Array:
    """Products of narrow integers are summed as int32."""
    return x.astype(np.int32) if x.dtype.kind in "iu" and x.itemsize < 4 else x


def _product(left: Array, right: Array, bias: Array | None) -> Array:
    if left.shape[-1] != right.shape[-2]:
        raise ValueError(f"cannot multiply {list(left.shape)} by {list(right.shape)}")
    batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    bounded((*batch, left.shape[-2], right.shape[-1]))
    product = accumulable(left) @ accumulable(right)
    return product if bias is None else product + bias


@kernel("MatMul", "MatMulV2")
def mat_mul(
    x1: Array, x2: Array, bias: Array | None, *, transpose_x1: bool, transpose_x2: bool
) -> Array:
    if (x1.ndim, x2.ndim) != (2, 2):
        raise ValueError(f"it takes matrices, not ranks {x1.ndim} and {x2.ndim}")
    return _product(x1.T if transpose_x1 else x1, x2.T if transpose_x2 else x2, bias)


@kernel("BatchMatMul", "BatchMatMulV2")
def batch_mat_mul(
    x1: Array, x2: Array, bias: Array | None = None, *, adj_x1: bool, adj_x2: bool
) -> Array:
    if min(x1.ndim, x2.ndim) < 2:
        raise ValueError(f"it takes rank 2 or more, not {x1.ndim} and {x2.ndim}")
    return _product(x1.mT if adj_x1 else x1, x2.mT if adj_x2 else x2, bias)


@kernel("Dot")
def dot(input_x: Array, input_y: Array) -> Array:
    if input_x.ndim != 1 or input_x.shape != input_y.shape:
        raise ValueError("it takes two vectors of one length")
    return np.asarray(input_x @ input_y)


@kernel("Ger")
def outer_product(x1: Array, x2: Array) -> Array:
    bounded((x1.size, x2.size))
    return np.outer(x1, x2)


@kernel("Cross")
def cross(x1: Array, x2: Array, *, dim: int) -> Array:
    if dim == _FIRST_OF_SIZE_3:
        if 3 not in x1.shape:
            raise ValueError(f"shape {list(x1.shape)} has no dim of size 3")
        dim = x1.shape.index(3)
    return np.cross(x1, x2, axis=axis_of(dim, x1.ndim))


def _labelled(term: str, shape: tuple[int, ...]) -> list[tuple[str, int]]:
    """Each letter of an Einsum term, and its size."""
    head, _, tail = term.partition("...")
    return [
        *zip(head, shape, strict=False),
        *zip(tail[::-1], shape[::-1], strict=False),
    ]


@kernel("Einsum")
def einsum(x: list[Array], *, equation: str) -> Array:
    y = np.asarray(np.einsum(equation, *x, optimize=True))
    sizes = {
        pair
        for term, operand in zip(equation.split("->")[0].split(","), x, strict=True)
        for pair in _labelled(term.replace(" ", ""), operand.shape)
    }
    broadcasts = len(sizes) > len(dict(sizes))
    if len(x) > 2 or broadcasts or not all(each.ndim for each in (*x, y)):
        raise ValueError(
            "some CANN releases refuse more than two operands, scalars and labels "
            "that broadcast; use matrix products"
        )
    return y


@kernel("BiasAdd")
def bias_add(x: Array, bias: Array, *, data_format: str) -> Array:
    return x + per_channel(bias, x, channel_axis(x, data_format))


@kernel("BiasAddGrad")
def bias_add_grad(x: Array, *, data_format: str) -> Array:
    return x.sum(other_axes(x, channel_axis(x, data_format)))
