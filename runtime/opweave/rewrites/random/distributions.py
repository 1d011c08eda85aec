"""Draws whose seeds are attrs, from distributions that GE has no single op for."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import spread
from opweave.rewrites.common.formulas import exp, log, log1p, minimum, sign
from opweave.rewrites.random.generators import bernoulli_like
from opweave.rewriting import Builder, DType, Value
from opweave_ops.random import (
    Multinomial,
    RandomGamma,
    RandomPoisson,
    RandomStandardNormal,
    RandomUniform,
    StatelessRandperm,
)
from opweave_ops.split_combination import ConcatD

_BELOW_ONE = 1 - 2.0**-24


def uniform(
    b: Builder, x: Value, *, minval: float, maxval: float, seed: int, offset: int
) -> Value:
    unit = RandomUniform(b.graph, b.shape(x), dtype=x.dtype, seed=seed, seed2=offset).y
    return unit * (maxval - minval) + minval


def laplace(b: Builder, shape: Value, *, seed: int, seed2: int) -> Value:
    """The inverse of the distribution function, kept off its pole."""
    unit = RandomUniform(b.graph, shape, dtype=DType.FLOAT32, seed=seed, seed2=seed2).y
    centred = 1.0 - unit * 2.0
    size = minimum(abs(centred), _BELOW_ONE)
    return sign(centred) * log1p(size * -1.0)


def log_normal(b: Builder, x: Value, *, mean: float, std: float) -> Value:
    normal = RandomStandardNormal(b.graph, b.shape(x), dtype=x.dtype).y
    return exp(normal * std + mean)


def bernoulli(b: Builder, x: Value, p: Value, *, seed: int, offset: int = 0) -> Value:
    return bernoulli_like(b, x, p, b.tensor(seed), b.tensor(offset))


def gamma(
    b: Builder, shape: Value, alpha: Value, beta: Value, *, seed: int, seed2: int
) -> Value:
    """GE puts `shape` before alpha's dims, where MindSpore broadcasts the three."""
    alpha = spread(alpha, shape) + beta * 0.0
    draws = RandomGamma(b.graph, b.tensor((1,)), alpha, seed=seed, seed2=seed2).y
    return b.item(draws, 0) * beta


def poisson(b: Builder, shape: Value, mean: Value, *, seed: int, seed2: int) -> Value:
    rate, dtype = spread(mean, shape), b.result.dtype
    draws = RandomPoisson(
        b.graph, b.tensor((1,)), rate, dtype=dtype, seed=seed, seed2=seed2
    )
    return b.item(draws.y, 0)


def multinomial(
    b: Builder,
    weights: Value,
    count: Value,
    *,
    seed: int,
    seed2: int,
    dtype: DType = DType.INT32,
) -> Value:
    """GE takes a matrix of logits."""
    dims = b.dims(weights)
    rows = b.reshape(b.promote(weights, 0.0)[0], (1, *dims)[-2:])
    count = b.reshape(b.cast(count, DType.INT32), ())
    draws = Multinomial(
        b.graph, log(rows), count, dtype=dtype, seed=seed, seed2=seed2
    ).y
    return draws if len(dims) == 2 else b.item(draws, 0)


def padded_permutation(b: Builder, n: Value, *, max_length: int, pad: int) -> Value:
    n = b.reshape(b.cast(n, DType.INT64), ())
    # A seed of -1 asks for a fresh one.
    order = StatelessRandperm(b.graph, n, b.tensor(-1), b.tensor(0)).y
    padding = b.fill((max_length - n,), pad, order.dtype)
    return ConcatD(b.graph, [order, padding], concat_dim=0).y


def channel_dropout(b: Builder, x: Value, *, keep_prob: float) -> tuple[Value, Value]:
    batch, channels, *spatial = b.dims(x)
    shape = b.tensor((batch, channels, *[1] * len(spatial)), DType.INT64)
    unit = RandomUniform(b.graph, shape, dtype=DType.FLOAT32).y
    kept = b.cast(unit < keep_prob, DType.FLOAT32)
    scale = kept * (1 / keep_prob if keep_prob else 0.0)
    return x * scale, spread(kept, b.shape(x))
