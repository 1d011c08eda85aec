"""Making a single-device training step data parallel.

A value is *local* if it differs between ranks: it comes from the batch or from a random
op, with no AllReduce on the way. The ranks stay in step only if no local value reaches
a weight, and that is checked for the whole graph before any of it is changed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from opweave.checking.validation import inner_graphs_first
from opweave.core import Graph, Node, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.core.memory import trace_memory, written_variables
from opweave.errors import some_of
from opweave.registry import Registry
from opweave.tuning.errors import TuningError
from opweave.tuning.parameters import gradient_positions
from opweave.tuning.step import ALL_REDUCE, WORLD_GROUP
from opweave.tuning.traits import has_trait


class Site(NamedTuple):
    """The input of `consumer` in front of which an AllReduce goes."""

    consumer: Node
    position: int

    @property
    def gradient(self) -> Value:
        value = self.consumer.inputs[self.position]
        assert value is not None
        return value


def insert_all_reduce(
    graph: Graph, mean_over: int | None, registry: Registry, notes: list[str]
) -> int:
    """Reduce every gradient over the ranks, or raise; the number of ops added."""
    sites, reduced_before = find_sites(graph)
    if not sites and all(node.type != ALL_REDUCE for node in graph.nodes):
        raise TuningError(
            f"graph {graph.name} has no gradients: no op has a port that its spec marks "
            "`gradient: true`. An optimizer that is written as plain arithmetic has "
            "none; export the step with its AllReduce ops in it"
        )
    if statistics := _check_weights_stay_equal(graph, sites):
        notes.append(f"Each rank keeps its own values of {some_of(statistics, 3)}.")
    if not sites:
        notes.append("No gradient lacks an AllReduce, so none was inserted.")
    elif reduced_before:
        weights = some_of(written_variables(node)[0].name for node in reduced_before)
        notes.append(f"The gradients of {weights} keep the AllReduce that they had.")
    # An accumulated gradient is a Variable, and must be read after the same write.
    last_writers = {
        (read.node, read.position): accesses.writer_before(read)
        for accesses in trace_memory(inner_graphs_first(graph))
        for read in accesses.reads
    }
    reduced: dict[tuple[Value, Node | None], Value] = {}
    for site in sites:
        key = site.gradient, last_writers.get(site)
        if key not in reduced:
            reduced[key] = _reduce(*key, mean_over, registry)
        site.consumer.inputs[site.position] = reduced[key]
    graph.replace_nodes(graph.sorted_nodes())
    return len(reduced)


def find_sites(graph: Graph) -> tuple[list[Site], list[Node]]:
    """Where gradients need an AllReduce, and the optimizer ops that need none."""
    uses = Counter(value for node in graph.nodes for value in node.inputs)
    uses.update(graph.outputs)
    local: set[Node] = set()
    reduced: set[Node] = set()
    sites, reduced_before = [], []
    for node in graph.sorted_nodes():
        feeds = [value.node for value in node.inputs if value]
        positions = gradient_positions(node)
        others = [v.node for i, v in enumerate(node.inputs) if v and i not in positions]
        if positions and not written_variables(node) and not local.isdisjoint(others):
            # LARS reads norms of the local gradient; a later port takes its result.
            positions = []
        for position in positions:
            source = Site(node, position).gradient.node
            if source in local or source not in reduced:
                sites.append(_ahead_of_decay(Site(node, position), uses, local))
            elif written_variables(node):
                reduced_before.append(node)
        if positions or node.type == ALL_REDUCE:
            reduced.add(node)
        elif has_trait(node, "per_rank") or not local.isdisjoint(feeds):
            local.add(node)
        elif not reduced.isdisjoint(feeds):
            reduced.add(node)
    return sites, reduced_before


def _ahead_of_decay(site: Site, uses: Counter[Value | None], local: set[Node]) -> Site:
    """Step back over `gradient + decay * weight` and any scaling that follows it.

    A sum over the ranks taken after it would count the decay once for each rank.
    """
    weights = written_variables(site.consumer)[:1]
    probe = site
    while weights and uses[probe.gradient] == 1:
        node = probe.gradient.node
        operands = [(i, value) for i, value in enumerate(node.inputs) if value]
        if has_trait(node, "sum"):
            rest = [i for i, v in operands if not _is_multiple_of(v, weights[0], local)]
        elif has_trait(node, "product", "quotient", "copy"):
            rest = [i for i, v in operands if not _is_setting(v, local)]
        else:
            break
        if len(rest) != 1 or (rest != [0] and has_trait(node, "quotient")):
            break
        probe = Site(node, rest[0])
        if probe.gradient.shape != site.gradient.shape:
            break
        if has_trait(node, "sum"):
            site = probe
    return site


def _is_multiple_of(value: Value, weight: Node, local: set[Node]) -> bool:
    node = value.node
    while has_trait(node, "product", "quotient", "copy"):
        factors = [v for v in node.inputs if v and not _is_setting(v, local)]
        if len(factors) != 1:
            return False
        node = factors[0].node
    return node is weight


def _is_setting(value: Value, local: set[Node]) -> bool:
    """A constant, or one number that is the same on every rank."""
    if value.node.type in CONSTANT_TYPES:
        return True
    return value.shape in ((), (1,)) and value.node not in local


def _upstream(nodes: Iterable[Node]) -> set[Node]:
    """`nodes` and all that feed them, except as a normalisation's moving statistics."""
    found = set(nodes)
    waiting = list(found)
    while waiting:
        node = waiting.pop()
        for name, value in zip(node.input_names, node.inputs, strict=False):
            if value and value.node not in found and not _is_statistic(name):
                found.add(value.node)
                waiting.append(value.node)
    return found


