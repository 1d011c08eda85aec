"""The `special` mappings and kernels, where no recorded example reaches."""

import math

import numpy as np
import pytest

from one_op import run_op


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


def test_erfinv_undoes_erf_from_tiny_values_to_its_poles():
    x = [-3.0, -1e-20, 1e-6, 0.4]
    y = np.array([*map(math.erf, x), 1, -1, 1.5])
    np.testing.assert_allclose(run_op("Erfinv", y), [*x, np.inf, -np.inf, np.nan])
