"""Faults in MindSpore 1.8's C++ tables, which the specs must not repeat."""

import numpy as np
import pytest

from opweave import DType, OpweaveError, Registry
from opweave.core.source import ScalarType
from source_models import Sketch, one_op, only, tensor, tuple_of
from support import reference_rows

T = tensor(5, 4)
SCALAR = tensor()
ROWS = (tensor(3, 4), tensor(3, dtype="int32"))


def test_adam_is_registered_once_with_three_outputs():
    assert Registry().adapter("Adam").op == "ApplyAdamD"
    assert Registry().adapter("ApplyAdam").op == "ApplyAdam"
    graph = one_op("Adam", tuple_of(T, T, T), T, T, T, *[SCALAR] * 6, T).lower()
    assert graph.outputs == only(graph, "ApplyAdamD").outputs


def test_an_output_that_ge_lacks_is_the_updated_input():
    net = one_op("ApplyAdam", tuple_of(T, T, T), T, T, T, *[SCALAR] * 6, T)
    ones = np.ones((5, 4), np.float32)
    hyper = map(np.float32, (0.5, 0.5, 0.1, 0.75, 0.5, 0.0))
    _, m, v = net.run(ones, 2 * ones, 3 * ones, *hyper, 4 * ones)
    assert (m == 0.75 * 2 + 0.25 * 4).all() and (v == 0.5 * 3 + 0.5 * 16).all()


def test_sparse_apply_ftrl_v2_has_all_six_attrs():
    attrs = {"lr": 0.5, "l1": 1.0, "l2": 2.0, "l2_shrinkage": 3.0, "lr_power": -0.5}
    attrs["use_locking"] = True
    net = one_op("SparseApplyFtrlV2", tuple_of(T, T, T), T, T, T, *ROWS, **attrs)
    assert only(net.lower(), "SparseApplyFtrlV2D").attrs == attrs


@pytest.mark.parametrize("name", ["SparseApplyFtrl", "SparseApplyFtrlD"])
def test_sparse_apply_ftrl_has_both_names_and_three_outputs(name):
    attrs = {"lr": 0.5, "l1": 1.0, "l2": 2.0, "lr_power": -0.5}
    graph = one_op(name, tuple_of(T, T, T), T, T, T, *ROWS, **attrs).lower()
    assert graph.outputs == only(graph, "SparseApplyFtrlD").outputs


def test_sparse_apply_adagrad_keeps_update_slots_and_accum():
    net = one_op(
        "SparseApplyAdagrad", tuple_of(T, T), T, T, *ROWS, lr=0.5, update_slots=False
    )
    graph = net.lower()
    node = only(graph, "SparseApplyAdagradD")
    assert node.attrs["update_slots"] is False
    assert graph.outputs[1] is node.accum


def test_rms_prop_never_loses_a_setting_that_is_not_constant():
    constant = one_op("ApplyRMSProp", T, T, T, T, SCALAR, T, 0.5, 0.25, 0.125).lower()
    attrs = only(constant, "ApplyRMSPropD").attrs
    assert (attrs["rho"], attrs["momentum"], attrs["epsilon"]) == (0.5, 0.25, 0.125)
    with pytest.raises(OpweaveError, match=r"input rho .* must be a constant"):
        one_op("ApplyRMSProp", T, T, T, T, SCALAR, T, SCALAR, 0.25, 0.125).lower()


def test_momentum_refuses_a_gradient_scale():
    net = one_op("ApplyMomentum", T, T, T, SCALAR, T, SCALAR, gradient_scale=0.5)
    with pytest.raises(OpweaveError, match=r"gradient_scale is 0\.5"):
        net.lower()


def test_centered_rms_prop_binds_grad_by_name():
    graph = one_op("ApplyCenteredRMSProp", T, *[T] * 5, *[SCALAR] * 4).lower()
    node = only(graph, "ApplyCenteredRMSProp")
    assert node.input_names[-1] == "grad"
    assert node.inputs[-1].node is graph.inputs[4]


def test_data_has_an_output_and_an_index():
    net = Sketch()
    first, second = net.input(T), net.input(SCALAR)
    graph = net.returns(second, first).lower()
    assert [(n.attrs["index"], n.output_names) for n in graph.inputs] == [
        (0, ("y",)),
        (1, ("y",)),
    ]


def test_shape_is_int64_as_in_mindspore():
    graph = one_op("Shape", tuple_of(ScalarType(DType.INT64)), tensor(-1)).lower()
    assert only(graph, "Shape").attrs["dtype"] == DType.INT64.value


def test_non_zero_with_value_takes_its_dtype():
    results = tuple_of(tensor(20), tensor(40, dtype="int64"), tensor(1, dtype="int64"))
    graph = one_op("NonZeroWithValue", results, T, dtype=DType.INT64).lower()
    assert only(graph, "NonZeroWithValue").attrs["dtype"] is DType.INT64


@pytest.mark.parametrize(
    ("name", "inputs", "attrs", "attr"),
    [
        ("Squeeze", (), {"axis": 1}, "axis"),
        ("Squeeze", (1,), {}, "axis"),
        ("Unsqueeze", (), {"axis": 1}, "axes"),
        ("TransShape", (1,), {}, "outShape"),
    ],
)
def test_a_scalar_becomes_a_list(name, inputs, attrs, attr):
    result = tensor(1, 1, 1) if name == "Unsqueeze" else tensor(1)
    graph = one_op(name, result, tensor(1, 1), *inputs, **attrs).lower()
    assert only(graph, name).attrs[attr] == (1,)


def test_const_is_a_train_and_infer_pair():
    net = one_op("Add", T, T, np.ones((5, 4), np.float32))
    assert only(net.lower(mode="train"), "Constant") and only(net.lower(), "Const")


def test_enable_security_turns_off_the_summaries_but_not_debug():
    secure = Registry(flags=["ENABLE_SECURITY"])
    for kind in ("Scalar", "Image", "Tensor", "Histogram"):
        assert Registry().find_adapter(f"{kind}Summary")
        with pytest.raises(OpweaveError, match="with ENABLE_SECURITY on"):
            secure.adapter(f"{kind}Summary")
    assert secure.adapter("Debug").op == "Summary"


def test_the_forty_tables_keep_their_ops_and_inputs():
    for row in reference_rows("core_adapters"):
        for primitive in row["primitives"]:
            name = "ApplyAdam" if row["op"] == "ApplyAdam" else primitive["name"]
            adapter = Registry().adapter(name)
            assert adapter.op_for(primitive["mode"]) == row["op"]
            inputs = {str(at): target.name for at, target in adapter.inputs.items()}
            assert inputs == row.get("inputs", {}) | row.get("dyn_inputs", {}), name
