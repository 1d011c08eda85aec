"""The mode follows from what a model really writes."""

import numpy as np
import pytest

from opweave import OpweaveWarning, convert, load_air
from opweave.core.source import Weight
from source_models import Name, Sketch, tensor, tuple_of
from support import ROOT, model_path, run_cli

WORD = tensor(dtype="int64")


def variables(graph):
    return [node.name for node in graph.nodes if node.type == "Variable"]


def converted(model, tmp_path, *options):
    result = run_cli("convert", model, "-o", tmp_path / "m.air", *options)
    assert result.exit_code == 0
    return load_air(tmp_path / "m.air"), result.output


@pytest.mark.parametrize("case", ["mint_embedding_is_train", "mint_dropout_is_train"])
def test_inference_has_no_variable(case, tmp_path):
    (model,) = (ROOT / "tests/cases").glob(f"**/{case}/model.mindir")
    graph, output = converted(model, tmp_path)
    assert variables(graph) == []
    assert all(node.type != "Constant" for node in graph.nodes)
    assert "infer, since the model updates no parameter" in output
    assert ("steps of offset are left out" in output) == ("dropout" in case)


def test_convert_names_what_a_step_updates(tmp_path):
    model = model_path("train_assign_order")
    graph, output = converted(model, tmp_path)
    line = next(line for line in output.splitlines() if "mode  " in line)
    assert "train, since the model updates" in line
    assert all(name in line for name in variables(graph))
    assert "infer, as asked" in converted(model, tmp_path, "--mode", "infer")[1]


def test_a_generator_that_is_drawn_from_keeps_its_offset_and_no_more():
    net = Sketch()
    net.weights |= {name: Weight(name, np.array(3)) for name in ("seed", "offset")}
    state = net.op("MakeTuple", None, Name("seed"), Name("offset"), np.array(12))
    results = tuple_of(WORD, WORD, tensor(16, dtype="uint8"))
    step = net.effect("Generator", results, 0, state)
    offset = net.op("TupleGetItem", WORD, step, 1)
    net.returns(offset, net.op("Neg", tensor(2), net.weight("w", [1, 2])))
    assert variables(net.lower()) == ["offset"]


@pytest.mark.parametrize("training", [False, True])
def test_batch_norm_trains_only_when_it_moves_its_statistics(training):
    net, row = Sketch(), tensor(2)
    weights = [net.weight(name, [1, 2]) for name in ("gamma", "beta", "mean", "var")]
    results = tuple_of(tensor(3, 2), row, row)
    operands = (net.input(tensor(3, 2)), *weights, training, 0.1, 1e-5)
    norm = net.effect("BatchNormExt", results, *operands)
    graph = net.returns(net.op("TupleGetItem", tensor(3, 2), norm, 0)).lower()
    assert len(variables(graph)) == 4 * training


@pytest.mark.parametrize(
    ("case", "text"),
    [("dynamic_checked_input", "Assert: atc deletes"), ("zoo_step_loss_scale", "910A")],
)
def test_convert_gives_the_warning_in_an_ops_record_once(case, text, tmp_path):
    with pytest.warns(OpweaveWarning, match=text) as caught:
        convert(model_path(case), tmp_path / "m.air")
    assert len(caught) == 1
