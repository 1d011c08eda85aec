"""Products with a matrix that is given as indices and values."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded, checked_indices, ints
from opweave.kernels.registration import kernel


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
