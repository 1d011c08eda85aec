"""The convolutions of `mint`: any spatial rank, a bias, and an optional batch dim."""

from __future__ import annotations

from opweave.rewrites.common.padding import cropped, padded
from opweave.rewrites.common.sizes import as_dims, as_ints, known_shape, rank_of
from opweave.rewrites.common.windows import both_sides, per_dim
from opweave.rewrites.convolution.geometry import Geometry, convolved, gradients
from opweave.rewriting import (
    Builder,
    Dim,
    Ints,
    Operand,
    PadMode,
    Value,
    is_constant,
    known_sizes,
)


def _geometry(
    weight: Value, stride: Ints, padding: Ints | str, dilation: Ints, groups: int
) -> Geometry:
    """From `mint`'s settings, whose `same` allows no stride and so needs no input size."""
    rank = rank_of(weight) - 2
    geometry = Geometry(per_dim(stride, rank), per_dim(dilation, rank), None, groups)
    if padding == "SAME":
        if max(stride) > 1:
            raise ValueError(f"`same` padding needs strides of 1, not {list(stride)}")
        if min(known_shape(weight)[2:]) < 0:
            return geometry
        spans = known_sizes(geometry.spans(known_shape(weight)))
        pads = tuple(pad for span in spans for pad in ((span - 1) // 2, span // 2))
    else:
        pads = both_sides(per_dim((0,) if isinstance(padding, str) else padding, rank))
    return geometry._replace(pads=pads)


def _fixed_and_computed(
    b: Builder, weight: Value, padding: Operand
) -> tuple[Ints, list[Dim]]:
    """GE's pads are attrs, so those that are computed at run time take an op."""
    if is_constant(padding):
        return tuple(as_ints(padding)), []
    pads = as_dims(b, padding)
    pads *= rank_of(weight) - 2 if len(pads) == 1 else 1
    return (0,), [pad for pad in pads for _ in range(2)]


def conv(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Operand,
    dilation: Ints,
    groups: int,
) -> Value:
    return convolution(b, x, weight, bias, stride, padding, dilation, False, (), groups)


def convolution(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Operand,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> Value:
    fixed, computed = _fixed_and_computed(b, weight, padding)
    geometry = _geometry(weight, stride, fixed, dilation, groups)
    if not transposed:
        return convolved(b, padded(x, computed), weight, bias, geometry)
    return cropped(convolved(b, x, weight, bias, geometry, output_padding), computed)


def convolution_by_mode(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> Value:
    geometry = _geometry(weight, stride, pad_mode, dilation, groups)
    return convolved(
        b, x, weight, bias, geometry, output_padding if transposed else None
    )


def convolution_grad(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value,
    stride: Ints,
    padding: Operand,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> tuple[Value, Value, Value]:
    fixed, computed = _fixed_and_computed(b, weight, padding)
    geometry = _geometry(weight, stride, fixed, dilation, groups)
    if transposed:
        return gradients(b, padded(dy, computed), x, weight, geometry, output_padding)
    dx, dw, db = gradients(b, dy, padded(x, computed), weight, geometry, None)
    return cropped(dx, computed), dw, db


def convolution_by_mode_grad(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> tuple[Value, Value, Value]:
    geometry = _geometry(weight, stride, pad_mode, dilation, groups)
    return gradients(b, dy, x, weight, geometry, output_padding if transposed else None)
