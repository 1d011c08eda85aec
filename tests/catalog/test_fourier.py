"""The `fourier` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import RNG, check, open_sizes, type_of

NORMS = ("backward", "forward", "ortho")


@pytest.mark.parametrize("described", [type_of, open_sizes])
@pytest.mark.parametrize("n", [None, 3, 12])
@pytest.mark.parametrize("norm", range(3))
@pytest.mark.parametrize("name", ["HFFT", "IHFFT", "RFFT", "IRFFT"])
def test_half_spectra(name, norm, n, described):
    x = RNG.normal(size=(5, 2))
    x = x + 1j * RNG.normal(size=(5, 2)) if name in ("HFFT", "IRFFT") else x
    expected = getattr(np.fft, name.lower())(x, n, 0, NORMS[norm])
    check(name, (x, n, 0, norm), expected, tolerance=(1e-7, 1e-10), described=described)


@pytest.mark.parametrize("suffix", ["2", "N"])
def test_hermitian_transforms_over_two_axes(suffix):
    x = RNG.normal(size=(3, 2, 5))
    half = np.fft.ifft(np.fft.ihfft(x, 5, 2), 4, 0)
    check(f"IHFFT{suffix}", (x, (4, 5), (0, -1), None), half, tolerance=(1e-7, 1e-10))
    whole = np.fft.hfft(np.fft.fft(half, 2, 0), 6, 2)
    check(
        f"HFFT{suffix}", (half, (2, 6), (0, -1), None), whole, tolerance=(1e-7, 1e-10)
    )
