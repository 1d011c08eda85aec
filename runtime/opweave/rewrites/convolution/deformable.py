"""Sampling for deformable convolutions, which the Ascend 950 takes only as NHWC."""

from __future__ import annotations

from typing import Any

from opweave.rewrites.common.reshaping import channels_first, channels_last
from opweave.rewriting import Builder, Format, Ints, Value
from opweave_ops.nn_calculation import DeformableOffsets, DeformableOffsetsGrad


def _in_nhwc(
    b: Builder, op: Any, inputs: tuple[Value, ...], layout: str, attrs: dict[str, Any]
) -> tuple[Value, ...]:
    if layout == "NHWC":
        return tuple(op(b.graph, *inputs, data_format="NHWC", **attrs).outputs)
    for name in ("strides", "dilations"):
        batch, channels, *space = attrs[name]
        attrs[name] = (batch, *space, channels)
    moved = (channels_last(each, 4) for each in inputs)
    node = op(b.graph, *moved, data_format="NHWC", **attrs)
    pairs = zip(node.outputs, b.results, strict=True)
    return tuple(channels_first(y, 4, result.shape) for y, result in pairs)


def sample(
    b: Builder,
    x: Value,
    offsets: Value,
    *,
    strides: Ints,
    pads: Ints,
    ksize: Ints,
    dilations: Ints = (1, 1, 1, 1),
    data_format: Format = "NCHW",
    deformable_groups: int = 1,
    modulated: bool = True,
) -> Value:
    attrs: dict[str, Any] = {
        "strides": strides,
        "pads": pads,
        "ksize": ksize,
        "dilations": dilations,
    }
    attrs.update(deformable_groups=deformable_groups, modulated=modulated)
    return _in_nhwc(b, DeformableOffsets, (x, offsets), data_format, attrs)[0]


def sample_grad(
    b: Builder,
    dy: Value,
    x: Value,
    offsets: Value,
    *,
    strides: Ints,
    pads: Ints,
    ksize: Ints,
    dilations: Ints = (1, 1, 1, 1),
    data_format: Format = "NCHW",
    deformable_groups: int = 1,
    modulated: bool = True,
) -> tuple[Value, ...]:
    attrs: dict[str, Any] = {
        "strides": strides,
        "pads": pads,
        "ksize": ksize,
        "dilations": dilations,
    }
    attrs.update(deformable_groups=deformable_groups, modulated=modulated)
    return _in_nhwc(b, DeformableOffsetsGrad, (dy, x, offsets), data_format, attrs)
