"""Runs of C++ tokens, and the few ways to cut them that macro calls need."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from opweave_gen.cpp_import.source import STRING

_TOKEN = re.compile(
    rf"{STRING}|\.?\d(?:[eE][-+]|[\w.])*|[A-Za-z_]\w*|::|[^\s\\]", re.ASCII
)
_DEPTH = {"(": 1, "{": 1, ")": -1, "}": -1}


class Token(NamedTuple):
    text: str
    offset: int

    @property
    def is_name(self) -> bool:
        return self.text.isascii() and self.text.isidentifier()


Tokens: TypeAlias = Sequence[Token]


class UnreadableError(Exception):
    """A piece of C++ says nothing that the importer can use. The text says why."""


def tokenize(code: str, start: int = 0, stop: int | None = None) -> Iterator[Token]:
    for found in _TOKEN.finditer(code, start, len(code) if stop is None else stop):
        if not found[0].isspace():
            yield Token(found[0], found.start())


def spelling(tokens: Tokens) -> str:
    return "".join(token.text for token in tokens)


def unqualified(tokens: Tokens) -> list[Token]:
    """Without namespaces: `ge::op::Add` becomes `Add`."""
    return [
        token
        for index, token in enumerate(tokens)
        if token.text != "::"
        and not (token.is_name and spelling(tokens[index + 1 : index + 2]) == "::")
    ]


def split(tokens: Tokens) -> list[list[Token]]:
    """Cut at each comma outside brackets. A last comma leaves no empty piece."""
    pieces: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += _DEPTH.get(token.text, 0)
        if token.text == "," and depth <= 0:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces if pieces[-1] else pieces[:-1]


def closer(tokens: Tokens, opener: int) -> int | None:
    """The index of the bracket that closes the one at `opener`."""
    depth = 0
    for index in range(opener, len(tokens)):
        depth += _DEPTH.get(tokens[index].text, 0)
        if depth <= 0:
            return index
    return None


def is_balanced(tokens: Tokens) -> bool:
    expected = []
    for token in tokens:
        if token.text in ("(", "{"):
            expected.append(")" if token.text == "(" else "}")
        elif token.text in (")", "}") and not (
            expected and expected.pop() == token.text
        ):
            return False
    return not expected
