"""Job types 1 to 3, with a stand-in for Huawei's aoe."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from opweave.air import load_air
from opweave.api.conversion import convert, load_graph
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS, ms_train_tuning, ms_tuning
from support import model_path, run_cli

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs #! scripts")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


@pytest.fixture
def model(folder):
    path = folder / "a b; $(c).air"
    convert(model_path("net_lenet"), path)
    return path


@pytest.fixture
def aoe(folder):
    """Install a stand-in; the function that it gives lists the calls so far."""
    log = folder / "calls"

    def install(body="print('Aoe process finished')"):
        (folder / "aoe").write_text(
            f"#!{sys.executable}\nimport json, sys, time\n"
            f"print(json.dumps(sys.argv[1:]), file=open({str(log)!r}, 'a'))\n{body}\n"
        )
        (folder / "aoe").chmod(0o755)
        log.touch()
        return lambda: [json.loads(line) for line in log.read_text().splitlines()]

    return install


def test_without_aoe_the_message_holds_the_command(model):
    status, message, _ = ms_tuning({"model": model, "job_type": "2", "log": "error"})
    assert status is MSTUNE_FAILED
    expected = [
        "aoe",
        "--framework=1",
        f"--model={model}",
        "--job_type=2",
        "--log=error",
    ]
    assert shlex.split(message.splitlines()[-1]) == expected


def test_arguments_arrive_as_they_are_and_output_is_relayed(model, aoe):
    calls = aoe()
    result = run_cli("tune", "--model", model, "--job_type=1", "--output=o", "--json")
    assert json.loads(result.stdout)["status"] == "MSTUNE_SUCCESS"
    assert "Aoe process finished" in result.stderr
    assert calls() == [
        ["--framework=1", f"--model={model}", "--job_type=1", "--output=o"]
    ]


def test_job_3_is_job_1_and_then_job_2(model, aoe):
    calls = aoe()
    assert ms_tuning({"model": model, "job_type": 3}).status is MSTUNE_SUCCESS
    assert [call[2] for call in calls()] == ["--job_type=1", "--job_type=2"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("print('Aoe process finished'); sys.exit(7)", "status 7"),
        ("sys.stdout.buffer.write(b'\\xff no device')", "status 0, but without"),
    ],
)
def test_a_run_that_did_not_finish_is_a_failure(model, aoe, body, cause):
    calls = aoe(body)
    status, message, _ = ms_tuning({"model": model, "job_type": 3})
    assert (status, len(calls())) == (MSTUNE_FAILED, 1)
    assert cause in message


def test_a_run_is_stopped_at_the_time_limit(model, aoe):
    aoe("time.sleep(600)")
    status, message, report = ms_tuning({"model": model, "job_type": 1, "timeout": 0.2})
    assert (status, report.exit_codes) == (MSTUNE_FAILED, ())
    assert "time limit of 0.2 s" in message


def test_aoe_is_not_started_on_bad_input(model, aoe):
    calls = aoe()
    options = {"model": model, "job_type": 1}
    assert "no input 'q'" in ms_tuning(options | {"input_shape": "q:1,3"}).message
    model.write_bytes(b"not a graph")
    assert ms_tuning(options).status is MSTUNE_FAILED
    assert calls() == []


def test_a_graph_in_memory_is_saved_for_aoe(folder):
    graph = load_graph(model_path("net_lenet"))
    sections = {
        "mstune": {"job_type": "2", "work_path": folder, "devices": "1"},
        "session": {"ge.exec.precision_mode": "force_fp16"},
    }
    (command,) = ms_train_tuning(graph, [], None, sections).report.commands
    assert command[3:] == ("--job_type=2", "--device=1", "--precision_mode=force_fp16")
    saved = Path(command[2].removeprefix("--model="))
    assert saved.parent == folder
    assert [n.name for n in load_air(saved).nodes] == [n.name for n in graph.nodes]


def test_flags_after_two_dashes_reach_aoe_as_they_are(model, aoe):
    calls = aoe()
    extra = ["--insert_op_conf=a b; $(c).cfg", "--reload", "--ip", "x"]
    command = ["tune", "--model", model, "--job-type", "2"]
    assert run_cli(*command, "--", *extra).exit_code == 0
    assert calls() == [["--framework=1", f"--model={model}", "--job_type=2", *extra]]
    assert "one of opweave's own" in run_cli(*command, "--", "--model=other").stderr
    assert run_cli(*command, "--reload").exit_code == 2
    assert run_cli(*command, "stray").exit_code == 2
    options = {"model": model, "job_type": 1, "aoe_args": "--reload '--a=b c'"}
    assert ms_tuning(options).report.commands[0][-2:] == ("--reload", "--a=b c")
