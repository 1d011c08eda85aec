"""One run of a program.

Each active graph is a generator on an explicit stack, so subgraphs nest to any depth.
Arrays are read-only and never changed: an in-place op replaces what a buffer holds.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any, TypeAlias

import numpy as np

from opweave.core import Array, Graph, Node, Value
from opweave.errors import ExecutionError, OpweaveError, users_line
from opweave.execution.arithmetic import Arithmetic, Computed
from opweave.execution.conformance import conform
from opweave.execution.plan import VARIABLE, Plan, Program, Step
from opweave.kernels.registration import SubgraphCalls

NodeObserver: TypeAlias = Callable[[Node, float], None]

_Buffers: TypeAlias = "dict[Value | None, Array | None]"


class Interpreter:
    """Runs a graph once. New values of Variables collect in `assigned`."""

    def __init__(
        self,
        program: Program,
        variables: Mapping[str, Array],
        max_iterations: int,
        on_node: NodeObserver | None,
        arithmetic: Arithmetic,
        dump: MutableMapping[str, Array] | None,
    ) -> None:
        self._arithmetic = arithmetic
        self._dump = dump
        self.assigned: dict[str, Array] = {}
        self._plans = program.plans
        self._caches = program.caches
        self._float_status = program.float_status
        if self._float_status:
            self._float_status.overflowed = False
        self._variables = variables
        self._max_iterations = max_iterations
        self._on_node = on_node
        self._iterations = 0
        self._stack: list[SubgraphCalls] = []

    def run(self, graph: Graph, inputs: Sequence[Any]) -> list[Array]:
        stack = self._stack
        stack.append(self._run_graph(self._plans[graph], inputs))
        results: Any = None
        # A device gives inf and nan without a word.
        with np.errstate(all="ignore"):
            while stack:
                try:
                    subgraph, arguments = stack[-1].send(results)
                except StopIteration as finished:
                    stack.pop()
                    results = finished.value
                else:
                    stack.append(self._run_graph(self._plans[subgraph], arguments))
                    results = None
        return list(results)

    def _run_graph(self, plan: Plan, inputs: Sequence[Any]) -> SubgraphCalls:
        buffers: _Buffers = {None: None}
        self._feed(plan, inputs, buffers)
        self._read_variables(plan, buffers)
        if self._dump is not None:
            self._dump.update(
                {
                    v.name: a
                    for v, a in buffers.items()
                    if v is not None and a is not None
                }
            )
        for step in plan.steps:
            binding = step.binding
            started = perf_counter()
            try:
                if binding.calls_subgraphs:
                    calls = binding.call(_arguments(step, buffers))
                    result = binding.unpack(
                        (yield from self._relay(binding.node, calls))
                    )
                    self._read_variables(plan, buffers)
                else:
                    result = self._arithmetic(binding, _arguments(step, buffers))
                self._store(step, result, buffers)
            except Exception as error:
                where = self._place(plan, binding.node)
                cause = _cause(error) + users_line(error)
                raise ExecutionError(f"{where}: {cause}") from error
            del result
            for buffer in step.released:
                del buffers[buffer]
            if self._on_node is not None:
                self._on_node(binding.node, perf_counter() - started)
        return [_read(buffers, buffer) for buffer in plan.outputs]

    def _place(self, plan: Plan, node: Node) -> str:
        nested = len(self._stack) > 1
        return f"{node.label} in subgraph {plan.graph.name}" if nested else node.label

    def _feed(self, plan: Plan, inputs: Sequence[Any], buffers: _Buffers) -> None:
        if len(inputs) != len(plan.inputs):
            wanted = ", ".join(f"{n.name}: {n.result.desc}" for n in plan.inputs)
            raise ExecutionError(
                f"graph {plan.graph.name} takes {len(plan.inputs)} inputs "
                f"({wanted or 'none'}), and got {len(inputs)}"
            )
        for index, (node, given) in enumerate(zip(plan.inputs, inputs, strict=True)):
            # Python numbers and lists have no width of their own to hold them to.
            exact = isinstance(given, (np.ndarray, np.generic))
            value = node.outputs[0]
            try:
                buffers[value] = conform(given, value.desc, exact)
            except (ValueError, OpweaveError) as error:
                where = self._place(plan, node)
                raise ExecutionError(f"{where}: input {index}: {error}") from None

    def _read_variables(self, plan: Plan, buffers: _Buffers) -> None:
        for node in plan.variables:
            name = node.name
            held = self.assigned.get(name, self._variables.get(name))
            initial = held is None
            if initial and (held := node.attrs.get("value")) is None:
                continue
            try:
                buffers[node.result] = array = conform(held, node.result.desc)
            except (ValueError, OpweaveError) as error:
                raise ExecutionError(f"{node.label}: its value {error}") from None
            if initial:
                self.assigned[name] = array

    def _relay(self, node: Node, calls: SubgraphCalls) -> SubgraphCalls:
        """Pass a kernel's subgraph calls on, and count the rounds of a loop."""
        first: Graph | None = None
        results: Any = None
        while True:
            try:
                subgraph, arguments = calls.send(results)
            except StopIteration as finished:
                outputs: list[Array] = finished.value
                return outputs
            if subgraph not in node.subgraphs:
                raise ValueError("the kernel called a graph that is not its subgraph")
            if len(self._stack) >= len(self._plans):
                raise ValueError(f"subgraph {subgraph.name} is part of a recursion")
            self._iterations += subgraph is first
            if self._iterations > self._max_iterations:
                raise ValueError(
                    f"loops ran for more than {self._max_iterations} iterations; "
                    "if they do end, raise max_iterations (--max-iterations)"
                )
            first = first or subgraph
            results = yield subgraph, arguments

    def _store(self, step: Step, result: Computed, buffers: _Buffers) -> None:
        outputs, updates = result
        node = step.binding.node
        for position, update in updates.items():
            buffer = step.inputs[position]
            assert buffer is not None
            try:
                buffers[buffer] = array = conform(update, buffer.desc)
            except ValueError as error:
                name = node.input_names[position]
                raise ValueError(f"the new value of {name} {error}") from None
            if buffer.node.type == VARIABLE:
                self.assigned[buffer.node.name] = array
            self._caches.note(array, buffer)
        for value in step.kept:
            buffers[value] = array = _checked_output(value, outputs[value.index])
            self._caches.note(array, value)
        for value, buffer in step.shared:
            _checked_output(value, buffers[buffer])
        if self._float_status and step.inputs:
            self._float_status.observe(buffers[value] for value in step.kept)
        if self._dump is not None:
            shared = {value: buffers[buffer] for value, buffer in step.shared}
            for value, output in zip(node.outputs, outputs, strict=True):
                # A kernel need not compute an output that nothing uses.
                with suppress(ValueError):
                    output = shared.get(value, output)
                    self._dump[value.name] = _checked_output(value, output)


