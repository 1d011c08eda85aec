"""The `*_MAP` tables of MindSpore's adapters."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from opweave_gen.cpp_import.conditions import Condition
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.expressions import evaluate
from opweave_gen.cpp_import.source import Location
from opweave_gen.cpp_import.statements import Statement
from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    UnreadableError,
    closer,
    is_balanced,
    spelling,
    split,
    unqualified,
)
from opweave_gen.cpp_import.traits import conversion
from opweave_gen.parsing.diagnostics import quote

# Each macro's key in a spec, the type of its keys, and the macro of its values.
_KINDS: dict[str, tuple[str, type, str | None]] = {
    "INPUT_MAP": ("inputs", int, "INPUT_DESC"),
    "DYN_INPUT_MAP": ("inputs", int, "DYN_INPUT_DESC"),
    "INPUT_ATTR_MAP": ("input_attrs", int, "ATTR_DESC"),
    "ATTR_MAP": ("attrs", str, "ATTR_DESC"),
    "ATTR_INPUT_MAP": ("attr_inputs", str, None),
    "OUTPUT_MAP": ("outputs", int, "OUTPUT_DESC"),
    "DYN_OUTPUT_MAP": ("outputs", int, "DYN_OUTPUT_DESC"),
    "SUBGRAPH_MAP": ("subgraphs", int, "SUBGRAPH_DESC"),
    "DYN_SUBGRAPH_MAP": ("subgraphs", int, "DYN_SUBGRAPH_DESC"),
}
TABLE_KEYS = tuple(dict.fromkeys(key for key, _, _ in _KINDS.values()))


@dataclass(eq=False)
class Table:
    op: str
    macro: str
    location: Location
    condition: Condition = Condition()  # noqa: RUF009
    # Keys and targets as a spec has them.
    entries: list[tuple[Any, Any, Location]] = field(default_factory=list)
    faults: list[tuple[str, Location]] = field(default_factory=list)

    @property
    def key(self) -> str:
        return _KINDS[self.macro][0]

    @property
    def content(self) -> list[tuple[Any, Any]]:
        return [(key, target) for key, target, _ in self.entries]


def read_table(statement: Statement, constants: Constants) -> Table | None:
    head = re.fullmatch(r"\((\w+)\)", spelling(statement.tokens[:3]))
    if head is None:
        statement.warn(f"skipped `{statement.macro}`, which names no op")
        return None
    macro = statement.macro.removeprefix("CUST_")
    prefix = "" if macro == statement.macro else "Cust"
    table = Table(prefix + head[1], macro, statement.location)
    for entry in _entries(_body(statement, table)):
        where = statement.at(entry[0])
        try:
            table.entries.append((*_entry(entry, macro, where, constants), where))
        except UnreadableError as error:
            table.faults.append((str(error), where))
    table.condition = statement.condition
    return table


def _body(statement: Statement, table: Table) -> Tokens:
    """The tokens of the initializer, however it ends."""
    tokens = statement.tokens
    start = 4 if spelling(tokens[3:4]) == "=" else 3
    semicolon = next((i for i, t in enumerate(tokens) if t.text == ";"), len(tokens))
    body = tokens[start:semicolon]
    if body and re.fullmatch(r"EMPTY_\w+_MAP", body[0].text):
        length, body = 1, []
    elif body and body[0].text == "{":
        end = closer(body, 0)
        # A lost `{` closes the table early, and entries still follow.
        if end is not None and spelling(body[end + 1 : end + 2]) not in (",", "{"):
            body = body[: end + 1]
        if not is_balanced(body):
            statement.warn(f"the brackets of `{statement.macro}` do not balance")
        length = len(body)
    else:
        table.faults.append((f"`{statement.macro}` has no table", statement.location))
        length, body = len(body), []
    last = min(start + length, len(tokens)) - 1
    if spelling(tokens[last + 1 : last + 2]) != ";":
        statement.warn(f"missing `;` after `{statement.macro}`", tokens[last])
    statement.finish(tokens[last])
    return body


def _entries(body: Tokens) -> Iterator[list[Token]]:
    """What stands between braces, so that a lost brace or comma costs nothing."""
    entry: list[Token] = []
    for token in (*body, Token("}", 0)):
        if token.text not in ("{", "}"):
            if entry or token.text != ",":
                entry.append(token)
        elif entry:
            yield entry
            entry = []


def _entry(
    tokens: Tokens, macro: str, where: Location, constants: Constants
) -> tuple[Any, Any]:
    _, key_type, value_macro = _KINDS[macro]
    pieces = split(tokens)
    unreadable = UnreadableError(f"cannot read the entry {quote(spelling(tokens))}")
    if len(pieces) != 2:
        raise unreadable
    key, value = evaluate(pieces[0], where, constants, key_type), pieces[1]
    if value_macro is None:
        return key, evaluate(value, where, constants, str)
    call = spelling(value[:2]).replace("_REF(", "(")
    if call != f"{value_macro}(" or closer(value, 1) != len(value) - 1:
        raise unreadable
    name, *traits = split(value[2:-1]) or [[]]
    if len(name) != 1 or not name[0].is_name:
        raise unreadable
    tags = [_tag(trait) for trait in traits]
    if len(tags) == 2 and tags[0] == "GEEnumToStr":
        keys: Any = {"enum": evaluate(traits[1], where, constants, list)}
    elif (keys := conversion(tags)) is None:
        raise UnreadableError(f"no converter does {quote(', '.join(tags))}")
    return key, {"to": name[0].text, **keys} if keys else name[0].text


def _tag(trait: Tokens) -> str:
    return re.sub(r"^AnyTraits<(.*)>\(\)$", r"\1", spelling(unqualified(trait)))
