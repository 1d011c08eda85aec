"""ShapeCalc: the sizes and axes that a gradient needs when shapes are dynamic.

The node names a C++ functor of MindSpore's, and this package has a counterpart of it.
"""

from __future__ import annotations

import inspect

from opweave.rewrites.system.shape_calc import indexing, layers, masking, reducing
from opweave.rewrites.system.shape_calc.counterparts import COUNTERPARTS
from opweave.rewriting import Builder, Functor, Operand, Value

# Importing the three modules is what registers their counterparts.
__all__ = ["indexing", "layers", "masking", "reducing", "shape_calc"]


def shape_calc(b: Builder, *inputs: Operand, functor: Operand) -> Operand:
    if not isinstance(functor, Functor):
        raise ValueError("its functor has no name")
    name = functor.name.removeprefix("ShapeCalc_")
    if name not in COUNTERPARTS:
        raise ValueError(
            f"opweave cannot compute the functor {name!r}; "
            "export with static shapes, for which MindSpore computes it itself"
        )
    settings = () if functor.setting is None else (functor.setting,)
    try:
        inspect.signature(COUNTERPARTS[name]).bind(b, *inputs, *settings)
    except TypeError as error:
        raise ValueError(f"the functor {name!r} has other inputs: {error}") from error
    try:
        results = COUNTERPARTS[name](b, *inputs, *settings)
    except ValueError as error:
        raise ValueError(f"functor {name!r}: {error}") from error
    tuples = tuple(r if isinstance(r, Value) else tuple(r) for r in results)
    return tuples[0] if len(tuples) == 1 else tuples
