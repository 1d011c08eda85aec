"""Ops that a pack replaces, and what a newer CANN adds to an op."""

import sys
import warnings
from importlib import import_module
from itertools import count

import numpy as np
import pytest

import opweave_ops as ops
from opweave import (
    DType,
    Graph,
    Registry,
    Session,
    load_air,
    lower,
    read_mindir,
    save_air,
)
from opweave.building.builder import Builder
from opweave.core.replacing import refit
from opweave.errors import GraphError, RegistryError
from opweave.lowering.legalize import legalize
from opweave_gen import SpecError, generate, import_cpp
from support import MODELS, check_air, needs_shared, run_cli

NUMBERS = count()


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Generate a pack from YAML or from a header, and give its name."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def pack(body="", header=""):
        name = f"newer_{next(NUMBERS)}"
        specs = tmp_path / f"{name}_specs"
        specs.mkdir()
        if header:
            (tmp_path / "new.h").write_text(header)
            import_cpp([tmp_path / "new.h"], specs)
        else:
            (specs / "mine.yaml").write_text(f"version: 1\n{body}")
        generate(specs, tmp_path / name)
        return name

    return pack


def test_a_replacement_keeps_what_the_built_in_record_knows(pack):
    header = """REG_OP(Erf).INPUT(x, DT_FLOAT).OUTPUT(y, DT_FLOAT)
        .ATTR(precise, Bool, false).OP_END_FACTORY_REG(Erf)"""
    op, built_in = Registry([pack(header=header)]).op("Erf"), ops.Erf
    assert op.signature.defaults == {"precise": False}
    assert op.signature.traits == built_in.signature.traits
    assert op.__doc__.splitlines()[0] == built_in.__doc__.splitlines()[0]
    graph = Graph()
    assert op(graph, ops.Data(graph, "float32", [2, 3])).y.shape == (2, 3)


def test_built_in_mappings_build_the_replacement_with_their_own_defaults(pack):
    name = pack("""ops:
  MatMulV2:
    replace: true
    inputs: {left: float32, right: float32, bias: {dtypes: float32, optional: true}}
    attrs: {transpose_x1: {type: bool, default: true}, transpose_x2: {type: bool, default: true}}
    outputs: {out: float32}
    shape: {rule: matmul, x1: left, x2: right}
""")
    registry, graph = Registry([name]), Graph()
    x, w = np.float32([[1, 2, 3]]), np.float32([[1], [10], [100]])
    node = ops.MatMulV2(graph, ops.Data(graph, "float32", [1, 3]), w)
    legalize(Builder(graph, registry), [node], warnings.warn)
    assert node.signature is registry.op("MatMulV2").signature
    assert (node.input_names, node.output_names) == (
        ("left", "right", "bias"),
        ("out",),
    )
    assert node.attrs == {"transpose_x1": False, "transpose_x2": False}
    graph.set_outputs(node)
    assert Session(registry).run(graph, [x])[0].tolist() == [[321]]


def test_a_model_converts_with_a_replacement_that_takes_fewer_dtypes(pack):
    name = pack(
        "ops: {Relu: {replace: true, inputs: {z: float64}, outputs: {y: float64}}}"
    )
    case, registry = MODELS / "net_lenet", Registry([name])
    graph = lower(read_mindir(case / "model.mindir"), registry=registry)
    relus = [node for node in graph.nodes if node.type == "Relu"]
    assert {(n.input_names, n.inputs[0].dtype) for n in relus} == {
        (("z",), DType.FLOAT64)
    }
    (result,) = Session(registry).run(
        graph, list(np.load(case / "inputs.npz").values())
    )
    np.testing.assert_allclose(
        result, *np.load(case / "expected.npz").values(), atol=1e-5
    )


MISFITS = """ops:
  Erf: {replace: true, inputs: {x: float32}, attrs: {terms: int}, outputs: {y: float32}}
  Elu: {replace: true, inputs: {x: float32, z: float32}, outputs: {y: float32}}
"""


def test_every_built_in_mapping_that_does_not_fit_is_named(pack):
    with pytest.raises(SpecError) as error:
        pack(MISFITS)
    messages = [each.label.message for each in error.value.diagnostics]
    for primitive, reason in [
        ("`Erf`", "required attr `terms`"),
        ("`Elu`", "required input `z`"),
        ("`Elu`", "no attr `alpha`"),
    ]:
        assert any(
            primitive in m.partition(" does")[0] and reason in m for m in messages
        )


def test_a_node_that_cannot_be_refitted_says_why():
    graph = Graph()
    node = ops.Elu(graph, ops.Data(graph, "float32", [1]), alpha=2.0)
    with pytest.raises(ValueError, match="no attr `alpha`"):
        refit(node, ops.Relu.signature)


def test_all_clashes_are_named_at_once(pack):
    records = "".join(
        f"  {name}: {{inputs: {{q: int8}}}}\n" for name in ("Abs", "Erf", "Sin")
    )
    with pytest.raises(RegistryError, match=r"op Abs .* Erf, Sin; add `replace: true`"):
        Registry([pack(f"ops:\n{records}")])


def test_replace_needs_something_to_replace(pack):
    with pytest.raises(SpecError, match="no built-in op is named `Erff`"):
        pack("ops: {Erff: {replace: true}}")


