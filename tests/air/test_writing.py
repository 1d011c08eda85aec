"""Each way in which a file could load in GE and yet lose its meaning."""

import struct

import numpy as np
import pytest

from air.air_files import branch, descriptor, listed, ports, start, written
from opweave import DType, Graph, Node, TensorDesc, load_air, save_air
from opweave.core.attrs import EmptyList
from opweave.errors import GraphError
from opweave_ops.array import Const, Data, NoOp
from opweave_ops.elewise_calculation import AddN, Cast, Less
from opweave_ops.functional import Case, For, If, While
from opweave_ops.nn_calculation import Conv2D
from opweave_ops.nonlinear_fuc import Relu
from opweave_ops.split_combination import SplitD
from opweave_ops.state import Variable
from protobuf_wire import decode, encode

HALF = struct.pack("<f", 0.5)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (0, {3: 0}),
        (False, {5: 0}),
        ("", {2: ""}),
        (-0.0, {4: -0.0}),
        (-(2**63), {3: -(2**63)}),
        (DType.FLOAT32, {15: 0}),
        (DType.INT32, {15: 3}),
        (("a", ""), {1: {2: ["a", ""], 20: 1}}),
        ((1, 2), {1: {3: b"\1\2", 20: 2}}),
        ((0.5,), {1: {4: HALF, 20: 3}}),
        ((True, False), {1: {5: b"\1\0", 20: 4}}),
        ((DType.INT64,), {1: {12: b"\x09", 20: 10}}),
        (EmptyList("list[float]"), {1: {20: 3}}),
        (EmptyList("list[tensor]"), {1: {20: 7}}),
        (EmptyList("list[list[int]]"), {14: {}}),
        (((1,), ()), {14: {1: [{1: b"\1"}, {}]}}),
    ],
    ids=repr,
)
def test_attrs_keep_their_type_and_zero_values(tmp_path, value, expected):
    graph = Graph()
    Node(graph, "Mine", "n", attrs={"a": value})
    graph.attrs["a"] = value
    (root,) = written(graph, tmp_path)
    assert root.ops["n"].attrs["a"] == root.attrs["a"] == encode(expected)
    again = load_air(tmp_path / "m.air")
    assert again["n"].attrs == again.attrs == {"a": value}
    assert written(again, tmp_path)[0].ops["n"].attrs["a"] == encode(expected)


def test_equal_values_of_different_types_stay_apart(tmp_path):
    graph = Graph()
    for value in (0, False, 0.0, -0.0):
        Node(graph, "Mine", attrs={"a": value})
    ops = list(written(graph, tmp_path)[0].ops.values())[:4]
    expected = [{3: 0}, {5: 0}, {4: 0.0}, {4: -0.0}]
    assert [op.attrs["a"] for op in ops] == list(map(encode, expected))


@pytest.mark.parametrize(
    ("dtype", "in_descriptors", "in_attrs"),
    [
        ("float32", 1, 0),
        ("float16", 2, 1),
        ("int8", 3, 2),
        ("uint8", 4, 4),
        ("int16", 5, 6),
        ("uint16", 6, 7),
        ("int32", 7, 3),
        ("int64", 8, 9),
        ("uint32", 9, 8),
        ("uint64", 10, 10),
        ("bool", 11, 12),
        ("float64", 12, 11),
        ("complex64", 16, 16),
        ("bfloat16", 27, 27),
        ("int4", 28, 29),
        ("hifloat4", 41, 42),
    ],
)
def test_the_two_dtype_numberings(tmp_path, dtype, in_descriptors, in_attrs):
    graph, x = start()
    graph.set_outputs(Cast(graph, x, dst_type=DType.of(dtype)))
    cast = written(graph, tmp_path)[0].ops["Cast"]
    assert cast.outputs[0].dtype == in_descriptors
    assert cast.attrs["dst_type"] == encode({3: in_attrs})
    assert str(load_air(tmp_path / "m.air").outputs[0].dtype) == dtype


def test_a_descriptor_states_its_origin_in_names_and_numbers(tmp_path):
    graph, x = start()
    x.y.desc = desc = TensorDesc(
        DType.INT8, (-1, 2), "HWCN", shape_range=((1, 9), (2, 2))
    )
    op = written(graph, tmp_path)[0].ops["x"]
    assert op.inputs == op.outputs  # atc reads the input descriptor of a Data node
    assert (op.outputs[0].shape, op.outputs[0].layout) == ([-1, 2], "HWCN")
    found = op.outputs[0].attrs
    assert found["format_for_int"] == found["origin_format_for_int"] == encode({3: 16})
    assert found["origin_format"] == encode({2: "HWCN"})
    assert listed(found["origin_shape"]) == [-1, 2]
    assert found["origin_shape_initialized"] == encode({5: 1})
    assert found["shape_range"] == encode({14: {1: [{1: b"\1\x09"}, {1: b"\2\2"}]}})
    assert load_air(tmp_path / "m.air")["x"].result.desc == desc


