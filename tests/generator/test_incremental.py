"""A run that remembers the last one gives what a first run gives, to the byte."""

import os
import random
import shutil

import pytest

from opweave_gen.checks.catalog import CatalogCheck

FILES = {
    "specs/ops/one.yaml": """\
version: 1
ops:
  Pool:
    inputs: {x: any, bias: {optional: true}}
    attrs: {size: {type: int, default: 1}, seed: {type: tensor, default: 1}}
    outputs: {y: any}
  Old: {traits: [deprecated], replacement: Fresh}
  Op: {inputs: {x: any}, outputs: {y: any}, shape: {like: x}}
""",
    "specs/ops/two.yaml": """\
version: 1
ops:
  Fresh: {inputs: {x: any}, outputs: {y: any}}
  Lone: {doc: 孤}
kernels: {Fresh: "mine:kernel"}
""",
    "specs/primitives.yaml": """\
version: 1
primitives:
  MyPool: {inputs: [input], attrs: [size], defaults: {size: 2}}
  MyTwice: {inputs: [value]}
  Spare: {inputs: [a], unmapped: later}
""",
    "specs/adapters/main.yaml": """\
version: 1
adapters:
  MyPool: {op: Pool, inputs: {input: x}, examples: [{args: [f32(2)]}]}
  MyTwice: {rewrite: "mine:twice", examples: [{args: [f32(3)]}]}
  MyChoice:
    cases: [{if: {soc: mychip}, op: Fresh}, {op: Op}]
  MyRelu: {op: Relu}
""",
    "specs/chips.yaml": """\
version: 1
chips:
  mychip: {names: [My1], listed: [Pool], kernels: [{ops: [Pool.bias]}]}
""",
    "mine.py": "def twice(b, value) -> Value: ...\ndef kernel(x): ...\n",
}
# Each is a file's name, a text in it, and what takes that text's place.
EDITS = {
    "a default": ("one", "int, default: 1", "int, default: 2"),
    "1 to true": ("one", "tensor, default: 1", "tensor, default: true"),
    "the order of attrs": ("one", "{size: {", "{first: {type: int, default: 0}, size: {"),
    "a new import": ("one", "{size: {", "{m: {type: str, one_of: [a], default: a}, size: {"),
    "an output that an adapter takes": ("two", "{y: any}", "{y: any, z: any}"),
    "a port that an adapter feeds": ("one", "{x: any, bias", "{z: any, bias"),
    "a port that a chip names": ("one", "bias:", "offset:"),
    "a port that a shape names": ("one", "Op: {inputs: {x:", "Op: {inputs: {w:"),
    "an op that three records name": ("two", "  Fresh: {in", "  Stale: {in"),
    "an op that takes a class name": ("one", "ops:\n", "ops:\n  Op_: {}\n"),
    "an op that shadows": ("two", "ops:\n", "ops:\n  Relu: {inputs: {own: any}}\n"),
    "an op that replaces": ("two", "ops:\n", "ops:\n  Erf: {replace: true, inputs: {x: any}, outputs: {y: any}}\n"),
    "an op twice": ("two", "ops:\n", "ops:\n  Pool: {inputs: {x: {like: q}}}\n"),
    "a removed op": ("two", "  Lone: {doc: 孤}\n", ""),
    "a broken schema": ("two", "  Fresh: {in", "  Fresh: {dco: a, in"),
    "broken YAML": ("two", "{doc: 孤}", "{doc: 孤"),
    "a comment": ("main", "adapters:", "# moves each line\nadapters:"),
    "a primitive's default": ("primitives", "size: 2", "size: 3"),
    "a lost setting": ("primitives", "[value]", "[value, more]"),
    "a new signature": ("primitives", "  Spare:", "  MyRelu: {inputs: [x]}\n  Spare:"),
    "a reason": ("primitives", "later", "never"),
    "an alias": ("main", "{op: Relu}", "{op: Relu, aliases: [Spare]}"),
    "an alias twice": ("main", "{op: Relu}", "{op: Relu, aliases: [MyPool]}"),
    "an example": ("main", "f32(3)", "f16(3x4)"),
    "no example": ("main", ", examples: [{args: [f32(2)]}]", ""),
    "a warning": ("main", "adapters:\n", "adapters:\n  Softmax: {op: Fresh, replace: true}\n"),
    "a chip's list": ("chips", "[Pool]", "[Lone]"),
    "a chip's name": ("chips", "mychip", "other"),
    "a rewrite's result": ("mine", "-> Value", "-> tuple[Value, ...]"),
    "a rewrite's name": ("mine", "twice", "thrice"),
    "a kernel's name": ("mine", "kernel", "kernels"),
}  # fmt: skip


