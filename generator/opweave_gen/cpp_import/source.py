"""C++ files with comments, directives and debris blanked, so that offsets still hold."""

from __future__ import annotations

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from opweave.errors import FileError
from opweave.files.kinds import mistaken
from opweave.files.specs import refuse_unreadable
from opweave_gen.cpp_import.conditions import Branches, Condition, read_test

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc")
SUFFIXES = (*HEADER_SUFFIXES, ".cc", ".cpp", ".cxx")
MAX_FILE_BYTES = 16 << 20
MAX_NESTED_IFS = 64

STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_STRING = re.compile(STRING)
_CHARACTER = re.compile(r"'(?:[^'\\\n]|\\.[0-9a-fA-F]{0,8})'|(?<=\d)'(?=\d)")
_RAW_STRING = re.compile(r'(?<=\bR)"(\w{0,16})\(')
_SPECIAL = re.compile(r"""//|/\*|["']|^[ \t]*\|[| \t]*$""", re.MULTILINE)
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)((?:.*\\\n)*.*)", re.MULTILINE)
_DEFINITION = re.compile(r"\s*(\w+)(.*)", re.DOTALL)
_QUOTED = re.compile(r'\s*"([^"\0]+)"')
_GUARD_DEFINITION = re.compile(r"\s*#\s*define\s+(\w+)")


class Location(NamedTuple):
    file: Source
    offset: int

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.offset)

    def __str__(self) -> str:
        return f"{self.file.path}:{self.line}"

    @property
    def brief(self) -> str:
        """With no folder, so that specs do not depend on where the C++ was kept."""
        return f"{self.file.path.name}:{self.line}"


class Notice(NamedTuple):
    """Something that the importer repaired, guessed or could not carry over."""

    path: Path
    line: int
    column: int
    message: str

    @classmethod
    def at(cls, location: Location, message: str) -> Notice:
        file, line = location.file, location.line
        column = location.offset - file.line_starts[line - 1] + 1
        return cls(file.path, line, column, message)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: warning: {self.message}"


