"""opweave's side of a comparison: a graph as it comes back from its `.air` file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from opweave.air import load_air, save_air
from opweave.checking.validation import check_graph, check_nodes
from opweave.converting.steps import lower
from opweave.core import Array, DType, Graph
from opweave.core.source import SourceModel
from opweave.execution import Session
from opweave.execution.model_files import constant_weights
from opweave.lowering.results import descs_of
from opweave.mindir import read_mindir
from opweave.registry import Registry
from opweave.verification.rounding import INEXACT


@dataclass(frozen=True)
class Candidate:
    graph: Graph
    # Parameters as the model has them, since those it never writes are no Variables.
    initial_state: Mapping[str, Array]
    # The dtypes that the model itself computes in.
    dtypes: frozenset[DType] = INEXACT

    @staticmethod
    def from_mindir(
        path: Path, air: Path, registry: Registry, simplify: bool = True
    ) -> Candidate:
        """Lower the model, write it to `air` and read that."""
        model = read_mindir(path)
        lowered = lower(model, registry=registry, simplify=simplify)
        check_graph(lowered, registry)
        save_air(lowered, air)
        candidate = replace(
            Candidate.from_lowered(lowered, model), graph=load_air(air, registry)
        )
        candidate.take_origins(lowered)
        return candidate

    @staticmethod
    def from_lowered(lowered: Graph, model: SourceModel) -> Candidate:
        """The graph as it is, without the way through a file."""
        weights = {
            weight.name: weight.value
            for weight in model.weights.values()
            if weight.name not in lowered.idle_parameters
        }
        return Candidate(lowered, weights, frozenset(_dtypes(model)))

    @staticmethod
    def from_air(path: Path, registry: Registry) -> Candidate:
        graph = load_air(path, registry)
        check_nodes(graph, registry)
        variables = {
            node.name: node.attrs["value"]
            for node in graph.nodes
            if node.type == "Variable" and "value" in node.attrs
        }
        return Candidate(graph, constant_weights(graph) | variables)

    def run(
        self,
        inputs: Iterable[Array],
        session: Session,
        dump: dict[str, Array] | None = None,
    ) -> tuple[list[Array], dict[str, Array]]:
        """The outputs of one call, and every parameter after it."""
        outputs = session.run(self.graph, inputs, dump=dump)
        return outputs, {**self.initial_state, **session.variables}

    def take_origins(self, lowered: Graph) -> None:
        """A file does not say which primitive made a node, but its name finds it again."""
        origins = {(n.name, n.type): n.origin for g in lowered.walk() for n in g.nodes}
        for graph in self.graph.walk():
            for node in graph.nodes:
                node.origin = origins.get((node.name, node.type))


def _dtypes(model: SourceModel) -> Iterator[DType]:
    yield from (DType.of(weight.value.dtype) for weight in model.weights.values())
    for function in (model.main, *model.functions.values()):
        types = {p.type for p in function.parameters} | {n.type for n in function.nodes}
        yield from (desc.dtype for type in types for desc in descs_of(type))
