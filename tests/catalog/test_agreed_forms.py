"""Losses, distances, sorts and Einstein sums, in forms that every CANN reads alike."""

import math

import numpy as np
import pytest
from scipy.spatial import distance

from catalog.test_math_edges import check, floats, random, type_of
from one_op import numeric_gradient, run_op
from opweave import DType, OpweaveError
from opweave.core.source import Functor, ScalarType, TensorType
from source_models import Sketch, one_op, only, tensor, tuple_of

REDUCTIONS = {"none": lambda terms: terms, "sum": np.sum, "mean": np.mean}


def open_sizes(array):
    return tensor(*[-1] * array.ndim, dtype=array.dtype)


def check_with_any_sizes(name, operands, expected, **attrs):
    """Also with sizes that only the run shows, so that any of them may be 1."""
    expected = np.asarray(expected, np.float32)
    arrays = [o for o in operands if isinstance(o, np.ndarray)]
    described = [open_sizes(o) if isinstance(o, np.ndarray) else o for o in operands]
    (ours,) = one_op(name, open_sizes(expected), *described, **attrs).run(*arrays)
    np.testing.assert_allclose(ours, expected, 1e-4, 1e-5, strict=True)
    return check(name, operands, expected, **attrs)


def huber(x, y):
    return np.where(abs(x - y) < 1, (x - y) ** 2 / 2, abs(x - y) - 0.5)


# The terms, and the settings before the reduction.
LOSSES = {
    "L1LossExt": (lambda x, y: abs(x - y), ()),
    "MSELossExt": (lambda x, y: (x - y) ** 2, ()),
    "SmoothL1Loss": (huber, (1.0,)),
    "SoftMarginLoss": (lambda x, y: np.log1p(np.exp(-x * y)), ()),
}


@pytest.mark.parametrize("reduction", REDUCTIONS)
@pytest.mark.parametrize("name", LOSSES)
def test_a_loss_broadcasts_its_operands_first(name, reduction):
    (terms, settings), x, y = LOSSES[name], random(3, 1), random(4)
    expected = REDUCTIONS[reduction](terms(x, y))
    graph = check_with_any_sizes(name, (x, y, *settings, reduction), expected)
    for node in graph.nodes:
        if node.type in ("SmoothL1LossV2", "SoftMarginLoss"):
            assert node.attrs["reduction"] == "none"


def test_operands_of_one_shape_are_not_copied():
    x, y = random(3, 4), random(3, 4)
    graph = check("MSELossExt", (x, y, "mean"), np.mean((x - y) ** 2))
    assert "BroadcastTo" not in {node.type for node in graph.nodes}


def test_a_mean_gradient_counts_the_broadcast_terms():
    dy, x, y = floats(3), random(4), random(3, 4)
    check_with_any_sizes("L1LossBackwardExt", (dy, x, y, "mean"), np.sign(x - y) / 4)
    check_with_any_sizes("MSELossGradExt", (dy, x, y, "mean"), (x - y) / 2)
    slopes = -y / (1 + np.exp(x * y))
    check_with_any_sizes("SoftMarginLossGrad", (x, y, dy, "mean"), slopes / 4)


def test_binary_cross_entropy_gets_a_weight_for_each_term():
    x, y, weight = floats([[0.2, 0.6]] * 3), floats([[0, 1]] * 3), floats([2, 3])
    expected = -3 * (2 * math.log(0.8) + 3 * math.log(0.6))
    graph = check_with_any_sizes("BinaryCrossEntropy", (x, y, weight, "sum"), expected)
    assert only(graph, "BinaryCrossEntropy").inputs[2].shape == (3, 2)


def test_the_likelihood_of_one_sample_gets_a_batch():
    x, label, weight = floats([-1, -2, -3]), np.array(1), floats([1, 5, 1])
    graph = check("NLLLoss", (x, label, weight, "none", -100), floats(10), floats(5))
    assert only(graph, "NLLLoss").inputs[0].shape == (1, 3)
    operands = x, floats(2), label, weight, floats(5), "mean", -100
    check("NLLLossGrad", operands, floats([0, -2, 0]))


def test_divergence_gradients_of_a_negative_target():
    dy, x, target = floats(2), random(2), floats([-0.5, 0.25])
    check("KLDivLossGrad", (dy, x, target), floats([0, -0.5]), reduction="sum")
    check("KLDivGrad", (dy, x, target, "sum", False), floats([1, -0.5]))
    targets = floats([[1, 2], [3, 4]])
    check_with_any_sizes("KLDivGrad", (dy, x, targets, "mean", False), [-2, -3])


