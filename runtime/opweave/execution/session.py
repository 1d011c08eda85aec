"""The public entry to running graphs."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Mapping, MutableMapping
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from opweave.core import Array, Graph
from opweave.errors import ExecutionError, OpweaveWarning, some_of
from opweave.execution.arithmetic import Arithmetic, Float16, Precision, as_declared
from opweave.execution.inputs import in_input_order
from opweave.execution.interpreter import Interpreter, NodeObserver
from opweave.execution.plan import Program
from opweave.files import StrPath
from opweave.kernels.registration import (
    Kernel,
    KernelFunction,
    built_in_kernels,
    registered_kernels,
    user_kernel,
)
from opweave.registry import Registry

if TYPE_CHECKING:
    import numpy.typing as npt

MAX_ITERATIONS = 100_000

# A plan keeps its graph, and so its weights, alive.
_CACHED_PROGRAMS = 4


class Session:
    """Runs GE graphs on NumPy, and keeps their Variables by name between runs.

    `kernels` maps op types to functions, which take the place of any others.
    `max_iterations` bounds the iterations of all loops of one run together.
    `on_node(node, seconds)` is called after each kernel, in subgraphs too.
    `weights_folder` holds the files of FileConstant nodes.
    `precision="float16"` estimates `atc`'s default mode, in which float32 nodes compute
    in float16, except those named in `keep_dtype`.
    """

    def __init__(
        self,
        registry: Registry | None = None,
        *,
        kernels: Mapping[str, KernelFunction] | None = None,
        max_iterations: int = MAX_ITERATIONS,
        on_node: NodeObserver | None = None,
        weights_folder: StrPath = ".",
        precision: Precision | None = None,
        keep_dtype: Collection[str] = (),
    ) -> None:
        if precision not in (None, "float16"):
            raise ExecutionError(f"the precision is float16 or None, not {precision!r}")
        self._kept = frozenset(keep_dtype)
        self._arithmetic: Arithmetic = Float16(self._kept) if precision else as_declared
        self.variables: dict[str, Array] = {}
        self.max_iterations = max_iterations
        self.on_node = on_node
        self._registry = registry or Registry()
        self._kernels = {
            op_type: user_kernel(op_type, function)
            for op_type, function in (kernels or {}).items()
        }
        self._context = {"weights_folder": Path(weights_folder)}
        self._programs: dict[Graph, Program] = {}

    def run(
        self,
        graph: Graph,
        inputs: Iterable[npt.ArrayLike] | Mapping[str, npt.ArrayLike] = (),
        *,
        dump: MutableMapping[str, Array] | None = None,
    ) -> list[Array]:
        """The graph's outputs for `inputs`: by name, or in the order of `graph.inputs`.

        The targets run too. If the run fails, `variables` stays as it was.
        `dump` receives every node's results under `Value.name`, as read-only arrays.
        """
        if isinstance(inputs, Mapping):
            inputs = in_input_order(graph, inputs.items())
        if isinstance(inputs, np.ndarray):
            raise ExecutionError("inputs must be a list, with one array per Data node")
        self._warn_of_unknown_names(graph)
        program = self._program(graph)
        interpreter = Interpreter(
            program,
            self.variables,
            self.max_iterations,
            self.on_node,
            self._arithmetic,
            dump,
        )
        # A dump keeps what a cache held before the write.
        with program.caches.lent(self.variables if dump is None else {}) as caches:
            # Copies, since these may be views of constants or of the caller's arrays.
            outputs = [array.copy() for array in interpreter.run(graph, list(inputs))]
            assigned = interpreter.assigned
            changed = [n for n in assigned if not caches.is_current(n, assigned[n])]
            self.variables.update({n: assigned.pop(n).copy() for n in changed})
        return outputs

    def _warn_of_unknown_names(self, graph: Graph) -> None:
        # An init graph, which has no results, is not the one that they were meant for.
        if not (self._kept and graph.outputs):
            return
        names = {node.name for each in graph.walk() for node in each.nodes}
        if unknown := sorted(self._kept - names):
            message = f"keep_dtype: graph {graph.name} has no node {some_of(unknown)}"
            warnings.warn(message, OpweaveWarning, stacklevel=3)

    def _fork(self, arithmetic: Arithmetic) -> Session:
        """A session like this one, whose runs leave this one as it is."""
        fork = copy(self)
        fork.variables, fork._programs = dict(self.variables), {}
        fork._arithmetic, fork.on_node = arithmetic, None
        return fork

    def _program(self, graph: Graph) -> Program:
        program = self._programs.pop(graph, None)
        if program is None or not program.is_current(self._find_kernel):
            program = Program(graph, self._find_kernel, self._context)
        self._programs[graph] = program
        if len(self._programs) > _CACHED_PROGRAMS:
            del self._programs[next(iter(self._programs))]
        return program

    def _find_kernel(self, op_type: str) -> Kernel | None:
        if found := self._kernels.get(op_type) or registered_kernels().get(op_type):
            return found
        if (function := self._registry.find_kernel(op_type)) is not None:
            return user_kernel(op_type, function)
        return built_in_kernels().get(op_type)
