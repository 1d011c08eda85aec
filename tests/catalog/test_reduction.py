"""The `reduction` mappings and kernels, where no recorded example reaches."""

import math

import numpy as np
import pytest
from scipy.spatial import distance

from catalog.calls import (
    INF,
    NAN,
    check,
    check_with_any_sizes,
    floats,
    kernel_refusals,
    kernel_values,
    open_sizes,
    random,
)
from one_op import numeric_gradient, run_op
from opweave import DType
from source_models import only


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [
        ("SumExt", ((0,), True, None), [floats(-3)]),
        ("ArgMaxExt", (0, True), [0]),
        ("ArgMinExt", (None, False), [0]),
        ("Kthvalue", (1, -1, False), [floats(-3), 0]),
        ("MedianDim", (0, True), [floats(-3), 0]),
        ("Norm", (2.0, (0,), False, None), [floats(3)]),
        ("Var", (None, 0, False), [floats(0)]),
        ("LogSumExp", ((-1,), False), [floats(-3)]),
    ],
)
def test_reducing_a_scalar(name, settings, expected):
    check(name, (floats(-3), *settings), *expected)


def test_flat_arg_max_keeps_every_dim():
    check("ArgMaxExt", (floats([[1, 2], [9, 9]]), None, True), [[2]])


def test_any_of_numbers():
    x = floats([[0, 0.5, 0], [0, -1, 3]])
    check("ReduceAny", (x, (0,), False), [False, True, True])


def test_half_precision_statistics_do_not_overflow():
    x = np.tile(np.array([-200, 200], np.float16), 8)
    check("Var", (x, None, 0, False), np.float16(40000))
    check("LogSumExp", (x, (0,), False), np.float16(200 + math.log(8)))


def test_log_sum_exp_of_infinities():
    x = floats([[-INF, -INF], [INF, 1], [-INF, 2]])
    check("LogSumExp", (x, (1,), False), floats([-INF, INF, 2]))


def test_a_correction_beyond_the_count_divides_by_zero():
    check("Var", (floats([1, 2]), None, 3, False), floats(INF))


def test_norms_of_zeros_and_of_complex_numbers():
    check("Norm", (floats([0, 2, -5]), 0.0, None, False, None), floats(2))
    x = np.array([3 + 4j, 12j], np.complex64)
    check("LinalgVectorNorm", (x, 2.0, None, False, None), floats(13))


def test_clip_by_norm_along_an_axis():
    x = floats([[3, 4], [0.3, 0.4]])
    check("ClipByNorm", (x, floats([1])), floats([[0.6, 0.8], [0.3, 0.4]]), axis=-1)


def test_a_nan_is_the_median():
    x = floats([[5, NAN, 1, 2], [4, 3, 2, 1]])
    check("MedianDim", (x, 1, False), floats([NAN, 2]), [1, 2])


def test_bincount_of_nothing():
    check("BincountExt", (np.zeros(0, np.int32), None, 3), [0, 0, 0])


def test_all_finite_is_false_without_overflow():
    check("AllFinite", ((floats([1, 2]), floats([[3]])),), False)


def test_bucketize_puts_a_boundary_in_the_bucket_above():
    x, buckets = floats([[-5, 10000], [150, 10], [5, 100]]), [[0, 3], [3, 2], [1, 3]]
    check("Bucketize", (x,), np.int32(buckets), boundaries=(0.0, 10.0, 100.0))


def test_confusion_matrix_has_a_row_per_label():
    operands = (np.int32([0, 1, 1]), np.int32([1, 1, 1]), np.int32([2, 3, 4]))
    counts = np.int32([[0, 2], [0, 7]])
    check("ConfusionMatrix", operands, counts, num_classes=2, dtype="int32")


def test_settings_as_the_attrs_of_older_files():
    x = random(2, 3, 4)
    check("ReduceMax", (x, (1,)), x.max(1, keepdims=True), keep_dims=True)
    check("ReduceMinD", (x,), x.min((0, 2)), axis=(0, 2), keep_dims=False)
    check("ReduceSumD", (x,), x.sum(1, keepdims=True), axis=1, keep_dims=True)
    check("ReduceStd", (x,), x.std(2), x.mean(2), axis=(2,), unbiased=False)
    check("Triu", (x,), np.triu(x, 1), diagonal=1)
    check("ReduceLogSumExp", (x,), np.log(np.exp(x).sum(1)), axis=1)
    check("ReduceLogSum", (abs(x),), np.log(abs(x).sum(1)), axis=1)


