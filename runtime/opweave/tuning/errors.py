"""The fault that the tuning calls turn into `MSTUNE_FAILED`."""

from __future__ import annotations

from collections.abc import Iterable

from opweave.errors import OpweaveError


class TuningError(OpweaveError):
    """An option, a file or the graph does not allow the tuning that was asked for."""


def some_of(names: Iterable[str], limit: int = 5) -> str:
    """The first few names, and how many more there are."""
    listed = list(names)
    rest = f" and {len(listed) - limit} more" if len(listed) > limit else ""
    return ", ".join(listed[:limit]) + rest
