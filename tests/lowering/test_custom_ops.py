import pytest

from opweave import DType, OpweaveError, TensorDesc, load_air, save_air
from source_models import Sketch, one_op, only, tensor, tuple_of

T = tensor(2, 3)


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
    assert node.attrs == attrs | {"reg_op_name": "Mine"}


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
