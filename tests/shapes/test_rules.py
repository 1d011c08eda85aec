"""The notation, the messages, folding and control flow. Shapes are worked by hand."""

import itertools
import re
import subprocess
import sys

import numpy as np
import pytest

from opweave import DType, Graph, Node, TensorDesc
from opweave.core import Shape
from opweave.core.shapes import Dims, Mismatch
from opweave.core.shapes.engine import Rule
from opweave.core.shapes.slicing import strided_slice
from opweave.errors import GraphError
from shape_rules import REGISTRY, rule_of, source


class Builder:
    """Builds nodes of one graph, each described by its rule."""

    def __init__(self):
        self.graph = Graph()

    def data(self, *shape, dtype="float32", format="ND"):
        return source(self.graph, TensorDesc(DType.of(dtype), shape, format))

    def value(self, given):
        if isinstance(given, list):
            return [self.value(each) for each in given]
        if isinstance(given, int | tuple):
            array = np.array(given, np.int64)
            return source(self.graph, TensorDesc(DType.INT64, array.shape), array)
        return given

    def __call__(self, op_type, *inputs, **attrs):
        node = REGISTRY.op(op_type)(self.graph, *map(self.value, inputs), **attrs)
        for value, desc in zip(node.outputs, rule_of(op_type).infer(node), strict=True):
            value.desc = desc
        return node.outputs[0]


@pytest.fixture
def b():
    return Builder()