@pytest.mark.parametrize("p", [0.0, 0.5, 1.0, 2.0, 3.0, math.inf])
def test_distances_and_their_gradient(p):
    x, y, dy = random(2, 3, 4), random(1, 5, 4), random(2, 3, 5)

    def distances(rows):
        return np.linalg.norm(rows[:, :, None] - y[:, None], p, -1)

    check_with_any_sizes("Cdist", (x, y, p), distances(x))
    slopes = numeric_gradient(distances, x.astype(np.float64), dy)
    check_with_any_sizes("CdistGrad", (dy, x, y, floats(distances(x)), p), slopes)


def test_distances_within_each_matrix_of_a_batch():
    x = random(2, 4, 3)
    check_with_any_sizes("Pdist", (x,), [*map(distance.pdist, x)], p=2.0)


@pytest.mark.parametrize(
    ("name", "settings", "op", "port", "values", "places"),
    [
        ("MaxDim", (0, False), "ArgMaxWithValue", 0, 7, 2),
        ("MinDim", (0, False), "ArgMinWithValue", 0, 1, 1),
        ("CumminExt", (0,), "Cummin", 1, [4, 1, 1], [0, 1, 1]),
        ("Cummax", (0,), "Cummax", 1, [4, 4, 7], [0, 0, 2]),
    ],
)
def test_ge_gives_places_as_int32(name, settings, op, port, values, places):
    graph = check(name, (np.int64([4, 1, 7]), *settings), values, places)
    assert only(graph, op).outputs[port].dtype is DType.INT32


def test_a_sort_is_stable_and_along_the_last_axis():
    x = floats([[2, 0], [1, 0], [2, 5]])
    expected = floats([[2, 5], [2, 0], [1, 0]]), np.int64([[0, 2], [2, 0], [1, 1]])
    attrs = only(check("SortExt", (x, 0, True, False), *expected), "Sort").attrs
    assert (attrs["axis"], attrs["stable"]) == (-1, True)
    graph = check("TopkExt", (x, 2, 0, True, True), *(each[:2] for each in expected))
    assert only(graph, "TopKV2").attrs["dim"] == -1


def test_a_variance_survives_a_large_mean():
    x = floats(np.tile([[10_001], [9_999]], (20_000, 2)) + 0.25)
    check("Var", (x, (0,), 0, False), floats([1, 1]))


def test_reductions_of_nothing():
    check("LogSumExp", (random(0, 2), (0,), False), floats([-math.inf] * 2))
    check("MedianExt", (random(0, 2),), floats(math.nan))


WIDE, NARROW, ONE = np.ones((3, 4), np.float32), floats([1] * 4), floats(1)
STACKED = WIDE[None]
TABLE = np.array([[1, 2, 3], [4, 5, 6]])
ROW = [3.0, 1.0, 3.0, 0.0]


@pytest.mark.parametrize(("largest", "places"), [(True, [0, 2, 1]), (False, [3, 1, 0])])
def test_top_k_prefers_the_earlier_of_equals(largest, places):
    values, indices = run_op("TopKV2", np.c_[ROW], 3, dim=0, largest=largest)
    assert indices.ravel().tolist() == places
    assert values.ravel().tolist() == [ROW[place] for place in places]


test_kernel_refusals = kernel_refusals(
    ("Cdist", (STACKED, STACKED), {}, "disagree|releases refuse|must all be"),
    (
        "CdistGrad",
        (STACKED[..., :3], STACKED, STACKED, STACKED[..., :3]),
        {},
        "disagree|releases refuse|must all be",
    ),
    ("TopK", [ROW, 5], {}, "k is 5"),
)


test_kernel_values = kernel_values(
    ("ReduceSum", (TABLE, np.zeros(0, int)), {}, TABLE),
    ("ReduceMean", (TABLE, np.zeros(0, int)), {"noop_with_empty_axes": False}, 3),
    ("ReduceMaxD", (TABLE,), {"axes": [-1], "keep_dims": True}, [[3], [6]]),
    ("Cumsum", [ROW, 0], {"exclusive": True, "reverse": True}, [4, 3, 0, 0]),
    ("CumulativeLogsumexp", [[2.0, 5.0], 0], {"exclusive": True}, [-np.inf, 2]),
    ("InTopK", [[ROW, ROW], [2, 1], 1], {}, [True, False]),
)


@pytest.mark.parametrize(
    ("op", "dtype", "expected"),
    [
        ("ReduceMax", np.float32, -np.inf),
        ("ReduceMin", np.float16, np.inf),
        ("ReduceMax", np.int32, -(2**31)),
        ("ReduceMin", np.uint8, 255),
    ],
)
def test_the_extreme_of_no_elements_is_the_end_of_the_range(op, dtype, expected):
    assert run_op(op, np.zeros((2, 0), dtype), [1]).tolist() == [expected] * 2


def test_log_sum_exp_over_an_axis_that_only_the_run_shows_to_be_empty():
    x, expected = np.zeros((2, 0), np.float32), np.float32([-np.inf, -np.inf])
    check("LogSumExp", [x, (1,), False], expected, described=open_sizes)
