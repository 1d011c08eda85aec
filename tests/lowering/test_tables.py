"""What an adapter's tables do to one node."""

import numpy as np
import pytest

from opweave import DType, OpweaveError, OpweaveWarning, Registry, TensorDesc
from opweave.core import Adapter, From, To
from source_models import Sketch, one_op, only, tensor, tuple_of

T = tensor(2, 3)


def lowered(net, **tables):
    """Lower `net` with `tables` as the adapter of the primitive Mine."""
    mine = type(
        "Mine", (Adapter,), {"inputs": {1: To("x")}, "outputs": {0: From("y")}} | tables
    )

    class WithMine(Registry):
        def find_adapter(self, primitive):
            return mine if primitive == "Mine" else super().find_adapter(primitive)

    return net.lower(registry=WithMine())


@pytest.mark.parametrize(
    ("attrs", "inputs", "expected"),
    [({}, (None,), 2.0), ({"a": 3}, (None,), 3.0), ({"a": 3}, (4,), 4.0)],
)
def test_attr_order_is_extra_then_own_then_input(attrs, inputs, expected):
    graph = lowered(
        one_op("Mine", T, T, *inputs, **attrs),
        op="Elu",
        attrs={"a": To("alpha")},
        extra_attrs={"a": 2.0},
        input_attrs={2: To("alpha")},
    )
    assert only(graph, "Elu").attrs["alpha"] == expected


def test_t_is_the_dtype_of_the_first_input():
    half = tensor(2, dtype="float16")
    graph = lowered(one_op("Mine", half, half), op="Cast", attrs={"T": To("dst_type")})
    assert only(graph, "Cast").attrs["dst_type"] == DType.FLOAT16.value


def test_an_enum_takes_numbers_and_names_and_refuses_the_rest():
    tables = {
        "op": "MirrorPad",
        "fixed_inputs": {"paddings": ((0, 0), (0, 0))},
        "input_attrs": {2: To("mode", enum=((0, "REFLECT"), (1, "SYMMETRIC")))},
    }
    for given in (1, "symmetric"):
        graph = lowered(one_op("Mine", T, T, given), **tables)
        assert only(graph, "MirrorPad").attrs["mode"] == "SYMMETRIC"
    with pytest.raises(OpweaveError, match="2 is none of 0, 1"):
        lowered(one_op("Mine", T, T, 2), **tables)


@pytest.mark.parametrize(
    ("net", "tables", "message"),
    [
        (one_op("Mine", T, T, T), {"op": "Relu"}, "leaves input 2 out"),
        (one_op("Mine", T, T), {"op": "Muls"}, "requires attr value"),
        (one_op("Mine", T), {"op": "Relu"}, "requires input x"),
        (one_op("Mine", tuple_of(T, T), T), {"op": "Relu"}, r"result of Mine\[1\]"),
        (
            one_op("Mine", T, T, 1e39),
            {"op": "Elu", "input_attrs": {2: To("alpha")}},
            "out of range",
        ),
        (
            one_op("Mine", T, T, "a"),
            {"op": "Elu", "input_attrs": {2: To("alpha")}},
            "expected a float",
        ),
        (
            one_op("Mine", T, T, 2),
            {"op": "Relu", "require": {2: (1,)}},
            "Net/n.*accepts only 1",
        ),
    ],
)
def test_nothing_is_dropped_silently(net, tables, message):
    with pytest.raises(OpweaveError, match=message):
        lowered(net, **tables)


def test_an_attr_that_the_mapping_forgets_is_reported():
    with pytest.warns(OpweaveWarning, match="attr slope is not mapped"):
        lowered(one_op("Mine", T, T, slope=0.5), op="Relu")


def test_dynamic_ports_and_their_descriptors():
    net = Sketch()
    part = tensor(2, 1)
    parts = net.op("Split", tuple_of(part, part, part), net.input(T), 1, 3)
    graph = net.returns(net.op("Stack", tensor(3, 2, 1), parts, axis=0)).lower()
    split, pack = only(graph, "Split"), only(graph, "Pack")
    assert split.output_names == ("y0", "y1", "y2") and pack.inputs == split.outputs
    assert pack.attrs["N"] == 3
    assert {pack.input_desc(i) for i in range(3)} == {TensorDesc(DType.FLOAT32, (2, 1))}


def test_ports_carry_the_nodes_format():
    image = tensor(1, 4, 4, 3)
    node = only(one_op("BiasAdd", image, image, tensor(3), 1).lower(), "BiasAdd")
    descs = (node.input_desc(0), node.input_desc(1), node.y.desc)
    assert [desc.format for desc in descs] == ["NHWC", "ND", "NHWC"]


def test_a_refused_dtype_is_cast_there_and_back():
    brain = tensor(1, 1, 2, 2, dtype="bfloat16")
    net = one_op(
        "AvgPool", tensor(1, 1, 1, 1, dtype="bfloat16"), brain, (2, 2), (1, 1), 2, 0
    )
    assert only(net.lower(), "AvgPool").y.dtype is DType.FLOAT32
    (mean,) = net.run(np.array([[[[1, 2], [3, 6]]]], DType.BFLOAT16.numpy))
    assert (mean.dtype, mean.item()) == (DType.BFLOAT16.numpy, 3)


def test_a_cast_that_loses_precision_is_reported():
    double = tensor(2, 2, dtype="float64")
    with pytest.warns(
        OpweaveWarning, match="takes no float64, so it computes in float32"
    ):
        one_op("MatMul", double, double, double, False, False).lower()


def test_an_index_that_does_not_fit_is_refused():
    result = tensor(1, 1, 2**40, 2)
    net = one_op("ResizeNearestNeighbor", result, tensor(1, 1, 1, 1), (2**40, 2))
    with pytest.raises(OpweaveError, match="out of range for int32"):
        net.lower()


def test_every_axis_of_an_unknown_rank():
    net = one_op("ReduceMean", tensor(), T._replace(shape=None), (), False)
    assert net.run(np.arange(6, dtype=np.float32).reshape(1, 2, 3)) == [2.5]


def test_an_update_that_the_mapping_forgets_is_reported():
    net = Sketch()
    net.returns(net.effect("Mine", tensor(), net.weight("w", 1), side_effect_mem=True))
    with pytest.warns(OpweaveWarning, match="may update a parameter"):
        lowered(net, op="Relu")
    assert only(lowered(net, op="Relu", writes=1), "Assign").inputs[0].node.name == "w"
