"""Against MindSpore itself."""

import shutil

import numpy as np
import pytest

from opweave import Registry, load_graph, save_air, verify_model, verify_primitives
from opweave.files.npz import read_npz
from opweave.verification.live.worker import mindspore_installed
from opweave.verification.outcomes import Status
from opweave.verification.recordings import read_recording
from support import MODELS, run_cli

pytestmark = pytest.mark.skipif(not mindspore_installed(), reason="needs MindSpore")

X = {"shape": [2, 3]}
SLOT = X | {"parameter": True, "range": [0.5, 1.5]}


def test_kinds_of_example(make_pack):
    relu = [
        {"args": [X]},
        {"args": [X], "call": "nn.ReLU"},
        {"args": [X], "call": "ops.tanh"},
        {"args": ["text"]},
        {"args": [X], "kwargs": {"a=print(1), b": 1}},
    ]
    rms_prop = {
        "op": "ApplyRMSPropD",
        "input_attrs": {6: "rho", 7: "momentum", 8: "epsilon"},
        "examples": [{"args": [SLOT, SLOT, SLOT, 0.1, X, 0.8, 0.7, 0.01]}],
    }
    lars = [{"args": [X, X, {"value": 2}, {"value": 3}, 0.1, {"value": 0.5}]}]
    adapters = {
        "ReLU": {"op": "Relu", "examples": relu},
        "ApplyRMSProp": rms_prop,
        "LARSUpdate": {"op": "LarsV2Update", "examples": lars},
        "ScalarSummary": {
            "op": "Summary",
            "inputs": {2: "x"},
            "ignore": {1: "a label"},
            "examples": [{"args": ["loss", {"shape": []}]}],
        },
        "Shape": {
            "op": "Shape",
            "fixed_attrs": {"dtype": "int64"},
            "aliases": ["TensorShape"],
            "examples": [{"args": [X]}],
        },
    }
    reports = verify_primitives(adapters, registry=Registry([make_pack(**adapters)]))
    relu, rms_prop, lars, summary, shape = (report.examples for report in reports)

    assert [e.status for e in relu] == [Status.PASSED] * 2 + [Status.EXPORT_FAILED] * 3
    assert relu[2].detail == "the export holds no ReLU, but Tanh"
    assert "is not a Python name" in relu[4].detail
    verdicts = [row.verdict for row in rms_prop[0].comparisons]
    assert verdicts == ["not compared", "ok", "ok", "ok"]
    assert lars[0].status is Status.SIGNATURES_ONLY
    assert summary[0].status is Status.SIGNATURES_ONLY
    assert shape[0].status is Status.PASSED


def test_recordings_are_reproducible_and_portable(make_pack, tmp_path):
    examples = [{"args": [X | {"dtype": "bfloat16"}, X], "call": "Tensor.__add__"}]
    registry = Registry([make_pack(Add={"op": "Add", "examples": examples})])
    paths = [tmp_path / folder / "Add.npz" for folder in ("first", "second")]
    for path in paths:
        verify_primitives(
            ["Add"], registry=registry, record=True, recordings=path.parent
        )
    assert paths[0].read_bytes() == paths[1].read_bytes()
    (seen,) = read_recording(paths[0]).values()
    assert b".py" not in seen.mindir
    first, second = seen.inputs
    assert first.dtype.name == "bfloat16"
    np.testing.assert_allclose(seen.results.outputs[0], first.astype("f") + second)


def test_a_model_is_run_and_recorded(tmp_path):
    case = MODELS / "train_mlp_adam"
    for name in ("model.mindir", "inputs.npz"):
        shutil.copy(case / name, tmp_path)
    report = verify_model(tmp_path, record=True)
    assert (report.source, report.passed) == ("live", True)
    original, state = read_npz(case / "state.npz"), read_npz(tmp_path / "state.npz")
    assert len(state) > 4
    for name, value in state.items():
        np.testing.assert_allclose(value, original[name], atol=1e-6)
    assert verify_model(tmp_path).source == "recorded"


def test_inputs_are_seeded(tmp_path):
    shutil.copy(MODELS / "net_dynamic_batch" / "model.mindir", tmp_path)
    assert verify_model(tmp_path).passed
    assert [path.name for path in tmp_path.iterdir()] == ["model.mindir"]


@pytest.mark.parametrize(
    "case",
    ["net_external_weights", "train_mlp_adam", "zoo_step_efficientnet", "net_if"],
)
def test_the_layers_of_a_right_model_agree(case):
    report = verify_model(MODELS / case, layers=True)
    assert report.passed and report.layers.first is None
    assert report.layers.layers or "branch" in report.layers.notes[-1]


def test_a_wrong_mapping_in_a_transformer_is_named(make_pack):
    pack = make_pack(GeLU={"op": "Relu"})
    result = run_cli("verify", MODELS / "zoo_gpt", "--layers", "--pack", pack)
    assert result.exit_code == 1
    assert "first layer that differs: mlp.1/Relu (Relu)" in result.stdout
    assert "primitive GeLU, mapped in trial.yaml" in result.stdout


def test_a_wrong_weight_in_an_air_file_is_named(tmp_path):
    case = shutil.copytree(MODELS / "zoo_gpt", tmp_path / "case")
    graph = load_graph(case / "model.mindir")
    weight = graph["mlp.2.weight"]
    weight.attrs["value"] = weight.attrs["value"] * np.float32(1.002)
    save_air(graph, case / "wrong.air")
    first = verify_model(case / "wrong.air", layers=True).layers.first
    assert (first.name, first.primitive) == ("mlp.2/MatMulV2", "MatMul")
