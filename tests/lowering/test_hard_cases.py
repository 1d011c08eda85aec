"""Exports that a plain mapping gets wrong, or that GE would misread. See tests/cases."""

import pytest

import opweave
from stored_results import assert_reproduces
from support import ROOT, check_air, needs_shared

FOLDERS = sorted(path for path in (ROOT / "tests/cases").iterdir() if path.is_dir())
WITH_RESULTS = [folder for folder in FOLDERS if (folder / "expected.npz").exists()]

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")


@pytest.mark.parametrize("case", WITH_RESULTS, ids=lambda folder: folder.name)
def test_results_and_state_match(case, tmp_path):
    opweave.convert(case / "model.mindir", tmp_path / "model.air")
    assert_reproduces(opweave.load_air(tmp_path / "model.air"), case, (1e-4, 1e-5))


@needs_shared
def test_the_independent_checker_finds_no_fault(tmp_path):
    for case in FOLDERS:
        opweave.convert(case / "model.mindir", tmp_path / "model.air")
        assert check_air(tmp_path / "model.air") == [], case.name
