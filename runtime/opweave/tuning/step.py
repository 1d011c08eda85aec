"""A training step as tuning sees it: compute, and the AllReduce ops between.

One AllReduce can depend on another, as the reduction of a global norm does on the
gradients. So each is given a round, and only ops of one round share a bucket. Every
path between two of them leads to a later round, so no bucket can close a cycle.
Compute falls into phases: phase p holds the ops that wait for round p - 1.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from opweave.core import Graph, Node
from opweave.core.descriptors import is_static
from opweave.tuning.errors import TuningError
from opweave.tuning.parameters import updated_parameters

ALL_REDUCE = "HcomAllReduce"
WORLD_GROUP = "hccl_world_group"
_REDUCTIONS = ("sum", "max", "min", "prod")


class Lane(NamedTuple):
    """What the members of a bucket must agree on."""

    round: int
    group: str
    dtype: str
    reduction: str

    @property
    def is_fusable(self) -> bool:
        """GE's fusion pass skips every other reduction."""
        return self.reduction == "sum"


class Transfer(NamedTuple):
    """One AllReduce op."""

    node: Node
    size: int
    lane: Lane
    # The phase of compute that makes its input.
    phase: int
    # The Variable whose gradient it carries, where an optimizer op says so.
    parameter: Node | None


@dataclass(frozen=True)
class Timing:
    """Seconds from the start of a step in which communication takes no time."""

    source: Literal["profile", "session", "counts"]
    # By the name of the AllReduce op.
    ready: Mapping[str, float]
    phase_ends: tuple[float, ...]

    def scaled_to(self, seconds: float) -> Timing:
        if not self.phase_ends[-1]:
            raise TuningError("step_time: every time is 0, so none can be scaled")
        factor = seconds / self.phase_ends[-1]
        return Timing(
            self.source,
            {name: time * factor for name, time in self.ready.items()},
            tuple(time * factor for time in self.phase_ends),
        )


class Step:
    """The AllReduce ops of a graph, and the order in which its ops run."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        nodes = graph.sorted_nodes()
        round_of = _rounds(nodes)
        self.rounds = max(round_of.values(), default=-1) + 1
        self.phase_of: dict[Node, int] = {}
        depth: dict[Node, int] = {}
        for node in nodes:
            before = node.predecessors()
            depth[node] = max((depth[p] + 1 for p in before), default=0)
            self.phase_of[node] = max(
                (
                    round_of[p] + 1 if p in round_of else self.phase_of[p]
                    for p in before
                ),
                default=0,
            )
        # Breadth first. A file's own order is depth first, which would put off every
        # weight's gradient until the backward pass has reached the first layer.
        self.order = sorted(nodes, key=lambda node: (self.phase_of[node], depth[node]))
        parameters = updated_parameters(nodes, round_of)
        self.transfers = [
            _transfer(node, round_of[node], self.phase_of[node], parameters.get(node))
            for node in self.order
            if node in round_of
        ]

    def lay_out(
        self, source: Literal["session", "counts"], seconds: Mapping[Node, float]
    ) -> Timing:
        """The timing of a step whose ops run one at a time, each for its `seconds`."""
        clock = 0.0
        finished: dict[Node, float] = {}
        ready = {}
        phase_ends = [0.0] * (self.rounds + 1)
        for node in self.order:
            if node.type == ALL_REDUCE:
                finished[node] = max(finished[p] for p in node.predecessors())
                ready[node.name] = finished[node]
            else:
                finished[node] = clock = clock + seconds.get(node, 0.0)
            phase_ends[self.phase_of[node]] = clock
        return Timing(source, ready, tuple(phase_ends))


def _rounds(nodes: list[Node]) -> dict[Node, int]:
    """The latest round for each AllReduce, so that all which feed no other share one."""
    ahead = dict.fromkeys(nodes, 0)
    for node in reversed(nodes):
        chain = ahead[node] + (node.type == ALL_REDUCE)
        for earlier in node.predecessors():
            ahead[earlier] = max(ahead[earlier], chain)
    chains = {node: ahead[node] for node in nodes if node.type == ALL_REDUCE}
    longest = max(chains.values(), default=0)
    return {node: longest - chain for node, chain in chains.items()}


def _transfer(node: Node, round: int, phase: int, parameter: Node | None) -> Transfer:
    if len(node.inputs) != 1 or node.inputs[0] is None:
        raise TuningError(f"{node.label}: expected one input; is it fused already?")
    group, reduction = node.attrs.get("group"), node.attrs.get("reduction")
    if not isinstance(group, str) or reduction not in _REDUCTIONS:
        raise TuningError(
            f"{node.label}: needs a group and a reduction ({', '.join(_REDUCTIONS)}), "
            f"but has {group!r} and {reduction!r}"
        )
    descs = [node.inputs[0].desc, node.input_desc(0), *(v.desc for v in node.outputs)]
    desc = next((d for d in descs if d and is_static(d.shape)), None)
    if desc is None or desc.shape is None:
        raise TuningError(
            f"{node.label}: its gradient has the dynamic shape {descs[0]}; "
            "only tensors of a fixed size can be fused"
        )
    size = math.prod(desc.shape) * desc.dtype.numpy.itemsize
    lane = Lane(round, group, str(desc.dtype), reduction)
    return Transfer(node, size, lane, phase, parameter)