def test_an_unknown_rank_is_not_a_scalar(tmp_path):
    graph, _ = start(shape=None)
    assert written(graph, tmp_path)[0].ops["x"].outputs[0].shape == [-2]


def test_a_format_that_ge_does_not_know_is_refused(tmp_path):
    graph, x = start()
    x.describe("float32", (2,), "DefaultFormat")
    with pytest.raises(GraphError, match=r"x \(Data\): GE has no format DefaultFormat"):
        save_air(graph, tmp_path / "m.air")
    assert not list(tmp_path.iterdir())


def test_an_unconnected_optional_input_keeps_its_place(tmp_path):
    graph, x = start()
    x.describe("float32", [1, 1, 1, 1])
    offset = Const(graph, value=np.int8(0), name="a:b")
    conv = Conv2D(graph, x, x, None, offset, strides=[1] * 4, pads=[0] * 4)
    conv.after(NoOp(graph)).input_descs = (None, None, TensorDesc(DType.FLOAT32))
    op = written(graph, tmp_path)[0].ops["Conv2D"]
    assert op.edges == ["x:0", "x:0", "", "a:b:0", "NoOp:-1"]
    assert (op.inputs[2].dtype, op.inputs[2].layout) == (0, "FORMAT_RESERVED")
    assert ports(op, "input") == {"x": 0, "filter": 1, "bias": 2, "offset_w": 3}
    assert listed(op.attrs["_opt_input"]) == ["bias", "offset_w"]
    assert not [name for name in op.attrs if name.startswith("_ir_")]
    again = load_air(tmp_path / "m.air")
    assert again["Conv2D"].inputs[2:] == [None, again["a:b"].result]
    assert again["Conv2D"].controls == (again["NoOp"],)


def test_dynamic_ports_are_numbered_and_counted(tmp_path):
    graph, x = start()
    split = SplitD(graph, x, split_dim=0, num_split=2, y_count=2)
    graph.set_outputs(AddN(graph, [*split.y, x]))
    ops = written(graph, tmp_path)[0].ops
    assert ports(ops["SplitD"], "output") == {"y0": 0, "y1": 1}
    assert ops["SplitD"].attrs["__dynamic_output_y_cnt"] == encode({3: 2})
    add = ops["AddN"]
    assert add.edges == ["SplitD:0", "SplitD:1", "x:0"]
    assert add.attrs["__dynamic_input_x_cnt"] == add.attrs["N"] == encode({3: 3})


def test_data_nodes_come_first_in_index_order(tmp_path):
    graph = Graph()
    NoOp(graph)
    graph.set_outputs(Data(graph, index=1, name="b"), Data(graph, index=0, name="a"))
    (root,) = written(graph, tmp_path)
    assert list(root.ops) == ["a", "b", "NoOp"]
    assert (root.inputs, root.outputs) == (["a:0", "b:0"], ["b:0", "a:0"])


@pytest.mark.parametrize(("results", "targets"), [(2, 0), (1, 1), (0, 1), (0, 0)])
def test_net_output_holds_what_the_output_list_cannot(tmp_path, results, targets):
    graph, x = start()
    graph.set_outputs(*[x] * results, targets=[NoOp(graph)] * targets)
    (root,) = written(graph, tmp_path)
    assert root.outputs == ["x:0"] * results
    assert root.end.edges == root.outputs + ["NoOp:-1"] * targets
    assert len(root.end.inputs) == results
    again = load_air(tmp_path / "m.air")
    assert [node.name for node in again.nodes] == ["x", "NoOp"]
    assert again.outputs == [again["x"].result] * results
    assert again.targets == [again["NoOp"]] * targets


@pytest.mark.parametrize(
    "array",
    [
        np.arange(6, dtype=">i4").reshape(2, 3),
        np.arange(6, dtype="<f8").reshape(2, 3).T,
        np.arange(9, dtype="<i2")[::2],
        np.broadcast_to(np.float16(2), (2, 2)),
        np.array(True),
        np.zeros((0, 3), np.int64),
        np.array([1 + 2j], ">c8"),
        np.arange(3).astype(DType.BFLOAT16.numpy),
    ],
    ids=lambda array: str(array.dtype),
)
def test_tensors_are_row_major_and_little_endian(tmp_path, array):
    graph = Graph()
    Const(graph, value=array)
    attr = written(graph, tmp_path)[0].ops["Const"].attrs["value"]
    tensor = decode(decode(attr)[12][0])
    little = array.astype(DType.of(array.dtype).numpy)
    assert tensor[2] == [little.tobytes(order="C")]
    assert descriptor(tensor[1][0]).shape == list(array.shape)
    found = load_air(tmp_path / "m.air")["Const"].attrs["value"]
    assert (found.dtype, found.tolist()) == (little.dtype, little.tolist())


