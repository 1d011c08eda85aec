"""Batch normalisation. GE's ops take four dims, so other ranks are reshaped around them."""

from __future__ import annotations

from opweave.core import Node
from opweave.rewriting import Builder, DType, Format, Value
from opweave_ops.reduce import (
    BNInfer,
    BNInferGrad,
    BNTrainingReduce,
    BNTrainingReduceGrad,
    BNTrainingUpdate,
    BNTrainingUpdateGrad,
)


def batch_norm(
    b: Builder,
    x: Value,
    scale: Value,
    bias: Value,
    mean: Value,
    variance: Value,
    is_training: bool = False,
    epsilon: float = 1e-5,
    momentum: float = 0.1,
    data_format: Format = "NCHW",
) -> tuple[Value, ...]:
    """The last four results are the mean and variance that normalised `x`, twice."""
    images, layout = _as_images(b, x, data_format)
    if is_training:
        sums = BNTrainingReduce(b.graph, images)
        _describe(b, sums, layout, scale, scale)
        update = BNTrainingUpdate(
            b.graph,
            images,
            sums.sum,
            sums.square_sum,
            scale,
            bias,
            mean,
            variance,
            factor=momentum,
            epsilon=epsilon,
        )
        _describe(b, update, layout, images, mean, variance, scale, scale)
        y, mean, variance = update.y, update.batch_mean, update.batch_variance
    else:
        infer = BNInfer(b.graph, images, scale, bias, mean, variance, epsilon=epsilon)
        _describe(b, infer, layout, images)
        y = infer.y
    return _like(b, y, x), mean, variance, mean, variance


def batch_norm_grad(
    b: Builder,
    dy: Value,
    x: Value,
    scale: Value,
    mean: Value,
    variance: Value,
    is_training: bool = False,
    epsilon: float = 1e-5,
    data_format: Format = "NCHW",
) -> tuple[Value, Value, Value]:
    images, layout = _as_images(b, x, data_format)
    grads, _ = _as_images(b, dy, data_format)
    sums = BNTrainingUpdateGrad(b.graph, grads, images, mean, variance, epsilon=epsilon)
    _describe(b, sums, layout, scale, scale)
    dx: Node
    if is_training:
        dx = BNTrainingReduceGrad(
            b.graph,
            grads,
            images,
            sums.diff_scale,
            sums.diff_offset,
            scale,
            mean,
            variance,
            epsilon=epsilon,
        )
    else:
        dx = BNInferGrad(b.graph, grads, scale, variance, epsilon=epsilon)
    _describe(b, dx, layout, images)
    return _like(b, dx.result, x), sums.diff_scale, sums.diff_offset


def _as_images(b: Builder, x: Value, data_format: str) -> tuple[Value, str]:
    layout = "NHWC" if data_format.endswith("C") else "NCHW"
    if x.shape is None or len(x.shape) == 4:
        return x, layout
    dims = b.dims(x)
    if layout == "NHWC":
        return b.reshape(x, (dims[0], -1, 1, dims[-1])), layout
    return b.reshape(x, (dims[0], dims[1], -1, 1)), layout


def _like(b: Builder, images: Value, x: Value) -> Value:
    return (
        images if x.shape is None or len(x.shape) == 4 else b.reshape(images, b.dims(x))
    )


def _describe(b: Builder, node: Node, layout: str, *models: Value) -> None:
    """Give each output the shape of its model. Statistics are always float32."""
    b.set_layout(node, layout)
    for output, model in zip(node.outputs, models, strict=True):
        is_statistic = model.shape is not None and len(model.shape) == 1
        output.describe(DType.FLOAT32 if is_statistic else model.dtype, model.shape)
