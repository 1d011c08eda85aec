"""Custom ops. The files in custom/ are MindSpore's; see tests/export/custom_forms.py."""

import sys
import warnings
from pathlib import Path

import numpy as np
import pytest

from opweave import (
    DType,
    OpweaveError,
    Registry,
    Session,
    TensorDesc,
    check_graph,
    load_air,
    lower,
    save_air,
    verify_model,
)
from opweave.mindir import read_mindir
from source_models import Sketch, one_op, only, tensor, tuple_of
from support import check_air, needs_shared, run_cli

T = tensor(2, 3)
FORMS = Path(__file__).parent / "custom"
X, Y = np.arange(12, dtype=np.float32).reshape(2, 2, 3)
EVERY = {
    "i": 3,
    "f": 0.25,
    "b": True,
    "s": "fast",
    "ints": (1, 2),
    "floats": (0.5, 1.0),
    "bools": (True, False),
    "strs": ("p", "q"),
    "rows": ((1,), (2, 3)),
    "to": DType.FLOAT16,
}
SPEC = """
version: 1
x-binary: &binary {inputs: {x: floating, y: floating}, outputs: {z: {like: x}}}
x-gap: &gap
  inputs: {x: floating, y: floating, mask: {dtypes: floating, optional: true}}
  attrs: {alpha: {type: float, default: 1.0}}
  outputs: {z: {like: x}}
  shape: {like: x}
ops:
  AddRelu: {<<: *binary, attrs: {alpha: {type: float, default: 1.0}}, elementwise: true}
  Blend: {<<: *binary, attrs: {alpha: float}, elementwise: true}
  Every:
    <<: *binary
    attrs:
      {i: int, f: float, b: bool, s: str, ints: "list[int]", floats: "list[float]",
       bools: "list[bool]", strs: "list[str]", rows: "list[list[int]]", to: dtype}
  Flagged: {<<: *binary, attrs: {alpha: float, max_length: int}}
  Gap: *gap
  ByName: *gap
  Many:
    inputs: {xs: {dtypes: floating, dynamic: true}, y: {dtypes: any, optional: true}}
    attrs: {N: int, alpha: float}
    outputs: {z: floating}
  Nest: {<<: *binary, outputs: {p: floating, qs: {dtypes: floating, dynamic: true}}}
  Halves: {inputs: {x: [float16]}, outputs: {y: [float16]}, elementwise: true}
adapters:
  AddRelu: {op: AddRelu}
  ByName: {op: ByName}
  ByPosition: {op: Blend, inputs: {1: x, 2: y}, input_attrs: {3: alpha}}
  AsInput: {op: Mul, inputs: {1: x1, 3: x2}, ignore: {2: not read}}
  Unread: {op: Gap, attrs: {}}
  Positional: {rewrite: "custom_forms_code:positional"}
  Keyword: {rewrite: "custom_forms_code:keyword"}
  Skipping: {rewrite: "custom_forms_code:skipping"}
  Cases: {cases: [{if: {alpha: 0.5}, op: Sub}, {op: Add, ignore: {alpha: any other}}]}
  aclnnOldName: {op: Blend}
kernels:
  AddRelu: "custom_forms_code:add_relu"
  Blend: "custom_forms_code:blend"
  ByName: "custom_forms_code:masked"
"""
CODE = """
def add_relu(x, y, *, alpha): return (x + alpha * y).clip(0)
def blend(x, y, *, alpha): return x + alpha * y
def masked(x, y, mask, *, alpha): return x + alpha * y * (1 if mask is None else mask)
def positional(b, x, y, weight): return x + weight * y
def keyword(b, x, y, *, alpha): return x + alpha * y
def skipping(b, x, y, mask=None, alpha=1.0): return x + alpha * y * (mask or 1)
"""


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "specs").mkdir()
    (folder / "specs/mine.yaml").write_text(SPEC)
    (folder / "custom_forms_code.py").write_text(CODE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [str(folder), *sys.path])
        out = folder / "custom_forms_pack"
        result = run_cli("generate", "--specs", folder / "specs", "--out", out)
        assert result.exit_code == 0, result.output
        yield Registry([out.name])


def exported(form):
    return read_mindir(FORMS / f"{form}.mindir")


def registered(op, *operands, ports="x y", attrs="alpha", result=T, **more):
    """A call as MindSpore exports it, with `attrs` registered to be passed."""
    ports, attrs = tuple(ports.split()), tuple(attrs.split())
    notes = {
        "func_type": "aot",
        "reg_op_name": op,
        "input_names": ports + attrs,
        "pure_input_names": ports,
        "attr_names": attrs,
        "output_names": ("z",),
    }
    return one_op("Custom", result, *operands, **notes | more).model()


