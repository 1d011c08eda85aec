"""The `random` mappings and kernels, where no recorded example reaches."""

import math

import numpy as np
import pytest

from opweave import DType, Session
from opweave.core.source import Weight
from source_models import Name, Sketch, one_op, tensor, tuple_of

KEPT = np.random.default_rng(0).uniform(1, 2, (40, 50)).astype(np.float32)


def assert_dropped(y, keep_prob):
    assert abs((y != 0).mean() - keep_prob) < 0.06
    np.testing.assert_allclose(y[y != 0], KEPT[y != 0] / keep_prob, rtol=1e-6)


@pytest.mark.parametrize("shape", [KEPT.shape, (-1, 50)])
@pytest.mark.parametrize("has_bits", [False, True])
def test_dropout_and_its_gradient_share_a_mask(shape, has_bits):
    net, like_x = Sketch(), tensor(*shape)
    mask_type = tensor(-1, dtype="uint8") if has_bits else like_x
    x = net.input(like_x)
    pair = net.op("Dropout", tuple_of(like_x, mask_type), x, 0.75, 0, 0)
    mask = net.op("TupleGetItem", mask_type, pair, 1)
    gradient = net.op("DropoutGrad", like_x, x, mask, keep_prob=0.75)
    y, mask, dx = net.returns(pair, gradient).run(KEPT)
    assert_dropped(y, 0.75)
    np.testing.assert_allclose(dx, y, rtol=1e-6)
    assert has_bits or (mask == (y != 0)).all()
    assert (net.run(KEPT)[0] != y).any()


def stateless_dropout(p, seed, offset):
    """The result, the gradient for `dy = x`, and the result of the two-step form."""
    net, like_x, bits = Sketch(), tensor(*KEPT.shape), tensor(256, dtype="uint8")
    x, state = net.input(like_x), (np.array(seed), np.array(offset))
    pair = net.op("DropoutExt", tuple_of(like_x, bits), x, p, *state)
    mask = net.op("TupleGetItem", bits, pair, 1)
    drawn = net.op("DropoutGenMaskExt", bits, KEPT.shape, p, *state, 43)
    return net.returns(
        net.op("TupleGetItem", like_x, pair, 0),
        net.op("DropoutGradExt", like_x, x, mask, p),
        net.op("DropoutDoMaskExt", like_x, x, drawn, p),
    ).run(KEPT)


def test_stateless_dropout_follows_its_seed_and_offset():
    y, *others = stateless_dropout(0.25, 3, 12)
    assert_dropped(y, 0.75)
    np.testing.assert_array_equal(others, [y, y])
    assert (stateless_dropout(0.25, 4, 12)[0] != y).any()
    assert (stateless_dropout(0.25, 3, 24)[0] != y).any()


def test_stateless_dropout_of_everything_gives_zeros():
    assert not np.any(stateless_dropout(1.0, 3, 12))


def run_as_the_950(net, *inputs):
    def apply_mask(x, mask, keep_prob):
        kept = np.unpackbits(mask, count=x.size, bitorder="little")
        return x if keep_prob == 1 else x * kept / keep_prob

    return Session(kernels={"DropOutDoMask": apply_mask}).run(net.lower(), inputs)


def test_dropout_works_on_a_chip_that_ignores_the_mask_at_a_keep_prob_of_1():
    like, ones = tensor(128), np.ones(128, np.float32)
    net = one_op("Dropout", tuple_of(like, like), like, keep_prob=0.25, Seed0=1)
    y, mask = run_as_the_950(net, ones)
    assert set(mask) == {0, 1} and y.tolist() == (4 * mask).tolist()

    results = tuple_of(like, tensor(16, dtype="uint8"))
    y, _ = run_as_the_950(one_op("DropoutExt", results, like, 1.0, 3, 12), ones)
    assert not y.any()


N = 20_000
SHAPE, X = (N,), np.ones(N, np.float32)
SEEDS = {"seed": 3, "seed2": 5}
STREAM = np.array(3), np.array(12)
FLOAT, INT = tensor(N), tensor(N, dtype="int32")
WEIGHTS = np.array([1, 0, 3], np.float32)


def number(value):
    return np.array([value], np.float32)


