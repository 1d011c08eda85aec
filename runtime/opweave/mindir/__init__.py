"""Reading MindSpore's `.mindir` files."""

from opweave.mindir.reader import read_mindir

__all__ = ["read_mindir"]
