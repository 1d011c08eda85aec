import json
import shutil

import numpy as np
import pytest

from opweave import verify_model
from opweave.air import save_air
from opweave.api.conversion import load_graph
from opweave.files.npz import read_npz, write_npz
from support import MODELS, model_path, run_cli

CASE = "op_ApplyMomentum"
SWAPPED = {1: "var", 2: "accum", 3: "momentum", 4: "grad", 5: "lr"}


@pytest.fixture
def case(tmp_path):
    return shutil.copytree(MODELS / CASE, tmp_path / "case")


def verdicts(report):
    return {row.name: row.verdict for row in report.comparisons}


def test_outputs_and_state_are_compared():
    report = verify_model(MODELS / CASE)
    assert verdicts(report) == {"output 0": "ok", "var": "ok", "accum": "ok"}
    assert report.passed


def test_swapped_inputs_are_caught(make_pack):
    pack = make_pack(ApplyMomentum={"op": "ApplyMomentum", "inputs": SWAPPED})
    result = run_cli("verify", MODELS / CASE, "--pack", pack)
    assert result.exit_code == 1
    assert "MISMATCH: 3 of 3 differ" in result.output


def test_a_dropped_attr_is_caught(make_pack):
    assert run_cli("verify", MODELS / "op_SGD").exit_code == 0
    attrs = {"weight_decay": "weight_decay", "nesterov": "nesterov"}
    pack = make_pack(SGD={"op": "SGD", "attrs": attrs})
    result = run_cli("verify", MODELS / "op_SGD", "--pack", pack)
    assert result.exit_code == 1
    assert "MISMATCH" in result.stdout


def test_an_air_file_is_verified(case):
    save_air(load_graph(model_path(CASE)), case / "lowered.air")
    assert verify_model(case / "lowered.air").passed
    result = run_cli("verify", case / "lowered.air", "--live")
    assert result.exit_code == 1
    assert "MindSpore runs only the .mindir" in result.stderr


def test_tolerance_and_json(case):
    state = read_npz(case / "state.npz")
    write_npz(case / "off.npz", state | {"var": state["var"] + np.float32(0.01)})
    result = run_cli("verify", case, "--state", case / "off.npz", "--json")
    rows = {row["name"]: row for row in json.loads(result.stdout)["comparisons"]}
    assert result.exit_code == 1
    assert rows["var"]["verdict"] == "MISMATCH"
    options = ("--state", case / "off.npz", "--json", "--tolerance", 0.02)
    loose = run_cli("verify", case, *options)
    rows = {row["name"]: row for row in json.loads(loose.stdout)["comparisons"]}
    assert loose.exit_code == 0
    assert rows["var"]["error"] == pytest.approx(0.01, rel=0.01)


def test_what_is_left_out_is_reported(case):
    write_npz(case / "state.npz", {"stranger": np.ones(1)})
    assert verdicts(verify_model(case)) == {
        "output 0": "ok",
        "stranger": "not compared",
        "var": "not compared",
        "accum": "not compared",
    }
    (case / "expected.npz").unlink()
    result = run_cli("verify", case)
    assert result.exit_code == 1
    assert "nothing to compare" in result.stdout


def test_a_kernel_can_be_given(tmp_path, monkeypatch):
    (tmp_path / "wrong_kernel.py").write_text("def relu(x):\n    return x\n")
    monkeypatch.syspath_prepend(tmp_path)
    result = run_cli(
        "verify", MODELS / "net_lenet", "--kernel", "Relu=wrong_kernel:relu"
    )
    assert "MISMATCH: 1 of 1 differ" in result.stdout


@pytest.mark.parametrize(
    ("missing", "message"),
    [
        (["inputs.npz"], "inputs.npz: no such file"),
        (["expected.npz", "state.npz"], "MindSpore is not installed"),
        (["model.mindir"], "expected one .mindir or .air file"),
    ],
)
def test_missing_files_are_named(case, without_mindspore, missing, message):
    for name in missing:
        (case / name).unlink()
    result = run_cli("verify", case)
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_named_file_must_exist(case):
    result = run_cli("verify", case, "--state", case / "typo.npz")
    assert "typo.npz: no such file" in result.stderr


@pytest.mark.parametrize(
    "args",
    [
        [],
        [MODELS / CASE, "ReLU"],
        ["ReLU", "--inputs", "x.npz"],
        ["ReLU", "--kernel", "Relu"],
        ["ReLU", "--tolerance", "nan"],
    ],
)
def test_wrong_usage(args):
    assert run_cli("verify", *args).exit_code == 2
