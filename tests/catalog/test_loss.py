"""The `loss` mappings and kernels, where no recorded example reaches."""

import math

import numpy as np
import pytest

from catalog.calls import (
    RNG,
    assert_results,
    check,
    check_with_any_sizes,
    floats,
    kernel_refusals,
    random,
    type_of,
)
from catalog.examples import Export
from catalog.formulas.common import gradients
from catalog.formulas.loss import cross_entropy
from one_op import numeric_gradient, run_op
from opweave.errors import ExecutionError
from source_models import Sketch, one_op, only, tensor, tuple_of


def test_cross_entropy_gradient():
    export = Export("CrossEntropyLossGrad")
    dy, x, target, weight, _, _, *settings = export.args

    def forward(x):
        return cross_entropy(x, target, weight, *settings)

    results = export.run(dy, forward(x)[1], target, weight)
    assert_results(results, gradients(forward, dy, x))


def test_an_older_file_holds_settings_as_attrs():
    x, target = np.float32([0.5, 3]), np.float32([0, 0])
    net = one_op("SmoothL1Loss", tensor(2), tensor(2), tensor(2), beta=2.0)
    assert_results(net.run(x, target), np.array([0.5**2 / 4, 3 - 1]))


REDUCTIONS = {"none": lambda terms: terms, "sum": np.sum, "mean": np.mean}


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


def test_the_cosine_loss_of_one_pair_and_of_a_batch():
    x, y = floats([3, 4]), floats([4, 3])
    check("CosineEmbeddingLoss", (x, y, floats(1), 0.0, "none"), floats(0.04))
    operands = np.stack([x, x]), np.stack([y, y]), floats([1, -1]), 0.5, "mean"
    check("CosineEmbeddingLoss", operands, floats(0.25))


WIDE, NARROW, ONE = np.ones((3, 4), np.float32), floats([1] * 4), floats(1)


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_multilabel_margin_gradient_is_the_slope_of_the_loss(reduction):
    x = RNG.normal(size=(2, 4))
    targets = np.int32([[3, 0, -1, 1], [1, -1, 0, 0]])
    marks = np.int32([[1, 0, 0, 1], [0, 1, 0, 0]])
    dy = np.array([0.5, -2] if reduction == "none" else 1.5)

    def loss(scores):
        hinges = [
            np.maximum(0, 1 - row[mark == 1, None] + row[mark == 0]).sum() / 4
            for row, mark in zip(scores, marks, strict=True)
        ]
        return np.sum(dy * hinges) / (2 if reduction == "mean" else 1)

    operands, slopes = (dy, x, targets, marks), numeric_gradient(loss, x, 1)
    settings = {"tolerance": (1e-7, 1e-6), "reduction": reduction}
    check("MultilabelMarginLossGrad", operands, slopes, **settings)


# The cosines of these rows are 0.8, 0.8 and -1.
PAIRS = ([[1.0, 2.0], [1.0, 2.0], [1.0, 0.0]], [[2.0, 1.0], [2.0, 1.0], [-3.0, 0.0]])
LABELS = [1.0, -1.0, -1.0]


@pytest.mark.parametrize(
    ("reduction", "expected"), [("none", [0.2, 0.3, 0]), ("sum", 0.5), ("mean", 1 / 6)]
)
def test_cosine_embedding_loss(reduction, expected):
    loss = run_op(
        "CosineEmbeddingLoss", *PAIRS, LABELS, margin=0.5, reduction=reduction
    )
    np.testing.assert_allclose(loss, expected, atol=1e-6)


def test_kl_div_refuses_a_reduction_that_ge_does_not_document():
    with pytest.raises(ExecutionError, match="not one of sum, batchmean"):
        run_op("KLDiv", [0.5], [0.5], reduction="mean")


test_kernel_refusals = kernel_refusals(
    ("MseLoss", (WIDE, NARROW), {}, "disagree|releases refuse|must all be"),
    ("LpLoss", (WIDE, NARROW), {"p": 1}, "disagree|releases refuse|must all be"),
    ("L1LossGrad", (ONE, WIDE, WIDE), {}, "disagree|releases refuse|must all be"),
    (
        "SoftMarginLossGrad",
        (WIDE, WIDE, ONE),
        {},
        "disagree|releases refuse|must all be",
    ),
    (
        "SigmoidCrossEntropyWithLogitsV2",
        (WIDE, WIDE),
        {"reduction": "mean"},
        "disagree|releases refuse|must all be",
    ),
)
