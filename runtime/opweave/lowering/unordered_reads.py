"""Reads of a parameter that the file does not order against its writes.

A `Load` gives a read its place among the writes. MindSpore 2.10 leaves it out of a few,
such as `self.cache[:2]`, and then lists the read wherever its result is first needed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set

from opweave.core.source import Function, SourceNode
from opweave.lowering.analysis import Analysis, primitive_name
from opweave.lowering.structural import STRUCTURAL


def unordered_reads(analysis: Analysis, written: Set[str]) -> Iterator[str]:
    """A warning for each parameter with such a read, of those with the keys `written`."""
    for function in analysis.bodies if written else ():
        for key, read in _unordered(analysis, function, written).items():
            yield (
                f"{primitive_name(read)} at {read.scope or read.name} reads the parameter "
                f"{analysis.model.weights[key].name}, and MindSpore's export does not say "
                "whether before or after it is written; read it through `.value()`"
            )


def _unordered(
    analysis: Analysis, function: Function, written: Set[str]
) -> dict[str, SourceNode]:
    """For each key, a read that neither feeds one of its writes nor follows from it."""
    reads = {
        node.name: node
        for node in analysis.bodies[function].nodes
        if not written.isdisjoint(node.inputs)
        and primitive_name(node) not in (None, *STRUCTURAL)
        and analysis.monads.isdisjoint(node.inputs)
    }
    keys = written & {name for node in reads.values() for name in node.inputs}
    writes = {node.name for node in analysis.effects[function]}
    found: dict[str, SourceNode] = {}
    # Each use of those keys has a bit, and each name the bits of those that lead to it.
    uses: dict[str, list[tuple[SourceNode, int]]] = defaultdict(list)
    behind: dict[str, int] = {}
    bit = 1
    for node in function.nodes if keys else ():
        bits, is_read = 0, node.name in reads
        for name in node.inputs:
            bits |= behind.get(name, 0)
        for key in node.inputs if is_read or node.name in writes else ():
            if key in keys:
                for earlier, its_bit in uses[key]:
                    if (earlier.name in reads) != is_read and not bits & its_bit:
                        found.setdefault(key, node if is_read else earlier)
                uses[key].append((node, bit))
                bits, bit = bits | bit, bit << 1
        behind[node.name] = bits
    return found
