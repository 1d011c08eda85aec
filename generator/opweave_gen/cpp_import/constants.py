"""Named C++ constants: where headers define them, and which definition a use means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from opweave_gen.cpp_import.source import STRING, Source, read_source

_VARIABLE = re.compile(
    r"\b(?:const|constexpr|vector<(?:std::)?string>)[\w\s:<>*&]{0,80}?"
    r"\b(\w{1,200})\s{0,80}(?:\[\d{0,9}\]\s{0,80})?(?:=|(?=\{|\(\"))"
    r"""(\s{0,200}\{[^{}]{0,4000}\}|(?:"[^"\n]{0,200}"|[^;"={]){1,400});"""
)
_PRIMITIVE = re.compile(
    r"\b(\w{1,200})\s{0,80}[,=]\s{0,80}(?:std::)?make_shared<\w{0,40}Primitive>\(\s*"
    rf"({STRING}|[\w:]+)"
)
_ENUM = re.compile(r"\benum\b[\w\s:]{0,200}\{([^{}]*)\}")
_NAMESPACE = re.compile(r"\bnamespace\s+([\w:]+)")


class Definition(NamedTuple):
    text: str
    path: Path
    namespaces: frozenset[str]


class Constants:
    def __init__(self) -> None:
        self._definitions: dict[str, list[Definition]] = {}
        self._unread: list[Path] = []

    def defer(self, paths: Iterable[Path]) -> None:
        """Files to read only if a name is used that its own file does not define."""
        self._unread += paths

    def add(self, source: Source) -> None:
        opened = _NAMESPACE.findall(source.code)
        namespaces = frozenset(part for name in opened for part in name.split("::"))
        for name, text in dict(_definitions(source)).items():
            definition = Definition(text, source.path.absolute(), namespaces)
            self._definitions.setdefault(name, []).append(definition)

    def find(self, name: str, namespace: str | None, user: Path) -> list[Definition]:
        """The likeliest definitions: in the namespace named, and nearest to `user`.

        `#include` is not followed, since its search path is the build's secret.
        """
        parts = user.absolute().parts

        def nearness(definition: Definition) -> tuple[bool, int]:
            pairs = zip(parts, definition.path.parts, strict=False)
            shared = next((i for i, (a, b) in enumerate(pairs) if a != b), len(parts))
            return namespace in definition.namespaces, shared

        own = (d.path == user.absolute() for d in self._definitions.get(name, ()))
        if self._unread and (namespace or not any(own)):
            for path in self._unread:
                self.add(read_source(path))
            self._unread.clear()
        candidates = self._definitions.get(name, [])
        best = max(map(nearness, candidates), default=None)
        return [found for found in candidates if nearness(found) == best]


def _definitions(source: Source) -> Iterator[tuple[str, str]]:
    for name, (_, body) in source.macros.items():
        if body.strip() and not body.startswith("("):
            yield name, body
    yield from _VARIABLE.findall(source.code)
    if "Primitive>" in source.code:
        yield from _PRIMITIVE.findall(source.code)
    for members in _ENUM.findall(source.code):
        base, step = "0", 0
        for member in members.split(","):
            name, _, value = member.partition("=")
            if value:
                base, step = value[:200], 0
            yield name.strip(), f"({base}) + {step}"
            step += 1
