import json

import numpy as np
import pytest
import yaml

from opweave import OpweaveError, Session, coverage, load_air, read_mindir
from source_models import Sketch, only, tensor
from support import MODELS, model_path, run_cli

LENET = model_path("net_lenet")


@pytest.mark.parametrize(
    "content",
    [None, b"", LENET.read_bytes()[:20000], b"\x89PNG\r\n\x1a\n" + bytes(50)],
    ids=["missing", "empty", "cut-off", "foreign"],
)
def test_a_bad_file_gets_one_line_and_spares_the_output(content, tmp_path):
    model, output = tmp_path / "m.mindir", tmp_path / "m.air"
    if content is not None:
        model.write_bytes(content)
    output.write_text("before")
    result = run_cli("convert", model, "-o", output)
    assert result.exit_code == 1
    assert (
        result.output.startswith(f"error: {model}") and result.output.count("\n") == 1
    )
    assert output.read_text() == "before"


def test_the_model_is_never_its_own_output(tmp_path):
    model = tmp_path / "m.mindir"
    model.write_bytes(LENET.read_bytes())
    assert run_cli("convert", model, "-o", model).exit_code == 1
    assert model.read_bytes() == LENET.read_bytes()


@pytest.mark.parametrize(
    ("case", "options", "kinds"),
    [
        ("net_lenet", [], {"Const"}),
        ("net_lenet", ["--mode", "train"], {"Variable"}),
        ("train_lenet_momentum", [], {"Variable"}),
        ("train_lenet_momentum", ["--mode", "infer"], {"Variable", "Const"}),
    ],
)
def test_weights_are_named_after_their_parameters(case, options, kinds, tmp_path):
    assert (
        run_cli(
            "convert", model_path(case), "-o", tmp_path / "m.air", *options
        ).exit_code
        == 0
    )
    graph = load_air(tmp_path / "m.air")
    weights = read_mindir(model_path(case)).weights.values()
    assert {graph[weight.name].type for weight in weights} == kinds
    for weight in weights:
        np.testing.assert_array_equal(graph[weight.name].attrs["value"], weight.value)


def test_the_init_graph_assigns_every_variable(tmp_path):
    model = model_path("train_mlp_adam")
    run_cli(
        "convert", model, "-o", tmp_path / "m.air", "--init-graph", tmp_path / "i.air"
    )
    session = Session()
    session.run(load_air(tmp_path / "i.air"))
    for weight in read_mindir(model).weights.values():
        np.testing.assert_array_equal(session.variables[weight.name], weight.value)


def test_a_read_is_ordered_before_the_next_write():
    net, type = Sketch(), tensor(ref="w")
    weight = net.weight("w", 1)
    before = net.effect("Load", tensor(), weight)
    net.effect("Assign", type, weight, net.input(tensor()))
    net.returns(before, weight)
    graph = net.lower()
    assert only(graph, "Assign").controls == (graph.outputs[0].node,)
    assert net.run(np.float32(5)) == [1, 5]


def test_all_missing_primitives_are_named_at_once_and_dead_ones_are_not():
    net, type = Sketch(), tensor(2)
    x = net.op("Reluu", type, net.op("Reluu", type, net.input(type)))
    net.op("Unused", type, x)
    net.effect("Logs", type, x)
    net.returns(net.op("Odd: name", type, x, slope=0.5))
    missing = {item.name: item for item in coverage(net.model()).missing}
    assert {name: item.count for name, item in missing.items()} == {
        "Logs": 1,
        "Odd: name": 1,
        "Reluu": 2,
    }
    assert missing["Reluu"].nearest_ops[0] == "Relu"
    with pytest.raises(OpweaveError, match=r"Reluu: 2 nodes, one at Net/") as caught:
        net.lower()
    stub = yaml.safe_load("version" + str(caught.value).partition("\nversion")[2])
    assert stub["adapters"]["Reluu"] == {"op": "Relu", "inputs": {1: "x"}}
    assert stub["adapters"].keys() == missing.keys()


def test_coverage_exits_with_1_only_when_something_is_missing():
    assert run_cli("coverage", LENET).exit_code == 0
    result = run_cli("coverage", MODELS / "net_user_primitive/model.mindir", "--json")
    assert result.exit_code == 1
    assert [item["name"] for item in json.loads(result.output)["missing"]] == [
        "WeightedSum"
    ]
