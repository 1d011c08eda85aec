import ml_dtypes
import numpy as np
import pytest
from numpy import inf, nan

from opweave.verification.comparison import Reference

ONE = np.ones(2, np.float32)


def compare(name, ours, theirs, tolerance=None):
    return Reference(name, theirs, tolerance=tolerance).compare(ours)


@pytest.mark.parametrize(
    ("dtype", "ours", "theirs", "verdict"),
    [
        ("float32", [0.00009, 1], [0, 1], "ok"),
        ("float32", [0.00011, 1], [0, 1], "MISMATCH"),
        ("float32", [1e-9], [0], "MISMATCH"),
        ("float32", [1000.09], [1000], "ok"),
        ("float32", [1000.11], [1000], "MISMATCH"),
        ("float16", [0.502], [0.5], "ok"),
        ("float16", [0.504], [0.5], "MISMATCH"),
        (ml_dtypes.bfloat16, [1.03125], [1], "ok"),
        (ml_dtypes.bfloat16, [1.0625], [1], "MISMATCH"),
        ("complex64", [1 + 1j], [1 - 1j], "MISMATCH"),
        ("float32", [nan, 1, inf], [nan, 1, inf], "ok"),
        ("float32", [nan, 1], [1, nan], "MISMATCH"),
        ("float32", [1], [inf], "MISMATCH"),
        ("float32", [-inf], [inf], "MISMATCH"),
        ("float32", [nan], [nan], "not compared"),
        ("float32", 1, 2, "MISMATCH"),
        ("float32", [], [], "ok"),
        ("float32", [[1]], [1], "MISMATCH"),
        ("int64", [2**62 + 1], [2**62], "MISMATCH"),
        ("bool", [True], [False], "MISMATCH"),
        ("str", ["ab"], ["abc"], "MISMATCH"),
    ],
)
def test_verdict(dtype, ours, theirs, verdict):
    row = compare("y", np.array(ours, dtype), np.array(theirs, dtype))
    assert row.verdict == verdict


def test_dtypes_must_agree():
    row = compare("y", ONE.astype(np.float64), ONE)
    assert row.detail == "got float64[2], where MindSpore has float32[2]"


def test_no_tolerance_excuses_integers_or_nan():
    assert compare("y", ONE * 2, ONE, 1.5).verdict == "ok"
    assert compare("y", np.array([2]), np.array([1]), 1.5).verdict == "MISMATCH"
    assert compare("y", ONE * nan, ONE, inf).verdict == "MISMATCH"


def test_the_worst_element_is_named():
    row = compare("y", np.array([[0.0, 0.5], [0.75, 0]]), np.zeros((2, 2)))
    assert row.detail == "2 of 4 differ; at [1, 0] got 0.75, where MindSpore has 0.0"


@pytest.mark.parametrize("size", [1e-30, 1e-6, 1e-2, 1, 1e6])
def test_a_tensor_is_judged_by_its_own_size(size):
    theirs = np.float32([size, -size / 2, 0])
    assert compare("y", theirs + np.float32(size * 1e-5), theirs).verdict == "ok"
    assert compare("y", theirs * np.float32(1.001), theirs).verdict == "MISMATCH"
    assert compare("y", theirs * 0, theirs).error == 1


def test_a_mask_hides_nothing():
    theirs = np.float32([-1e9, -1e9, 0.5, 0.25])
    assert (
        compare("y", np.float32([-1e9, -1e9, 0.5, 0.26]), theirs).verdict == "MISMATCH"
    )


@pytest.mark.parametrize(
    ("share", "verdict"),
    [(1, "ok"), (0, "MISMATCH"), (2, "MISMATCH"), (1.05, "MISMATCH")],
)
def test_a_parameter_is_judged_by_its_step(share, verdict):
    before, step = np.float32([0.5, -0.25]), np.float32([2e-5, -1e-5])
    ours = np.nextafter(before + np.float32(share) * step, np.float32(1))
    assert Reference("w", before + step, before).compare(ours).verdict == verdict


def test_a_parameter_that_should_stay_must_stay():
    assert (
        Reference("w", ONE, ONE).compare(ONE + np.float32(1e-5)).verdict == "MISMATCH"
    )


def test_a_comparison_that_could_not_have_failed_says_so():
    after = np.nextafter(ONE, 2 * ONE)
    assert "without its update" in Reference("w", after, ONE).compare(after).weakness
    assert "zeros" in compare("y", ONE / 1000, ONE / 1000, 0.01).weakness
    assert not compare("y", ONE / 1000, ONE / 1000).weakness
