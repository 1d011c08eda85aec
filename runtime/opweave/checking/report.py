"""The findings of `check`, gathered from every kind of check."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from opweave.checking.races import find_races
from opweave.checking.shapes import descriptors_restored, shape_faults
from opweave.checking.support import Doubt, dtype_doubts, op_doubts
from opweave.checking.validation import (
    Fault,
    find_faults,
    inner_graphs_first,
    signature_of,
)
from opweave.checking.variables import uninitialised_variables
from opweave.core import Graph, Node, Signature
from opweave.core.chips import Chip
from opweave.errors import GraphError, counted
from opweave.registry import Registry


@dataclass(frozen=True)
class Finding:
    """One error or warning, and the nodes that it is about."""

    kind: str
    message: str
    evidence: str = ""
    op: str | None = None
    nodes: tuple[str, ...] = ()

    @property
    def count(self) -> int:
        return len(self.nodes) or 1

    @property
    def layer(self) -> str | None:
        """That of the first node in a layer, or else the first node's name."""
        layers = (name.rpartition("/")[0] for name in self.nodes)
        return next(filter(None, (*layers, *self.nodes)), None)

    def __str__(self) -> str:
        text = self.message
        if self.op:
            nodes = f"{self.count} nodes, such as" if self.count > 1 else "at"
            name = next((name for name in self.nodes if "/" in name), self.nodes[0])
            text = f"{self.op} ({nodes} {name}): {text}"
        # Names in a file may hold line breaks.
        text = " ".join(text.splitlines())
        return f"{text}\n  evidence: {self.evidence}" if self.evidence else text


@dataclass(frozen=True)
class CheckReport:
    """Errors are certainly wrong. Warnings are what Huawei's sources suggest."""

    soc: str | None
    errors: tuple[Finding, ...]
    warnings: tuple[Finding, ...]

    def passed(self, strict: bool = False) -> bool:
        """Whether nothing was found, which is no proof that `atc` will compile it."""
        return not self.errors and not (strict and self.warnings)

    def as_dict(self) -> dict[str, Any]:
        def listed(findings: Iterable[Finding]) -> list[dict[str, Any]]:
            return [asdict(f) | {"count": f.count, "layer": f.layer} for f in findings]

        found = {"errors": listed(self.errors), "warnings": listed(self.warnings)}
        return {"soc": self.soc, **found}

    def __str__(self) -> str:
        lines = [f"error: {finding}" for finding in self.errors]
        lines += [f"warning: {finding}" for finding in self.warnings]
        counts = {"error": len(self.errors), "warning": len(self.warnings)}
        total = ", ".join(counted(n, word) for word, n in counts.items())
        scope = f" for {self.soc}" if self.soc else " (--soc also checks a chip's ops)"
        lines.append(f"{total}{scope}. Only atc can tell whether the model compiles.")
        return "\n".join(lines)


def report_on(graph: Graph, registry: Registry, chip: Chip | None) -> CheckReport:
    soc = str(chip) if chip else None
    try:
        faults = list(find_faults(graph, registry))
    except GraphError as error:
        return CheckReport(soc, (Finding("structure", str(error)),), ())
    races: list[str] = []
    skipped: list[Finding] = []
    with descriptors_restored(graph):
        if _can_be_followed(graph, faults):
            races = _races(graph, registry)
            faults += uninitialised_variables(graph)
            faulty = {f.node for f in faults if f.node and f.kind != "variable"}
            faults += shape_faults(graph, faulty)
        else:
            text = "shapes, races and Variables are checked once the errors are mended"
            skipped.append(Finding("unchecked", text))
        doubts = [_about(node, *d) for node, d in _doubts(graph, registry, chip)]
    errors = [_about(fault.node, fault.kind, fault.text) for fault in faults]
    errors += [Finding("race", race) for race in races]
    return CheckReport(soc, _grouped(errors), _grouped(doubts + skipped))


def _can_be_followed(root: Graph, faults: list[Fault]) -> bool:
    """Whether every edge leads to a node, and into and out of every subgraph."""
    present = {graph: set(graph.nodes) for graph in root.walk()}
    for _, graph, node, _ in faults:
        if node is None or node.subgraphs:
            return False
        sources = [getattr(value, "node", None) for value in node.inputs if value]
        if not present[graph].issuperset([*sources, *node.controls]):
            return False
    return True


def _races(graph: Graph, registry: Registry) -> list[str]:
    graphs = inner_graphs_first(graph)
    found = ((n.type, signature_of(n, registry)) for g in graphs for n in g.nodes)
    return find_races(graphs, {op: each for op, each in found if each})


def _doubts(
    root: Graph, registry: Registry, chip: Chip | None
) -> Iterator[tuple[Node, Doubt]]:
    @cache
    def of_type(op: str, signature: Signature | None) -> list[Doubt]:
        is_own = op not in registry.packs[0].ops
        return list(op_doubts(op, signature, chip, registry.chips, is_own))

    for graph in root.walk():
        for node in graph.nodes:
            for doubt in of_type(node.type, signature_of(node, registry)):
                yield node, doubt
            if chip and node.signature:
                for doubt in dtype_doubts(node, node.signature, chip):
                    yield node, doubt


def _about(node: Node | None, kind: str, message: str, evidence: str = "") -> Finding:
    if node is None:
        return Finding(kind, message, evidence)
    return Finding(kind, message, evidence, node.type, (node.name,))


def _grouped(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Those that differ only in their node, as one."""
    groups: dict[Finding, list[str]] = {}
    for finding in findings:
        groups.setdefault(replace(finding, nodes=()), []).extend(finding.nodes)
    return tuple(replace(each, nodes=tuple(nodes)) for each, nodes in groups.items())
