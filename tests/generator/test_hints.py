"""What newcomers write: other tools' names, Python's tuples, and a stub's `TODO`."""

import re

import numpy as np
import pytest

from opweave.core.dtypes import DTYPES
from opweave_gen.parsing.spellings import attr_type_meant, dtypes_meant

SPELLINGS = {
    # GE and ACL
    "DT_FLOAT ge::DT_FLOAT ACL_FLOAT ge.DataType.DT_FLOAT": "float32",
    "DT_DOUBLE": "float64",
    "DT_BF16 bfloat16_t": "bfloat16",
    "DT_FLOAT8_E4M3FN DT_FP8_E4M3": "float8_e4m3fn",
    "NumberType TensorType::NumberType() numbertype": "number",
    # MindSpore
    "mstype.half ms.float16 Float16 kNumberTypeFloat16 F16_Default": "float16",
    "DataType.I32_5HD Int32 intc Tensor[Int32]": "int32",
    "bool_ BOOL_Default Bool": "bool",
    "qint4x2": "int4",
    "cfloat C64_Default": "complex64",
    # msopgen
    "fp16 half FP16": "float16",
    "fp32 float": "float32",
    "bf16": "bfloat16",
    "int int32_t": "int32",
}


@pytest.mark.parametrize(("names", "ours"), SPELLINGS.items())
def test_other_tools_dtypes(names, ours):
    for name in names.split():
        assert dtypes_meant(name) == [ours], name


def test_every_dtype_with_ges_prefix():
    assert [dtypes_meant(f"DT_{name.upper()}") for name in DTYPES] == [
        [name] for name in DTYPES
    ]


def test_numpys_own_names():
    # `float`, `int` and `complex` mean something else to GE; C's sizes vary; `a` warns.
    skipped = {"float", "int", "complex", "long", "ulong", "a"}
    names = [n for n in np.sctypeDict if isinstance(n, str) and n not in skipped]
    for name in [*names, "<f2", "f4", "f8", "i4", "u1", "c16"]:
        if np.dtype(name).name in DTYPES:
            assert dtypes_meant(f"np.{name}".replace("np.<", "<")) == [
                np.dtype(name).name
            ], name


def test_a_word_that_is_no_dtype_gives_none():
    assert dtypes_meant("fp17") == dtypes_meant("fp16 or so") == []


def test_other_tools_attr_types():
    names = "ListInt list_float listListInt String Type tuple[int] std::vector<int64_t>"
    assert list(map(attr_type_meant, names.split())) == [
        *("list[int]", "list[float]", "list[list[int]]", "str", "dtype"),
        *("list[int]", "list[int]"),
    ]


