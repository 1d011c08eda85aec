"""The two calls and the command, on a real export."""

import json

import numpy as np
import pytest

from opweave.api.conversion import convert, init_graph, load_graph
from opweave.execution import Session
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS, ms_train_tuning, ms_tuning
from support import MODELS, check_air, model_path, needs_shared, run_cli

MODEL = model_path("train_data_parallel")
# LeNet's parameters in the optimizer's order, with their element counts.
SIZES = [4 * 25, 4, 8 * 4 * 25, 200 * 32, 32, 32 * 20, 20, 20 * 10, 10]


@pytest.fixture
def air(tmp_path):
    convert(MODEL, tmp_path / "step.air")
    return tmp_path / "step.air"


def one_step(path):
    session = Session()
    inputs = np.load(MODELS / "train_data_parallel" / "inputs.npz").values()
    return session.run(load_graph(path), list(inputs)), session.variables


def test_command_writes_a_plan_that_changes_no_number(air, tmp_path):
    tuned = tmp_path / "tuned.air"
    result = run_cli(
        "tune", "--model", air, "--job-type", 4, "--output", tuned, "--json"
    )
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["status"]) == (0, "MSTUNE_SUCCESS")
    report = answer["report"]
    assert report["timing_source"] == "session"
    assert [g["bytes"] for g in report["gradients"]] == [4 * size for size in SIZES]
    written = {
        node.name: (node.attrs["fusion"], node.attrs["fusion_id"])
        for node in load_graph(tuned).nodes
        if node.type == "HcomAllReduce"
    }
    assert written == {g["name"]: (2, g["fusion_id"]) for g in report["gradients"]}
    np.testing.assert_equal(one_step(tuned), one_step(air))


@needs_shared
@pytest.mark.parametrize("case", ["train_data_parallel", "train_mlp_adam"])
def test_tuned_file_has_no_faults(case, tmp_path):
    options = {"job_type": 4, "insert_allreduce": "mean", "output": tmp_path / "out"}
    assert ms_tuning({"model": model_path(case), **options}).status is MSTUNE_SUCCESS
    assert check_air(tmp_path / "out.air") == []


def test_command_takes_aoes_spelling_and_prints_the_table():
    result = run_cli("tune", "--framework=1", f"--model={MODEL}", "--job_type=4")
    assert result.exit_code == 0
    for words in ("Predicted step", "one bucket for all", "64 MB", "Assumptions"):
        assert words in result.stdout


def test_failure_is_json_too():
    result = run_cli("tune", "--model", MODEL, "--job-type", 9, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["status"] == "MSTUNE_FAILED"
    assert result.stderr.startswith("error: job_type: expected 1")


def test_train_call_takes_the_sections_that_tensorflows_adapter_passes(tmp_path):
    graph = load_graph(MODEL)
    sections = {
        "mstune": {"job_type": "4", "work_path": str(tmp_path), "devices": "0"},
        "initialize": {"ge.exec.deviceId": "0"},
        "session": {"ge.graphRunMode": "1"},
    }
    status, _, report = ms_train_tuning(graph, [init_graph(graph)], Session(), sections)
    assert status is MSTUNE_SUCCESS
    assert {graph[g.name].attrs["fusion"] for g in report.gradients} == {2}
    assert "devices, ge.graphRunMode, ge.exec.deviceId" in report.notes[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"job_type": "0"}, "job_type: expected"),
        ({"rank": "2"}, "unknown key 'rank'; did you mean ranks"),
        ({"ranks": "0"}, "ranks: expected"),
        ({"ranks": 2.5}, "ranks: expected"),
        ({"bandwidth": "0"}, "bandwidth: expected"),
        ({"latency": "nan"}, "latency: expected"),
        ({"framework": "3"}, "framework: expected 1"),
        ({"output": "model.mindir"}, "must end in .air"),
        ({"timeline": "a.png"}, "must end in .svg"),
        ({"latency": 0, "link_samples": [(1, 1), (2, 2)]}, "not both"),
        ({"model": "absent.air"}, "absent.air"),
        ({"profile": "absent.json"}, "absent.json: cannot read"),
        ({"model": model_path("net_lenet")}, "has no gradients"),
    ],
)
def test_bad_options_fail_with_the_cause(change, cause):
    status, message, _ = ms_tuning({"model": MODEL, "job_type": "4"} | change)
    assert status is MSTUNE_FAILED
    assert cause in message


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({}, "job_type is required"),
        ({"tune": {}}, "unknown section 'tune'"),
        ({"mstune": "4"}, "section mstune: expected a mapping"),
        ({"mstune": {"job_type": 4}, "session": {"x": "1"}}, "'x' in section session"),
    ],
)
def test_bad_sections_fail_with_the_cause(steps, sections, cause):
    status, message, _ = ms_train_tuning(steps.graph, [], None, sections)
    assert status is MSTUNE_FAILED
    assert cause in message
