"""Finding reads and writes of one memory whose order GE is free to change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from opweave.core import Graph, Node
from opweave.core.memory import Accesses, Buffer, Read, Signatures, trace_memory


class _Rule(NamedTuple):
    """`first` must be sure to run before `second`; None stands for the graph's end."""

    first: Node | None
    second: Node
    buffer: Buffer
    read: Read | None


def find_races(graphs: Sequence[Graph], known: Signatures) -> list[str]:
    """A sentence for each race in `graphs`, which has inner ones first and the root last."""
    races = []
    for accesses in trace_memory(graphs, known):
        graph = accesses.graph
        place = "" if graph is graphs[-1] else f"subgraph {graph.name}: "
        broken = _broken(list(_rules(accesses)), accesses.order)
        races += [place + _explained(rule) for rule in broken]
    return list(dict.fromkeys(races))


def _rules(accesses: Accesses) -> Iterator[_Rule]:
    for buffer, writers in accesses.writers.items():
        yield from (_Rule(a, b, buffer, None) for a, b in pairwise(writers))
    for read in accesses.reads:
        earlier, later = accesses.writer_before(read), accesses.writer_after(read)
        if earlier and (read.readers or read.results):
            yield _Rule(earlier, read.node, read.buffer, read)
        if later:
            readers = [*read.readers, *[None] * bool(read.results)]
            yield from (_Rule(reader, later, read.buffer, read) for reader in readers)


def _broken(rules: list[_Rule], order: list[Node]) -> list[_Rule]:
    """The rules that no path of edges upholds."""
    direct = {node: {node, *node.predecessors()} for node in {r.second for r in rules}}
    rules = [rule for rule in rules if rule.first not in direct[rule.second]]
    if not rules:
        return []
    # Each node gets a bit for every node in question that is sure to precede it.
    bits = {node: bit for bit, node in enumerate({rule.first for rule in rules})}
    waiting = Counter(source for node in order for source in node.predecessors())
    preceding: dict[Node, int] = {}
    for node in order:
        mask = 1 << bits[node] if node in bits else 0
        for source in node.predecessors():
            mask |= preceding[source]
            waiting[source] -= 1
            if not waiting[source] and source not in direct:
                del preceding[source]
        preceding[node] = mask
    return [
        rule for rule in rules if not preceding[rule.second] >> bits[rule.first] & 1
    ]


def _explained(rule: _Rule) -> str:
    first, second, buffer, read = rule
    name = f"Variable {buffer}" if isinstance(buffer, str) else buffer.node.label
    if first and (read is None or second is read.node):
        verb = "read" if read else "write"
        return (
            f"{second.label} races with {first.label}: it may {verb} {name} before or "
            "after that op writes it; order the two with after()"
        )
    assert read is not None
    cause = "" if first is read.node else f", since {read.node.label} makes no copy"
    reader = first.label if first else f"result {read.results[0]}"
    cure = "run the writer after() it, or read" if first else "return"
    return (
        f"{reader} races with {second.label}: it may read {name} after that op has "
        f"written it{cause}; {cure} a TensorMove that runs before the writer"
    )