OP = "ops: {{A: {}}}"
MAPPING = "adapters: {{P: {}}}"
EXAMPLE = "adapters: {{P: {{op: Relu, examples: [{{args: [{}]}}]}}}}"
# In each, » marks the only fault.
CASES = [
    (OP, "{inputs: {x: »DT_FLOAT}}", "`float32`?"),
    (OP, "{inputs: {x: [int8, »fp16]}}", "`float16`?"),
    (OP, "{inputs: {x: »'fp16,fp32'}}", "`[float16, float32]`"),
    (OP, "{inputs: {x: »'TensorType({DT_FLOAT, DT_INT8})'}}", "`[float32, int8]`"),
    (OP, "{attrs: {a: »ListInt}}", '`"list[int]"`'),
    (OP, "{attrs: {a: {type: int, default: »DT_FLOAT}}}", "`float32`?"),
    (OP, "{attrs: {a: {type: dtype, default: »np.half}}}", "`float16`?"),
    (OP, "{outputs: {y: {like: »fp16}}}", "`float16`?"),
    (OP, "{outputs: {y: any}, shape: {dims: '', dtype: »DT_DOUBLE}}", "`float64`?"),
    (OP, "{misfolded: »alway}", "`always`?"),
    (OP, "{inputs: {x: »(float16,float32)}}", "`[float16, float32]`"),
    (OP, "{attrs: {a: {type: 'list[int]', default: »(1,1,1,1)}}}", "`[1, 1, 1, 1]`"),
    (OP, "{attrs: {a: {type: 'list[int]', default: »(1)}}}", "`[1]`"),
    (OP, "{doc: »Adds (a, b)}", "quotes"),
    ("ops:\n  A:\n    inputs:\n      x: {}", "»(int8, int16)", "`[int8, int16]`"),
    ("primitives: {{P: {}}}", "{inputs: {a: »'tuple[int]'}}", "`ints`?"),
    ("primitives: {{P: {}}}", "{inputs: [a], defaults: {a: »(0,)}}", "`[0]`"),
    (MAPPING, "{op: Relu, inputs: {1: {to: x, cast: »fp32}}}", "`float32`?"),
    (MAPPING, "{op: Cast, fixed_attrs: {dst_type: »DT_BF16}}", "`bfloat16`?"),
    (MAPPING, "{op: Relu, view: »ture}", "`true`?"),
    (EXAMPLE, "»f32(2,3)", "`f32(2x3)`"),
    (EXAMPLE, "»fp16(2x3)", "`f16(2x3)`"),
    (EXAMPLE, "{shape: »(2,3)}", "`[2, 3]`"),
    (EXAMPLE, "»((1,2),(3,))", "`[[1, 2], [3]]`"),
    (EXAMPLE, "{shape: [2], dtype: »half}", "`float16`?"),
    (MAPPING, "{op: Add, inputs: {1: x1, 2: »TODO}}", "free input of `Add` (`x2`)"),
    (MAPPING, "{op: Relu, inputs: {1: x, 2: »TODO}}", "`Relu` has no free input"),
    (MAPPING, "{op: Elu, attrs: {a: alpha, b: »TODO}}", "(`scale`, `input_scale`)"),
    (MAPPING, "{op: »TODO}", "`opweave list TEXT`"),
    ("adapters: {{P: {{op: Relu}}}}\n{}", "»adapters: {}", "under the first one"),
]


def marked_places(text):
    lines = text.split("\n")
    return [
        (number, found.start() + 1 - earlier)
        for number, line in enumerate(lines, 2)
        for earlier, found in enumerate(re.finditer("»", line))
    ]


@pytest.mark.parametrize(("frame", "text", "hint"), CASES)
def test_the_hint_says_what_to_write(work, frame, text, hint):
    work.write(frame.format(text).replace("»", ""))
    (fault,) = work.faults()
    assert [fault.label.span[:2]] == marked_places(frame.format(text))
    assert hint in fault.hint


@pytest.mark.parametrize(
    "record",
    [
        "{op: »TODO, inputs: {1: »TODO}, input_attrs: {2: »TODO}, attrs: {a: »TODO}}",
        "{rewrite: »TODO, inputs: {1: »TODO}}",
        "{rewrite: 'json:dumps', inputs: {1: »TODO}}",
        "{op: Elu, fixed_attrs: {alpha: »TODO}, ignore: {a: »TODO}, doc: TODO}",
        "{cases: [{if: {a: 1}, op: »TODO}, {op: Relu, outputs: {0: »TODO}}]}",
    ],
)
def test_every_todo_is_named_at_once(work, record):
    work.write(MAPPING.format(record).replace("»", ""))
    faults = work.faults()
    assert [f.label.span[:2] for f in faults] == marked_places(MAPPING.format(record))
    assert {f.label.message for f in faults} == {"this `TODO` is still to be filled in"}


@pytest.mark.parametrize(
    ("entry", "hint"),
    [("ignore:\n      a: TODO", "say why"), ("require:\n      a: (0, 1)", "`[0, 1]`")],
)
def test_a_slip_that_is_legal_text_warns_on_every_run(work, entry, hint):
    work.write(f"adapters:\n  P:\n    op: Relu\n    {entry}\n")
    for _ in range(2):
        (warning,) = work.generate().warnings
        assert warning.label.span[:2] == (6, 10) and hint in warning.hint


def test_brackets_in_text_are_left_alone(work):
    work.write("""
        ops:
          A: {doc: Scales (by two), attrs: {a: {type: str, default: "(1, 2)"}}}
          B:
            doc: (deprecated) adds (a, b)
        """)
    assert not work.generate().warnings