def test_a_pack_from_before_the_catalog_grew_still_loads(pack):
    name = pack("""ops:
  AdaptiveAvgPool3d: {inputs: {mine: float32}, outputs: {y: float32}}
  DynamicQuant:
    inputs:
      x: [float16, bfloat16]
      smooth_scales: {dtypes: [float16, bfloat16], optional: true}
      group_index: {dtypes: int32, optional: true}
    outputs: {y: int8, scale: float32}
""")
    registry = Registry([name])
    assert registry.op("AdaptiveAvgPool3d").signature.input_names == ("mine",)
    assert registry.op("DynamicQuant") is ops.DynamicQuant


def quantized_norm(path, **more):
    graph = Graph()
    x = ops.Data(graph, "float16", [2, 4])
    node = ops.AddRmsNormQuant(
        graph, x, x, np.ones(4, "float16"), np.ones(4, "float32"), **more
    )
    graph.set_outputs(node.y1)
    save_air(graph, path)
    return node


def test_what_was_added_is_written_only_when_it_is_used(tmp_path):
    quantized_norm(tmp_path / "old.air")
    quantized_norm(tmp_path / "new.air", div_mode=False)
    old, new = ((tmp_path / name).read_bytes() for name in ("old.air", "new.air"))
    for word in (b"div_mode", b"beta"):
        assert word not in old and word in new
    for name in ("old.air", "new.air"):
        node = load_air(tmp_path / name)["AddRmsNormQuant"]
        assert node.signature is ops.AddRmsNormQuant.signature


@needs_shared
@pytest.mark.parametrize(
    "more", [{}, {"div_mode": False}, {"beta": np.ones(4, "float16")}]
)
def test_each_form_fits_a_prototype_of_huaweis(tmp_path, more):
    quantized_norm(tmp_path / "m.air", **more)
    assert not check_air(tmp_path / "m.air")


def test_an_added_output_is_there_on_request(pack, tmp_path):
    name = pack("""ops:
  Mine:
    inputs: {x: float32, k: {dtypes: int32, optional: true, added: true}}
    attrs: {k: {type: int, default: 1}}
    outputs: {y: float32, mask: {dtypes: bool, added: true}}
    shape: same
""")
    mine, graph = import_module(name).Mine, Graph()
    usual = mine(graph, ops.Data(graph, "float32", [3]), k=2)
    assert usual.attrs == {"k": 2} and usual.result.shape == (3,)
    with pytest.raises(GraphError, match="mask needs added_outputs=True"):
        _ = usual.mask
    full = mine(graph, usual, added_outputs=True, name="full")
    assert (full.y.shape, full.mask.shape, full.mask.dtype) == ((3,), None, DType.BOOL)
    graph.set_outputs(full.mask)
    save_air(graph, tmp_path / "m.air")
    loaded = load_air(tmp_path / "m.air", registry=Registry([name]))
    assert loaded["Mine"].signature is loaded["full"].signature is mine.signature


def test_an_added_dtype_may_be_built_and_lowering_still_casts_it():
    graph = Graph()
    x = ops.Data(graph, "bfloat16", [1, 1, 4, 4])
    pool = ops.AdaptiveAvgPool2d(graph, x, output_size=[2, 2])
    assert pool.y.dtype is DType.BFLOAT16
    legalize(Builder(graph), [pool], warnings.warn)
    assert pool.inputs[0].dtype is DType.FLOAT32


def test_an_added_attr_that_names_a_dtype_decides_it():
    graph = Graph()
    x = ops.Data(graph, "float16", [2, 4])
    assert ops.Sort(graph, x).y2.dtype is DType.INT32
    assert ops.Sort(graph, x, y2_dtype=DType.INT64).y2.dtype is DType.INT64
    assert ops.ArgMaxWithValue(graph, x, dimension=0).indice.dtype is DType.INT32
    wide = ops.ArgMaxWithValue(graph, x, dimension=0, indice_dtype=DType.INT64)
    assert wide.indice.dtype is DType.INT64
    assert ops.DynamicQuant(graph, x).y.dtype is DType.INT8
    assert ops.DynamicQuant(graph, x, dst_type=DType.INT4).y.dtype is DType.INT4


def test_a_closed_range_is_not_given_the_length_of_an_open_one():
    graph = Graph()
    assert ops.Range(graph, 0, 4, 1).y.shape == (4,)
    assert ops.Range(graph, 0, 4, 1, is_closed=True).y.shape == (-1,)


@pytest.mark.parametrize(
    ("op", "attrs", "expected"),
    [
        ("ReduceSum", {}, [1, 2]),
        ("ReduceSum", {"noop_with_empty_axes": False}, 3),
        ("ReduceLogSumExp", {}, np.log(np.e + np.e**2)),
        ("ReduceLogSumExp", {"noop_with_empty_axes": True}, [1, 2]),
    ],
)
def test_empty_axes_follow_the_added_attr_and_its_default(op, attrs, expected):
    graph = Graph()
    x = ops.Data(graph, "float32", [2])
    node = getattr(ops, op)(graph, x, np.int32([]), **attrs)
    graph.set_outputs(node)
    (result,) = Session().run(graph, [np.float32([1, 2])])
    assert node.y.shape == result.shape == np.shape(expected)
    np.testing.assert_allclose(result, expected, rtol=1e-6)


def test_show_says_what_needs_a_newer_cann():
    text = " ".join(run_cli("show", "AddRmsNormQuant").stdout.split())
    assert "div_mode: bool = True; needs a newer CANN".lower() in text.lower()
    assert "y1: int8; in a newer CANN also hifloat8" in text
