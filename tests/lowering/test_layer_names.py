"""Nodes are named after the layers that they come from."""

import re

import numpy as np
import pytest

from opweave import OpweaveError, Session, load_air, load_graph, read_mindir, save_air
from opweave.lowering.naming import layer_of
from source_models import Sketch, tensor
from support import model_path


@pytest.mark.parametrize(
    ("scope", "layer"),
    [
        (
            "Default/blocks-CellList/0-Block/attn-Attention/qkv-Dense/MatMul-op7",
            "blocks.0.attn.qkv",
        ),
        (
            "Gradients/Default/net-Net/fc-Dense/Grad_MatMul/MatMul-op1",
            "gradients/net.fc",
        ),
        ("Gradients/Default/Grad_Mul/Mul-op1", "gradients"),
        ("Default/stage-1: a,b;c-Block/Add-op0", "stage_1__a_b_c"),
        ("Default/Add-op0", ""),
        ("", ""),
    ],
)
def test_the_layer_of_a_scope(scope, layer):
    assert layer_of(scope) == layer


def chain(*cells):
    net = Sketch()
    value = net.input(tensor(2))
    for cell in cells:
        value = net.op("Tanh", tensor(2), value)
        net.nodes[-1] = net.nodes[-1]._replace(scope=f"Default/{cell}/Tanh-op0")
    return net.returns(value)


def names(net):
    return [node.name for node in net.lower().nodes[1:]]


def test_a_change_to_one_layer_renames_no_other():
    assert names(chain("a-A", "b-B", "b-B")) == ["a/Tanh", "b/Tanh", "b/Tanh_1"]
    assert names(chain("a-A", "a-A", "b-B", "b-B"))[2:] == ["b/Tanh", "b/Tanh_1"]


def test_names_stay_apart_and_short_in_dump_files():
    assert names(chain("a-A/b-B", "a_b-C")) == ["a.b/Tanh", "a_b/Tanh_1"]
    (name,) = names(chain("deep-Block/" * 100 + "last-Dense"))
    assert name.endswith("deep.last/Tanh") and len(name) < 160


@pytest.mark.parametrize("case", ["zoo_step_gpt", "flow_nested_return", "net_while"])
def test_names_are_unique_and_the_same_in_the_file(case, tmp_path):
    graph = load_graph(model_path(case))
    save_air(graph, tmp_path / "m.air")
    ours, stored = (
        sorted(node.name for each in root.walk() for node in each.nodes)
        for root in (graph, load_air(tmp_path / "m.air"))
    )
    assert ours == stored
    assert len({re.sub(r"[./]", "_", name) for name in ours}) == len(ours)


def test_a_step_has_its_layers_their_gradients_and_its_own_names():
    model = read_mindir(model_path("zoo_step_gpt"))
    graph = load_graph(model_path("zoo_step_gpt"))
    assert graph["net.attend/MatMulV2"].origin.primitive == "MatMul"
    assert "gradients/net.attend/BiasAddGrad" in graph
    variables = {node.name for node in graph.nodes if node.type == "Variable"}
    assert variables == {weight.name for weight in model.weights.values()}
    inputs = [p.name.rpartition(":")[2] for p in model.main.parameters]
    assert [node.name for node in graph.inputs] == inputs


def test_subgraphs_and_their_holders_have_layers():
    graph = load_graph(model_path("flow_nested_return"))
    nodes = [node for each in graph.walk() for node in each.nodes]
    inner = [n.name for n in nodes if n.type in ("Tanh", "If") and n.graph is not graph]
    assert inner and all(name.startswith("net/") for name in inner)


def test_errors_name_the_layer():
    graph = chain("head-Head/act-Tanh").lower()
    with pytest.raises(OpweaveError, match=r"head\.act/Tanh \(Tanh\)"):
        Session(kernels={"Tanh": lambda x: x[:1]}).run(graph, [np.ones(2, np.float32)])
    net = chain("head-Head/act-Tanh")
    net.nodes[0] = net.nodes[0]._replace(inputs=())
    with pytest.raises(OpweaveError, match=r"Tanh of layer head\.act"):
        net.lower()
