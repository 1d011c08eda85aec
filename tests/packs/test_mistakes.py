"""What the author of a pack is told about its slips."""

import itertools
import sys

import numpy as np
import pytest

from opweave import OpweaveError, Registry, Session, load_graph
from opweave.registry.packs import specs_folder
from opweave_gen import SpecError, generate
from support import MODELS

MODEL = MODELS / "net_user_primitive" / "model.mindir"
REWRITE = 'adapters: {WeightedSum: {rewrite: "CODE:f"}}\n'
OP = """\
ops:
  Sum2:
    inputs: {a: floating, b: floating}
    attrs: {alpha: float, beta: float}
    outputs: {y: floating}
    shape: %s
adapters: {WeightedSum: {op: Sum2}}
kernels: {Sum2: "CODE:f"}
"""
_NUMBERS = itertools.count()


class Pack:
    def __init__(self, root):
        self.name = f"mistaken{next(_NUMBERS)}"
        self.code = root / f"{self.name}_code.py"
        self.specs, self.out = root / "specs", root / self.name
        self.specs.mkdir()

    def generate(self, spec, code):
        self.code.write_text(f"from opweave.rewriting import Value\n{code}\n")
        spec = spec.replace("CODE", self.code.stem)
        (self.specs / "sums.yaml").write_text(f"version: 1\n{spec}")
        return generate(self.specs, self.out)

    def failure(self, spec, code):
        self.generate(spec, code)
        registry = Registry([self.name])
        with np.load(MODEL.with_name("inputs.npz")) as file:
            inputs = list(file.values())
        with pytest.raises(OpweaveError) as caught:
            Session(registry).run(load_graph(MODEL, registry=registry), inputs)
        return str(caught.value)


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    return Pack(tmp_path)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("alpah * x", "NameError: name 'alpah'"),
        ("x if x > 0 else y", "known only when the graph runs"),
        ("b.apply('exp', x)", "did you mean Exp"),
    ],
)
def test_a_rewrite_that_fails_is_named_by_its_innermost_line(pack, formula, cause):
    code = f"""\
def f(b, x: Value, y: Value, *, alpha, beta):
    return helper(b, x, y)
def helper(b, x, y):
    return {formula}"""
    message = pack.failure(REWRITE, code)
    assert cause in message and message.endswith(f" ({pack.code}:5)")


def test_a_kernel_that_fails_inside_numpy(pack):
    code = "import numpy\ndef f(a, b, **attrs):\n    return numpy.stack([a, b[0]])"
    assert pack.failure(OP % "same", code).endswith(f" ({pack.code}:4)")


def test_a_shape_rule_that_fails(pack):
    code = """\
from opweave.core.shapes import Dims
def f(a, b, **attrs): return a
def rule(a: Dims): return (a[9],)"""
    message = pack.failure(OP % '"CODE:rule"', code)
    assert "IndexError" in message and message.count(f" ({pack.code}:4)") == 1


def test_a_misspelt_parameter_gets_a_hint_and_no_line(pack):
    message = pack.failure(REWRITE, "def f(b, x, y, *, alfa: float, beta): return x")
    assert message.endswith("no value for it; did you mean alpha?")


def test_a_misspelt_primitive(pack):
    spec = "adapters: {Weightedsum: {op: Add}, Other: {op: Add}}"
    assert '# a pack maps "Weightedsum"; is that misspelt?' in pack.failure(spec, "")


def test_a_rewrite_without_the_builder(pack):
    code = "def f(x: Value, y: Value, *, alpha, beta): return x"
    (warning,) = pack.generate(REWRITE, code).warnings
    assert warning.hint == "put `b: Builder` before `x`"
    signature = "primitives: {WeightedSum: {inputs: [x, y]}}\n"
    with pytest.raises(SpecError, match="`x` of `f` is given the builder"):
        pack.generate(signature + REWRITE, code)


def test_an_examples_own_call_is_looked_for_on_every_run(pack):
    spec = """\
adapters:
  Mine:
    op: Relu
    examples: [{call: mint.relu}, {call: "CODE:Layer"}]
"""
    assert not pack.generate(spec, "class Layer: pass").warnings
    (warning,) = pack.generate(spec, "class Layers: pass").warnings
    assert warning.hint == "did you mean `Layers`?"
    assert warning.label.span[:2] == (5, 42)
    (warning,) = pack.generate(spec.replace("CODE", "nowhere"), "").warnings
    assert warning.label.message == "there is no module `nowhere`"


def test_a_broken_project_file_does_not_hide_the_one_above_it(pack, tmp_path):
    pack.out = tmp_path / "src" / pack.name
    pack.generate("ops: {Lone: {}}", "")
    settings = f'[tool.opweave]\nspecs = "specs"\nout = "src/{pack.name}"\n'
    (tmp_path / "pyproject.toml").write_text(settings)
    (tmp_path / "src/pyproject.toml").write_text("[tool.opweave")
    sys.path.insert(0, str(tmp_path / "src"))
    assert specs_folder(pack.name) == pack.specs
