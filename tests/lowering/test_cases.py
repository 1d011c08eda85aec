"""Real exports, lowered, written, read back and held against MindSpore's results."""

import pytest

import opweave
from stored_results import assert_reproduces
from support import CASES, MODELS, SHARED, check_air, model_path, needs_shared

CONVERTIBLE = [case for case in CASES if case != "net_user_primitive"]
RECORDED = [case for case in CASES if (MODELS / case / "expected.npz").exists()]
KERNELS = {"scaled_difference": lambda a, b: 1.5 * a - 0.25 * b}

pytestmark = pytest.mark.filterwarnings(
    "error::opweave.OpweaveWarning", "ignore:(Assert|NPUGetFloatStatusV2). "
)


@pytest.mark.parametrize("case", RECORDED)
def test_results_and_state_match_mindspore(case, tmp_path):
    opweave.convert(model_path(case), tmp_path / "model.air")
    graph = opweave.load_air(tmp_path / "model.air")
    assert_reproduces(graph, MODELS / case, kernels=KERNELS)


@needs_shared
def test_the_independent_checker_finds_no_fault(tmp_path):
    for case in CONVERTIBLE:
        opweave.convert(model_path(case), tmp_path / "model.air")
        assert check_air(tmp_path / "model.air", allowed_ops=KERNELS) == [], case


@needs_shared
@pytest.mark.parametrize("name", ["add_no_encrpty", "relu", "ori_net"])
def test_files_of_older_releases_convert(name, tmp_path):
    opweave.convert(SHARED / "models/public" / f"{name}.mindir", tmp_path / "m.air")
    assert check_air(tmp_path / "m.air") == []
