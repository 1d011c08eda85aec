"""The text of imported spec files, and writing them without losing anyone's edits."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from opweave.errors import FileError
from opweave.files import atomic_write, together
from opweave.files.specs import read_bytes
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.yaml_writer import record_lines
from opweave_gen.parsing.sources import SpecFile, digest_of

_CHECKSUM = re.compile(rb"^# checksum: (\w+)\n", re.MULTILINE)


def by_file(records: Iterable[Record]) -> dict[str, list[Record]]:
    """The records of each spec file, in the order of the C++."""
    files: dict[str, list[Record]] = {}
    for record in sorted(
        records, key=lambda r: (r.location.file.path, r.location.offset)
    ):
        files.setdefault(record.file_name, []).append(record)
    return files


def render(records: list[Record]) -> bytes:
    # A key with only comments below it would be null, and not a table.
    empty = " {}" if all(record.faults for record in records) else ""
    lines = ["version: 1", f"{records[0].section}:{empty}"]
    for record in records:
        own = record_lines(record.name, record.data)
        lines += [f"  {_comment('FIXME ' + fault)}" for fault in record.faults]
        lines += [f"  # {line[2:]}" for line in own] if record.faults else own
    return _stamped(records, lines)


def without_stale_chips(
    ops: Iterable[Record], present: Iterable[SpecFile]
) -> dict[str, bytes]:
    """Each earlier import of these ops' chips, emptied, since it may name a lost op."""
    sources: dict[str, list[Record]] = {}
    for op in ops:
        sources.setdefault(f"chips/{op.family}.yaml", []).append(op)
    emptied = {}
    for file in (file for file in present if file.name in sources):
        content = _stamped(sources[file.name], ["version: 1", "chips: {}"])
        if _replaceable(file.content, content):
            emptied[file.name] = content
    return emptied


def _stamped(records: list[Record], lines: list[str]) -> bytes:
    sources = sorted({record.location.file.path.name for record in records})
    head = f"{_comment('Imported from ' + ', '.join(sources) + '.')}\n".encode()
    body = "".join(f"{line}\n" for line in lines).encode()
    return head + f"# checksum: {_checksum(head + body)}\n".encode() + body


def _comment(text: str) -> str:
    return "# " + "".join(char if char.isprintable() else "?" for char in text)


def _checksum(content: bytes) -> str:
    return digest_of(content)[:16]


def write_specs(
    out: Path, files: Mapping[str, bytes], force: bool, dry_run: bool
) -> list[Path]:
    """Write all of `files` or none, and return those that changed."""
    paths = {out / name: content for name, content in files.items()}
    old = {path: read_bytes(path) for path in paths if os.path.lexists(path)}
    changed = [path for path in paths if old.get(path) != paths[path]]
    precious = [p for p in changed if p in old and not _replaceable(old[p], paths[p])]
    if precious and not force:
        raise FileError(
            f"{', '.join(map(str, precious))}: edited, or not imported from these "
            "sources; nothing was written. Pass --update to merge, or --force to replace"
        )
    with together():
        for path in () if dry_run else changed:
            with atomic_write(path) as stream:
                stream.write(paths[path])
    return changed


def _replaceable(old: bytes, new: bytes) -> bool:
    """Whether `old` is an untouched import of files with the same names."""
    old = old.replace(b"\r\n", b"\n")
    found = _CHECKSUM.search(old)
    if found is None or old.partition(b"\n")[0] != new.partition(b"\n")[0]:
        return False
    return found[1].decode() == _checksum(_CHECKSUM.sub(b"", old, count=1))
