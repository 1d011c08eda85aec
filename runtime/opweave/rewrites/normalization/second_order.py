"""Gradients of the normalisations' gradients, which a gradient penalty needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from opweave.rewrites.common.formulas import rsqrt
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, DType, Format, Value


def layer_norm_grad_grad(
    b: Builder,
    x: Value,
    dy: Value,
    variance: Value,
    mean: Value,
    gamma: Value,
    d_dx: Value,
    d_dgamma: Value,
    d_dbeta: Value,
    begin_norm_axis: int = 1,
    begin_params_axis: int = 1,
    *,
    epsilon: float = 1e-12,
) -> tuple[Value, Value, Value]:
    axes = range(rank_of(x))
    norm = _Standardised(b, x, mean, variance, epsilon, axes[begin_norm_axis:])
    return norm.gradients(dy, gamma, d_dx, d_dgamma, d_dbeta, axes[:begin_params_axis])


def batch_norm_grad_grad(
    b: Builder,
    x: Value,
    dy: Value,
    scale: Value,
    mean: Value,
    variance: Value,
    d_dx: Value,
    d_dscale: Value,
    d_dbias: Value,
    is_training: bool = False,
    epsilon: float = 1e-5,
    data_format: Format = "NCHW",
) -> tuple[Value, Value, Value]:
    rank = rank_of(x)
    channel = rank - 1 if data_format.endswith("C") else 1
    others = [axis for axis in range(rank) if axis != channel]
    dims = (-1, *[1] * (rank - 1 - channel))
    scale, mean, variance, d_dscale, d_dbias = (
        b.reshape(vector, dims) for vector in (scale, mean, variance, d_dscale, d_dbias)
    )
    norm = _Standardised(b, x, mean, variance, epsilon, others if is_training else None)
    return norm.gradients(dy, scale, d_dx, d_dscale, d_dbias, others)


@dataclass
class _Standardised:
    """`axes` are those that the statistics were taken over; None if they are fixed."""

    b: Builder
    x: Value
    mean: Value
    variance: Value
    epsilon: float
    axes: Sequence[int] | None

    def __post_init__(self) -> None:
        b = self.b
        mean, variance = (b.cast(s, DType.FLOAT32) for s in (self.mean, self.variance))
        self._rstd = rsqrt(variance + self.epsilon)
        self._unit = (self.x - mean) * self._rstd

    def gradients(
        self,
        dy: Value,
        scale: Value,
        d_dx: Value,
        d_dscale: Value,
        d_dbias: Value,
        shared: Sequence[int],
    ) -> tuple[Value, Value, Value]:
        """For x, dy and the scale, which is the same along the axes `shared`."""
        b, unit = self.b, self._unit
        dy, d_dx = b.cast(dy, DType.FLOAT32), b.cast(d_dx, DType.FLOAT32)
        # The Jacobian of standardising is symmetric, so it is its own transpose.
        d_scaled = self._through(d_dx)
        for_dy = d_scaled * scale + d_dscale * unit + d_dbias
        for_scale = d_scaled * dy
        if shared:
            for_scale = sum_over(for_scale, shared)
        for_unit = d_dscale * dy
        if self.axes is None:
            return self._through(for_unit), for_dy, for_scale
        scaled = dy * scale
        crossed = d_dx * self._average(scaled * unit)
        crossed += scaled * self._average(d_dx * unit)
        via_unit = self._through(for_unit - crossed * self._rstd)
        along = self._average(d_scaled * scaled)
        return via_unit - unit * (along * self._rstd), for_dy, for_scale

    def _through(self, gradient: Value) -> Value:
        """A gradient for the standardised x, as one for x."""
        unit = self._unit
        if self.axes is not None:
            along = unit * self._average(gradient * unit)
            gradient = gradient - self._average(gradient) - along
        return gradient * self._rstd

    def _average(self, x: Value) -> Value:
        return mean_over(x, self.axes or (), keep=True)
