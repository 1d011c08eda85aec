"""Nodes built against a signature, and the descriptors that they start with."""

import numpy as np
import pytest

from opweave import DType, Graph, TensorDesc
from opweave.core import Attr, DynamicOutput, Op, Output, Port, Signature, Subgraph
from opweave.errors import GraphError
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Add, Assign, Cast, Less


class Wide(Op):
    """Every kind of port, with fixed ones after the dynamic ones."""

    signature = Signature(
        "Wide",
        inputs=(Port("a", kind="optional"), Port("x", kind="dynamic"), Port("b")),
        outputs=(Port("y", kind="dynamic", like="x"), Port("z", like="T")),
        attrs=(
            Attr("N", "int", 1),
            Attr("T", "dtype"),
            Attr("rate", "float", 0.1),
            Attr("note", "str", None),
        ),
        subgraphs=(Subgraph("first"), Subgraph("rest", dynamic=True)),
    )
    y = DynamicOutput(0)
    z = Output(1)


def wide(graph, inputs, attrs=(None, "bool", 0.1, None), count=2, subgraphs=None):
    return Wide(graph, None, inputs, attrs, [count], subgraphs or [Graph(), []])


def data(graph, dtype="float32", shape=(2,)):
    return Data(graph).describe(dtype, shape)


def test_dynamic_ports_are_spelled_out_between_the_others():
    graph, inner = Graph(), [Graph(), Graph(), Graph()]
    x, b = data(graph, "int8"), data(graph)
    op = wide(graph, [None, [x, x.y, x], b], subgraphs=[inner[0], inner[1:]])
    assert op.input_names == ("a", "x0", "x1", "x2", "b")
    assert op.inputs == [None, x.y, x.y, x.y, b.y]
    assert op.output_names == ("y0", "y1", "z")
    assert [*op.y, op.z] == op.outputs
    assert [value.dtype for value in op.outputs] == [DType.INT8, DType.INT8, DType.BOOL]
    assert op.attrs == {"N": 3, "T": DType.BOOL, "rate": float(np.float32(0.1))}
    assert op.subgraphs == tuple(inner)


def test_a_dynamic_port_may_be_empty():
    graph = Graph()
    op = wide(graph, [None, [], data(graph)], count=0)
    assert (op.input_names, op.y, op.z.index, op.attrs["N"]) == (("a", "b"), [], 0, 0)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda g, x: Add(g, x, None), "input x2 must be a node"),
        (lambda g, x: Add(g, x, "1.0"), "not '1.0'"),
        (lambda g, x: Add(g, x, data(Graph())), "another graph"),
        (lambda g, x: Add(x, x, x), "must be a Graph"),
        (lambda g, x: Cast(g, x, dst_type=2**63), "attr dst_type: .* out of range"),
        (lambda g, x: wide(g, [None, x, x]), "input x takes a list"),
        (lambda g, x: wide(g, [None, [x], x], (2, "bool", 0, None)), "N is 2, for 1"),
        (lambda g, x: wide(g, [None, [x], x], (1, None, 0, None)), "attr T: expected"),
        (lambda g, x: wide(g, [None, [x], x], count=-1), "not an output count"),
        (lambda g, x: wide(g, [None, [x], x], subgraphs=[x, []]), "takes a Graph"),
    ],
)
def test_a_refused_node_is_not_added(build, message):
    graph = Graph()
    x = data(graph)
    with pytest.raises(GraphError, match=message):
        build(graph, x)
    assert graph.nodes == [x]


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ((2, 1), (3,), (2, 3)),
        ((), (0,), (0,)),
        ((-1, 4), (5, 1), (5, 4)),
        ((-1,), (1,), (-1,)),
        (None, (2,), None),
    ],
)
def test_elementwise_ops_broadcast(first, second, result):
    graph = Graph()
    a, b = data(graph, "int16", first), data(graph, "int16", second)
    assert Add(graph, a, b).y.desc == TensorDesc(DType.INT16, result)
    assert Less(graph, a, b).y.desc == TensorDesc(DType.BOOL, result)


def test_attrs_and_updated_inputs_describe_outputs():
    graph = Graph()
    x = data(graph).describe("float32", (1, 2, 3, 4), "NHWC")
    constant = Const(graph, value=np.zeros((3, 1), np.uint8))
    assert constant.y.desc == TensorDesc(DType.UINT8, (3, 1))
    assert Cast(graph, x, dst_type=DType.INT64).y.dtype is DType.INT64
    assert Assign(graph, x, x).result.desc == x.y.desc


def test_a_list_is_no_result():
    graph = Graph()
    with pytest.raises(GraphError, match="not list; unpack"):
        graph.set_outputs([data(graph)])
