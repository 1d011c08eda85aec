"""The multivariate log-gamma function."""

from __future__ import annotations

import math
from functools import reduce

from opweave.rewriting import Builder, Value
from opweave_ops.math import Digamma, Lgamma


def mvlgamma(b: Builder, x: Value, *, p: int) -> Value:
    terms = [Lgamma(b.graph, x - step / 2).y for step in range(p)]
    return reduce(b.add, terms) + p * (p - 1) / 4 * math.log(math.pi)


def mvlgamma_grad(b: Builder, dy: Value, x: Value, *, p: int) -> Value:
    terms = [Digamma(b.graph, x - step / 2).y for step in range(p)]
    return dy * reduce(b.add, terms)
