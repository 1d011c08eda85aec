"""One GE graph under construction, and what each cell holds in it.

The source is walked in file order, which is a valid order for its effects. That fixes
which write each read sees, and control edges then keep just that much of the order.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import cast

from opweave.building.builder import Builder
from opweave.building.layouts import infer_early
from opweave.building.operands import Operand, is_tuple
from opweave.core import Graph, Mode, Node, TensorDesc, Value
from opweave.core.graph import ancestors
from opweave.core.shapes.contents import remember
from opweave.lowering.copies import Copies
from opweave.lowering.operands import Cell, Term
from opweave.registry import Registry


@dataclass(slots=True)
class _Contents:
    # The present value, safe from later writes; None until it is next read.
    snapshot: Value | None
    # The buffer that in-place ops overwrite, and where to read it after the last one.
    storage: Value | None = None
    latest: Value | None = None
    writer: Node | None = None
    readers: list[Node] = field(default_factory=list)


class Region:
    """The root graph, a branch, or a loop's condition or body."""

    def __init__(
        self, name: str, registry: Registry, mode: Mode, copies: Copies
    ) -> None:
        self.copies = copies
        self.is_root = True
        self.graph = Graph(name)
        self.graph._infer_early = infer_early
        self.builder = Builder(self.graph, registry, mode)
        # Cells of enclosing regions: the Data node of each one read, and those written.
        self.captures: dict[Cell, Value] = {}
        self.written: dict[Cell, None] = {}
        # Every cell that is written here, its own included.
        self.overwritten: set[Cell] = set()
        self.last_effect: Node | None = None
        # Running it twice is not the same as running it once.
        self.is_repeatable = True
        self._contents: dict[Cell, _Contents] = {}
        # An alias's value, after those of its roots from which it was computed.
        self._aliased: dict[Cell, tuple[list[Value], Value]] = {}
        self._kept: list[Node] = []
        # (write, earlier reads): an edge is due only if something turns out to use a read.
        self._hazards: list[tuple[Node, list[Node]]] = []

    def child(self, role: str) -> Region:
        child = Region(role, self.builder.registry, self.builder.mode, self.copies)
        child.is_root = False
        return child

    def parameter(self, desc: TensorDesc, name: str | None = None) -> Value:
        """A new Data node. `finish` gives it its index."""
        name = name and self.graph.fresh_name(name)
        value = self.builder._node("Data", {}, name=name).result
        value.desc = desc
        return value

    def hold(self, value: Value, cell: Cell | None = None) -> Cell:
        """Give a new cell of this region its first value."""
        cell = cell or Cell(value.desc, self)
        self._contents[cell] = _Contents(value)
        return cell

    def knows(self, cell: Cell) -> bool:
        """Whether `cell` has a value already."""
        return cell.home is not self or cell in self._contents

    def hold_weight(self, storage: Value) -> Cell:
        cell = Cell(storage.desc, self, is_weight=True)
        self._contents[cell] = _Contents(None, storage, storage)
        return cell

    def read(self, cell: Cell) -> Value:
        if cell.alias:
            roots = list(map(self.read, cell.alias.roots))
            if cell not in self._aliased or self._aliased[cell][0] != roots:
                self._aliased[cell] = (roots, cell.alias.read(self, cell.desc))
            return self._aliased[cell][1]
        contents = self._contents.get(cell) or self._open(cell)
        if contents.snapshot is None:
            copy = self.builder._node("Identity", {"x": contents.latest})
            if contents.writer and contents.latest is contents.storage:
                copy.after(contents.writer)
            contents.snapshot = copy.result
            contents.snapshot.desc = cell.desc
            contents.readers.append(copy)
        return contents.snapshot

    def peek(self, cell: Cell) -> Value | None:
        """What `read` would give, if that takes no new node."""
        contents = self._contents.get(cell)
        return contents.snapshot if contents else None

    def values(self, term: Term) -> Operand:
        """`term` with each cell's present value in place of the cell."""
        if isinstance(term, Cell):
            return self.read(term)
        if is_tuple(term):
            return tuple(map(self.values, term))
        # A closure or a missing result is refused by whatever wants a tensor of it.
        return cast(Operand, term)

    def write(self, cell: Cell, value: Value) -> None:
        if cell.alias:
            cell.alias.write(self, value)
        elif cell.is_weight and cell.home is self:
            inputs = {"ref": self._contents[cell].storage, "value": value}
            self.update_in_place(cell, self.builder._node("Assign", inputs), 0)
        else:
            self._note_write(cell)
            self._contents[cell] = _Contents(value)

    def update_in_place(
        self, cell: Cell, node: Node, position: int, readers: Iterable[Node] = ()
    ) -> None:
        """Let `node` overwrite `cell` through an input. `readers` use its output as is."""
        if cell.alias:
            scratch = self.hold(self.read(cell))
            self.update_in_place(scratch, node, position)
            self.write(cell, self.read(scratch))
            return
        self._note_write(cell)
        contents = self._open(cell)
        if contents.storage is None:
            # Others may hold the present value, so the op gets a copy to work on.
            before = self.read(cell)
            contents.storage = self.builder._node("TensorMove", {"x": before}).result
            contents.storage.desc = before.desc
            remember(contents.storage.node, before.desc, None)
        node.inputs[position] = contents.latest = contents.storage
        if contents.writer and contents.writer is not node:
            node.after(contents.writer)
        if contents.readers:
            self._hazards.append((node, contents.readers))
        contents.snapshot, contents.writer, contents.readers = None, node, list(readers)
        if node.input_names[position] in node.output_names:
            contents.latest = node.outputs[
                node.output_names.index(node.input_names[position])
            ]

    def add_effect(self, node: Node) -> None:
        """`node` must run, and after the effects that came before it."""
        if self.last_effect:
            node.after(self.last_effect)
        self.last_effect = node
        self.is_repeatable = False

    def keep(self, node: Node) -> None:
        """`node` must run even if nothing uses it, as a collective must on every rank."""
        self._kept.append(node)
        self.is_repeatable = False

    def finish(self, outputs: Sequence[Value]) -> None:
        """Set the results, and drop whatever neither they nor an effect needs."""
        graph = self.graph
        graph.outputs = list(outputs)
        graph.targets = [
            contents.writer
            for cell in self.written
            if cell.home is self and (contents := self._contents[cell]).writer
        ]
        graph.targets += [self.last_effect] if self.last_effect else []
        live = graph.needed_nodes()
        graph.targets += [node for node in self._kept if node not in live]
        graph.targets = list(dict.fromkeys(graph.targets))
        live |= ancestors(self._kept)
        for writer, readers in self._hazards:
            if writer in live:
                writer.after(*(r for r in readers if r in live and r is not writer))
        self.captures = {
            c: data for c, data in self.captures.items() if data.node in live
        }
        graph.replace_nodes(node for node in graph.nodes if node in live)

    def set_parameters(self, parameters: Sequence[Value]) -> None:
        """After `finish`: make `parameters` the graph's Data nodes, in this order."""
        for index, value in enumerate(parameters):
            value.node.attrs["index"] = index
        first = dict.fromkeys(value.node for value in parameters)
        self.graph.nodes = [*first, *(n for n in self.graph.nodes if n not in first)]
        self.graph.replace_nodes(self.graph.sorted_nodes())

    def _open(self, cell: Cell) -> _Contents:
        if cell not in self._contents:
            self.captures[cell] = self.parameter(cell.desc)
            self._contents[cell] = _Contents(self.captures[cell])
        return self._contents[cell]

    def _note_write(self, cell: Cell) -> None:
        self.copies.note_write(cell)
        self.overwritten.add(cell)
        if cell.is_weight or cell.home is not self:
            self.written[cell] = None
            self.is_repeatable = False
