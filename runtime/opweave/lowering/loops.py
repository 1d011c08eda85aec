"""A cycle of tail calls as a While."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeGuard

import numpy as np

from opweave.building.operands import is_tuple
from opweave.core import DType, TensorDesc, Value
from opweave.core.source import Function
from opweave.lowering.carrying import Carrier, Part, Path
from opweave.lowering.merging import (
    Merger,
    covering_desc,
    kind_key,
    options_of,
    placeholder,
    selector_for,
)
from opweave.lowering.operands import Cell, Choice, Closure, Jump, Term, same
from opweave.lowering.region import Region
from opweave.lowering.subgraphs import LoopVariable, close_loop
from opweave.lowering.tasks import Task

if TYPE_CHECKING:
    from opweave.lowering.interpreter import Interpreter

# A header is computed in both `cond` and `body`, so a longer one stays in the body.
_MAX_CONDITION_NODES = 32


@dataclass
class LoopFacts:
    """What lowering a body has shown so far. It only grows, so retries come to an end."""

    varying: dict[Path, TensorDesc] = field(default_factory=dict)
    # The header is a pure test that alone decides when to leave: a plain `while`.
    tests_first: bool = True


class Loop:
    """The body is lowered on the assumption that no argument changes, and again with
    those that did change carried, until the assumption holds.

    A plain `while` has its test as `cond`. Any other loop also carries a tag, which is 0
    to go round again and otherwise says which exit was taken, and that exit's arguments.
    """

    def __init__(
        self,
        interpreter: Interpreter,
        entry: Jump,
        members: set[Function],
        parent: Region,
        stops: frozenset[Function],
    ) -> None:
        self._interpreter = interpreter
        self._entry = entry
        self._members = members
        self._parent = parent
        self._facts = interpreter.loop_facts.setdefault(entry.function, LoopFacts())
        self._carrier = Carrier(parent, entry.function)
        callees = interpreter.analysis.calls.callees
        exits = {callee for member in members for callee in callees[member]} - members
        self._stops = stops | exits | {entry.function}

    def lower(self) -> Task:
        """Returns what follows the loop: its result, or the jumps out of it."""
        facts, carrier, parent = self._facts, self._carrier, self._parent
        while True:
            carrier.carry(facts.varying, self._arguments(self._entry))
            body = self._parent.child("body")
            in_body, start = self._enter(body)
            outcome = yield self._interpreter.evaluate(start, body)
            staying = self._staying_option(outcome, body) if facts.tests_first else None
            if staying is not None:
                outcome = outcome.options[staying]
            outcome = yield self._interpreter.resolve(outcome, body, self._stops)
            repeats = [
                option for option in options_of(outcome) if self._repeats(option)
            ]
            if staying is not None and (isinstance(outcome, Choice) or not repeats):
                facts.tests_first = False
            elif not repeats:
                return (yield self._interpreter.evaluate(self._entry, self._parent))
            elif not self._widen(start, repeats[0]):
                following = self._arguments(repeats[0])
                if not carrier.widen(body, following):
                    break

        cond = self._parent.child("cond")
        in_cond, test = self._enter(cond)
        initial, handed_on = carrier.initial(), carrier.following(body, following)
        state = {
            part: LoopVariable(
                initial[part],
                in_cond[part],
                in_body[part],
                handed_on[part],
                Cell(desc, parent),
            )
            for part, desc in carrier.parts().items()
        }
        final = carrier.assembled(parent, {part: v.final for part, v in state.items()})
        carrier.link(body, self._arguments(start), following, final)
        if staying is None:
            return self._close_tagged(cond, body, state, outcome, repeats[0])
        choice = yield self._interpreter.evaluate(test, cond)
        predicate = cond.builder.cast(cond.read(choice.selector), DType.BOOL)
        if staying == 0:
            predicate = cond.builder._op("LogicalNot", {"x": predicate})
        close_loop(self._parent, cond, body, predicate, list(state.values()))
        choice = yield self._interpreter.evaluate(_replaced(self._entry, final), parent)
        return choice.options[1 - staying]

    def _repeats(self, option: Term) -> TypeGuard[Jump]:
        return isinstance(option, Jump) and option.function is self._entry.function

    def _staying_option(self, outcome: Term, body: Region) -> int | None:
        """Which of a plain test's two options goes on with the loop."""
        if not isinstance(outcome, Choice) or len(outcome.options) != 2:
            return None
        if not body.is_repeatable or len(body.graph.nodes) > _MAX_CONDITION_NODES:
            return None
        stays = [
            isinstance(option, Jump) and option.function in self._members
            for option in outcome.options
        ]
        return stays.index(True) if stays.count(True) == 1 else None

    def _arguments(self, call: Jump) -> dict[Path, Term]:
        return {path: _at(call, path) for path in self._facts.varying}

    def _enter(self, region: Region) -> tuple[dict[Part, Value], Jump]:
        """Data nodes for the varying arguments, and the header's call with them."""
        data = {part: region.parameter(d) for part, d in self._carrier.parts().items()}
        cells = {part: region.hold(value) for part, value in data.items()}
        return data, _replaced(self._entry, self._carrier.assembled(region, cells))

    def _widen(self, start: Jump, following: Jump) -> bool:
        """Carry whatever the body changed. Returns whether that is news."""
        before, calls = self._facts.varying, (self._entry, start, following)
        paths = {*before, *_differences(start, following, ())}
        self._facts.varying = {
            path: covering_desc([_at(call, path) for call in calls])
            for path in sorted(paths)
            # What lies inside another is carried with it.
            if paths.isdisjoint(path[:length] for length in range(len(path)))
        }
        return self._facts.varying != before

    def _close_tagged(
        self,
        cond: Region,
        body: Region,
        carried: Mapping[Part, LoopVariable],
        outcome: Term,
        repeat: Jump,
    ) -> Term:
        exits = [option for option in options_of(outcome) if not self._repeats(option)]
        if not exits:
            raise ValueError(f"the loop at {repeat.function.name} can never end")
        parent = self._parent
        merger = Merger(parent, [body], repeat.function)
        kinds = [kind_key(option) for option in (repeat, *exits)]
        tag = merger.export([selector_for(body, outcome, kinds)])
        options = tuple(merger.merge([option]) for option in exits)
        merger.settle()
        results = [
            LoopVariable(
                placeholder(parent, cell.desc),
                cond.parameter(cell.desc),
                body.parameter(cell.desc),
                following,
                cell,
            )
            for cell, following in zip(merger.cells, merger.outputs[0], strict=True)
        ]
        inputs = {"x1": results[0].in_cond, "x2": cond.builder.tensor(np.int32(0))}
        predicate = cond.builder._op("Equal", inputs)
        close_loop(parent, cond, body, predicate, [*carried.values(), *results])
        merger.link()
        if len(options) == 1:
            return options[0]
        return Choice(parent.hold(parent.builder.sub(parent.read(tag), 1)), options)


