"""What a short program relies on: products, counts, scopes and early errors."""

import subprocess
import sys

import numpy as np
import pytest

import opweave_ops as ops
from opweave import Graph, OpweaveWarning, Session, check_graph, load_air, save_air
from opweave.errors import GraphError

WINDOW = {"strides": [1] * 4, "pads": [0] * 4}


def numbers(shape):
    return np.random.default_rng(0).integers(-3, 4, shape).astype(np.float32)


@pytest.mark.parametrize(
    ("left", "right", "op"),
    [
        ((2, 3), (3, 4), "MatMulV2"),
        ((5, 2, 3), (3, 4), "BatchMatMulV2"),
        ((5, 1, 2, 3), (6, 3, 4), "BatchMatMulV2"),
        ((3,), (5, 3, 4), "BatchMatMulV2"),
        ((1, 3), (3,), "MatMulV2"),
        ((3,), (3,), "MatMulV2"),
    ],
)
def test_a_product_is_numpys(left, right, op):
    graph, a, b = Graph(), numbers(left), numbers(right)
    x, y = ops.Data(graph, "float32", left), ops.Data(graph, "float32", right)
    graph.set_outputs(x @ y, x @ b.tolist(), a.astype(np.float64) @ y)
    assert {node.type for node in graph.nodes if "MatMul" in node.type} == {op}
    assert {value.shape for value in graph.outputs} == {(a @ b).shape}
    for result in Session().run(graph, [a, b]):
        np.testing.assert_array_equal(result, a @ b, strict=True)


def test_inputs_take_the_lowest_free_index():
    graph = Graph()
    nodes = [ops.Data(graph, index=1), ops.Data(graph), ops.RefData(graph)]
    assert [node.attrs["index"] for node in nodes] == [1, 0, 2]
    graph.replace_nodes(nodes[:1])
    assert ops.Data(graph).attrs["index"] == 0


def test_an_input_is_described_where_it_is_made():
    graph = Graph()
    desc = ops.Data(graph, np.float16, [-1, 3, 4, 4], "NCHW").y.desc
    assert (str(desc), desc.format) == ("float16[?,3,4,4]", "NCHW")
    with pytest.raises(GraphError, match="needs a dtype"):
        ops.Data(graph, shape=[2])
    assert len(graph.inputs) == 1


def test_outputs_count_themselves():
    graph, branch = Graph(), Graph("branch")
    x, inner = ops.Data(graph, "float32", [6]), ops.Data(branch, "float32", [6])
    branch.set_outputs(inner, -inner)
    assert [y.shape for y in ops.Split(graph, 0, x, num_split=3).y] == [(2,)] * 3
    assert len(ops.Split(graph, 0, x, num_split=3, y_count=3).y) == 3
    assert len(ops.IdentityN(graph, [x] * 4).y) == 4
    assert len(ops.Case(graph, 0, [x], branches=[branch] * 3).output) == 2
    types = {"output_types": ["float32", "int32"], "output_shapes": [[1], [2]]}
    assert len(ops.GetNext(graph, **types).y) == 2


def test_scopes_of_names_nest_and_end():
    graph = Graph()
    x = ops.Data(graph, "float32", [2])
    with graph.scope("a"):
        first = ops.Relu(graph, x)
        with pytest.raises(GraphError, match="a/b/Relu"), graph.scope("b"):
            inner = ops.Relu(graph, x, name="own")
            ops.Relu(graph, None)
        nodes = [first, inner, ops.Relu(graph, x), (-x).node]
    names = [node.name for node in (*nodes, ops.Relu(graph, x))]
    assert names == ["a/Relu", "a/b/own", "a/Relu_1", "a/Neg", "Relu"]


