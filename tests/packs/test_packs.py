"""Packs as their authors meet them: in a folder of their own, through the command line."""

import json
import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from opweave import read_mindir, rewriting
from support import MODELS, ROOT, with_our_commands

pytestmark = pytest.mark.slow

CASE = MODELS / "net_user_primitive"


def opweave(folder, *args, path=()):
    search = os.pathsep.join([*map(str, path), os.environ.get("PYTHONPATH", "")])
    return subprocess.run(
        [sys.executable, "-m", "opweave", *map(str, args)],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": search},
        capture_output=True,
        text=True,
    )


def pack(folder, name, body):
    (folder / f"{name}_specs").mkdir()
    (folder / f"{name}_specs/mine.yaml").write_text(f"version: 1\n{body}")
    result = opweave(folder, "generate", "--specs", f"{name}_specs", "--out", name)
    assert result.returncode == 0, result.stderr


def assert_is_the_weighted_sum(result):
    x, y = np.load(CASE / "inputs.npz").values()
    weights = {
        w.name: w.value for w in read_mindir(CASE / "model.mindir").weights.values()
    }
    dense = x @ weights["dense.weight"].T + weights["dense.bias"]
    np.testing.assert_allclose(
        np.load(result)["arr_0"], np.tanh(1.5 * dense - 0.25 * y), atol=1e-5
    )


def test_the_example_goes_from_refused_to_run(tmp_path):
    folder = shutil.copytree(ROOT / "examples/weighted_sum", tmp_path / "example")
    convert = ("convert", CASE / "model.mindir", "-o", "m.air")
    refused = opweave(folder, *convert)
    assert refused.returncode == 1 and "WeightedSum" in refused.stderr
    assert opweave(folder, "generate", "--check").returncode == 0
    assert opweave(folder, *convert, "--pack", "weighted_sum").returncode == 0
    opweave(folder, "run", "m.air", "--inputs", CASE / "inputs.npz", "-o", "out.npz")
    assert_is_the_weighted_sum(folder / "out.npz")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_walk_through_works_as_written(tmp_path):
    page = (ROOT / "docs/add-an-op.md").read_text()
    blocks = re.findall(r"(?:Write `(\S+)`:\n\n)?```\w+\n(.*?)```", page, re.S)
    steps = [
        f"cat > {path} <<'END'\n{text}END" if path else text for path, text in blocks
    ]
    environment = with_our_commands() | {"TMPDIR": str(tmp_path)}
    subprocess.run(
        ["bash", "-ec", "\n".join(steps)], cwd=ROOT, env=environment, check=True
    )
    assert_is_the_weighted_sum(next(tmp_path.glob("*/out.npz")))
    assert list(tmp_path.glob("*/blend.air"))


def test_the_manuals_first_rewrite_works_as_written(tmp_path):
    page = (ROOT / "docs/rewrites.md").read_text("utf-8")
    files = re.findall(r"write `(\S+)`[^\n]*:\n\n```\w+\n(.*?)```", page, re.S)
    assert opweave(tmp_path, "init", "--name", "my_ops").returncode == 0
    for path, text in files:
        (tmp_path / path).write_text(text)
    for command in (
        ("generate",),
        ("convert", CASE / "model.mindir", "-o", "m.air", "--pack", "my_ops"),
        ("run", "m.air", "--inputs", CASE / "inputs.npz", "-o", "out.npz"),
    ):
        result = opweave(tmp_path, *command)
        assert result.returncode == 0, result.stderr
    assert_is_the_weighted_sum(tmp_path / "out.npz")


def test_the_manual_names_all_that_a_rewrite_may_use():
    page = (ROOT / "docs/rewrites.md").read_text("utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    members = {name for name in vars(rewriting.Builder) if not name.startswith("_")}
    assert {*rewriting.__all__, *members} - words == set()


def test_a_new_pack_passes_its_own_test(tmp_path):
    assert opweave(tmp_path, "init", "my-ops").returncode == 0
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path / "my-ops", check=True
    )
    again = opweave(tmp_path, "init", "my-ops")
    assert again.returncode == 1 and "nothing was written" in again.stderr


