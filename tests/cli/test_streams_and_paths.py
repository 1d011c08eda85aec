"""What every command does with odd output streams, paths and flags."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import opweave
from support import model_path, run_cli

LENET = model_path("net_lenet")
OPWEAVE = [sys.executable, "-m", "opweave"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        command = [*OPWEAVE, "show", "Relu"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1
    assert result.stderr == b"error: No space left on device\n"


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [*OPWEAVE, "list", "--json"]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (1, b"")


def test_text_that_the_output_cannot_encode_is_escaped(tmp_path):
    command = [*OPWEAVE, "convert", LENET, "-o", tmp_path / "中.air"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"\\u4e2d.air" in subprocess.check_output(command, env=environment)


@pytest.mark.parametrize("command", ["convert", "run", "draw"])
def test_a_folder_for_a_model_is_bad_input(command, tmp_path):
    result = run_cli(command, tmp_path, "-o", tmp_path / "out.dot")
    assert result.exit_code == 1
    assert result.stderr == f"error: {tmp_path}: cannot read: not a regular file\n"


def test_an_output_under_a_file(tmp_path):
    (tmp_path / "file").touch()
    result = run_cli("convert", LENET, "-o", tmp_path / "file/m.air")
    assert result.stderr.endswith("m.air: cannot write: Not a directory\n")


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_private_output_stays_private(tmp_path):
    output = tmp_path / "m.air"
    output.touch(0o600)
    opweave.convert(LENET, output)
    assert output.stat().st_size and output.stat().st_mode & 0o777 == 0o600


def test_a_misspelt_build_flag_is_reported():
    result = run_cli("coverage", LENET, "--flag", "ENABLE_SECURTY")
    assert "ENABLE_SECURTY; did you mean ENABLE_SECURITY?" in result.stderr


def test_a_misspelt_mode_is_refused(tmp_path):
    with pytest.raises(opweave.OpweaveError, match="train or infer, not 'Train'"):
        opweave.convert(LENET, tmp_path / "m.air", mode="Train")


def test_coverage_takes_a_path_and_always_names_ops():
    (missing,) = opweave.coverage(model_path("net_user_primitive")).missing
    assert len(missing.nearest_ops) == 3
    assert "op: TODO" in missing.stub
