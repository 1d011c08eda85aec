"""Every example of the built-in adapters, replayed from its recording."""

import re
import warnings

import pytest

from opweave import OpweaveWarning, Registry
from opweave.moved.ops import WIDENED
from opweave.verification.candidate import Candidate
from opweave.verification.manifests import (
    read_manifest,
    recording_path,
    recordings_folder,
)
from opweave.verification.observations import fingerprint
from opweave.verification.primitives import adapters_of, verify_primitives
from opweave.verification.recordings import read_recording
from opweave.verification.reporting import primitive_lines
from support import check_air, needs_shared

REGISTRY = Registry()
ADAPTERS = [
    adapter
    for adapter in adapters_of(REGISTRY)
    if adapter.examples and adapter.__module__.startswith("opweave_ops.")
]
# Huawei's OpDef classes give these ops more dtypes than the checker's prototypes do.
OUTDATED = re.compile(rf"\(({'|'.join(WIDENED)})\): input .*; the prototype allows")
each_adapter = pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda a: a.primitive)


@each_adapter
def test_examples_pass(adapter):
    advice = f"run `opweave verify --record {adapter.primitive}`"
    entries = read_manifest(recording_path(adapter))
    current = {fingerprint(adapter.primitive, example) for example in adapter.examples}
    assert {e.fingerprint for e in entries} == current, f"missing or stale; {advice}"

    (report,) = verify_primitives([adapter.primitive], registry=REGISTRY)
    assert report.passed, "\n".join(primitive_lines(report))
    assert all(e.passed for e in entries), f"recorded as failing; {advice}"
    names = {adapter.primitive, *adapter.aliases}
    assert all(names.intersection(e.primitives) for e in entries)


@needs_shared
def test_examples_give_faultless_files(tmp_path):
    observations = [
        (adapter.primitive, seen)
        for adapter in ADAPTERS
        for seen in read_recording(recording_path(adapter)).values()
    ]
    assert len(observations) >= len(ADAPTERS)
    model, air = tmp_path / "example.mindir", tmp_path / "example.air"
    faults = []
    for primitive, seen in observations:
        model.write_bytes(seen.mindir)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", OpweaveWarning)
            Candidate.from_mindir(model, air, REGISTRY)
        faults += [f"{primitive}: {fault}" for fault in check_air(air)]
    assert [fault for fault in faults if not OUTDATED.search(fault)] == []


def test_every_recording_belongs_to_an_example():
    wanted = {recording_path(adapter) for adapter in ADAPTERS}
    assert sorted(set(recordings_folder().glob("*")) - wanted) == []
