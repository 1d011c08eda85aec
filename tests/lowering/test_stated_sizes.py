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
