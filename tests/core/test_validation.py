"""A sound graph passes `check_graph`, and each single change to it is caught."""

import numpy as np
import pytest

from opweave import DType, Graph, Node, Registry, TensorDesc, check_graph, save_air
from opweave.errors import GraphError
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Assign, Less
from opweave_ops.functional import While
from opweave_ops.split_combination import ConcatD
from opweave_ops.state import Variable


def sound():
    graph, cond, body = Graph("g"), Graph("cond"), Graph("body")
    x, y, z = (Data(g, name="x").describe("float32", (2,)) for g in (graph, cond, body))
    cond.set_outputs(Less(cond, y, y))
    body.set_outputs(z)
    constant = Const(graph, value=np.ones(2, "f"))
    variable = Variable(graph).describe("float32", (2,))
    joined = ConcatD(graph, [x, constant], concat_dim=0)
    loop = While(graph, [joined], output_count=1, cond=cond, body=body)
    graph.set_outputs(*loop.output, targets=[Assign(graph, variable, x)])
    return graph


def change(name, /, **fields):
    return lambda graph: vars(graph[name]).update(fields)


def attr(name, **attrs):
    return lambda graph: graph[name].attrs.update(attrs)


def feed(name, source):
    return lambda graph: graph[name].inputs.__setitem__(0, source(graph))


def inner(graph, slot):
    return graph["While"].subgraphs[slot]


FAULTS = {
    "attr concat_dim is required": change("ConcatD", attrs={}),
    "no attr concat_dims; did you mean concat_dim": attr("ConcatD", concat_dims=0),
    "attr concat_dim: expected an int": attr("ConcatD", concat_dim=0.5),
    "attr _private: GE has no attr type": attr("ConcatD", _private={}),
    "N is 3, for 2 inputs": attr("ConcatD", N=3),
    "input x0 is not connected": feed("ConcatD", lambda g: None),
    "input 0 is not an output": feed("ConcatD", lambda g: Data(Graph()).y),
    "input x0 is int2; GE takes": lambda g: g["x"].describe("int2", (2,)),
    "input ref is updated in place": feed("Assign", lambda g: g["Const"].y),
    "its inputs are .*x2": change("ConcatD", input_names=("x0", "x2")),
    "cannot have the names": change("ConcatD", input_names=("x0",)),
    "is int8, fed by float32": change("Assign", input_descs=(TensorDesc(DType.INT8),)),
    "atc would read": change("x", input_descs=(TensorDesc(DType.FLOAT32, (9,)),)),
    "has no dtype": lambda g: g["x"].describe(DType.UNDEFINED, ()),
    "attr value: expected a tensor": change("Const", attrs={}),
    r"its value is float32\[3\]": attr("Const", value=np.ones(3, "f")),
    r"its value is int64\[2\]": attr("Variable", value=np.ones(2, np.int64)),
    "indices 0 to 1, once each": lambda g: Data(g, index=0),
    "needs one output and an int": change("x", attrs={"index": "0"}),
    "same name": change("Const", name="x"),
    "on a cycle": lambda g: g["ConcatD"].after(g["While"]),
    "result 0 is not from this graph": lambda g: g.set_outputs(Data(Graph())),
    "target .* is not in this graph": lambda g: g.replace_nodes(g.nodes[:-1]),
    "runs after": change("Assign", controls=(Data(Graph()),)),
    "set_outputs": lambda g: Node(g, "NetOutput"),
    "0 subgraphs; GE takes 2": change("While", subgraphs=()),
    "body has 2 inputs, not 1": lambda g: Data(inner(g, 1), index=1),
    "body has 0 results, not 1": lambda g: inner(g, 1).set_outputs(),
    "exactly one result": lambda g: inner(g, 0).set_outputs(),
    "input 0 of subgraph body is int8": lambda g: inner(g, 1)["x"].describe("int8", ()),
    "subgraph cond: Less": lambda g: inner(g, 0)["Less"].attrs.update(odd=1),
    "contains itself": lambda g: setattr(g["While"], "subgraphs", (g, g)),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_stops_the_save_and_leaves_the_old_file(tmp_path, message):
    graph, path = sound(), tmp_path / "m.air"
    save_air(graph, path)
    before = path.read_bytes()
    FAULTS[message](graph)
    with pytest.raises(GraphError, match=message):
        save_air(graph, path)
    assert path.read_bytes() == before


def test_a_bare_node_is_a_custom_op_unless_a_registry_knows_its_type():
    graph = sound()
    Node(graph, "Relu", attrs={"slope": 0.5})
    check_graph(graph)
    with pytest.raises(GraphError, match=r"Relu \(Relu\): its outputs are"):
        check_graph(graph, Registry())
