"""Cells that have no value of their own, but read and write those of other cells."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from opweave.building.builder import Builder
from opweave.core import DType, TensorDesc, Value
from opweave.lowering.operands import Cell, Term, roots_of
from opweave.lowering.region import Region
from opweave.lowering.subgraphs import add_branches


@dataclass(frozen=True, eq=False)
class View:
    """Some of `base`'s elements, which `apply` picks from its value."""

    base: Cell
    apply: Callable[[Region, Value], Value]

    @property
    def roots(self) -> tuple[Cell, ...]:
        return roots_of(self.base)

    def read(self, region: Region, _: TensorDesc) -> Value:
        return self.apply(region, region.read(self.base))

    def write(self, region: Region, value: Value) -> None:
        """Viewing the base's flat positions tells where each element belongs."""
        base = region.read(self.base)
        positions = self.apply(region, _numbered(region.builder, base))
        region.write(self.base, _scattered(region.builder, base, positions, value))


@dataclass(frozen=True, eq=False)
class Reference:
    """The one of `roots` that `selector` indexes: all of it, or its flat `positions`."""

    roots: tuple[Cell, ...]
    # An int32 of rank 0; None if there is one root.
    selector: Cell | None
    positions: Cell | None = None

    def read(self, region: Region, desc: TensorDesc) -> Value:
        def fetch(where: Region, root: Cell) -> Value:
            b, value = where.builder, where.read(root)
            if self.positions:
                inputs = {
                    "x": b.reshape(value, (-1,)),
                    "indices": where.read(self.positions),
                    "axis": b.tensor(0),
                }
                value = b._op("GatherV2", inputs)
            return b.cast(value, desc.dtype)

        if self.selector is None:
            return fetch(region, self.roots[0])
        branches = [region.child("branch") for _ in self.roots]
        outputs = [[value] for value in map(fetch, branches, self.roots)]
        result = Cell(desc, region)
        add_branches(region, self.selector, branches, outputs, [result])
        return region.read(result)

    def write(self, region: Region, value: Value) -> None:
        source = region.hold(value)

        def store(where: Region, root: Cell) -> None:
            b = where.builder
            new = b.cast(where.read(source), root.desc.dtype)
            if self.positions:
                new = _scattered(b, where.read(root), where.read(self.positions), new)
            where.write(root, new)

        if self.selector is None:
            store(region, self.roots[0])
            return
        branches = [region.child("branch") for _ in self.roots]
        for branch, root in zip(branches, self.roots, strict=True):
            store(branch, root)
        add_branches(region, self.selector, branches, [[] for _ in branches], [])


def as_cell(region: Region, operand: Term, dtype: DType) -> Cell:
    if isinstance(operand, Cell):
        return operand
    return region.hold(region.builder.tensor(region.values(operand), dtype))


def is_whole(cell: Cell) -> bool:
    """Whether `cell` is all of its root, in the root's own shape."""
    alias = cell.alias
    return alias is None or (isinstance(alias, Reference) and alias.positions is None)


def positions_of(region: Region, cell: Cell) -> Value:
    """Where each element of `cell` lies in its flattened root."""
    alias = cell.alias
    if isinstance(alias, View):
        return alias.apply(region, positions_of(region, alias.base))
    if isinstance(alias, Reference) and alias.positions:
        return region.read(alias.positions)
    return _numbered(region.builder, region.read(cell))


def number_of(region: Region, cell: Cell, numbers: Sequence[int]) -> Value:
    """The one of `numbers` that belongs to the root that `cell` turns out to have."""
    while isinstance(cell.alias, View):
        cell = cell.alias.base
    b = region.builder
    selector = cell.alias.selector if isinstance(cell.alias, Reference) else None
    if selector is None or len(set(numbers)) == 1:
        return b.tensor(numbers[0], DType.INT32)
    if list(numbers) == list(range(len(numbers))):
        return region.read(selector)
    return b.item(b.tensor(np.array(numbers, np.int32)), region.read(selector))


def is_contiguous(region: Region, cell: Cell) -> Value:
    """Whether the elements of `cell` follow one another in its root."""
    b = region.builder
    flat = b.reshape(positions_of(region, cell), (-1,))
    offsets = b.sub(flat, b.arange(b.dims(flat)[0]))
    axes = b.tensor((0,))
    first = b._op("ReduceMin", {"x": offsets, "axes": axes})
    agree = b._op("Equal", {"x1": offsets, "x2": first})
    return b._op("ReduceAll", {"x": agree, "axes": axes})


def _numbered(b: Builder, like: Value) -> Value:
    count = b.dims(b.reshape(like, (-1,)))[0]
    return b.reshape(b.arange(count), b.shape(like))


def _scattered(b: Builder, base: Value, positions: Value, value: Value) -> Value:
    flat = b.reshape(base, (-1,))
    inputs = {
        "data": flat,
        "indices": b.reshape(positions, (-1,)),
        "updates": b.reshape(value, (-1,)),
    }
    updated = b._op("ScatterElements", inputs)
    return b.reshape(updated, b.shape(base))
