"""Every primitive with its mapping and proof: behind `list` and the coverage page."""

from __future__ import annotations

from collections import Counter
from typing import get_args

from opweave.core import Adapter
from opweave.registry import Registry


def primitive_rows(registry: Registry) -> list[tuple[str, str, str]]:
    """(primitive, what it becomes, how far that is proved), by name."""
    from opweave.verification.proof import proof_of

    adapters = {name: registry.adapter(name) for name in registry.primitive_names}
    return [(name, _target(a), proof_of(a, name)) for name, a in adapters.items()]


def coverage_page(registry: Registry) -> str:
    """The Markdown of docs/coverage.md."""
    from opweave.verification.proof import Proof

    rows = primitive_rows(registry)
    counts = Counter(proof for _, _, proof in rows)
    return "\n".join(
        [
            "# Coverage",
            "",
            "Written by `opweave list --markdown`; do not edit. "
            f"The catalog has {len(registry.op_names):,} GE ops and {len(rows):,} primitives.",
            "[Proof](proof.md) says what each level of proof means. "
            "Nothing here has run on an Ascend device.",
            "",
            "| Proof | Primitives |",
            "|---|---|",
            *(f"| {level} | {counts[level]} |" for level in get_args(Proof)),
            "",
            "| Primitive | GE op | Proof |",
            "|---|---|---|",
            *(f"| `{name}` | {target} | {proof} |" for name, target, proof in rows),
            *_unmapped_lines(registry),
        ]
    )


def _unmapped_lines(registry: Registry) -> list[str]:
    groups: dict[str, list[str]] = {}
    for name in sorted({name for pack in registry.packs for name in pack.reasons}):
        if reason := registry.why_unmapped(name):
            groups.setdefault(reason, []).append(f"`{name}`")
    rows = [f"| {', '.join(names)} | {reason} |" for reason, names in groups.items()]
    heading = ["", "## With no mapping", "", "| Primitives | Why |", "|---|---|"]
    return heading + rows if rows else []


def _target(adapter: type[Adapter]) -> str:
    targets = [_target(case) for case in adapter.cases]
    if adapter.train_op:
        targets.append(f"{adapter.op} (train: {adapter.train_op})")
    elif adapter.op or adapter.rewrite:
        targets.append(adapter.op or "(a rewrite)")
    return " or ".join(dict.fromkeys(targets))
