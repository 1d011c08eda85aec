"""How far a mapping has been proved, going by its recording alone."""

from __future__ import annotations

from typing import Literal, TypeAlias

from opweave.core import Adapter
from opweave.files import StrPath
from opweave.verification.manifests import read_manifest, recording_path
from opweave.verification.observations import fingerprint

# The strongest first.
Proof: TypeAlias = Literal[
    "run against MindSpore",
    "run against PyTorch",
    "run against a formula",
    "exported and checked against signatures",
    "checked against signatures",
]


def proof_of(
    adapter: type[Adapter],
    primitive: str | None = None,
    recordings: StrPath | None = None,
) -> Proof:
    """The proof for `primitive`, by default the adapter's own and otherwise an alias.

    An example counts if its recording is fresh and holds that very primitive. None
    counts if any example had failed when it was recorded.
    """
    path = recording_path(adapter, recordings) if adapter.examples else None
    if path is None:
        return "checked against signatures"
    calls = {fingerprint(adapter.primitive, e): e.torch for e in adapter.examples}
    fresh = [entry for entry in read_manifest(path) if entry.fingerprint in calls]
    name = primitive or adapter.primitive
    holding = [entry for entry in fresh if name in entry.primitives]
    if not holding or not all(entry.passed for entry in fresh):
        return "checked against signatures"
    if any(entry.mode in ("graph", "pynative") for entry in holding):
        return "run against MindSpore"
    if any(e.mode == "pytorch" and e.torch == calls[e.fingerprint] for e in holding):
        return "run against PyTorch"
    if any(entry.mode == "formula" for entry in holding):
        return "run against a formula"
    return "exported and checked against signatures"