def _arguments(step: Step, buffers: _Buffers) -> list[Any]:
    try:
        return [buffers[buffer] for buffer in step.inputs]
    except KeyError:
        # Only an unset Variable has no buffer, and only Assign can do without it.
        if step.binding.node.type == "Assign":
            buffers.setdefault(step.inputs[0], None)
        return [_read(buffers, buffer) for buffer in step.inputs]


def _read(buffers: _Buffers, buffer: Value | None) -> Any:
    if buffer is not None and buffer not in buffers:
        raise ExecutionError(
            f"Variable {buffer.node.name} has no value; run the init graph first, "
            "or set it in Session.variables"
        )
    return buffers[buffer]


def _checked_output(value: Value, result: Any) -> Array:
    try:
        if result is None:
            raise ValueError("is used, but the kernel does not compute it")
        return conform(result, value.desc)
    except ValueError as error:
        names = value.node.output_names
        name = names[value.index] if value.index < len(names) else value.index
        raise ValueError(f"output {name} {error}") from None


def _cause(error: Exception) -> str:
    text = " ".join(str(error).split())
    if text and isinstance(error, (ValueError, OpweaveError)):
        return text
    if isinstance(error, MemoryError):
        return f"out of memory: {text}".removesuffix(": ")
    return f"{type(error).__name__}: {text}".removesuffix(": ")
