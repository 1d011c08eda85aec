"""Ascend C's `OpDef` classes."""

from pathlib import Path

import pytest
import yaml

from opweave import OpweaveError
from opweave_gen.cpp_import import import_cpp
from opweave_gen.running.pipeline import generate

SAMPLE = Path(__file__).with_name("samples") / "scaled_pick_def.cpp"
BOTH = "{ge::DT_FLOAT16, ge::DT_FLOAT}"
FLOATS = ["float16", "float32"]
LIKE_X = {"dtypes": FLOATS, "like": "x"}


def op_def(body, before="", members="", name="Demo"):
    return (
        f"{before}\nnamespace ops {{\nclass {name} : public OpDef {{\npublic:\n"
        f"explicit {name}(const char *name) : OpDef(name) {{\n{body}\n}}\n"
        f"private:\n{members}\n}};\nOP_ADD({name});\n}}\n"
    )


def port(name, dtypes=BOTH, more="", on="this->"):
    side = "Output" if name[0] in "yz" else "Input"
    return f'{on}{side}("{name}").DataType({dtypes}){more};\n'


@pytest.fixture
def demo(imported):
    """The record of a class that gives no warning."""

    def demo(body, **parts):
        result = imported(op_def(body, **parts))
        assert result.warnings == []
        return result.ops["Demo"]

    return demo


def test_a_class_beside_its_tiling_code(tmp_path):
    specs = tmp_path / "specs"
    report = import_cpp([SAMPLE], specs)
    assert (report.ops, report.warnings) == (("ScaledPick",), ())
    values = ["float16", "bfloat16", "float32"]
    ops, chips = (
        yaml.safe_load((specs / key / "scaled_pick.yaml").read_text())[key]
        for key in ("ops", "chips")
    )
    assert ops["ScaledPick"] == {
        "inputs": {
            "x": values,
            "index": "index",
            "bias": {"dtypes": values, "optional": True, "like": "x"},
        },
        "attrs": {
            "axis": "int",
            "scale": {"type": "float", "default": 0.25},
            "mode": {"type": "str", "default": "clip"},
        },
        "outputs": {"y": {"dtypes": values, "like": "x"}},
    }
    data, index = ["ScaledPick.x", "ScaledPick.bias"], ["ScaledPick.index"]
    assert {family: chip["kernels"] for family, chip in chips.items()} == {
        "ascend910b": [
            {"ops": data, "dtypes": values},
            {"ops": index, "dtypes": "index"},
        ],
        "ascend310p": [
            {"ops": data, "dtypes": "float16"},
            {"ops": index, "dtypes": "int32"},
        ],
    }
    generate(specs, tmp_path / "pack")
    assert "class ScaledPick(" in (tmp_path / "pack" / "scaled_pick.py").read_text()


@pytest.mark.parametrize(
    ("before", "local", "members", "dtypes"),
    [
        (f"#define TYPES {BOTH}", "", "", "TYPES"),
        ("#define T(a, ...) {ge::DT_##a, __VA_ARGS__}", "", "", "T(FLOAT, DT_FLOAT16)"),
        (f"namespace {{ const std::vector<ge::DataType> k = {BOTH}; }}", "", "", "k"),
        (f"const std::vector<ge::DataType> k = {{{BOTH}}};", "", "", "k"),
        (f"constexpr std::array k{BOTH};", "", "", "{k[0], k.at(1)}"),
        (f"auto k = {BOTH};", "", "", "std::vector<ge::DataType>(k.begin(), k.end())"),
        ("", "", f"std::vector<DataType> k = {BOTH};", "this->k"),
        ("", "vector<DataType> k(2, DT_FLOAT); k.push_back(DT_FLOAT16);", "", "k"),
        ("", f"vector<DataType> k = {BOTH}, j = k; j.push_back(DT_INT8);", "", "k"),
        (f"static std::vector<ge::DataType> f() {{ return {BOTH}; }}", "", "", "f()"),
        (
            f'const std::map<std::string, vector<DataType>> m = {{{{"a", {BOTH}}}}};',
            "",
            "",
            'm.find("a")->second',
        ),
    ],
)
def test_dtypes_behind_a_name(demo, before, local, members, dtypes):
    record = demo(local + port("x", dtypes), before=before, members=members)
    assert record == {"inputs": {"x": FLOATS}}


