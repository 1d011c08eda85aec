import numpy as np
import pytest

from opweave import DType, Graph, Session
from opweave.errors import GraphError
from opweave.rewriting import Builder
from opweave_ops.array import Data
from opweave_ops.nonlinear_fuc import Relu

X = np.array([[-1.5, 0.5, 2.0], [3.0, -0.25, 1.0]], np.float32)
N = np.array([7, -3, 2], np.int32)


def inputs():
    graph = Graph()
    x = Data(graph, index=0).describe("float32", X.shape)
    return graph, x, Data(graph, index=1).describe("int32", N.shape).y


@pytest.mark.parametrize(
    "formula",
    [
        lambda x, n: (1 - x) * x / 3 + 2 / x - abs(-x) ** 2 + 2**x,
        lambda x, n: x * np.array([1, 2, 3], np.float32) + np.float32(2) * x,
        lambda x, n: np.array([1, 2, 3], np.float32) - x,
        lambda x, n: n // 2 + n % 4 - 9 // n + 9 % n,
        lambda x, n: (n & 6) | ~n,
        lambda x, n: ((x < 1) & (0.5 <= x)) | ~((x >= n) | (x > 0)),  # noqa: SIM300
    ],
)
def test_a_formula_gives_what_numpy_does(formula):
    graph, x, n = inputs()
    graph.set_outputs(formula(x, n))
    (result,), expected = Session().run(graph, [X, N]), formula(X, N)
    assert result.dtype == expected.dtype
    np.testing.assert_allclose(result, expected, rtol=1e-6)


def test_dtypes_are_promoted_as_in_mindspore():
    _, x, n = inputs()
    assert [(n / 2).dtype, (x + n).dtype, (n * 0.5).dtype] == [DType.FLOAT32] * 3
    assert (n + 1).dtype is DType.INT32


def test_select():
    graph, x, _ = inputs()
    graph.set_outputs(Builder.of(x).select(x < 0, 0, Relu(graph, x) + 1))
    assert (
        Session().run(graph, [X, N])[0].tolist() == np.where(X < 0, 0, X + 1).tolist()
    )


def test_equality_stays_identity():
    _, x, n = inputs()
    assert (x.y == x.y) is True and (x.y == n) is False and len({x.y, n, n}) == 2


@pytest.mark.parametrize("misuse", [lambda x: 0 < x < 1, lambda x: max(x, 0)])
def test_python_cannot_branch_on_a_comparison(misuse):
    with pytest.raises(GraphError, match="known only when the graph runs"):
        misuse(inputs()[1])
