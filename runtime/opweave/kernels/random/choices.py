"""Random choices and orders of given items."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import bounded, checked_indices, one_int
from opweave.kernels.random.distributions import at_offset, seeded
from opweave.kernels.registration import kernel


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
