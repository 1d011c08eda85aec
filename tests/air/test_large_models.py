"""Weights in external files, with protobuf's limit lowered, and writes that fail."""

import errno
import io
import shutil
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from air.air_files import written
from opweave import Graph, OpweaveWarning, Session, load_air, save_air
from opweave.air import writer
from opweave.errors import FileError
from opweave.files import progress as progress_module
from opweave_ops.array import Const
from opweave_ops.elewise_calculation import Add
from opweave_ops.state import Variable
from protobuf_wire import decode, encode
from support import check_air, needs_shared


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", 10_000)


def model(fill, size=2000, kind=Const):
    graph = Graph()
    a, b = (kind(graph, value=np.full(size, fill, "f"), name=name) for name in "ab")
    graph.set_outputs(Add(graph, a, b))
    return graph


def result(path):
    return set(Session().run(load_air(path))[0])


def files(folder):
    return {str(p.relative_to(folder)) for p in folder.rglob("*") if p.is_file()}


def test_each_weight_gets_a_file_of_exactly_its_size(tmp_path, low_limit):
    op = written(model(3), tmp_path)[0].ops["b"]
    location = decode(op.attrs["location"])[2][0].decode()
    assert location.startswith("air_weight/")
    assert (tmp_path / location).read_bytes() == np.full(2000, 3, "<f4").tobytes()
    assert op.attrs["length"] == encode({3: 8000})
    assert not any(decode(decode(op.attrs["value"])[12][0])[2])
    assert result(tmp_path / "m.air") == {6}


@needs_shared
def test_the_checker_accepts_external_weights(tmp_path, low_limit):
    save_air(model(3), tmp_path / "m.air")
    assert check_air(tmp_path / "m.air") == []


def test_variables_go_out_only_with_a_warning(tmp_path, low_limit):
    with pytest.warns(OpweaveWarning, match="init graph"):
        save_air(model(3, kind=Variable), tmp_path / "m.air")
    assert result(tmp_path / "m.air") == {6}


def test_only_our_own_unused_weights_are_removed(tmp_path, low_limit):
    save_air(model(1), tmp_path / "m.air")
    shutil.copy(tmp_path / "m.air", tmp_path / "backup.air")
    (tmp_path / "air_weight" / "theirs").touch()
    for fill in (2, 3):
        save_air(model(fill), tmp_path / "m.air")
    assert (result(tmp_path / "backup.air"), result(tmp_path / "m.air")) == ({2}, {6})
    assert len(files(tmp_path / "air_weight")) == 5
    (tmp_path / "backup.air").unlink()
    save_air(model(4, size=2), tmp_path / "m.air")
    assert files(tmp_path) == {"m.air", "air_weight/theirs"}


@pytest.mark.parametrize("writes", [0, 1, 2])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (OSError(errno.ENOSPC, "No space"), FileError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_save_leaves_the_previous_model_whole(
    tmp_path, low_limit, monkeypatch, writes, fault, raised
):
    save_air(model(1), tmp_path / "m.air")
    before, write, remaining = files(tmp_path), writer.write_pieces, iter(range(writes))

    def failing(*args):
        write(*args)
        if next(remaining, None) is None:
            raise fault

    monkeypatch.setattr(writer, "write_pieces", failing)
    with pytest.raises(raised):
        save_air(model(5), tmp_path / "m.air")
    assert (files(tmp_path), result(tmp_path / "m.air")) == (before, {2})


KILLED = """
import os, pathlib, sys, opweave
from opweave.air import writer
graph = opweave.load_air(sys.argv[1])
graph["a"].attrs["value"] = graph["a"].attrs["value"] * 9
writer.MAX_MESSAGE_BYTES = 10_000
pathlib.Path.replace = lambda *_: os._exit(9)
opweave.save_air(graph, sys.argv[1])
"""


def test_a_killed_save_does_no_harm_and_the_next_clears_up(tmp_path, low_limit):
    path = tmp_path / "m.air"
    save_air(model(1), path)
    assert subprocess.call([sys.executable, "-c", KILLED, path]) == 9
    assert (result(path), len(files(tmp_path / "air_weight"))) == ({2}, 4)
    save_air(model(2), path)
    assert (result(path), len(files(tmp_path / "air_weight"))) == ({4}, 2)


@pytest.mark.parametrize("limit", [10_000, 2**30])
def test_a_model_is_saved_over_its_own_files_with_no_copy(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", limit)
    path = tmp_path / "m.air"
    save_air(model(1, size=2**21), path)
    tracemalloc.start()
    graph = load_air(path)
    save_air(graph, path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**21
    assert graph["a"].attrs["value"].sum() == 2**21
    assert result(path) == {2}


@pytest.mark.parametrize(
    ("terminal", "delay", "shown"),
    [(True, 0, True), (True, 60, False), (False, 0, False)],
)
def test_progress_shows_for_long_work_on_a_terminal(
    tmp_path, monkeypatch, terminal, delay, shown
):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress_module, "DELAY_SECONDS", delay)
    save_air(model(1), tmp_path / "[red].air")
    assert "Writing [red].air" in stream.getvalue() if shown else not stream.getvalue()
