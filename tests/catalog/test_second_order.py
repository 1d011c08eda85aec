"""Gradients of the normalisations' gradients, against nested finite differences."""

import numpy as np
import pytest

from one_op import numeric_gradient
from source_models import one_op, tensor, tuple_of

EPS = 0.1


def expected(forward, x, dy, scale, *directions):
    """The first gradients' product with `directions` is a derivative along them."""

    def along(x, dy, scale):
        ahead, behind = (
            forward(
                *(
                    at + step * d
                    for at, d in zip((x, scale, 0), directions, strict=True)
                )
            )
            for step in (1e-4, -1e-4)
        )
        return ((ahead - behind) * dy).sum() / 2e-4

    return (
        numeric_gradient(lambda value: along(value, dy, scale), x, 1),
        numeric_gradient(lambda value: along(x, value, scale), dy, 1),
        numeric_gradient(lambda value: along(x, dy, value), scale, 1),
    )


def check(primitive, arrays, settings, wanted):
    results = tuple_of(*(tensor(*array.shape) for array in wanted))
    net = one_op(primitive, results, *(tensor(*a.shape) for a in arrays), *settings)
    found = net.run(*(array.astype(np.float32) for array in arrays))
    for ours, theirs in zip(found, wanted, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize(("first", "first_scaled"), [(-1, -1), (1, 2), (1, 0)])
def test_layer_norm(first, first_scaled):
    rng = np.random.default_rng(0)
    x, dy, d_dx = rng.normal(size=(3, 2, 3, 4))
    gamma, *d_weights = rng.normal(size=(3, *x.shape[first_scaled:]))
    axes = tuple(range(3)[first:])

    def statistics(x):
        return x.var(axes, keepdims=True), x.mean(axes, keepdims=True)

    def forward(x, gamma, beta):
        variance, mean = statistics(x)
        return (x - mean) / np.sqrt(variance) * gamma + beta

    wanted = expected(forward, x, dy, gamma, d_dx, *d_weights)
    arrays = [x, dy, *statistics(x), gamma, d_dx, *d_weights]
    check("LayerNormGradGrad", arrays, (first, first_scaled), wanted)


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize(
    ("shape", "layout"),
    [((5, 3), "NCHW"), ((2, 3, 2, 4), "NCHW"), ((2, 2, 4, 3), "NHWC")],
)
def test_batch_norm(shape, layout, training):
    rng = np.random.default_rng(0)
    x, dy, d_dx = rng.normal(size=(3, *shape))
    scale, d_dscale, d_dbias, *running = rng.uniform(0.5, 2, (5, 3))
    channel = shape.index(3)

    def statistics(x):
        rows = np.moveaxis(x, channel, -1).reshape(-1, 3)
        return (rows.mean(0), rows.var(0)) if training else running

    def forward(x, scale, bias):
        mean, variance = statistics(x)
        unit = (np.moveaxis(x, channel, -1) - mean) / np.sqrt(variance + EPS)
        return np.moveaxis(unit * scale + bias, -1, channel)

    wanted = expected(forward, x, dy, scale, d_dx, d_dscale, d_dbias)
    arrays = [x, dy, scale, *statistics(x), d_dx, d_dscale, d_dbias]
    check("BatchNormGradGrad", arrays, (training, EPS, layout), wanted)
