"""Vector norms, the distances that they define, and the edit distance."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import Ints, bounded, ints
from opweave.kernels.indexing.gathering import nd_index
from opweave.kernels.reduction.statistics import reduced_axes
from opweave.kernels.registration import kernel

# LpNorm's `p` is an int, whose extremes stand for the infinities.
_INFINITIES: dict[float, float] = {2**31 - 1: math.inf, -(2**31): -math.inf}


def _norm(x: Array, p: float, axes: tuple[int, ...], keep: bool = False) -> Array:
    # Some NumPy releases declare at most two axes, though all take any number.
    over: Any = axes
    return np.asarray(np.linalg.vector_norm(x, axis=over, keepdims=keep, ord=p))


@kernel("LpNorm", "LpNormV2")
def lp_norm(x: Array, *, p: float, axes: Ints, keepdim: bool, epsilon: float) -> Array:
    """`epsilon` is the least result."""
    over = reduced_axes(axes, x.ndim, noop_if_empty=False)
    return np.maximum(_norm(x, _INFINITIES.get(p, p), over, keepdim), epsilon)


@kernel("EuclideanNorm", "EuclideanNormD")
def euclidean_norm(x: Array, axes: Ints, *, keep_dims: bool) -> Array:
    return _norm(x, 2, reduced_axes(axes, x.ndim), keep_dims).astype(x.dtype)


def _distances(x1: Array, x2: Array, p: float) -> Array:
    left, right = x1[..., :, None, :], x2[..., None, :, :]
    bounded(np.broadcast_shapes(left.shape, right.shape))
    return _norm(left - right, p, (-1,))


@kernel("Cdist")
def cdist(x1: Array, x2: Array, *, p: float, node: Node) -> Array:
    if x1.ndim > 2 and x1.shape == x2.shape:
        dispute(
            node,
            "chips disagree on whether inputs of one shape are batches of rows, "
            "or already broadcast to [..., P, R, M]",
        )
    return _distances(x1, x2, p)


@kernel("CdistGrad")
def cdist_grad(grad: Array, x1: Array, x2: Array, cdist: Array, *, p: float) -> Array:
    if not grad.shape == x1.shape == x2.shape == cdist.shape:
        raise ValueError("its inputs must all be broadcast to [..., P, R, M]")
    differences = x1 - x2
    if p == math.inf:
        weights = abs(differences) == cdist
    else:
        weights = (abs(differences) / cdist) ** (p - 1)
    moves = (differences != 0) & (cdist != 0) & (p != 0)
    total: Array = (grad * np.where(moves, np.sign(differences) * weights, 0)).sum(-2)
    return total


@kernel("Pdist")
def pdist(x: Array, *, p: float) -> Array:
    """The pairs i < j, row by row."""
    rows, columns = np.triu_indices(x.shape[-2], 1)
    return _distances(x, x, p)[..., rows, columns]


@kernel("CosineSimilarity")
def cosine_similarity(x1: Array, x2: Array, *, dim: int, eps: float) -> Array:
    x1, x2 = np.broadcast_arrays(x1, x2)
    over = reduced_axes((dim,), x1.ndim)
    lengths = [np.maximum(_norm(x, 2, over), eps) for x in (x1, x2)]
    return np.asarray((x1 * x2).sum(over) / (lengths[0] * lengths[1]))


@kernel("SquareSumV1")
def square_sum(
    x: Array, *, axis: Ints, keep_dims: bool, noop_with_empty_axes: bool = False
) -> Array:
    over = reduced_axes(axis, x.ndim, noop_with_empty_axes)
    total: Array = np.square(x).sum(over, keepdims=True)
    return total if keep_dims else total.squeeze(over)


@kernel("SquareSumAll")
def square_sum_all(x1: Array, x2: Array) -> tuple[Array, Array]:
    return np.square(x1).sum(), np.square(x2).sum()


def _sequences(
    indices: Array, values: Array, shape: Array
) -> dict[tuple[int, ...], list[object]]:
    """A sparse tensor's values along its last dim, by their other coordinates."""
    nd_index(indices, ints(shape))
    found = defaultdict(list)
    for place, value in sorted(zip(indices.tolist(), values.tolist(), strict=True)):
        found[tuple(place[:-1])].append(value)
    return found


def _levenshtein(first: list[object], second: list[object]) -> int:
    row = list(range(len(second) + 1))
    for number, item in enumerate(first, 1):
        above, row = row, [number]
        for column, other in enumerate(second):
            row.append(
                min(above[column] + (item != other), above[column + 1] + 1, row[-1] + 1)
            )
    return row[-1]


@kernel("EditDistance")
def edit_distance(*inputs: Array, normalize: bool) -> Array:
    """The inputs are the indices, values and shape of the hypotheses, then of the truths."""
    hypotheses, truths = _sequences(*inputs[:3]), _sequences(*inputs[3:])
    y = np.zeros(bounded(np.maximum(*inputs[2::3])[:-1]), np.float32)
    for place in hypotheses.keys() | truths.keys():
        truth = truths.get(place, [])
        y[place] = _levenshtein(hypotheses.get(place, []), truth)
        if normalize:
            y[place] /= len(truth)
    return y