def test_helpers_lambdas_and_macros_declare_ports(demo):
    before = (
        f"#define PORT(kind, name) this->kind(#name).DataType({BOTH})\n"
        f'void Add(OpDef &op, const char *name = "c") {{ op.Input(name).DataType({BOTH}); }}'
    )
    body = (
        'PORT(Input, x); auto add = [&](const char *n) { Mine(n); }; add("b");'
        'Add(*this); auto &y = Output("y"); y.ParamType(DYNAMIC); y.Follow("x");'
    )
    members = 'void Mine(const std::string &n) { Input(n.c_str()).Follow("x"); }'
    record = demo(body, before=before, members=members)
    assert record["inputs"] == {"x": FLOATS, "b": LIKE_X, "c": LIKE_X}
    assert record["outputs"] == {"y": LIKE_X | {"dynamic": True}}


def test_a_class_in_a_header_with_a_base_of_its_own(write, imported):
    base = op_def(port("x"), name="Unary").replace("OP_ADD(Unary);", "")
    write("common/base.h", base + "class Demo : public Unary { Demo(const char *); };")
    result = imported(
        '#include "../common/base.h"\n'
        f"Demo::Demo(const char *name) : Unary(name) {{ {port('y')} }}\nOP_ADD(Demo);"
    )
    assert result.ops == {"Demo": {"inputs": {"x": FLOATS}, "outputs": {"y": LIKE_X}}}


def test_two_classes_keep_their_own_members(imported):
    first, second = (
        op_def(port("x", "k"), members=f"vector<DataType> k{{{dtype}}};", name=name)
        for name, dtype in (("A", "DT_INT8"), ("B", "DT_BOOL"))
    )
    ops = imported(first + second).ops
    assert ops == {"A": {"inputs": {"x": "int8"}}, "B": {"inputs": {"x": "bool"}}}


CHIP = 'this->AICore().AddConfig("ascend910b", c);'
SWAPPED = "{ge::DT_FLOAT, ge::DT_FLOAT16}"


@pytest.mark.parametrize(
    "body",
    [
        port("x") + port("y", SWAPPED),
        port("x", more=".ParamType(OPTIONAL)") + port("y"),
        (port("x") + port("y")).replace("DataType(", "DataTypeList("),
        port("x") + port("y") + 'this->AICPU().OpKernelLib("k");',
        port("x")
        + port("y")
        + "OpAICoreConfig c;"
        + port("y", SWAPPED, on="c.")
        + CHIP,
        port("x")
        + port("y", more='.Follow("x", FollowType::FORMAT)').replace(BOTH, SWAPPED),
    ],
    ids=["other rows", "optional", "any with any", "AI CPU", "one chip", "format"],
)
def test_no_like_where_a_kernel_may_differ(demo, body):
    assert demo(body)["outputs"] == {"y": FLOATS}


def test_an_output_that_updates_its_input_has_no_like(demo):
    record = demo(port("x") + port("y").replace('"y"', '"x"'))
    assert record["outputs"] == {"x": FLOATS}


def test_follow_gives_dtypes_and_the_shape(demo):
    record = demo(
        f'Input("x").DataTypeList({BOTH}); Input("b").Follow("x", FollowType::DTYPE);'
        'Output("y").ParamType(OPTIONAL).Follow("x");'
        'Comment(CommentSection::BRIEF, "Adds " "b.");'
    )
    assert record == {
        "doc": "Adds b.",
        "inputs": {"x": FLOATS, "b": LIKE_X},
        "outputs": {"y": LIKE_X},
        "shape": {"like": "x"},
    }


@pytest.mark.parametrize(
    ("calls", "kind", "default"),
    [
        ("Int()", "int", 0),
        ("String()", "str", ""),
        ("ListInt()", "list[int]", []),
        ("Bool(true)", "bool", True),
        ("Float(-kTwo * 1e-3f)", "float", -0.002),
        ("Int(static_cast<int64_t>(ge::DT_INT8))", "int", "int8"),
        ("Int(std::numeric_limits<int32_t>::max())", "int", 2147483647),
        ("ListFloat({1, 0.5})", "list[float]", [1.0, 0.5]),
        ("ListInt(std::vector<int64_t>(3, -1))", "list[int]", [-1, -1, -1]),
        ("ListListInt({{1, 2}, {kTwo + 1}})", "list[list[int]]", [[1, 2], [3]]),
    ],
)
def test_defaults(demo, calls, kind, default):
    body = f'Attr("a").AttrType(OPTIONAL).{calls}; Attr("b").{calls};'
    record = demo(body, before="constexpr int kTwo = 2;")
    assert record["attrs"] == {"a": {"type": kind, "default": default}, "b": kind}


