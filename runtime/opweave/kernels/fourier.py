"""Fourier transforms along the last dim."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.registration import kernel, kernel_table

kernel_table({"FFT": lambda x: np.fft.fft(x), "IFFT": lambda x: np.fft.ifft(x)})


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
