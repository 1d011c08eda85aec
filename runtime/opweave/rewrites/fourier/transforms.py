"""Fourier transforms from GE's complex FFT, and cosine ones as products."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

from opweave.rewrites.common.formulas import cos, equal, maximum, sqrt
from opweave.rewrites.common.gathering import slice_along, take
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.precision import float_for
from opweave.rewrites.common.reshaping import swap_axes
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    as_ints,
    from_front,
    product,
    rank_of,
    sized,
    with_size,
)
from opweave.rewriting import (
    COMPLEX,
    Builder,
    Dim,
    DType,
    Ints,
    Operand,
    Value,
    is_tuple,
)
from opweave_ops.math import Complex, Imag, Real
from opweave_ops.matrix_calculation import MatMul
from opweave_ops.spectral import FFT, IFFT

# By MindSpore's number: `norm` names the direction that divides by the length.
_NORMS = ("backward", "forward", "ortho")

_Transform: TypeAlias = Callable[[Builder, Value, Operand, Operand, int | None], Value]


def _resized(b: Builder, x: Value, axis: int, size: Dim) -> Value:
    """`x` cut to `size` along `axis`, or filled up with zeros."""
    sizes = b.dims(x)
    if sizes[axis] == size:
        return x
    lacking = maximum(size - sizes[axis], 0)
    if lacking != 0:
        pads = [(0, lacking if at == axis else 0) for at in range(len(sizes))]
        x = zero_padded(x, pads)
    if isinstance(lacking, Value) or lacking == 0:
        x = slice_along(b, x, axis, 0, size)
    # Where the old size is unknown, no rule can tell that the cut fits.
    return sized(x, with_size(sizes, axis, size))


def _along(b: Builder, x: Value, axis: int, inverse: bool) -> Value:
    x = swap_axes(b, x, axis, -1)
    y = (IFFT if inverse else FFT)(b.graph, x).y
    return swap_axes(b, y, axis, -1)


def _doubled(b: Builder, x: Value, axis: int, size: Dim) -> Value:
    """Half a spectrum, with each bin weighted for its mirror image too."""
    bins = b.arange(b.dims(x)[axis])
    weights = b.select(equal(bins * 2 % size, 0), 1, 2)
    column = b.reshape(weights, (-1, *(1,) * (rank_of(x) - axis - 1)))
    return x * b.cast(column, x.dtype)


def _transform(*, inverse: bool, half: str | None = None) -> _Transform:
    """`half` says whether the "input" or the "output" holds only half of the last axis."""

    def transform(
        b: Builder, x: Value, sizes: Operand, dims: Operand, norm: int | None
    ) -> Value:
        real = float_for(b.result.dtype)
        x = b.cast(x, DType.COMPLEX128 if real is DType.FLOAT64 else DType.COMPLEX64)
        axes, lengths = _extent(b, x, sizes, dims, half == "input")
        if half == "input":
            x = _resized(b, x, axes[-1], lengths[-1] // 2 + 1)
            x = _doubled(b, x, axes[-1], lengths[-1])
        for axis, length in zip(axes, lengths, strict=True):
            x = _along(b, _resized(b, x, axis, length), axis, inverse)
        if half == "output":
            x = _resized(b, x, axes[-1], lengths[-1] // 2 + 1)
        elif half == "input":
            x = Real(b.graph, x, Tout=real).output
        if not norm:
            return x
        count = b.tensor(product(lengths), real)
        factor = b.cast(sqrt(count) if _NORMS[norm] == "ortho" else count, x.dtype)
        return x * factor if inverse else x / factor

    return transform


def _extent(
    b: Builder, x: Value, sizes: Operand, dims: Operand, from_half: bool
) -> tuple[list[int], list[Dim]]:
    """The axes to transform and the signal's length along each. Either may be None."""
    rank, given = rank_of(x), None
    if sizes is not None:
        is_many = is_tuple(sizes) or bool(getattr(sizes, "shape", None))
        given = list(as_dims(b, sizes) if is_many else [as_dim(b, sizes)])
    if dims is None:
        axes = list(range(rank))[-len(given or ()) :]
    else:
        axes = [from_front(axis, rank) for axis in as_ints(dims)]
    lengths = [b.dims(x)[axis] for axis in axes]
    if from_half:
        lengths[-1] = (lengths[-1] - 1) * 2
    return axes, given or lengths


