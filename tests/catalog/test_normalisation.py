"""Statistics of data whose mean dwarfs its spread, against formulas in float64."""

import numpy as np
import pytest

from one_op import run_op
from opweave import Session
from source_models import Sketch, one_op, tensor, tuple_of

ROW = tensor(2)
# A mean of 1000 is up to a step of 6e-5 off in float32, and the spread is 0.1.
ROUNDED_MEAN = 8e-4


def far_from_zero(shape, dtype="float32", spread=0.1):
    noise = np.random.default_rng(0).standard_normal(shape)
    return (1000 + spread * noise).astype(dtype)


def standardised(x, axes):
    x = x.astype(np.float64)
    return (x - x.mean(axes, keepdims=True)) / x.std(axes, keepdims=True)


@pytest.mark.parametrize(
    ("primitive", "shape", "dtype", "settings"),
    [
        ("BatchNorm", (4, 2, 3, 5), "float32", (True, 1e-9, 0.25, "NCHW")),
        ("BatchNorm", (4, 3, 5, 2), "float32", (True, 1e-9, 0.25, "NHWC")),
        ("BatchNorm", (4, 2, 3, 5), "float16", (True, 1e-9, 0.25, "NCHW")),
        ("BatchNormExt", (6000, 2), "float32", (True, 0.25, 1e-9)),
        ("BatchNormExt", (4, 2, 3, 2, 5), "float32", (True, 0.25, 1e-9)),
    ],
)
def test_batch_norm_at_a_large_mean(primitive, shape, dtype, settings):
    x = far_from_zero(shape, dtype, 0.1 if dtype == "float32" else 1)
    net, type = Sketch(), tensor(*shape, dtype=dtype)
    starts = {"gamma": 1, "beta": 0, "mean": 8, "variance": 0}
    weights = [net.weight(name, [start] * 2) for name, start in starts.items()]
    results = tuple_of(type, *[ROW] * (4 if primitive == "BatchNorm" else 2))
    norm = net.effect(primitive, results, net.input(type), *weights, *settings)
    session = Session()
    (y,) = session.run(net.returns(net.op("TupleGetItem", type, norm, 0)).lower(), [x])
    channel = 3 if "NHWC" in settings else 1
    axes = tuple(axis for axis in range(x.ndim) if axis != channel)
    np.testing.assert_allclose(y, standardised(x, axes), 1e-3, ROUNDED_MEAN)
    exact, state = x.astype(np.float64), session.variables
    np.testing.assert_allclose(state["mean"], 6 + 0.25 * exact.mean(axes), 1e-6)
    np.testing.assert_allclose(state["variance"], 0.25 * exact.var(axes, ddof=1), 1e-4)


def test_the_other_norms_at_a_large_mean():
    x, ones = far_from_zero((2, 2, 40, 50)), np.ones(2, np.float32)
    plane = np.ones((40, 50), np.float32)
    results = [
        run_op(
            "GroupNormV2", x, ones, 0 * ones, num_groups=2, eps=0.0, data_format="NCHW"
        )[0],
        run_op("InstanceNorm", x, ones, 0 * ones, epsilon=0.0, data_format="NCHW")[0],
        run_op("LayerNormV4", x, [40, 50], plane, 0 * plane, epsilon=0.0)[0],
        run_op("MVNV2", x, axes=[2, 3]),
    ]
    for y in results:
        np.testing.assert_allclose(y, standardised(x, (2, 3)), atol=ROUNDED_MEAN)


@pytest.mark.parametrize(("dtype", "epsilon"), [("float32", 1e-12), ("float16", 1e-5)])
def test_layer_norm_grad_has_a_fixed_epsilon_for_each_dtype(dtype, epsilon):
    step = 2.0**-9
    dy, x, variance, mean, gamma = (
        np.array(value, dtype)
        for value in ([[1, 0]], [[step, -step]], [[step**2]], [[0]], [1, 1])
    )
    d_gamma = run_op("LayerNormGrad", dy, x, variance, mean, gamma)[1]
    np.testing.assert_allclose(d_gamma, [step / (step**2 + epsilon) ** 0.5, 0], 2e-3)


def test_the_eps_of_ges_l2_gradient_bounds_the_norm():
    dx = run_op("L2NormalizeGrad", [0.3, 0.4], [0.0, 0.0], [1.0, 2.0], dim=[0], eps=4.0)
    assert dx.tolist() == [0.25, 0.5]


def test_l2_normalize_squares_half_precision_without_overflow():
    type = tensor(2, dtype="float16")
    net = one_op("L2Normalize", type, type, axis=(0,), epsilon=1e-4)
    np.testing.assert_allclose(net.run(np.float16([300, 400]))[0], [0.6, 0.8], 1e-3)


def test_a_finished_token_is_routed_to_no_expert():
    scores = np.log(np.float32([[1, 5, 2], [4, 1, 3]]))
    y, experts, rows = run_op("MoeGatingTopKSoftmax", scores, [False, True], k=2)
    np.testing.assert_allclose(y, np.array([[5, 2], [4, 3]]) / 8, 1e-6)
    assert (experts.tolist(), rows.tolist()) == ([[1, 2], [3, 3]], [[0, 2], [1, 3]])
