"""Calling an adapter from Python, with no model file."""

from opweave.calling.call import apply_adapter

__all__ = ["apply_adapter"]