fft, ifft = _transform(inverse=False), _transform(inverse=True)
rfft = _transform(inverse=False, half="output")
irfft = _transform(inverse=True, half="input")
hfft = _transform(inverse=False, half="input")
ihfft = _transform(inverse=True, half="output")


def fft_with_size(
    b: Builder,
    x: Value,
    signal_ndim: int,
    inverse: bool,
    real: bool,
    norm: int | str = 0,
    onesided: bool = True,
    signal_sizes: Ints = (),
) -> Value:
    number = _NORMS.index(norm) if isinstance(norm, str) else norm
    dims = tuple(range(-signal_ndim, 0))
    if real and onesided and inverse:
        return irfft(b, x, signal_sizes or None, dims, number)
    if real and onesided:
        return rfft(b, x, None, dims, number)
    y = (ifft if inverse else fft)(b, x, None, dims, number)
    return Real(b.graph, y, Tout=b.result.dtype).output if real and inverse else y


def _cosine_basis(b: Builder, size: Dim, dtype: DType) -> Value:
    """The orthonormal DCT-II matrix, with a column for each frequency."""
    steps = b.arange(size)
    # Whole turns are removed in integers, which keeps a long transform accurate.
    quarters = b.reshape(steps * 2 + 1, (size, 1)) * steps % (size * 4)
    count = b.tensor(size, dtype)
    waves = cos(b.cast(quarters, dtype) * (math.pi / 2) / count)
    weights = b.select(equal(steps, 0), 1, 2)
    return waves * sqrt(b.cast(weights, dtype) / count)


def dct(
    b: Builder, x: Value, sizes: Operand, dims: Operand, *, inverse: bool = False
) -> Value:
    real = float_for(b.result.dtype)
    if x.dtype in COMPLEX:
        parts = (op(b.graph, x, Tout=real).output for op in (Real, Imag))
        first, second = (dct(b, part, sizes, dims, inverse=inverse) for part in parts)
        return Complex(b.graph, first, second, Tout=x.dtype).out
    x = b.cast(x, real)
    for axis, size in zip(*_extent(b, x, sizes, dims, False), strict=True):
        basis = _cosine_basis(b, size, real)
        x = swap_axes(b, _resized(b, x, axis, size), axis, -1)
        rows = b.reshape(x, (-1, size))
        y = MatMul(b.graph, rows, basis, transpose_x2=inverse).y
        x = swap_axes(b, b.reshape(y, b.dims(x)), axis, -1)
    return x


def fit_to_shape(b: Builder, x: Value, shape: Operand) -> Value:
    for axis, size in enumerate(as_dims(b, shape)):
        x = _resized(b, x, axis, size)
    return x


def double_mirrored_bins(b: Builder, x: Value, n: Operand, dim: int) -> Value:
    return _doubled(b, x, from_front(dim, rank_of(x)), as_dim(b, n))


def shift(b: Builder, x: Value, dims: Ints | None, *, inverse: bool = False) -> Value:
    """GE's Roll takes neither complex numbers nor a shift that is not constant."""
    sizes, sign = b.dims(x), 1 if inverse else -1
    for dim in dims or range(len(sizes)):
        axis = from_front(dim, len(sizes))
        size = sizes[axis]
        x = take(x, (b.arange(size) + size // 2 * sign) % size, axis)
    return x


def _per_unit(b: Builder, bins: Value, count: Dim, spacing: Value | float) -> Value:
    dtype = float_for(b.result.dtype)
    return b.cast(bins, dtype) / (b.tensor(count, dtype) * spacing)


def frequencies(b: Builder, n: Operand, spacing: Value | float) -> Value:
    count = as_dim(b, n)
    bins = b.arange(count)
    return _per_unit(b, b.select(bins * 2 < count, bins, bins - count), count, spacing)


def real_frequencies(b: Builder, n: Operand, spacing: Value | float) -> Value:
    count = as_dim(b, n)
    return _per_unit(b, b.arange(count // 2 + 1), count, spacing)
