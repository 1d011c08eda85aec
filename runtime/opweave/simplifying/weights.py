"""Folding what is computed from weights, unless the file or this process would swell."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from opweave.core import Array, Node, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.files.wire.storage import release
from opweave.simplifying.editing import Edit, array_of, has_trait
from opweave.simplifying.folding import (
    SMALL,
    bytes_of,
    computed,
    constants_for,
    is_foldable,
)

# A result may take this much of the room that its inputs give up.
_GROWTH = 1.25
# Up to this size, it may be a few times its inputs, as a table of position biases is.
_MODEST, _MODEST_GROWTH = 256 << 10, 8
# An input and its result are in memory together, so no result above this size may be
# more than a third of all the constants. It also bounds the steps that are not stored.
_HUGE = 32 << 20


class _Step(NamedTuple):
    """A constant value that is too large to store, but may lead to one that is not."""

    freed: float
    # The bytes of all that is computed on the way to it.
    cost: float


def fold_large(edit: Edit) -> None:
    """Call this last, when every use of each constant is known."""
    if any(map(is_foldable, edit.graph.nodes)):
        _Folder(edit).run()


class _Folder:
    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        nodes = edit.graph.nodes
        self._uses = Counter(
            [*(v for n in nodes for v in n.inputs), *edit.graph.outputs]
        )
        stored = sum(bytes_of(n.result) for n in nodes if n.type in CONSTANT_TYPES)
        self._most = max(_HUGE, stored / 3)
        self._steps: dict[Value, _Step] = {}
        self._made: set[Value] = set()

    def run(self) -> None:
        edit, steps = self._edit, self._steps
        for node in list(edit.graph.nodes):
            edit.refresh(node)
            inputs = [value for value in node.inputs if value is not None]
            if not all(v in steps or v.node.type in CONSTANT_TYPES for v in inputs):
                continue
            if not has_trait(node, "pure") or edit.is_fixed(node):
                continue
            size = sum(map(bytes_of, node.outputs))
            cost = size + sum(steps[value].cost for value in inputs if value in steps)
            freed = sum(
                (steps[v].freed if v in steps else bytes_of(v)) / self._uses[v]
                for v in inputs
            )
            read = sum(bytes_of(value) for value in inputs if value not in steps)
            room = max(SMALL, freed * _GROWTH, min(_MODEST, read * _MODEST_GROWTH))
            if size <= min(self._most, room):
                self._fold(node)
            elif cost <= _HUGE and not edit.is_awaited(node):
                step = _Step(freed / len(node.outputs), cost)
                steps.update(dict.fromkeys(node.outputs, step))

    def _fold(self, node: Node) -> None:
        if (arrays := self._results(node)) is None:
            return
        constants = constants_for(node, arrays, self._edit)
        for old, new in zip(node.outputs, constants, strict=True):
            self._edit.replace(old, new)
            self._uses[new] = self._uses[old]
            self._made.add(new)
        for unused in (pending := [node]):
            for value in unused.inputs:
                self._uses[value] -= 1
                if value is None:
                    continue
                if (array := array_of(value)) is not None and array.nbytes > SMALL:
                    release(array)
                if value in self._made and not self._uses[value]:
                    del value.node.attrs["value"]
                elif value in self._steps and not any(
                    self._uses[output] for output in value.node.outputs
                ):
                    pending.append(value.node)

    def _results(self, last: Node) -> list[Array] | None:
        known: dict[Value | None, Array] = {}
        pending, arrays = [last], None
        while pending:
            node = pending[-1]
            missing = [v for v in node.inputs if v in self._steps and v not in known]
            if missing and missing[0] is not None:
                pending.append(missing[0].node)
                continue
            inputs = [known[v] if v in known else array_of(v) for v in node.inputs]
            if (arrays := computed(pending.pop(), inputs, self._edit)) is None:
                break
            known.update(zip(node.outputs, arrays, strict=True))
        return arrays
