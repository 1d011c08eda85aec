"""The first hour with a pack: from `opweave init` to a model that converts."""

import os
import shutil
import subprocess
import sys

import pytest

from opweave import load_air
from opweave_gen import generate, init_pack
from support import MODELS

pytestmark = pytest.mark.slow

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
        ("convert", MODELS / "zoo_vit/model.mindir", "-o", "m.air", "--pack", "."),
    ):
        result = run(project, "opweave", *command)
        assert result.returncode == 0, result.stderr
    assert "Erf" in {node.type for node in load_air(project / "m.air").nodes}
    assert "precise" in run(project, "opweave", "show", "Erf", "--pack", ".").stdout


def test_the_scaffolds_tests_outlive_the_sample(project):
    assert "4 passed" in run(project, "pytest", "-q").stdout
    (project / "specs/ops.yaml").rename(project / "specs/own.yaml")
    (project / "specs/own.yaml").write_text("version: 1\nops: {Lone: {}}\n")
    (project / "mine/kernels.py").unlink()
    regenerate(project)
    assert "2 passed, 2 skipped" in run(project, "pytest", "-q").stdout


MAPPING = """\
version: 1
adapters:
  Other:
    aliases: [WeightedSum]
    op: Add
    ignore: {alpha: a test, beta: a test}
"""


def coverage(project):
    return run(project, "opweave", "coverage", MODEL, "--pack", ".")


def test_a_mapping_that_is_written_is_not_asked_for(project):
    assert "Paste this" in coverage(project).stdout
    spec = project / "specs/sum.yaml"
    spec.write_text(MAPPING)
    os.utime(spec, (0, 0))
    result = run(project, "opweave", "convert", MODEL, "-o", "m.air", "--pack", ".")
    assert result.returncode == 1 and "Paste this" not in result.stderr
    assert f"{spec}:4 has no code yet; run `opweave generate`" in result.stderr
    regenerate(project)
    result = coverage(project)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_edited_mapping_warns_whatever_the_files_times(project):
    spec = project / "specs/sum.yaml"
    spec.write_text(MAPPING)
    regenerate(project)
    spec.write_text(MAPPING.replace("Add", "Sub"))
    os.utime(spec, (0, 0))
    result = coverage(project)
    assert result.returncode == 0
    assert result.stderr.count("(sum.yaml); run `opweave generate`") == 1


def test_a_checkout_on_windows_and_a_comment_are_no_edit(project):
    (project / "specs/sum.yaml").write_text(MAPPING)
    regenerate(project)
    for path in (project / "specs/sum.yaml", project / "mine/generated/.generated"):
        path.write_bytes(b"# Why.\n" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert coverage(project).stderr == ""
    (project / "specs/sum.yaml").unlink()
    assert "(sum.yaml)" in coverage(project).stderr


def test_a_pack_without_stamps_loads_and_still_points_to_its_mapping(project):
    (project / "mine/generated/.generated").unlink()
    (project / "specs/sum.yaml").write_text(MAPPING)
    (project / "specs/broken.yaml").write_text("adapters: {WeightedSum: [")
    result = coverage(project)
    assert result.stderr == "" and "sum.yaml:4 has no code yet" in result.stdout
