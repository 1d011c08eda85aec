"""A program written against the release keeps working: its calls, and its command lines."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from stored.surface import call_breaks, command_breaks, parameters, python_breaks
from support import MODELS

STORED = Path(__file__).parent / "format_1"
RELEASED = json.loads(gzip.decompress((STORED / "surface.json.gz").read_bytes()))


def test_the_program_runs(tmp_path):
    program = [sys.executable, STORED / "program.py", MODELS]
    subprocess.run(program, cwd=tmp_path, check=True)


def test_every_released_call_still_fits():
    assert len(RELEASED["python"]) > 3000
    # The first input still gets 0. Two inputs that both had it could not be saved.
    assert list(python_breaks(RELEASED["python"])) == [
        f"opweave_ops.array:{op} (): index defaults to None, not 0"
        for op in ("Data", "RefData")
    ]


def test_every_released_flag_still_fits():
    assert "--job_type" in RELEASED["commands"]["tune"]
    assert list(command_breaks(RELEASED["commands"])) == []


@pytest.mark.parametrize(
    ("now", "cause"),
    [
        (lambda a, b=1, new=0, *, c=2: None, None),
        (lambda a=0, b=1, c=2: None, None),
        (lambda a, new=0, b=1, *, c=2: None, "b has moved"),
        (lambda a, b=1: None, "c is gone"),
        (lambda a, *, b=1, c=2: None, "b is KEYWORD_ONLY"),
        (lambda a, b, *, c=2: None, "b defaults to None, not 1"),
        (lambda a, b=1, *, c=2, new: None, "new is new and required"),
    ],
)
def test_a_changed_signature_is_noticed(now, cause):
    released = parameters(lambda a, b=1, *, c=2: None)
    assert list(call_breaks(released, parameters(now))) == [cause] * bool(cause)


def test_a_lost_name_or_flag_is_noticed():
    names = {"opweave:Nothing": {}, "opweave:Graph": {"nothing": None}}
    assert len(list(python_breaks(names))) == 2
    flags = RELEASED["commands"]["convert"]
    mode = flags["--mode"] | {"choices": ["train", "other"]}
    changed = flags | {"--nothing": mode, "--mode": mode, "--output": flags["--pack"]}
    assert sorted(command_breaks({"convert": changed})) == [
        "convert --mode: takes fewer choices",
        "convert --nothing: gone",
        "convert --output: is now required",
        "convert --output: takes another number of values",
    ]
