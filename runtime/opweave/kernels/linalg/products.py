"""Products of vectors and matrices, in batches, and biases."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.layouts import channel_axis, other_axes, per_channel
from opweave.kernels.common.operands import (
    Ints,
    axis_of,
    bounded,
    checked_indices,
    ints,
)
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


@kernel("TransposeBatchMatMul", harmless=["enable_hf32"])
def permuted_product(
    x1: Array,
    x2: Array,
    bias: Array | None,
    *,
    perm_x1: Ints,
    perm_x2: Ints,
    perm_y: Ints,
) -> Array:
    if (x1.ndim, x2.ndim) != (3, 3):
        raise ValueError(f"it takes rank 3, not {x1.ndim} and {x2.ndim}")
    orders = [ints(order) for order in (perm_x1, perm_x2, perm_y)]
    if not all(orders):
        raise ValueError("perm_x1, perm_x2 and perm_y must all be given")
    y = _product(x1.transpose(orders[0]), x2.transpose(orders[1]), bias)
    return y.transpose(orders[2])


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
def einsum(x: list[Array], *, equation: str, node: Node) -> Array:
    y = np.asarray(np.einsum(equation, *x, optimize=True))
    sizes = {
        pair
        for term, operand in zip(equation.split("->")[0].split(","), x, strict=True)
        for pair in _labelled(term.replace(" ", ""), operand.shape)
    }
    broadcasts = len(sizes) > len(dict(sizes))
    if len(x) > 2 or broadcasts or not all(each.ndim for each in (*x, y)):
        dispute(
            node,
            "some CANN releases refuse more than two operands, scalars and labels "
            "that broadcast; use matrix products",
        )
    return y


@kernel("BiasAdd")
def bias_add(x: Array, bias: Array, *, data_format: str) -> Array:
    return x + per_channel(bias, x, channel_axis(x, data_format))


@kernel("BiasAddGrad")
def bias_add_grad(x: Array, *, data_format: str) -> Array:
    return x.sum(other_axes(x, channel_axis(x, data_format)))


@kernel("SparseTensorDenseMatMul")
def sparse_dense_matmul(
    indices: Array,
    values: Array,
    shape: Array,
    dense: Array,
    *,
    adjoint_a: bool,
    adjoint_b: bool,
) -> Array:
    sizes = ints(shape)
    if adjoint_a:
        indices, values, sizes = indices[:, ::-1], values.conj(), sizes[::-1]
    dense = dense.conj().T if adjoint_b else dense
    if len(dense) != sizes[1]:
        raise ValueError(f"cannot multiply {list(sizes)} by {list(dense.shape)}")
    rows, columns = (checked_indices(indices[:, at], sizes[at]) for at in range(2))
    y = np.zeros(bounded((sizes[0], dense.shape[1]), dense.itemsize), dense.dtype)
    np.add.at(y, rows, values[:, None] * dense[columns])
    return y
