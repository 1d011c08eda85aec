"""Activations, norms and losses against their formulas, on MindSpore's own exports."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pytest

from catalog import nn_formulas as formulas
from one_op import numeric_gradient
from opweave import OpweaveError, Registry, Session, check_graph, lower
from opweave.core.source import SequenceType, TensorType
from opweave.mindir import read_mindir
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.recordings import read_recording
from source_models import Sketch, one_op, tensor, tuple_of

REGISTRY = Registry()
EPS = 0.1


class Export:
    """A recorded example, with the arguments of its call as float64 arrays."""

    def __init__(self, name, folder, number=0):
        adapter = REGISTRY.adapter(name)
        example = adapter.examples[number]
        seen = read_recording(recording_path(adapter))[fingerprint(name, example)]
        (folder / "example.mindir").write_bytes(seen.mindir)
        self.model = read_mindir(folder / "example.mindir")
        self.inputs, self.init = seen.inputs, example.init
        self.weights = sorted(self.model.weights.values(), key=lambda w: w.name)
        inputs, weights = iter(seen.inputs), (w.value for w in self.weights)

        def value(arg):
            if not isinstance(arg, Mapping):
                return arg
            array = next(weights if arg.get("parameter") else inputs)
            return array.astype(float) if array.dtype.kind == "f" else array

        self.args = [value(arg) for arg in example.args]
        self.session = Session()

    def run(self, *inputs):
        """The results for the recorded inputs, or for others of the same sizes."""
        graph = lower(self.model)
        check_graph(graph)
        arrays = [
            np.asarray(new, old.dtype).reshape(old.shape)
            for new, old in zip(inputs or self.inputs, self.inputs, strict=True)
        ]
        return self.session.run(graph, arrays)

    def weight_after(self, index):
        return self.session.variables[self.weights[index].name]


def assert_close(results, expected):
    """`expected` leaves out trailing results that hold only scratch values."""
    expected = expected if isinstance(expected, tuple | list) else (expected,)
    for ours, theirs in zip(results[: len(expected)], expected, strict=True):
        assert ours.shape == np.shape(theirs) or ours.size == np.size(theirs) == 1
        np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=1e-4)


def gradients(forward, dy, *inputs):
    """Of the first result of `forward`, with respect to each input."""

    def varying(at):
        return lambda value: forward(*inputs[:at], value, *inputs[at + 1 :])[0]

    return [numeric_gradient(varying(at), x, dy) for at, x in enumerate(inputs)]


each_example = pytest.mark.parametrize(
    ("name", "number"),
    [
        (name, number)
        for name in formulas.FORMULAS
        for number in range(max(len(REGISTRY.adapter(name).examples), 1))
    ],
)


@each_example
def test_examples_follow_the_documented_formula(name, number, tmp_path):
    export = Export(name, tmp_path, number)
    expected = formulas.FORMULAS[name](*export.args, **export.init)
    assert_close(export.run(), expected)
    if name.startswith("Inplace"):
        assert_close([export.weight_after(0)], expected)


def with_any_batch(type):
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(map(with_any_batch, type.items)))
    if isinstance(type, TensorType) and len(type.shape) > 1 and not type.ref_key:
        return type._replace(shape=(-1, *type.shape[1:]))
    return type


@each_example
def test_the_batch_size_may_be_unknown(name, number, tmp_path):
    export = Export(name, tmp_path, number)
    main = export.model.main
    parameters, nodes = (
        tuple(item._replace(type=with_any_batch(item.type)) for item in items)
        for items in (main.parameters, main.nodes)
    )
    main = replace(main, parameters=parameters, nodes=nodes)
    export.model = replace(export.model, main=main)
    assert_close(export.run(), formulas.FORMULAS[name](*export.args, **export.init))


def layer_norm(x, gamma, beta):
    return formulas.layer_norm(x, gamma, beta, EPS)


def test_layer_norm_gradients(tmp_path):
    export = Export("LayerNormGradExt", tmp_path)
    dy, x, _, _, _, gamma, beta = export.args
    _, mean, rstd = layer_norm(x, gamma, beta)
    dx, *rest = gradients(layer_norm, dy, x, gamma, beta)
    assert_close(export.run(dy, x, mean, rstd, gamma, beta), (dx, *rest))

    older = Export("LayerNormGradV3", tmp_path)
    assert_close(older.run(dy, x, rstd, mean, gamma), (dx, *rest))

    fused, d_sum = Export("AddLayerNormGrad", tmp_path), dy[::-1]
    results = fused.run(dy, x - dy, dy, rstd, mean, gamma, d_sum)
    assert_close(results, (dx + d_sum, *rest))


def test_rms_norm_gradients(tmp_path):
    export = Export("RmsNormGrad", tmp_path)
    dy, x, _, gamma = export.args
    results = export.run(dy, x, formulas.rms_norm(x, gamma)[1], gamma)
    assert_close(results, gradients(formulas.rms_norm, dy, x, gamma))


def test_instance_norm_gradients(tmp_path):
    def forward(*inputs):
        return formulas.instance_norm(*inputs, epsilon=EPS)

    export = Export("InstanceNormGrad", tmp_path)
    dy, x, gamma, *_ = export.args
    results = export.run(dy, x, gamma, *forward(x, gamma, gamma)[1:])
    assert_close(results, gradients(forward, dy, x, gamma, gamma))


def test_cross_entropy_gradient(tmp_path):
    export = Export("CrossEntropyLossGrad", tmp_path)
    dy, x, target, weight, _, _, *settings = export.args

    def forward(x):
        return formulas.cross_entropy(x, target, weight, *settings)

    results = export.run(dy, forward(x)[1], target, weight)
    assert_close(results, gradients(forward, dy, x))


def batch_norm(x, weight, bias):
    return formulas.batch_norm(x, weight, bias, None, None, True, 0, EPS)


def assert_tracked(export, mean, variance):
    """The last two weights have moved 0.3 of the way to these statistics."""
    for index, found in ((-2, mean), (-1, variance)):
        expected = 0.7 * export.weights[index].value + 0.3 * found
        assert_close([export.weight_after(index)], expected)


def test_batch_norm_ext_tracks_statistics_although_it_has_no_monad(tmp_path):
    export = Export("BatchNormExt", tmp_path)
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
    assert_close([y], (x - mean) / np.sqrt(variance + EPS))
    tracked = 1.5 + mean.ravel() / 4, 1.5 + x.var((0, 2), ddof=1) / 4
    assert_close([session.variables["mean"], session.variables["var"]], tracked)


def test_instance_norm_tracks_the_average_instance(tmp_path):
    export = Export("InstanceNorm", tmp_path)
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
        return formulas.batch_norm(*inputs, *running, training, 0, EPS)

    inputs = [dy, x, weight, *running, *forward(x, weight, bias)[1:]]
    net = one_op(
        "BatchNormGradExt",
        tuple_of(tensor(*shape), tensor(3), tensor(3)),
        *(tensor(*array.shape) for array in inputs),
        *(training, EPS, (1, 1, 1)),
    )
    results = net.run(*(array.astype(np.float32) for array in inputs))
    assert_close(results, gradients(forward, dy, x, weight, bias))


def test_batch_norm_ext_outside_training_needs_statistics():
    result = tuple_of(tensor(5, 3), tensor(3), tensor(3))
    net = one_op("BatchNormExt", result, tensor(5, 3), *[None] * 4, False, 0.1, EPS)
    with pytest.raises(OpweaveError, match="needs a running mean and variance"):
        net.lower()


def test_sync_batch_norm_uses_the_statistics_of_every_device(tmp_path):
    export = Export("SyncBatchNorm", tmp_path)
    x, weight, bias, *_ = export.args
    other = 2 * x[::-1] + 1
    axes = (0, 2, 3)
    centre = np.concatenate([x, other]).mean(axes, keepdims=True)
    # The devices exchange their sums, and then their squared distances from the mean.
    theirs = iter([other.sum(axes), np.square(other - centre).sum(axes)])

    def all_reduce(local, **_attrs):
        return local + next(theirs)

    export.session = Session(kernels={"HcomAllReduce": all_reduce})
    y, mean, _ = batch_norm(np.concatenate([x, other]), weight, bias)
    assert_close(export.run(), (y[: len(x)], mean))


def test_sync_batch_norm_gradients_where_two_devices_have_the_same_batch(tmp_path):
    export = Export("SyncBatchNormGrad", tmp_path)
    export.session = Session(kernels={"HcomAllReduce": lambda x, **_attrs: 2 * x})
    dy, x, weight, *_ = export.args
    results = export.run(dy, x, weight, x.mean((0, 2, 3)), x.var((0, 2, 3)))
    assert_close(results, gradients(batch_norm, dy, x, weight, weight))


def test_gathered_statistics_are_those_of_all_samples(tmp_path):
    export = Export("BatchNormGatherStatsWithCounts", tmp_path)
    x = export.args[0]
    parts = x, 2 * x[:1] + 1
    means, rstds = zip(*(batch_norm(p, None, None)[1:] for p in parts), strict=True)
    whole = np.concatenate(parts)
    results = export.run(x, means, rstds, [16, 8])
    assert_close(results, batch_norm(whole, None, None)[1:])
    assert_tracked(export, whole.mean((0, 2, 3)), whole.var((0, 2, 3), ddof=1))


def test_the_two_steps_of_a_synchronised_gradient(tmp_path):
    first = Export("BatchNormReduceGrad", tmp_path)
    dy, x, _, _, weight, *_ = first.args
    statistics = batch_norm(x, weight, weight)[1:]
    sums = first.run(dy, x, *statistics, weight)
    second = Export("BatchNormElemtGrad", tmp_path)
    (dx,) = second.run(dy, x, *statistics, weight, *sums[:2], [10, 6])
    assert_close([dx, *sums[2:]], gradients(batch_norm, dy, x, weight, weight))


def test_an_older_file_holds_settings_as_attrs():
    x, target = np.float32([0.5, 3]), np.float32([0, 0])
    net = one_op("SmoothL1Loss", tensor(2), tensor(2), tensor(2), beta=2.0)
    assert_close(net.run(x, target), np.array([0.5**2 / 4, 3 - 1]))


X = np.random.default_rng(0).uniform(1, 2, (40, 50)).astype(np.float32)


def assert_dropped(y, keep_prob):
    assert abs((y != 0).mean() - keep_prob) < 0.06
    np.testing.assert_allclose(y[y != 0], X[y != 0] / keep_prob, rtol=1e-6)


@pytest.mark.parametrize("shape", [X.shape, (-1, 50)])
@pytest.mark.parametrize("has_bits", [False, True])
def test_dropout_and_its_gradient_share_a_mask(shape, has_bits):
    net, like_x = Sketch(), tensor(*shape)
    mask_type = tensor(-1, dtype="uint8") if has_bits else like_x
    x = net.input(like_x)
    pair = net.op("Dropout", tuple_of(like_x, mask_type), x, 0.75, 0, 0)
    mask = net.op("TupleGetItem", mask_type, pair, 1)
    gradient = net.op("DropoutGrad", like_x, x, mask, keep_prob=0.75)
    y, mask, dx = net.returns(pair, gradient).run(X)
    assert_dropped(y, 0.75)
    np.testing.assert_allclose(dx, y, rtol=1e-6)
    assert has_bits or (mask == (y != 0)).all()
    assert (net.run(X)[0] != y).any()


def stateless_dropout(p, seed, offset):
    """The result, the gradient for `dy = x`, and the result of the two-step form."""
    net, like_x, bits = Sketch(), tensor(*X.shape), tensor(256, dtype="uint8")
    x, state = net.input(like_x), (np.array(seed), np.array(offset))
    pair = net.op("DropoutExt", tuple_of(like_x, bits), x, p, *state)
    mask = net.op("TupleGetItem", bits, pair, 1)
    drawn = net.op("DropoutGenMaskExt", bits, X.shape, p, *state, 43)
    return net.returns(
        net.op("TupleGetItem", like_x, pair, 0),
        net.op("DropoutGradExt", like_x, x, mask, p),
        net.op("DropoutDoMaskExt", like_x, x, drawn, p),
    ).run(X)


def test_stateless_dropout_follows_its_seed_and_offset():
    y, *others = stateless_dropout(0.25, 3, 12)
    assert_dropped(y, 0.75)
    np.testing.assert_array_equal(others, [y, y])
    assert (stateless_dropout(0.25, 4, 12)[0] != y).any()
    assert (stateless_dropout(0.25, 3, 24)[0] != y).any()


def test_stateless_dropout_of_everything_gives_zeros():
    assert not np.any(stateless_dropout(1.0, 3, 12))
