"""A pack's "module:function" rule, from its YAML to the node that it describes."""

import importlib
import subprocess
import sys

import pytest

from opweave import Graph
from opweave.errors import GraphError, RegistryError
from opweave_ops.array import Data

RULES = """
from opweave.core.shapes import Dims, Mismatch, Shape

def stacked(x: Dims, count: int) -> Shape:
    if not x:
        raise Mismatch("x needs an axis")
    return (count, *x[1:])

def crashes(x: Dims) -> Shape:
    return (x[5],)

def as_list(x: Dims) -> Shape:
    return list(x)

def as_floats(x: Dims) -> Shape:
    return (x[0] / 2,)

def untyped(x):
    return x
"""
NAMES = ("stacked", "crashes", "as_list", "as_floats", "untyped")
RECORD = """
  {op}:
    inputs: {{x: floating}}
    attrs: {{count: {{type: int, default: 4}}}}
    outputs: {{y: floating}}
    shape: "rules_of_mine:{rule}"
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own_rules")
    (folder / "rules_of_mine.py").write_text(RULES)
    (folder / "specs").mkdir()
    records = (RECORD.format(op=f"Op{at}", rule=n) for at, n in enumerate(NAMES))
    (folder / "specs/mine.yaml").write_text("version: 1\nops:" + "".join(records))
    arguments = ["generate", "--specs", "specs", "--out", "pack_with_rules"]
    subprocess.run(
        [sys.executable, "-m", "opweave", *arguments], cwd=folder, check=True
    )

    def node(rule, shape):
        module = importlib.import_module("pack_with_rules.mine")
        graph = Graph()
        x = Data(graph, index=0).describe("float16", shape)
        return getattr(module, f"Op{NAMES.index(rule)}")(graph, x)

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield node


def test_it_gives_the_shape_and_is_skipped_without_a_rank(build):
    assert str(build("stacked", [2, -1, 3]).y.desc) == "float16[4,?,3]"
    assert build("stacked", None).y.shape is None


@pytest.mark.parametrize(
    ("rule", "shape", "message"),
    [
        ("stacked", [], r"x needs an axis: x is float16\[\]"),
        ("crashes", [2], "its rule rules_of_mine:crashes raised IndexError"),
        ("as_list", [2], r"rules_of_mine:as_list returned \[2\]; it must return"),
        ("as_floats", [2], r"rules_of_mine:as_floats returned \(1.0,\)"),
    ],
)
def test_a_refusal_or_a_fault_names_its_cause(build, rule, shape, message):
    with pytest.raises(GraphError, match=message):
        build(rule, shape)


def test_its_parameters_need_types(build):
    with pytest.raises(RegistryError, match=r"rules_of_mine:untyped must be typed"):
        build("untyped", [2])
