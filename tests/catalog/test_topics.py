"""One word for a topic: where rewrites and kernels lie, and what rewrites import."""

import ast
from pathlib import Path

import pytest

from opweave import Registry
from support import ROOT

RUNTIME = ROOT / "runtime" / "opweave"
TOPICS = {path.stem for path in (ROOT / "specs/adapters").glob("*.yaml")}
PREFIX = "opweave.rewrites."


def topic_of(module):
    return module.removeprefix(PREFIX).split(".")[0]


def named_functions():
    """(primitive, topic of its record, module, function) for each that a spec names."""
    registry = Registry()
    for adapter in map(registry.adapter, registry.primitive_names):
        for record in (adapter, *adapter.cases):
            for name in filter(None, (record.rewrite, record.prepare)):
                yield adapter.primitive, Path(adapter.spec).stem, *name.split(":")


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from ((module, alias.name) for alias in node.names)


@pytest.mark.parametrize("folder", ["rewrites", "kernels"])
def test_every_module_is_in_a_topic(folder):
    root = RUNTIME / folder
    found = {Path(path.relative_to(root).parts[0]).stem for path in root.rglob("*.py")}
    assert found & TOPICS
    assert found - TOPICS <= {"__init__", "common", "registration"}


def test_a_rewrite_lies_in_the_topic_of_its_adapter():
    named = list(named_functions())
    misplaced = [
        f"{primitive} is in {topic}, but names {module}:{function}"
        for primitive, topic, module, function in named
        if not module.startswith(PREFIX) or topic_of(module) not in (topic, "common")
    ]
    assert named and misplaced == []


def test_rewrites_import_only_what_a_pack_may_and_their_own_helpers():
    primitives = {(module, function) for *_, module, function in named_functions()}

    def is_allowed(topic, module, name):
        if not module.startswith(PREFIX):
            is_ours = module.startswith((".", "opweave"))
            is_op = module.startswith("opweave_ops.") and ".adapters" not in module
            return not is_ours or is_op or module == "opweave.rewriting"
        if topic_of(module) in (topic, "common"):
            return True
        return topic != "common" and (module, name) in primitives

    root = RUNTIME / "rewrites"
    forbidden = [
        f"{path.relative_to(root)} imports {module} {name}"
        for path in root.rglob("*.py")
        for module, name in imports(path)
        if not is_allowed(Path(path.relative_to(root).parts[0]).stem, module, name)
    ]
    assert forbidden == []


def test_rewrites_leave_the_builders_private_members_alone():
    private = [
        f"{path.name}:{node.lineno} uses {node.attr}"
        for path in (RUNTIME / "rewrites").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr.startswith("_")
        if ast.unparse(node.value) in ("b", "self.b", "b.graph")
    ]
    assert private == []
