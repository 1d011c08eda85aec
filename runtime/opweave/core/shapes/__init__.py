"""The shape rules that ops name. A pack's own rule has parameters of these types."""

from opweave.core.descriptors import Shape
from opweave.core.shapes.dims import Dims, Floats, Ints, Layout, Mismatch, Partial

__all__ = ["Dims", "Floats", "Ints", "Layout", "Mismatch", "Partial", "Shape"]
