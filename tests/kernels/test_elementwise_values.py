"""Elementwise kernels at points that no recorded example reaches."""

import math

import numpy as np
import pytest

from one_op import run_op
from opweave.errors import ExecutionError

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


def test_erfinv_undoes_erf_from_tiny_values_to_its_poles():
    x = [-3.0, -1e-20, 1e-6, 0.4]
    y = np.array([*map(math.erf, x), 1, -1, 1.5])
    np.testing.assert_allclose(run_op("Erfinv", y), [*x, np.inf, -np.inf, np.nan])


def test_zero_times_the_log_of_zero_is_zero():
    assert run_op("Xlogy", [0.0, 1.0], [0.0, 0.0]).tolist() == [0, -np.inf]


def test_kl_div_refuses_a_reduction_that_ge_does_not_document():
    with pytest.raises(ExecutionError, match="not one of sum, batchmean"):
        run_op("KLDiv", [0.5], [0.5], reduction="mean")


def test_bits_are_packed_only_in_whole_bytes():
    with pytest.raises(ExecutionError, match="not a multiple of 8"):
        run_op("CompareAndBitpack", [1.0, 2.0], 0.0)


NAN, INF = np.nan, np.inf


@pytest.mark.parametrize(
    ("op", "inputs", "expected"),
    [
        ("ThresholdV2", ([NAN, 0.0, 2.0], 1.0, 7.0), [NAN, 7, 2]),
        ("HardtanhGrad", ([NAN, 1.0, 0.5], [3.0, 4.0, 5.0]), [3, 0, 5]),
        ("ReluGrad", ([INF, 2.0, 3.0], [-1.0, 0.0, NAN]), [NAN, 0, 3]),
        (
            "PRelu",
            ([[[-1.0, 2.0], [-3.0, -4.0]]], [[[0.5], [2.0]]]),
            [[[-0.5, 2], [-6, -8]]],
        ),
    ],
)
def test_corners_as_huaweis_sources_have_them(op, inputs, expected):
    np.testing.assert_array_equal(run_op(op, *inputs), expected)


def test_quantising_along_an_axis_saturates():
    x, scale = [[1.2, 50.0], [1.2, -50.0]], [1.0, 2.0]
    y = run_op("AscendQuantV2", x, scale, [0.5, 0.0], axis=-2, sqrt_mode=True)
    assert y.tolist() == [[2, 50], [5, -128]]


def test_dequantising_adds_the_offset_first():
    y = run_op("AscendAntiQuantV2", np.int8([127, -3]), [2.0], [1.0], sqrt_mode=True)
    assert y.tolist() == [512, -8]


def test_sgd_dampens_without_momentum():
    state = run_op("SGD", [1.0], [2.0], [0.5], [9.0], [0.0], [0.0], dampening=0.25)
    assert (state["parameters"], state["accum"]) == (1 - 0.5 * 2 * 0.75, 9)
