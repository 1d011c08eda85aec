"""Writing a few rows of a cache without copying the rest of it.

Everywhere else a write makes a new array. So a cache is written in place only while
nothing can tell: nobody else holds it, and no result of the run is a view of it.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from opweave.core import Array, Node, Value
from opweave.core.memory import written_variables
from opweave.kernels.common.overwriting import Index, with_updates


class Caches:
    """The Variables that a graph's ops with the trait `cache` write."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._names = {
            variable.name
            for node in nodes
            if node.signature and "cache" in node.signature.traits
            for variable in written_variables(node)
        }
        self._arrays: dict[str, Array] = {}
        # The name of each array that may still be written in place, by its id.
        self._unseen: dict[int, str] = {}
        self._undo: list[tuple[Array, Index, Array]] = []

    @contextmanager
    def lent(self, variables: Mapping[str, Array]) -> Iterator[Caches]:
        """For one run. If it fails, what was overwritten is put back."""
        self._arrays = {
            name: variables[name]
            for name in self._names
            if name in variables and _is_private(variables, name)
        }
        self._unseen = {id(array): name for name, array in self._arrays.items()}
        try:
            yield self
        except BaseException:
            for array, index, before in reversed(self._undo):
                array[index] = before
            raise
        finally:
            self._arrays, self._unseen, self._undo = {}, {}, []

    def overwrite(self, x: Array, index: Index, updates: Array) -> Array:
        name = self._unseen.get(id(x.base))
        if name is None or not self.is_current(name, x):
            return with_updates(x, index, updates)
        array = self._arrays[name]
        self._undo.append((array, index, array[index].copy()))
        array[index] = updates
        return x

    def note(self, array: Array, value: Value) -> None:
        """Call this with each new result. A view of a cache must keep what it shows."""
        if not self._unseen:
            return
        owner: Any = array
        while (base := getattr(owner, "base", None)) is not None:
            owner = base
        name = self._unseen.get(id(owner))
        if name and (value.node.type, value.node.name) != ("Variable", name):
            del self._unseen[id(owner)]

    def is_current(self, name: str, value: Array) -> bool:
        """Whether the session's own array for that name already is `value`."""
        array = self._arrays.get(name)
        if array is None or value.base is not array:
            return False
        layouts = [(x.ctypes.data, x.dtype, x.shape, x.strides) for x in (array, value)]
        return layouts[0] == layouts[1]


def _is_private(variables: Mapping[str, Any], name: str) -> bool:
    """Whether only `variables` holds the array, as `ndarray.resize` tests it."""
    probe = {name: np.empty(0)}
    if sys.getrefcount(variables[name]) > sys.getrefcount(probe[name]):
        return False
    array = variables[name]
    return type(array) is np.ndarray and array.flags.owndata and array.flags.writeable
