"""`REG_ADPT_DESC`, which gives a primitive the tables of a GE op."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from opweave_gen.cpp_import.conditions import Condition
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.expressions import evaluate
from opweave_gen.cpp_import.source import Location
from opweave_gen.cpp_import.statements import Statement
from opweave_gen.cpp_import.tokens import (
    Tokens,
    UnreadableError,
    closer,
    spelling,
    split,
    unqualified,
)
from opweave_gen.parsing.diagnostics import quote

_SHORTHAND = re.compile(r"(CUST_)?ADPT_DESC\((\w+(?:,\w+)?)(?:\)|$)")
_SPELLED_OUT = re.compile(r"<OpAdapter<(\w+)>>")


class Registration(NamedTuple):
    primitive: str
    # One op, or that for training and then that for inference.
    ops: tuple[str, ...]
    extra_attrs: dict[str, Any]
    location: Location
    condition: Condition


def read_registration(
    statement: Statement, constants: Constants
) -> Registration | None:
    tokens, where = statement.tokens, statement.location
    end = closer(tokens, 0) if spelling(tokens[:1]) == "(" else None
    if end is None:
        statement.warn("the brackets of `REG_ADPT_DESC` do not balance")
    else:
        statement.finish(tokens[end])
    arguments = split(tokens[1:end])
    try:
        if len(arguments) != 3:
            raise UnreadableError(f"expected 3 arguments, found {len(arguments)}")
        return Registration(
            evaluate(arguments[1], where, constants, str),
            _ops(arguments[2]),
            _extra_attrs(arguments[2], where, constants),
            where,
            statement.condition,
        )
    except UnreadableError as error:
        statement.warn(f"skipped `REG_ADPT_DESC`: {error}")
        return None


def _ops(tokens: Tokens) -> tuple[str, ...]:
    text = spelling(unqualified(tokens))
    if found := _SHORTHAND.match(text):
        names = [("Cust" if found[1] else "") + name for name in found[2].split(",")]
    else:
        names = _SPELLED_OUT.findall(text)
    if not 1 <= len(names) <= 2:
        raise UnreadableError(f"{quote(text)} names no GE op")
    return tuple(dict.fromkeys(names))


def _extra_attrs(
    tokens: Tokens, where: Location, constants: Constants
) -> dict[str, Any]:
    found = []
    starts = [i + 1 for i, token in enumerate(tokens) if token.text == "ExtraAttr"]
    for start in starts[:2]:
        inside = tokens[start + 1 : closer(tokens, start)]
        pairs = evaluate(inside, where, constants, list)
        if not all(
            type(p) is list and len(p) == 2 and type(p[0]) is str for p in pairs
        ):
            raise UnreadableError(f"cannot read {quote(spelling(inside))}")
        found.append(dict(pairs))
    if found and found[0] != found[-1]:
        raise UnreadableError("training and inference have different extra attrs")
    return found[0] if found else {}
