"""REG_OP to op records."""

from pathlib import Path

import pytest

SAMPLE = Path(__file__).with_name("sample.cc").read_text()


def prototype(*clauses, name="Demo"):
    return "\n".join([f"REG_OP({name})", *clauses, f".OP_END_FACTORY_REG({name})\n"])


def test_every_kind_of_clause(imported):
    result = imported(SAMPLE)
    assert result.warnings == []
    assert result.ops == {
        "Mix": {
            "inputs": {
                "x": "number",
                "weights": {"dtypes": "floating", "dynamic": True},
                "bias": {"dtypes": ["float32", "index"], "optional": True},
            },
            "attrs": {
                "mode": "str",
                "N": "int",
                "ksize": {"type": "list[int]", "default": [1, 1, 1, 1]},
                "data_format": {"type": "str", "default": "NHWC"},
                "gain": {"type": "float", "default": 0.25},
            },
            "outputs": {"y": "number", "count": "int32"},
        },
        "CustRepeat": {
            "inputs": {"times": "int64"},
            "outputs": {"y": {"dtypes": "any", "dynamic": True}},
            "subgraphs": {"body": "graph", "exits": {"dynamic": True}},
            "traits": ["mindspore_kernel"],
        },
    }


@pytest.mark.parametrize(
    ("cpp", "default"),
    [
        ("Int, -0x1F", -31),
        ("Int, 010", 8),
        ("Int, -7 / 2", -3),
        ("Int, ge::DT_BF16", "bfloat16"),
        ("Type, DT_DOUBLE", "float64"),
        ("Bool, 1", True),
        ("Float, 2", 2.0),
        ("Float, 1e-5f", 1e-5),
        ("Tensor, Tensor()", None),
        ("ListInt, ge::UNKNOWN_RANK", [-2]),
        ("ListListInt, {{}, {3}}", [[], [3]]),
        ('String, "true"', "true"),
        (r'String, "a: \"b\" // #c\n"', 'a: "b" // #c\n'),
        ('String, "REG_OP(x); -> name()"', "REG_OP(x); -> name()"),
    ],
)
def test_defaults(imported, cpp, default):
    result = imported(prototype(f".ATTR(a, {cpp})"))
    found = result.ops["Demo"]["attrs"]["a"]["default"]
    assert (found, type(found), result.warnings) == (default, type(default), [])


@pytest.mark.parametrize("cpp", ["Int, compute()", 'Float, "x"', "Int, kUnknown"])
def test_an_unreadable_default_is_reported_and_left_unset(imported, cpp):
    result = imported(prototype(f".ATTR(a, {cpp})"))
    assert result.ops["Demo"]["attrs"]["a"]["default"] is None
    assert result.warnings[0].startswith("2: Demo: `a` is left unset")


@pytest.mark.parametrize(
    "dtypes",
    ["TensorType({DT_INT8))", "TensorType({DT_INT8})", "TensorType(DT_INT8}))"],
)
def test_unbalanced_brackets_spoil_nothing(imported, dtypes):
    text = prototype(f".INPUT(x, {dtypes}", ".OUTPUT(y, DT_BOOL)")
    result = imported(text + prototype(".OUTPUT(z, DT_INT8)", name="Next"))
    assert result.ops == {
        "Demo": {"inputs": {"x": "int8"}, "outputs": {"y": "bool"}},
        "Next": {"outputs": {"z": "int8"}},
    }
    assert result.warnings == ["2: Demo: the brackets of `INPUT` do not balance"]


def test_an_unknown_dtype_is_reported(imported):
    result = imported(prototype(".INPUT(x, TensorType({DT_INT8, DI_INT16}))"))
    assert result.ops["Demo"]["inputs"] == {"x": "int8"}
    assert result.warnings == ["2: Demo: left out the unknown dtype `DI_INT16`"]


def test_type_variables_say_which_input_decides(imported):
    text = prototype(
        '.INPUT(a, "A").INPUT(b, "B").OUTPUT(same, "B").OUTPUT(wide, "P")',
        ".DATATYPE(A, TensorType({DT_INT8})).DATATYPE(B, TensorType::ALL())",
        '.DATATYPE(P, Promote({"A", "B"}))',
    )
    assert imported(text).ops["Demo"]["outputs"] == {
        "same": {"dtypes": "any", "like": "b"},
        "wide": {"dtypes": "any", "like": "a"},
    }


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (prototype(".INPUT(x, DT_INT8).INPUT(x, DT_BOOL)"), "two inputs are named `x`"),
        (prototype(".REQUIRED_ATTR(a, NamedAttrs)"), "no attr type like `NamedAttrs`"),
        (prototype(".IMPUT(x, DT_INT8)"), "unknown clause `IMPUT`"),
        ("REG_OP(Demo).INPUT(x, DT_INT8)", "no `OP_END_FACTORY_REG`"),
    ],
)
def test_a_damaged_prototype_is_commented_out(imported, text, reason):
    result = imported(text)
    assert (result.ops, result.report.commented_out) == ({}, ("Demo",))
    assert reason in result.warnings[0]
    assert reason in result.text


def test_of_two_prototypes_the_first_stands(imported):
    first, second = prototype(".INPUT(x, DT_INT8)"), prototype(".INPUT(z, DT_INT8)")
    result = imported(first + first + second)
    assert result.ops == {"Demo": {"inputs": {"x": "int8"}}}
    assert [warning[:36] for warning in result.warnings] == [
        "7: `Demo` has another prototype at d"
    ]


@pytest.mark.parametrize(
    ("spelled", "meant"),
    [
        ("DT_FP8_E5M2", "float8_e5m2"),
        ("DT_FP8_E4M3FN", "float8_e4m3fn"),
        ("DT_FLOAT8_E4M3_FN", "float8_e4m3fn"),
        ("DT_FP4X2_E2M1", "float4_e2m1"),
        ("MY_TYPES", ["float16", "int8"]),
    ],
)
def test_other_spellings_of_dtypes(imported, spelled, meant):
    macro = "#define MY_TYPES ge::DT_INT8, \\\n ge::DT_FLOAT16\n"
    result = imported(macro + prototype(f".INPUT(x, TensorType({{{spelled}}}))"))
    assert result.ops == {"Demo": {"inputs": {"x": meant}}}
    assert result.warnings == []