def test_a_config_is_copied_and_may_alone_declare_ports(imported):
    result = imported(
        op_def(
            "OpAICoreConfig c;"
            + port("x", "{DT_INT8}", on="c.")
            + CHIP
            + port("x", "{DT_BOOL}", on="c.")
            + 'AICore().AddConfig("ascend910_95", c).AddConfig("kirinx90", c);'
        )
        + "REGISTER_OP_AICORE_CONFIG(Demo, ascend310p, []() { OpAICoreConfig c;"
        + port("x", "{DT_INT32}", on="c.")
        + "return c; });"
    )
    assert result.ops["Demo"] == {"inputs": {"x": ["int8", "int32", "bool"]}}
    assert {family: chip["kernels"] for family, chip in result.chips.items()} == {
        "ascend310p": [{"ops": ["Demo"], "dtypes": "int32"}],
        "ascend910b": [{"ops": ["Demo"], "dtypes": "int8"}],
        "ascend950": [{"ops": ["Demo"], "dtypes": "bool"}],
    }
    assert result.warnings == [
        "7: Demo: left out `kirinx90`, which no record under `chips` describes"
    ]


def test_a_family_that_the_folder_describes(write, imported):
    write("specs/my.yaml", "version: 1\nchips: {ascend310b: {names: [Ascend310B1]}}")
    result = imported(op_def(port("x") + 'AICore().AddConfig("ascend310b");'))
    assert result.warnings == []
    assert "{ops: [Demo], dtypes: [float16, float32]}" in result.text


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f"if (big) {{ {port('b')} }}", "`if` is not followed"),
        (f"for (int i = 0; i < 2; ++i) {port('b')}", "a `for` that counts"),
        ("if (big) return;", "`if` is not followed"),
        ("Elsewhere(*this);", "found no definition of `Elsewhere`"),
        ("Input(kLost);", "no header defines `kLost`"),
        ('Input("b").ParamType(ALL);', "`ParamType` takes REQUIRED, OPTIONAL"),
        ('Input("b").Follow("w");', "`b` follows `w`, which is not a port"),
    ],
)
def test_what_may_hide_a_port_comments_the_op_out(imported, body, message):
    result = imported(op_def(body + port("x") + 'AICore().AddConfig("ascend910b");'))
    assert (result.report.commented_out, result.chips) == (("Demo",), None)
    assert any(w.startswith("5: ") and message in w for w in result.warnings)


@pytest.mark.parametrize(
    ("local", "message"),
    [
        ("if (big) k.push_back(DT_INT8);", "`if` is not followed"),
        ("Widen(k);", "found no definition of `Widen`"),
        ("auto add = [&] { k.push_back(DT_INT8); }; Each(add);", "`Each`"),
        ("k = Pick(1);", "`switch` is not followed"),
        ("k = {DT_FLOAT, DT_TINY};", "unknown dtype `DT_TINY`"),
    ],
)
def test_dtypes_that_are_not_certain_are_not_taken(imported, local, message):
    before = "auto Pick(int n) { switch (n) { case 1: return a; } return {DT_BOOL}; }"
    body = f"vector<DataType> k = {BOTH}; {local}\n" + port("x", "k")
    result = imported(op_def(body, before=before))
    assert result.ops["Demo"] == {"inputs": {"x": "any"}}
    (warning,) = result.warnings
    assert warning.startswith("7: Demo: ")
    assert warning.endswith(f"{message}; took `any`")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (op_def(port("x", more=".Sparkle()")), "ignored the unknown call `Sparkle`"),
        (op_def(port("x", more=".ParamType(VIRTUAL)")), "VIRTUAL, as optional"),
        (op_def(f"#ifdef BIG\n{port('b')}#endif\n"), "skipped what an `#if` hides"),
        (op_def('Attr("a").AttrType(OPTIONAL).Int(f());'), "`a` is left unset"),
        (op_def("") + "class B : public OpDef {};", "`B`, which no `OP_ADD`"),
        (op_def("") + "OP_ADD(Lost);", "found no constructor of `Lost`"),
        (op_def("f();", before="void f() { f(); }"), "nests too deeply"),
    ],
)
def test_nothing_is_skipped_silently(imported, text, message):
    (warning,) = imported(text).warnings
    assert message in warning