def _is_statistic(port: str) -> bool:
    return "mean" in port or "variance" in port or port == "running_var"


def _check_weights_stay_equal(graph: Graph, sites: Sequence[Site]) -> list[str]:
    """The Variables that will differ between ranks; raises if the step depends on one."""
    cut = set(sites)
    local: set[Node] = set()
    drifting: dict[Node, Node] = {}
    for node in graph.sorted_nodes():
        feeds = [v for i, v in enumerate(node.inputs) if Site(node, i) not in cut]
        if node.type != ALL_REDUCE and (
            has_trait(node, "per_rank") or any(v and v.node in local for v in feeds)
        ):
            local.add(node)
            drifting.update(dict.fromkeys(written_variables(node), node))
    for writer in filter(gradient_positions, drifting.values()):
        ports = [
            writer.input_names[i]
            for i, value in enumerate(writer.inputs)
            if value and value.node in local and Site(writer, i) not in cut
        ]
        raise TuningError(
            f"cannot insert AllReduce: {writer.label} takes {some_of(ports)} from each "
            "rank's own inputs, as a sparse update does, so the ranks would drift apart"
        )
    needed = _upstream(v.node for v in (*graph.outputs, *(s.gradient for s in sites)))
    if weights := [variable.name for variable in drifting if variable in needed]:
        raise TuningError(
            f"cannot insert AllReduce: the step updates {some_of(weights)} from the "
            "batch with no op that has a gradient port, so the ranks would drift apart. "
            "An optimizer that is written as plain arithmetic has none; export the "
            "step with its AllReduce ops in it"
        )
    return [variable.name for variable in drifting]


def _reduce(
    gradient: Value, writer: Node | None, mean_over: int | None, registry: Registry
) -> Value:
    graph, desc = gradient.node.graph, gradient.desc

    def add(type: str, **arguments: object) -> Node:
        name = graph.fresh_name(f"{gradient.node.name}_{type}")
        build: Callable[..., Node] = registry.op(type)
        return build(graph, name=name, **arguments)

    node = add(ALL_REDUCE, x=gradient, reduction="sum", group=WORLD_GROUP)
    assert node.signature is not None
    if desc.dtype not in node.signature.inputs[0].allowed:
        raise TuningError(f"{gradient.node.label}: {ALL_REDUCE} takes no {desc.dtype}")
    node.result.desc = desc
    if writer and writer is not gradient.node:
        node.after(writer)
    if mean_over is not None:
        share = add("Constant", value=np.array(1 / mean_over, desc.dtype.numpy))
        node = add("Mul", x1=node, x2=share)
        node.result.desc = desc
    return node.result
