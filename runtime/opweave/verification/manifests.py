"""Where a primitive's recording is, and what its index says. Loads no NumPy."""

from __future__ import annotations

import json
import os
import zipfile
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote

from opweave.core import Adapter, Pack
from opweave.errors import FileError
from opweave.files import StrPath
from opweave.registry.packs import BUILT_IN, specs_folder
from opweave.verification.observations import Mode

FORMAT = 1
MANIFEST = "manifest"


class Entry(NamedTuple):
    """The index's record of one example."""

    fingerprint: str
    # Whether opweave passed the example when the file was written.
    passed: bool
    primitives: list[str]
    mindspore: str
    mode: Mode | None
    cause: str
    undefined: list[tuple[int, str]]
    pytorch: str | None = None
    torch: str | Literal[False] | None = None


def encode_manifest(entries: list[Entry]) -> bytes:
    examples = [
        {
            key: value
            for key, value in entry._asdict().items()
            if value is not None or key not in Entry._field_defaults
        }
        for entry in entries
    ]
    return json.dumps({"format": FORMAT, "examples": examples}).encode()


def read_manifest(path: Path) -> list[Entry]:
    """The entries of a recording; none if there is no such file."""
    try:
        with zipfile.ZipFile(path) as archive:
            # An array of bytes, after a header of one line.
            _, _, text = archive.read(f"{MANIFEST}.npy").partition(b"\n")
        manifest = json.loads(text)
        if manifest["format"] != FORMAT:
            raise ValueError(f"its format is {manifest['format']}, not {FORMAT}")
        return [Entry(**entry) for entry in manifest["examples"]]
    except FileNotFoundError:
        return []
    except (
        OSError,
        EOFError,
        KeyError,
        RuntimeError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise unusable(path, error) from error


def unusable(path: Path, error: Exception) -> FileError:
    return FileError(
        f"{os.fspath(path)}: not a usable recording: {error}; "
        "replace it with --record --live"
    )


def recording_path(
    adapter: type[Adapter], folder: StrPath | None = None
) -> Path | None:
    """The adapter's file in `folder` or else in its pack's; None if that is unknown."""
    package = adapter.__module__.rpartition(".adapters.")[0]
    folder = recordings_folder(package) if folder is None else folder
    if folder is None:
        return None
    stem = quote(adapter.primitive, safe="")
    marked = Path(folder, f"{stem}-{zlib.crc32(stem.encode()):08x}.npz")
    if stem.lower() in _names_differing_in_case(package) or marked.exists():
        return marked
    return Path(folder, f"{stem}.npz")


def recordings_folder(package: str = BUILT_IN) -> Path | None:
    specs = specs_folder(package)
    return specs and specs / "recorded"


@cache
def _names_differing_in_case(package: str) -> frozenset[str]:
    """Such names would be one file on macOS and Windows."""
    pack: Pack = import_module(f"{package}.registry").PACK
    classes: dict[str, set[str]] = {}
    for name, place in pack.adapters.items():
        classes.setdefault(quote(name, safe="").lower(), set()).add(place)
    return frozenset(name for name, found in classes.items() if len(found) > 1)
