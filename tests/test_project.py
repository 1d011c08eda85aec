"""The README, the docs' links and the wheel."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from opweave import load_air
from opweave_gen import generate
from support import ROOT, model_path, with_our_commands

README = (ROOT / "README.md").read_text("utf-8")
needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def follow(language, text, folder):
    """Run a block of the manual in a folder that has the sample models."""
    if not (folder / "tests").exists():
        (folder / "tests").symlink_to(ROOT / "tests")
    runner = ["bash", "-ec"] if language == "sh" else [sys.executable, "-c"]
    subprocess.run([*runner, text], cwd=folder, env=with_our_commands(), check=True)


def test_the_readmes_loop(tmp_path):
    """In a pack, since a test may not add to the built-in specs."""
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/blend.yaml").write_text(*blocks("yaml"))
    generate(tmp_path / "specs", tmp_path / "readme_ops")
    (program,) = blocks("python")
    imports = "from readme_ops import Blend\nfrom opweave_ops import"
    program = program.replace("from opweave_ops import Blend,", imports)
    follow("python", program, tmp_path)
    assert load_air(tmp_path / "build/tiny.air")["Blend"].attrs["weight"] == 0.25


@pytest.mark.slow
@needs_bash
def test_the_readmes_commands_work(tmp_path):
    follow("sh", blocks("sh")[1], tmp_path)
    assert load_air(tmp_path / "build/while.air")["While"].subgraphs


def test_the_readmes_counts_are_those_of_the_catalog():
    page = (ROOT / "docs/coverage.md").read_text("utf-8")
    sizes = re.search(r"[\d,]+ GE ops and [\d,]+ primitives", page)[0]
    counts = re.findall(r"^\| run against (?:MindSpore|PyTorch) \| (\d+)", page, re.M)
    assert f"{sizes}, {sum(map(int, counts)):,} of them" in README


def test_the_architecture_shows_the_generated_adapter():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    (shown,) = re.findall(r"```python\n(.*?)```", page, re.S)
    written = (ROOT / "generated/opweave_ops/adapters/activation.py").read_text("utf-8")
    adapter = written[written.index("class EluAdapter(") :].split("\n\n\nclass")[0]
    assert set(shown.splitlines()) <= set(adapter.splitlines())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}


def test_links_in_the_docs_lead_somewhere():
    patterns = "README.md", "docs/*.md", "examples/*/*.md", "tests/*/README.md"
    links = [
        (page, page.parent / (path or page.name), anchor)
        for pattern in patterns
        for page in ROOT.glob(pattern)
        for path, anchor in re.findall(
            r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")
        )
    ]
    assert len(links) > 100
    assert [
        f"{page.name}: {target.name}#{anchor}"
        for page, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


@pytest.mark.slow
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
    _, program, _ = re.findall(r"```python\n(.*?)```", page, re.S)
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    loop = load_air(tmp_path / "doubling.air")["While"]
    assert [str(value.dtype) for value in loop.outputs] == ["int64", "float32"]


@pytest.mark.slow
@needs_bash
@pytest.mark.parametrize("name", ["running", "verify", "debugging", "tuning"])
def test_a_pages_examples_on_the_sample_models(name, tmp_path):
    page = (ROOT / f"docs/{name}.md").read_text("utf-8")
    examples = re.findall(r"```(sh|python)\n([^`]*tests/models[^`]*)```", page)
    assert {language for language, _ in examples} == {"sh", "python"}
    for language, text in examples:
        needs_no_mindspore = re.sub(r".*--record.*", "", text)
        follow(language, needs_no_mindspore, tmp_path)
