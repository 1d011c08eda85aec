"""One compressed `.npz` file per primitive, laid out as docs/verify.md describes."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from opweave.core import Array
from opweave.files import atomic_write
from opweave.files.npz import numbered, positional, read_npz
from opweave.verification.manifests import (
    MANIFEST,
    Entry,
    encode_manifest,
    read_manifest,
    unusable,
)
from opweave.verification.observations import OWNERS, Observation, Results


def read_recording(path: Path) -> dict[str, Observation]:
    """The observations in a file by fingerprint; none if there is no such file."""
    entries = read_manifest(path)
    arrays = read_npz(path) if entries else {}
    try:
        return {
            entry.fingerprint: _observation(entry, _under(str(index), arrays))
            for index, entry in enumerate(entries)
        }
    except (KeyError, TypeError, ValueError) as error:
        raise unusable(path, error) from error


def write_recording(
    path: Path, observations: Mapping[str, Observation], passed: Mapping[str, bool]
) -> None:
    entries = [_entry(key, seen, passed[key]) for key, seen in observations.items()]
    arrays = {MANIFEST: np.frombuffer(encode_manifest(entries), np.uint8)}
    for index, seen in enumerate(observations.values()):
        arrays |= _inside(str(index), _arrays(seen))
    with atomic_write(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        for name, array in arrays.items():
            # Unlike np.savez_compressed's, a bare ZipInfo carries no time.
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as content:
                np.save(content, array, allow_pickle=False)


def _entry(fingerprint: str, seen: Observation, passed: bool) -> Entry:
    return Entry(
        fingerprint=fingerprint,
        passed=passed,
        primitives=list(seen.primitives),
        mindspore=seen.mindspore_version,
        mode=seen.mode,
        cause=seen.cause,
        undefined=sorted(seen.results.undefined.items()) if seen.results else [],
        pytorch=seen.pytorch,
        torch=seen.torch,
    )


def _arrays(seen: Observation) -> dict[str, Array]:
    results = seen.results or Results()
    return {
        "mindir": np.frombuffer(seen.mindir, np.uint8),
        **_inside("inputs", numbered(seen.inputs)),
        **_inside("expected", numbered(results.outputs)),
        **_inside("state", results.state),
    }


def _observation(entry: Entry, arrays: Mapping[str, Array]) -> Observation:
    results = Results(
        outputs=tuple(positional(_under("expected", arrays))),
        state=_under("state", arrays),
        undefined=dict(entry.undefined),
        owner=OWNERS[entry.mode or "graph"],
    )
    return Observation(
        mindir=arrays["mindir"].tobytes(),
        primitives=tuple(entry.primitives),
        inputs=tuple(positional(_under("inputs", arrays))),
        mindspore_version=entry.mindspore,
        results=results if entry.mode else None,
        mode=entry.mode,
        cause=entry.cause,
        pytorch=entry.pytorch,
        torch=entry.torch,
    )


def _inside(folder: str, arrays: Mapping[str, Array]) -> dict[str, Array]:
    return {f"{folder}/{name}": array for name, array in arrays.items()}


def _under(folder: str, arrays: Mapping[str, Array]) -> dict[str, Array]:
    prefix = f"{folder}/"
    return {
        k.removeprefix(prefix): v for k, v in arrays.items() if k.startswith(prefix)
    }
