"""The error, gamma, beta, zeta and Bessel functions."""

from __future__ import annotations

import numpy as np
import scipy

from opweave.core import Array
from opweave.kernels.registration import kernel, kernel_table

kernel_table(
    {
        "Erf": lambda x: scipy.special.erf(x),
        "Erfc": lambda x: scipy.special.erfc(x),
        "Erfinv": lambda x: scipy.special.erfinv(x),
        "BesselI0e": lambda x: scipy.special.i0e(x),
        "BesselI1e": lambda x: scipy.special.i1e(x),
        "Digamma": lambda x: scipy.special.digamma(x),
        "Zeta": lambda x, q: scipy.special.zeta(x, q),
        "Xlogy": lambda x, y: scipy.special.xlogy(x, y),
        # SciPy gives -inf for -inf, and a limit where `a` or `b` is 0.
        "Lgamma": lambda x: np.where(np.isinf(x), np.inf, scipy.special.gammaln(x)),
        "Igamma": lambda a, x: scipy.special.gammainc(_positive(a), x),
        "Igammac": lambda a, x: scipy.special.gammaincc(_positive(a), x),
        "Betainc": lambda a, b, x: scipy.special.betainc(_positive(a), _positive(b), x),
    }
)


def _positive(x: Array) -> Array:
    return np.where(x > 0, x.astype(np.float64), np.nan)


@kernel("IgammaGradA")
def lower_gamma_slope(a: Array, x: Array) -> Array:
    """The slope of Igamma in `a`, as a central difference."""
    a = _positive(a)
    step = 1e-5 * np.minimum(a, np.sqrt(a))
    rise: Array = scipy.special.gammainc(a + step, x) - scipy.special.gammainc(
        a - step, x
    )
    return rise / (2 * step)