# Primitive, result, inputs, attrs, mean, variance.
MOMENTS = [
    ("StandardNormal", FLOAT, [SHAPE], SEEDS, 0, 1),
    ("StandardLaplace", FLOAT, [SHAPE], SEEDS, 0, 2),
    ("UniformReal", FLOAT, [SHAPE], SEEDS, 0.5, 1 / 12),
    ("UniformInt", INT, [SHAPE, np.int32(-1), np.int32(4)], SEEDS, 1, 2),
    (
        "Uniform",
        FLOAT,
        [X],
        {"minval": 2.0, "maxval": 8.0, "seed": 3, "offset": 0},
        5,
        3,
    ),
    ("TruncatedNormal", FLOAT, [SHAPE], SEEDS, 0, 0.7737),
    (
        "ParameterizedTruncatedNormal",
        tensor(1, N),
        [(1, N), *map(number, (1, 2, 1, 99))],
        SEEDS,
        1 + 2 * math.sqrt(2 / math.pi),
        4 * (1 - 2 / math.pi),
    ),
    (
        "LogNormalReverse",
        FLOAT,
        [X],
        {"mean": 0.5, "std": 0.25},
        math.exp(0.5 + 0.25**2 / 2),
        math.expm1(0.25**2) * math.exp(1 + 0.25**2),
    ),
    ("Bernoulli", FLOAT, [X, 0.25], {"seed": 3}, 0.25, 0.1875),
    ("Gamma", FLOAT, [SHAPE, number(3), number(2)], SEEDS, 6, 12),
    ("RandomGamma", tensor(N, 1), [SHAPE, number(3)], SEEDS, 3, 3),
    ("Poisson", INT, [SHAPE, number(3)], SEEDS, 3, 3),
    ("Multinomial", INT, [WEIGHTS, N], SEEDS, 1.5, 0.75),
    ("MultinomialExt", INT, [WEIGHTS, N, True, *STREAM], {}, 1.5, 0.75),
    ("RandExt", FLOAT, [SHAPE, *STREAM], {}, 0.5, 1 / 12),
    ("RandLikeExt", FLOAT, [X, *STREAM], {}, 0.5, 1 / 12),
    ("Randn", FLOAT, [SHAPE, *STREAM], {}, 0, 1),
    ("RandnLike", FLOAT, [X, *STREAM], {}, 0, 1),
    ("RandInt", INT, [-1, 4, SHAPE, *STREAM], {}, 1, 2),
    ("RandIntLike", FLOAT, [X, -1, 4, *STREAM], {}, 1, 2),
    ("UniformExt", FLOAT, [X, 2, 8.0, *STREAM], {}, 5, 3),
    ("NormalFloatFloat", FLOAT, [3, 2.0, SHAPE, *STREAM], {}, 3, 4),
    ("NormalFloatTensor", FLOAT, [3.0, 2 * X, *STREAM], {}, 3, 4),
    ("NormalTensorFloat", FLOAT, [3 * X, 2.0, *STREAM], {}, 3, 4),
    ("NormalTensorTensor", FLOAT, [number(3), 2 * X, *STREAM], {}, 3, 4),
    ("BernoulliExt", FLOAT, [X / 4, *STREAM], {}, 0.25, 0.1875),
    ("InplaceBernoulliScalar", FLOAT, [X, 0.25, *STREAM], {}, 0.25, 0.1875),
    ("InplaceBernoulliTensor", FLOAT, [X, X / 4, *STREAM], {}, 0.25, 0.1875),
    ("InplaceNormal", FLOAT, [X, 3.0, 2.0, *STREAM], {}, 3, 4),
    ("InplaceRandom", INT, [X.astype("int8"), 0, None, *STREAM], {}, 63.5, 1365.25),
    ("InplaceUniform", FLOAT, [X, 2.0, 8.0, *STREAM], {}, 5, 3),
]


@pytest.mark.parametrize("case", MOMENTS, ids=lambda case: case[0])
def test_moments(case):
    name, result, inputs, attrs, mean, variance = case
    (draws,) = one_op(name, result, *inputs, **attrs).run()
    assert draws.mean() == pytest.approx(mean, abs=6 * math.sqrt(variance / N))
    assert draws.var() == pytest.approx(variance, rel=0.1)


def test_seeds_fix_the_draw_and_zeros_do_not():
    def draw(seed, seed2):
        return one_op("UniformReal", FLOAT, SHAPE, seed=seed, seed2=seed2).run()[0]

    assert (draw(3, 5) == draw(3, 5)).all()
    assert (draw(3, 5) != draw(3, 6)).any()
    assert (draw(0, 0) != draw(0, 0)).any()


def test_a_half_precision_draw_stays_below_one():
    net = one_op("RandExt", tensor(N, dtype="float16"), SHAPE, *STREAM)
    assert 0.99 < net.run()[0].max() < 1


