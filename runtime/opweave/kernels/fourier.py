"""Discrete Fourier transforms along the last dim."""

from __future__ import annotations

import numpy as np

from opweave.kernels.registration import kernel_table

kernel_table({"FFT": lambda x: np.fft.fft(x), "IFFT": lambda x: np.fft.ifft(x)})
