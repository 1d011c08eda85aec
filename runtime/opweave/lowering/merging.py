"""Joining what several subgraphs yield into one operand of the graph that holds them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import reduce

import numpy as np

from opweave.core import DType, TensorDesc, Value
from opweave.core.descriptors import common_shape
from opweave.lowering.operands import (
    Cell,
    Choice,
    Closure,
    Environ,
    Jump,
    Missing,
    Operand,
    dtype_of,
    is_tuple,
    leaves,
    promoted,
    same,
)
from opweave.lowering.region import Region

# What a subgraph yields for an operand that only the other subgraphs have.
ABSENT = object()


def options_of(operand: Operand) -> tuple[Operand, ...]:
    return operand.options if isinstance(operand, Choice) else (operand,)


def covering_desc(operands: Sequence[Operand]) -> TensorDesc:
    """A descriptor that fits each of some tensors, numbers or tuples of numbers."""
    shapes = [_shape_of(operand) for operand in operands]
    return TensorDesc(promoted(*operands), reduce(common_shape, shapes))


def _shape_of(operand: Operand) -> tuple[int, ...] | None:
    if isinstance(operand, Cell):
        return operand.desc.shape
    if is_tuple(operand):
        inner = _shape_of(operand[0]) if operand else ()
        return None if inner is None else (len(operand), *inner)
    dtype_of(operand)
    return np.shape(operand)


def placeholder(region: Region, desc: TensorDesc) -> Value:
    """A value for a slot that will not be looked at."""
    shape = tuple(max(size, 0) for size in desc.shape or ())
    return region.builder.fill(shape, 0, desc.dtype)


class Merger:
    """Collects the results of `regions`, which become the outputs of one op in `parent`."""

    def __init__(self, parent: Region, regions: Sequence[Region]) -> None:
        self.parent = parent
        self.regions = regions
        self.outputs: list[list[Value]] = [[] for _ in regions]
        # One per output, for the caller to fill once the op exists.
        self.cells: list[Cell] = []
        self._exported: dict[tuple[int, ...], tuple[Sequence[Operand], Cell]] = {}

    def merge(self, operands: Sequence[Operand]) -> Operand:
        """The operand that is `operands[i]` if region `i` ran."""
        present = [operand for operand in operands if operand is not ABSENT]
        first = present[0]
        if any(isinstance(operand, (Closure, Choice)) for operand in present):
            return self._merge_options(operands)
        if all(map(is_tuple, present)) and len(set(map(len, present))) == 1:
            return tuple(
                self.merge([o if o is ABSENT else o[index] for o in operands])
                for index in range(len(first))
            )
        if all(isinstance(operand, Environ) for operand in present):
            return self._merge_environs(operands)
        is_local = isinstance(first, Cell) and first.home in self.regions
        if not is_local and all(same(first, other) for other in present):
            return first
        missing = [operand for operand in present if isinstance(operand, Missing)]
        return missing[0] if missing else self.export(operands)

    def export(self, operands: Sequence[Operand]) -> Cell:
        """Add an output that gives `operands[i]` in region `i`."""
        key = tuple(map(id, operands))
        if key in self._exported:
            return self._exported[key][1]
        present = [operand for operand in operands if operand is not ABSENT]
        cell = Cell(covering_desc(present), self.parent, frozen=holds_weight(present))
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
        self._exported[key] = (operands, cell)
        return cell

    def _merge_environs(self, operands: Sequence[Operand]) -> Environ:
        """A placeholder is zeros, and so is the gradient that a branch does not set."""
        tables: list[Mapping[int, Operand]] = [
            {} if operand is ABSENT else operand.entries for operand in operands
        ]
        keys = dict.fromkeys(key for table in tables for key in table)
        return Environ(
            {key: self.export([t.get(key, ABSENT) for t in tables]) for key in keys}
        )

    def _merge_options(self, operands: Sequence[Operand]) -> Operand:
        """Options of one kind merge with each other; a selector tells the kinds apart."""
        kinds: dict[Hashable, list[Operand]] = {}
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

    def _merge_kind(self, members: Sequence[Operand]) -> Operand:
        first = next(member for member in members if member is not ABSENT)
        if not isinstance(first, Closure):
            return self.merge(members)
        args = self.merge([m if m is ABSENT else m.args for m in members])
        return type(first)(first.function, args)


def kind_key(option: Operand) -> Hashable:
    if isinstance(option, Closure):
        return isinstance(option, Jump), option.function, len(option.args)
    return None


def selector_for(
    region: Region, operand: Operand, kinds: Sequence[Hashable]
) -> Operand:
    """The int32 index in `kinds` of the option that `operand` turns out to be."""
    indices = np.array(
        [kinds.index(kind_key(o)) for o in options_of(operand)], np.int32
    )
    if not isinstance(operand, Choice):
        return indices.reshape(())
    b = region.builder
    index = b.cast(region.read(operand.selector), DType.INT32)
    if indices.tolist() == list(range(len(indices))):
        return region.hold(index)
    return region.hold(b.item(b.tensor(indices), index))


def holds_weight(operands: Sequence[Operand]) -> bool:
    cells = (leaf for leaf in leaves(tuple(operands)) if isinstance(leaf, Cell))
    return any(cell.is_weight or cell.frozen for cell in cells)
