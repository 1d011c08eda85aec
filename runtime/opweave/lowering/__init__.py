"""From a MindSpore model to a GE graph."""

from opweave.lowering.model import lower

__all__ = ["lower"]
