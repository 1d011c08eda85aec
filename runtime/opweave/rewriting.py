"""What a rewrite function uses. See docs/rewrites.md."""

from opweave.core import DType, Value
from opweave.lowering.binding import Floats, Format, Ints, PadMode, Reduction
from opweave.lowering.builder import Builder
from opweave.lowering.operands import Dim, Operand

__all__ = [
    "Builder",
    "DType",
    "Dim",
    "Floats",
    "Format",
    "Ints",
    "Operand",
    "PadMode",
    "Reduction",
    "Value",
]
