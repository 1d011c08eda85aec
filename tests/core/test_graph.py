import numpy as np
import pytest

from opweave import DType, Graph, Node, TensorDesc
from opweave.errors import GraphError


def node(graph, name=None, *inputs, outputs=1):
    values = [source.outputs[0] for source in inputs]
    descs = [TensorDesc(DType.FLOAT32)] * outputs
    return Node(graph, "Op", name, inputs=values, outputs=descs)


def test_default_names_avoid_those_that_are_taken():
    graph = Graph()
    names = [node(graph, name).name for name in (None, "Op_1", None)]
    assert names == ["Op", "Op_1", "Op_2"]
    assert graph.fresh_name("free") == "free"
    assert graph.fresh_name("Op") not in graph


def test_a_node_that_was_taken_out_can_be_put_back():
    graph = Graph()
    first = node(graph)
    graph.replace_nodes([])
    assert first.name not in graph
    assert node(graph).name != first.name


@pytest.mark.parametrize("name", ["", "a"])
def test_a_name_must_be_new(name):
    graph = Graph()
    node(graph, "a")
    with pytest.raises(GraphError, match="empty or taken"):
        node(graph, name)
    assert len(graph.nodes) == 1


def test_sorting_moves_only_what_edges_require():
    graph = Graph()
    a, b, c = (node(graph, name) for name in "abc")
    d = node(graph, "d", a).after(c)
    graph.replace_nodes([b, d, a, c])
    assert graph.sorted_nodes() == [b, a, c, d]


def test_a_cycle_through_a_control_edge_is_named():
    graph = Graph()
    a = node(graph, "a")
    a.after(node(graph, "b", a))
    with pytest.raises(GraphError, match=r"a \(Op\) is on a cycle"):
        graph.sorted_nodes()


def test_control_edges_are_kept_once_and_within_a_graph():
    graph = Graph()
    a, b = node(graph), node(graph)
    assert b.after(a, a).after(a).controls == (a,)
    with pytest.raises(GraphError, match="another graph"):
        b.after(node(Graph()))


def test_a_node_with_several_outputs_does_not_stand_for_one():
    graph = Graph()
    with pytest.raises(GraphError, match="name one of its outputs"):
        graph.set_outputs(node(graph, outputs=2))


def test_walk_visits_a_shared_subgraph_once_after_its_parent():
    root, middle, leaf = Graph(), Graph(), Graph()
    node(root).subgraphs = (middle, middle)
    node(middle).subgraphs = (leaf,)
    assert list(root.walk()) == [root, middle, leaf]


def test_describe():
    described = node(Graph()).describe(np.float16, np.array([-1, 3]), "NC")
    assert described.result.desc == TensorDesc(DType.FLOAT16, (-1, 3), "NC")
    assert str(described.result.desc) == "float16[?,3]"
    with pytest.raises(GraphError, match="not a shape"):
        described.describe("int8", [-2])
    with pytest.raises(GraphError, match="not a dtype"):
        described.describe("float31", [])
