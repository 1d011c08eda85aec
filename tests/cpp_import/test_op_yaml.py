"""MindSpore's op YAML."""

from pathlib import Path

import pytest
import yaml

from support import run_cli

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = SAMPLES / "scaled_pick_op.yaml"


def op(args, key="my_op", more=""):
    return f"{key}:\n  args: {args}\n  returns: {{y: {{dtype: tensor}}}}\n{more}"


def test_a_signature_lets_an_adapter_use_names(tmp_path, write):
    specs = tmp_path / "specs"
    result = run_cli("import", SAMPLES, "-o", specs)
    assert "ops: 1, primitives: 0, signatures: 1, commented out: 0" in result.stdout
    written = yaml.safe_load((specs / "primitives" / "scaled_pick.yaml").read_text())
    assert written["primitives"]["ScaledPick"] == {
        "inputs": {
            **dict.fromkeys(("x", "index", "bias"), "tensor"),
            **{"axis": "int", "scale": "float", "mode": "enum"},
        },
        "init": ["axis", "scale", "mode"],
        "defaults": {"bias": None, "axis": -1, "scale": 0.25, "mode": "clip"},
    }
    write(
        "specs/mine.yaml",
        """
        version: 1
        adapters:
          ScaledPick:
            op: ScaledPick
            input_attrs: {axis: axis, scale: scale, mode: {to: mode, enum: [clip]}}
        """,
    )
    assert run_cli("generate", "--specs", specs, "--out", tmp_path / "p").exit_code == 0


@pytest.mark.parametrize(
    ("path", "text", "options", "name"),
    [
        ("a.yaml", op("{}", "avg_pool2d_v3"), {}, "AvgPool2dV3"),
        ("a.yaml", op("{}", more="  class: {name: MyOP}"), {}, "MyOP"),
        ("a.yaml", op("{}", more="  class: {disable: True}"), {}, "MyOp"),
        ("deprecated/a.yaml", op("{}"), {}, "DeprecatedMyOp"),
        ("a.yaml", op("{}"), {"custom_ops": True}, "Custom_my_op"),
    ],
)
def test_names(imported, path, text, options, name):
    assert imported(text, path, **options).primitives == {name: {"inputs": {}}}


@pytest.mark.parametrize(
    ("arg", "kind", "default"),
    [
        ('dtype: "tuple[int]", default: "(1, -2)"', "ints", [1, -2]),
        ('dtype: "list[float]", default: [0.5]', "floats", [0.5]),
        ('dtype: "tuple[tensor]", default: None', "tensors", None),
        ('dtype: "tuple[int]", default: 1, arg_handler: to_pair', "ints", 1),
        ("dtype: TypeId, default: mstype.float16", "dtype", "float16"),
        (
            "dtype: int, default: mstype.bool_, arg_handler: dtype_to_type_id",
            "dtype",
            "bool",
        ),
        ("dtype: Bool, default: no", "bool", False),
        ("dtype: str, default: \"'None'\"", "str", "None"),
        ('dtype: "tuple[bool]", default: ()', "any", []),
    ],
)
def test_types_and_defaults(imported, arg, kind, default):
    result = imported(op(f"{{a: {{{arg}}}}}"), "a.yaml")
    assert result.warnings == []
    assert result.primitives["MyOp"] == {
        "inputs": {"a": kind},
        "defaults": {"a": default},
    }


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (op("{a: tensor}"), "2: `a` is not a table of keys [MyOp is commented out]"),
        (op("{a: {dtype: blob}}"), "2: MyOp: unknown dtype `blob`; took `any`"),
        (
            op("{a: {dtype: int, prim_int: True}}"),
            "2: MyOp: ignored the key `prim_int`",
        ),
        (op("{a: {dtype: int, default: f()}}"), "2: MyOp: left out the default of `a`"),
        (op("{}", more="other: {description: x}"), "4: skipped `other`, which has no"),
        (op("{}", more="  returns: {}"), "4: the key `returns` is repeated"),
    ],
)
def test_faults_name_their_line(imported, text, warning):
    found = imported(text, "a.yaml").warnings
    assert [each[: len(warning)] for each in found] == [warning]


def test_broken_yaml_is_an_error(tmp_path, write):
    result = run_cli("import", write("a.yaml", op("[}")), "-o", tmp_path / "specs")
    assert result.exit_code == 1
    assert "a.yaml:2: " in result.stderr


def test_an_update_takes_another_order_only_by_force(imported):
    imported(op("{a: {dtype: int}, b: {dtype: int}}"), "a.yaml")
    for force, order in ((False, "ab"), (True, "ba")):
        text = op("{b: {dtype: int}, a: {dtype: int}}")
        result = imported(text, "a.yaml", update=True, force=force)
        assert [change.merged for change in result.report.changes] == [force]
        assert list(result.primitives["MyOp"]["inputs"]) == list(order)
