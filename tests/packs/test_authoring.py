"""The first hour with a pack: from `opweave init` to a model that converts."""

import shutil
import subprocess
import sys

import pytest

from opweave import load_air
from opweave_gen import generate, init_pack
from support import MODELS

MODEL = MODELS / "net_user_primitive" / "model.mindir"
ERF = """\
REG_OP(Erf)
    .INPUT(x, TensorType({DT_FLOAT, DT_FLOAT16}))
    .OUTPUT(y, TensorType({DT_FLOAT, DT_FLOAT16}))
    .ATTR(precise, Bool, false)
    .OP_END_FACTORY_REG(Erf)
"""


def run(folder, module, *arguments):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture
def project(tmp_path):
    init_pack(tmp_path / "project", "mine")
    return tmp_path / "project"


def regenerate(project):
    return generate(project / "specs", project / "mine" / "generated")


@pytest.mark.parametrize("place", ["project", "project/mine", "project/mine/generated"])
def test_a_pack_of_ops_alone_loads_by_any_path(project, place):
    (project / "specs/ops.yaml").write_text("version: 1\nops: {Lone: {}}\n")
    regenerate(project)
    shown = run(project.parent, "opweave", "show", "Lone", "--pack", f"./{place}")
    assert (shown.returncode, shown.stderr) == (0, "")


def test_a_project_that_was_never_generated(project):
    shutil.rmtree(project / "mine/generated")
    result = run(project.parent, "opweave", "list", "--pack", project)
    assert result.returncode == 1 and "run `opweave generate`" in result.stderr


def test_an_imported_header_replaces_a_built_in_op(project):
    (project / "specs/ops.yaml").unlink()
    (project / "erf_proto.h").write_text(ERF)
    for command in (
        ("import", "erf_proto.h", "--out", "specs"),
        ("generate",),
        ("convert", MODELS / "net_lenet/model.mindir", "-o", "m.air", "--pack", "."),
    ):
        result = run(project, "opweave", *command)
        assert result.returncode == 0, result.stderr
    assert load_air(project / "m.air").nodes
    assert "precise" in run(project, "opweave", "show", "Erf", "--pack", ".").stdout


def test_the_scaffolds_tests_outlive_the_sample(project):
    assert "4 passed" in run(project, "pytest", "-q").stdout
    (project / "specs/ops.yaml").rename(project / "specs/own.yaml")
    (project / "specs/own.yaml").write_text("version: 1\nops: {Lone: {}}\n")
    (project / "mine/kernels.py").unlink()
    regenerate(project)
    assert "2 passed, 2 skipped" in run(project, "pytest", "-q").stdout
