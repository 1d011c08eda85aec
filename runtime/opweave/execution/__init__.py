"""Running GE graphs on NumPy."""

from opweave.execution.session import Session
from opweave.kernels.registration import register_kernel

__all__ = ["Session", "register_kernel"]