def test_strings_follow_a_table_of_offsets_and_lengths(tmp_path):
    graph = Graph()
    Const(graph, value=np.array(["é", "abc"]))
    attr = written(graph, tmp_path)[0].ops["Const"].attrs["value"]
    expected = struct.pack("<4q", 32, 2, 35, 3) + "é\0abc\0".encode()
    assert decode(decode(attr)[12][0])[2] == [expected]
    assert list(load_air(tmp_path / "m.air")["Const"].attrs["value"]) == ["é", "abc"]


def test_a_list_of_tensors(tmp_path):
    graph = Graph()
    Node(graph, "Mine", attrs={"a": [np.arange(2), np.ones(2000)]})
    save_air(graph, tmp_path / "m.air")
    first, second = load_air(tmp_path / "m.air")["Mine"].attrs["a"]
    assert (first.tolist(), second.sum()) == ([0, 1], 2000)


def parent_indices(graph):
    """Of the Data nodes, and of the results."""
    data = [op for op in graph.ops.values() if op.type == "Data"]
    return [
        [sum(decode(p.attrs.get("_parent_node_index", b""))[3] or [-1]) for p in places]
        for places in (data, graph.end.inputs)
    ]


def test_each_use_of_a_subgraph_gets_a_copy_with_names_of_its_own(tmp_path):
    graph, x = start("same")
    inner, (outer, y) = branch("same"), start("same")
    choice = If(outer, y, [y], output_count=1, then_branch=inner, else_branch=inner)
    outer.set_outputs(*choice.output)
    index = Const(graph, value=np.int32(0), name="relu")
    case = Case(graph, index, [x], output_count=1, branches=[outer, outer])
    graph.set_outputs(*case.output)
    graphs = written(graph, tmp_path)
    names = [name for g in graphs for name in g.ops]
    assert len(names) == len(set(names))
    assert list(graphs[0].ops) == ["x", "relu", "Case"]
    used = [name for g in graphs for op in g.ops.values() for name in op.subgraphs]
    assert used == [g.name for g in graphs[1:]]
    assert len({g.name for g in graphs}) == 7
    assert all(parent_indices(g) == [[1], [0]] for g in graphs[1:])
    assert [node.name for node in inner.nodes] == ["x", "relu"]


def test_a_loop_ties_its_body_but_not_its_condition_to_its_outputs(tmp_path):
    (graph, x), (cond, y) = start(), start("cond")
    cond.set_outputs(Less(cond, y, y))
    graph.set_outputs(
        *While(graph, [x], output_count=1, cond=cond, body=branch()).output
    )
    _, first, second = written(graph, tmp_path)
    assert (first.name, parent_indices(first)) == ("cond", [[0], [-1]])
    assert parent_indices(second) == [[0], [0]]
    body = load_air(tmp_path / "m.air")["While"].subgraphs[1]
    assert body.inputs[0].attrs == {"index": 0}


def test_a_for_loop_passes_its_counter_but_not_its_bounds(tmp_path):
    (graph, x), (body, _) = start(), start("body", "int32", ())
    body.set_outputs(Data(body, index=1).describe("float32", (2,)))
    one = Const(graph, value=np.int32(1))
    For(graph, one, one, one, [x], output_count=1, body=body).output[0].desc = x.y.desc
    assert parent_indices(written(graph, tmp_path)[1]) == [[0, 3], [0]]


def test_a_variable_has_one_name_in_every_graph(tmp_path):
    (graph, x), inner = start(), branch()
    for owner in (graph, inner):
        Variable(owner, name="v").describe("float32", (2,))
    If(graph, x, [x], output_count=1, then_branch=inner, else_branch=inner)
    assert all("v" in g.ops for g in written(graph, tmp_path))


def test_copies_that_would_multiply_without_end_are_refused(tmp_path):
    inner = branch()
    for _ in range(40):
        graph, x = start()
        choice = If(graph, x, [x], output_count=1, then_branch=inner, else_branch=inner)
        graph.set_outputs(*choice.output)
        inner = graph
    with pytest.raises(GraphError, match="more than 2,000,000 nodes"):
        save_air(graph, tmp_path / "m.air")


def test_a_long_chain_in_reverse_order_needs_no_recursion(tmp_path):
    graph, value = start()
    for _ in range(5000):
        value = Relu(graph, value)
    graph.set_outputs(value)
    graph.replace_nodes(reversed(graph.nodes))
    save_air(graph, tmp_path / "m.air")
    assert load_air(tmp_path / "m.air").sorted_nodes()[-1].name == value.name
