"""`opweave check` and its function."""

import json

import numpy as np
import pytest

from opweave import (
    DType,
    Graph,
    Node,
    Registry,
    TensorDesc,
    check,
    init_graph,
    load_graph,
    save_air,
)
from opweave.errors import RegistryError
from opweave_ops import (
    Add,
    Assign,
    AssignAdd,
    BNInfer,
    Conv2D,
    CustBesselI0,
    Data,
    FullyConnection,
    MatMul,
    Relu,
    SplitD,
    TensorScatterUpdate,
    Variable,
)
from support import REFERENCE, ROOT, model_path, reference_rows, run_cli

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")


def data(graph, *shape, dtype="float32"):
    return Data(graph, index=len(graph.inputs)).describe(dtype, shape)


def variable(graph, name, value=None):
    node = Variable(graph, name=name).describe("float32", [2])
    if value is not None:
        node.attrs["value"] = np.float32(value)
    return node


def kinds(findings):
    return sorted((finding.kind, finding.op) for finding in findings)


def broken_graph():
    graph = Graph()
    x, w = data(graph, 2, 3), data(graph, 3, 4)
    product = MatMul(graph, x, w, name="head/MatMul")
    w.describe("float32", [5, 4])
    relu = Relu(graph, x).describe("float32", [7])
    conv = Conv2D(
        graph,
        data(graph, 1, 3, 8, 8),
        data(graph, 4, 3, 1, 1),
        strides=[1] * 4,
        pads=[0] * 4,
        data_format="NCHW",
    )
    del conv.attrs["strides"], conv.attrs["pads"]
    count = variable(graph, "count", [0, 0])
    step = data(graph, 2)
    read, write = Add(graph, count, step), AssignAdd(graph, count, step)
    graph.set_outputs(
        product, relu, conv, read, variable(graph, "bare"), targets=[write]
    )
    return graph


def test_every_error_is_reported_at_once():
    errors = check(broken_graph()).errors
    assert [(f.kind, f.op) for f in errors] == [
        *[("signature", "Conv2D")] * 2,
        ("variable", "Variable"),
        ("shape", "MatMul"),
        ("shape", "Relu"),
        ("race", None),
    ]
    assert [f.message for f in errors[:2]] == [
        "attr strides is required",
        "attr pads is required",
    ]
    assert errors[2].nodes == ("bare",)
    assert errors[3].layer == "head" and "float32[5,4]" in errors[3].message
    assert "float32[7], but its inputs give float32[2,3]" in errors[4].message


def test_checking_leaves_the_graph_as_it_was():
    graph = Graph()
    relu = Relu(graph, data(graph, 2, 3)).describe("float32", None)
    graph.set_outputs(relu)
    assert check(graph).passed(strict=True)
    assert relu.y.shape is None and relu.input_descs == ()


def test_a_graph_that_cannot_be_followed_says_what_was_not_checked():
    graph, other = Graph(), Graph()
    relu = Relu(graph, data(graph, 2))
    relu.inputs[0] = data(other, 2).result
    report = check(graph)
    assert kinds(report.errors) == [("structure", "Relu")]
    assert kinds(report.warnings) == [("unchecked", None)]


@pytest.mark.parametrize("attrs", [{}, {"index": "first"}])
def test_a_subgraph_whose_input_has_no_index(attrs):
    graph = load_graph(model_path("net_while"))
    list(graph.walk())[1].inputs[0].attrs = attrs
    assert ("structure", "Data") in [(f.kind, f.op) for f in check(graph).errors]


def test_shapes_that_a_file_leaves_out_are_inferred(tmp_path):
    graph = Graph()
    x, y = data(graph, 2, 3), data(graph, 4)
    # What GE's own writer leaves in a descriptor.
    relu = Relu(graph, x).describe("float32", [])
    graph.set_outputs(Add(graph, relu, y).describe("float32", []))
    save_air(graph, tmp_path / "m.air")
    (error,) = check(tmp_path / "m.air").errors
    assert error.op == "Add" and "float32[2,3]" in error.message


def test_a_file_with_a_wrong_dtype_has_one_error_and_no_warning(tmp_path):
    graph = Graph()
    desc = TensorDesc(DType.BOOL, (2,))
    inputs = [data(graph, 2, dtype="bool").result]
    ports = {"input_names": ("x",), "output_names": ("y",)}
    graph.set_outputs(Node(graph, "Sqrt", inputs=inputs, outputs=[desc], **ports))
    save_air(graph, tmp_path / "m.air")
    report = check(tmp_path / "m.air")
    assert kinds(report.errors) == [("signature", "Sqrt")] and not report.warnings


def test_a_quantised_dense_layer_sums_in_int32():
    graph = Graph()
    x, w = data(graph, 1, 4, dtype="int8"), data(graph, 2, 4, dtype="int8")
    dense = FullyConnection(graph, x, w, num_output=2).describe("int32", [1, 2])
    graph.set_outputs(dense)
    assert check(graph).errors == ()


def test_a_variable_may_be_assigned_first_but_not_from_itself():
    assert check(init_graph(load_graph(model_path("train_mlp_adam")))).errors == ()
    graph = Graph()
    total = variable(graph, "total")
    graph.set_outputs(Assign(graph, total, Add(graph, total, data(graph, 2))))
    assert kinds(check(graph).errors) == [("variable", "Variable")]


def test_a_value_that_ge_ignores_initialises_nothing(tmp_path):
    released = [
        path
        for path in (ROOT / "tests/stored/format_1").rglob("*.air")
        if any(
            n.type == "Variable" and "value" in n.attrs for n in load_graph(path).nodes
        )
    ]
    assert "GE ignores its attr value" in str(check(released[0]))
    save_air(load_graph(released[0]), tmp_path / "again.air")
    assert "variable" not in {f.kind for f in check(tmp_path / "again.air").errors}


