"""Which of a model's primitives have no adapter, and what to do about each."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass

from opweave.core.source import Primitive, SourceNode
from opweave.errors import LoweringError, nearest
from opweave.lowering.analysis import Analysis
from opweave.lowering.custom_calls import is_custom
from opweave.lowering.primitives import adapter_for
from opweave.lowering.stale_packs import WrittenMappings, warn_of_stale_packs
from opweave.lowering.stubs import adapter_stub
from opweave.registry import Registry
from opweave.registry.packs import BUILT_IN


@dataclass(frozen=True)
class MissingPrimitive:
    name: str
    count: int
    # The scope path of one node that calls it.
    scope: str
    nearest_ops: tuple[str, ...]
    # A spec to start from, unless there is a reason.
    stub: str
    # Why it has no mapping, if its record says.
    reason: str = ""


@dataclass(frozen=True)
class Coverage:
    """Node counts for the primitives that have an adapter, and those that have none."""

    supported: dict[str, int]
    missing: tuple[MissingPrimitive, ...]

    def __str__(self) -> str:
        total = len(self.supported) + len(self.missing)
        if not self.missing:
            return f"all {total} primitives have an adapter"
        names = ", ".join(item.name for item in self.missing)
        lines = [f"no adapter for {len(self.missing)} of {total} primitives: {names}"]
        for item in self.missing:
            nodes = "1 node, at" if item.count == 1 else f"{item.count} nodes, one at"
            lines += ["", f"{item.name}: {nodes} {item.scope}"]
            if item.reason:
                lines.append(f"  {item.reason}")
            if item.nearest_ops:
                lines.append(f"  nearest GE ops: {', '.join(item.nearest_ops)}")
        stubs = "\n".join(item.stub for item in self.missing if item.stub)
        if not stubs:
            return "\n".join(lines)
        lines += [
            "",
            "Paste this into a spec file, check it, and run `opweave generate`:",
        ]
        return "\n".join([*lines, "", "version: 1", "adapters:", stubs])


class MissingAdapters(LoweringError):
    def __init__(self, coverage: Coverage) -> None:
        super().__init__(str(coverage))
        self.coverage = coverage


def coverage_of(analysis: Analysis, registry: Registry) -> Coverage:
    warn_of_stale_packs(registry)
    counts: Counter[str] = Counter()
    seen: set[Primitive] = set()
    unmapped: dict[str, tuple[Primitive, SourceNode]] = {}
    for primitive, node in analysis.primitive_calls():
        counts[primitive.name] += 1
        if primitive not in seen:
            seen.add(primitive)
            if not is_custom(primitive) and not adapter_for(primitive, registry):
                unmapped.setdefault(primitive.name, (primitive, node))
    missing, written = [], WrittenMappings(registry.packs)
    packs = [pack for pack in registry.packs if pack.package != BUILT_IN]
    unused = {name for pack in packs for name in pack.adapters} - counts.keys()
    for name, (primitive, node) in sorted(unmapped.items()):
        scope = node.scope or node.name
        reason = registry.why_unmapped(name)
        if place := written.place(name):
            reason = f"its mapping at {place} has no code yet; run `opweave generate`"
        if reason:
            missing.append(MissingPrimitive(name, counts[name], scope, (), "", reason))
            continue
        alike = nearest(name, registry.op_names)
        ops = tuple(alike or nearest(name, registry.op_names, likeness=0))
        if flags := registry.excluding_flags(name):
            stub = f"  # {json.dumps(name)} has an adapter, but not with {flags}"
        else:
            stub = adapter_stub(primitive, node, alike, analysis, registry)
        for close in nearest(name, unused, count=1, likeness=0.85):
            stub = f"  # a pack maps {json.dumps(close)}; is that misspelt?\n{stub}"
        missing.append(MissingPrimitive(name, counts[name], scope, ops, stub))
    supported = {name: counts[name] for name in sorted(counts) if name not in unmapped}
    return Coverage(supported, tuple(missing))
