"""The former home of `movement`."""

from opweave.kernels.registration import movement

__all__ = ["movement"]
