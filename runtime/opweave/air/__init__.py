"""Reading and writing GE's `.air` files."""

from opweave.air.reader import load_air
from opweave.air.writer import save_air

__all__ = ["load_air", "save_air"]
