"""Ops on constants that GE would fold wrongly never reach it."""

import numpy as np
import pytest

from opweave import DType, Session
from source_models import Sketch, one_op, tensor

FLOATS, INTS = tensor(3), tensor(3, dtype="int32")


def types_in(graph):
    return {node.type for subgraph in graph.walk() for node in subgraph.nodes}


@pytest.mark.parametrize(
    ("op", "result", "operands", "expected"),
    [
        ("FloorMod", INTS, (np.int32([0, 7, -7]), np.int32([-3, -3, 3])), [0, -2, 2]),
        ("FloorDiv", FLOATS, (np.float32([-0.5, -1, 1e10]), 0.5), [-1, -2, 2e10]),
        ("Maximum", FLOATS, (np.float32([np.nan, 1, 3]), 2.0), [np.nan, 2, 3]),
        ("Cast", INTS, (np.full(99, 1.75, np.float16), DType.INT32), [1] * 99),
    ],
)
def test_an_op_on_constants_is_folded(op, result, operands, expected):
    graph = one_op(op, result._replace(shape=(len(expected),)), *operands).lower()
    assert [node.type for node in graph.nodes] == ["Const"]
    np.testing.assert_array_equal(Session().run(graph)[0], expected)


def test_a_weight_is_followed_through_other_ops_and_into_a_branch():
    net = Sketch()
    flag = net.input(tensor(dtype="bool"))
    negated = net.op("Neg", FLOATS, net.weight("w", [0.5, 1, -1]))
    floored, kept = net.function(), net.function()
    floored.returns(floored.op("FloorDiv", FLOATS, floored.input(FLOATS), 0.5))
    kept.returns(kept.input(FLOATS))
    graph = net.returns(net.branch(flag, floored, kept, FLOATS, negated)).lower()
    assert "If" in types_in(graph) and "FloorDiv" not in types_in(graph)
    assert Session().run(graph, [np.True_])[0].tolist() == [-1, -2, 2]
    assert Session().run(graph, [np.False_])[0].tolist() == [-0.5, -1, 1]


def test_a_variable_or_an_input_is_not_folded():
    net = Sketch()
    net.returns(net.op("FloorDiv", FLOATS, net.weight("w", [1, 2, 3]), 0.5))
    assert "FloorDiv" in types_in(net.lower(mode="train"))
    assert "FloorDiv" in types_in(one_op("FloorDiv", FLOATS, FLOATS, 0.5).lower())
