"""opweave's side of a comparison: a graph as it comes back from its `.air` file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opweave.air import load_air, save_air
from opweave.checking.validation import check_graph, check_nodes
from opweave.core import Array, Graph
from opweave.execution import Session
from opweave.lowering import lower
from opweave.mindir import read_mindir
from opweave.registry import Registry


@dataclass(frozen=True)
class Candidate:
    graph: Graph
    # Parameters as the model has them, since those it never writes are no Variables.
    initial_state: Mapping[str, Array]

    @staticmethod
    def from_mindir(path: Path, air: Path, registry: Registry) -> Candidate:
        """Lower the model, write it to `air` and read that."""
        model = read_mindir(path)
        lowered = lower(model, registry=registry)
        check_graph(lowered, registry)
        save_air(lowered, air)
        weights = {
            weight.name: weight.value
            for weight in model.weights.values()
            if weight.name not in lowered.idle_parameters
        }
        return Candidate(load_air(air, registry), weights)

    @staticmethod
    def from_air(path: Path, registry: Registry) -> Candidate:
        graph = load_air(path, registry)
        check_nodes(graph, registry)
        weights = {
            node.name: node.attrs["value"]
            for node in graph.nodes
            if node.type in ("Const", "Constant", "Variable") and "value" in node.attrs
        }
        return Candidate(graph, weights)

    def run(
        self, inputs: Sequence[Array], session: Session
    ) -> tuple[list[Array], dict[str, Array]]:
        """The outputs of one call, and every parameter after it."""
        outputs = session.run(self.graph, inputs)
        return outputs, {**self.initial_state, **session.variables}
