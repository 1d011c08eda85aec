"""Sizes that MindSpore's export works out from the -1 of an unknown one."""

import numpy as np
import pytest

from opweave import DType, OpweaveWarning, Session
from opweave.core.source import ScalarType
from source_models import Sketch, only, tensor

X = np.random.default_rng(0).normal(size=(3, 6)).astype(np.float32)


def magnitudes(input_shape, bins):
    net, rows = Sketch(), input_shape[0]
    x = net.input(tensor(*input_shape))
    spectrum = net.op("RFFT", tensor(rows, bins, dtype="complex64"), x, None, -1, None)
    unrelated = net.op("ReduceSum", tensor(rows), x, (1,))
    return net.returns(net.op("ComplexAbs", tensor(rows, bins), spectrum), unrelated)


def test_a_false_size_is_forgotten_with_all_that_follow_from_it():
    net = magnitudes((3, -1), bins=1)
    with pytest.warns(OpweaveWarning, match="RFFT: .* false size"):
        graph = net.lower()
    np.testing.assert_allclose(Session().run(graph, [X])[0], abs(np.fft.rfft(X)), 1e-5)
    assert only(graph, "ReduceSum").result.shape == (3,)


def test_a_size_that_follows_from_a_known_one_is_kept():
    graph = magnitudes((-1, 6), bins=4).lower()
    assert only(graph, "ComplexAbs").result.shape[1] == 4


def test_a_false_size_is_forgotten_in_a_tensor_that_is_then_written():
    net, stated = Sketch(), tensor(2, ref="written")
    y = net.op("RepeatInterleaveInt", stated, net.input(tensor(-1, -1)), 2, None, None)
    net.effect("InplaceAddsExt", stated, y, 1, 1)
    with pytest.warns(OpweaveWarning, match="false size"):
        (result,) = net.returns(y).run(X)
    np.testing.assert_array_equal(result, np.repeat(X, 2) + 1)


def test_a_batch_of_1_times_one_of_unknown_size_is_of_unknown_size():
    net = Sketch()
    x, y = net.input(tensor(1, 3, 6)), net.input(tensor(-1, 6, 3))
    net.returns(net.op("MatMulExt", tensor(1, 3, 3), x, y))
    assert net.lower().outputs[0].shape == (-1, 3, 3)
    stack = np.stack([X.T, 2 * X.T])
    np.testing.assert_allclose(net.run(X[None], stack)[0], X @ stack, 1e-5)


@pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")
def test_a_false_rank_is_forgotten_with_all_that_follow_from_it():
    net, stated = Sketch(), tensor(-1, -1)
    settings = (np.array(0, np.int32), *[np.array(-1, np.int32)] * 2, np.zeros((), "f"))
    matrices = net.op("MatrixDiagV3", stated, net.input(stated), *settings)
    (result,) = net.returns(net.op("Neg", stated, matrices)).run(X)
    np.testing.assert_array_equal(result, [-np.diag(row) for row in X])


def spectrum_of_length(length, stated):
    """`length` gives FFT's `n`. The export takes a computed one for the input's own."""
    net = Sketch()
    x, other = net.input(tensor(3, 6)), net.input(tensor(-1))
    result = tensor(3, stated, dtype="complex64")
    spectrum = net.op("FFT", result, x, length(net, other), -1, None)
    return net.returns(net.op("ComplexAbs", tensor(3, stated), spectrum))


def test_a_length_that_is_computed_makes_the_stated_one_false():
    net = spectrum_of_length(lambda n, x: n.op("Size", ScalarType(DType.INT64), x), 6)
    with pytest.warns(OpweaveWarning, match="FFT: .* false size"):
        (result,) = net.run(X, np.zeros(8, np.float32))
    np.testing.assert_allclose(result, abs(np.fft.fft(X, 8)), 1e-4)


@pytest.mark.filterwarnings("error")
def test_a_constant_length_is_trusted():
    assert spectrum_of_length(lambda *_: 8, 8).lower().outputs[0].shape == (3, 8)


def test_a_diagonal_has_one_dim_fewer_than_the_export_states():
    net, stated = Sketch(), tensor(-1, -1)
    settings = (np.array(1, np.int32), np.zeros((), "f"))
    net.returns(net.op("MatrixDiagPartV3", stated, net.input(stated), *settings))
    np.testing.assert_array_equal(net.run(X)[0], np.diagonal(X, 1))


@pytest.mark.parametrize("length", [1, 6])
def test_the_branch_that_pinned_sizes_rule_out_need_not_fit_them(length):
    net, number, stated = Sketch(), ScalarType(DType.INT64), tensor(-1, -1)
    x, one, many = net.input(tensor(length)), net.function(), net.function()
    one.returns(one.op("Reshape", stated, x, (1, 1)))
    many.returns(many.op("Reshape", stated, x, (2, 3)))
    is_one = net.op("ScalarEq", ScalarType(DType.BOOL), net.op("Size", number, x), 1)
    (result,) = net.returns(net.branch(is_one, one, many, stated)).run(X[0, :length])
    expected = X[:1, :1] if length == 1 else X[0].reshape(2, 3)
    np.testing.assert_array_equal(result, expected, strict=True)