@pytest.mark.parametrize("through_inputs", [False, True])
def test_an_impossible_transcript_has_no_loss_and_no_gradient(through_inputs):
    """Two frames cannot spell 1, 1. The other sequence has the one path 1, 2."""
    inputs = [
        np.full((2, 2, 4), math.log(0.25), np.float32),
        np.int32([[1, 1], [1, 2]]),
        np.int32([2, 2]),
        np.int32([2, 2]),
    ]
    settings = {"blank": 0, "reduction": "none", "zero_infinity": True}
    types = tensor(2), tensor(2, 2, 5)
    forward = one_op("CTCLossV2", tuple_of(*types), *map(type_of, inputs), **settings)
    losses, alphas = forward.run(*inputs)
    np.testing.assert_allclose(losses, [0, math.log(16)], 1e-6)
    assert np.isposinf(run_op("CTCLossV2", *inputs, zero_infinity=True)[0][0])

    net = Sketch()
    names = [net.input(type_of(array)) for array in inputs]
    if through_inputs:
        results, inputs = [*map(net.input, types)], [*inputs, losses, alphas]
    else:
        both = net.op("CTCLossV2", tuple_of(*types), *names, **settings)
        results = [net.op("TupleGetItem", t, both, at) for at, t in enumerate(types)]
    operands = floats([1, 1]), *names, *results
    net.returns(net.op("CTCLossV2Grad", tensor(2, 2, 4), *operands, **settings))
    expected = np.zeros((2, 2, 4))
    expected[:, 1] = 0.25 - np.eye(4)[[1, 2]]
    np.testing.assert_allclose(net.run(*inputs)[0], expected, atol=1e-6)


@pytest.mark.parametrize("p", [0.0, 0.5, 1.0, 2.0, 3.0, math.inf])
def test_distances_and_their_gradient(p):
    x, y, dy = random(2, 3, 4), random(1, 5, 4), random(2, 3, 5)

    def distances(rows):
        return np.linalg.norm(rows[:, :, None] - y[:, None], p, -1)

    check_with_any_sizes("Cdist", (x, y, p), distances(x))
    slopes = numeric_gradient(distances, x.astype(np.float64), dy)
    check_with_any_sizes("CdistGrad", (dy, x, y, floats(distances(x)), p), slopes)


def test_distances_within_each_matrix_of_a_batch():
    x = random(2, 4, 3)
    check_with_any_sizes("Pdist", (x,), [*map(distance.pdist, x)], p=2.0)


def test_a_cross_product_broadcasts():
    x, y = random(2, 3), random(1, 3)
    graph = check_with_any_sizes("Cross", (x, y, 1), np.cross(x, y))
    assert [value.shape for value in only(graph, "Cross").inputs] == [(2, 3)] * 2


EQUATIONS = {
    "ij,jk,kl->il": [(2, 3), (3, 4), (4, 5)],
    "bhqd,bhkd->bhqk": [(2, 3, 4, 5), (2, 1, 6, 5)],
    "ij,jk->ki": [(2, 1), (3, 4)],
    "i,i,i->": [(3,), (3,), (1,)],
    ",ij->ji": [(), (2, 3)],
    "i,j->ij": [(2,), (3,)],
    "iji,jkk->ik": [(3, 2, 3), (2, 4, 4)],
    "iii->i": [(3, 3, 3)],
    "abcd,dbe->eca": [(2, 3, 4, 5), (5, 3, 2)],
    "...ij,...j": [(2, 1, 3, 4), (5, 4)],
    "ij,kl->k": [(2, 3), (4, 5)],
    "ij,jk->ik": [(2, 0), (0, 3)],
}


@pytest.mark.parametrize("described", [type_of, open_sizes])
@pytest.mark.parametrize("equation", EQUATIONS)
def test_einstein_sums_are_matrix_products(equation, described):
    operands = [random(*shape) for shape in EQUATIONS[equation]]
    expected = np.atleast_1d(np.einsum(equation, *operands))
    net = Sketch()
    types = [*map(described, operands)]
    both = net.op("MakeTuple", tuple_of(*types), *map(net.input, types))
    net.returns(net.op("Einsum", described(expected), both, equation=equation))
    np.testing.assert_allclose(net.run(*operands)[0], expected, 1e-4, 1e-5, strict=True)
    assert "Einsum" not in {node.type for node in net.lower().nodes}


