"""Sizes that MindSpore's export works out from the -1 of an unknown one."""

import numpy as np
import pytest

from opweave import OpweaveWarning, Session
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