def test_init_adds_to_an_existing_project(tmp_path):
    before = '[project]\nname = "theirs"  # kept\n'
    (tmp_path / "pyproject.toml").write_text(before)
    assert opweave(tmp_path, "init", "--name", "mine").returncode == 0
    assert (tmp_path / "pyproject.toml").read_text().startswith(before)
    assert opweave(tmp_path, "generate", "--check").returncode == 0


def test_an_installed_pack_is_found_by_its_entry_point(tmp_path):
    pack(tmp_path, "mine", "adapters: {Fancy: {op: Relu}}")
    metadata = tmp_path / "mine-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[opweave.packs]\nmine = mine\n")
    for options in ((), ("--pack", "mine")):
        listed = opweave(ROOT, "list", "--json", *options, path=[tmp_path])
        assert "Fancy" in json.loads(listed.stdout)["primitives"]


def test_replacing_has_to_be_said(tmp_path):
    pack(tmp_path, "quiet", "adapters: {ReLU: {op: Relu6}}")
    clash = opweave(tmp_path, "show", "ReLU", "--pack", "quiet")
    assert clash.returncode == 1
    assert re.search(
        r"opweave_ops \(adapters/.*quiet \(mine.yaml\).*replace: true", clash.stderr
    )

    for name in ("first", "second"):
        pack(tmp_path, name, "adapters: {ReLU: {op: Relu6, replace: true}}")
    shown = opweave(ROOT, "show", "ReLU", "--json", "--pack", tmp_path / "first")
    assert json.loads(shown.stdout)["adapter"]["op"] == "Relu6"
    both = opweave(tmp_path, "list", "--pack", "first", "--pack", "second")
    assert re.search("by first .* by second ", both.stderr)


def test_an_op_declared_in_two_ways_is_a_clash(tmp_path):
    pack(tmp_path, "mine", "ops: {Relu: {inputs: {a: any}, outputs: {b: any}}}")
    result = opweave(tmp_path, "list", "--pack", "mine")
    assert "opweave_ops.nonlinear_fuc and by mine.mine" in result.stderr


@pytest.mark.parametrize("name", ["absent", "json", "no/such/folder"])
def test_something_that_is_no_pack_gets_one_line(name, tmp_path):
    result = opweave(tmp_path, "list", "--pack", name)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith("error: no pack")


@pytest.mark.parametrize("place", ["", "weighted_sum", "weighted_sum/generated"])
def test_any_folder_of_a_pack_brings_its_python_too(place, tmp_path):
    folder = ROOT / "examples/weighted_sum" / place
    run = ("run", CASE / "model.mindir", "--inputs", CASE / "inputs.npz")
    assert opweave(tmp_path, *run, "-o", "out.npz", "--pack", folder).returncode == 0
    assert_is_the_weighted_sum(tmp_path / "out.npz")


def test_a_folder_is_never_taken_for_another_of_its_name(tmp_path):
    for name, op in (("old", "Relu"), ("new", "Relu6")):
        (tmp_path / name).mkdir()
        pack(tmp_path / name, "mine", f"adapters: {{Fancy: {{op: {op}}}}}")
    show = ("show", "Fancy", "--json", "--pack", "new/mine")
    shown = opweave(tmp_path, *show, path=[tmp_path / "old"])
    assert json.loads(shown.stdout)["adapter"]["op"] == "Relu6"
    both = opweave(tmp_path, *show, "--pack", "old/mine")
    assert "another module is named mine" in both.stderr

    pack(tmp_path, "wave", "adapters: {Fancy: {op: Relu}}")
    hidden = opweave(ROOT, "list", "--pack", tmp_path / "wave")
    assert re.search(r"named wave \(.*wave.py\); rename", hidden.stderr)


def test_an_edited_copy_of_the_catalog(tmp_path):
    folder = shutil.copytree(ROOT / "generated/opweave_ops", tmp_path / "edited")
    clash = opweave(tmp_path, "list", "--pack", "edited").stderr
    assert re.search(r"as is each of .* more; .*DIR/opweave_ops", clash)

    folder = folder.rename(tmp_path / "opweave_ops")
    module = folder / "adapters/activation.py"
    module.write_text(module.read_text().replace('op = "Relu"', 'op = "Sigmoid"'))
    result = opweave(ROOT, "verify", "ReLU", "--pack", folder)
    assert result.returncode == 1 and "MISMATCH" in result.stdout
