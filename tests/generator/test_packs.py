"""Specs outside opweave: built-in ops, projects, functions and templates."""

import pytest

from opweave.core import To
from opweave_gen import locate
from support import run_cli

RELU = "adapters: {ReLU: {op: Relu}}"


@pytest.fixture
def project(work, monkeypatch):
    settings = f'[tool.opweave]\nspecs = "specs"\nout = "{work.package}"\n'
    (work.root / "pyproject.toml").write_text(settings)
    monkeypatch.chdir(work.root)
    return work


def test_an_adapter_may_use_a_built_in_op_and_an_own_op_shadows_it(work):
    work.write(RELU)
    work.generate()
    assert b'To("x")' in work.files()["adapters/demo.py"]
    work.write("ops: {Relu: {inputs: {own: any}}}", "own.yaml")
    work.generate()
    assert work.adapter("ReLU").inputs == {1: To("own")}


def test_a_project_must_say_that_it_replaces_a_mapping(project, monkeypatch):
    project.write(RELU)
    monkeypatch.chdir(project.specs)
    result = run_cli("generate")
    assert result.exit_code == 1
    assert "demo.yaml:2:12: error: primitive `ReLU` already has" in result.stderr
    assert f"{locate('adapters', 'ReLU')}:3: note:" in result.stderr
    project.write(RELU.replace("}}", ", replace: true}}"))
    assert run_cli("generate").exit_code == 0
    assert project.module("registry").PACK.replaces == ("ReLU",)


def test_other_specs_never_go_to_the_projects_folder(project):
    result = run_cli("generate", "--specs", project.root / "elsewhere")
    assert result.exit_code == 2
    assert "give --out" in result.stderr


def test_a_misspelt_setting(project):
    (project.root / "pyproject.toml").write_text('[tool.opweave]\nspec = "specs"\n')
    assert "unknown key spec in [tool.opweave]; did you mean specs?" in (
        run_cli("generate").stderr
    )


def test_functions_are_checked_on_every_run_without_being_imported(project):
    project.write('adapters: {Mine: {rewrite: "mine.rewrites:lower"}}')
    module = project.root / "src" / "mine" / "rewrites.py"
    module.parent.mkdir(parents=True)
    module.with_name("__init__.py").write_text("raise SystemExit\n")
    module.write_text("import not_generated_yet\n\ndef lower(b): ...\n")
    project.generate()
    module.write_text("def lowered(b):\n    lower = 1\n")
    assert project.faults()[0].hint == "did you mean `lowered`?"
    module.write_text("def lower(:\n")
    assert "is not valid Python" in project.faults()[0].label.message


def test_own_templates_extend_the_built_in_ones_and_are_formatted(project):
    project.write("ops: {A: {}}")
    with (project.root / "pyproject.toml").open("a") as settings:
        settings.write('templates = "templates"\n')
    template = project.root / "templates" / "ops.py.j2"
    template.parent.mkdir()
    text = """{% extends "built-in/ops.py.j2" %}
{% block members %}
    owner=( 'us',{{ op.spec.name | literal }} )
{% endblock %}
"""
    template.write_text(text)
    project.generate()
    assert project.files()["demo.py"].endswith(b'\n\n    owner = ("us", "A")\n')
    template.write_text(text.replace("us", "we"))
    assert project.cli("--check").exit_code == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1\n{% for %}\n", "ops.py.j2:2:1: error: the template fails"),
        ("x = 1\n{{ clases }}\n", "ops.py.j2:2:1: error: the template fails: 'clases'"),
        ("x = (\n", "its text for demo.py is not valid Python"),
    ],
)
def test_a_broken_template(work, text, message):
    work.write("ops: {A: {}}")
    (work.root / "templates").mkdir()
    (work.root / "templates" / "ops.py.j2").write_text(text)
    result = work.cli("--templates", work.root / "templates")
    assert result.exit_code == 1
    assert message in result.stderr
    assert not work.out.exists()


def test_locate(work):
    path = work.write("ops:\n  A: {}\n  B: {}\nadapters:\n  B: {op: A}\n")
    assert locate("ops", "B", work.specs) == f"{path}:4"
    assert locate("adapters", "B", work.specs) == f"{path}:6"
    assert locate("adapters", "A", work.specs) is None
