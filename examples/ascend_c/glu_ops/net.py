"""The op as MindSpore calls it. `python -m glu_ops.net` writes the folder `case`."""

from collections.abc import Callable
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import nn, ops
from mindspore.ops import CustomRegOp, DataType

scaled_glu = ops.Custom(
    "aclnnScaledGlu",
    out_shape=lambda x, *_: [*x[:-1], x[-1] // 2],
    out_dtype=lambda x, *_: x,
    func_type="aot",
    reg_info=CustomRegOp("aclnnScaledGlu")
    .input(0, "x", "required")
    .input(1, "bias", "optional")
    .attr("alpha", "optional", "float")
    .output(0, "y", "required")
    .dtype_format(*[DataType.F16_Default] * 3)
    .dtype_format(*[DataType.F32_Default] * 3)
    .target("Ascend")
    .get_op_info(),
)


def with_stock_ops(x: ms.Tensor, bias: ms.Tensor | None, alpha: float) -> ms.Tensor:
    """The same function, in a form that MindSpore can run without a device."""
    return alpha * ops.glu(x if bias is None else x + bias)


class Net(nn.Cell):
    def __init__(self, glu: Callable[..., ms.Tensor]) -> None:
        super().__init__()
        rng = np.random.default_rng(0)
        self.glu = glu
        self.weight = ms.Parameter(rng.normal(size=(6, 8)).astype("float32"), "weight")
        self.bias = ms.Parameter(rng.normal(size=8).astype("float32"), "bias")

    def construct(self, x: ms.Tensor) -> ms.Tensor:
        hidden = self.glu(ops.matmul(x, self.weight), self.bias, 1.5)
        return self.glu(hidden, None, -0.5)


if __name__ == "__main__":
    ms.set_context(mode=ms.GRAPH_MODE)
    ms.set_device("CPU")
    x = np.random.default_rng(1).normal(size=(3, 6)).astype("float32")
    Path("case").mkdir(exist_ok=True)
    ms.export(
        Net(scaled_glu), ms.Tensor(x), file_name="case/model", file_format="MINDIR"
    )
    np.savez("case/inputs.npz", x)
    np.savez("case/expected.npz", Net(with_stock_ops)(ms.Tensor(x)).asnumpy())
