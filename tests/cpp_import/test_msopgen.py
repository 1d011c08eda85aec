"""msopgen's JSON."""

import json
from pathlib import Path

import pytest
import yaml

from opweave_gen.cpp_import import import_cpp
from support import run_cli

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = SAMPLES / "ScaledPick.json"


def record(source, out):
    assert import_cpp([source], out).warnings == ()
    return yaml.safe_load((out / "ops" / "scaled_pick.yaml").read_text())["ops"]


@pytest.fixture
def demo(imported):
    def demo(**keys):
        return imported(json.dumps({"op": "Demo", **keys}, indent=1), "demo.json")

    return demo


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("    ", "\t").replace("\n", "\r\n").encode("utf-16"),
        lambda text: json.dumps(json.loads(text)[0]).encode("utf-8-sig"),
    ],
    ids=["plain", "windows", "one line, no list"],
)
def test_it_gives_what_the_class_gives(tmp_path, save):
    (tmp_path / SAMPLE.name).write_bytes(save(SAMPLE.read_text()))
    expected = record(SAMPLES / "scaled_pick_def.cpp", tmp_path / "a")
    assert record(tmp_path / SAMPLE.name, tmp_path / "b") == expected


def test_the_class_of_a_project_stands(tmp_path):
    report = import_cpp([SAMPLES], tmp_path)
    assert (report.ops, report.commented_out) == (("ScaledPick",), ())
    assert [(w.path, w.line) for w in report.warnings] == [(SAMPLE, 3)]


@pytest.mark.parametrize(
    ("spelled", "given", "kind", "default"),
    [
        ("int", "-1", "int", -1),
        ("int", 3, "int", 3),
        ("float", "1e-5", "float", 1e-5),
        ("float", 1, "float", 1.0),
        ("bool", "False", "bool", False),
        ("bool", True, "bool", True),
        ("string", "1", "str", "1"),
        ("str", '"mean"', "str", "mean"),
        ("list_int", "[1, 2]", "list[int]", [1, 2]),
        ("listInt", "1,2", "list[int]", [1, 2]),
        ("ListFloat", [0.5], "list[float]", [0.5]),
        ("list_list_int", "{{1}, {2, 3}}", "list[list[int]]", [[1], [2, 3]]),
        ("type", "DT_FLOAT", "dtype", "float32"),
        ("int", "", "int", None),
    ],
)
def test_defaults(demo, spelled, given, kind, default):
    attr = {"name": "a", "param_type": "optional", "type": spelled}
    result = demo(attr=[attr | {"default_value": given}])
    assert result.warnings == []
    assert result.ops["Demo"]["attrs"] == {"a": {"type": kind, "default": default}}


def test_sets_of_dtypes_are_not_rows(demo):
    ports = [{"name": name, "type": "IndexNumberType"} for name in "ab"]
    assert demo(input_desc=ports).ops["Demo"]["inputs"] == {"a": "index", "b": "index"}


X = {"name": "x", "type": ["fp16"]}
A = {"name": "a", "type": "int"}


@pytest.mark.parametrize(
    ("keys", "warning", "is_fault"),
    [
        (
            {"input_desc": [X | {"type": ["fp17"]}]},
            "4: `x` has the unknown dtype",
            True,
        ),
        ({"input_desc": [{"type": "fp16"}]}, "4: an entry needs a name", True),
        ({"input_desc": [X, X]}, "10: `input_desc` has `x` twice", True),
        ({"input_desc": X}, "3: `input_desc` is not a list", True),
        ({"attr": [A | {"type": "map"}]}, "4: unknown attr type `map`", True),
        (
            {"attrs": [A]},
            "3: Demo: ignored the key `attrs`; did you mean `attr`",
            False,
        ),
        ({"attr": [A | {"param_type": "Optional"}]}, "4: Demo: `Optional` is", False),
        ({"attr": [A | {"default_value": 1}]}, "4: Demo: `a` has no `param_", False),
        (
            {"attr": [A | {"param_type": "optional", "default_value": "1.5"}]},
            "4: Demo: `a` is left unset: `1.5` is not a int",
            False,
        ),
    ],
)
def test_faults_name_their_line(demo, keys, warning, is_fault):
    result = demo(**keys)
    assert [found[: len(warning)] for found in result.warnings] == [warning]
    assert bool(result.report.commented_out) == is_fault


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"op": "A",\n "input_desc": [}]', "a.json:2: not JSON"),
        ('[{"op": "A", "input_desc": [{"shape": [1]}]}]', "describes one call"),
        ('[{"op": "A"},]', "comma"),
        ('{"name": "A"}', "a.json:1:1: warning: skipped an entry: it needs a name"),
    ],
)
def test_other_json_is_an_error(tmp_path, write, text, message):
    result = run_cli("import", write("a.json", text), "-o", tmp_path / "specs")
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_folder_may_hold_other_json(tmp_path, write):
    write("src/a.json", SAMPLE.read_text())
    write("src/presets.json", "{not ours")
    broken = write("src/b.json", SAMPLE.read_text()[:-9])
    report = import_cpp([tmp_path / "src"], tmp_path / "specs")
    assert report.ops == ("ScaledPick",)
    assert [warning.path for warning in report.warnings] == [broken]
