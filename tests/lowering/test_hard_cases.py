"""Exports that a plain mapping gets wrong, or that GE would misread. See tests/cases."""

import numpy as np
import pytest

import opweave
from opweave.files.npz import positional, read_npz
from support import ROOT, check_air, needs_shared

FOLDERS = sorted(path for path in (ROOT / "tests/cases").iterdir() if path.is_dir())
WITH_RESULTS = [folder for folder in FOLDERS if (folder / "expected.npz").exists()]

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")


def assert_close(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind in "biu":
        np.testing.assert_array_equal(actual, expected)
    else:
        np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("case", WITH_RESULTS, ids=lambda folder: folder.name)
def test_results_and_state_match(case, tmp_path):
    opweave.convert(case / "model.mindir", tmp_path / "model.air")
    session = opweave.Session()
    graph = opweave.load_air(tmp_path / "model.air")
    outputs = session.run(graph, positional(read_npz(case / "inputs.npz")))
    expected = positional(read_npz(case / "expected.npz"))
    for actual, wanted in zip(outputs, expected, strict=True):
        assert_close(actual, wanted)
    if (case / "state.npz").exists():
        state = read_npz(case / "state.npz")
        assert session.variables
        for name, value in session.variables.items():
            assert_close(value, state[name])


@needs_shared
@pytest.mark.parametrize("case", FOLDERS, ids=lambda folder: folder.name)
def test_the_independent_checker_finds_no_fault(case, tmp_path):
    opweave.convert(case / "model.mindir", tmp_path / "model.air")
    assert check_air(tmp_path / "model.air") == []
