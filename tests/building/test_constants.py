"""Numbers, lists and arrays as inputs."""

import numpy as np
import pytest

import opweave_ops as ops
from opweave import Graph, Session
from opweave.errors import GraphError


def data(g, dtype, shape=(2, 3)):
    return ops.Data(g, dtype, shape)


@pytest.mark.parametrize(
    ("build", "dtypes"),
    [
        (lambda g: ops.Add(g, data(g, "float16"), 1), "float16 float16"),
        (lambda g: ops.Add(g, [1, 2, 3], data(g, "uint8")), "uint8 uint8"),
        (lambda g: ops.Mul(g, data(g, "bfloat16"), np.ones(3)), "bfloat16 bfloat16"),
        (lambda g: ops.Add(g, data(g, "float16"), np.float32(1)), "float16 float32"),
        (lambda g: ops.Add(g, 1, 2.5), "float32 float32"),
        (lambda g: ops.Reshape(g, data(g, "float16"), [3, 2]), "float16 int64"),
        (lambda g: ops.Reshape(g, data(g, "int8", [1]), []), "int8 int64"),
        (lambda g: ops.Reshape(g, data(g, "bool"), np.int32([6])), "bool int32"),
        (
            lambda g: ops.LayerNormV4(g, data(g, "float16"), [3], [1, 1, 1]),
            "float16 int32 float16",
        ),
        (
            lambda g: ops.MatMulV2(g, data(g, "float16"), np.ones((3, 1), "f4"), [0]),
            "float16 float16 float16",
        ),
        (lambda g: ops.MatMulV2(g, data(g, "int8"), [[1]] * 3, [0]), "int8 int8 int32"),
        (lambda g: ops.SelectV2(g, [True], data(g, "int16"), 0), "bool int16 int16"),
        (lambda g: ops.Range(g, 0, 1, 0.25), "float32 float32 float32"),
        (
            lambda g: ops.ConcatD(g, [data(g, "float16"), [[1, 2, 3]]], concat_dim=0),
            "float16 float16",
        ),
        (
            lambda g: ops.IdentityN(g, [data(g, "float16"), 1, 1.0]),
            "float16 int64 float32",
        ),
    ],
)
def test_a_constant_is_typed_from_the_port_or_its_peers(build, dtypes):
    assert [
        str(value.dtype) for value in build(Graph()).inputs if value
    ] == dtypes.split()


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda g, n: ops.Add(g, n, 0.5), "x2 takes the dtype of x1, int8, .* 0.5"),
        (lambda g, n: ops.Add(g, n, 128), "cannot hold 128"),
        (lambda g, n: ops.Add(g, np.float16(1), 1e9), "float16, which cannot hold"),
        (lambda g, n: ops.Add(g, n, 2**70), "fit 64 bits"),
        (lambda g, n: ops.Add(g, n, [[1], [2, 3]]), "rows differ"),
        (lambda g, n: ops.Add(g, n, [1, 2]), r"x1 is int8\[2,3\], x2 is int8\[2\]"),
        (lambda g, n: ops.Reshape(g, n, [1.5, 4]), "shape cannot hold .* int32, int64"),
        (lambda g, n: ops.Relu(g, [n, n]), "takes one tensor"),
        (lambda g, n: n @ np.ones((3, 2)), "x2 takes the dtype of x1"),
        (lambda g, n: n + np.ones(4, np.int16), r"int16\[2,3\], x2 is int16\[4\]"),
        (lambda g, n: n < 300, "Less: int8 cannot hold 300"),
        (lambda g, n: n + "a", "text and numbers"),
        (lambda g, n: ops.Data(g, [2, 3]), r"\[2, 3\] is not a dtype"),
        (lambda g, n: ops.Data(g, "int8", [None, 3]), "with -1 for an unknown one"),
        (lambda g, n: n + None, "Add: expected a tensor"),
    ],
)
def test_a_refusal_leaves_no_constant_behind(build, message):
    graph = Graph()
    n = data(graph, "int8")
    with pytest.raises(GraphError, match=message):
        build(graph, n)
    assert graph.nodes == [n]


def test_a_constant_that_was_taken_back_is_made_again():
    graph = Graph()
    with pytest.raises(GraphError):
        ops.Add(graph, [1, 2], [1, 2, 3])
    graph.set_outputs(ops.Add(graph, [1, 2], 1))
    assert Session().run(graph, [])[0].tolist() == [2, 3]


def test_a_divisor_need_not_fit_the_integers_that_it_divides():
    graph = Graph()
    graph.set_outputs(data(graph, "uint8", [1]) / 512)
    assert Session().run(graph, [np.uint8([128])])[0].tolist() == [0.25]


def test_an_array_may_change_afterwards():
    graph, array = Graph(), np.float32([1, 2])
    first = ops.Neg(graph, array)
    array += 1
    graph.set_outputs(first, ops.Neg(graph, array))
    assert [y.tolist() for y in Session().run(graph, [])] == [[-1, -2], [-2, -3]]


def test_a_list_may_hold_sizes_that_are_known_at_run_time():
    graph = Graph()
    x = data(graph, "float32", [-1, 2, 3])
    rows = ops.GatherV2(graph, ops.Shape(graph, x), 0, 0)
    graph.set_outputs(flat := ops.Reshape(graph, x, [rows, 6]).y)
    assert flat.shape == (-1, 6)
    assert Session().run(graph, [np.ones((4, 2, 3), "f4")])[0].shape == (4, 6)
