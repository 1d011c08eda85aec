"""The error, gamma, beta, zeta and Bessel functions."""

from __future__ import annotations

import numpy as np
from scipy import special

from opweave.core import Array
from opweave.kernels.registration import kernel, kernel_table

kernel_table(
    {
        "Erf": special.erf,
        "Erfc": special.erfc,
        "Erfinv": special.erfinv,
        "BesselI0e": special.i0e,
        "BesselI1e": special.i1e,
        "Digamma": special.digamma,
        "Zeta": lambda x, q: special.zeta(x, q),
        # SciPy gives -inf for -inf, and a limit where `a` or `b` is 0.
        "Lgamma": lambda x: np.where(np.isinf(x), np.inf, special.gammaln(x)),
        "Igamma": lambda a, x: special.gammainc(_positive(a), x),
        "Igammac": lambda a, x: special.gammaincc(_positive(a), x),
        "Betainc": lambda a, b, x: special.betainc(_positive(a), _positive(b), x),
    }
)


def _positive(x: Array) -> Array:
    return np.where(x > 0, x.astype(np.float64), np.nan)


@kernel("IgammaGradA")
def lower_gamma_slope(a: Array, x: Array) -> Array:
    """The slope of Igamma in `a`, as a central difference."""
    a = _positive(a)
    step = 1e-5 * np.minimum(a, np.sqrt(a))
    rise: Array = special.gammainc(a + step, x) - special.gammainc(a - step, x)
    return rise / (2 * step)
