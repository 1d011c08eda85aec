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
        ("ReduceProd", INTS, (np.full((3, 2, 2), 2, np.int32), (1, 2)), [16] * 3),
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


WEIGHT = np.arange(12, dtype=np.float32).reshape(3, 4)


@pytest.mark.parametrize(
    ("op", "operands", "attrs", "expected"),
    [
        ("StridedSlice", ((0,), (3,), (2,)), {}, WEIGHT[::2]),
        ("StridedSlice", ((2,), (0,), (-1,)), {}, WEIGHT[2:0:-1]),
        ("StridedSlice", ((-9,), (2,), (1,)), {}, WEIGHT[:2]),
        (
            "StridedSlice",
            ((0, 1), (0, 3), (1, 1)),
            {"ellipsis_mask": 1},
            WEIGHT[:, 1:3],
        ),
        ("SelectExtView", (1, 2), {}, WEIGHT[:, 2]),
        ("Gather", (np.int32([3, 0, 1]), 1, 1), {}, np.float32([3, 4, 9])),
    ],
)
def test_a_part_of_a_weight_is_folded(op, operands, attrs, expected):
    net = Sketch()
    whole = net.op("Identity", tensor(3, 4), net.weight("w", WEIGHT))
    part = net.op(op, tensor(*expected.shape), whole, *operands, **attrs)
    graph = net.returns(part).lower()
    assert types_in(graph) == {"Const"}
    np.testing.assert_array_equal(Session().run(graph)[0], expected, strict=True)


def test_a_stepped_slice_of_a_known_shape_is_folded():
    net = Sketch()
    shape = net.op("TensorShape", tensor(3, dtype="int64"), net.input(tensor(4, 5, 6)))
    sizes = net.op("StridedSlice", tensor(2, dtype="int64"), shape, (0,), (3,), (2,))
    graph = net.returns(sizes).lower()
    assert "StridedSlice" not in types_in(graph)
    assert Session().run(graph, [np.zeros((4, 5, 6), np.float32)])[0].tolist() == [4, 6]