def test_permutations():
    result, n = tensor(50, dtype="int32"), np.array([40], np.int32)
    (padded,) = one_op("Randperm", result, n, max_length=50, pad=-2).run()
    assert sorted(padded[:40]) == list(range(40)) and (padded[40:] == -2).all()
    (order,) = one_op("RandpermExt", result, 50, *STREAM, DType.INT32).run()
    assert sorted(order) == list(range(50)) != list(order)


def test_channel_dropout_keeps_or_drops_whole_channels():
    x = np.arange(1, 8001, dtype=np.float32).reshape(40, 50, 2, 2)
    results = tuple_of(tensor(*x.shape), tensor(*x.shape, dtype="bool"))
    y, mask = one_op("Dropout2D", results, x, keep_prob=0.8).run()
    np.testing.assert_allclose(y, x * mask / 0.8, rtol=1e-6)
    assert (mask == mask[..., :1, :1]).all()
    assert mask.mean() == pytest.approx(0.8, abs=0.06)


def test_uniform_candidates_can_leave_out_the_true_classes():
    results = tuple_of(tensor(5, dtype="int64"), tensor(4, 1), tensor(5))
    attrs = {"num_true": 1, "num_sampled": 5, "range_max": 8, "unique": True, "seed": 3}
    classes = np.array([[2], [7], [2], [0]])
    net = one_op(
        "UniformCandidateSampler",
        results,
        classes,
        remove_accidental_hits=True,
        **attrs,
    )
    sampled, true_counts, counts = net.run()
    assert sorted(sampled) == [1, 3, 4, 5, 6]
    assert len({*true_counts.flat, *counts}) == 1


@pytest.mark.parametrize("unique", [False, True])
def test_log_uniform_candidates(unique):
    results = tuple_of(tensor(8, dtype="int64"), tensor(1, 1), tensor(8))
    attrs = {"num_true": 1, "num_sampled": 8, "range_max": 9, "seed": 3}
    net = one_op(
        "LogUniformCandidateSampler", results, np.array([[2]]), unique=unique, **attrs
    )
    sampled, true_count, counts = net.run()
    chances = np.log((np.arange(9) + 2) / (np.arange(9) + 1)) / np.log(10)
    if unique:
        tries = round(math.log1p(-true_count.item()) / math.log1p(-chances[2]))
        assert len(set(sampled)) == 8 < tries
    wanted = 1 - (1 - chances) ** tries if unique else 8 * chances
    np.testing.assert_allclose(
        [true_count.item(), *counts], wanted[[2, *sampled]], 1e-5
    )


def generator_model(command, *arguments):
    """Returns the sketch, and the seed, offset and state that the command gives."""
    net, word = Sketch(), tensor(dtype="int64")
    net.weights["s"], net.weights["o"] = map(Weight, ("seed", "offset"), STREAM)
    types = word, word, tensor(16, dtype="uint8")
    inputs = net.op("MakeTuple", None, Name("s"), Name("o"), *arguments)
    results = net.effect("Generator", tuple_of(*types), command, inputs)
    return net, [net.op("TupleGetItem", t, results, at) for at, t in enumerate(types)]


def test_a_generator_moves_on_after_each_draw():
    net, (seed, offset, _) = generator_model(0, np.array(4))
    graph = net.returns(offset, net.op("Randn", FLOAT, SHAPE, seed, offset)).lower()
    session = Session()
    first, second = session.run(graph), session.run(graph)
    assert (first[0], second[0], session.variables["offset"]) == (12, 16, 20)
    assert abs(np.corrcoef(first[1], second[1])[0, 1]) < 0.05


@pytest.mark.parametrize(
    ("command", "argument", "wanted"),
    [(3, np.array([7, 300]).view(np.uint8), [7, 300]), (4, np.array(9), [9, 0])],
)
def test_a_generator_takes_a_state_or_a_seed(command, argument, wanted):
    net, results = generator_model(command, argument)
    session = Session()
    seed, offset, state = session.run(net.returns(*results).lower())
    assert [seed, offset] == wanted == state.view(np.int64).tolist()
    assert [session.variables[name] for name in ("seed", "offset")] == wanted


def test_accidental_hits():
    results = tuple_of(tensor(-1, dtype="int32"), tensor(-1, dtype="int64"), tensor(-1))
    inputs = np.array([[1, 7], [2, 4], [0, 3]]), np.array([3, 9, 7, 0])
    rows, ids, weights = one_op(
        "ComputeAccidentalHits", results, *inputs, num_true=2
    ).run()
    assert (rows.tolist(), ids.tolist()) == ([0, 2, 2], [2, 3, 0])
    assert (weights == np.finfo(np.float32).min).all()
