import ml_dtypes
import numpy as np
import pytest
from numpy import inf, nan

from opweave.verification.comparison import all_match, compare, compare_results
from opweave.verification.observations import Results

ONE = np.ones(2, np.float32)


@pytest.mark.parametrize(
    ("dtype", "ours", "theirs", "verdict"),
    [
        ("float32", [0.00009], [0], "ok"),
        ("float32", [0.00011], [0], "MISMATCH"),
        ("float32", [1000.09], [1000], "ok"),
        ("float32", [1000.11], [1000], "MISMATCH"),
        ("float16", [0.504], [0.5], "ok"),
        ("float16", [0.506], [0.5], "MISMATCH"),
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


@pytest.mark.parametrize(("ours", "theirs"), [(1, 2), (2, 1)])
def test_output_counts_must_agree(ours, theirs):
    assert not all_match(compare_results([ONE] * ours, {}, Results((ONE,) * theirs)))


def test_undefined_output_is_held_to_its_type_alone():
    expected = Results((ONE,), undefined={0: "unfilled"})
    rows = compare_results([ONE * 7], {}, expected)
    assert [(row.verdict, row.detail) for row in rows] == [("not compared", "unfilled")]
    assert not all_match(rows)
    assert compare_results([ONE[:1]], {}, expected)[0].verdict == "MISMATCH"
