"""Building complex numbers, and taking them apart."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import numpy_dtype
from opweave.kernels.registration import KernelFunction, kernel, kernel_table


def _part(function: KernelFunction) -> KernelFunction:
    def part(x: Array, *, Tout: DType | int) -> Array:
        return np.asarray(function(x), numpy_dtype(Tout))

    return part


kernel_table(
    {
        "Real": _part(np.real),
        "Imag": _part(np.imag),
        "Angle": _part(np.angle),
        "ComplexAbs": _part(np.abs),
        "Conj": lambda x: np.conj(x),
    }
)


@kernel("Complex")
def complex_number(real: Array, imag: Array, *, Tout: int) -> Array:
    # Arithmetic would turn an infinite imaginary part into a NaN real part.
    out = np.empty(np.broadcast_shapes(real.shape, imag.shape), numpy_dtype(Tout))
    out.real, out.imag = real, imag
    return out


@kernel("STFT")
def short_time_fourier_transform(
    x: Array,
    window: Array | None,
    *,
    hop_length: int,
    win_length: int,
    normalized: bool,
    onesided: bool,
    return_complex: bool,
    n_fft: int,
) -> Array:
    """The result is [batch, frequency, frame]. A short window is centred in the frame."""
    weights = np.ones(win_length or n_fft) if window is None else window
    margin = n_fft - len(weights)
    weights = np.pad(weights, (margin // 2, margin - margin // 2))
    frames = np.lib.stride_tricks.sliding_window_view(x, n_fft, -1)
    frames = frames[..., :: hop_length or n_fft // 4, :] * weights
    spectra: Array = np.fft.fft(frames, norm="ortho" if normalized else None).mT
    if onesided:
        spectra = spectra[..., : n_fft // 2 + 1, :]
    return spectra if return_complex else np.stack([spectra.real, spectra.imag], -1)