def _parts(operand: Term) -> tuple[Term, ...] | None:
    if isinstance(operand, Closure):
        return operand.args
    return tuple(operand) if is_tuple(operand) else None


def _at(operand: Term, path: Path) -> Term:
    for index in path:
        parts = _parts(operand)
        if parts is None or index >= len(parts):
            raise ValueError("a tuple in a loop changes its structure")
        operand = parts[index]
    return operand


def _replaced(call: Jump, cells: Mapping[Path, Cell]) -> Jump:
    def rebuilt(operand: Term, path: Path) -> Term:
        parts = _parts(operand)
        if path in cells or parts is None:
            return cells.get(path, operand)
        items = tuple(rebuilt(part, (*path, i)) for i, part in enumerate(parts))
        return (
            type(operand)(operand.function, items)
            if isinstance(operand, Closure)
            else items
        )

    args = (rebuilt(arg, (index,)) for index, arg in enumerate(call.args))
    return Jump(call.function, tuple(args))


def _differences(first: Term, second: Term, path: Path) -> Iterator[Path]:
    left, right = _parts(first), _parts(second)
    if left is not None and right is not None and len(left) == len(right):
        if kind_key(first) != kind_key(second):
            raise ValueError(
                "a loop carries a function that changes, as its gradient does"
            )
        for index, (a, b) in enumerate(zip(left, right, strict=True)):
            yield from _differences(a, b, (*path, index))
    elif not same(first, second):
        yield path
