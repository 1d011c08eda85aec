"""The README, the docs' links and the wheel."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from opweave import load_air
from opweave_gen import generate
from support import ROOT, model_path

README = (ROOT / "README.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def test_the_readme_shows_what_its_yaml_becomes(tmp_path):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/elu.yaml").write_text(blocks("yaml")[0])
    generate(tmp_path / "specs", tmp_path / "out")
    written = [
        line for p in tmp_path.rglob("elu.py") for line in p.read_text().splitlines()
    ]
    assert set(blocks("python")[0].splitlines()) <= set(written)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_readmes_commands_work(tmp_path):
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command in (
        ["bash", "-ec", blocks("sh")[1]],
        [sys.executable, "-c", blocks("python")[1]],
    ):
        subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PATH": search}, check=True
        )
    assert load_air(tmp_path / "build/tiny.air")["Elu"].attrs["alpha"] == 0.5


def test_links_in_the_docs_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md")]
    broken = [
        f"{page.name}: {target}"
        for page in pages
        for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)

    def opweave(*args):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, "-m", "opweave", *args]
        return subprocess.check_output(
            command, cwd=tmp_path, env=environment, text=True
        )

    assert "site/opweave_gen/data/specs/adapters" in opweave("show", "ReLU")
    assert "Conv2D" in opweave("convert", model_path("net_lenet"), "-o", "m.air")
    opweave("verify", "ReLU")
    opweave("init", "pack")
    opweave("generate", "--specs", "pack/specs", "--out", "other")
    assert (tmp_path / "other/ops.py").exists()
    assert all(
        (site / name / "py.typed").exists() for name in ("opweave", "opweave_ops")
    )


def test_the_graph_that_the_manual_builds(tmp_path):
    page = (ROOT / "docs/building-graphs.md").read_text("utf-8")
    _, program = re.findall(r"```python\n(.*?)```", page, re.S)
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    loop = load_air(tmp_path / "doubling.air")["While"]
    assert [str(value.dtype) for value in loop.outputs] == ["int64", "float32"]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("name", ["running", "verify", "debugging", "tuning"])
def test_a_pages_examples_on_the_sample_models(name, tmp_path):
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    page = (ROOT / f"docs/{name}.md").read_text("utf-8")
    examples = re.findall(r"```(sh|python)\n([^`]*tests/models[^`]*)```", page)
    assert {language for language, _ in examples} == {"sh", "python"}
    search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for language, text in examples:
        needs_no_mindspore = re.sub(r".*--record.*", "", text)
        runner = ["bash", "-ec"] if language == "sh" else [sys.executable, "-c"]
        subprocess.run(
            [*runner, needs_no_mindspore],
            cwd=tmp_path,
            env=os.environ | {"PATH": search},
            check=True,
        )
