"""Job types 1 to 3, which Huawei's `aoe` does on a device."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from opweave.core import Graph
from opweave.errors import did_you_mean
from opweave.tuning.errors import TuningError
from opweave.tuning.options import Options
from opweave.tuning.report import AoeReport, MsTuneStatus, TuneResult

# aoe's last words after a good run. MindSpore Lite goes by them too.
_FINISHED = "Aoe process finished"
# Today's aoe has no job 3, which was job 1 and then job 2.
_JOBS = {1: (1,), 2: (2,), 3: (1, 2)}


def check_input_shape(graph: Graph, options: Options) -> None:
    """Hold `input_shape` against the graph's inputs, before aoe spends hours on it."""
    inputs = [node.name for node in graph.inputs]
    for entry in filter(None, options.aoe.get("input_shape", "").split(";")):
        name, _, dims = entry.strip().rpartition(":")
        if not name or not set(dims) <= set("0123456789,-~ "):
            raise TuningError(f"input_shape: expected name:1,3,224,224, got {entry!r}")
        if name not in inputs:
            hint = did_you_mean(name, inputs)
            raise TuningError(f"input_shape: the model has no input {name!r}{hint}")


def run_aoe(model: Path, options: Options, notes: Sequence[str]) -> TuneResult:
    flags = ({"output": options.output} if options.output else {}) | options.aoe
    rest = [f"--{key}={value}" for key, value in flags.items()] + [*options.aoe_args]
    commands = tuple(
        ("aoe", "--framework=1", f"--model={model}", f"--job_type={job}", *rest)
        for job in _JOBS[options.job_type]
    )
    exit_codes: list[int] = []
    try:
        program = shutil.which("aoe")
        if program is None:
            raise TuningError(
                f"job type {options.job_type} needs Huawei's aoe and an Ascend device, "
                "and aoe is not on PATH. On a machine with both, run:\n  "
                + " && ".join(map(shlex.join, commands))
            )
        for command in commands:
            code, finished = _run(program, command, options.timeout)
            exit_codes.append(code)
            if code or not finished:
                missing = "" if code else f", but without {_FINISHED!r}"
                raise TuningError(
                    f"aoe ended with status {code}{missing}: {shlex.join(command)}"
                )
        status, message = MsTuneStatus.MSTUNE_SUCCESS, f"aoe finished tuning {model}"
    except TuningError as error:
        status, message = MsTuneStatus.MSTUNE_FAILED, str(error)
    return TuneResult(status, message, AoeReport(commands, (*exit_codes,), (*notes,)))


def _run(program: str, command: Sequence[str], timeout: float) -> tuple[int, bool]:
    """aoe's exit status, and whether it said that it finished."""
    try:
        process = subprocess.Popen(
            [program, *command[1:]],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            start_new_session=True,
        )
    except OSError as error:
        raise TuningError(f"{program}: cannot run: {error.strerror}") from error
    finished = threading.Event()

    def relay() -> None:
        assert process.stdout is not None
        with process.stdout as lines:
            for line in lines:
                if _FINISHED in line:
                    finished.set()
                # Standard output stays free for the report.
                print(line, end="", file=sys.stderr, flush=True)

    reader = threading.Thread(target=relay, daemon=True)
    reader.start()
    try:
        code = process.wait(timeout)
    except subprocess.TimeoutExpired:
        raise TuningError(
            f"aoe was stopped at the time limit of {timeout:g} s: {shlex.join(command)}"
        ) from None
    finally:
        _stop(process)
        reader.join(timeout=5)
    return code, finished.is_set()


def _stop(process: subprocess.Popen[str]) -> None:
    """End aoe and the compilers that it started, which would keep the device busy."""
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
