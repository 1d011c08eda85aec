"""Functors of ops whose sizes depend on a mask, even where the model's are static."""

from __future__ import annotations

from opweave.rewrites.common.sizes import product
from opweave.rewrites.system.shape_calc.counterparts import Sizes, counterpart, dims_of
from opweave.rewriting import Builder, Dim, Operand


def _left_over(b: Builder, source: Operand, taken: Operand) -> Dim:
    """How many elements of a masked scatter's source go unused."""
    return product(dims_of(b, source)) - product(dims_of(b, taken))


@counterpart("g_masked_scatter")
def _padding(b: Builder, source: Operand, taken: Operand) -> list[Sizes]:
    return [(_left_over(b, source, taken),)]


@counterpart("inplace_masked_scatter")
def _padding_twice(b: Builder, source: Operand, taken: Operand) -> list[Sizes]:
    """The gradient tests the first item, and pads by the second."""
    return [(_left_over(b, source, taken),) * 2]