def test_macros_that_swell_are_an_error(imported):
    macros = "".join(f"#define M{i} {f'M{i + 1} ' * 30}\n" for i in range(6))
    with pytest.raises(OpweaveError, match="macros expand past the limit"):
        imported(op_def("M0", before=macros))


def test_a_library_keeps_its_prototypes_and_the_built_in_ops(tmp_path, write):
    chip = 'AICore().AddConfig("ascend910b");'
    for name in ("Demo", "Relu", "Fresh"):
        write(f"lib/{name}_def.cpp", op_def(port("x") + port("y") + chip, name=name))
    write("lib/cpu/fresh_def.cpp", op_def(port("x", "{DT_INT8}"), name="Fresh"))
    write("lib/proto.h", "REG_OP(Demo).INPUT(a, DT_BOOL).OP_END_FACTORY_REG(Demo)")
    report = import_cpp([tmp_path / "lib"], tmp_path / "specs")
    assert (sorted(report.ops), report.commented_out) == (["Demo", "Fresh"], ())
    written = [path.relative_to(tmp_path / "specs") for path in report.written]
    assert sorted(path.as_posix() for path in written) == [
        *("chips/fresh.yaml", "ops/fresh.yaml", "ops/proto.yaml")
    ]
    messages = " ".join(warning.message for warning in report.warnings)
    assert "`Demo` for the op's `REG_OP`" in messages
    assert "`Relu`, which is built in" in messages


def test_a_project_replaces_a_built_in_op(tmp_path, write):
    write("mine/op_host/relu.cpp", op_def(port("x") + port("y"), name="Relu"))
    import_cpp([tmp_path / "mine"], tmp_path / "specs")
    assert "replace: true" in (tmp_path / "specs/ops/relu.yaml").read_text()


def test_updating_kernels(imported):
    def update(dtypes, *chips, **options):
        configs = "".join(f'AICore().AddConfig("{chip}");' for chip in chips)
        result = imported(op_def(port("x", dtypes) + configs), update=True, **options)
        return result, {(c.text, c.merged) for c in result.report.changes}

    assert ("new kernel on ascend910b", True) in update("{DT_FLOAT}", "ascend910b")[1]
    _, changes = update(BOTH, "ascend910b", "ascend950")
    assert changes == {
        ("input x gains float16", True),
        ("on ascend910b, input x gains float16", True),
        ("new kernel on ascend950", True),
    }
    result, changes = update(BOTH, "ascend910b", "ascend950")
    assert (changes, result.report.written) == (set(), ())
    result, changes = update(BOTH, "ascend950")
    assert changes == {("the kernel on ascend910b is gone", False)}
    assert result.report.written == ()
    result, _ = update("{DT_FLOAT16}", "ascend950", force=True)
    assert result.chips == {
        "ascend910b": {"kernels": []},
        "ascend950": {"kernels": [{"ops": ["Demo"], "dtypes": "float16"}]},
    }


def test_chips_follow_an_op_that_is_lost_or_keeps_its_names(tmp_path, imported):
    body = port("x") + port("n", "{DT_INT8, DT_INT8}")
    chip = 'AICore().AddConfig("ascend910b");'
    imported(op_def(body + chip))
    assert imported(op_def("Lost(*this);" + body + chip)).chips == {}
    generate(tmp_path / "specs", tmp_path / "pack")

    imported(op_def(body))
    result = imported(op_def(body.replace('"n"', '"count"') + chip), update=True)
    assert {"ops": ["Demo.n"], "dtypes": "int8"} in result.chips["ascend910b"][
        "kernels"
    ]
    generate(tmp_path / "specs", tmp_path / "pack")
