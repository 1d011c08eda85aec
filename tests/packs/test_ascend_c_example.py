"""examples/ascend_c, which goes from an OpDef to a verified .air file."""

import re
import shutil
import subprocess

import pytest
import yaml

from opweave import load_air
from support import ROOT, run_cli, with_our_commands

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "examples/ascend_c"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "example")


def shell(folder, commands):
    return subprocess.run(
        ["bash", "-ec", commands],
        cwd=folder,
        env=with_our_commands(),
        capture_output=True,
        text=True,
    )


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_readme_works_as_written(folder):
    (commands,) = re.findall(
        r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.S
    )
    result = shell(folder, f"opweave generate --check\n{commands}")
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert result.stdout.count("passed (recorded, PyTorch") == 2
    assert "glu_ops.shapes:scaled_glu" in result.stdout
    nodes = [n for n in load_air(folder / "model.air").nodes if n.type == "ScaledGlu"]
    assert [(n.attrs, n.inputs[1] is None, n.result.shape) for n in nodes] == [
        ({"alpha": 1.5}, False, (3, 4)),
        ({"alpha": -0.5}, True, (3, 2)),
    ]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    "file, right, wrong, command, fault",
    [
        ("kernels.py", "a, b =", "b, a =", "verify ScaledGlu", "MISMATCH"),
        ("kernels.py", "alpha * a", "a", "verify case", "MISMATCH"),
        ("shapes.py", "// 2", "// 1", "verify case", "where MindSpore has"),
        (
            "shapes.py",
            "",
            "",
            "check case/model.mindir --soc ascend310p --strict",
            "310p",
        ),
    ],
)
def test_its_checks_can_fail(folder, file, right, wrong, command, fault):
    source = folder / "glu_ops" / file
    source.write_text(source.read_text().replace(right, wrong))
    result = shell(folder, f"opweave {command} --pack glu_ops")
    assert result.returncode == 1 and fault in result.stdout + result.stderr


def test_its_specs_are_the_import_with_two_keys_added(tmp_path):
    assert run_cli("import", EXAMPLE / "op_host", "-o", tmp_path).exit_code == 0
    for name in ("ops/scaled_glu.yaml", "chips/scaled_glu.yaml"):
        committed = yaml.safe_load((EXAMPLE / "specs" / name).read_text())
        for op in committed.get("ops", {}).values():
            del op["doc"], op["shape"]
        assert yaml.safe_load((tmp_path / name).read_text()) == committed
