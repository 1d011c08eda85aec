"""The incomplete gamma and beta functions, and the series related to them.

Formulas are from NIST's Digital Library of Mathematical Functions (DLMF).
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opweave.core import Array
from opweave.kernels.registration import KernelFunction, kernel_table

_BERNOULLI = {2: 1 / 6, 4: -1 / 30, 6: 1 / 42, 8: -1 / 30, 10: 5 / 66, 12: -691 / 2730}
# From here up, the asymptotic series are exact in float64.
_LARGE = 16
_PRECISION = 1e-16
_MAX_TERMS = 100_000


def _elementwise(function: Callable[..., float]) -> Callable[..., Array]:
    return np.vectorize(function, otypes=[np.float64])


def _series(ratio: Callable[[int], float]) -> float:
    """1 + r(0) + r(0) r(1) + ..."""
    total = term = 1.0
    for n in range(_MAX_TERMS):
        term *= ratio(n)
        total += term
        if term <= total * _PRECISION:
            return total
    raise ValueError(f"its series does not settle in {_MAX_TERMS} terms")


def _digamma(x: float) -> float:
    """DLMF 5.5.2, 5.5.4 and 5.11.2."""
    if not math.isfinite(x) or (x <= 0 and x % 1 == 0):
        return math.inf if x == math.inf else -math.inf if x == 0 else math.nan
    if x < 0:
        return _digamma(1 - x) - math.pi / math.tan(math.pi * x)
    steps = sum(1 / (x + k) for k in range(_LARGE))
    x += _LARGE
    tail = sum(number / k * x**-k for k, number in _BERNOULLI.items())
    return math.log(x) - 1 / (2 * x) - tail - steps


def _zeta(s: float, q: float) -> float:
    """Hurwitz's, by the Euler-Maclaurin formula: DLMF 25.11."""
    if not (1 <= s < math.inf and -_MAX_TERMS < q < math.inf):
        return math.nan
    if s == 1 or (q <= 0 and q % 1 == 0):
        return math.inf
    count = _LARGE + max(0, math.ceil(-q))
    head = np.power(q + np.arange(count, dtype=np.float64), -s).sum()
    q += count
    tail = sum(
        number
        / math.factorial(k)
        * math.prod(s + i for i in range(k - 1))
        * q ** (1 - s - k)
        for k, number in _BERNOULLI.items()
    )
    return float(head + q ** (1 - s) / (s - 1) + q**-s / 2 + tail)


def _lower_gamma(a: float, x: float) -> float:
    """The regularized P(a, x): DLMF 8.7.1."""
    if not (0 < a < math.inf and x >= 0):
        return math.nan
    if x in (0, math.inf):
        return float(x > 0)
    log_scale = a * math.log(x) - x - math.lgamma(a + 1)
    if log_scale < -600:
        return float(x > a)
    return min(1.0, math.exp(log_scale) * _series(lambda n: x / (a + n + 1)))


def _lower_gamma_slope(a: float, x: float) -> float:
    """dP/da, as a central difference."""
    step = 1e-5 * min(a, math.sqrt(a)) if a > 0 else math.nan
    return (_lower_gamma(a + step, x) - _lower_gamma(a - step, x)) / (2 * step)


def _beta(a: float, b: float, x: float) -> float:
    """The regularized I(x; a, b): DLMF 8.17.4 and 8.17.8."""
    if not (0 < a < math.inf and 0 < b < math.inf and 0 <= x <= 1):
        return math.nan
    if x in (0, 1):
        return x
    mirrored = x > (a + 1) / (a + b + 2)
    if mirrored:
        a, b, x = b, a, 1 - x
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    scale = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / a
    part = scale * _series(lambda n: x * (a + b + n) / (a + 1 + n))
    return 1 - part if mirrored else part


def _log_gamma(x: float) -> float:
    return math.inf if x <= 0 and x % 1 == 0 else math.lgamma(x)


_KERNELS: dict[str, KernelFunction] = {
    "Digamma": lambda x: _elementwise(_digamma)(x),
    "Lgamma": lambda x: _elementwise(_log_gamma)(x),
    "Zeta": lambda x, q: _elementwise(_zeta)(x, q),
    "Igamma": lambda a, x: _elementwise(_lower_gamma)(a, x),
    "Igammac": lambda a, x: 1 - _elementwise(_lower_gamma)(a, x),
    "IgammaGradA": lambda a, x: _elementwise(_lower_gamma_slope)(a, x),
    "Betainc": lambda a, b, x: _elementwise(_beta)(a, b, x),
}
kernel_table(_KERNELS)
