"""`opweave import --update`, and which of several prototypes is taken."""

import pytest
import yaml

from opweave.errors import OpweaveWarning
from opweave_gen import SpecError, generate, import_cpp
from support import run_cli

SPEC = """\
# Our ops. Größe matters.
version: 1
x-halves: &halves [float16, float32]
ops:
  Blend:   # the fast one
    doc: >-
      Mixes two
      tensors.
    inputs:
      a: *halves        # first
      b: {dtypes: [float16,float32], like: a}
    attrs:
      # Tuned on the board.
      weight: {type: float, default: 0.5}
      mode: {type: str, default: fast, one_of: [fast, exact]}
    outputs: {y: {dtypes: *halves, like: a}}
    shape: broadcast
    traits: [pure]

  Other: {inputs: {x: *halves}, outputs: {y: *halves}}
adapters:
  Mix: {op: Blend}
  Heavy: {op: Blend, attrs: {}, fixed_attrs: {weight: 0.9}}
"""
HALVES = "TensorType({DT_FLOAT16, DT_FLOAT})"
BLEND = f"""\
REG_OP(Blend).INPUT(a, {HALVES}).INPUT(b, {HALVES}).OUTPUT(y, {HALVES})
    .ATTR(weight, Float, 0.5).ATTR(mode, String, "fast").OP_END_FACTORY_REG(Blend)
"""
WIDER = BLEND.replace("DT_FLOAT}", "DT_FLOAT, DT_BF16}")


def extended(header, clauses):
    return header.replace(".OP_END", f"{clauses}.OP_END")


def unary(name, dtype="DT_FLOAT"):
    ports = f".INPUT(x, {dtype}).OUTPUT(y, {dtype})"
    return f"REG_OP({name}){ports}.OP_END_FACTORY_REG({name})\n"


@pytest.fixture
def update(tmp_path, write):
    """Update a spec from a header, twice, and give the new text and the changes."""

    def update(header, spec=SPEC, encoding="utf-8", **options):
        path = write("specs/mine.yaml", "")
        path.write_bytes(spec.encode(encoding))
        arguments = [write("new.h", header)], path.parent
        report = import_cpp(*arguments, update=True, **options)
        again = import_cpp(*arguments, update=True, **options)
        if not options.get("dry_run"):
            assert again.written == () and not any(c.merged for c in again.changes)
        changes = {c.text: (c.merged, c.mappings) for c in report.changes}
        return path.read_bytes().decode(encoding), changes

    return update


def test_an_equal_prototype_changes_nothing(update):
    assert update(BLEND) == (SPEC, {})


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\n", "utf-16")]
)
def test_additions_touch_only_their_own_text(update, tmp_path, newline, encoding):
    header = extended(WIDER, ".OPTIONAL_INPUT(mask, DT_BOOL).ATTR(clip, Bool, true)")
    text, changes = update(header, SPEC.replace("\n", newline), encoding)
    more = "added_dtypes: bfloat16"
    mask = "      mask: {dtypes: bool, optional: true, added: true}"
    clip = "      clip: {type: bool, default: true, added: true}"
    assert text == (
        SPEC.replace("a: *halves ", f"a: {{dtypes: *halves, {more}}} ")
        .replace("32], like: a}", f"32], like: a, {more}}}\n{mask}")
        .replace("exact]}", f"exact]}}\n{clip}")
        .replace("*halves, like: a}", f"*halves, like: a, {more}}}")
        .replace("\n", newline)
    )
    assert changes["input a gains bfloat16"] == (True, ("Heavy", "Mix"))
    assert changes["new attr clip: bool, default true"] == (True, ("Heavy", "Mix"))
    generate(tmp_path / "specs", tmp_path / "pack")


BREAKING = (
    BLEND.replace("0.5", "0.25")
    .replace('.ATTR(mode, String, "fast")', "")
    .replace(f".INPUT(a, {HALVES}).INPUT(b,", f".INPUT(b, {HALVES}).INPUT(a,")
)


def test_what_would_break_a_call_is_only_reported(update):
    assert update(BREAKING) == (
        SPEC,
        {
            "order of inputs: [a, b] -> [b, a]": (False, ("Heavy", "Mix")),
            "attr mode is gone": (False, ("Mix",)),
            "attr weight: default 0.5 -> default 0.25": (False, ("Heavy", "Mix")),
        },
    )


def test_force_takes_it_and_keeps_what_people_wrote(update):
    text, _ = update(BREAKING, force=True)
    lines = SPEC.replace("0.5}", "0.25}").splitlines(keepends=True)
    lines[9], lines[10] = lines[10], lines[9]
    assert text == "".join(line for line in lines if "mode:" not in line)


