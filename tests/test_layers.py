"""The direction of imports between all packages. docs/architecture.md has the map."""

import ast
import re
from functools import cache

from support import ROOT

# From the bottom up. A package imports only those on earlier lines.
LAYERS = """
    opweave.errors opweave.moved
    opweave.core
    opweave.files opweave.kernels opweave_ops
    opweave.registry opweave.mindir opweave_gen.parsing
    opweave.building opweave.checking opweave.execution opweave_gen.projects opweave_gen.writing
    opweave.air opweave.lowering opweave_gen.catalog
    opweave.simplifying
    opweave.converting
    opweave.calling opweave.rewriting opweave.verification opweave_gen.checks opweave_gen.spelling
    opweave.api opweave_gen.cpp_import opweave_gen.running
    opweave.drawing opweave.tuning opweave_gen
    opweave
    opweave.cli
    opweave.__main__
    opweave.rewrites
    opweave.moved.rewrites
"""
HEIGHT = {
    name: at for at, line in enumerate(LAYERS.splitlines()) for name in line.split()
}
# Packages that may import less than their height allows.
ONLY = {
    "opweave_ops": ("opweave.core",),
    "opweave.rewrites": ("opweave.rewriting", "opweave_ops"),
    "opweave_gen": (
        *("opweave_gen", "opweave.core", "opweave.errors"),
        *("opweave.files", "opweave.moved"),
    ),
}
# Loaded by name, through the registry, and by the commands.
ONLY_FOR = {
    "opweave_ops": ("opweave.rewrites", "opweave.moved.rewrites"),
    "opweave_gen": ("opweave_gen", "opweave.cli"),
}


def package_of(module):
    parts = module.split(".")
    names = (".".join(parts[:length]) for length in (3, 2))
    return next((name for name in names if name in HEIGHT), ".".join(parts[:2]))


@cache
def imports():
    """Each (package, imported package), with a file that does so."""
    found = {}
    for top in (ROOT / "runtime", ROOT / "generator", ROOT / "generated"):
        for path in top.rglob("*.py"):
            module = ".".join(path.relative_to(top).with_suffix("").parts)
            for name in imported_by(path):
                pair = [
                    (
                        "opweave_ops"
                        if each.startswith("opweave_ops")
                        else package_of(each)
                    )
                    for each in (module.removesuffix(".__init__"), name)
                ]
                if name.startswith("opweave") and pair[0] != pair[1]:
                    found[tuple(pair)] = str(path.relative_to(ROOT))
    return found


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            # A generated package does not know its own name.
            if node.level == 1 and path.parts[-2:] == ("opweave_ops", "__init__.py"):
                continue
            assert not node.level, f"{path} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in HEIGHT else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def is_allowed(package, imported):
    only = ONLY.get(package) or ONLY.get(package.partition(".")[0], "")
    users = ONLY_FOR.get(imported.partition(".")[0], "")
    return (
        HEIGHT[imported] < HEIGHT[package]
        and imported.startswith(only)
        and package.startswith(users)
    )


def test_imports_point_down():
    assert ("opweave.lowering", "opweave.building") in imports()
    assert {p: file for p, file in imports().items() if not is_allowed(*p)} == {}


def test_the_manuals_table_is_in_that_order():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = page.split("## The source tree")[1].split("\n## ")[0]
    rows = {
        name.rpartition("/")[2]: at
        for at, cell in enumerate(re.findall(r"^\| (`.*?) \|", table, re.M))
        for name in re.findall("`(.*?)`", cell)
    }

    def row(package):
        return rows[package.removeprefix("opweave.").partition(".")[0]]

    entries = {"opweave", "opweave.__main__", "opweave.moved.rewrites"}
    pairs = [pair for pair in imports() if not entries & {*pair}]
    assert [pair for pair in pairs if row(pair[0]) < row(pair[1])] == []


def test_no_module_lies_loose():
    paths = [*ROOT.glob("runtime/opweave/*.py"), *ROOT.glob("generator/*/*.py")]
    loose = {path.stem for path in paths if not path.stem.startswith("__")}
    assert loose == {"errors", "rewriting"}
