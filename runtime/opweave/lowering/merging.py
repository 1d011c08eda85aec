"""Joining what several subgraphs yield into one operand of the graph that holds them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import reduce

import numpy as np

from opweave.building.operands import Missing, dtype_of, is_tuple, promoted
from opweave.core import DType, TensorDesc, Value
from opweave.core.descriptors import common_shape
from opweave.lowering.operands import (
    Absent,
    Cell,
    Choice,
    Closure,
    Environ,
    Jump,
    Term,
    roots_of,
    same,
)
from opweave.lowering.references import (
    Reference,
    as_cell,
    is_whole,
    number_of,
    positions_of,
)
from opweave.lowering.region import Region
from opweave.lowering.subgraphs import add_branches

ABSENT = Absent()


def options_of(operand: Term) -> tuple[Term, ...]:
    return operand.options if isinstance(operand, Choice) else (operand,)


def covering_desc(operands: Sequence[Term]) -> TensorDesc:
    """A descriptor that fits each of some tensors, numbers or tuples of numbers."""
    shapes = [shape_of(operand) for operand in operands]
    return TensorDesc(promoted(*operands), reduce(common_shape, shapes))


def shape_of(operand: Term) -> tuple[int, ...] | None:
    if isinstance(operand, Cell):
        return operand.desc.shape
    if is_tuple(operand):
        inner = shape_of(operand[0]) if operand else ()
        return None if inner is None else (len(operand), *inner)
    dtype_of(operand)
    return operand.shape if isinstance(operand, np.ndarray | Value) else ()


def placeholder(region: Region, desc: TensorDesc) -> Value:
    """A value for a slot that will not be looked at."""
    shape = tuple(max(size, 0) for size in desc.shape or ())
    return region.builder.fill(shape, 0, desc.dtype)


def close_branches(
    parent: Region,
    choice: Choice,
    regions: Sequence[Region],
    results: Sequence[Term],
) -> Term:
    """Add the op that runs one of `regions`, and return its result."""
    merger = Merger(parent, regions, parent.copies.site)
    result = merger.merge(results)
    merger.settle()
    is_if = len(regions) == 2 and not choice.layered
    add_branches(parent, choice.selector, regions, merger.outputs, merger.cells, is_if)
    merger.link()
    return result


class Merger:
    """Collects the results of `regions`, which become the outputs of one op in `parent`."""

    def __init__(
        self, parent: Region, regions: Sequence[Region], site: Hashable
    ) -> None:
        self.parent = parent
        self._site = site
        self.regions = regions
        self.outputs: list[list[Value]] = [[] for _ in regions]
        # One per output, for the caller to fill once the op exists.
        self.cells: list[Cell] = []
        self._exported: dict[tuple[int, ...], tuple[Sequence[Term], Cell]] = {}
        # The results that may have another name, and what they are in each region.
        self._shared: list[Term] = []
        self._moved: dict[Cell, Cell] = {}

    def merge(self, operands: Sequence[Term]) -> Term:
        """The operand that is `operands[i]` if region `i` ran."""
        present = [operand for operand in operands if operand is not ABSENT]
        first = present[0]
        if any(isinstance(operand, (Closure, Choice)) for operand in present):
            return self._merge_options(operands)
        lengths = {len(o) if is_tuple(o) else None for o in present}
        if is_tuple(first) and len(lengths) == 1:
            return self._merge_items(operands, len(first))
        if all(isinstance(operand, Environ) for operand in present):
            return self._merge_environs(operands)
        is_local = isinstance(first, Cell) and first.home in self.regions
        if not is_local and all(same(first, other) for other in present):
            return first
        missing = [operand for operand in present if isinstance(operand, Missing)]
        return missing[0] if missing else self.export(operands)

    def export(self, operands: Sequence[Term]) -> Cell:
        """A cell that `settle` will make `operands[i]` if region `i` ran."""
        key = tuple(map(id, operands))
        if key not in self._exported:
            present = [operand for operand in operands if operand is not ABSENT]
            self._exported[key] = (operands, Cell(covering_desc(present), self.parent))
        return self._exported[key][1]

    def settle(self) -> None:
        """Once all is merged: decide the outputs."""
        copies, exported = self.parent.copies, self._exported.values()
        uses = Counter(r for items, _ in exported for i in items for r in roots_of(i))
        for operands, cell in exported:
            is_shared = any(
                root.home not in self.regions
                or uses[root] > 1
                or copies.is_shared(root)
                for operand in operands
                for root in roots_of(operand)
            ) or any(isinstance(operand, np.ndarray) for operand in operands)
            if is_shared and copies.needs_reference(self._site):
                cell.alias = self._reference(operands, cell.desc)
            else:
                self._output(operands, cell)
            if is_shared:
                self._shared += [cell, *operands]

    def link(self) -> None:
        """Once the op exists: writes from here on may reach a result by another name."""
        self.parent.copies.link(self._site, self._shared)

    def _output(self, operands: Sequence[Term], cell: Cell) -> Cell:
        for region, operand, outputs in zip(
            self.regions, operands, self.outputs, strict=True
        ):
            if operand is ABSENT:
                outputs.append(placeholder(region, cell.desc))
            else:
                outputs.append(
                    region.builder.tensor(region.values(operand), cell.desc.dtype)
                )
        self.cells.append(cell)
        return cell

    def _reference(self, operands: Sequence[Term], desc: TensorDesc) -> Reference:
        """Each region says which root it means, and where in it."""
        cells = {
            region: as_cell(region, operand, desc.dtype)
            for region, operand in zip(self.regions, operands, strict=True)
            if operand is not ABSENT
        }
        outer = {r: list(map(self._outside, roots_of(c))) for r, c in cells.items()}
        roots = tuple(dict.fromkeys(root for each in outer.values() for root in each))

        def output(values: Mapping[Region, Value], desc: TensorDesc) -> Cell:
            items = [values.get(region, ABSENT) for region in self.regions]
            return self._output(items, Cell(desc, self.parent))

        selector = positions = None
        if len(roots) > 1:
            numbers = {
                region: number_of(region, cell, list(map(roots.index, outer[region])))
                for region, cell in cells.items()
            }
            selector = output(numbers, TensorDesc(DType.INT32, ()))
        if not all(map(is_whole, cells.values())):
            places = {r: positions_of(r, cell) for r, cell in cells.items()}
            positions = output(places, TensorDesc(DType.INT64, desc.shape))
        return Reference(roots, selector, positions)

    def _outside(self, root: Cell) -> Cell:
        """`root` as the parent has it. One that a region made moves out, once."""
        if root.home in self.regions and root not in self._moved:
            items = [root if r is root.home else ABSENT for r in self.regions]
            self._moved[root] = self._output(items, Cell(root.desc, self.parent))
        return self._moved.get(root, root)

    def _merge_items(self, operands: Sequence[Term], length: int) -> tuple[Term, ...]:
        return tuple(
            self.merge([o[index] if is_tuple(o) else ABSENT for o in operands])
            for index in range(length)
        )

    def _merge_environs(self, operands: Sequence[Term]) -> Environ:
        """A placeholder is zeros, and so is the gradient that a branch does not set."""
        tables: list[Mapping[int, Term]] = [
            o.entries if isinstance(o, Environ) else {} for o in operands
        ]
        keys = dict.fromkeys(key for table in tables for key in table)
        return Environ(
            {key: self.export([t.get(key, ABSENT) for t in tables]) for key in keys}
        )

    def _merge_options(self, operands: Sequence[Term]) -> Term:
        """Options of one kind merge with each other; a selector tells the kinds apart."""
        kinds: dict[Hashable, list[Term]] = {}
        for index, operand in enumerate(operands):
            for option in () if operand is ABSENT else options_of(operand):
                members = kinds.setdefault(kind_key(option), [ABSENT] * len(operands))
                if members[index] is not ABSENT and not same(members[index], option):
                    raise ValueError("it chooses between two bindings of one function")
                members[index] = option
        options = tuple(map(self._merge_kind, kinds.values()))
        if len(options) == 1:
            return options[0]
        selectors = [
            operand if operand is ABSENT else selector_for(region, operand, list(kinds))
            for region, operand in zip(self.regions, operands, strict=True)
        ]
        return Choice(self.export(selectors), options)

    def _merge_kind(self, members: Sequence[Term]) -> Term:
        first = next(member for member in members if member is not ABSENT)
        if not isinstance(first, Closure):
            return self.merge(members)
        args = [m.args if isinstance(m, Closure) else ABSENT for m in members]
        return type(first)(first.function, self._merge_items(args, len(first.args)))


def kind_key(option: Term) -> Hashable:
    if isinstance(option, Closure):
        return isinstance(option, Jump), option.function, len(option.args)
    return None


def selector_for(region: Region, operand: Term, kinds: Sequence[Hashable]) -> Term:
    """The int32 index in `kinds` of the option that `operand` turns out to be."""
    indices = np.array(
        [kinds.index(kind_key(o)) for o in options_of(operand)], np.int32
    )
    b = region.builder
    if not isinstance(operand, Choice):
        return np.int32(indices[0])
    index = b.cast(region.read(operand.selector), DType.INT32)
    if indices.tolist() == list(range(len(indices))):
        return region.hold(index)
    return region.hold(b.item(b.tensor(indices), index))
