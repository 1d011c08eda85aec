"""The fault that the tuning calls turn into `MSTUNE_FAILED`."""

from __future__ import annotations

from opweave.errors import OpweaveError


class TuningError(OpweaveError):
    """An option, a file or the graph does not allow the tuning that was asked for."""
