"""Batch normalisation. GE's ops take four dims, so other ranks are reshaped around them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

from opweave.rewrites.common.formulas import maximum, rsqrt
from opweave.rewrites.common.sizes import product, size_along
from opweave.rewriting import (
    Builder,
    DType,
    Format,
    Node,
    Operand,
    Value,
    constant,
    is_static,
)
from opweave_ops.elewise_calculation import Assign, AssignAdd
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
    norm = Normalisation(b, x, scale, epsilon, data_format)
    if is_training:
        y, mean, variance = norm.train(bias, mean, variance, momentum)
    else:
        y = norm.infer(bias, mean, variance)
    return y, mean, variance, mean, variance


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
    norm = Normalisation(b, x, scale, epsilon, data_format)
    return norm.gradients(dy, mean, variance, is_training)


def batch_norm_ext(
    b: Builder,
    x: Value,
    weight: Value | None,
    bias: Value | None,
    mean: Value | None,
    variance: Value | None,
    training: bool = False,
    momentum: Operand = 0.1,
    epsilon: float = 1e-5,
) -> tuple[Value, Value, Value]:
    """Also gives the mean and the inverse deviation that normalised `x`."""
    norm = Normalisation(b, x, weight or _filled(b, x, 1), epsilon)
    bias = bias or _filled(b, x, 0)
    if training:
        mean, variance = mean or _filled(b, x, 0), variance or _filled(b, x, 1)
        y, mean, variance = _train_undeclared(norm, bias, mean, variance, momentum)
    elif mean and variance:
        y = norm.infer(bias, mean, variance)
    else:
        raise ValueError("outside training it needs a running mean and variance")
    return y, mean, rsqrt(variance + epsilon)


def _train_undeclared(
    norm: Normalisation, bias: Value, mean: Value, variance: Value, momentum: Operand
) -> tuple[Value, Value, Value]:
    """MindSpore declares no effect, yet its kernel updates the running statistics."""
    b, x = norm.b, norm.x
    if not isinstance(momentum, Value):
        return norm.train(bias, mean, variance, float(constant(momentum)))
    # A cumulative average has a new momentum at each step, and GE's is an attr.
    y, batch_mean, spread = norm.train(bias, _filled(b, x, 0), _filled(b, x, 1), 1.0)
    batch, _, *others = b.dims(x)
    estimate = unbiased(b, spread, reduce(b.mul, others, b.tensor(batch)))
    for running, found in ((mean, batch_mean), (variance, estimate)):
        move_towards(b, running, found, momentum)
    return y, batch_mean, spread


def batch_norm_grad_ext(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value | None,
    mean: Value | None,
    variance: Value | None,
    saved_mean: Value | None,
    saved_rstd: Value | None,
    training: bool = False,
    eps: float = 1e-5,
) -> tuple[Value, Value, Value]:
    if training:
        rstd = saved_rstd and b.cast(saved_rstd, DType.FLOAT32)
        mean, variance = saved_mean, rstd and 1 / (rstd * rstd) - eps
    if not (mean and variance):
        raise ValueError(
            f"it needs the {'saved' if training else 'running'} statistics"
        )
    norm = Normalisation(b, x, weight or _filled(b, x, 1), eps)
    return norm.gradients(dy, mean, variance, training)


def _filled(b: Builder, x: Value, value: float) -> Value:
    return b.fill(b.dims(x)[1:2], value, DType.FLOAT32)


@dataclass
class Normalisation:
    """GE's ops for one tensor. `pooled` is applied to each sum over the batch."""

    b: Builder
    x: Value
    scale: Value
    epsilon: float
    data_format: str = "NCHW"
    pooled: Callable[[Value], Value] = lambda total: total

    def __post_init__(self) -> None:
        self._images, self._layout = as_images(self.b, self.x, self.data_format)

    def infer(self, bias: Value, mean: Value, variance: Value) -> Value:
        b, images, scale = self.b, self._images, self.scale
        node = BNInfer(
            b.graph, images, scale, bias, mean, variance, epsilon=self.epsilon
        )
        b.set_layout(node, self._layout)
        return shaped_like(b, node.y, self.x)

    def train(
        self, bias: Value, mean: Value, variance: Value, momentum: float
    ) -> tuple[Value, Value, Value]:
        """Updates the running statistics, and gives the result and the batch's own."""
        b, scale = self.b, self.scale
        if 0 in (self.x.shape or ()):
            return self.x, mean, variance
        images, batch_mean = self._centred()
        sums = self._sums(images)
        update = BNTrainingUpdate(
            b.graph,
            images,
            b.fill(b.dims(batch_mean), 0, DType.FLOAT32),
            self.pooled(sums.square_sum),
            scale,
            bias,
            mean,
            variance,
            factor=momentum,
            epsilon=self.epsilon,
        )
        b.set_layout(update, self._layout)
        # The op saw a mean of 0, so it has only decayed the running one.
        AssignAdd(b.graph, mean, batch_mean * momentum)
        y = shaped_like(b, b.cast(update.y, self.x.dtype), self.x)
        return y, batch_mean, update.batch_variance

    def _centred(self) -> tuple[Value, Value]:
        """The images less each channel's mean, and those means.

        GE takes the variance as E[x²] - E[x]², which cancels to noise at a large mean.
        """
        b, images = self.b, self.b.cast(self._images, DType.FLOAT32)
        is_last = self._layout == "NHWC"
        axes = (0, 1, 2) if is_last else (0, 2, 3)
        count = product([size_along(images, axis) for axis in axes])
        sums = self._sums(images)
        mean = self.pooled(sums.sum) / count
        centred = images - (mean if is_last else b.reshape(mean, (-1, 1, 1)))
        return centred, mean

    def gradients(
        self, dy: Value, mean: Value, variance: Value, is_training: bool
    ) -> tuple[Value, Value, Value]:
        b, images, scale, epsilon = self.b, self._images, self.scale, self.epsilon
        grads, _ = as_images(b, dy, self.data_format)
        sums = BNTrainingUpdateGrad(
            b.graph, grads, images, mean, variance, epsilon=epsilon
        )
        b.set_layout(sums, self._layout)
        d_scale, d_offset = self.pooled(sums.diff_scale), self.pooled(sums.diff_offset)
        dx: Node
        if is_training:
            dx = BNTrainingReduceGrad(
                b.graph,
                grads,
                images,
                d_scale,
                d_offset,
                scale,
                mean,
                variance,
                epsilon=epsilon,
            )
        else:
            dx = BNInferGrad(b.graph, grads, scale, variance, epsilon=epsilon)
        b.set_layout(dx, self._layout)
        return shaped_like(b, dx.result, self.x), d_scale, d_offset

    def _sums(self, images: Value) -> BNTrainingReduce:
        sums = BNTrainingReduce(self.b.graph, images)
        self.b.set_layout(sums, self._layout)
        for total in sums.outputs:
            if not is_static(total.shape):
                # The op does not see the scale, which may know the number of channels.
                total.describe(total.dtype, self.scale.shape or total.shape)
        return sums


def as_images(b: Builder, x: Value, data_format: str) -> tuple[Value, str]:
    """`x` with the four dims that GE's ops take, and their layout."""
    layout = "NHWC" if data_format.endswith("C") else "NCHW"
    if x.shape is None or len(x.shape) == 4:
        return x, layout
    dims = b.dims(x)
    if layout == "NHWC":
        return b.reshape(x, (dims[0], -1, 1, dims[-1])), layout
    return b.reshape(x, (dims[0], dims[1], -1, 1)), layout


def shaped_like(b: Builder, images: Value, x: Value) -> Value:
    return (
        images if x.shape is None or len(x.shape) == 4 else b.reshape(images, b.dims(x))
    )


def unbiased(b: Builder, variance: Value, count: Value) -> Value:
    count = b.cast(count, variance.dtype)
    return variance * (count / maximum(count - 1, 1))


def move_towards(
    b: Builder, running: Value, found: Value, momentum: Value | float
) -> Assign:
    """Update a running statistic in place."""
    moved = running * (1 - momentum) + found * momentum
    return Assign(b.graph, running, b.cast(moved, running.dtype))
