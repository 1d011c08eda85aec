"""What MindSpore documents for the math primitives that it cannot run on the CPU.

Each formula takes the primitive's inputs, then its constructor's arguments.
"""

import numpy as np


def axes(dim):
    return None if dim is None or len(dim) == 0 else tuple(np.asarray(dim).tolist())


def moments(spread, with_mean):
    def formula(x, dim=None, correction=1, keepdim=False):
        result = spread(x, axes(dim), ddof=correction, keepdims=keepdim)
        return (result, x.mean(axes(dim), keepdims=keepdim)) if with_mean else result

    return formula


def norm(x, p=2.0, dim=None, keepdim=False):
    if np.isinf(p):
        return (np.max if p > 0 else np.min)(abs(x), axes(dim), keepdims=keepdim)
    return (abs(x) ** p).sum(axes(dim), keepdims=keepdim) ** (1 / p)


def order(x, dim=-1, descending=False, _stable=False):
    return np.argsort(-x if descending else x, dim, kind="stable")


def sort(x, dim=-1, descending=False, _stable=False):
    places = order(x, dim, descending)
    return np.take_along_axis(x, places, dim), places


def top_k(x, k, dim=-1, largest=True):
    return tuple(each.take(range(k), dim) for each in sort(x, dim, largest))


def kth_value(x, k, dim=-1, keepdim=False):
    return tuple(each.take([k - 1] if keepdim else k - 1, dim) for each in sort(x, dim))


def median(x, dim=-1, keepdim=False):
    return kth_value(x, (x.shape[dim] + 1) // 2, dim, keepdim)


def running_minimum(x, dim):
    prefixes = [x.take(range(end + 1), dim) for end in range(x.shape[dim])]
    return tuple(
        np.stack([pick(prefix, dim) for prefix in prefixes], dim)
        for pick in (np.min, np.argmin)
    )


def quantile(x, q, dim=None, keep_dims=False, ignore_nan=False):
    return (np.nanquantile if ignore_nan else np.quantile)(
        x, q, dim, keepdims=keep_dims
    )


def unique(items):
    """Distinct items in order, each item's place among them, and their counts."""
    found = sorted(set(items))
    return found, [*map(found.index, items)], [*map(items.count, found)]


def unique_elements(x, *_):
    found, places, counts = unique(x.ravel().tolist())
    return found, np.reshape(places, x.shape), counts


def unique_slices(x, _sorted, _inverse, dim):
    found, places, counts = unique([*map(tuple, np.moveaxis(x, dim, 0))])
    return np.moveaxis(np.array(found), 0, dim), places, counts


def histc(x, bins, low=0, high=0):
    return np.histogram(x, bins, (low, high) if low != high else None)[0]


def blend(multiply):
    return lambda x, left, right, beta, alpha: beta * x + alpha * multiply(left, right)


def permuted_matmul(x, weight, perm_in, perm_out, transpose_a, transpose_b):
    x = x.transpose(perm_in)
    product = (x.mT if transpose_a else x) @ (weight.mT if transpose_b else weight)
    return product.transpose(perm_out)


def einsum_grad(operands, dout, equation):
    """The result is linear in each operand, so unit tensors read its gradient off."""

    def gradient(at):
        units = np.eye(operands[at].size).reshape(-1, *operands[at].shape)
        others = operands[:at], operands[at + 1 :]
        slopes = [np.einsum(equation, *others[0], unit, *others[1]) for unit in units]
        return np.reshape(
            [(slope * dout).sum() for slope in slopes], operands[at].shape
        )

    return tuple(map(gradient, range(len(operands))))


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
    """By central differences, in steps that keep the factored matrix symmetric."""
    matrix = factor.astype(float) @ factor.T
    slopes = np.zeros_like(matrix)
    for i, j in np.ndindex(matrix.shape):
        step = np.zeros_like(matrix)
        step[i, j] += 5e-7
        step[j, i] += 5e-7
        change = np.linalg.cholesky(matrix + step) - np.linalg.cholesky(matrix - step)
        slopes[i, j] = (change * grad).sum() / 2e-6
    return slopes


def soft_margin_loss_grad(x, label, dout, reduction="mean"):
    def loss(x):
        return np.log1p(np.exp(-label * x))

    slopes = (loss(x.astype(float) + 1e-6) - loss(x.astype(float) - 1e-6)) / 2e-6
    return slopes * dout / (x.size if reduction == "mean" else 1)


FORMULAS = {
    "Addbmm": blend(lambda left, right: (left @ right).sum(0)),
    "Addmm": blend(np.matmul),
    "Addmv": blend(np.matmul),
    "AllFinite": lambda tensors: not all(np.isfinite(x).all() for x in tensors),
    "ArgMinExt": lambda x, dim=None, keepdim=False: x.argmin(dim, keepdims=keepdim),
    "ArgSort": order,
    "BincountExt": np.bincount,
    "CholeskyGrad": cholesky_grad,
    # This example and DetTriangle's call the layers nn.MatInverse and nn.MatDet.
    "CholeskyTrsm": np.linalg.inv,
    "CountNonZero": lambda x, dim=None: np.count_nonzero(x, axes(dim)),
    "CumminExt": running_minimum,
    "CumsumExt": lambda x, dim, _dtype=None: x.cumsum(dim),
    "DetTriangle": np.linalg.det,
    "Dot": np.dot,
    "Einsum": lambda operands, equation: np.atleast_1d(np.einsum(equation, *operands)),
    "EinsumGrad": einsum_grad,
    "EuclideanNorm": lambda x, dim, keep_dims: norm(x, 2, dim, keep_dims),
    "HistcExt": histc,
    "HistogramFixedWidth": lambda x, span, nbins: histc(x.clip(*span), nbins, *span),
    "InnerUnique": lambda *args: unique_elements(*args)[:2],
    "InplaceAddmm": blend(np.matmul),
    "InplaceMatmulAdd": lambda x, weight, total: total + x.T.astype(float) @ weight,
    "IsInf": np.isinf,
    "Kthvalue": kth_value,
    "LinalgQr": qr,
    "LinalgVectorNorm": norm,
    "LogSumExp": lambda x, dim, keep=False: np.logaddexp.reduce(
        x, axes(dim), keepdims=keep
    ),
    "LpNormV2": lambda x, p, dim, keepdim, _epsilon: norm(x, p, dim, keepdim),
    "MatrixInverseExt": np.linalg.inv,
    "MedianDim": median,
    "MedianExt": lambda x: median(x.ravel())[0],
    "Mm": np.matmul,
    "Mv": np.matmul,
    "Nansum": lambda x, dim=None, keep=False: np.nansum(x, axes(dim), keepdims=keep),
    "Norm": norm,
    "Ormqr": ormqr,
    "Outer": np.outer,
    "Quantile": quantile,
    "SoftMarginLossGrad": soft_margin_loss_grad,
    "SortExt": sort,
    "Std": moments(np.std, with_mean=False),
    "StdMean": moments(np.std, with_mean=True),
    "TopkExt": top_k,
    "TraceExt": np.trace,
    "TransposeBatchMatmulTranspose": permuted_matmul,
    "TriangularSolve": triangular_solve,
    "Unique2": unique_elements,
    "UniqueDim": unique_slices,
    "Var": moments(np.var, with_mean=False),
    "VarMean": moments(np.var, with_mean=True),
}
