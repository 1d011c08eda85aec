"""What a rewrite function uses. See docs/rewrites.md."""

from opweave.building.builder import Builder
from opweave.building.operands import (
    Dim,
    Operand,
    constant,
    is_constant,
    is_tuple,
    known_sizes,
)
from opweave.core import DType, Node, Shape, Value
from opweave.core.descriptors import broadcast_shape, is_static, shapes_agree
from opweave.core.dtypes import COMPLEX, FLOATING, INTEGER
from opweave.core.source import Functor
from opweave.lowering.binding import Floats, Format, Ints, PadMode, Reduction

__all__ = [
    "COMPLEX",
    "FLOATING",
    "INTEGER",
    "Builder",
    "DType",
    "Dim",
    "Floats",
    "Format",
    "Functor",
    "Ints",
    "Node",
    "Operand",
    "PadMode",
    "Reduction",
    "Shape",
    "Value",
    "broadcast_shape",
    "constant",
    "is_constant",
    "is_static",
    "is_tuple",
    "known_sizes",
    "shapes_agree",
]
