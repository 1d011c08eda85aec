"""The arguments that change from round to round of a loop, as values of a While.

Most are carried as they are. One that must stay a reference is carried as the number
of its root and its positions in that root. A root made in the body lives on in a
*slot*: that of the first argument that refers to it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Literal, TypeAlias

import numpy as np

from opweave.core import DType, TensorDesc, Value
from opweave.core.descriptors import common_shape
from opweave.lowering.merging import placeholder
from opweave.lowering.operands import Cell, Term, roots_of
from opweave.lowering.references import (
    Reference,
    as_cell,
    is_whole,
    number_of,
    positions_of,
)
from opweave.lowering.region import Region

# Where a leaf sits in the header's nested arguments.
Path: TypeAlias = tuple[int, ...]
Part: TypeAlias = tuple[Path, Literal["value", "slot", "selector", "positions"]]


@dataclass
class _Reach:
    """What a reference has been seen to refer to. It only grows."""

    entry: Cell
    # Cells from outside the loop, and slots by their owner's path.
    targets: list[Cell | Path] = field(default_factory=list)
    has_positions: bool = False
    slot: TensorDesc | None = None


class Carrier:
    def __init__(self, parent: Region, loop: Hashable) -> None:
        self._parent = parent
        self._loop = loop
        self._varying: Mapping[Path, TensorDesc] = {}
        self._entries: Mapping[Path, Term] = {}
        self._reaches: dict[Path, _Reach] = {}

    def carry(
        self, varying: Mapping[Path, TensorDesc], entries: Mapping[Path, Term]
    ) -> None:
        self._varying, self._entries = dict(varying), entries
        for path, desc in varying.items():
            is_wanted = self._parent.copies.needs_reference((self._loop, path))
            if is_wanted and path not in self._reaches:
                entry = as_cell(self._parent, entries[path], desc.dtype)
                reach = _Reach(entry, [*roots_of(entry)], not is_whole(entry))
                self._reaches[path] = reach
        self._reaches = {p: self._reaches[p] for p in varying if p in self._reaches}

    def parts(self) -> dict[Part, TensorDesc]:
        parts: dict[Part, TensorDesc] = {}
        for path, desc in self._varying.items():
            reach = self._reaches.get(path)
            if reach is None:
                parts[path, "value"] = desc
                continue
            if reach.slot:
                parts[path, "slot"] = reach.slot
            if len(reach.targets) > 1:
                parts[path, "selector"] = TensorDesc(DType.INT32, ())
            if reach.has_positions:
                parts[path, "positions"] = TensorDesc(DType.INT64, desc.shape)
        return parts

    def assembled(self, region: Region, parts: Mapping[Part, Cell]) -> dict[Path, Cell]:
        """The arguments that `parts` stand for."""

        def argument(path: Path, desc: TensorDesc) -> Cell:
            if path not in self._reaches:
                return parts[path, "value"]
            roots = tuple(
                target if isinstance(target, Cell) else parts[target, "slot"]
                for target in self._reaches[path].targets
            )
            where = parts.get((path, "selector")), parts.get((path, "positions"))
            return Cell(desc, region, alias=Reference(roots, *where))

        return {path: argument(path, desc) for path, desc in self._varying.items()}

    def widen(self, body: Region, following: Mapping[Path, Term]) -> bool:
        """Let each reference reach what the body hands on. Returns whether that is news."""
        before = self.parts(), [len(r.targets) for r in self._reaches.values()]
        cells = self._cells(body, following)
        for path, reach in self._reaches.items():
            roots = roots_of(cells[path])
            outer = [root for root in roots if root.home is not body]
            owners = _sharing(body, cells, path)
            reach.targets = list(dict.fromkeys([*reach.targets, *outer, *owners]))
            reach.has_positions |= not is_whole(cells[path])
            if owners:
                descs = [root.desc for root in roots if root.home is body]
                shapes = [desc.shape for desc in (*descs, reach.slot or descs[0])]
                reach.slot = TensorDesc(descs[0].dtype, reduce(common_shape, shapes))
        after = self.parts(), [len(r.targets) for r in self._reaches.values()]
        return after != before

    def initial(self) -> dict[Part, Value]:
        return self._values(self._parent, self._entries, None)

    def following(
        self, body: Region, arguments: Mapping[Path, Term]
    ) -> dict[Part, Value]:
        return self._values(body, arguments, self._cells(body, arguments))

    def link(
        self,
        body: Region,
        start: Mapping[Path, Term],
        following: Mapping[Path, Term],
        final: Mapping[Path, Cell],
    ) -> None:
        """Note which arguments may have other names, and whether a round writes them."""
        copies = body.copies
        uses = Counter(root for item in following.values() for root in roots_of(item))
        carried = {root for cell in start.values() for root in roots_of(cell)}
        for path, entry in self._entries.items():
            is_shared = isinstance(entry, (Cell, np.ndarray)) or any(
                root.home is not body
                or root in carried
                or uses[root] > 1
                or copies.is_shared(root)
                for root in roots_of(following[path])
            )
            if is_shared:
                names = (entry, start[path], following[path], final[path])
                copies.link((self._loop, path), names)
        for root in carried & body.overwritten:
            copies.note_write(root)

    def _cells(self, body: Region, items: Mapping[Path, Term]) -> dict[Path, Cell]:
        return {
            p: as_cell(body, items[p], self._varying[p].dtype) for p in self._reaches
        }

    def _values(
        self,
        region: Region,
        arguments: Mapping[Path, Term],
        handed_on: Mapping[Path, Cell] | None,
    ) -> dict[Part, Value]:
        cells = handed_on or {p: reach.entry for p, reach in self._reaches.items()}
        values: dict[Part, Value] = {}
        for (path, kind), desc in self.parts().items():
            if kind == "value":
                value = region.values(arguments[path])
            elif kind == "positions":
                value = positions_of(region, cells[path])
            elif kind == "selector":
                value = self._selector(region, cells, path)
            elif handed_on:
                value = _slot(region, cells[path], desc)
            else:
                value = placeholder(region, desc)
            values[path, kind] = region.builder.tensor(value, desc.dtype)
        return values

    def _selector(
        self, region: Region, cells: Mapping[Path, Cell], path: Path
    ) -> Value:
        b, cell = region.builder, cells[path]
        targets, roots = self._reaches[path].targets, roots_of(cell)
        numbers = [targets.index(root if root in targets else path) for root in roots]
        selector = number_of(region, cell, numbers)
        if region is self._parent:
            return selector
        own = {root: n for n, root in enumerate(roots) if root.home is region}
        for other in reversed(_sharing(region, cells, path)[:-1]):
            theirs = [own.get(root, -1) for root in roots_of(cells[other])]
            pair = {
                "x1": number_of(region, cell, range(len(roots))),
                "x2": number_of(region, cells[other], theirs),
            }
            inputs = {
                "condition": b._op("Equal", pair),
                "x1": b.tensor(targets.index(other), DType.INT32),
                "x2": selector,
            }
            selector = b._op("Select", inputs)
        return selector


def _sharing(body: Region, cells: Mapping[Path, Cell], path: Path) -> list[Path]:
    """The paths up to `path` that may have a root of the body's in common with it."""
    own = {root for root in roots_of(cells[path]) if root.home is body}
    return [p for p in cells if p <= path and not own.isdisjoint(roots_of(cells[p]))]


def _slot(body: Region, cell: Cell, desc: TensorDesc) -> Value:
    """The value of `cell`'s root, if that is the body's own; else it is not looked at."""
    roots = roots_of(cell)
    own = tuple(root for root in roots if root.home is body)
    if len(own) < 2:
        return body.read(own[0]) if own else placeholder(body, desc)
    numbers = [own.index(root) if root in own else 0 for root in roots]
    return Reference(own, body.hold(number_of(body, cell, numbers))).read(body, desc)
