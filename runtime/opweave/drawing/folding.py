"""Folding the layers of a graph into boxes, with no cycle among the boxes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from opweave.core import Node
from opweave.drawing.layers import Layer, Layers, is_weight, parameters_of

# A layer with more ops of its own than this is cut into parts.
_MANY_OPS = 30
_PARTS = 8


@dataclass(eq=False)
class Box:
    """What is drawn as one: a folded layer, a part of a layer, or a single node."""

    layer: Layer | None = None
    # From 1, where a layer's own ops are cut into parts.
    part: int = 0
    nodes: list[Node] = field(default_factory=list)
    feeds: set[Box] = field(default_factory=set, repr=False)

    @property
    def is_folded(self) -> bool:
        return len(self.nodes) > 1

    def can_take(self, sources: list[Box]) -> bool:
        """Whether edges from `sources` would close no cycle."""
        new = {box for box in sources if box is not self and self not in box.feeds}
        return not (new and _reaches({self}, new))

    def reaches_indirectly(self, other: Box) -> bool:
        return _reaches(self.feeds - {other}, {other})


def _reaches(starts: set[Box], ends: set[Box]) -> bool:
    reached = set(starts)
    for box in (pending := list(starts)):
        if not ends.isdisjoint(box.feeds):
            return True
        pending += box.feeds - reached
        reached |= box.feeds
    return False


def fold(layers: Layers, depth: int, shown: Container[Node]) -> dict[Node, Box]:
    """The box of each node that is shown. A weight whose user is a single node has none."""
    ops = [node for node in layers.ops if node in shown]
    keys = _keys(layers, ops, depth)
    boxes: dict[Node, Box] = {}
    latest: dict[tuple[Layer, int], Box] = {}
    position = {node: index for index, node in enumerate(layers.order)}
    for node in layers.order:
        if node not in shown or node in layers.prepared:
            continue
        nearest = sorted(node.predecessors(), key=position.__getitem__, reverse=True)
        sources = [boxes[source] for source in nearest if source in boxes]
        hosts = (each for each in sources if each.layer and each.can_take(sources))
        if (key := keys.get(node)) is None:
            box = next(hosts, Box()) if node in layers.strays else Box()
        elif key in latest and latest[key].can_take(sources):
            box = latest[key]
        elif key not in latest or key[1] or parameters_of(node):
            box = latest[key] = Box(*key)
        else:
            # A later call of a shared cell, such as an activation.
            box = next(hosts, Box(*key))
        boxes[node] = box
        box.nodes.append(node)
        for source in sources:
            if source is not box:
                source.feeds.add(box)
    for node in reversed(layers.order):
        if node in shown and node in layers.prepared:
            host = next((boxes[u] for u in layers.users[node] if u in boxes), Box())
            if not (host.is_folded or is_weight(node)):
                host = host if host.layer else Box()
            if host.is_folded or not is_weight(node) or node in layers.results:
                boxes[node] = host
                host.nodes.append(node)
    return boxes


def _keys(layers: Layers, ops: list[Node], depth: int) -> dict[Node, tuple[Layer, int]]:
    """The layer and part that each op is folded into, if it is."""
    keys: dict[Node, tuple[Layer, int]] = {}
    own: dict[Layer, list[Node]] = {}
    for node in ops:
        layer = layers.of[node]
        if len(layer) >= depth:
            keys[node] = layer[:depth], 0
        else:
            own.setdefault(layer, []).append(node)
    for layer, nodes in own.items():
        # Each further level doubles the parts.
        size = len(nodes) // _PARTS >> (depth - len(layer) - 1)
        if len(nodes) > _MANY_OPS and size > 2:
            for number, part in enumerate(_cut(layers, nodes, size), 1):
                keys |= dict.fromkeys(part, (layer, number))
    return keys


def _cut(layers: Layers, nodes: list[Node], size: int) -> Iterator[list[Node]]:
    """Runs of about `size` nodes, which end where the fewest tensors are in use."""
    position = {node: index for index, node in enumerate(nodes)}
    change: Counter[int] = Counter()
    for node, index in position.items():
        change[index + 1] += 1
        change[max([index, *(position.get(u, 0) for u in layers.users[node])]) + 1] -= 1
    in_use = list(accumulate(change[index] for index in range(len(nodes))))
    start = 0
    while len(nodes) - start > size * 3 // 2:
        aim = start + size
        ends = range(aim - size // 2, aim + size // 2 + 1)
        end = min((in_use[end], abs(end - aim), end) for end in ends)[2]
        yield nodes[start:end]
        start = end
    yield nodes[start:]
