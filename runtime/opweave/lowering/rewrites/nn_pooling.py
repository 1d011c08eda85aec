"""Pooling."""

from __future__ import annotations

from opweave.core.converters import Site, window
from opweave.rewriting import Builder, DType, Format, Ints, PadMode, Value
from opweave_ops.nn_pooling import AvgPoolGrad


def avg_pool_grad(
    b: Builder,
    x: Value,
    dy: Value,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: PadMode,
    data_format: Format = "NCHW",
) -> Value:
    site = Site(format=data_format)
    return AvgPoolGrad(
        b.graph,
        b.cast(b.shape(x), DType.INT32),
        dy,
        ksize=window(kernel_size, site),
        strides=window(strides, site),
        padding=pad_mode,
        data_format=data_format,
    ).out_grad
