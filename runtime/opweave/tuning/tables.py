"""The columns of a CSV file, as profilers, spreadsheets and people write it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from opweave.errors import FileError

# How far down a header is looked for, below titles and comments.
_HEADER_LINES = 50
# `#N/A` and `#DIV/0!` are a spreadsheet's errors.
_COMMENT = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)")
_SEPARATORS = ",;\t| "


def read_columns(
    path: Path, text: str, names: Sequence[str], needs_header: bool = True
) -> dict[int, list[str]] | None:
    """The named cells of each row, by line; None if the header is needed and not found.

    With no header, a row is all of its cells.
    """
    lines = io.StringIO(text).readlines()
    wanted = [_plain(name) for name in names]
    for start, line in enumerate(lines[:_HEADER_LINES]):
        if not all(name in _plain(line) for name in wanted):
            continue
        rows = _rows(path, lines, start)
        header = [_plain(cell) for cell in rows.get(start + 1, [])]
        if not set(wanted) <= set(header):
            continue
        for name in names:
            if header.count(_plain(name)) > 1:
                raise FileError(f"{path}:{start + 1}: two columns are named {name!r}")
        for number, row in rows.items():
            if len(row) > len(header):
                raise FileError(
                    f"{path}:{number}: it has {len(row)} cells, and the header "
                    f"{len(header)}; write numbers with a point and no separators"
                )
        return {
            number: [(row + [""] * len(header))[header.index(name)] for name in wanted]
            for number, row in rows.items()
            # Files that were joined repeat their header.
            if [_plain(cell) for cell in row] != header
        }
    return None if needs_header else _rows(path, lines, 0)


def _plain(name: str) -> str:
    name = unicodedata.normalize("NFKC", name)
    return "".join(name.casefold().replace("_", " ").lstrip("#").split())


def _rows(path: Path, lines: list[str], start: int) -> dict[int, list[str]]:
    """The rows from line `start` on that hold anything, split as the first one is."""
    first = next((line for line in lines[start:] if line.strip()), "").strip()
    # Names hold spaces, so a space is the separator only where there is no other.
    separators = "".join(s for s in _SEPARATORS[:-1] if s in first) or _SEPARATORS[-1]
    try:
        separator = csv.Sniffer().sniff(first, separators).delimiter
    except csv.Error:
        separator = separators[0]
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    rows = {}
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and (reader.line_num == 1 or not _COMMENT.match(cells[0])):
                rows[start + reader.line_num] = cells
    except csv.Error as error:
        raise FileError(
            f"{path}:{start + reader.line_num}: not CSV: {error}"
        ) from error
    return rows
