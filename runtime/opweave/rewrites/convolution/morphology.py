"""The gradient of a grayscale dilation."""

from __future__ import annotations

from opweave.rewrites.common.reshaping import reshape_as
from opweave.rewriting import Builder, Format, Ints, PadMode, Value
from opweave_ops.nn_pooling import Dilation2DBackpropFilter


def dilation_filter_grad(
    b: Builder,
    x: Value,
    filter: Value,
    dy: Value,
    *,
    stride: Ints,
    dilation: Ints,
    pad_mode: PadMode,
    data_format: Format = "NCHW",
) -> Value:
    """Some releases of CANN give the result a leading 1, so its rank is left open."""
    node = Dilation2DBackpropFilter(
        b.graph,
        x,
        filter,
        dy,
        strides=stride,
        rates=dilation,
        padding_mode=pad_mode,
        data_format=data_format,
    )
    return reshape_as(b, node.y, filter)
