"""Files in the wrong place, inputs in every form, and outputs that must not do harm."""

import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from opweave import Graph, OpweaveError, Session, convert, save_air, verify_model
from opweave.files import atomic_write, together
from opweave_ops.array import Data, FileConstant
from opweave_ops.elewise_calculation import Sub
from support import MODELS, model_path, run_cli

POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
# MindSpore's checkpoint.proto: a tag, then dims, a dtype's name and the bytes.
CHECKPOINT = b"\n\x1c\n\x07fc.bias\x12\x11\x08\x01\x12\x07Float32\x1a\x04\0\0\x80?"


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With `m.air`, which gives x - y."""
    monkeypatch.chdir(tmp_path)
    graph = Graph()
    x, y = (Data(graph, name=name).describe("float32", [1]) for name in "xy")
    graph.set_outputs(Sub(graph, x, y))
    save_air(graph, "m.air")
    for name, value in {"x": 5, "y": 2, "five": 5, "two": 2}.items():
        np.save(name, np.float32([value]))
    np.savez("named", y=np.float32([2]), x=np.float32([5]))
    np.savez("mixed", np.float32([5]), y=np.float32([2]))
    np.savez("expected", np.float32([3]))
    return tmp_path


@pytest.mark.parametrize(
    "given",
    [
        "named.npz",
        "mixed.npz",
        "five.npy two.npy",
        "y.npy x.npy",
        "y=two.npy x=five.npy",
        "y=two.npy five.npy",
    ],
)
def test_inputs_go_by_name_or_in_order(folder, given):
    flags = [f"--inputs={entry}" for entry in given.split()]
    assert run_cli("run", "m.air", *flags).stdout.endswith("[3.]\n")
    assert run_cli("verify", "m.air", *flags).exit_code == 0


def test_python_takes_inputs_by_name(folder):
    assert verify_model("m.air", inputs={"y": "two.npy", "x": "five.npy"}).passed
    assert not verify_model("m.air", inputs=["two.npy", "five.npy"]).passed


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("x.npy", "no array is given for y"),
        ("X=five.npy y.npy", "'X' is no input; did you mean x?"),
        ("named.npz x.npy", "input x is given twice"),
        ("named.npz two.npy", "3 arrays are given; the model's inputs are x, y"),
        ("x=named.npz", "this is an .npz file, not an .npy file"),
    ],
)
def test_inputs_that_do_not_fit_are_refused(folder, given, cause):
    flags = [f"--inputs={entry}" for entry in given.split()]
    assert cause in run_cli("run", "m.air", *flags).stderr


@pytest.mark.parametrize(
    "command",
    [
        "convert FILE.mindir -o out.air",
        "coverage FILE.mindir",
        "check FILE.air",
        "check FILE.ckpt",
        "draw FILE.mindir -o out.dot",
        "run FILE.om",
        "run m.air --inputs FILE.npz",
        "run m.air --inputs FILE.npy",
        "verify FILE.air",
        "verify FILE.ckpt",
        "verify m.air --inputs named.npz --expected FILE.npz",
        "verify m.air --inputs named.npz --against FILE.npz",
        "tune --job-type 4 --model FILE.air",
        "tune --job-type 4 --model m.air --link-samples FILE.csv",
        "import FILE.h -o out",
    ],
)
@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (POINTER, "a Git LFS pointer"),
        (CHECKPOINT, "a MindSpore checkpoint"),
        (b"IMOD" + bytes(300), "an .om file"),
    ],
    ids=["pointer", "checkpoint", "om"],
)
def test_a_file_of_another_kind_is_named(folder, command, content, kind):
    (name,) = (word for word in command.split() if word.startswith("FILE"))
    (folder / name).write_bytes(content)
    result = run_cli(*command.split())
    assert result.exit_code == 1
    assert name in result.stderr and f"this is {kind}" in result.stderr


def test_models_are_told_apart_by_content(folder):
    assert "this is an AIR file, not a MindIR" in run_cli("coverage", "m.air").stderr
    shutil.copy(model_path("net_lenet"), "lenet.air")
    assert "this is a MindIR model, not an AIR" in run_cli("check", "lenet.air").stderr
    with zipfile.ZipFile("m.pt", "w") as archive:
        archive.writestr("m/data.pkl", b"")
    assert "this is a PyTorch checkpoint" in run_cli("check", "m.pt").stderr


@pytest.fixture
def external(tmp_path):
    """A model, and the file of its weights."""
    shutil.copytree(MODELS / "net_external_weights", tmp_path, dirs_exist_ok=True)
    return next(tmp_path.glob("*.mindir")), next(tmp_path.glob("*_variables/*"))


def test_a_weight_file_that_was_not_fetched_is_named(external, tmp_path):
    model, weights = external
    weights.write_bytes(POINTER)
    with pytest.raises(OpweaveError, match=r"weight file .*git lfs pull"):
        convert(model, tmp_path / "m.air")


@pytest.mark.parametrize(
    "command",
    [
        "convert MODEL -o OUT.air",
        "convert MODEL -o m.air --mode train --init-graph OUT.air",
        "draw MODEL -o OUT.dot",
        "run MODEL --inputs inputs.npz --dump OUT.npz",
        "verify MODEL --precision float16 --keep-dtype-out OUT.cfg",
        "tune --job-type 4 --model MODEL -o OUT.air",
    ],
)
@pytest.mark.parametrize("victim", [0, 1], ids=["model", "weights"])
def test_no_output_replaces_what_is_read(
    external, tmp_path, monkeypatch, command, victim
):
    monkeypatch.chdir(tmp_path)
    words = command.replace("MODEL", external[0].name).split()
    (tmp_path / words[-1]).symlink_to(external[victim])
    before = snapshot(tmp_path)
    result = run_cli(*words)
    assert result.exit_code == 1 and "would replace" in result.stderr
    assert snapshot(tmp_path) == before


def test_no_output_replaces_an_input_or_the_file_of_a_constant(folder):
    graph = Graph()
    graph.set_outputs(
        FileConstant(graph, file_path="w.bin", shape=[1], dtype="float32")
    )
    save_air(graph, "w.air")
    np.float32([7]).tofile("w.bin")
    assert Session().run(graph) == [7]
    before = snapshot(folder)
    for command in (
        "run w.air -o w.bin",
        "run m.air --inputs x.npy --inputs y=two.npy -o ./two.npy",
        "verify m.air --inputs named.npz --precision float16 --keep-dtype-out expected.npz",
    ):
        assert "would replace" in run_cli(*command.split()).stderr
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    "command",
    [
        "convert MODEL --init-graph old -o blocked",
        "convert MODEL --init-graph blocked -o old",
        "run MODEL --inputs INPUTS --dump old -o new --state-out blocked",
    ],
)
def test_outputs_are_replaced_together(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "blocked").mkdir()
    (tmp_path / "old").write_text("old")
    model = model_path("train_mlp_adam")
    paths = {"MODEL": model, "INPUTS": model.with_name("inputs.npz")}
    result = run_cli(*(paths.get(word, word) for word in command.split()))
    assert "blocked: cannot write" in result.stderr
    assert snapshot(tmp_path) == {tmp_path / "old": b"old"}


def test_ctrl_c_between_two_outputs_leaves_both(tmp_path):
    (old := tmp_path / "old").write_text("old")
    with pytest.raises(KeyboardInterrupt), together():
        with atomic_write(old) as stream:
            stream.write(b"new")
        raise KeyboardInterrupt
    assert snapshot(tmp_path) == {old: b"old"}


@pytest.mark.parametrize("module", ["click", "opweave.core", "opweave.registry"])
def test_ctrl_c_while_starting_shows_no_traceback(module):
    script = f"""
import runpy, sys
class Interrupting:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
sys.argv[1:] = ["list"]
runpy.run_module("opweave", run_name="__main__")
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.strip()) == (1, "Aborted!")