def test_a_scope_of_control_edges_orders_a_read_after_a_write():
    graph = Graph()
    total = ops.Variable(graph, value=np.float32([1, 2]))
    update = ops.AssignAdd(graph, total, [10, 10])
    with graph.after(update):
        doubled = total * 2
        with graph.after(doubled):
            inner = -doubled
    assert doubled.node.controls == (update,)
    assert inner.node.controls == (update, doubled.node)
    assert doubled.node.inputs[1].node.controls == (-inner).node.controls == ()
    assert (-total).after(inner).node.controls == (inner.node,)
    graph.set_outputs(doubled)
    assert Session().run(graph, [])[0].tolist() == [22, 24]
    with pytest.raises(GraphError, match="in another graph"), Graph().after(update):
        pass


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda g, x, n: x & x, "input x1 is float32; GE takes int"),
        (lambda g, x, n: ~ops.Data(g), "input x is float32"),
        (lambda g, x, n: ops.Gelu(g, n), "input x is int32; GE takes bfloat16"),
        (lambda g, x, n: ops.Gelu(g, ops.Neg(g, n) + 1), "input x is int32"),
        (lambda g, x, n: ops.Gelu(g, ops.Data(g) < 0), "input x is bool"),
        (lambda g, x, n: ops.Gelu(g, ops.Data(g, "int8")), "input x is int8"),
        (lambda g, x, n: ops.AccumulateNV2(g, [x < 0]), "input x0 is bool"),
        (lambda g, x, n: x @ ops.Data(g, "float16", [3, 4]), "x2 is float16"),
        (lambda g, x, n: x @ x, "inner sizes"),
        (lambda g, x, n: x @ 2, "a scalar is no matrix"),
        (lambda g, x, n: x + ops.Data(g, "float32", [4, 5]), r"x2 is float32\[4,5\]"),
        (
            lambda g, x, n: ops.Conv2D(g, x, x, **WINDOW, data_format="NCWH"),
            "mean NCHW",
        ),
    ],
)
def test_a_mistake_raises_on_its_line(build, message):
    graph = Graph()
    x, n = ops.Data(graph, "float32", [2, 3]), ops.Data(graph, "int32", [2, 3])
    with pytest.raises(GraphError, match=message):
        build(graph, x, n)


def test_a_dtype_that_is_a_guess_may_be_described_later():
    graph = Graph()
    flags = ops.Data(graph)
    copy = ops.Identity(graph, flags)
    graph.set_outputs(ops.LogicalNot(graph, copy))
    with pytest.raises(GraphError, match="input x is float32"):
        check_graph(graph)
    for node in (flags, copy):
        node.describe("bool", [1])
    assert Session().run(graph, [np.array([True])])[0].tolist() == [False]


@pytest.mark.parametrize(
    ("layout", "x", "filter", "filter_layout", "y"),
    [
        ("NHWC", (1, 8, 6, 3), (3, 2, 3, 5), "HWCN", (1, 6, 5, 5)),
        ("NCHW", (1, 3, 8, 6), (5, 3, 3, 2), "NCHW", (1, 5, 6, 5)),
    ],
)
def test_a_convolution_without_formats(layout, x, filter, filter_layout, y, tmp_path):
    graph = Graph()
    image = ops.Data(graph, "float32", x)
    conv = ops.Conv2D(graph, image, np.ones(filter), **WINDOW, data_format=layout)
    graph.set_outputs(conv)
    assert conv.y.shape == y
    save_air(graph, tmp_path / "conv.air")
    loaded = load_air(tmp_path / "conv.air")
    saved = loaded["Conv2D"]
    descs = (saved.input_desc(0), saved.input_desc(1), saved.result.desc)
    assert [desc.format for desc in descs] == [layout, filter_layout, layout]
    for each in (graph, loaded):
        (result,) = Session().run(each, [np.ones(x, np.float32)])
        np.testing.assert_array_equal(result, np.full(y, 3 * 2 * 3))


def test_a_filter_that_does_not_fit_its_usual_layout_gets_a_hint():
    graph = Graph()
    x = ops.Data(graph, "float32", [1, 3, 8, 8])
    with pytest.warns(
        OpweaveWarning, match="x read as NHWC and the filter as HWCN"
    ) as got:
        conv = ops.Conv2D(graph, x, np.ones((5, 3, 3, 3)), **WINDOW)
    assert conv.y.shape is None and got[0].filename == __file__


def test_importing_an_op_loads_only_its_family():
    program = (
        "import sys; from opweave_ops import Conv2D; "
        "print(*sorted(m for m in sys.modules if m.startswith(('opweave_ops.', 'numpy'))))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert loaded.split() == ["opweave_ops.nn_calculation", "opweave_ops.registry"]
    assert "Conv2D" in dir(ops) and not hasattr(ops, "Conv2d")
