"""An op class as an editor shows it, and the keys of its record that shape it."""

import importlib
import inspect

import pytest

from opweave import Graph
from opweave.errors import GraphError

BLEND = """
ops:
  Blend:
    doc: Mixes its inputs.
    inputs: {a: [float16, index], b: {like: a, optional: true}}
    attrs:
      mode: {type: str, default: fast, one_of: [fast, exact]}
      parts: int
    outputs: {y: {dtypes: real, dynamic: true, counted_by: parts}}
"""


def test_the_docstring_lists_the_arguments(work):
    work.write(BLEND)
    work.generate()
    assert inspect.getdoc(work.op("Blend")).splitlines() == [
        "Mixes its inputs.",
        "",
        "Args:",
        "    graph: the graph that gets the node",
        "    a: float16, int32, int64",
        "    b: any dtype; like a; optional",
        '    mode: one of "fast", "exact"; default "fast"',
        "    parts: int; required",
        "    y_count: how many members y has; default: as parts says",
        "    name: the node's name; default: made from its type",
        "",
        "Outputs:",
        "    y: a list of any real number",
    ]


def test_a_packs_op_is_imported_from_its_package(work):
    work.write(BLEND)
    work.write("ops: {Same: {}}", "Same.yaml")
    work.generate()
    family = work.module("Same")
    package = importlib.import_module(work.package)
    assert package.Same is family
    assert len(package.Blend(Graph(), 1, parts=3).y) == 3
    mode = inspect.signature(package.Blend).parameters["mode"]
    assert mode.annotation == "Literal['fast', 'exact']"
    with pytest.raises(GraphError, match="did you mean exact"):
        package.Blend(Graph(), 1, parts=3, mode="exakt")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("default: fast", "default: fats", "default of `mode` is `fats`, not one of"),
        ("fast, exact", "fast, fast", "`fast` is listed twice"),
        ("parts: int", "parts: {type: int, one_of: [a]}", "`one_of` is for str attrs"),
        ("counted_by: parts", "counted_by: mode", "has no int attr, list attr"),
        ("dynamic: true, ", "", "an output that is not dynamic"),
    ],
)
def test_a_faulty_record(work, old, new, message):
    work.write(BLEND.replace(old, new))
    assert message in work.cli().stderr


@pytest.mark.parametrize(
    "table",
    [
        "fixed_attrs: {mode: slow}",
        "extra_attrs: {mode: slow}",
        "input_attrs: {2: {to: mode, enum: {0: fast, 1: slow}}}",
    ],
)
def test_an_adapter_is_held_to_one_of(work, table):
    work.write(f"{BLEND}adapters:\n  MyBlend:\n    op: Blend\n    {table}\n")
    assert "`mode` is `slow`, not one of `fast`, `exact`" in work.cli().stderr
