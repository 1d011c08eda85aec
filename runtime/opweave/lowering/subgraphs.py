"""Closing finished regions into an If, a Case or a While."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opweave.building.operands import Operand
from opweave.core import DType, Value
from opweave.core.converters import Site
from opweave.core.source import Primitive
from opweave.lowering.operands import Cell
from opweave.lowering.region import Region
from opweave.lowering.settings import Call
from opweave.lowering.tables import apply_tables


class LoopVariable(NamedTuple):
    """One value that a While carries, as each of the three graphs sees it."""

    initial: Value
    in_cond: Value
    in_body: Value
    following: Value
    final: Cell


def add_branches(
    parent: Region,
    selector: Cell,
    regions: Sequence[Region],
    outputs: Sequence[Sequence[Value]],
    results: Sequence[Cell],
    is_if: bool = False,
) -> None:
    """Add the op that runs one of `regions`, and gives its `outputs` to `results`."""
    written = list(dict.fromkeys(cell for region in regions for cell in region.written))
    for region, values in zip(regions, outputs, strict=True):
        region.finish([*values, *map(region.read, written)])
    captured = _captured(regions)
    for region in regions:
        region.set_parameters(_data_for(region, captured))

    index = parent.read(selector)
    if is_if:
        # Option 1 is the one for a true selector, and If names that branch first.
        op, regions = "If", regions[::-1]
    else:
        op, index = "Case", parent.builder.cast(index, DType.INT32)
    inputs = (index, tuple(map(parent.read, captured)))
    cells = [*results, *written]
    _assign(parent, cells, _add_op(parent, op, inputs, cells, regions))


def close_loop(
    parent: Region,
    cond: Region,
    body: Region,
    predicate: Value,
    state: Sequence[LoopVariable],
) -> None:
    """Add the While that carries `state`, and after it every outer cell that is used."""
    cond.finish([predicate])
    written = list(body.written)
    body.finish([*(variable.following for variable in state), *map(body.read, written)])
    captured = list(dict.fromkeys((*written, *_captured((cond, body)))))
    cond.set_parameters([*(v.in_cond for v in state), *_data_for(cond, captured)])
    passed = _data_for(body, captured)
    body.graph.outputs += passed[len(written) :]
    body.set_parameters([*(variable.in_body for variable in state), *passed])

    inputs = (*(variable.initial for variable in state), *map(parent.read, captured))
    changed = [*(variable.final for variable in state), *written]
    cells = [*changed, *captured[len(written) :]]
    outputs = _add_op(parent, "While", (inputs,), cells, (cond, body))
    _assign(parent, changed, outputs[: len(changed)])


def _captured(regions: Sequence[Region]) -> list[Cell]:
    return list(dict.fromkeys(cell for region in regions for cell in region.captures))


def _data_for(region: Region, cells: Sequence[Cell]) -> list[Value]:
    return [region.captures.get(cell) or region.parameter(cell.desc) for cell in cells]


def _add_op(
    parent: Region,
    primitive: str,
    inputs: tuple[Operand, ...],
    results: Sequence[Cell],
    regions: Sequence[Region],
) -> list[Value]:
    b = parent.builder
    # Reading a reference adds a Case in the midst of lowering a primitive.
    outer_results, b.results = b.results, tuple(cell.desc for cell in results)
    graphs = [region.graph for region in regions]
    call = Call(Primitive(primitive), inputs, Site())
    apply_tables(b.registry.adapter(primitive), b, call, subgraphs=graphs)
    b.results = outer_results
    node = parent.graph.nodes[-1]
    if any(graph.targets for graph in graphs):
        parent.add_effect(node)
    parent.is_repeatable &= all(region.is_repeatable for region in regions)
    return node.outputs


def _assign(parent: Region, cells: Sequence[Cell], values: Sequence[Value]) -> None:
    for cell, value in zip(cells, values, strict=True):
        if parent.knows(cell):
            parent.write(cell, value)
        else:
            parent.hold(value, cell)
