"""What the classes look like to the programs that use them."""

import inspect
import os
import re
import subprocess
import sys

import black
import pytest

from opweave import DType, Graph
from opweave.core import From, FromInput, To
from opweave_gen import generate
from opweave_gen.spelling.naming import RESERVED_PARAMETERS, python_names
from support import ROOT

SPEC = """
ops:
  Source: {outputs: {y: float32}}
  Odd:
    inputs:
      from: {optional: true}
      from_: any
      hidden: {unconnected: true}
      dim: {dynamic: true}
      self: {optional: true}
    attrs:
      dim: int
      name: {type: str, default: a}
      N: int
      dtype: {type: int, default: float16}
      sizes: {type: "list[float]", default: [1, 2]}
      table: {type: tensor, default: [1]}
    outputs: {outputs: {dynamic: true}, int: int32}
    subgraphs: {else: graph, cases: {dynamic: true}}
  Scale:
    inputs: {x: any, bias: {optional: true}, axes: int32}
    attrs: {factor: float, mode: {type: str, default: a}, to: {type: int, default: 0}}
    outputs: {y: any, mean: any}
"""


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["from", "from_"], ["from__", "from_"]),
        (["x", "x", "name", "self"], ["x", "x_", "name_", "self_"]),
        (["a-b", "a_b", "1st", "__p"], ["a_b_", "a_b", "_1st", "_p"]),
    ],
)
def test_the_naming_rule(names, expected):
    assert python_names(names, RESERVED_PARAMETERS) == expected


def test_a_constructor_with_every_kind_of_parameter(work):
    work.write(SPEC)
    work.generate()
    odd = work.module("demo").Odd
    assert str(inspect.signature(odd)).replace("'", "") == (
        "(graph: Graph, from__: InputLike | None, from_: InputLike, dim: Sequence[InputLike], "
        "self_: InputLike | None = None, *, dim_: int, name_: str = a, "
        "N: int | None = None, dtype: int | DType = DType.FLOAT16, "
        "sizes: Sequence[float] = (1.0, 2.0), "
        "table: ArrayOrScalar | Sequence[object] | float = (1,), outputs_count: int, "
        "else_: Graph, cases: Sequence[Graph], name: str | None = None) -> None"
    )
    graph, body = Graph("g"), Graph("body")
    x = work.op("Source")(graph).y
    node = odd(graph, None, x, [x, x], dim_=3, outputs_count=2, else_=body, cases=[])
    assert node.input_names == ("from", "from_", "hidden", "dim0", "dim1", "self")
    assert [node.attrs[key] for key in ("dim", "name", "N", "dtype")] == [3, "a", 2, 1]
    assert [*node.outputs_, node.int_] == node.outputs


def test_tables_that_are_left_out(work):
    work.write(SPEC)
    work.write(
        """
        adapters:
          Plain: {op: Scale}
          Busy:
            op: Scale
            input_attrs: {2: {to: mode, convert: upper}}
            ignore: {3: unused}
            attr_inputs: {axis: axes}
            fixed_attrs: {to: int64}
            outputs: {0: {input: 1}}
            formats: NCHW
          Counted: {op: Odd, require: {name: a}}
        """,
        "maps.yaml",
    )
    work.generate()
    plain, busy, counted = map(work.adapter, ("Plain", "Busy", "Counted"))
    assert plain.inputs == {1: To("x"), 2: To("bias"), 3: To("axes")}
    assert plain.attrs == {name: To(name) for name in ("factor", "mode", "to")}
    assert plain.outputs == {0: From("y"), 1: From("mean")}
    assert busy.inputs == {1: To("x"), 4: To("bias")}
    assert busy.attrs == {"factor": To("factor"), "mode": To("mode", convert="upper")}
    assert busy.fixed_attrs == {"to": DType.INT64}
    assert busy.outputs == {0: FromInput(1)}
    assert busy.formats == dict.fromkeys(("x", "bias", "axes", "y", "mean"), "NCHW")
    assert list(counted.attrs) == ["dim", "dtype", "sizes", "table"]
    assert counted.inputs[3] == To("dim")
    assert counted.subgraphs == {0: "else", 1: "cases"}
    assert f"{work.package}.demo" not in sys.modules


@pytest.mark.slow
def test_mistakes_in_a_users_program_are_mypy_errors(work):
    work.write(SPEC + "adapters: {Scale: {op: Scale, fixed_attrs: {to: int64}}}")
    work.generate()
    program = work.root / "program.py"
    program.write_text(f"""\
from opweave import Graph
from {work.package}.demo import Scale, Source
g = Graph("g")
x = Source(g)
Scale(g, x, None, x.y, factor=2).mean.shape
Scale(g, x, None, x, factor=2, mdoe="b")  # call-arg
Scale(g, x, None, x, factor="2")  # arg-type
Scale(g, x, None, factor=2)  # call-arg
Scale(g, x, None, x)  # call-arg
Scale(g, None, None, x, factor=2)  # arg-type
Scale(g, x, None, x, factor=2).maen  # attr-defined
""")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    environment = os.environ | {"MYPYPATH": str(ROOT / "runtime")}
    result = subprocess.run(
        [*command, program, work.out], env=environment, capture_output=True, text=True
    )
    found = re.findall(r"(\w+)\.py:(\d+): error: .*\[(\S+)\]", result.stdout)
    assert found == [
        ("program", str(number), line.partition("# ")[2])
        for number, line in enumerate(program.read_text().splitlines(), 1)
        if "#" in line
    ]


def test_output_is_the_same_for_any_hash_seed_and_folder(new_workspace):
    trees = []
    for seed in ("1", "2"):
        work = new_workspace()
        work.write(SPEC + "adapters: {B: {op: Odd, aliases: [Z, A]}, C: {op: Scale}}")
        command = [sys.executable, "-m", "opweave", "generate"]
        command += ["--specs", work.specs, "--out", work.out]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        trees.append(work.files())
    assert trees[0] == trees[1]


def test_the_committed_package_is_current():
    report = generate(ROOT / "specs", ROOT / "generated" / "opweave_ops", check=True)
    assert report.paths == []


@pytest.mark.parametrize("module", ["functional.py", "adapters/convolution.py"])
def test_black_leaves_real_families_alone(module):
    source = (ROOT / "generated" / "opweave_ops" / module).read_text("utf-8")
    assert black.format_str(source, mode=black.Mode()) == source


def test_module_names_never_differ_in_case_alone(work):
    for op, file in enumerate(("Registry.yaml", "a/Pool.yaml", "b/pool.yaml")):
        work.write(f"ops: {{Op{op}: {{outputs: {{y: any}}}}}}", file)
    work.generate()
    modules = [work.op(f"Op{op}").__module__.rpartition(".")[2] for op in range(3)]
    assert modules == ["registry_", "Pool", "Pool"]
