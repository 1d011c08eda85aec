"""The formulas of the `special` primitives."""

import numpy as np


def erfinv(y):
    """Newton's method on erf's power series."""
    n = np.arange(60)
    weights = (-1.0) ** n / (np.cumprod(np.maximum(n, 1.0)) * (2 * n + 1))
    x = np.zeros(y.shape)
    for _ in range(30):
        integral = (weights * x[..., None] ** (2 * n + 1)).sum(-1)
        x -= (integral - y * np.sqrt(np.pi) / 2) * np.exp(x * x)
    return x


FORMULAS = {
    "InplaceErfinv": erfinv,
}
