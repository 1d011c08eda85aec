"""Ranks, dtypes, special values and older files that the math examples leave out."""

import math

import numpy as np
import pytest

from one_op import run_op
from opweave import DType, OpweaveError
from opweave.core.source import TensorType
from source_models import one_op, only, tensor, tuple_of

RNG = np.random.default_rng(0)
NAN, INF = math.nan, math.inf


def floats(values):
    return np.array(values, np.float32)


def random(*shape):
    return floats(RNG.normal(size=shape))


def type_of(array):
    return tensor(*array.shape, dtype=array.dtype)


def check(name, operands, *expected, **attrs):
    """Arrays among the operands are inputs. The results have the expected types."""
    expected = [*map(np.asarray, expected)]
    types = [*map(type_of, expected)]
    described = [type_of(o) if isinstance(o, np.ndarray) else o for o in operands]
    result = types[0] if len(types) == 1 else tuple_of(*types)
    net = one_op(name, result, *described, **attrs)
    results = net.run(*(o for o in operands if isinstance(o, np.ndarray)))
    for ours, wanted in zip(results, expected, strict=True):
        np.testing.assert_allclose(ours, wanted, 1e-4, 1e-5, strict=True)
    return net.lower()


MATMUL_SHAPES = [(4,), (4, 4), (3, 4, 4), (2, 1, 4, 4)]


@pytest.mark.parametrize("left", MATMUL_SHAPES)
@pytest.mark.parametrize("right", MATMUL_SHAPES)
def test_matmul_of_every_pair_of_ranks(left, right):
    x, y = random(*left), random(*right)
    check("MatMulExt", (x, y), x @ y)


def test_matmul_of_an_empty_batch():
    check("MatMulExt", (random(2, 0, 4), random(4, 3)), random(2, 0, 3))


def test_matmul_refuses_a_scalar():
    with pytest.raises(OpweaveError, match="cannot multiply a scalar"):
        one_op("MatMulExt", tensor(3), tensor(), tensor(3)).lower()


@pytest.mark.parametrize("shape", [(4,), (3, 4), (2, 3, 4)])
def test_dense_is_one_product_with_its_bias(shape):
    x, weight, bias = random(*shape), random(5, 4), random(5)
    graph = check("Dense", (x, weight, bias), x @ weight.T + bias)
    assert only(graph, "MatMulV2").inputs[2] is not None


def test_dense_of_unknown_rank():
    x, weight, bias = random(2, 3, 4), random(5, 4), random(5)
    unknown = TensorType(DType.FLOAT32, None)
    net = one_op("Dense", unknown, unknown, weight, bias)
    np.testing.assert_allclose(net.run(x)[0], x @ weight.T + bias, atol=1e-5)


def test_a_beta_of_zero_hides_nans():
    x, y = random(2, 3), random(3, 2)
    check("Addmm", (floats([NAN, INF]), x, y, 0, 2.0), 2 * x @ y)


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


def test_scatter_elements_multiplies():
    operands = (floats([2, 3]), np.int32([1, 1]), floats([4, 5]), 0, 2)
    check("TensorScatterElements", operands, floats([2, 60]))


def test_eye_without_columns():
    check("Eye", (2, 0, 43), np.eye(2, 0, dtype=np.float32))


def test_settings_as_the_attrs_of_older_files():
    x = random(2, 3, 4)
    check("ReduceMax", (x, (1,)), x.max(1, keepdims=True), keep_dims=True)
    check("ReduceMinD", (x,), x.min((0, 2)), axis=(0, 2), keep_dims=False)
    check("ReduceSumD", (x,), x.sum(1, keepdims=True), axis=1, keep_dims=True)
    check("ReduceStd", (x,), x.std(2), x.mean(2), axis=(2,), unbiased=False)
    check("Triu", (x,), np.triu(x, 1), diagonal=1)
    check("ReduceLogSumExp", (x,), np.log(np.exp(x).sum(1)), axis=1)
    check("ReduceLogSum", (abs(x),), np.log(abs(x).sum(1)), axis=1)


@pytest.mark.parametrize("full", [False, True])
def test_singular_vectors_rebuild_the_matrix(full):
    x = random(4, 3)
    types = tuple_of(tensor(3), tensor(4, 4 if full else 3), tensor(3, 3))
    sigma, u, v = one_op("Svd", types, type_of(x), full, True).run(x)
    np.testing.assert_allclose(u[:, :3] * sigma @ v.T, x, atol=1e-5)


@pytest.mark.parametrize("lower", [False, True])
def test_eigenvectors_rebuild_the_chosen_triangle(lower):
    x = random(3, 3)
    types = tuple_of(tensor(3), tensor(3, 3))
    values, vectors = one_op("Eigh", types, type_of(x), lower=lower).run(x)
    triangle = np.tril if lower else np.triu
    rebuilt = vectors * values @ vectors.T
    np.testing.assert_allclose(triangle(rebuilt), triangle(x), atol=1e-5)


def test_reflectors_must_be_counted_before_run_time():
    net = one_op("Ormqr", tensor(4, 2), tensor(4, 3), tensor(-1), tensor(4, 2))
    with pytest.raises(OpweaveError, match="number of reflectors"):
        net.lower()


@pytest.mark.parametrize(
    ("op", "inputs", "expected"),
    [
        ("Digamma", [1], -np.euler_gamma),
        ("Digamma", [-0.5], 2 - np.euler_gamma - 2 * math.log(2)),
        ("Zeta", [2, 1], math.pi**2 / 6),
        ("Igammac", [1, 7], math.exp(-7)),
        ("Igamma", [0.5, 2], math.erf(math.sqrt(2))),
        ("Igamma", [2, 5000], 1),
        ("Betainc", [3, 1, 0.9], 0.9**3),
        ("Betainc", [400, 400, 0.5], 0.5),
    ],
)
def test_special_functions_at_closed_forms(op, inputs, expected):
    assert run_op(op, *map(np.float64, inputs)) == pytest.approx(expected, rel=1e-10)
