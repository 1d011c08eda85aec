"""Sizes that MindSpore's export works out from the -1 of an unknown one."""

import numpy as np

from source_models import Sketch, only, tensor

X = np.random.default_rng(0).normal(size=(3, 6)).astype(np.float32)


def magnitudes(input_shape, bins):
    net = Sketch()
    x = net.input(tensor(*input_shape))
    spectrum = net.op("RFFT", tensor(3, bins, dtype="complex64"), x, None, -1, None)
    unrelated = net.op("ReduceSum", tensor(3), x, (1,))
    return net.returns(net.op("ComplexAbs", tensor(3, bins), spectrum), unrelated)


def test_a_false_size_is_forgotten_with_all_that_follow_from_it():
    net = magnitudes((3, -1), bins=1)
    np.testing.assert_allclose(net.run(X)[0], abs(np.fft.rfft(X)), 1e-5)
    assert only(net.lower(), "ReduceSum").result.shape == (3,)


def test_a_size_that_follows_from_a_known_one_is_kept():
    graph = magnitudes((-1, 6), bins=4).lower()
    assert only(graph, "ComplexAbs").result.shape[1] == 4