@pytest.fixture
def pack(work, monkeypatch):
    settings = f'[tool.opweave]\nspecs = "specs"\nout = "{work.package}"\n'
    (work.root / "pyproject.toml").write_text(settings)
    monkeypatch.chdir(work.root)
    write(work)
    work.generate()
    return work


def write(work, *edits):
    for name, text in FILES.items():
        path = work.root / name
        for stem, old, new in map(EDITS.get, edits):
            text = text.replace(old, new) if stem == path.stem else text
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def outcome(work, *options):
    result = work.cli("--format", "json", *options)
    return result.exit_code, result.stdout, work.files()


def same_as_a_first_run(work, *options):
    """The first run finds the same folder, and has no cache."""
    before = shutil.copytree(work.out, work.root / "before")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPWEAVE_CACHE_DIR", os.devnull)
        first = outcome(work, *options)
    shutil.rmtree(work.out)
    before.rename(work.out)
    assert outcome(work, *options) == first
    return first


@pytest.mark.slow
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_and_its_undoing(pack, edit):
    files = pack.files()
    write(pack, edit)
    status, printed, edited = same_as_a_first_run(pack)
    assert edit == "a comment" or status or edited != files
    # Faults and warnings are given again.
    again = outcome(pack)[1]
    assert again.partition('"changed"')[0] == printed.partition('"changed"')[0]
    write(pack)
    assert outcome(pack)[::2] == (0, files)


@pytest.mark.slow
@pytest.mark.parametrize("own_template", [False, True])
def test_a_long_session(pack, own_template):
    options = []
    if own_template:
        (pack.root / "templates").mkdir()
        (pack.root / "templates" / "adapters.py.j2").write_text(
            "LINES = {{ classes | map(attribute='spec.place.span.line') | list }}\n"
        )
        options = ["--templates", "templates"]
    rng, statuses = random.Random(own_template), set()
    for _ in range(int(os.environ.get("OPWEAVE_FUZZ_RUNS", 150)) // 15):
        write(pack, *rng.sample([*EDITS, *["a comment"] * 8], 2))
        if rng.random() < 0.2:
            path = rng.choice(sorted(pack.out.rglob("*.py")))
            path.write_bytes(path.read_bytes().replace(b"class ", b"class  "))
        check = ["--check"] * (rng.random() < 0.2)
        statuses.add(same_as_a_first_run(pack, *options, *check)[0])
    assert statuses == {0, 1}


def test_a_moved_record(pack):
    (pack.specs / "adapters/main.yaml").rename(pack.specs / "main.yaml")
    assert b'spec = "main.yaml"' in same_as_a_first_run(pack)[2]["adapters/main.py"]


@pytest.mark.parametrize(
    ("edit", "due"),
    [
        ("a comment", set()),
        ("a default", {"ops Pool", "adapters MyPool"}),
        ("a primitive's default", {"primitives MyPool", "adapters MyPool"}),
        ("a rewrite's result", {"kernels Fresh", "adapters MyTwice"}),
    ],
)
def test_only_what_an_edit_reaches_is_checked(pack, monkeypatch, edit, due):
    checked, run = set(), CatalogCheck.run

    def watched(self):
        run(self)
        checked.update(entry.key for entry in self.checked)

    monkeypatch.setattr(CatalogCheck, "run", watched)
    write(pack, edit)
    pack.generate()
    assert checked == due
