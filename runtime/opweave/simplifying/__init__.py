"""Making a lowered graph the one that a person would have written."""

from opweave.simplifying.sweep import PASSES, simplify

__all__ = ["PASSES", "simplify"]
