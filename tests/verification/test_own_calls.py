"""Examples that call a user's own code, against MindSpore itself."""

import pytest

from opweave import Registry, verify_primitives
from opweave.verification.live.worker import mindspore_installed
from opweave.verification.outcomes import Status
from opweave.verification.recordings import read_recording
from support import run_cli

pytestmark = pytest.mark.skipif(not mindspore_installed(), reason="needs MindSpore")

CODE = """
import mindspore as ms
from mindspore import nn, ops

class Blend(ops.PrimitiveWithInfer):
    @ops.prim_attr_register
    def __init__(self, alpha):
        self.init_prim_io_names(inputs=["x", "y"], outputs=["z"])
    def infer_shape(self, x, y): return x
    def infer_dtype(self, x, y): return x
    def __call__(self, x, y): return ms.Tensor(x.asnumpy() + self.alpha * y.asnumpy())

class Layer(nn.Cell):
    def __init__(self, alpha):
        super().__init__()
        self.blend = Blend(alpha)
    def construct(self, x, y): return self.blend(y, x)

quarter = Blend(0.25)
def twice(x, y): return quarter(quarter(x, y), y)

def first(x, *_): return x
def info(*attrs):
    op = ops.CustomRegOp("Blend").input(0, "x").input(1, "y").output(0, "z")
    for attr in attrs:
        op.attr(attr, "required", "float")
    return op.dtype_format(*[ops.DataType.F32_Default] * 3)

def plain_sum(x, y): return x + y
on_cpu = ops.Custom(plain_sum, first, first, reg_info=info().target("CPU").get_op_info())
def for_ascend(): return info("alpha").target("Ascend").get_op_info()
on_device = ops.Custom("aclnnBlend", first, first, "aot", reg_info=for_ascend())
in_library = ops.Custom("absent.so:Blend", first, first, "aot", reg_info=for_ascend())
number = 3
"""
SPEC = """
version: 1
x-pair: &pair [f32(2x3), f32(2x3)]
ops:
  Blend:
    inputs: {x: floating, y: floating}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {z: {like: x}}
    elementwise: true
kernels: {Blend: "own_kernel:blend"}
adapters:
  Blend:
    op: Blend
    examples:
      - {call: "own_net:Blend", init: {alpha: 0.5}, args: *pair}
      - {call: "own_net:Layer", init: {alpha: 2.0}, args: *pair}
      - {call: "own_net:twice", args: *pair}
      - {call: "own_net:on_cpu", args: *pair}
      - {call: "own_net:on_device", args: [f32(2x3), f32(2x3), 0.5], torch: false}
      - {call: "own_net:in_library", args: [f32(2x3), f32(2x3), 0.5], torch: false}
      - {call: own_net.Blend, args: *pair}
      - {call: "own_net:number", args: *pair}
      - {call: "builtins:eval", args: ["1 + 1"]}
"""


def test_each_kind_of_callable(tmp_path, monkeypatch):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/own.yaml").write_text(SPEC)
    (tmp_path / "own_net.py").write_text(CODE)
    kernel = "def blend(x, y, *, alpha): return x + alpha * y"
    (tmp_path / "own_kernel.py").write_text(kernel)
    monkeypatch.syspath_prepend(tmp_path)
    out = tmp_path / "own_calls_pack"
    assert (
        run_cli("generate", "--specs", tmp_path / "specs", "--out", out).exit_code == 0
    )
    (report,) = verify_primitives(
        ["Blend"], registry=Registry([out.name]), record=True, recordings=tmp_path
    )
    assert [example.status for example in report.examples] == [
        *[Status.PASSED] * 4,
        *[Status.SIGNATURES_ONLY] * 2,
        *[Status.EXPORT_FAILED] * 3,
    ], report
    dotted, number, text = (example.detail for example in report.examples[-3:])
    assert "write own_net:Blend" in dotted and "is no class" in number
    assert "Python's own module" in text
    for seen in read_recording(tmp_path / "Blend.npz").values():
        assert b".py" not in seen.mindir and "Blend" in seen.primitives
