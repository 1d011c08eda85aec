"""Holding a graph to the results that are stored beside a sample model."""

import numpy as np

from opweave import Session, read_mindir
from opweave.files.npz import positional, read_npz


def assert_close(actual, expected, tolerance):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind in "biu":
        np.testing.assert_array_equal(actual, expected)
        return
    if tolerance is None:
        # Above 10, rounding to float32 alone comes close to the absolute tolerance.
        is_large = np.abs(expected.astype(float)).max(initial=0) > 10
        tolerance = 1e-5 * is_large, 5e-3 if expected.dtype == np.float16 else 1e-4
    np.testing.assert_allclose(actual, expected, *tolerance)


def assert_reproduces(graph, folder, tolerance=None, kernels=None):
    """Its outputs, and each weight after the run. `tolerance` is relative, then absolute."""
    session = Session(kernels=kernels)
    outputs = session.run(graph, positional(read_npz(folder / "inputs.npz")))
    expected = positional(read_npz(folder / "expected.npz"))
    for actual, wanted in zip(outputs, expected, strict=True):
        assert_close(actual, wanted, tolerance)
    if (folder / "state.npz").exists():
        state = read_npz(folder / "state.npz")
        weights = read_mindir(next(folder.glob("*.mindir"))).weights.values()
        assert weights
        for weight in weights:
            assert_close(session.variables[weight.name], state[weight.name], tolerance)
