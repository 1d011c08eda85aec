"""The diagonal ops that take an identity matrix as an input."""

import numpy as np
import pytest

from one_op import run_op


@pytest.mark.parametrize("shape", [(2, 3), (3, 2), (2, 2)])
def test_diagonals_with_an_assist_matrix(shape):
    x = np.arange(1, 1 + np.prod(shape), dtype=np.float32).reshape(shape)
    assist, diagonal = np.eye(*shape, dtype=np.float32), [-1.0, -2.0]
    assert run_op("MatrixDiagPartD", x, assist).tolist() == [x[0, 0], x[1, 1]]
    replaced = run_op("MatrixSetDiagD", x, diagonal, assist)
    x[0, 0], x[1, 1] = diagonal
    np.testing.assert_array_equal(replaced, x)
    np.testing.assert_array_equal(run_op("MatrixDiagD", diagonal, assist), x * assist)
