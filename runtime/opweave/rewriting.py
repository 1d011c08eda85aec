"""What a rewrite function uses. See docs/rewrites.md."""

from opweave.building.builder import Builder
from opweave.building.operands import Dim, Operand
from opweave.core import DType, Value
from opweave.lowering.binding import Floats, Format, Ints, PadMode, Reduction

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
