"""Ops that do several elementwise steps, and perhaps a sum, at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import choice
from opweave.kernels.registration import kernel, kernel_table


def _summed_to(x: Array, shape: tuple[int, ...]) -> Array:
    """The inverse of broadcasting, for a gradient."""
    padded = (1,) * (x.ndim - len(shape)) + shape
    axes = tuple(axis for axis, size in enumerate(padded) if size == 1)
    return np.asarray(x.sum(axes, dtype=x.dtype)).reshape(shape)


def _routed(grads: Array, x1: Array, x2: Array, to_first: Array) -> tuple[Array, Array]:
    return (
        _summed_to(np.where(to_first, grads, 0), x1.shape),
        _summed_to(np.where(to_first, 0, grads), x2.shape),
    )


# The attrs say which outputs are wanted. A tie goes to x1, as in TensorFlow.
@kernel("MaximumGrad", harmless=["grad_x", "grad_y"])
def maximum_grad(grads: Array, x1: Array, x2: Array) -> tuple[Array, Array]:
    return _routed(grads, x1, x2, x1 >= x2)


@kernel("MinimumGrad", harmless=["grad_x", "grad_y"])
def minimum_grad(grads: Array, x1: Array, x2: Array) -> tuple[Array, Array]:
    return _routed(grads, x1, x2, x1 <= x2)


@kernel("NanToNum")
def nan_to_num(x: Array, *, nan: float, posinf: float, neginf: float) -> Array:
    return np.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)


@kernel("ThresholdV2")
def threshold(x: Array, limit: Array, value: Array | None) -> Array:
    return np.where(x <= limit, 0 if value is None else value, x)


def _xlogy(x1: Array, x2: Array) -> Array:
    return np.where((x1 == 0) & ~np.isnan(x2), 0, x1 * np.log(x2))


@kernel("KLDiv")
def kl_div(x: Array, target: Array, *, reduction: str) -> Array:
    batch = x.shape[0] if x.ndim else 1
    count = choice("reduction", reduction, {"sum": 1, "batchmean": batch})
    return np.asarray((_xlogy(target, target) - target * x).sum() / count)


@kernel("CosineEmbeddingLoss")
def cosine_embedding_loss(
    x1: Array, x2: Array, target: Array, *, margin: float, reduction: str
) -> Array:
    squares = [(x * x).sum(1) + 1e-12 for x in (x1, x2)]
    cosine = (x1 * x2).sum(1) / np.sqrt(squares[0] * squares[1])
    losses = np.select(
        [target == 1, target == -1], [1 - cosine, np.maximum(cosine - margin, 0)]
    )
    options = {"none": losses, "sum": losses.sum(), "mean": losses.mean()}
    return np.asarray(choice("reduction", reduction, options))


@kernel("Eltwise")
def eltwise(x: list[Array], *, mode: int, coeff: Sequence[float]) -> Array:
    combine = choice(
        "mode", str(mode), {"0": np.multiply, "1": np.add, "2": np.maximum}
    )
    if combine is np.add and coeff:
        if len(coeff) != len(x):
            raise ValueError(f"coeff has {len(coeff)} weights for {len(x)} inputs")
        x = [weight * term for weight, term in zip(coeff, x, strict=True)]
    return np.asarray(reduce(combine, x))


kernel_table(
    {
        "AccumulateNV2": lambda x: reduce(np.add, x),
        "Addcdiv": lambda data, x1, x2, value: data + value * (x1 / x2),
        "Addcmul": lambda data, x1, x2, value: data + value * (x1 * x2),
        "Lerp": lambda start, end, weight: start + weight * (end - start),
        "MulNoNan": lambda x1, x2: np.where(x2 == 0, 0, x1 * x2),
        "Xdivy": lambda x1, x2: np.where(x1 == 0, 0, x1 / x2),
        "Xlogy": _xlogy,
        "InvGrad": lambda x, grad: -grad * x * x,
        "SquareSumAll": lambda x1, x2: ((x1 * x1).sum(), (x2 * x2).sum()),
    }
)
