"""The `normalization` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import RNG, assert_results, check, floats, open_sizes, random
from catalog.examples import Export
from catalog.formulas.common import gradients
from catalog.formulas.normalization import (
    batch_norm,
    instance_norm,
    layer_norm,
    rms_norm,
    standardised,
)
from one_op import numeric_gradient, run_op
from opweave import OpweaveError, Session
from source_models import Sketch, one_op, tensor, tuple_of

EPS = 0.1


def plain_layer_norm(x, gamma, beta):
    return layer_norm(x, gamma, beta, EPS)


def test_layer_norm_gradients():
    export = Export("LayerNormGradExt")
    dy, x, _, _, _, gamma, beta = export.args
    _, mean, rstd = plain_layer_norm(x, gamma, beta)
    dx, *rest = gradients(plain_layer_norm, dy, x, gamma, beta)
    assert_results(export.run(dy, x, mean, rstd, gamma, beta), (dx, *rest))

    older = Export("LayerNormGradV3")
    assert_results(older.run(dy, x, rstd, mean, gamma), (dx, *rest))

    fused, d_sum = Export("AddLayerNormGrad"), dy[::-1]
    results = fused.run(dy, x - dy, dy, rstd, mean, gamma, d_sum)
    assert_results(results, (dx + d_sum, *rest))


def test_rms_norm_gradients():
    export = Export("RmsNormGrad")
    dy, x, _, gamma = export.args
    results = export.run(dy, x, rms_norm(x, gamma)[1], gamma)
    assert_results(results, gradients(rms_norm, dy, x, gamma))


def test_instance_norm_gradients():
    def forward(*inputs):
        return instance_norm(*inputs, epsilon=EPS)

    export = Export("InstanceNormGrad")
    dy, x, gamma, *_ = export.args
    results = export.run(dy, x, gamma, *forward(x, gamma, gamma)[1:])
    assert_results(results, gradients(forward, dy, x, gamma, gamma))


def training_batch_norm(x, weight, bias):
    return batch_norm(x, weight, bias, None, None, True, 0, EPS)


def assert_tracked(export, mean, variance):
    """The last two weights have moved 0.3 of the way to these statistics."""
    for index, found in ((-2, mean), (-1, variance)):
        expected = 0.7 * export.weights[index].value + 0.3 * found
        assert_results([export.weight_after(index)], expected)


def test_batch_norm_ext_tracks_statistics_although_it_has_no_monad():
    export = Export("BatchNormExt")
    export.run()
    x = export.args[0]
    assert_tracked(export, x.mean((0, 2, 3)), x.var((0, 2, 3), ddof=1))


def test_batch_norm_ext_takes_a_momentum_that_is_computed():
    x = np.random.default_rng(0).normal(size=(4, 3, 2)).astype(np.float32)
    net = Sketch()
    images, momentum = net.input(tensor(4, 3, 2)), net.input(tensor())
    running = [net.weight(name, np.full(3, 2, np.float32)) for name in ("mean", "var")]
    results = tuple_of(tensor(4, 3, 2), tensor(3), tensor(3))
    settings = (*running, True, momentum, EPS)
    net.returns(net.op("BatchNormExt", results, images, None, None, *settings))
    session = Session()
    y, *_ = session.run(net.lower(), [x, np.float32(0.25)])
    mean, variance = x.mean((0, 2), keepdims=True), x.var((0, 2), keepdims=True)
    assert_results([y], (x - mean) / np.sqrt(variance + EPS))
    tracked = 1.5 + mean.ravel() / 4, 1.5 + x.var((0, 2), ddof=1) / 4
    assert_results([session.variables["mean"], session.variables["var"]], tracked)


def test_instance_norm_tracks_the_average_instance():
    export = Export("InstanceNorm")
    export.run()
    x = export.args[0]
    assert_tracked(export, x.mean((0, 2, 3)), x.var((2, 3), ddof=1).mean(0))


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("shape", [(5, 3), (2, 3, 2, 1, 2)])
def test_batch_norm_ext_gradients(shape, training):
    rng = np.random.default_rng(0)
    dy, x = rng.normal(size=(2, *shape))
    weight, bias, *running = rng.uniform(0.5, 2, (4, 3))

    def forward(*inputs):
        return batch_norm(*inputs, *running, training, 0, EPS)

    inputs = map(floats, [dy, x, weight, *running, *forward(x, weight, bias)[1:]])
    operands = *inputs, training, EPS, (1, 1, 1)
    slopes = map(floats, gradients(forward, dy, x, weight, bias))
    check("BatchNormGradExt", operands, *slopes, tolerance=(1e-4, 1e-4))


def test_batch_norm_ext_outside_training_needs_statistics():
    result = tuple_of(tensor(5, 3), tensor(3), tensor(3))
    net = one_op("BatchNormExt", result, tensor(5, 3), *[None] * 4, False, 0.1, EPS)
    with pytest.raises(OpweaveError, match="needs a running mean and variance"):
        net.lower()


def test_sync_batch_norm_uses_the_statistics_of_every_device():
    export = Export("SyncBatchNorm")
    x, weight, bias, *_ = export.args
    other = 2 * x[::-1] + 1
    axes = (0, 2, 3)
    centre = np.concatenate([x, other]).mean(axes, keepdims=True)
    # The devices exchange their means, then their mean squared distances from the mean.
    theirs = iter([other.mean(axes), np.square(other - centre).mean(axes)])

    def all_reduce(local, **_attrs):
        return local + next(theirs)

    export.session = Session(kernels={"HcomAllReduce": all_reduce})
    y, mean, _ = training_batch_norm(np.concatenate([x, other]), weight, bias)
    assert_results(export.run()[:2], (y[: len(x)], mean))


def test_sync_batch_norm_gradients_where_two_devices_have_the_same_batch():
    export = Export("SyncBatchNormGrad")
    export.session = Session(kernels={"HcomAllReduce": lambda x, **_attrs: 2 * x})
    dy, x, weight, *_ = export.args
    results = export.run(dy, x, weight, x.mean((0, 2, 3)), x.var((0, 2, 3)))
    assert_results(results, gradients(training_batch_norm, dy, x, weight, weight))


def test_gathered_statistics_are_those_of_all_samples():
    export = Export("BatchNormGatherStatsWithCounts")
    x = export.args[0]
    parts = x, 2 * x[:1] + 1
    means, rstds = zip(
        *(training_batch_norm(p, None, None)[1:] for p in parts), strict=True
    )
    whole = np.concatenate(parts)
    results = export.run(x, means, rstds, [16, 8])
    assert_results(results, training_batch_norm(whole, None, None)[1:])
    assert_tracked(export, whole.mean((0, 2, 3)), whole.var((0, 2, 3), ddof=1))


def test_the_two_steps_of_a_synchronised_gradient():
    first = Export("BatchNormReduceGrad")
    dy, x, _, _, weight, *_ = first.args
    statistics = training_batch_norm(x, weight, weight)[1:]
    sums = first.run(dy, x, *statistics, weight)
    second = Export("BatchNormElemtGrad")
    (dx,) = second.run(dy, x, *statistics, weight, *sums[:2], [10, 6])
    assert_results(
        [dx, *sums[2:]], gradients(training_batch_norm, dy, x, weight, weight)
    )


# A mean of 1000 is up to a step of 6e-5 off in float32, and the spread is 0.1.
ROUNDED_MEAN = 8e-4


def far_from_zero(shape, dtype="float32", spread=0.1):
    noise = np.random.default_rng(0).standard_normal(shape)
    return (1000 + spread * noise).astype(dtype)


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
    results = tuple_of(type, *[tensor(2)] * (4 if primitive == "BatchNorm" else 2))
    norm = net.effect(primitive, results, net.input(type), *weights, *settings)
    session = Session()
    (y,) = session.run(net.returns(net.op("TupleGetItem", type, norm, 0)).lower(), [x])
    channel = 3 if "NHWC" in settings else 1
    axes = tuple(axis for axis in range(x.ndim) if axis != channel)
    np.testing.assert_allclose(
        y, standardised(x.astype(float), axes, 0)[0], 1e-3, ROUNDED_MEAN
    )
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
        np.testing.assert_allclose(
            y, standardised(x.astype(float), (2, 3), 0)[0], atol=ROUNDED_MEAN
        )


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


def second_order(forward, x, dy, scale, *directions):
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


@pytest.mark.parametrize(("first", "first_scaled"), [(-1, -1), (1, 2), (1, 0)])
def test_layer_norm_second_order(first, first_scaled):
    rng = np.random.default_rng(0)
    x, dy, d_dx = rng.normal(size=(3, 2, 3, 4))
    gamma, *d_weights = rng.normal(size=(3, *x.shape[first_scaled:]))
    axes = tuple(range(3)[first:])

    def statistics(x):
        return x.var(axes, keepdims=True), x.mean(axes, keepdims=True)

    def forward(x, gamma, beta):
        variance, mean = statistics(x)
        return (x - mean) / np.sqrt(variance) * gamma + beta

    wanted = second_order(forward, x, dy, gamma, d_dx, *d_weights)
    arrays = [x, dy, *statistics(x), gamma, d_dx, *d_weights]
    operands = *map(floats, arrays), first, first_scaled
    check("LayerNormGradGrad", operands, *map(floats, wanted), tolerance=(1e-3, 1e-3))


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize(
    ("shape", "layout"),
    [((5, 3), "NCHW"), ((2, 3, 2, 4), "NCHW"), ((2, 2, 4, 3), "NHWC")],
)
def test_batch_norm_second_order(shape, layout, training):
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

    wanted = second_order(forward, x, dy, scale, d_dx, d_dscale, d_dbias)
    arrays = [x, dy, scale, *statistics(x), d_dx, d_dscale, d_dbias]
    operands = *map(floats, arrays), training, EPS, layout
    check("BatchNormGradGrad", operands, *map(floats, wanted), tolerance=(1e-3, 1e-3))


def test_the_layer_norm_kernels_gradient():
    x, gamma, dy = (
        RNG.normal(size=(2, 3)),
        RNG.normal(size=3),
        RNG.normal(size=(3, 2)).T,
    )

    def forward(x, gamma):
        attrs = {"begin_norm_axis": 1, "begin_params_axis": 1, "epsilon": 0.5}
        return run_op("LayerNormV3", x, gamma, np.zeros(3), **attrs)

    _, mean, rstd = forward(x, gamma)
    np.testing.assert_allclose(rstd.ravel(), (x.var(1) + 0.5) ** -0.5)
    dx, d_gamma, d_beta = run_op("LayerNormGradV3", dy, x, rstd, mean, gamma)
    np.testing.assert_allclose(
        dx, numeric_gradient(lambda x: forward(x, gamma)[0], x, dy), 1e-5
    )
    np.testing.assert_allclose(
        d_gamma, numeric_gradient(lambda g: forward(x, g)[0], gamma, dy), 1e-5
    )
    np.testing.assert_allclose(d_beta, dy.sum(0))


def test_batch_norm_statistics():
    x = np.array([1.0, 3.0]).reshape(2, 1, 1, 1)
    y, mean, variance = run_op("BatchNorm", x, [2.0], [1.0], epsilon=3.0)
    np.testing.assert_allclose([*y.ravel(), *mean, *variance], [0, 2, 2, 2])


def test_instance_norms_gradient_for_an_unknown_number_of_channels():
    x, dy, gamma = random(2, 3, 4), random(2, 3, 4), random(3)

    def forward(x, gamma):
        centred = x - x.mean(-1, keepdims=True)
        return centred / np.sqrt(x.var(-1, keepdims=True) + 0.1) * gamma[:, None]

    dx = numeric_gradient(lambda x: forward(x, gamma), x, dy)
    d_gamma = numeric_gradient(lambda gamma: forward(x, gamma), gamma, dy)
    operands = [dy, x, gamma, x.mean(-1).ravel(), x.var(-1).ravel()]
    expected = map(floats, (dx, d_gamma, dy.sum((0, 2))))
    check("InstanceNormGrad", operands, *expected, described=open_sizes, epsilon=0.1)
