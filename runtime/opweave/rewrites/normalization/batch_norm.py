"""Batch normalisation. GE's ops take four dims, so other ranks are reshaped around them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from opweave.rewrites.common.formulas import maximum, rsqrt, square
from opweave.rewrites.common.reducing import exact_mean_over, mean_over, sum_over
from opweave.rewrites.common.sizes import product, size_along
from opweave.rewriting import (
    Builder,
    Dim,
    DType,
    Format,
    Operand,
    Value,
    constant,
)
from opweave_ops.elewise_calculation import Assign
from opweave_ops.nn_batch_norm import BatchNorm, BatchNormGrad

# An epsilon that leaves a variance of 1 as it is.
_NEGLIGIBLE = 1e-12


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
        # MindSpore declares no effect, yet its kernel updates the running statistics.
        rate = momentum if isinstance(momentum, Value) else float(constant(momentum))
        y, mean, variance = norm.train(bias, mean, variance, rate)
    elif mean and variance:
        y = norm.infer(bias, mean, variance)
    else:
        raise ValueError("outside training it needs a running mean and variance")
    return y, mean, rsqrt(variance + epsilon)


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
    """GE's ops for one tensor. `pooled` averages a statistic over several devices."""

    b: Builder
    x: Value
    scale: Value
    epsilon: float
    data_format: str = "NCHW"
    pooled: Callable[[Value], Value] | None = None

    def __post_init__(self) -> None:
        self._images, self._layout = as_images(self.b, self.x, self.data_format)
        self._axes = (0, 1, 2) if self._layout == "NHWC" else (0, 2, 3)

    def infer(self, bias: Value, mean: Value, variance: Value) -> Value:
        y = self._batch_norm(self._images, self.scale, bias, mean, variance)
        return shaped_like(self.b, y, self.x)

    def train(
        self,
        bias: Value,
        mean: Value | None,
        variance: Value | None,
        momentum: Value | float,
    ) -> tuple[Value, Value, Value]:
        """Updates the running statistics, and gives the result and the batch's own."""
        b, x = self.b, self.x
        if 0 in (x.shape or ()):
            return x, mean or _filled(b, x, 0), variance or _filled(b, x, 1)
        images = b.cast(self._images, DType.FLOAT32)
        # In training, BatchNorm may take the variance as E[x²] - E[x]², which is noise
        # at a large mean, and what its other outputs hold varies by chip.
        batch_mean = self._pooled(b.reshape(exact_mean_over(images, self._axes), (-1,)))
        centred = images - self._per_channel(batch_mean)
        spread = self._pooled(mean_over(square(centred), self._axes))
        y = self._batch_norm(self._images, self.scale, bias, batch_mean, spread)
        estimate = unbiased(b, spread, b.tensor(self._count()))
        for running, found in ((mean, batch_mean), (variance, estimate)):
            if running:
                move_towards(b, running, found, momentum)
        return shaped_like(b, y, x), batch_mean, spread

    def gradients(
        self, dy: Value, mean: Value, variance: Value, is_training: bool
    ) -> tuple[Value, Value, Value]:
        b = self.b
        images = b.cast(self._images, DType.FLOAT32)
        grads = b.cast(as_images(b, dy, self.data_format)[0], DType.FLOAT32)
        zeros, ones = (b.fill(b.shape(self.scale), v, DType.FLOAT32) for v in (0, 1))
        normalised = self._batch_norm(images, ones, zeros, mean, variance)
        gain = self.scale * rsqrt(b.cast(variance, DType.FLOAT32) + self.epsilon)
        if is_training and not self.pooled:
            # Some chips read `reserve_space_2` as the variance, and others as the
            # inverse deviation. For normalised images both are 1.
            node = BatchNormGrad(
                b.graph,
                *(grads, normalised, gain, zeros, ones),
                epsilon=_NEGLIGIBLE,
                data_format=self._layout,
            )
            dx, d_scale, d_offset = node.outputs[:3]
        else:
            # Outside training, BatchNormGrad may leave the parameters' gradients unset.
            d_scale = self._pooled(sum_over(grads * normalised, self._axes))
            d_offset = self._pooled(sum_over(grads, self._axes))
            if is_training:
                count = self._count()
                slope, shift = (
                    self._per_channel(d / count) for d in (d_scale, d_offset)
                )
                grads = grads - normalised * slope - shift
            dx = grads * self._per_channel(gain)
        return shaped_like(b, b.cast(dx, dy.dtype), self.x), d_scale, d_offset

    def _batch_norm(
        self, images: Value, scale: Value, bias: Value, mean: Value, variance: Value
    ) -> Value:
        return BatchNorm(
            self.b.graph,
            *(images, scale, bias, mean, variance),
            epsilon=self.epsilon,
            data_format=self._layout,
            is_training=False,
        ).y

    def _count(self) -> Dim:
        return product([size_along(self._images, axis) for axis in self._axes])

    def _pooled(self, own: Value) -> Value:
        return self.pooled(own) if self.pooled else own

    def _per_channel(self, vector: Value) -> Value:
        return vector if self._layout == "NHWC" else self.b.reshape(vector, (-1, 1, 1))


def as_images(
    b: Builder, x: Value, data_format: str
) -> tuple[Value, Literal["NCHW", "NHWC"]]:
    """`x` with the four dims that GE's ops take, and their layout."""
    layout: Literal["NCHW", "NHWC"] = "NHWC" if data_format.endswith("C") else "NCHW"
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
