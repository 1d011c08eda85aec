"""The formulas of the `linalg` primitives."""

import numpy as np

from catalog.formulas.common import gradients
from one_op import numeric_gradient


def blend(multiply):
    return lambda x, left, right, beta, alpha: beta * x + alpha * multiply(left, right)


def permuted_matmul(x, weight, perm_in, perm_out, transpose_a, transpose_b):
    x = x.transpose(perm_in)
    product = (x.mT if transpose_a else x) @ (weight.mT if transpose_b else weight)
    return product.transpose(perm_out)


def einsum_grad(operands, dout, equation):
    def contracted(*factors):
        return (np.einsum(equation, *factors),)

    return tuple(gradients(contracted, dout, *operands))


def qr(x, mode):
    return (
        (np.zeros(0), np.linalg.qr(x, "r"))
        if mode == "r"
        else (*np.linalg.qr(x, mode),)
    )


def ormqr(x, tau, other, left=True, transpose=False):
    size = x.shape[-2]
    q = np.eye(size)
    vectors = np.tril(x, -1) + np.eye(*x.shape[-2:])
    for at in range(tau.shape[-1]):
        vector = vectors[..., [at]]
        q = q @ (np.eye(size) - tau[..., at, None, None] * vector @ vector.mT)
    q = q.mT if transpose else q
    return q @ other if left else other @ q


def triangular_solve(rhs, matrix, upper=True, transpose=False, unitriangular=False):
    system = np.triu(matrix) if upper else np.tril(matrix)
    if unitriangular:
        system = np.where(np.eye(len(matrix.mT[0])), 1, system)
    solution = np.linalg.inv(system.mT if transpose else system) @ rhs
    return solution, np.broadcast_to(matrix, solution.shape[:-2] + matrix.shape[-2:])


def cholesky_grad(factor, grad):
    """In steps that keep the factored matrix symmetric."""
    matrix = factor.astype(float) @ factor.T
    return numeric_gradient(lambda m: np.linalg.cholesky((m + m.T) / 2), matrix, grad)


def fill_diagonal(x, value, wrap):
    y = x.copy()
    np.fill_diagonal(y, value, wrap)
    return y


FORMULAS = {
    "Addbmm": blend(lambda left, right: (left @ right).sum(0)),
    "Addmm": blend(np.matmul),
    "Addmv": blend(np.matmul),
    "CholeskyGrad": cholesky_grad,
    # This example and DetTriangle's call the layers nn.MatInverse and nn.MatDet.
    "CholeskyTrsm": np.linalg.inv,
    "DetTriangle": np.linalg.det,
    "DiagExt": np.diag,
    "Dot": np.dot,
    "Einsum": lambda operands, equation: np.atleast_1d(np.einsum(equation, *operands)),
    "EinsumGrad": einsum_grad,
    "InplaceAddmm": blend(np.matmul),
    "InplaceFillDiagonal": fill_diagonal,
    "InplaceMatmulAdd": lambda x, weight, total: total + x.T.astype(float) @ weight,
    "LinalgQr": qr,
    "MatrixInverseExt": np.linalg.inv,
    "Mm": np.matmul,
    "Mv": np.matmul,
    "Ormqr": ormqr,
    "Outer": np.outer,
    "TraceExt": np.trace,
    "TransposeBatchMatmulTranspose": permuted_matmul,
    "TriangularSolve": triangular_solve,
    "TrilExt": np.tril,
}
