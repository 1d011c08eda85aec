"""The public entry to running graphs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from opweave.core import Array, Graph
from opweave.errors import ExecutionError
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
    """

    def __init__(
        self,
        registry: Registry | None = None,
        *,
        kernels: Mapping[str, KernelFunction] | None = None,
        max_iterations: int = MAX_ITERATIONS,
        on_node: NodeObserver | None = None,
        weights_folder: StrPath = ".",
    ) -> None:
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

    def run(self, graph: Graph, inputs: Iterable[npt.ArrayLike] = ()) -> list[Array]:
        """The graph's outputs for `inputs`, which are in the order of `graph.inputs`.

        The targets run too. If the run fails, `variables` stays as it was.
        """
        if isinstance(inputs, (np.ndarray, Mapping)):
            raise ExecutionError("inputs must be a list, with one array per Data node")
        interpreter = Interpreter(
            self._program(graph), self.variables, self.max_iterations, self.on_node
        )
        # Copies, since these may be views of constants or of the caller's arrays.
        outputs = [array.copy() for array in interpreter.run(graph, list(inputs))]
        assigned = interpreter.assigned
        self.variables.update({n: assigned.pop(n).copy() for n in list(assigned)})
        return outputs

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
