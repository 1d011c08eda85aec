"""Facts about a source model that hold before anything is lowered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from opweave.core.source import (
    Function,
    Monad,
    OtherType,
    Primitive,
    SourceModel,
    SourceNode,
    SourceType,
    TensorType,
)
from opweave.lowering.call_graph import CallGraph
from opweave.lowering.primitives import adapter_for
from opweave.lowering.structural import STRUCTURAL
from opweave.registry import Registry


class Body(NamedTuple):
    """The nodes of a function that matter, and the call that it ends with, if any."""

    nodes: tuple[SourceNode, ...]
    tail_call: SourceNode | None


def primitive_name(node: SourceNode) -> str | None:
    return node.callee.name if isinstance(node.callee, Primitive) else None


def _names_used(node: SourceNode) -> tuple[str, ...]:
    return (
        node.inputs
        if isinstance(node.callee, Primitive)
        else (node.callee, *node.inputs)
    )


def _defined(function: Function) -> dict[str, SourceType]:
    return dict(function.parameters) | {n.name: n.type for n in function.nodes}


def _used(function: Function) -> Iterable[str]:
    names = chain.from_iterable(map(_names_used, function.nodes))
    return dict.fromkeys(chain(names, function.outputs))


class Analysis:
    def __init__(self, model: SourceModel, registry: Registry) -> None:
        self.model = model
        self._registry = registry
        functions = (model.main, *model.functions.values())
        own = {function: _defined(function) for function in functions}
        self._types: dict[str, SourceType] = {}
        for types in own.values():
            self._types |= types
        # Monads only order effects, and file order does that for us.
        self.monads = {name for name, t in self._types.items() if t is OtherType.MONAD}
        self.monads |= {n for n, v in model.constants.items() if isinstance(v, Monad)}
        self.monads |= {
            node.name
            for function in functions
            for node in function.nodes
            if isinstance(node.callee, Primitive) and node.callee.name == "UpdateState"
        }
        # What each function takes from outside itself, in the order of first use.
        outer = {f: [n for n in _used(f) if n not in own[f]] for f in functions}
        named = model.functions
        self.calls = CallGraph(
            {f: [named[n] for n in names if n in named] for f, names in outer.items()}
        )
        self.free_names = self._free_names(own, outer)
        self.effects = {f: list(filter(self._has_effect, f.nodes)) for f in functions}
        self._calls_have_effects = any(self.effects[f] for f in functions[1:])
        self.bodies: dict[Function, Body] = {}
        pending = [model.main]
        while pending:
            function = pending.pop()
            if function not in self.bodies:
                self.bodies[function], callees = self._body(function)
                pending += callees

    def primitive_calls(self) -> Iterator[tuple[Primitive, SourceNode]]:
        """The live nodes that need an adapter."""
        for body in self.bodies.values():
            for node in body.nodes:
                if (
                    isinstance(node.callee, Primitive)
                    and node.callee.name not in STRUCTURAL
                ):
                    yield node.callee, node

    def updates_weights(self) -> bool:
        keys = {weight.name for weight in self.model.weights.values()}
        for node in (n for function in self.bodies for n in self.effects[function]):
            primitive = node.callee
            assert isinstance(primitive, Primitive)
            if not primitive.attrs.get("side_effect_io"):
                type = self._types.get(next(iter(node.inputs), ""))
                first_is_weight = isinstance(type, TensorType) and type.ref_key in keys
                adapter = adapter_for(primitive, self._registry)
                inputs = node.inputs
                if adapter and adapter.writes:
                    inputs = inputs[adapter.writes - 1 : adapter.writes]
                if first_is_weight or any(
                    name in self.model.weights for name in inputs
                ):
                    return True
        return False

    def _has_effect(self, node: SourceNode) -> bool:
        primitive = node.callee
        if not isinstance(primitive, Primitive) or primitive.name in STRUCTURAL:
            return False
        if primitive.attrs.get("no_eliminate"):
            return True
        if self.monads.isdisjoint(node.inputs):
            return False
        adapter = adapter_for(primitive, self._registry)
        return not (adapter and adapter.view)

    def _free_names(
        self,
        own: dict[Function, dict[str, SourceType]],
        outer: dict[Function, list[str]],
    ) -> dict[Function, list[str]]:
        """The nodes and parameters of enclosing functions that each function needs."""
        free = {
            function: {n for n in names if n in self._types and n not in self.monads}
            for function, names in outer.items()
        }
        growing = any(free.values())
        while growing:
            before = sum(map(len, free.values()))
            for function in reversed(own):
                for callee in self.calls.callees[function]:
                    free[function] |= free[callee].difference(own[function])
            growing = sum(map(len, free.values())) > before
        return {function: sorted(names) for function, names in free.items()}

    def _body(self, function: Function) -> tuple[Body, list[Function]]:
        """The function's body, and the functions that its live nodes name."""
        roots = self.effects[function]
        tail = self._tail_call(function, roots)
        if self._calls_have_effects:
            roots = roots + [n for n in function.nodes if isinstance(n.callee, str)]
        results = (tail.name,) if tail else function.outputs
        needed = {*results, *(node.name for node in roots)}
        named = [self.model.functions[n] for n in results if n in self.model.functions]
        needed.update(name for callee in named for name in self.free_names[callee])
        live = []
        for node in reversed(function.nodes):
            is_order_only = (
                node.name in self.monads and primitive_name(node) in STRUCTURAL
            )
            if node.name not in needed or is_order_only:
                continue
            live.append(node)
            for name in _names_used(node):
                needed.add(name)
                if name in self.model.functions:
                    named.append(self.model.functions[name])
                    needed.update(self.free_names[named[-1]])
        return (
            Body(tuple(node for node in reversed(live) if node is not tail), tail),
            named,
        )

    def _tail_call(
        self, function: Function, effects: list[SourceNode]
    ) -> SourceNode | None:
        """The call whose result is the function's, with no effect after it."""
        if len(function.outputs) != 1:
            return None
        result = function.outputs[0]
        for node in reversed(function.nodes):
            if node.name == result and primitive_name(node) == "Depend" and node.inputs:
                result = node.inputs[0]
            elif isinstance(node.callee, str):
                # A loop that only has effects returns a constant, not its last call.
                repeats = (
                    result in self.model.constants
                    and function in self.calls.loop_of(function, frozenset())
                )
                return node if node.name == result or repeats else None
            elif node.name == result or (effects and node is effects[-1]):
                return None
        return None
