"""Rewrites that scale an operand, with each factor as a number and as a run-time value."""

from itertools import product

import numpy as np
import pytest

from catalog.calls import check, floats
from catalog.examples import REGISTRY
from opweave.lowering.binding import parameters_of
from opweave.verification.primitives import adapters_of

X, Y = floats([[1, -2], [3, 0.5]]), floats([[4, 1.5], [-1, 2]])
BATCH = np.stack([X, Y])
ROWS = np.int64([1, 0])
# The neutral ones take short cuts.
FACTORS = [-2.5, 1, 0, floats(3)]


def plus(y):
    return lambda alpha: ([X, y, alpha], X + y * alpha)


def minus(y):
    return lambda alpha: ([X, y, alpha], X - y * alpha)


def blended(x, left, right, term):
    return lambda beta, alpha: ([x, left, right, beta, alpha], beta * x + alpha * term)


def added_to_rows(alpha):
    return [X, 0, ROWS, Y, alpha], X + alpha * Y[::-1]


# Each gives a call's operands, and its result.
CALLS = {
    "AddExt": plus(Y),
    "AddScalar": plus(0.75),
    "InplaceAddExt": plus(Y),
    "InplaceAddsExt": plus(0.75),
    "SubExt": minus(Y),
    "SubScalar": minus(0.75),
    "InplaceSubExt": minus(Y),
    "InplaceSubScalar": minus(0.75),
    "Addmm": blended(X, Y, X, Y @ X),
    "InplaceAddmm": blended(X, Y, X, Y @ X),
    "Addmv": blended(X[0], Y, X[1], Y @ X[1]),
    "Addbmm": blended(X, BATCH, BATCH, X @ X + Y @ Y),
    "Baddbmm": blended(BATCH, BATCH, BATCH, BATCH @ BATCH),
    "IndexAddExt": added_to_rows,
    "InplaceIndexAddExt": added_to_rows,
}


@pytest.mark.parametrize("name", CALLS)
def test_a_factor_multiplies(name):
    count = CALLS[name].__code__.co_argcount
    for factors in product(FACTORS, repeat=count):
        operands, expected = CALLS[name](*factors)
        check(name, operands, floats(expected))


def test_every_rewrite_with_such_a_factor_is_listed():
    found = {
        adapter.primitive
        for adapter in adapters_of(REGISTRY)
        for mapping in (adapter, *adapter.cases)
        if mapping.rewrite
        for parameter in parameters_of(mapping.rewrite)
        # A factor that may be a number or a tensor is bound as it comes.
        if parameter.name == "alpha" and parameter.optional
    }
    assert found == CALLS.keys()
