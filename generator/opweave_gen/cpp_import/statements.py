"""Finds the macro calls that declare tables, registrations and prototypes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from opweave.errors import FileError
from opweave_gen.cpp_import.conditions import Condition
from opweave_gen.cpp_import.source import STRING, Location, Source
from opweave_gen.cpp_import.tokens import Token, tokenize
from opweave_gen.parsing.diagnostics import quote

MAX_TOKENS = 20_000

_MACRO = (
    r"REG_(?:CUST_)?OP|REG_ADPT_DESC|(?:CUST_)?"
    r"(?:(?:DYN_)?(?:INPUT|OUTPUT|SUBGRAPH)|ATTR|INPUT_ATTR|ATTR_INPUT)_MAP"
)
_HEAD = re.compile(rf"{STRING}|\b({_MACRO})\b")
_PART = re.compile(
    rf"{STRING}|\b((?:CUST_|DYN_)?(?:INPUT|OUTPUT|ATTR|SUBGRAPH|ADPT)_DESC"
    r"|(?:CUST_)?OP_END_FACTORY_REG|EMPTY_[A-Z]+_MAP)\b"
)


@dataclass
class Statement:
    """A macro's name, and the tokens between it and the next such macro."""

    macro: str
    location: Location
    tokens: list[Token]
    condition: Condition
    # Where its reader stopped; a table's entries found after that belong to nothing.
    end: int

    def at(self, token: Token) -> Location:
        return Location(self.location.file, token.offset)

    def warn(self, message: str, token: Token | None = None) -> None:
        self.location.file.warn((token or self.location).offset, message)

    def finish(self, last: Token) -> None:
        """Say where it ends. Only then is it known which `#if`s lie inside it."""
        self.end = last.offset + len(last.text)
        given = dict(self.condition.flags)
        file = self.location.file
        inside = file.conditions_between(self.location.offset, self.end)
        if any(condition != self.condition for condition in inside):
            self.warn("an `#if` lies inside this; read as if its flags were off")
        for condition in inside:
            assumed = tuple(
                (name, given.get(name, False)) for name, _ in condition.flags
            )
            self.condition = self.condition.both(
                Condition(assumed, unread=condition.unread)
            )


def declares_something(source: Source) -> bool:
    found = (head for head in _HEAD.finditer(source.code) if head[1])
    return any(found) or any(part[1] for part in _PART.finditer(source.code))


def statements(source: Source) -> Iterator[Statement]:
    """Each statement in turn. Read it, and call its `finish`, before asking again."""
    heads = [head for head in _HEAD.finditer(source.code) if head[1]]
    starts = [*(head.start() for head in heads), len(source.code)]
    _report_orphans(source, 0, starts[0])
    for head, (start, stop) in zip(heads, pairwise(starts), strict=True):
        condition = source.condition_at(start)
        if condition.never:
            source.warn(start, f"skipped `{head[1]}`, which no build compiles")
            continue
        given = dict(condition.flags)
        compiled = (
            token
            for token in tokenize(source.code, head.end(), stop)
            if source.condition_at(token.offset).holds(given)
        )
        tokens = list(islice(compiled, MAX_TOKENS))
        statement = Statement(head[1], Location(source, start), tokens, condition, stop)
        yield statement
        if len(tokens) == MAX_TOKENS and statement.end > tokens[-1].offset:
            limit = f"longer than the limit of {MAX_TOKENS:,} tokens"
            raise FileError(f"{statement.location}: `{head[1]}` is {limit}")
        _report_orphans(source, statement.end, stop)


def report_wrapper_macros(source: Source) -> bool:
    """Warn of each macro that hides a declaration, and say whether there is one."""
    wrappers = {
        name: offset
        for name, (offset, body) in source.macros.items()
        if any(head[1] for head in _HEAD.finditer(body))
        and not re.fullmatch(_MACRO, name)
    }
    for name, offset in wrappers.items():
        source.warn(
            offset, f"macro {quote(name)} is not expanded; its uses are skipped"
        )
    return bool(wrappers)


def _report_orphans(source: Source, start: int, stop: int) -> None:
    for part in _PART.finditer(source.code, start, stop):
        if part[1] and not source.condition_at(part.start()).never:
            message = f"skipped `{part[1]}`, which is in no table or prototype"
            source.warn(part.start(), f"{message}; is the macro before it misspelt?")
            return
