"""Random values. A seed fixes them, but they are NumPy's numbers and not a device's."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import bounded, ints, numpy_dtype, one_int
from opweave.kernels.registration import kernel

_cdf = np.vectorize(NormalDist().cdf, otypes=[float])
_inverse_cdf = np.vectorize(NormalDist().inv_cdf, otypes=[float])


def seeded(*seeds: int) -> np.random.Generator:
    """The generator of an op whose seeds are attrs. Zeros ask for fresh entropy."""
    return _generator(*seeds) if any(seeds) else np.random.default_rng()


def at_offset(seed: Array, offset: Array) -> np.random.Generator:
    """The generator of an op with both as inputs. (-1, 0) asks for fresh entropy."""
    words = one_int(seed), one_int(offset)
    return np.random.default_rng() if words == (-1, 0) else _generator(*words)


def _keyed(key: Array, counter: Array, alg: Array) -> np.random.Generator:
    return _generator(*ints(key), *ints(counter), *ints(alg))


def _generator(*words: int) -> np.random.Generator:
    return np.random.default_rng(np.array([w % 2**64 for w in words], np.uint64))


def _unit(generator: np.random.Generator, shape: Array, dtype: DType) -> Array:
    """Multiples of the dtype's spacing below 1, so that rounding never gives 1."""
    digits = {DType.BFLOAT16: 8, DType.FLOAT16: 11, DType.FLOAT32: 24}.get(dtype, 53)
    return generator.integers(2**digits, size=bounded(shape, 8)) / 2**digits


def _truncated(
    generator: np.random.Generator, shape: tuple[int, ...], low: Array, high: Array
) -> Array:
    """Standard normal values in a range, drawn on the side where the tail is precise."""
    side = np.where(low > 0, -1, 1)
    start, stop = _cdf(side * low), _cdf(side * high)
    chances = start + (stop - start) * generator.random(shape)
    return np.clip(side * _inverse_cdf(chances.clip(1e-300, 1 - 1e-16)), low, high)


@kernel("RandomUniform")
def uniform(shape: Array, *, dtype: DType, seed: int, seed2: int) -> Array:
    return _unit(seeded(seed, seed2), shape, dtype)


@kernel("StatelessRandomUniformV2")
def stateless_uniform(
    shape: Array, key: Array, counter: Array, alg: Array, *, dtype: DType
) -> Array:
    return _unit(_keyed(key, counter, alg), shape, dtype)


@kernel("RandomUniformInt")
def uniform_int(
    shape: Array, low: Array, high: Array, *, seed: int, seed2: int
) -> Array:
    return seeded(seed, seed2).integers(one_int(low), one_int(high), bounded(shape, 8))


@kernel("StatelessRandomUniformIntV2")
def stateless_uniform_int(
    shape: Array, key: Array, counter: Array, alg: Array, low: Array, high: Array
) -> Array:
    generator = _keyed(key, counter, alg)
    return generator.integers(one_int(low), one_int(high), bounded(shape, 8))


@kernel("NonDeterministicInts")
def any_ints(shape: Array, *, dtype: DType) -> Array:
    words = seeded().integers(2**64, size=bounded(shape, 8), dtype=np.uint64)
    return words.astype(numpy_dtype(dtype))


@kernel("RandomStandardNormal")
def normal(shape: Array, *, dtype: DType, seed: int, seed2: int) -> Array:
    return seeded(seed, seed2).normal(size=bounded(shape, 8)).astype(dtype.numpy)


@kernel("StatelessRandomNormalV2")
def stateless_normal(
    shape: Array, key: Array, counter: Array, alg: Array, *, dtype: DType
) -> Array:
    return _keyed(key, counter, alg).normal(size=bounded(shape, 8)).astype(dtype.numpy)


@kernel("TruncatedNormal")
def truncated_normal(shape: Array, *, seed: int, seed2: int, dtype: DType) -> Array:
    low, high = np.array(-2.0), np.array(2.0)
    draws = _truncated(seeded(seed, seed2), bounded(shape, 8), low, high)
    return draws.astype(dtype.numpy)


@kernel("ParameterizedTruncatedNormal")
def parameterized_truncated_normal(
    shape: Array,
    means: Array,
    stdevs: Array,
    low: Array,
    high: Array,
    *,
    seed: int,
    seed2: int,
) -> Array:
    """Each setting is one number, or one for each item of the first dim."""
    dims = bounded(shape, 8)
    means, stdevs, low, high = (
        setting.reshape(-1, *[1] * (len(dims) - 1))
        for setting in (means, stdevs, low, high)
    )
    if (stdevs <= 0).any() or (low >= high).any():
        raise ValueError("stdevs must be positive, and min below max")
    limits = (low - means) / stdevs, (high - means) / stdevs
    return means + stdevs * _truncated(seeded(seed, seed2), dims, *limits)


@kernel("RandomGamma")
def gamma(shape: Array, alpha: Array, *, seed: int, seed2: int) -> Array:
    dims = bounded((*ints(shape), *alpha.shape), 8)
    return seeded(seed, seed2).standard_gamma(alpha, dims)


@kernel("RandomPoisson")
def poisson(shape: Array, rate: Array, *, dtype: DType, seed: int, seed2: int) -> Array:
    dims = bounded((*ints(shape), *rate.shape), 8)
    return seeded(seed, seed2).poisson(rate, dims).astype(dtype.numpy)


@kernel("StatelessBernoulliV2")
def bernoulli(x: Array, seed: Array, offset: Array, *, dtype: DType) -> Array:
    hits = at_offset(seed, offset).random(x.shape) < x
    return np.asarray(hits, x.dtype if dtype is DType.UNDEFINED else dtype.numpy)
