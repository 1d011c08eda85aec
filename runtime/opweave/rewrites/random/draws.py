"""Random draws. They follow MindSpore's distributions, but not its sequences of numbers."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import spread
from opweave.rewrites.common.formulas import exp, log, log1p, minimum, sign
from opweave.rewrites.common.gathering import updated_at
from opweave.rewrites.common.joining import concat
from opweave.rewriting import Builder, DType, Value
from opweave_ops.elewise_calculation import Assign
from opweave_ops.random import (
    Multinomial,
    NonDeterministicInts,
    RandomGamma,
    RandomPoisson,
    RandomStandardNormal,
    RandomUniform,
    StatelessBernoulliV2,
    StatelessRandomNormalV2,
    StatelessRandomUniformIntV2,
    StatelessRandomUniformV2,
    StatelessRandperm,
    UniformCandidateSampler,
)
from opweave_ops.selection import TopKV2
from opweave_ops.transformation import Bitcast

_STEP, _SEED, _GET_STATE, _SET_STATE, _MANUAL_SEED, _INITIAL_SEED = range(6)
_PHILOX = 1
_BELOW_ONE = 1 - 2.0**-24

# With no upper bound, a draw covers the integers that the dtype holds exactly.
_INTEGER_LIMITS = {
    DType.BOOL: 2,
    DType.INT8: 2**7,
    DType.UINT8: 2**8,
    DType.INT16: 2**15,
    DType.INT32: 2**31,
    DType.INT64: 2**63 - 1,
    DType.BFLOAT16: 2**8 + 1,
    DType.FLOAT16: 2**11 + 1,
    DType.FLOAT32: 2**24 + 1,
    DType.FLOAT64: 2**53 + 1,
}


# Draws from a seed and an offset, by GE's stateless ops


def generator(b: Builder, command: int, inputs: list[Value]) -> tuple[Value, ...]:
    """Gives the seed, the offset and the bytes of both."""
    seed, offset, *arguments = inputs
    if command == _STEP:
        # Dropout takes a step in eval mode too, where it draws nothing.
        step = Assign(b.graph, offset, offset + b.reshape(arguments[0], ()))
        b.drop_if_unread(step)
    elif command not in (_GET_STATE, _INITIAL_SEED):
        new_seed, new_offset = _new_state(b, command, arguments)
        Assign(b.graph, seed, new_seed)
        Assign(b.graph, offset, new_offset)
        seed, offset = new_seed, new_offset
    state = Bitcast(b.graph, b.tensor((seed, offset)), type=DType.UINT8).y
    return seed, offset, b.reshape(state, (16,))


def _new_state(b: Builder, command: int, arguments: list[Value]) -> tuple[Value, Value]:
    if command == _SET_STATE:
        words = Bitcast(b.graph, b.reshape(arguments[0], (2, 8)), type=DType.INT64).y
        return b.item(words, 0), b.item(words, 1)
    if command == _MANUAL_SEED:
        seed = arguments[0]
    elif command == _SEED:
        seed = NonDeterministicInts(b.graph, b.tensor((1,)), dtype=DType.INT64).y
    else:
        raise ValueError(f"{command} is not a command of a generator")
    return b.reshape(seed, ()), b.tensor(0)


def _stream(b: Builder, seed: Value, offset: Value) -> tuple[Value, Value, Value]:
    """GE's key, counter and algorithm.

    The offset is the counter's high word, so that no two draws share numbers.
    """
    key = b.cast(b.reshape(seed, (1,)), DType.UINT64)
    counter = b.cast(b.tensor((0, b.reshape(offset, ())), DType.INT64), DType.UINT64)
    return key, counter, b.tensor(_PHILOX, DType.INT32)


def rand(b: Builder, shape: Value, seed: Value, offset: Value) -> Value:
    stream = _stream(b, seed, offset)
    return StatelessRandomUniformV2(b.graph, shape, *stream, dtype=b.result.dtype).y


def randn(b: Builder, shape: Value, seed: Value, offset: Value) -> Value:
    stream = _stream(b, seed, offset)
    return StatelessRandomNormalV2(b.graph, shape, *stream, dtype=b.result.dtype).y


def randint(
    b: Builder, low: Value, high: Value, shape: Value, seed: Value, offset: Value
) -> Value:
    low, high = b.cast(low, DType.INT64), b.cast(high, DType.INT64)
    stream = _stream(b, seed, offset)
    return StatelessRandomUniformIntV2(b.graph, shape, *stream, low, high).y


def rand_like(b: Builder, x: Value, seed: Value, offset: Value) -> Value:
    return rand(b, b.shape(x), seed, offset)


def randn_like(b: Builder, x: Value, seed: Value, offset: Value) -> Value:
    return randn(b, b.shape(x), seed, offset)


def randint_like(
    b: Builder, x: Value, low: Value, high: Value | None, seed: Value, offset: Value
) -> Value:
    if high is None:
        if x.dtype not in _INTEGER_LIMITS:
            raise ValueError(f"a draw of {x.dtype} needs an upper bound")
        high = b.tensor(_INTEGER_LIMITS[x.dtype])
    return randint(b, low, high, b.shape(x), seed, offset)


def uniform_like(
    b: Builder, x: Value, low: Value, high: Value, seed: Value, offset: Value
) -> Value:
    dtype = b.common_dtype(x, 0.0)
    stream = _stream(b, seed, offset)
    unit = StatelessRandomUniformV2(b.graph, b.shape(x), *stream, dtype=dtype).y
    return _scaled(b, unit, high - low, low)


def normal_of_shape(
    b: Builder, mean: Value, std: Value, shape: Value, seed: Value, offset: Value
) -> Value:
    return _scaled(b, randn(b, shape, seed, offset), std, mean)


def normal(b: Builder, mean: Value, std: Value, seed: Value, offset: Value) -> Value:
    return normal_of_shape(b, mean, std, b.shape(mean + std), seed, offset)


def normal_like(
    b: Builder, x: Value, mean: Value, std: Value, seed: Value, offset: Value
) -> Value:
    return normal_of_shape(b, mean, std, b.shape(x), seed, offset)


def bernoulli_like(b: Builder, x: Value, p: Value, seed: Value, offset: Value) -> Value:
    chances = spread(p, b.shape(x))
    return StatelessBernoulliV2(b.graph, chances, seed, offset, dtype=x.dtype).y


def _scaled(b: Builder, draws: Value, scale: Value, shift: Value) -> Value:
    return draws * b.cast(scale, draws.dtype) + b.cast(shift, draws.dtype)


# Draws whose seeds are attrs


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
    rows = b.reshape(b.cast(weights, b.common_dtype(weights, 0.0)), (1, *dims)[-2:])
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
    return concat([order, padding], 0)


def uniform_candidates(
    b: Builder,
    true_classes: Value,
    *,
    num_true: int,
    num_sampled: int,
    unique: bool,
    range_max: int,
    seed: int = 0,
    remove_accidental_hits: bool = False,
) -> list[Value]:
    """As in MindSpore, only a unique sample keeps clear of the true classes."""
    sampled, *expected_counts = UniformCandidateSampler(
        b.graph,
        true_classes,
        num_true=num_true,
        num_sampled=num_sampled,
        unique=unique,
        range_max=range_max,
        seed=seed,
    ).outputs
    if unique and remove_accidental_hits:
        # GE's op cannot leave classes out. Its counts still hold: all classes share one.
        size = b.tensor((range_max,))
        lots = RandomUniform(b.graph, size, dtype=DType.FLOAT32, seed=seed).y
        hits = b.reshape(true_classes, (-1, 1))
        last = b.fill(b.dims(hits)[:1], -1, DType.FLOAT32)
        lots = updated_at(lots, hits, last)
        sampled = TopKV2(b.graph, lots, b.tensor(num_sampled, DType.INT32)).indices
    return [sampled, *expected_counts]
