"""Reads and writes that no edge orders."""

import numpy as np
import pytest

from opweave import Graph, OpweaveWarning, Registry, check_graph, load_air, save_air
from opweave.errors import GraphError
from opweave_ops.array import Const, Data, Identity, Reshape
from opweave_ops.elewise_calculation import Add, AssignAdd, Neg, TensorMove
from opweave_ops.functional import If
from opweave_ops.nn_training import ApplyMomentum
from opweave_ops.state import Variable


def ones(graph, shape=(2,)):
    return Const(graph, value=np.ones(shape, np.float32))


def variable(graph, name="w"):
    return Variable(graph, value=np.zeros(2, np.float32), name=name)


def branch(body):
    graph = Graph("branch")
    graph.set_outputs(body(graph, Data(graph).describe("float32", [2])))
    return graph


def through_if(graph, x, body=lambda _, data: data):
    flag = Const(graph, value=np.array(True))
    then, other = branch(body), branch(Neg)
    return If(graph, flag, [x], output_count=1, then_branch=then, else_branch=other)


def reshaped(graph, x):
    return Reshape(graph, x, Const(graph, value=np.int64([2])))


def old_plus_new(snapshot):
    graph = Graph()
    weight = variable(graph)
    old = snapshot(graph, weight)
    write = AssignAdd(graph, weight, ones(graph)).after(old)
    graph.set_outputs(Add(graph, old, write))
    return graph


@pytest.mark.parametrize("snapshot", [Identity, reshaped, through_if])
def test_an_op_that_passes_memory_on_is_no_snapshot(snapshot):
    with pytest.raises(GraphError, match=r"Add \(Add\) races .* Variable w .* no copy"):
        check_graph(old_plus_new(snapshot))


def test_a_copy_is_one():
    check_graph(old_plus_new(TensorMove))
    check_graph(old_plus_new(lambda graph, x: through_if(graph, x, TensorMove)))
    graph = old_plus_new(Identity)
    graph["Identity"].attrs |= {"_cannot_be_deleted": True}
    with pytest.raises(GraphError, match="races"):
        check_graph(graph)


def test_a_result_is_read_after_every_write():
    graph = Graph()
    weight = variable(graph)
    old = Identity(graph, weight)
    graph.set_outputs(old, targets=[AssignAdd(graph, weight, ones(graph)).after(old)])
    with pytest.raises(GraphError, match="result 0 races with AssignAdd"):
        check_graph(graph)


@pytest.mark.parametrize("second", ["read", "write"])
def test_a_path_of_any_length_orders_two_ops(second):
    graph = Graph()
    weight = variable(graph)
    write = AssignAdd(graph, weight, ones(graph))
    is_read = second == "read"
    other = Neg(graph, weight) if is_read else AssignAdd(graph, weight, ones(graph))
    graph.set_outputs(targets=[write, other])
    with pytest.raises(GraphError, match=f"may {second} Variable w before or after"):
        check_graph(graph)
    other.after(Neg(graph, ones(graph)).after(Neg(graph, ones(graph)).after(write)))
    check_graph(graph)


def test_an_input_that_only_its_spec_marks_as_written():
    graph = Graph()
    moment, rate = variable(graph, "moment"), ones(graph, ())
    step = ApplyMomentum(graph, variable(graph), moment, rate, ones(graph), rate)
    graph.set_outputs(Neg(graph, moment), targets=[step])
    with pytest.raises(GraphError, match="Variable moment"):
        check_graph(graph)
    step.signature = None
    with pytest.raises(GraphError, match="Variable moment"):
        check_graph(graph, Registry())


def test_a_race_inside_a_subgraph():
    def racy(graph, data):
        scratch = TensorMove(graph, data)
        return Add(graph, Neg(graph, scratch), AssignAdd(graph, scratch, data))

    graph = Graph()
    graph.set_outputs(through_if(graph, ones(graph), racy))
    with pytest.raises(GraphError, match=r"subgraph branch: Neg \(Neg\) races"):
        check_graph(graph)


@pytest.mark.parametrize(
    "body",
    [
        lambda graph, data: AssignAdd(graph, data, ones(graph)),
        lambda graph, data: AssignAdd(graph, variable(graph), ones(graph)),
    ],
    ids=["passed in", "by name"],
)
def test_a_subgraph_writes_for_its_node(body):
    graph = Graph()
    weight = variable(graph)
    update, reader = through_if(graph, weight, body), Neg(graph, weight)
    graph.set_outputs(reader, targets=[update])
    with pytest.raises(GraphError, match=r"races with If \(If\)"):
        check_graph(graph)
    reader.after(update)
    check_graph(graph)


def test_saving_warns_and_keeps_the_graph(tmp_path):
    with pytest.warns(OpweaveWarning, match=r"m.air: Add \(Add\) races"):
        save_air(old_plus_new(Identity), tmp_path / "m.air")
    assert "Identity" in load_air(tmp_path / "m.air")
