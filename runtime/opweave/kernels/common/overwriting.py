"""Replacing a part of a tensor, which a session may do in place for a cache."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from opweave.core import Array

Index: TypeAlias = "tuple[Array | slice, ...]"
# Given a tensor, an index and what goes there, it returns the tensor's new value.
Overwrite: TypeAlias = "Callable[[Array, Index, Array], Array]"


def with_updates(x: Array, index: Index, updates: Array) -> Array:
    y = x.copy()
    y[index] = updates
    return y