MISTAKES = {
    "do not broadcast: x1 is float32[2,3], x2 is float32[4,5]": lambda b: b(
        "Add", b.data(2, 3), b.data(4, 5)
    ),
    "do not mix: x1 is float32[2], x2 is int32[2]": lambda b: b(
        "Add", b.data(2), b.data(2, dtype="int32")
    ),
    "must be the same: x1 is float32[2,3], x2 is float16[3,4]": lambda b: b(
        "MatMul", b.data(2, 3), b.data(3, 4, dtype="float16")
    ),
    "inner sizes differ, 3 and 4: x1 is float32[?,3], x2 is float32[4,3]": lambda b: b(
        "MatMul", b.data(-1, 3), b.data(4, 3)
    ),
    "6 elements cannot take the shape [4, -1]: x is float32[2,3]": lambda b: b(
        "Reshape", b.data(2, 3), (4, -1)
    ),
    "axis 2 is outside [-2, 2): x is float32[2,3]": lambda b: b(
        "ReduceSum", b.data(2, 3), (2,)
    ),
    "sizes differ, 3 and 4: x0 is float32[2,3], x1 is float32[2,4]": lambda b: b(
        "ConcatD", [b.data(2, 3), b.data(2, 4)], concat_dim=0
    ),
    "must be the same: x0 is float32[2], x1 is int32[2]": lambda b: b(
        "Pack", [b.data(2), b.data(2, dtype="int32")]
    ),
    "3 channels do not fit a filter for 2": lambda b: b(
        "Conv2D",
        b.data(1, 3, 8, 8, format="NCHW"),
        b.data(4, 2, 3, 3, format="NCHW"),
        strides=[1] * 4,
        pads=[0] * 4,
    ),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_names_its_ports(b, message):
    with pytest.raises(GraphError, match=r"^\w+ \(\w+\): .*" + re.escape(message)):
        MISTAKES[message](b)


def test_a_half_and_a_float32_add_up_to_a_float32(b):
    assert (
        str(b("Add", b.data(2, 1, dtype="float16"), b.data(3)).desc) == "float32[2,3]"
    )


def test_a_convolution_reads_the_layout_of_each_port(b):
    x, filter = b.data(-1, 9, 8, 3, format="NHWC"), b.data(3, 2, 3, 16, format="HWCN")
    y = b("Conv2D", x, filter, strides=[1, 2, 1, 1], pads=[1, 1, 0, 0])
    assert y.shape == (-1, 5, 7, 16)


def test_a_partly_known_shape_reaches_reshape_fill_and_tile(b):
    x = b.data(-1, 6, 8)
    shape = b("Cast", b("Shape", x), dst_type=DType.INT64.value)
    batch = b("GatherV2", shape, 0, 0)
    width = b("StridedSlice", shape, (-1,), (0,), (1,), shrink_axis_mask=1)
    halves = b("Pack", [b("FloorDiv", width, 2), 2])
    target = b("ConcatD", [b("Slice", shape, (0,), (2,)), halves], concat_dim=0)
    assert b("Reshape", x, target).shape == (-1, 6, 4, 2)
    assert b("Fill", b("Pack", [batch, b("Mul", width, 3)]), b.data()).shape == (-1, 24)
    assert b("Tile", b.data(2, 2, 2), shape).shape == (-1, 12, 16)


def test_a_number_that_overflows_is_unknown(b):
    narrowed = b("Cast", (2**32 + 3, 4), dst_type=DType.INT32.value)
    assert b("Fill", narrowed, b.data()).shape == (-1, 4)


def test_a_chain_longer_than_the_recursion_limit_is_followed(b):
    size, steps = b.value((0,)), 2 * sys.getrecursionlimit()
    for _ in range(steps):
        size = b("Add", size, 1)
    assert b("Fill", size, b.data()).shape == (steps,)


def returning(*shape, dtype="float32"):
    inner = Builder()
    inner.graph.set_outputs(inner.data(*shape, dtype=dtype))
    return inner.graph


def test_control_flow_gives_what_holds_on_every_path(b):
    def if_(*branches):
        arguments = dict(zip(("then_branch", "else_branch"), branches, strict=True))
        return b("If", b.data(dtype="bool"), [], output_count=1, **arguments)

    def while_(first, body):
        cond = returning(dtype="bool")
        return b("While", [first], output_count=1, cond=cond, body=body)

    assert if_(returning(2, 3), returning(2, 5)).shape == (2, -1)
    assert if_(returning(2, 3), returning(2)).shape is None
    assert while_(b.data(1, 4), returning(3, 4)).shape == (-1, 4)
    with pytest.raises(GraphError, match=r"output0 as float32\[2\] and int32\[2\]"):
        if_(returning(2), returning(2, dtype="int32"))


def test_strided_slices_are_numpys():
    bounds = (-7, -2, 0, 1, 5, 9)
    x = np.empty((5, 2, 3))
    for start, stop, step in itertools.product(bounds, bounds, (-2, -1, 1, 3)):
        found = strided_slice(
            x.shape,
            (start, 0, 0, 1),
            (stop, 0, 0, 2),
            (step, 1, 1, 1),
            new_axis_mask=2,
            ellipsis_mask=4,
            shrink_axis_mask=8,
        )
        assert found == x[start:stop:step, None, ..., 1].shape
        found = strided_slice(x.shape, (start,), (stop,), (step,), end_mask=1)
        assert found == x[start::step].shape


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("brodcast", "no rule 'brodcast'; did you mean broadcast"),
        ({"rule": "reduce", "axis": "axes"}, "no argument 'axis'; did you mean axes"),
        ({"rule": "reduce", "axes": "dims"}, "ReduceSum has no input or attr 'dims'"),
        ({"rule": "one_hot", "depth": "keep_dims", "axis": 0}, "keep_dims is a bool"),
        ("one_hot", "argument depth of rule one_hot: it is missing"),
        ({"like": "z"}, "ReduceSum has no input 'z'"),
        ({"z": "same"}, "ReduceSum has no output 'z'"),
        ({"dims": "x[0] + 1"}, "'x[0] + 1' is none of"),
        ({"rule": "same", "dtype": "flaot32"}, "did you mean float32"),
        ("no_such_module:rule", "cannot be loaded"),
    ],
)
def test_a_record_that_does_not_fit_its_op_is_refused(record, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Rule(REGISTRY.op("ReduceSum").signature, record)


def doubled(x: Dims) -> Shape:
    if not x:
        raise Mismatch("it needs rows")
    return (-1 if x[0] < 0 else 2 * x[0], *x[1:])


def test_a_pack_names_a_function_of_its_own(b):
    rule = Rule(REGISTRY.op("Relu").signature, f"{__name__}:doubled")

    def result(shape):
        x = source(b.graph, TensorDesc(DType.FLOAT16, shape))
        node = Node(
            b.graph, "Relu", inputs=[x], input_names=("x",), output_names=("y",)
        )
        return str(*rule.infer(node))

    assert result((3, 4)) == "float16[6,4]"
    assert result(None) == "float16[...]"
    with pytest.raises(GraphError, match=r"it needs rows: x is float16\[\]"):
        result(())


def test_the_rules_load_neither_numpy_nor_each_other():
    code = "import sys, opweave.core.shapes.engine; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "opweave.core.shapes.engine" in output.split()
    assert not {"numpy", "opweave.core.shapes.windows"} & set(output.split())
