"""Real exports, lowered, written, read back and held against MindSpore's results."""

import numpy as np
import pytest

import opweave
from opweave.files.npz import read_npz
from support import CASES, MODELS, SHARED, check_air, model_path, needs_shared

CONVERTIBLE = [case for case in CASES if case != "net_user_primitive"]
RECORDED = [case for case in CASES if (MODELS / case / "expected.npz").exists()]
KERNELS = {"scaled_difference": lambda a, b: 1.5 * a - 0.25 * b}

pytestmark = pytest.mark.filterwarnings(
    "error::opweave.OpweaveWarning", "ignore:(Assert|NPUGetFloatStatusV2). "
)


def in_order(path):
    arrays = read_npz(path)
    return [arrays[f"arr_{index}"] for index in range(len(arrays))]


def assert_close(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    tolerance = 5e-3 if expected.dtype == np.float16 else 1e-4
    # Above 10, rounding to float32 alone comes close to the tolerance.
    is_large = np.abs(expected.astype(float)).max(initial=0) > 10
    np.testing.assert_allclose(actual, expected, rtol=1e-5 * is_large, atol=tolerance)


@pytest.mark.parametrize("case", RECORDED)
def test_results_and_state_match_mindspore(case, tmp_path):
    opweave.convert(model_path(case), tmp_path / "model.air")
    session = opweave.Session(kernels=KERNELS)
    graph = opweave.load_air(tmp_path / "model.air")
    outputs = session.run(graph, in_order(MODELS / case / "inputs.npz"))
    expected = in_order(MODELS / case / "expected.npz")
    for actual, wanted in zip(outputs, expected, strict=True):
        assert_close(actual, wanted)
    if (MODELS / case / "state.npz").exists():
        state = read_npz(MODELS / case / "state.npz")
        weights = opweave.read_mindir(model_path(case)).weights.values()
        assert weights
        for weight in weights:
            assert_close(session.variables[weight.name], state[weight.name])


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