@pytest.mark.parametrize("changed", ["A", "B", "C", "D", "AB", "ABCD"])
def test_records_that_share_an_anchor_change_apart(update, changed):
    spec = (
        "version: 1\nops:\n  A: &unary\n    inputs: &in\n      x:\n      - float32  # only\n"
        "    outputs: {y: float32}\n  B: *unary\n  C: {<<: *unary, doc: Mine.}\n"
        "  D:\n    <<: *unary\n    inputs: *in\n"
    )
    wider = "TensorType({DT_FLOAT, DT_INT8})"
    text, _ = update("".join(unary(name, wider) for name in changed), spec)
    before, after = (yaml.safe_load(each)["ops"] for each in (spec, text))
    for name, op in after.items():
        wide = {
            "inputs": {"x": {"dtypes": ["float32"], "added_dtypes": "int8"}},
            "outputs": {"y": {"dtypes": "float32", "added_dtypes": "int8"}},
        }
        assert op == before[name] | (wide if name in changed else {})
    assert "&unary" in text and "- float32  # only" in text


def test_a_new_op_joins_its_neighbours(update, tmp_path):
    text, changes = update(BLEND + unary("Fresh") + unary("Erf"))
    ops = yaml.safe_load(text)["ops"]
    assert list(ops) == ["Blend", "Erf", "Fresh", "Other"]
    assert ops["Erf"]["replace"] and "replace" not in ops["Fresh"]
    assert changes == {"new op": (True, ())}
    assert [path.name for path in (tmp_path / "specs").iterdir()] == ["mine.yaml"]


def test_tables_are_added_and_a_mapping_is_kept(update):
    tables = (
        "INPUT_MAP(Blend) = {{2, INPUT_DESC(a)}, {1, INPUT_DESC(b)}};\n"
        "ATTR_MAP(Blend) = EMPTY_ATTR_MAP; OUTPUT_MAP(Blend) = {{0, OUTPUT_DESC(y)}};\n"
    )
    registration = 'REG_ADPT_DESC({0}, "{0}", ADPT_DESC(Blend))\n'.format
    text, changes = update(tables + registration("Mix"))
    assert text == SPEC and not any(merged for merged, _ in changes.values())
    assert "attrs: left out -> {}" in changes
    text, _ = update(tables + registration("Mix"), force=True)
    assert yaml.safe_load(text)["adapters"]["Mix"]["inputs"] == {1: "b", 2: "a"}
    assert update(tables + registration("Stir"))[1] == {"new adapter": (True, ())}


def test_a_dry_run_prints_and_writes_nothing(write):
    spec, header = write("specs/mine.yaml", SPEC), write("new.h", WIDER + unary("New"))
    result = run_cli("import", header, "-o", spec.parent, "--update", "--dry-run")
    assert f"{spec}: Blend\n  merged  input a gains bfloat16\n" in result.stdout
    assert "    touches Heavy, Mix\n" in result.stdout
    assert "files to write: 1" in result.stdout and spec.read_text("utf-8") == SPEC


def test_a_spec_with_a_fault_stops_the_update(update):
    with pytest.raises(SpecError, match="defualt"):
        update(WIDER, SPEC.replace("default: 0.5", "defualt: 0.5"))


@pytest.mark.parametrize("folder", ["experimental", "a/tests/ut", "common", "a/stub"])
def test_the_shipped_prototype_wins(write, tmp_path, folder):
    write(f"lib/{folder}/a.h", unary("Mine", "DT_INT8"))
    write("lib/math/mine/op_graph/mine_proto.h", unary("Mine"))
    report = import_cpp([tmp_path / "lib"], tmp_path / "specs")
    (path,) = report.written
    assert yaml.safe_load(path.read_text())["ops"]["Mine"]["inputs"] == {"x": "float32"}
    assert [each.message[:14] for each in report.warnings] == ["skipped `Mine`"]


def test_an_experiment_replaces_nothing_unless_it_is_named(write, tmp_path):
    header = write("lib/experimental/a.h", unary("Erf") + unary("Mine"))
    report = import_cpp([tmp_path / "lib"], tmp_path / "one")
    assert report.ops == ("Mine",)
    assert "traits: [experimental]" in report.written[0].read_text()
    assert import_cpp([header.parent], tmp_path / "two").ops == ("Erf", "Mine")


@pytest.mark.parametrize("glob", ["old", "old/", "**/old/**", "b_*.h", "lib/*/b_1.h"])
def test_exclude(write, tmp_path, glob):
    write("lib/older/a.h", unary("Kept"))
    write("lib/old/b_1.h", unary("Left"))
    assert import_cpp([tmp_path / "lib"], tmp_path / "s", exclude=[glob]).ops == (
        "Kept",
    )


def test_an_exclude_that_matches_nothing_is_pointed_out(write, tmp_path):
    with pytest.warns(OpweaveWarning, match="olf leaves no file out"):
        import_cpp([write("a.h", unary("Kept"))], tmp_path / "s", exclude=["olf"])


def test_importing_an_op_that_is_there_points_to_update(write):
    spec = write("specs/mine.yaml", SPEC)
    result = run_cli("import", write("new.h", BLEND), "-o", spec.parent)
    assert "hint: --update merges" in result.stderr
