"""The `activation` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import ANY_RANK, INF, NAN, RNG, check_gradient
from one_op import run_op
from source_models import one_op, tensor, tuple_of


@pytest.mark.parametrize("rank_is_known", [True, False])
@pytest.mark.parametrize(
    ("shape", "count"),
    [
        ((), 1),
        ((4,), 1),
        ((2, 3), 3),
        ((2, 3, 3), 3),
        ((2, 2, 1, 1), 2),
        ((2, 3, 4), 1),
    ],
)
def test_prelu_and_its_gradient_lie_along_axis_1(shape, count, rank_is_known):
    x, dy = RNG.normal(size=(2, *shape)).astype(np.float32)
    weight = np.float32([0.25, -0.5, 2][:count])
    slopes = weight.reshape(-1, *[1] * (len(shape) - 2)) if shape else weight[0]
    like, vector = tensor(*shape) if rank_is_known else ANY_RANK, tensor(count)

    (y,) = one_op("PReLU", like, like, vector).run(x, weight)
    grad = one_op("PReLUGrad", tuple_of(like, vector), like, like, vector)
    dx, d_weight = grad.run(dy, x, weight)

    assert y.shape == dx.shape == shape
    np.testing.assert_allclose(y, np.maximum(x, 0) + slopes * np.minimum(x, 0))
    np.testing.assert_allclose(dx, dy * np.where(x > 0, 1, slopes))
    terms = dy * np.minimum(x, 0)
    sums = [terms[:, i].sum() for i in range(count)] if count > 1 else [terms.sum()]
    np.testing.assert_allclose(d_weight, sums, atol=1e-6)


@pytest.mark.parametrize(
    ("op", "grad", "arguments"),
    [
        ("Gelu", "GeluGrad", "dy x y"),
        ("HardSwish", "HardSwishGrad", "dy x"),
        ("Relu6", "Relu6Grad", "dy x"),
        ("Sigmoid", "SigmoidGrad", "y dy"),
        ("Tanh", "TanhGrad", "y dy"),
        ("SoftmaxV2", "SoftmaxGrad", "y dy"),
        ("LogSoftmaxV2", "LogSoftmaxGrad", "dy y"),
    ],
)
def test_activation_gradient(op, grad, arguments):
    check_gradient(op, grad, arguments)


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