def doubtful_graph():
    graph = Graph()
    x, vector = data(graph, 1, 2, 4, 4), data(graph, 2)
    for layer in ("stem", "body"):
        x = BNInfer(graph, x, *[vector] * 4, epsilon=1e-5, name=f"{layer}/BNInfer")
    SplitD(graph, x, split_dim=1, num_split=2, y_count=2)
    TensorScatterUpdate(graph, vector, data(graph, 1, 1, dtype="int32"), data(graph, 1))
    CustBesselI0(graph, vector)
    Relu(graph, data(graph, 2, dtype="float64"))
    Node(graph, "Mine", inputs=[vector.result])
    graph.set_outputs(x)
    return graph


ON_ANY_CHIP = [
    ("deprecated", "SplitD"),
    ("experimental", "TensorScatterUpdate"),
    ("mindspore_kernel", "CustBesselI0"),
    ("unknown_op", "Mine"),
]


def test_warnings_without_a_chip():
    report = check(doubtful_graph())
    assert kinds(report.warnings) == ON_ANY_CHIP
    assert "Huawei names Split" in str(report)
    assert report.passed() and not report.passed(strict=True)


def test_warnings_for_a_chip_have_evidence_a_count_and_a_layer():
    warnings = check(doubtful_graph(), soc="ascend950").warnings
    assert set(kinds(warnings)) - set(ON_ANY_CHIP) == {
        ("unsupported", "BNInfer"),
        ("unlisted", "SplitD"),
        ("unlisted", "TensorScatterUpdate"),
        ("dtype", "Relu"),
    }
    assert all(finding.evidence and finding.layer for finding in warnings)
    assert (warnings[0].count, warnings[0].layer) == (2, "stem")
    assert "listed for ascend310p" in warnings[0].evidence
    assert "BNInfer" not in str(check(doubtful_graph(), soc="ascend310p"))


def test_the_command(tmp_path):
    save_air(doubtful_graph(), path := tmp_path / "m.air")
    plain = run_cli("check", path, "--soc", "ASCEND910b4")
    assert plain.exit_code == 0 and not plain.stderr
    assert "for Ascend910B4. Only atc can tell" in plain.stdout
    strict = run_cli("check", path, "--soc", "ascend950", "--strict", "--json")
    first = json.loads(strict.stdout)["warnings"][0]
    assert strict.exit_code == 1
    assert (first["op"], first["count"], first["layer"]) == ("BNInfer", 2, "stem")


def test_a_model_that_cannot_be_lowered_is_an_error_in_the_report():
    result = run_cli("check", model_path("net_user_primitive"), "--json")
    (error,) = json.loads(result.stdout)["errors"]
    assert result.exit_code == 1 and "no adapter" in error["message"]


def test_a_mindir_is_lowered_for_the_chip():
    path = model_path("op_ApplyAdagrad")
    assert "ApplyAdagradD" in str(check(path))
    assert "ApplyAdagradD" not in str(check(path, soc="Ascend310P3"))


@pytest.mark.parametrize(
    ("name", "family", "spelled"),
    [
        ("ascend310p3", "ascend310p", "Ascend310P3"),
        ("Ascend910B", "ascend910b", None),
        ("Ascend910B4-1", "ascend910b", "Ascend910B4-1"),
        ("ascend910_9391", "ascend910_93", "Ascend910_9391"),
        ("ASCEND950PR_9599", "ascend950", "Ascend950PR_9599"),
    ],
)
def test_names(name, family, spelled):
    chip = Registry().chip(name)
    assert (chip.family, chip.soc_version) == (family, spelled)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("Acsend310P3", "did you mean Ascend310P3"),
        ("910b4", "did you mean Ascend910B4"),
        ("Ascend950PR_1; ls", "a pack can add"),
        ("", "The specs describe ascend310p"),
    ],
)
def test_an_unknown_chip(name, hint):
    with pytest.raises(RegistryError, match=hint):
        check("unread.air", soc=name)


def test_show_and_the_docstrings_name_the_chips():
    words = "no sign of support on ascend950"
    assert words in run_cli("show", "BNInfer").stdout
    assert words in " ".join(BNInfer.__doc__.split())
    assert "Deprecated in favour of Split." in SplitD.__doc__


def test_the_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs/chips.md").read_text("utf-8")
    call, output = page.split("$ opweave ")[1].split("```")[0].split("\n", 1)
    assert run_cli(*call.split()).stdout == output
    exec(page.split("```python\n")[1].split("```")[0], {})


def test_huaweis_own_files():
    paths = sorted((REFERENCE / "air").glob("*.air"))
    found = {path.stem: kinds(check(path, soc="ascend910b").errors) for path in paths}
    # Its Variables have no value.
    assert found.pop("variable_control") == [("variable", "Variable")]
    assert len(found) == 4 and not any(found.values())


def test_the_specs_agree_with_the_table_of_huaweis_sources():
    registry = Registry()
    for row in reference_rows("cann_support"):
        if op := registry.find_op(row["op"]):
            for trait in ("deprecated", "experimental"):
                assert (trait in op.signature.traits) == bool(row[trait]), row["op"]
        for family, facts in row["socs"].items():
            chip = registry.chip(family)
            assert (chip.support(row["op"]) == "listed") == facts["listed"]
            assert not op or chip.has(row["op"]) == (facts["supported"] == "yes")