def lowered(model, registry=None, **options):
    """The last op of the graph, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        graph = lower(model, registry=registry, **options)
    return graph.outputs[0].node, [str(warning.message) for warning in caught]


def saved(node, folder, registry=None):
    save_air(node.graph, folder / "m.air")
    return only(load_air(folder / "m.air", registry=registry), node.type)


@pytest.mark.parametrize("is_declared", [False, True])
@pytest.mark.parametrize(
    "form, op, attrs",
    [
        ("attrs_passed", "Every", EVERY),
        ("attrs_valued", "Every", EVERY),
        ("attr_overridden", "Blend", {"alpha": 0.5}),
        ("unnamed", "Blend", {"alpha": 0.5}),
        ("aclnn", "Blend", {"alpha": 0.5}),
        ("pyfunc", "Blend", {"alpha": 0.5}),
        ("aicpu", "Blend", {"alpha": 0.5}),
        ("flagged", "Flagged", {"alpha": 0.5, "max_length": 7}),
        ("custom_attr_as_input/model", "AddRelu", {"alpha": 0.5}),
    ],
)
def test_an_op_gets_its_own_attrs_and_no_others(
    form, op, attrs, is_declared, registry, tmp_path
):
    registry = registry if is_declared else None
    node, said = lowered(exported(form), registry)
    assert (node.type, said, bool(node.signature)) == (op, [], is_declared)
    node = saved(node, tmp_path, registry)
    assert (node.input_names, node.output_names) == (("x", "y"), ("z",))
    assert {k: repr(v) for k, v in node.attrs.items()} == {
        k: repr(v) for k, v in attrs.items()
    }


@pytest.mark.parametrize("case", ["custom_attr_as_input", "own_primitive"])
def test_a_users_op_gives_the_stored_results(case, registry):
    assert verify_model(FORMS / case, registry=registry).passed


@pytest.mark.parametrize(
    "form, inputs, outputs, notes",
    [
        ("attrs_alone", "x0 x1", "y0", {}),
        ("optional_none", "x mask y", "z", {"_opt_input": ("mask",)}),
        ("optional_omitted", "x mask", "z", {"_opt_input": ("mask",)}),
        ("dynamic_input", "xs0 xs1 xs2 y", "z", {"__dynamic_input_xs_cnt": 3}),
        ("dynamic_output", "x y", "zs0", {"__dynamic_output_zs_cnt": 1}),
        ("two_outputs", "x y", "p q", {}),
        ("nested_outputs", "x y", "p qs0 qs1", {"__dynamic_output_qs_cnt": 2}),
    ],
)
def test_the_ports_of_an_undeclared_op(form, inputs, outputs, notes, tmp_path):
    node, said = lowered(exported(form))
    assert said == []
    assert {k: v for k, v in node.attrs.items() if k != "alpha"} == notes
    node = saved(node, tmp_path)
    assert (" ".join(node.input_names), " ".join(node.output_names)) == (
        inputs,
        outputs,
    )
    assert [x is None for x in node.inputs] == [n == "mask" for n in node.input_names]


@pytest.mark.parametrize(
    "form, sources, outputs, attrs",
    [
        ("optional_none", {"x": "x", "y": "y", "mask": None}, "z", {}),
        ("unregistered", {"x": "x", "y": "y"}, "z", {}),
        ("attrs_alone", {"x": "x", "y": "y"}, "z", {}),
        ("tbe", {"x": "x", "y": "y"}, "z", {}),
        (
            "dynamic_input",
            {"xs0": "x", "xs1": "y", "xs2": "x", "y": "y"},
            "z",
            {"N": 3},
        ),
        ("dynamic_spelled_out", {"xs0": "x", "xs1": "y", "y": None}, "z", {"N": 2}),
        ("nested_outputs", {"x": "x", "y": "y"}, "p qs0 qs1", {"alpha": None}),
    ],
)
def test_a_declared_op_has_its_own_order(form, sources, outputs, attrs, registry):
    node, said = lowered(exported(form), registry)
    check_graph(node.graph, registry)
    fed = [value and value.node.name for value in node.inputs]
    assert dict(zip(node.input_names, fed, strict=True)) == sources
    assert (" ".join(node.output_names), said) == (outputs, [])
    assert {"alpha": None} | node.attrs == {"alpha": 0.5} | attrs


@needs_shared
@pytest.mark.parametrize("form", ["attrs_passed", "optional_none", "nested_outputs"])
def test_the_independent_checker_reads_an_undeclared_op(form, tmp_path):
    node, _ = lowered(exported(form))
    save_air(node.graph, tmp_path / "m.air")
    assert not check_air(tmp_path / "m.air", allowed_ops=[node.type])


def test_a_tbe_op_is_named_after_its_function():
    assert lowered(exported("tbe"))[0].type == "blend_tbe"


@pytest.mark.parametrize(
    "model, inputs, warning",
    [
        (exported("attr_default"), "x y", "attr alpha has no value"),
        (exported("attr_computed"), "x y alpha", "attr alpha is computed at run time"),
        (exported("unregistered"), "x0 x1 x2", "every argument is taken as an input"),
        (registered("Mine", T, 2), "x y", "2 is taken as input y; if it is attr alpha"),
        (registered("Acos", T, ports="a", attrs=""), "a", "differs: it has no port a"),
        (registered("aclnnAcos", T, ports="a", attrs=""), "x", "taken in order"),
        (registered("Acos", T, T, 2), "x y", "CANN's op of that name differs"),
    ],
)
def test_what_the_file_leaves_open_is_a_warning(model, inputs, warning):
    node, said = lowered(model)
    assert " ".join(node.input_names) == inputs
    assert any(warning in text for text in said), said


@pytest.mark.parametrize(
    "model, fault",
    [
        (exported("attr_default"), "Blend requires attr alpha"),
        (exported("attr_computed"), "attr alpha .* is computed at run time"),
        (registered("Blend", T, T, "fast"), "attr alpha .* expected a float"),
        (
            registered("Blend", T, T, 2, attrs="alfa"),
            "no attr alfa; did you mean alpha",
        ),
        (registered("Blend", T, None, 2), "requires input y"),
        (registered("Blend", T, T, T, 2), "passed 3 inputs, but Blend takes x, y"),
        (registered("Blend", T, T, 2, ports="y w"), "registered as y, w, and Blend"),
        (registered("Blend", (X, Y), T, 2), "x is passed a tuple of tensors"),
        (registered("Blend", T, T, 2, result=tuple_of(T, T)), "it has 2 results"),
        (registered("Blend", T, T, 2, result=tensor(6, 2)), r"shape \[2, ?3\], where"),
        (registered("Blend", T, tensor(4), 2), "Blend"),
    ],
)
def test_a_call_that_breaks_the_packs_signature_is_refused(model, fault, registry):
    with pytest.raises(OpweaveError, match=f"Custom at .*{fault}"):
        lower(model, registry=registry)


def test_a_dynamic_input_that_is_spelled_out_needs_a_declaration():
    with pytest.raises(OpweaveError, match="passed 2 inputs, but registers xs"):
        lower(exported("dynamic_spelled_out"))


def test_a_declaration_gives_attrs_their_types_and_defaults(registry):
    node, _ = lowered(registered("Blend", T, T, 2), registry)
    assert repr(node.attrs) == "{'alpha': 2.0}"
    node, said = lowered(registered("Gap", T, T), registry)
    assert (node.attrs, said) == ({"alpha": 1.0}, [])


def test_other_port_names_and_stray_attrs_are_reported(registry):
    model = registered("Blend", T, T, 2, ports="a b", stray=1, _stream_label="s")
    node, said = lowered(model, registry)
    assert node.attrs == {"alpha": 2.0, "_stream_label": "s"}
    assert "registered as a, b, and Blend has x, y; they are taken in order" in said[0]
    assert "attr stray is left out" in said[1]


def test_inputs_are_cast_to_what_the_op_takes(registry):
    model = registered("Halves", T, ports="x", attrs="", output_names=("y",))
    node, said = lowered(model, registry)
    assert only(node.graph, "Halves").inputs[0].dtype is DType.FLOAT16
    assert node.result.dtype is DType.FLOAT32 and "computes in float16" in said[0]


def test_a_tuple_of_numbers_is_one_input():
    node, _ = lowered(registered("Mine", T, (3, 2), attrs=""))
    assert node.input_names == ("x", "y")
    assert node.inputs[1].node.attrs["value"].tolist() == [3, 2]


def test_an_attr_may_have_the_name_of_a_private_one():
    node, _ = lowered(registered("Mine", T, T, 4, attrs="type", autodiff=False))
    assert (node.type, node.attrs) == ("Mine", {"type": 4})


def test_an_aclnn_function_of_cann_is_its_op():
    model = registered("aclnnMul", T, T, ports="x1 x2", attrs="", output_names=("y",))
    node, said = lowered(model)
    assert said == []
    np.testing.assert_array_equal(Session().run(node.graph, [X, Y])[0], X * Y)


def test_a_stock_name_is_the_op_if_it_has_the_ops_attrs_and_else_the_primitive():
    ports = {"ports": "x", "output_names": ("y",)}
    model = registered("SoftmaxV2", T, attrs="axes", axes=(0,), **ports)
    assert lowered(model)[0].attrs["axes"] == (0,)
    assert lowered(registered("ReLU", T, attrs="", **ports))[0].type == "Relu"


@pytest.mark.parametrize(
    "op, expected",
    [
        *(
            (op, X + 0.5 * Y)
            for op in [
                "ByName",
                "ByPosition",
                "Positional",
                "Keyword",
                "Skipping",
                "aclnnOldName",
            ]
        ),
        ("AsInput", X * 0.5),
        ("Cases", X - Y),
    ],
)
def test_an_adapter_reads_a_passed_attr_by_name_or_position(op, expected, registry):
    node, said = lowered(registered(op, T, T, 0.5), registry)
    assert said == []
    (result,) = Session(registry).run(node.graph, [X, Y])
    np.testing.assert_array_equal(result, expected)


@pytest.mark.parametrize("op", ["ByName", "Blend"])
def test_calls_of_one_primitive_keep_their_own_attrs(op, registry):
    (call,) = registered(op, T, T, 0.5).main.nodes
    net = Sketch()
    x, y = net.input(T), net.input(T)
    net.returns(*(net.call(call.callee, T, x, y, alpha) for alpha in (0.5, 2.0, 0.5)))
    results = Session(registry).run(net.lower(registry=registry), [X, Y])
    np.testing.assert_array_equal(results, [X + 0.5 * Y, X + 2 * Y, X + 0.5 * Y])


def test_the_infer_hook_of_a_declared_op_sees_passed_attrs(registry):
    def infer(inputs, attrs):
        return [TensorDesc(DType.FLOAT32, (len(inputs), int(attrs["alpha"])))]

    unknown = T._replace(shape=None)
    model = registered("Many", (X, Y), T, 5.0, ports="xs y", result=unknown)
    node, _ = lowered(model, registry, infer_hooks={"Many": infer})
    assert node.result.shape == (3, 5)


def test_an_adapter_of_the_op_itself_matches_ports_by_name(registry):
    node, said = lowered(
        registered("ByName", T, None, T, 0.5, ports="y mask x"), registry
    )
    (result,) = Session(registry).run(node.graph, [Y, X])
    np.testing.assert_array_equal(result, X + 0.5 * Y)
    assert said == []


def test_an_attr_that_the_adapter_loses_is_reported(registry):
    node, said = lowered(registered("Unread", T, T, 0.5), registry)
    assert node.inputs[2] is None
    assert len(said) == 1 and "attr alpha is not mapped" in said[0]


def test_a_kernel_that_took_the_attr_as_an_input_still_runs():
    session = Session(kernels={"Blend": lambda x, y, alpha: x + alpha * y})
    (result,) = session.run(lower(exported("pyfunc")), [X, Y])
    np.testing.assert_array_equal(result, X + 0.5 * Y)


def test_ports_come_from_the_primitive_and_attrs_are_typed(tmp_path):
    attrs = {
        "count": 2**40,
        "rate": 0.5,
        "on": True,
        "tag": "a",
        "sizes": (1, 2),
        "none": (),
    }
    ports = {"input_names": ("a", "b"), "output_names": ("sum", "carry")}
    net = one_op("Custom", tuple_of(T, T), T, T, reg_op_name="Mine", **ports, **attrs)
    save_air(net.lower(), tmp_path / "m.air")
    node = only(load_air(tmp_path / "m.air"), "Mine")
    assert (node.input_names, node.output_names) == (("a", "b"), ("sum", "carry"))
    assert node.attrs == attrs


def test_two_nodes_of_one_type_keep_their_own_ports():
    net = Sketch()
    x = net.op("Mine", T, net.input(T), _custom_op_flag=True, input_names=("a",))
    y = net.op("Mine", T, x, x, _custom_op_flag=True, output_names=("z",))
    _, first, second = net.returns(y).lower().nodes
    assert (first.input_names, first.output_names) == (("a",), ("y0",))
    assert (second.input_names, second.output_names) == (("x0", "x1"), ("z",))


def test_an_attr_that_ge_cannot_hold_is_named():
    with pytest.raises(OpweaveError, match="attr mixed"):
        one_op("Custom", T, T, func_name="f", mixed=(1, "a")).lower()


def test_the_infer_hook_describes_the_outputs():
    def infer(inputs, attrs):
        return [TensorDesc(DType.FLOAT32, (inputs[0].shape[0], attrs["width"]))]

    net = one_op("Custom", T._replace(shape=None), T, func_name="f", width=7)
    assert net.lower(infer_hooks={"f": infer}).outputs[0].shape == (2, 7)
