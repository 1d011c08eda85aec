"""Random values, choices and masks.

A seed fixes them, but they are NumPy's numbers and not a device's.
"""

from __future__ import annotations

import math

import numpy as np
import scipy

from opweave.core import Array, DType
from opweave.kernels.common.operands import (
    bounded,
    checked_indices,
    ints,
    numpy_dtype,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel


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


# Distributions


def _unit(generator: np.random.Generator, shape: Array, dtype: DType) -> Array:
    """Multiples of the dtype's spacing below 1, so that rounding never gives 1."""
    digits = {DType.BFLOAT16: 8, DType.FLOAT16: 11, DType.FLOAT32: 24}.get(dtype, 53)
    return generator.integers(2**digits, size=bounded(shape, 8)) / 2**digits


def _truncated(
    generator: np.random.Generator, shape: tuple[int, ...], low: Array, high: Array
) -> Array:
    """Standard normal values in a range, drawn on the side where the tail is precise."""
    side = np.where(low > 0, -1.0, 1.0)
    start, stop = scipy.special.ndtr(side * low), scipy.special.ndtr(side * high)
    chances = start + (stop - start) * generator.random(shape)
    draws: Array = side * scipy.special.ndtri(chances.clip(1e-300, 1 - 1e-16))
    return draws.clip(low, high)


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


# Choices and orders of given items


def _choose(
    generator: np.random.Generator, weights: Array, count: int, replace: bool
) -> Array:
    """`count` indices into the last dim, for each row of weights."""
    shape = bounded((*weights.shape[:-1], count), 8)
    rows = weights.reshape(-1, weights.shape[-1]).astype(np.float64)
    chosen = [generator.choice(len(r), count, replace, r / r.sum()) for r in rows]
    return np.array(chosen, np.int64).reshape(shape)


@kernel("Multinomial")
def multinomial(
    logits: Array, num_samples: Array, *, dtype: DType, seed: int, seed2: int
) -> Array:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    chosen = _choose(seeded(seed, seed2), weights, one_int(num_samples), True)
    return chosen.astype(dtype.numpy)


@kernel("MultinomialWithReplacement")
def weighted_choice(
    x: Array, seed: Array, offset: Array, *, numsamples: int, replacement: bool
) -> Array:
    return _choose(at_offset(seed, offset), x, numsamples, replacement)


@kernel("RandomShuffle", widen=False)
def shuffle(x: Array, *, seed: int, seed2: int) -> Array:
    return x[seeded(seed, seed2).permutation(len(x))] if x.ndim else x


@kernel("StatelessRandperm")
def permutation(n: Array, seed: Array, offset: Array, *, dtype: DType) -> Array:
    (length,) = bounded((one_int(n),), 8)
    return at_offset(seed, offset).permutation(length).astype(dtype.numpy)


@kernel("RandomChoiceWithMask")
def choose_nonzero(
    x: Array, *, count: int, seed: int, seed2: int
) -> tuple[Array, Array]:
    found = seeded(seed, seed2).permutation(np.argwhere(x))[: count or None]
    index = np.zeros(bounded((count or len(found), x.ndim)), np.int32)
    index[: len(found)] = found
    return index, np.arange(len(index)) < len(found)


def _candidates(
    chances: Array,
    true_classes: Array,
    *,
    num_true: int,
    num_sampled: int,
    unique: bool,
    seed: int,
    seed2: int,
) -> tuple[Array, Array, Array]:
    """The samples, and how often a true class and a sample are expected among them."""
    if true_classes.shape[1:] != (num_true,):
        raise ValueError(f"true_classes must have {num_true} columns")
    if unique and num_sampled > len(chances):
        raise ValueError(f"there are not {num_sampled} different classes")
    generator = seeded(seed, seed2)
    draws = _choose(generator, chances, num_sampled, True)
    sampled, expected = draws, chances * num_sampled
    if unique:
        while len(firsts := np.unique(draws, return_index=True)[1]) < num_sampled:
            draws = np.append(draws, _choose(generator, chances, len(draws), True))
        firsts = np.sort(firsts)[:num_sampled]
        sampled, tries = draws[firsts], firsts[-1] + 1
        if tries > num_sampled:
            expected = -np.expm1(tries * np.log1p(-chances))
    classes = checked_indices(true_classes, len(chances))
    return sampled, expected[classes], expected[sampled]


@kernel("UniformCandidateSampler")
def uniform_candidates(
    true_classes: Array, *, range_max: int, unique: bool, **settings: int
) -> tuple[Array, Array, Array]:
    chances = np.ones(bounded((range_max,), 8)) / range_max
    return _candidates(chances, true_classes, unique=unique, **settings)


@kernel("LogUniformCandidateSampler")
def log_uniform_candidates(
    true_classes: Array, *, range_max: int, unique: bool, **settings: int
) -> tuple[Array, Array, Array]:
    edges = np.log1p(np.arange(*bounded((range_max + 1,), 8)))
    chances = np.diff(edges) / edges[-1]
    return _candidates(chances, true_classes, unique=unique, **settings)


@kernel("ComputeAccidentalHits", harmless=["seed", "seed2"])
def accidental_hits(
    true_classes: Array, sampled: Array, *, num_true: int
) -> tuple[Array, Array, Array]:
    rows, _, ids = np.nonzero(true_classes.reshape(-1, num_true, 1) == sampled)
    return rows, ids, np.full(len(rows), np.finfo(np.float32).min)


# Dropout masks


def _bit_count(elements: int) -> int:
    """A mask has a bit for each element, lowest first, in whole blocks of 128."""
    return -(-elements // 128) * 128


def _draw(generator: np.random.Generator, shape: Array, keep_prob: Array) -> Array:
    draws = generator.random(_bit_count(math.prod(bounded(shape))), np.float32)
    return np.packbits(draws < scalar(keep_prob), bitorder="little")


@kernel("DropOutGenMask")
def generate_mask(shape: Array, prob: Array, *, seed: int, seed2: int) -> Array:
    return _draw(seeded(seed, seed2), shape, prob)


@kernel("StatelessDropOutGenMask")
def generate_stateless_mask(
    shape: Array, prob: Array, seed: Array, seed1: Array, offset: Array | None
) -> Array:
    counter = () if offset is None else ints(offset)
    return _draw(_generator(*ints(seed), *ints(seed1), *counter), shape, prob)


@kernel("DropOutDoMask")
def apply_mask(x: Array, mask: Array, keep_prob: Array) -> Array:
    if mask.shape != (length := _bit_count(x.size) // 8,):
        raise ValueError(f"{x.size} elements need a mask of shape [{length}]")
    kept = np.unpackbits(mask, count=x.size, bitorder="little").reshape(x.shape)
    return np.where(kept, x / scalar(keep_prob), 0)


@kernel("DropOutDoMaskV3D")
def apply_byte_mask(x: Array, mask: Array, *, keep_prob: float) -> Array:
    """A `keep_prob` of 0 or 1 overrules the mask."""
    if mask.size < x.size:
        raise ValueError(f"{x.size} elements need a byte each, not {mask.size} in all")
    if keep_prob == 1:
        return x
    kept = mask.ravel()[: x.size].reshape(x.shape) != 0
    return np.where(kept & (keep_prob != 0), x / keep_prob, 0)
