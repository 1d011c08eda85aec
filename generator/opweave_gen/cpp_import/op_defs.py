"""Ascend C's `OpDef` classes to op records."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from opweave.errors import FileError
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.definitions import fill
from opweave_gen.cpp_import.expressions import evaluate
from opweave_gen.cpp_import.interpreter import Interpreter, Library
from opweave_gen.cpp_import.macros import Macros
from opweave_gen.cpp_import.op_def_calls import ENUM_MEMBER, ESSENTIAL, Config, OpDef
from opweave_gen.cpp_import.outline import Outline, plain
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location, Source, read_source
from opweave_gen.cpp_import.standing import report_outranked
from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    UnreadableError,
    closer,
    spelling,
    split,
    tokenize,
)
from opweave_gen.parsing.diagnostics import quote

_ADD, _CONFIGURE = "OP_ADD", "REGISTER_OP_AICORE_CONFIG"
_BASE = r":\s*(?:public\s+)?(?:(?:::)?ops::)?"
MENTION = re.compile(rf"OP_ADD\s*\(|{_CONFIGURE}|OpDef\s*[{{(]")
_CLASS = re.compile(rf"\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?{_BASE}(\w+)")
_DECLARING = re.compile(rf"\b(?:{'|'.join(sorted(ESSENTIAL))}|{_ADD})\s*\(|\bDT_\w+")
_REGISTRATION = re.compile(rf"\b(?:{_ADD}|{_CONFIGURE})\s*\(\s*(?:\w*::)*(\w+)")


class _Call(NamedTuple):
    """One use of a registering macro."""

    unit: _Unit
    macro: Token
    arguments: list[list[Token]]

    @property
    def op(self) -> str:
        return spelling(self.arguments[0])

    @property
    def location(self) -> Location:
        return Location(self.unit.source, self.macro.offset)


def read_op_defs(
    sources: Sequence[Source], constants: Constants, prototypes: Container[str]
) -> list[Record]:
    """The ops that `OP_ADD` registers, less those that have a prototype."""
    calls: list[_Call] = []
    named: list[tuple[str, Location]] = []
    for source in sources:
        found = list(_REGISTRATION.finditer(source.code))
        hides_some = any(_REGISTRATION.search(b) for _, b in source.macros.values())
        # Most classes of an operator library need not be read at all.
        if hides_some or not all(each[1] in prototypes for each in found):
            own = list(_Unit(source, constants).calls())
            calls += own
            if not own:
                _report_unused_macros(source)
            named += [(call.op, call.location) for call in own]
        else:
            named += [(each[1], Location(source, each.start())) for each in found]
    report_outranked([each for each in named if each[0] in prototypes], "`REG_OP`")
    _report_unregistered(sources, {name for name, _ in named})
    calls = [call for call in calls if call.op not in prototypes]
    added = [call for call in calls if call.macro.text == _ADD]
    configs = [call for call in calls if call.macro.text == _CONFIGURE]
    for call in configs:
        if not any(call.op == other.op for other in added):
            message = f"skipped a config of {quote(call.op)}, whose class was not found"
            call.unit.source.warn(call.macro.offset, message)
    return [_read(call, [c for c in configs if c.op == call.op]) for call in added]


def _report_unused_macros(source: Source) -> None:
    for name, (offset, body) in source.macros.items():
        if name != _ADD and _REGISTRATION.search(body):
            message = (
                f"macro {quote(name)} is expanded only in files that name `{_ADD}`"
            )
            source.warn(offset, f"{message}; its other uses are skipped")


def _report_unregistered(sources: Sequence[Source], registered: set[str]) -> None:
    classes = [(s, found) for s in sources for found in _CLASS.finditer(s.code)]
    used = registered | {found[2] for _, found in classes}
    for source, found in classes:
        if found[2] == "OpDef" and found[1] not in used:
            message = f"skipped {quote(found[1])}, which no `{_ADD}` registers"
            source.warn(found.start(), message)


def _read(added: _Call, configs: Sequence[_Call]) -> Record:
    unit, name = added.unit, added.op
    record = Record("ops", name, added.location, form="class")
    op = OpDef(record)
    try:
        # The class's own `AddConfig` overrules these.
        for config in configs:
            _configure(op, config, added)
        if name not in unit.outline.functions:
            raise UnreadableError(f"found no constructor of {quote(name)}")
        call = [added.macro._replace(text=t) for t in (name, "(", f'"{name}"', ")")]
        unit.interpreter(op).evaluate(call)
    except UnreadableError as error:
        record.set_aside(str(error))
    except RecursionError:
        record.set_aside("the constructor is too long, or nests too deeply")
    fill(record, op.definition())
    return record


def _configure(op: OpDef, config: _Call, added: _Call) -> None:
    if len(config.arguments) != 3:
        raise UnreadableError(f"cannot read `{_CONFIGURE}` at {config.location.brief}")
    _, chip, maker = config.arguments
    # Its faults are told at its own lines, which may be in another file.
    helper = OpDef(Record("ops", added.op, config.location, faults=op.record.faults))
    call = [*tokenize("("), *maker, *tokenize(")()")]
    made = config.unit.interpreter(helper).evaluate(call)
    helper.add_chip(spelling(chip), made, config.macro)
    op.chips |= helper.chips


class _Unit:
    """A file, after the headers that it includes by a path from its own folder."""

    def __init__(self, source: Source, constants: Constants) -> None:
        self.source, self._constants = source, constants

    @cached_property
    def _tokens(self) -> list[Token]:
        source = self.source
        first = _REGISTRATION.search(source.code)
        flags = dict(source.condition_at(first.start() if first else 0).flags)
        tokens: list[Token] = []
        macros: dict[str, str] = {}
        for file, offset in [*_headers(source, {source.path}), (source, None)]:
            macros |= {name: body for name, (_, body) in file.macros.items()}
            tokens += [
                token if offset is None else token._replace(offset=offset)
                for token in tokenize(file.code)
                if file.condition_at(token.offset).holds(flags)
            ]
        self._report_branches(flags)
        macros = {k: v for k, v in macros.items() if k not in (_ADD, _CONFIGURE)}
        try:
            return plain(list(Macros(macros).expand(tokens)))
        except (UnreadableError, RecursionError) as error:
            cause = (
                error if isinstance(error, UnreadableError) else "macros nest too deep"
            )
            raise FileError(f"{source.path}: {cause}") from None

    def _report_branches(self, flags: dict[str, bool]) -> None:
        """Only an `#if` that may hide a declaration is worth a warning."""
        source = self.source
        for found in _DECLARING.finditer(source.code):
            condition = source.condition_at(found.start())
            if condition.unread:
                message = (
                    f"cannot tell whether `#if {condition.unread}` holds; read this"
                )
            elif not (condition.never or condition.holds(flags)):
                message = "skipped what an `#if` hides here, as if its flags were off"
            else:
                continue
            source.warn(source.branch_start(found.start()), message)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._tokens)

    def calls(self) -> Iterator[_Call]:
        tokens = self._tokens
        for index, token in enumerate(tokens[:-1]):
            if token.text in (_ADD, _CONFIGURE) and tokens[index + 1].text == "(":
                arguments = split(tokens[index + 2 : closer(tokens, index + 1)])
                if arguments and len(arguments[0]) == 1 and arguments[0][0].is_name:
                    yield _Call(self, token, arguments)
                else:
                    message = f"skipped `{token.text}`, which names no op"
                    self.source.warn(token.offset, message)

    def interpreter(self, op: OpDef) -> Interpreter:
        def constant(tokens: Tokens) -> Any:
            if ENUM_MEMBER.fullmatch(text := spelling(tokens)):
                return text
            where = op.at(tokens[0]) if tokens else op.record.location
            return evaluate(tokens, where, self._constants)

        def fault(reason: str, token: Token) -> None:
            op.record.set_aside(reason, op.at(token))

        classes = {"OpAICoreConfig": lambda: Config(op.record)}
        library = Library(op, classes, ESSENTIAL, constant, fault)
        return Interpreter(self.outline, op.record.name, library)


def _headers(source: Source, seen: set[Path]) -> Iterator[tuple[Source, int | None]]:
    """Each with the offset of the `#include` that leads to it."""
    for offset, name in source.includes:
        path = Path(os.path.normpath(source.path.parent / name))
        if path not in seen and os.path.isfile(path):  # noqa: PTH113 (a long name)
            seen.add(path)
            header = read_source(path)
            yield from ((inner, offset) for inner, _ in _headers(header, seen))
            yield header, offset
