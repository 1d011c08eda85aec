"""The `linalg` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import (
    INF,
    NAN,
    check,
    check_with_any_sizes,
    floats,
    kernel_refusals,
    open_sizes,
    random,
    type_of,
)
from catalog.examples import Export
from one_op import run_op
from opweave import DType, OpweaveError
from opweave.core.source import Functor, ScalarType, TensorType
from source_models import Sketch, one_op, only, tensor, tuple_of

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


@pytest.mark.parametrize("shape", [(4,), (0, 4), (2, 3, 4)])
def test_dense_of_unknown_rank(shape):
    x, weight, bias = random(*shape), random(5, 4), random(5)
    unknown = TensorType(DType.FLOAT32, None)
    (result,) = one_op("Dense", unknown, unknown, weight, bias).run(x)
    assert result.shape == (*shape[:-1], 5)
    np.testing.assert_allclose(result, x @ weight.T + bias, atol=1e-5)


@pytest.mark.parametrize("left", [(4,), (3, 4), (2, 1, 3, 4)])
@pytest.mark.parametrize("right", [(4,), (4, 5), (6, 4, 5)])
@pytest.mark.parametrize("is_known", [(False, False), (True, False), (False, True)])
def test_an_operand_of_unknown_rank_may_be_a_vector(left, right, is_known):
    x, y = random(*left), random(*right)
    unknown = TensorType(DType.FLOAT32, None)
    types = (
        type_of(a) if k else unknown for a, k in zip((x, y), is_known, strict=True)
    )
    (result,) = one_op("MatMulExt", unknown, *types).run(x, y)
    assert result.shape == (x @ y).shape
    np.testing.assert_allclose(result, x @ y, atol=1e-5)


def test_a_beta_of_zero_hides_nans():
    x, y = random(2, 3), random(3, 2)
    check("Addmm", (floats([NAN, INF]), x, y, 0, 2.0), 2 * x @ y)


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


def test_lu_factors_multiply_to_the_permuted_matrix():
    export = Export("Lu")
    (x,) = export.args
    factors, rows = export.run()
    product = (np.tril(factors, -1) + np.eye(4)) @ np.triu(factors)
    assert rows.dtype == np.int64
    assert abs(np.tril(factors, -1)).max() <= 1
    permuted = np.take_along_axis(x, rows[..., None], 1)
    np.testing.assert_allclose(product, permuted, atol=1e-5)


def test_a_cross_product_broadcasts():
    x, y = random(2, 3), random(1, 3)
    graph = check_with_any_sizes("Cross", (x, y, 1), np.cross(x, y))
    assert [value.shape for value in only(graph, "Cross").inputs] == [(2, 3)] * 2


EQUATIONS = {
    "ij,jk,kl->il": [(2, 3), (3, 4), (4, 5)],
    "bhqd,bhkd->bhqk": [(2, 3, 4, 5), (2, 1, 6, 5)],
    "ij,jk->ki": [(2, 1), (3, 4)],
    "i,i,i->": [(3,), (3,), (1,)],
    ",ij->ji": [(), (2, 3)],
    "i,j->ij": [(2,), (3,)],
    "iji,jkk->ik": [(3, 2, 3), (2, 4, 4)],
    "iii->i": [(3, 3, 3)],
    "abcd,dbe->eca": [(2, 3, 4, 5), (5, 3, 2)],
    "...ij,...j": [(2, 1, 3, 4), (5, 4)],
    "ij,kl->k": [(2, 3), (4, 5)],
    "ij,jk->ik": [(2, 0), (0, 3)],
}


@pytest.mark.parametrize("described", [type_of, open_sizes])
@pytest.mark.parametrize("equation", EQUATIONS)
def test_einstein_sums_are_matrix_products(equation, described):
    operands = [random(*shape) for shape in EQUATIONS[equation]]
    expected = np.atleast_1d(np.einsum(equation, *operands))
    net = Sketch()
    types = [*map(described, operands)]
    both = net.op("MakeTuple", tuple_of(*types), *map(net.input, types))
    net.returns(net.op("Einsum", described(expected), both, equation=equation))
    np.testing.assert_allclose(net.run(*operands)[0], expected, 1e-4, 1e-5, strict=True)
    assert "Einsum" not in {node.type for node in net.lower().nodes}


def test_a_trace_of_unknown_rank():
    net = one_op("Trace", tensor(), TensorType(DType.FLOAT32, None))
    assert net.run(floats([[1, 2, 3], [4, 5, 6]]))[0] == 6


@pytest.mark.parametrize(("shape", "end"), [((2, 5), 10), ((5, 2), 4)])
def test_the_flat_diagonal_in_the_gradient_of_a_trace(shape, end):
    one = tuple_of(ScalarType(DType.INT64))
    functor = Functor("ShapeCalc_g_trace_ext_grad_shapecalc")
    net = one_op("ShapeCalc", tuple_of(one, one), tensor(-1, -1), functor=functor)
    assert net.run(random(*shape)) == [end, shape[1] + 1]


WIDE, NARROW, ONE = np.ones((3, 4), np.float32), floats([1] * 4), floats(1)
TABLE = np.array([[1, 2, 3], [4, 5, 6]])


@pytest.mark.parametrize("shape", [(2, 3), (3, 2), (2, 2)])
def test_diagonals_with_an_assist_matrix(shape):
    x = np.arange(1, 1 + np.prod(shape), dtype=np.float32).reshape(shape)
    assist, diagonal = np.eye(*shape, dtype=np.float32), [-1.0, -2.0]
    assert run_op("MatrixDiagPartD", x, assist).tolist() == [x[0, 0], x[1, 1]]
    replaced = run_op("MatrixSetDiagD", x, diagonal, assist)
    x[0, 0], x[1, 1] = diagonal
    np.testing.assert_array_equal(replaced, x)
    np.testing.assert_array_equal(run_op("MatrixDiagD", diagonal, assist), x * assist)


test_kernel_refusals = kernel_refusals(
    (
        "Einsum",
        ([NARROW, NARROW, NARROW],),
        {"equation": "i,i,i->i"},
        "disagree|releases refuse|must all be",
    ),
    (
        "Einsum",
        ([NARROW, NARROW],),
        {"equation": "i,i->"},
        "disagree|releases refuse|must all be",
    ),
    (
        "Einsum",
        ([WIDE, WIDE[:1]],),
        {"equation": "ij,ik->jk"},
        "disagree|releases refuse|must all be",
    ),
    ("MatMulV2", (TABLE, TABLE.T), {"offset_x": 1}, "does not support offset_x=1"),
    ("MatMulV2", (TABLE, TABLE.T, None, [1]), {}, "does not take input offset_w"),
)


@pytest.mark.parametrize("left", [True, False])
@pytest.mark.parametrize("transpose", [True, False])
def test_complex_reflectors_whose_number_only_the_run_shows(left, transpose):
    x, tau, other = (
        (random(*shape) + 1j * random(*shape)).astype(np.complex64)
        for shape in [(4, 3), (3,), (4, 4)]
    )
    q = np.eye(4)
    for vector, scale in zip((np.tril(x, -1) + np.eye(4, 3)).T, tau, strict=True):
        q = q @ (np.eye(4) - scale * np.outer(vector, vector.conj()))
    q = q.conj().T if transpose else q
    expected = np.complex64(q @ other if left else other @ q)
    settings = {"left": left, "transpose": transpose, "tolerance": (1e-3, 1e-3)}
    check("Ormqr", [x, tau, other], expected, described=open_sizes, **settings)


def test_one_triangle_broadcasts_over_an_empty_batch():
    rhs, matrix = np.zeros((0, 2, 3), np.float32), floats([np.eye(2)])
    expected = rhs, np.zeros((0, 2, 2), np.float32)
    operands = [rhs, matrix, True, False, False]
    check("TriangularSolve", operands, *expected, described=open_sizes)
