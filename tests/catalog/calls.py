"""Lowering and running a hand-made call of one primitive, or of one GE op."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from one_op import numeric_gradient, run_op
from opweave import Session, check_graph, lower
from opweave.errors import ExecutionError
from source_models import one_op, tensor, tuple_of

# conftest.py rewinds it, so that a test's draws do not depend on the tests before it.
RNG = np.random.default_rng(0)
NAN, INF = np.nan, np.inf
ANY_RANK = tensor()._replace(shape=None)


def floats(values):
    return np.array(values, np.float32)


def random(*shape):
    return floats(RNG.normal(size=shape))


def type_of(array):
    return tensor(*array.shape, dtype=array.dtype)


def open_sizes(array):
    return tensor(*[-1] * array.ndim, dtype=array.dtype)


def assert_results(results, expected, tolerance=(1e-4, 1e-4), strict=False):
    """`tolerance` is relative, then absolute. `strict` compares dtypes as well as shapes."""
    expected = expected if isinstance(expected, tuple | list) else (expected,)
    for ours, wanted in zip(results, expected, strict=True):
        assert ours.shape == np.shape(wanted)
        np.testing.assert_allclose(ours, wanted, *tolerance, strict=strict)


def call(name, operands, *results, described=type_of, **attrs):
    """A model of one call, whose inputs are the arrays among `operands`."""
    types = [described(np.asarray(result)) for result in results]
    operands = [described(o) if isinstance(o, np.ndarray) else o for o in operands]
    result = types[0] if len(types) == 1 else tuple_of(*types)
    return one_op(name, result, *operands, **attrs)


def check(name, operands, *expected, tolerance=(1e-4, 1e-5), version=None, **settings):
    """The graph of a `call`, which must give `expected` with its dtypes and shapes."""
    model = call(name, operands, *expected, **settings).model()
    graph = lower(replace(model, mindspore_version=version) if version else model)
    check_graph(graph)
    results = Session().run(graph, [o for o in operands if isinstance(o, np.ndarray)])
    assert_results(results, [*map(np.asarray, expected)], tolerance, strict=True)
    return graph


check_exactly = partial(check, tolerance=(0, 0))


def check_with_any_sizes(name, operands, expected, **attrs):
    """Also with sizes that only the run shows, so that any of them may be 1."""
    check(name, operands, floats(expected), described=open_sizes, **attrs)
    return check(name, operands, floats(expected), **attrs)


def check_gradient(op, grad, arguments, **attrs):
    """The kernel of `grad`, whose inputs `arguments` names, is the slope of `op`'s."""
    x = 4 * RNG.normal(size=(1, 4, 3, 2))
    y = run_op(op, x, **attrs)
    known = {"x": x, "y": y, "dy": RNG.normal(size=y.shape), "shape": x.shape}
    dx = run_op(grad, *(known[name] for name in arguments.split()), **attrs)
    expected = numeric_gradient(lambda x: run_op(op, x, **attrs), x, known["dy"])
    np.testing.assert_allclose(dx, expected, atol=1e-6)


def kernel_values(*cases):
    """A test of `(op, inputs, attrs, expected)`, worked by hand."""

    @pytest.mark.parametrize("case", cases, ids=lambda case: case[0])
    def test(case):
        op, inputs, attrs, expected = case
        assert_results([run_op(op, *inputs, **attrs)], [expected], (1e-6, 0))

    return test


def kernel_refusals(*cases):
    """A test of `(op, inputs, attrs, message)`."""

    @pytest.mark.parametrize("case", cases, ids=lambda case: case[0])
    def test(case):
        op, inputs, attrs, message = case
        with pytest.raises(ExecutionError, match=rf"\({op}\): .*({message})"):
            run_op(op, *inputs, **attrs)

    return test
