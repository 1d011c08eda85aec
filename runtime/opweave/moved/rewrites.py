"""Released rewrites that YAML has replaced. Users' specs may still name them."""

from __future__ import annotations

from typing import Any

from opweave.rewrites.convolution.functional import convolution, convolution_by_mode
from opweave.rewrites.fourier.transforms import dct, shift
from opweave.rewrites.indexing.scattering import index_put
from opweave.rewrites.pooling.maximum import max_pool_grad
from opweave.rewrites.random.draws import bernoulli_like
from opweave.rewrites.special import bessel_i
from opweave.rewriting import Builder, Ints, Node, Operand, PadMode, Value
from opweave_ops.cust_nn import CustCropAndResize
from opweave_ops.image import CropAndResize


def conv_by_mode(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    groups: int,
) -> Value:
    settings = stride, pad_mode, dilation, False, (0,), groups
    return convolution_by_mode(b, x, weight, bias, *settings)


def conv_transpose(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Ints,
    output_padding: Ints,
    groups: int,
    dilation: Ints,
) -> Value:
    settings = stride, padding, dilation, True, output_padding, groups
    return convolution(b, x, weight, bias, *settings)


def max_pool_indices_grad(
    b: Builder, x: Value, dy: Value, indices: Value, *, spatial_dims: int = 2
) -> Value:
    return max_pool_grad(b, dy, x, indices, spatial_dims=spatial_dims)


def fractional_pool_grad(
    b: Builder, x: Value, dy: Value, argmax: Value, *, spatial_dims: int
) -> Value:
    return max_pool_grad(b, dy, x, argmax, spatial_dims=spatial_dims)


def crop_and_resize(
    b: Builder,
    x: Value,
    boxes: Value,
    box_index: Value,
    crop_size: Value,
    *,
    method: str,
    extrapolation_value: float,
) -> Value:
    op: Any = CustCropAndResize if method == "bilinear_v2" else CropAndResize
    inputs = x, boxes, box_index, crop_size
    node: Node = op(
        b.graph, *inputs, method=method, extrapolation_value=extrapolation_value
    )
    b.set_layout(node, "NHWC")
    return node.result


def index_put_values_first(
    b: Builder, x: Value, values: Value, indices: list[Value], *, accumulate: bool
) -> Value:
    return index_put(b, x, indices, values, accumulate)


def bitwise_not(b: Builder, x: Value) -> Value:
    return b.apply("Invert", x)


def bessel_i0(b: Builder, x: Value) -> Value:
    return bessel_i(b, x, order=0)


def bernoulli(b: Builder, x: Value, p: Value, *, seed: int, offset: int = 0) -> Value:
    return bernoulli_like(b, x, p, b.tensor(seed), b.tensor(offset))


def idct(b: Builder, x: Value, sizes: Operand, dims: Operand) -> Value:
    return dct(b, x, sizes, dims, inverse=True)


def unshift(b: Builder, x: Value, dims: Ints | None) -> Value:
    return shift(b, x, dims, inverse=True)
