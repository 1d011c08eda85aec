"""Walking the source functions: calls are inlined, choices branch, and cycles loop.

MindIR has no If or While, only functions that end by calling one another. A tail call
is therefore not made at once but returned as a `Jump`, and whoever holds the jump
decides where it is made: after an If if both branches lead to it, or as a loop's next
round. `stops` names the functions whose jumps are for someone further out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

import numpy as np

from opweave.core.source import Function, Monad, Primitive, SourceNode
from opweave.errors import LoweringError, OpweaveError, OpweaveWarning, users_line
from opweave.lowering.analysis import Analysis, Body, primitive_name
from opweave.lowering.copies import site_of
from opweave.lowering.guards import past_guard, past_known_test
from opweave.lowering.loops import Loop, LoopFacts
from opweave.lowering.merging import close_branches, options_of
from opweave.lowering.naming import layer_of, note_origin
from opweave.lowering.operands import Cell, Choice, Closure, Jump, Term, roots_of
from opweave.lowering.primitives import PrimitiveLowering
from opweave.lowering.region import Region
from opweave.lowering.results import is_vector
from opweave.lowering.structural import HANDLERS, bound
from opweave.lowering.tasks import Task

# Inlining can grow a small file without bound, so it has a budget of nodes.
_BASE_BUDGET = 200_000
_BUDGET_PER_NODE = 200


class Interpreter:
    def __init__(
        self,
        analysis: Analysis,
        primitives: PrimitiveLowering,
        weights: Mapping[str, Cell],
    ) -> None:
        self.analysis = analysis
        self.loop_facts: dict[Function, LoopFacts] = {}
        # The node being lowered, for errors.
        self.current: SourceNode | None = None
        self._primitives = primitives
        self._globals: dict[str, Term] = {
            **analysis.model.constants,
            **weights,
            **dict.fromkeys(analysis.monads, Monad.MEMORY),
        }
        self._written_constants: set[Cell] = set()
        self._suspended: Counter[Function] = Counter()
        size = sum(len(body.nodes) + 1 for body in analysis.bodies.values())
        self._budget = _BASE_BUDGET + _BUDGET_PER_NODE * size

    def resolve(
        self, outcome: Term, region: Region, stops: frozenset[Function]
    ) -> Task:
        """Make the jumps in `outcome` until only results and stopped jumps remain."""
        while True:
            jumps = [o.function for o in options_of(outcome) if isinstance(o, Jump)]
            pending = [function for function in jumps if function not in stops]
            # Two jumps to one function have to become one before they are handed on.
            if not pending and len(set(jumps)) == len(jumps):
                return outcome
            if isinstance(outcome, Choice):
                onward = past_guard(outcome, region, self.analysis.model)
                onward = onward or past_known_test(outcome, region)
                if onward is not None:
                    outcome = onward
                    continue
                outcome = yield self._branch(
                    outcome, region, stops | self._joins(pending, stops)
                )
                continue
            assert isinstance(outcome, Jump)
            if members := self.analysis.calls.loop_of(outcome.function, stops):
                outcome = yield Loop(self, outcome, members, region, stops).lower()
            else:
                outcome = yield self.evaluate(outcome, region)

    def evaluate(self, call: Jump, region: Region) -> Task:
        """Lower one function into `region`, short of its tail call."""
        function = call.function
        body = self.analysis.bodies[function]
        names = [
            *self.analysis.free_names[function],
            *(p.name for p in function.parameters),
        ]
        self._budget -= len(body.nodes) + 1
        if self._budget < 0:
            raise ValueError("inlining the model's functions does not come to an end")
        scope = dict(zip(names, call.args, strict=True))
        if region.copies.has_references:
            self._hold_written_constants(body, scope, region)
        for node in body.nodes:
            self.current = node
            if isinstance(node.callee, Primitive):
                start = len(region.graph.nodes)
                scope[node.name] = self._apply(node, node.callee, scope, region)
                note_origin(region, start, node, node.callee, scope[node.name])
                if self._written_constants:
                    self._check_constant_write(node, function, scope)
                continue
            self._suspended[function] += 1
            if self._suspended[function] > 2:
                raise ValueError(
                    f"{function.name} is recursive, and GE can express only recursion "
                    "that is a loop. The gradient of a `while` is not one: write the loop "
                    "as a `for` over a constant range"
                )
            scope[node.name] = yield self.resolve(
                self._jump(node, scope), region, frozenset()
            )
            self._suspended[function] -= 1
        if body.tail_call:
            self.current = body.tail_call
            return self._jump(body.tail_call, scope)
        results = tuple(self._operand(name, scope) for name in function.outputs)
        return results[0] if len(results) == 1 else results

    def _hold_written_constants(
        self, body: Body, scope: dict[str, Term], region: Region
    ) -> None:
        """A constant that is written is one tensor to all the nodes that it reaches."""
        for node in filter(None, (*body.nodes, body.tail_call)):
            for name in node.inputs:
                value = self._globals.get(name)
                if name not in scope and region.copies.needs_reference(site_of(value)):
                    held = region.hold(region.builder.tensor(region.values(value)))
                    scope[name] = held
                    self._written_constants.add(held)

    def _check_constant_write(
        self, node: SourceNode, function: Function, scope: Mapping[str, Term]
    ) -> None:
        """`x += 1` goes on with its result. After `x.add_(1)`, x may have been folded."""
        result = scope[node.name]
        if (
            primitive_name(node) in HANDLERS
            or self._written_constants.isdisjoint(roots_of(result))
            or result is not scope.get(node.inputs[0])
        ):
            return
        users = (n for n in function.nodes if primitive_name(n) != "UpdateState")
        if node.name not in {*function.outputs, *(i for n in users for i in n.inputs)}:
            self._primitives.warnings[
                f"{primitive_name(node)}: it writes to a constant, such as a tensor from "
                "`zeros`, whose old value MindSpore's export may have folded into later "
                "results; compute that tensor from an input, or use the result of the write"
            ] = OpweaveWarning

    def _apply(
        self,
        node: SourceNode,
        primitive: Primitive,
        scope: dict[str, Term],
        region: Region,
    ) -> Term:
        operands = [
            scope[name] if name in scope else self._operand(name, scope)
            for name in node.inputs
        ]
        region.copies.site = node.name
        if primitive.name in HANDLERS:
            return HANDLERS[primitive.name](region, operands, node.type)
        has_monad = bool(operands) and isinstance(operands[-1], Monad)
        if has_monad and isinstance(operands[0], np.ndarray):
            # It may be written in place.
            held = region.hold(region.builder.tensor(operands[0]))
            region.copies.link(node.name, (operands[0], held))
            operands[0] = scope[node.inputs[0]] = held
        return self._primitives.lower(region, primitive, operands, node.type)

    def _jump(self, node: SourceNode, scope: Mapping[str, Term]) -> Term:
        args = [self._operand(name, scope) for name in node.inputs]
        outcome = bound(self._operand(str(node.callee), scope), args, Jump)
        for jump in options_of(outcome):
            assert isinstance(jump, Jump)
            function = jump.function
            given = len(jump.args) - len(self.analysis.free_names[function])
            if given != len(function.parameters):
                raise ValueError(
                    f"{function.name} takes {len(function.parameters)} arguments, not {given}"
                )
            taken = jump.args[len(jump.args) - given :]
            for parameter, arg in zip(function.parameters, taken, strict=True):
                if is_vector(parameter.type) and isinstance(arg, int | float):
                    raise ValueError(
                        "MindSpore's export has one number in place of a list of varying "
                        "length; pass that list as an input, not as a `mutable` constant"
                    )
        return outcome

    def _operand(self, name: str, scope: Mapping[str, Term]) -> Term:
        if name in scope:
            return scope[name]
        if name in self._globals:
            return self._globals[name]
        function = self.analysis.model.functions.get(name)
        if function is None:
            raise ValueError(f"it uses {name}, which has no value at that point")
        free = self.analysis.free_names[function]
        return Closure(function, tuple(self._operand(each, scope) for each in free))

    def _branch(
        self, choice: Choice, region: Region, stops: frozenset[Function]
    ) -> Task:
        origin = self.current
        is_if = len(choice.options) == 2 and not choice.layered
        roles = ("else", "then") if is_if else ("branch",) * len(choice.options)
        regions = [region.child(role) for role in roles]
        results = []
        for option, branch in zip(choice.options, regions, strict=True):
            results.append((yield self.resolve(option, branch, stops)))
        self.current = origin
        region.copies.site = origin and origin.name
        return close_branches(region, choice, regions, results)

    def _joins(
        self, targets: list[Function], stops: frozenset[Function]
    ) -> set[Function]:
        """Functions that several targets lead to. Lowering them once, after the branches
        have met again, keeps a run of `if`s from doubling the graph each time."""
        joins = self.analysis.calls.joins(targets, stops)
        if joins.issuperset(targets) and len(set(targets)) > 1:
            # The targets lie on one cycle, so each branch enters it on its own.
            return set()
        return joins


def located(error: Exception, node: SourceNode | None) -> LoweringError:
    """`error` with the node that caused it."""
    is_worded = isinstance(error, (ValueError, OpweaveError))
    cause = str(error) if is_worded else f"{type(error).__name__}: {error}"
    cause += users_line(error)
    if node is None:
        return LoweringError(f"cannot lower the model: {cause}")
    what = node.callee.name if isinstance(node.callee, Primitive) else "the call"
    if layer := layer_of(node.scope):
        what += f" of layer {layer}"
    return LoweringError(f"cannot lower {what} at {node.scope or node.name}: {cause}")