class Source:
    """One file. `code` is its text with all that is not code turned to spaces."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.notices: list[Notice] = []
        # Each macro's offset, and the text after its name.
        self.macros: dict[str, tuple[int, str]] = {}
        # The offset and path of each `#include` in quotes.
        self.includes: list[tuple[int, str]] = []
        self._text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._condition_starts = [0]
        self._conditions = [Condition()]
        self._open: list[Branches] = []
        self.code = _DIRECTIVE.sub(self._directive, self._without_debris())
        for branches in self._open:
            self.warn(branches.offset, "this `#if` has no `#endif`")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self._text))]

    def warn(self, offset: int, message: str) -> None:
        self.notices.append(Notice.at(Location(self, offset), message))

    def condition_at(self, offset: int) -> Condition:
        return self._conditions[bisect_right(self._condition_starts, offset) - 1]

    def branch_start(self, offset: int) -> int:
        """Where the last `#if`, `#else` or `#endif` before `offset` is."""
        return self._condition_starts[bisect_right(self._condition_starts, offset) - 1]

    def conditions_between(self, start: int, stop: int) -> list[Condition]:
        """The condition after each `#if`, `#else` or `#endif` in that stretch."""
        first, last = (bisect_right(self._condition_starts, at) for at in (start, stop))
        return self._conditions[first:last]

    def _without_debris(self) -> str:
        pieces, done = [], 0
        # The first offset and the count of each kind: a web copy has thousands.
        debris: dict[str, list[int]] = {}
        for start, stop, kind in _not_code(self._text):
            pieces += [self._text[done:start], _blank(self._text[start:stop])]
            done = stop
            if kind:
                debris.setdefault(kind, [start, 0])[1] += 1
        for kind, (start, count) in debris.items():
            more = f", here and in {count - 1} more places" if count > 1 else ""
            self.warn(start, f"ignored {kind}{more}")
        return "".join(pieces) + self._text[done:]

    def _directive(self, found: re.Match[str]) -> str:
        word, rest = found.groups()
        if word == "define" and (macro := _DEFINITION.match(rest)):
            self.macros[macro[1]] = (found.start(), macro[2])
        elif word == "include" and (path := _QUOTED.match(rest)):
            self.includes.append((found.start(), path[1]))
        elif word.startswith(("if", "el", "endif")):
            self._branch(word, found)
            self._condition_starts.append(found.start())
            self._conditions.append(self._current)
        return _blank(found[0])

    @property
    def _current(self) -> Condition:
        return self._open[-1].current if self._open else Condition()

    def _branch(self, word: str, found: re.Match[str]) -> None:
        if word.startswith("if"):
            if len(self._open) == MAX_NESTED_IFS:
                where = Location(self, found.start())
                raise FileError(f"{where}: `#if` nests deeper than {MAX_NESTED_IFS}")
            self._open.append(Branches(found.start(), self._current))
        if not self._open:
            self.warn(found.start(), f"ignored `#{word[:20]}`, which has no `#if`")
        elif word == "endif":
            self._open.pop()
        else:
            test = Condition() if word == "else" else read_test(word, found[2])
            guard = _GUARD_DEFINITION.match(found.string, found.end())
            is_include_guard = guard and test.flags == ((guard[1], False),)
            self._open[-1].enter(Condition() if is_include_guard else test)


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _not_code(text: str) -> Iterator[tuple[int, int, str | None]]:
    """Each stretch to blank, and what it is if a compiler would have refused it."""
    position = unquoted_until = 0
    last_comment_end = text.rfind("*/")
    while found := _SPECIAL.search(text, position):
        start, position, mark = found.start(), found.end(), found[0]
        if mark == "/*" and last_comment_end >= position:
            position = text.index("*/", position) + 2
            yield start, position, None
        elif mark in ("//", "/*"):
            position = _line_end(text, start)
            yield start, position, None if mark == "//" else "a `/*` that never ends"
        elif mark == "'" and (literal := _CHARACTER.match(text, start)):
            position = literal.end()
            yield start, position, None
        elif mark == '"' and (raw := _RAW_STRING.match(text, start)):
            end = text.find(closer := f'){raw[1]}"', start)
            position = len(text) if end < 0 else end + len(closer)
            yield start, position, "a raw string that never ends" if end < 0 else None
        elif (
            mark == '"'
            and start >= unquoted_until
            and (literal := _STRING.match(text, start))
        ):
            position = literal.end()
        elif mark in "\"'":
            if mark == '"' and start >= unquoted_until:
                unquoted_until = _line_end(text, start)
            yield start, position, "a stray quote"
        else:
            yield start, position, "a stray `|` line"


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def read_source(path: Path) -> Source:
    return Source(path, read_text(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(f"{path}: cannot read: {error.strerror}") from error
    if len(content) > MAX_FILE_BYTES:
        raise FileError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    if cause := mistaken(content, "a source file"):
        raise FileError(f"{path}: {cause}")
    # Comments come in many encodings, and only the code matters.
    return content.decode(json.detect_encoding(content), "replace")


def find_sources(roots: Iterable[Path], suffixes: tuple[str, ...]) -> list[Path]:
    """The files named, and those with one of `suffixes` below the folders named."""
    found: dict[str, Path] = {}
    for root in roots:
        if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises on a long name)
            raise FileError(f"{root}: no such file or folder")
        for path in _walk(root, suffixes) if root.is_dir() else [root]:
            found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def _walk(root: Path, suffixes: tuple[str, ...]) -> list[Path]:
    paths = (
        Path(folder, name)
        for folder, _, names in os.walk(root, onerror=refuse_unreadable)
        for name in names
        if name.lower().endswith(suffixes) and not name.startswith(".")
    )
    return sorted(path for path in paths if not path.is_fifo())
