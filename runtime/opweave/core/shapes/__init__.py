"""The dtypes and shapes of a node's outputs, from the rule in its op's record.

`Rule(signature, record)` reads the record's `shape` once, and `infer(node, rule)`
applies it. A pack's own rule is a function whose parameters have the types below.
"""

from opweave.core.shapes.dims import Dims, Floats, Ints, Layout, Mismatch, Partial
from opweave.core.shapes.engine import Rule, infer

__all__ = ["Dims", "Floats", "Ints", "Layout", "Mismatch", "Partial", "Rule", "infer"]
