"""Convolution against its definition, and gradient ops against differences."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from one_op import numeric_gradient, run_op


def noise(*shape):
    return np.random.default_rng(shape).normal(size=shape)


@pytest.mark.parametrize("groups", [1, 2, 4])
@pytest.mark.parametrize("layout", ["NCHW", "NHWC"])
def test_convolution_and_its_adjoints(groups, layout):
    x, w = noise(2, 4, 7, 6), noise(8, 4 // groups, 3, 2)
    padded = np.pad(x, [(0, 0), (0, 0), (1, 0), (2, 1)])
    expected = np.zeros((2, 8, 3, 7))
    for n, out, i, j in np.ndindex(expected.shape):
        first = out // (8 // groups) * w.shape[1]
        patch = padded[n, first : first + w.shape[1], 2 * i : 2 * i + 3, j : j + 3 : 2]
        expected[n, out, i, j] = (patch * w[out]).sum()
    order = ["NCHW".index(dim) for dim in layout]
    x, expected, w = (
        x.transpose(order),
        expected.transpose(order),
        w.transpose(2, 3, 1, 0),
    )
    attrs = {
        "strides": np.take([1, 1, 2, 1], order),
        "dilations": np.take([1, 1, 1, 2], order),
        "pads": [1, 0, 2, 1],
        "groups": groups,
        "data_format": layout,
    }
    hwcn = {"filter": "HWCN"}
    assert_allclose(run_op("Conv2D", x, w, formats=hwcn, **attrs), expected)
    dy = noise(*expected.shape)
    dx = run_op("Conv2DBackpropInput", x.shape, w, dy, formats=hwcn, **attrs)
    dw = run_op("Conv2DBackpropFilter", x, w.shape, dy, formats={"y": "HWCN"}, **attrs)
    assert_allclose([(dx * x).sum(), (dw * w).sum()], (expected * dy).sum())
    transposed = run_op(
        "Conv2DTranspose", x.shape, dy, w, np.ones(4), formats=hwcn, **attrs
    )
    assert_allclose(transposed, dx + 1)


POOL = {"ksize": [1, 3, 2, 1], "strides": [1, 2, 1, 1], "padding": "SAME"}


@pytest.mark.parametrize(
    ("op", "grad", "arguments", "attrs"),
    [
        ("Gelu", "GeluGrad", "dy x y", {}),
        ("HardSwish", "HardSwishGrad", "dy x", {}),
        ("Relu6", "Relu6Grad", "dy x", {}),
        ("Sigmoid", "SigmoidGrad", "y dy", {}),
        ("Tanh", "TanhGrad", "y dy", {}),
        ("SoftmaxV2", "SoftmaxGrad", "y dy", {}),
        ("LogSoftmaxV2", "LogSoftmaxGrad", "dy y", {}),
        ("MaxPool", "MaxPoolGrad", "x y dy", POOL),
        ("AvgPool", "AvgPoolGrad", "shape dy", POOL),
    ],
)
def test_gradient(op, grad, arguments, attrs):
    x = 4 * noise(1, 4, 3, 2)
    y = run_op(op, x, **attrs)
    known = {"x": x, "y": y, "dy": noise(*y.shape), "shape": x.shape}
    dx = run_op(grad, *(known[name] for name in arguments.split()), **attrs)
    expected = numeric_gradient(lambda x: run_op(op, x, **attrs), x, known["dy"])
    assert_allclose(dx, expected, atol=1e-6)


def test_layer_norm_gradient():
    x, gamma, dy = noise(2, 3), noise(3), noise(3, 2).T

    def forward(x, gamma):
        attrs = {"begin_norm_axis": 1, "begin_params_axis": 1, "epsilon": 0.5}
        return run_op("LayerNormV3", x, gamma, np.zeros(3), **attrs)

    _, mean, rstd = forward(x, gamma)
    assert_allclose(rstd.ravel(), (x.var(1) + 0.5) ** -0.5)
    dx, d_gamma, d_beta = run_op("LayerNormGradV3", dy, x, rstd, mean, gamma)
    assert_allclose(dx, numeric_gradient(lambda x: forward(x, gamma)[0], x, dy), 1e-5)
    assert_allclose(
        d_gamma, numeric_gradient(lambda g: forward(x, g)[0], gamma, dy), 1e-5
    )
    assert_allclose(d_beta, dy.sum(0))


def test_batch_norm_statistics():
    x = np.array([1.0, 3.0]).reshape(2, 1, 1, 1)
    y, mean, variance = run_op("BatchNorm", x, [2.0], [1.0], epsilon=3.0)
    assert_allclose([*y.ravel(), *mean, *variance], [0, 2, 2, 2])