def test_a_trace_of_unknown_rank():
    net = one_op("Trace", tensor(), TensorType(DType.FLOAT32, None))
    assert net.run(floats([[1, 2, 3], [4, 5, 6]]))[0] == 6


@pytest.mark.parametrize(
    ("name", "settings", "op", "port", "values", "places"),
    [
        ("MaxDim", (0, False), "ArgMaxWithValue", 0, 7, 2),
        ("MinDim", (0, False), "ArgMinWithValue", 0, 1, 1),
        ("CumminExt", (0,), "Cummin", 1, [4, 1, 1], [0, 1, 1]),
        ("Cummax", (0,), "Cummax", 1, [4, 4, 7], [0, 0, 2]),
    ],
)
def test_ge_gives_places_as_int32(name, settings, op, port, values, places):
    graph = check(name, (np.int64([4, 1, 7]), *settings), values, places)
    assert only(graph, op).outputs[port].dtype is DType.INT32


def test_a_sort_is_stable_and_along_the_last_axis():
    x = floats([[2, 0], [1, 0], [2, 5]])
    expected = floats([[2, 5], [2, 0], [1, 0]]), np.int64([[0, 2], [2, 0], [1, 1]])
    attrs = only(check("SortExt", (x, 0, True, False), *expected), "Sort").attrs
    assert (attrs["axis"], attrs["stable"]) == (-1, True)
    graph = check("TopkExt", (x, 2, 0, True, True), *(each[:2] for each in expected))
    assert only(graph, "TopKV2").attrs["dim"] == -1


def test_a_variance_survives_a_large_mean():
    x = floats(np.tile([[10_001], [9_999]], (20_000, 2)) + 0.25)
    check("Var", (x, (0,), 0, False), floats([1, 1]))


def test_reductions_of_nothing():
    check("LogSumExp", (random(0, 2), (0,), False), floats([-math.inf] * 2))
    check("MedianExt", (random(0, 2),), floats(math.nan))


def test_the_cosine_loss_of_one_pair_and_of_a_batch():
    x, y = floats([3, 4]), floats([4, 3])
    check("CosineEmbeddingLoss", (x, y, floats(1), 0.0, "none"), floats(0.04))
    operands = np.stack([x, x]), np.stack([y, y]), floats([1, -1]), 0.5, "mean"
    check("CosineEmbeddingLoss", operands, floats(0.25))


@pytest.mark.parametrize(("shape", "end"), [((2, 5), 10), ((5, 2), 4)])
def test_the_flat_diagonal_in_the_gradient_of_a_trace(shape, end):
    one = tuple_of(ScalarType(DType.INT64))
    functor = Functor("ShapeCalc_g_trace_ext_grad_shapecalc")
    net = one_op("ShapeCalc", tuple_of(one, one), tensor(-1, -1), functor=functor)
    assert net.run(random(*shape)) == [end, shape[1] + 1]


WIDE, ROW, ONE = random(3, 4), random(4), floats(1)
BATCH = WIDE[None]


@pytest.mark.parametrize(
    ("op", "inputs", "attrs"),
    [
        ("MseLoss", (WIDE, ROW), {}),
        ("LpLoss", (WIDE, ROW), {"p": 1}),
        ("L1LossGrad", (ONE, WIDE, WIDE), {}),
        ("SoftMarginLossGrad", (WIDE, WIDE, ONE), {}),
        ("SigmoidCrossEntropyWithLogitsV2", (WIDE, WIDE), {"reduction": "mean"}),
        ("Cdist", (BATCH, BATCH), {}),
        ("CdistGrad", (BATCH[..., :3], BATCH, BATCH, BATCH[..., :3]), {}),
        ("Einsum", ([ROW, ROW, ROW],), {"equation": "i,i,i->i"}),
        ("Einsum", ([ROW, ROW],), {"equation": "i,i->"}),
        ("Einsum", ([WIDE, WIDE[:1]],), {"equation": "ij,ik->jk"}),
    ],
)
def test_a_kernel_refuses_a_disputed_form(op, inputs, attrs):
    with pytest.raises(OpweaveError, match=r"disagree|releases refuse|must all be"):
        run_op(op, *inputs, **attrs)
