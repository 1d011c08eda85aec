"""Adapter tables and registrations to adapter records."""

from pathlib import Path

import pytest

SAMPLE = Path(__file__).with_name("sample.cc").read_text()
TABLES = """\
INPUT_MAP(Sub) = {{1, INPUT_DESC(x2)}, {2, INPUT_DESC(x1)}};
ATTR_MAP(Sub) = EMPTY_ATTR_MAP;
OUTPUT_MAP(Sub) = {{0, OUTPUT_DESC(y)}};
"""
REGISTER = 'REG_ADPT_DESC(R, "Rsub", ADPT_DESC(Sub))\n'
RSUB = {"op": "Sub", "inputs": {1: "x2", 2: "x1"}}


def test_every_kind_of_table(imported):
    result = imported(SAMPLE)
    assert result.adapters == {
        "Blend": {
            "op": "Mix",
            "aliases": ["BlendV2"],
            "input_attrs": {
                3: {"to": "mode", "enum": ["soft", "hard"]},
                4: {"to": "ksize", "convert": "window"},
            },
            "attrs": {
                "format": {"to": "data_format", "convert": "format"},
                "scale": "gain",
            },
            "attr_inputs": {"offset": "bias"},
            "outputs": {0: "y"},
        },
        "Loop": {
            "op": "CustRepeat",
            "subgraphs": {0: "exits", 1: "body"},
            "when": {"NO_LOOPS": False},
        },
    }
    assert result.report.primitives == ("Blend", "BlendV2", "Loop")


def test_an_empty_table_is_kept_where_the_default_would_map_something(imported):
    result = imported("""
        INPUT_MAP(LeakyRelu) = {{1, INPUT_DESC(x)}};
        ATTR_MAP(LeakyRelu) = EMPTY_ATTR_MAP;
        OUTPUT_MAP(LeakyRelu) = {{0, OUTPUT_DESC(y)}};
        REG_ADPT_DESC(P, "P", ADPT_DESC(LeakyRelu))""")
    assert result.adapters == {"P": {"op": "LeakyRelu", "attrs": {}}}


def test_one_op_for_training_and_one_for_inference(imported):
    tables = """ATTR_MAP(OP) = {{"value", ATTR_DESC(value, AnyTraits<AnyValue>())}};
        OUTPUT_MAP(OP) = {{0, OUTPUT_DESC(y)}};"""
    text = tables.replace("OP", "Const") + tables.replace("OP", "Constant")
    result = imported(text + 'REG_ADPT_DESC(P, "P", ADPT_DESC(Constant, Const))')
    assert result.adapters == {"P": {"op": {"train": "Constant", "infer": "Const"}}}


def test_extra_attrs(imported):
    adapter = """std::make_shared<OpAdapter<Elu>>(
        "Elu", ExtraAttr({{"alpha", MakeValue(static_cast<float>(0.5))}, {"idle", 1}}))"""
    result = imported(f"""
        INPUT_MAP(Elu) = {{{{1, INPUT_DESC(x)}}}};
        ATTR_MAP(Elu) = {{{{"alpha", ATTR_DESC(alpha, AnyTraits<float>())}}}};
        OUTPUT_MAP(Elu) = {{{{0, OUTPUT_DESC(y)}}}};
        REG_ADPT_DESC(P, "P", std::make_shared<OpAdapterDesc>({adapter}, {adapter}))""")
    assert result.adapters["P"]["extra_attrs"] == {"alpha": 0.5}
    assert result.warnings == ["4: left out the extra attr `idle`, which no table uses"]


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("ATTR_MAP(Sub)", "|\n||\nATTR_MAP(Sub)", "2: ignored a stray `|` line, here"),
        ("x1)}};", "x1)}};'", "1: ignored a stray quote"),
        ("ATTR_MAP(Sub)", '"ATTR_MAP(Sub)', "2: ignored a stray quote"),
        ("EMPTY_ATTR_MAP;", "EMPTY_ATTR_MAP // 空;", "2: missing `;`"),
        ("x1)}};", "x1)}}", "1: missing `;`"),
        ("x1)}};", "x1)};", "1: the brackets of `INPUT_MAP` do not balance"),
        ("{{1,", "{1,", "1: the brackets of `INPUT_MAP` do not balance"),
        ("x1)}};", "x1)}}; /* oops", "1: ignored a `/*` that never ends"),
        ("x1)}};", "x1)}, {2, INPUT_DESC(x2)}};", "1: ignored a second entry for `2`"),
        ("(Sub))", "(Sub)", "4: the brackets of `REG_ADPT_DESC` do not balance"),
        ("REG_", "#endif\nREG_", "4: ignored `#endif`"),
    ],
)
def test_dirt_is_reported_and_costs_nothing(imported, old, new, warning):
    result = imported((TABLES + REGISTER).replace(old, new, 1))
    assert result.adapters == {"Rsub": RSUB}
    assert [text[: len(warning)] for text in result.warnings] == [warning]


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("INPUT_DESC(x1)", "INPUT_DESC(x3)", 1, "x3"),
        ("OUTPUT_DESC(y)", "OUTPUT_DESC(z)", 3, "`z`"),
        ("{2,", "{kSecond,", 1, "no header defines `kSecond`"),
        ("INPUT_DESC(x1)", "x1", 1, "cannot read the entry `2,x1`"),
        ("EMPTY_ATTR_MAP", "make()", 2, "`ATTR_MAP` has no table"),
        ("EMPTY_ATTR_MAP", '{{"a", ATTR_DESC(a, AnyTraits<Odd>())}}', 2, "`Odd`"),
        ("Sub", "Subtract", 4, "Subtract"),
        ("REG_", "#if VERSION > 2\nREG_", 5, "`when` cannot say `#if VERSION > 2`"),
        ("REG_", "INPUT_MAP(Sub) = {{1, INPUT_DESC(x1)}};\nREG_", 4, "has another"),
    ],
)
def test_a_faulty_mapping_is_commented_out(imported, old, new, line, reason):
    result = imported((TABLES + REGISTER).replace(old, new))
    assert (result.adapters, result.report.commented_out) == ({}, ("Rsub",))
    assert any(w.startswith(f"{line}: ") and reason in w for w in result.warnings)
    assert f"# FIXME demo_ops_declare.cc:{line}: " in result.text
    assert "  # Rsub:" in result.text


