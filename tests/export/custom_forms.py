"""Exports each form of custom op: `python tests/export/custom_forms.py FOLDER`.

The files in tests/lowering/custom come from here. Each model takes x and y, float32[2, 3].
"""

import sys
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import nn, ops
from mindspore.ops import CustomRegOp, DataType

ATTRS = [
    ("i", "int", 3),
    ("f", "float", 0.25),
    ("b", "bool", True),
    ("s", "str", "fast"),
    ("ints", "listInt", [1, 2]),
    ("floats", "listFloat", [0.5, 1.0]),
    ("bools", "listBool", [True, False]),
    ("strs", "listStr", ["p", "q"]),
    ("rows", "listListInt", [[1], [2, 3]]),
    ("to", "type", ms.float16),
]
ALPHA = [("alpha", "required", "float")]


def first(x, *_):
    return x


def second(x, y, *_):
    return y


def custom(func, inputs="x y", outputs="z", attrs=(), **options):
    """Ports are "name" or "name:kind". An attr is `attr`'s arguments, then a value."""
    name = options.get("name", func)
    info = CustomRegOp(name) if name else CustomRegOp()
    for add, ports in ((info.input, inputs), (info.output, outputs)):
        for index, port in enumerate(ports.split()):
            add(index, *port.split(":"))
    for attr in attrs:
        info.attr(*attr[:4], **({"value": attr[4]} if attr[4:] else {}))
    info.dtype_format(*[DataType.F32_Default] * len(f"{inputs} {outputs}".split()))
    kind = options.get("kind", "aot")
    info.target("CPU" if kind == "pyfunc" else "Ascend")
    infer = options.get("infer", first)
    dtypes = options.get("dtypes", infer)
    op = ops.Custom(func, infer, dtypes, kind, reg_info=info.get_op_info())
    return noted(op, imply_path="")


def noted(op, **attrs):
    for name, value in attrs.items():
        op.add_prim_attr(name, value)
    return op


class Net(nn.Cell):
    def __init__(self, op, *more):
        super().__init__()
        self.op, self.more = op, more

    def construct(self, x, y):
        return self.op(x, y, *self.more)


class WithNone(Net):
    def construct(self, x, y):
        return self.op(x, None, y, *self.more)


class WithOne(Net):
    def construct(self, x, y):
        return self.op(x, *self.more), y


class WithTuple(Net):
    def construct(self, x, y):
        return self.op((x, y, x), y, *self.more)


class WithComputed(Net):
    def construct(self, x, y):
        return self.op(x, y, y.sum())


class Flagged(ops.PrimitiveWithInfer):
    @ops.prim_attr_register
    def __init__(self, alpha, max_length):
        self.init_prim_io_names(inputs=["x", "y"], outputs=["z"])
        self.add_prim_attr("_custom_op_flag", True)

    def infer_shape(self, x, y):
        return x

    def infer_dtype(self, x, y):
        return x


def blend(x, y, alpha):
    return x + alpha * y


def blend_tbe(x, y, z, alpha, kernel_name="blend_tbe"):
    pass


def blend_aicpu():
    pass


def forms():
    passed = [(name, "required", kind) for name, kind, _ in ATTRS]
    # MindSpore cannot register a type as a value.
    valued = [(name, "required", kind, None, v) for name, kind, v in ATTRS[:-1]]
    values = [value for *_, value in ATTRS]
    library = [("cust_aicpu", "required", "str", None, "my_kernels")]
    preset = [("alpha", "required", "float", None, 2.0)]
    pair = {"infer": lambda x, y: (x, [2]), "dtypes": lambda x, y: (x, ms.int32)}
    return {
        "attrs_passed": Net(custom("a.so:Every", name="Every", attrs=passed), *values),
        "attrs_valued": Net(
            noted(custom("b.so:Every", name="Every", attrs=valued), to=ms.float16)
        ),
        "attr_overridden": Net(custom("c.so:Blend", name="Blend", attrs=preset), 0.5),
        "attr_default": Net(
            custom("d.so:Blend", name="Blend", attrs=[(*ALPHA[0], "0.5")])
        ),
        "attr_computed": WithComputed(custom("e.so:Blend", name="Blend", attrs=ALPHA)),
        "attrs_alone": Net(custom("f.so:Blend", "", "", ALPHA, name="Blend"), 0.5),
        "unnamed": Net(custom("g.so:Blend", attrs=ALPHA, name=None), 0.5),
        "aclnn": Net(custom("aclnnBlend", attrs=ALPHA), 0.5),
        "unregistered": Net(ops.Custom("h.so:Blend", first, first, "aot"), 0.5),
        "pyfunc": Net(custom(blend, attrs=ALPHA, name="Blend", kind="pyfunc"), 0.5),
        "tbe": Net(custom(blend_tbe, attrs=ALPHA, name="Blend", kind="tbe"), 0.5),
        "aicpu": Net(
            custom(blend_aicpu, attrs=library + ALPHA, name="Blend", kind="aicpu"), 0.5
        ),
        "flagged": Net(Flagged(0.5, 7)),
        "optional_none": WithNone(
            custom("i.so:Gap", "x mask:optional y", attrs=ALPHA, name="Gap"), 0.5
        ),
        "optional_omitted": WithOne(custom("Tail", "x mask:optional")),
        "dynamic_input": WithTuple(
            custom("j.so:Sum", "xs:dynamic y", attrs=ALPHA, name="Many", infer=second),
            0.5,
        ),
        "dynamic_spelled_out": Net(
            custom("k.so:Sum", "xs:dynamic", attrs=ALPHA, name="Many"), 0.5
        ),
        "dynamic_output": Net(
            custom("Single", outputs="zs:dynamic", infer=lambda x, y: (x,))
        ),
        "two_outputs": Net(custom("Pair", outputs="p q", **pair)),
        "nested_outputs": Net(
            custom("Nest", outputs="p qs:dynamic", infer=lambda x, y: (x, (x, y)))
        ),
    }


if __name__ == "__main__":
    ms.set_context(mode=ms.GRAPH_MODE)
    ms.set_device("CPU")
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for form, net in forms().items():
        inputs = (ms.Tensor(np.ones((2, 3), np.float32)) for _ in range(2))
        ms.export(net, *inputs, file_name=str(folder / form), file_format="MINDIR")
        (folder / f"{form}.mindir").chmod(0o644)
