"""The estimate of atc's float16 mode."""

import json

import numpy as np
import pytest

from opweave import (
    OpweaveError,
    OpweaveWarning,
    Session,
    estimate_precision,
    load_graph,
)
from opweave.files.npz import read_npz
from source_models import Sketch, one_op, tensor
from support import MODELS, ROOT, model_path, run_cli

CASE = ROOT / "tests/verification/cases/fp16_overflow"
# The model is y * rsqrt(mean(y * y) + eps), for a y of up to 900.
SQUARES_AND_THEIR_USERS = ["Mul_1", "ReduceMean", "Add", "Rsqrt"]


def test_an_overflow_is_traced_to_its_node(tmp_path):
    assert run_cli("verify", CASE).exit_code == 0
    options = ("--precision", "float16", "--keep-dtype-out", tmp_path / "keep.cfg")
    result = run_cli("verify", CASE, *options)
    assert result.exit_code == 1
    assert "float16 estimate" in result.stdout
    assert "Mul_1 (Mul) overflows" in result.stdout
    kept = (tmp_path / "keep.cfg").read_text().splitlines()
    assert kept == SQUARES_AND_THEIR_USERS

    graph = load_graph(CASE / "model.mindir")
    assert graph["Mul_1"].inputs[0] is graph["Mul_1"].inputs[1]
    session = Session(precision="float16", keep_dtype=kept)
    (ours,) = session.run(graph, read_npz(CASE / "inputs.npz").values())
    (theirs,) = read_npz(CASE / "expected.npz").values()
    np.testing.assert_allclose(ours, theirs, atol=5e-3)


def test_run_gives_the_float16_results(tmp_path):
    files = ("--inputs", CASE / "inputs.npz", "--dump", tmp_path / "d.npz")
    result = run_cli("run", CASE / "model.mindir", *files, "--precision", "float16")
    assert "Mul_1 (Mul) overflows" in result.stdout
    assert np.isinf(read_npz(tmp_path / "d.npz")["Mul_1"]).any()


def test_a_tame_model_passes_and_keeps_nothing():
    result = run_cli("verify", MODELS / "net_lenet", "--precision", "float16", "--json")
    report = json.loads(result.stdout)
    assert report["passed"] and report["precision"]["keep_dtype"] == []
    assert 1e-5 < report["precision"]["error"] < 5e-3


def test_inputs_and_results_are_rounded():
    graph = one_op("Mul", tensor(2), tensor(2), tensor(2)).lower()
    x, y = np.float32([0.1, 1 / 3]), np.float32([0.7, 1001.3])
    (ours,) = Session(precision="float16").run(graph, [x, y])
    assert ours.dtype == np.float32
    np.testing.assert_array_equal(ours, x.astype(np.float16) * y.astype(np.float16))


def test_a_cancellation_is_blamed_and_not_what_follows_it():
    net = Sketch()
    gap = net.op("Sub", tensor(1), net.input(tensor(1)), net.input(tensor(1)))
    graph = net.returns(net.op("Tanh", tensor(1), gap)).lower()
    report = estimate_precision(graph, [np.float32([1000.2]), np.float32([1000])])
    assert report.keep_dtype == ("Sub",)
    assert (report.nodes[0].cause, report.nodes[0].error) == ("rounding", 1)
    assert report.error == 1 and report.error_if_kept < 1e-3


def test_an_estimate_takes_no_training_step():
    graph, session = load_graph(model_path("train_mlp_adam")), Session()
    inputs = read_npz(MODELS / "train_mlp_adam/inputs.npz").values()
    assert estimate_precision(graph, inputs, session).nodes
    assert session.variables == {}


def test_wrong_usage():
    graph, x = one_op("Neg", tensor(1), tensor(1)).lower(), np.float32([1])
    with pytest.warns(OpweaveWarning, match="has no node Nge"):
        Session(precision="float16", keep_dtype=["Nge"]).run(graph, [x])
    with pytest.raises(OpweaveError, match="float16 or None"):
        Session(precision="int8")
    assert run_cli("run", CASE / "model.mindir", "--keep-dtype-out", "k").exit_code == 2
