"""A mapping whose ops do not give what MindSpore records fails, and is named."""

import re
import sys
from types import ModuleType, SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest

from opweave import DType, OpweaveError, Registry
from opweave.core import Adapter, Condition, From, To
from opweave.registry.packs import load_class
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, Value
from opweave_ops.matrix_calculation import MatMul
from source_models import Sketch, one_op, only, tensor

T = tensor(2, 3)
NAMED = "; see the mapping of Mine in mine.yaml"


def adapter(**tables):
    usual = {"primitive": "Mine", "spec": "mine.yaml"}
    if "rewrite" not in tables:
        usual |= {"inputs": {1: To("x")}, "outputs": {0: From("y")}}
    return type("Mine", (Adapter,), usual | tables)


def registry_with(mine):
    class WithMine(Registry):
        def find_adapter(self, primitive):
            return mine if primitive == "Mine" else super().find_adapter(primitive)

    return WithMine()


def lowered(net, **tables):
    return net.lower(registry=registry_with(adapter(**tables)))


def refusal(net, **tables):
    with pytest.raises(OpweaveError) as caught:
        lowered(net, **tables)
    return str(caught.value)


def transposes(_: Builder, x: Value) -> Value:
    return permuted(x, (1, 0))


def squares(b: Builder, x: Value) -> Value:
    y = MatMul(b.graph, x, x).y
    return permuted(y, range(rank_of(y)))


def test_swapped_inputs():
    net = one_op("Mine", tensor(2, 2), T, tensor(3, 2))
    assert lowered(net, op="MatMul", inputs={1: To("x1"), 2: To("x2")})
    text = refusal(net, op="MatMul", inputs={1: To("x2"), 2: To("x1")})
    assert text.endswith(
        "MatMul's y the shape [3,3], where MindSpore has [2,2]" + NAMED
    )


def test_a_lost_keep_dims():
    net = one_op("Mine", tensor(2, 1), T, (1,))
    text = refusal(net, op="ReduceSum", inputs={1: To("x"), 2: To("axes")})
    assert text.endswith("the shape [2], where MindSpore has [2,1]" + NAMED)


def test_a_rewrite_that_transposes():
    text = refusal(one_op("Mine", T, T), rewrite=f"{__name__}:transposes")
    assert text.endswith("the shape [3,2], where MindSpore has [2,3]" + NAMED)


def test_a_refused_op_is_blamed_rather_than_the_step_that_needs_its_rank():
    text = refusal(one_op("Mine", T, T), rewrite=f"{__name__}:squares")
    assert "the inner sizes differ, 3 and 2" in text
    assert re.search(rf"{re.escape(f'{NAMED} ({__file__}')}:\d+\)$", text)


def test_the_case_is_named():
    cases = (
        adapter(op="Relu", conditions=(Condition(1, ranks=(1,)),)),
        adapter(op="Flatten", conditions=(Condition(1, ranks=(3,)),)),
    )
    cube = tensor(2, 3, 4)
    text = refusal(one_op("Mine", cube, cube), cases=cases)
    assert text.endswith("see case 2 of the mapping of Mine in mine.yaml")


def test_a_written_result_may_not_outgrow_its_target():
    net = Sketch()
    target = net.weight("w", np.ones(3))
    net.returns(net.effect("Mine", T, target, net.input(T)))
    text = refusal(net, op="Mul", inputs={1: To("x1"), 2: To("x2")}, writes=1)
    assert text.endswith("[2,3], and it is written to a tensor of shape [3]" + NAMED)


def test_another_width_is_cast():
    graph = lowered(one_op("Mine", tensor(2, 3, dtype="float16"), T), op="Relu")
    assert only(graph, "Relu").result.dtype is DType.FLOAT32
    assert only(graph, "Cast").result.dtype is DType.FLOAT16


def test_inputs_that_must_be_alike_are_cast():
    net = one_op("Mine", T, tensor(2, 3, dtype="float16"), T)
    graph = lowered(net, op="EluGrad", inputs={1: To("grads"), 2: To("activations")})
    assert {x.dtype for x in only(graph, "EluGrad").inputs} == {DType.FLOAT32}


@pytest.mark.parametrize("name", ["Diagonal", "TraceV2Grad"])
def test_a_diagonal_needs_two_axes(name):
    if name == "Diagonal":
        net = one_op(name, tensor(3, 2), T, 0, 0, -2)
    else:
        net = one_op(name, T, tensor(3), (2, 3), 0, 0, -2)
    with pytest.raises(OpweaveError, match=re.escape("needs two axes, and 0 and -2")):
        net.lower()


def test_another_kind_of_dtype_is_refused_unless_the_record_asks_for_the_cast():
    net = one_op("Mine", T, T)
    text = refusal(net, op="IsNan")
    assert "IsNan's y the dtype bool, where MindSpore has float32" in text
    assert "{from: y, cast: true}" in text and text.endswith(NAMED)
    graph = lowered(net, op="IsNan", outputs={0: From("y", cast=True)})
    assert only(graph, "Cast").result.dtype is DType.FLOAT32


def test_a_comparison_mapped_to_arithmetic():
    net = one_op("Mine", tensor(2, 3, dtype="bool"), T, T)
    text = refusal(net, op="Sub", inputs={1: To("x1"), 2: To("x2")})
    assert "Sub's y the dtype float32, where MindSpore has bool" in text


def test_an_input_cast_for_the_op_does_not_excuse_its_result():
    whole = tensor(2, 3, dtype="int32")
    assert "the dtype bool" in refusal(one_op("Mine", whole, whole), op="IsNan")


def test_a_pack_of_format_1_keeps_its_casts():
    stored = ModuleType("stored_nans.adapters")
    stored.Mine = adapter(op="IsNan")
    with patch.dict(sys.modules, {stored.__name__: stored}):
        mine = load_class(
            SimpleNamespace(package="stored_nans", format=1), "adapters:Mine"
        )
    graph = one_op("Mine", T, T).lower(registry=registry_with(mine))
    assert only(graph, "Cast").result.dtype is DType.FLOAT32