def test_a_dropped_required_attr_is_reported(imported):
    result = imported("""
        INPUT_MAP(Adds) = {{1, INPUT_DESC(x)}};
        ATTR_MAP(Adds) = EMPTY_ATTR_MAP;
        OUTPUT_MAP(Adds) = {{0, OUTPUT_DESC(y)}};
        REG_ADPT_DESC(P, "P", ADPT_DESC(Adds))""")
    assert result.adapters == {}
    assert "`value`" in result.warnings[0]


@pytest.mark.parametrize(
    ("extra", "warning"),
    [
        ("INPUT_MAPP(Mul) = {{1, INPUT_DESC(x1)}};", "5: skipped `INPUT_DESC`"),
        ("INPUT_MAP(Mul) = {{1, INPUT_DESC(x1)}};", "5: no `REG_ADPT_DESC` uses"),
        ("INPUT_MAP() = {};", "5: skipped `INPUT_MAP`, which names no op"),
        ("REG_ADPT_DESC(A, ADPT_DESC(Sub))", "5: skipped `REG_ADPT_DESC`: expected 3"),
        ("#define MAP(T) REG_ADPT_DESC(T, #T, ADPT_DESC(T))", "5: macro `MAP` is not"),
        ("#if 0\nINPUT_MAP(Sub) = {};\n#endif", "6: skipped `INPUT_MAP`, which no"),
        (REGISTER, "4: `Rsub` is registered twice in the same way"),
    ],
)
def test_nothing_is_skipped_silently(imported, extra, warning):
    result = imported(TABLES + REGISTER + extra)
    assert result.adapters == {"Rsub": RSUB}
    assert [text[: len(warning)] for text in result.warnings] == [warning]


def test_the_last_of_two_registrations_stands(imported):
    loser = (TABLES + REGISTER).replace("Sub", "Div")
    result = imported(loser + TABLES + REGISTER)
    assert result.adapters == {"Rsub": RSUB}
    assert result.warnings[0].startswith("4: `Rsub` is registered twice; kept `Sub`")
    assert "  #   op: Div" in result.text


@pytest.mark.parametrize(
    ("opening", "when"),
    [
        ("#ifdef A", {"A": True}),
        ("#if defined(A) && !defined(B)", {"A": True, "B": False}),
        ("#ifdef A\n#elif defined B", {"A": False, "B": True}),
        ("#ifdef A\n#ifndef B\n#endif\n#else", {"A": False}),
    ],
)
def test_build_flags(imported, opening, when):
    result = imported(f"{TABLES}{opening}\n{REGISTER}#endif")
    assert (result.adapters, result.warnings) == ({"Rsub": RSUB | {"when": when}}, [])


def test_the_default_build_wins_between_branches(imported):
    other = (TABLES + REGISTER).replace("Sub", "Div")
    result = imported(f"#ifndef LITE\n{TABLES}{REGISTER}#else\n{other}#endif")
    assert result.adapters == {"Rsub": RSUB | {"when": {"LITE": False}}}
    assert "another mapping under other build flags" in result.warnings[0]


def test_a_flag_inside_a_table(imported):
    entry = "{\n#ifdef A\n{3, INPUT_DESC(x3)},\n#endif\n{1,"
    result = imported(TABLES.replace("{{1,", entry) + REGISTER)
    assert result.adapters == {"Rsub": RSUB | {"when": {"A": False}}}
    assert result.warnings[0].startswith("1: an `#if` lies inside")


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("kNameR", 'constexpr const char kNameR[] = "Rsub";'),
        ("kNameR", '#define kNameR "Rsub"'),
        ("kNameR", 'const std::string kNameR{"Rsub"};'),
        ("kNameR", 'constexpr auto kA = "Rsub"; constexpr auto kNameR = ops::kA;'),
        (
            "prim::kPrimR->name()",
            'inline const PrimitivePtr kPrimR = std::make_shared<Primitive>("Rsub");',
        ),
    ],
)
def test_names_come_from_headers(imported, write, name, header):
    include = write("include/deep/names.h", header).parents[1]
    result = imported(TABLES + REGISTER.replace('"Rsub"', name), include=[include])
    assert (result.adapters, result.warnings) == ({"Rsub": RSUB}, [])


def test_the_namespace_and_then_the_nearest_header_decide(imported, write):
    near = write("src/names.h", 'namespace mine { const char kR[] = "Near"; }')
    far = write("far/names.h", 'namespace a::ops { const char kR[] = "Far"; }')
    uses = (REGISTER.replace('"Rsub"', name) for name in ("kR", "ops::kR"))
    result = imported(TABLES + "".join(uses), include=[far, near])
    assert result.report.primitives == ("Near", "Far")


@pytest.mark.parametrize(
    "name", ["kNameRsub", "prim::kPrimRsub->name()", "kRsubOpName"]
)
def test_a_guessed_name_is_reported(imported, name):
    result = imported(TABLES + REGISTER.replace('"Rsub"', name))
    assert result.adapters == {"Rsub": RSUB}
    assert "guessed `Rsub`" in result.warnings[0]
