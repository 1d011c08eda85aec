"""Plain words for the YAML parser's errors."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

import yaml

from opweave_gen.parsing.sources import Span


class YamlFault(NamedTuple):
    span: Span
    message: str
    hint: str | None = None
    first: Span | None = None  # the other side of a clash


MAX_DEPTH = 32
TOO_DEEP = f"nesting is deeper than the limit of {MAX_DEPTH} levels"

_QUOTE_IT = "put the text in quotes"
_ALIGN = "entries of one table or list start in the same column"
_LOOKALIKE = re.compile(r" *(\w+:)?[\xa0\u3000]| *[A-Za-z0-9_]+\uff1a")
_LIST_TYPE = re.compile(r"list\[[\w\[]*\]+")

# By the start of the parser's context: our message, our hint, and whether the fault is
# where that context began rather than where the parser gave up.
_CONTEXTS = {
    "while scanning a quoted": ("this quote is never closed", "close it", True),
    "while scanning a simple key": (
        "this line has no `key: value` form",
        "a key ends in a colon and a space",
        True,
    ),
    "while scanning an a": ("`&` and `*` must be followed by a name", _QUOTE_IT, True),
    "while scanning for the next": ("a value cannot start like this", _QUOTE_IT, False),
    "while scanning a block scalar": (
        "text after `|` or `>` goes on the next lines, evenly indented",
        f"move it there, or {_QUOTE_IT}",
        False,
    ),
}


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> list[YamlFault]:
    """What is wrong in the text. Tabs are all reported, not only the first."""
    stopped = _span(error.problem_mark, lines)
    line = lines[stopped.line - 1]
    if line[stopped.column - 1 : stopped.column] == "\t" or "tab " in str(
        error.problem
    ):
        message = "a tab is used to indent"
        hint = "YAML indents with spaces only"
        tabs = [
            Span(number, found.end())
            for number, text in enumerate(lines, 1)
            if number >= stopped.line and (found := re.match(r" *\t(?=\s*\S)", text))
        ]
        return [YamlFault(span, message, hint) for span in tabs or [stopped]]
    return [_lookalike(lines, stopped.line) or _explain(error, lines, stopped)]


def _lookalike(lines: list[str], stopped: int) -> YamlFault | None:
    """Pasted or Chinese punctuation, which the parser notices up to a line later."""
    for number in range(max(stopped - 1, 1), stopped + 1):
        if found := _LOOKALIKE.match(lines[number - 1]):
            name = unicodedata.name(found[0][-1]).lower()
            message = f"this {name} is not YAML's punctuation"
            return YamlFault(Span(number, found.end()), message, "retype it in ASCII")
    return None


def _explain(error: yaml.MarkedYAMLError, lines: list[str], stopped: Span) -> YamlFault:
    context, problem = error.context or "", error.problem or ""
    began = _span(error.context_mark, lines) if error.context_mark else stopped
    line = lines[stopped.line - 1]
    before = line[: stopped.column - 1]
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")) or lines[
        began.line - 1
    ].startswith("<<<<<<<"):
        return YamlFault(began, "a merge conflict is left here", "resolve it")
    if "nesting" in problem:
        return YamlFault(stopped, TOO_DEEP)
    if "escape" in problem or "hexdecimal" in problem:
        hint = "double the backslash, or use single quotes"
        return YamlFault(stopped, "this backslash starts no valid escape", hint)
    for start, (message, hint, at_start) in _CONTEXTS.items():
        if context.startswith(start):
            return YamlFault(began if at_start else stopped, message, hint)
    if context.startswith("while parsing a flow"):
        return _in_brackets(began, stopped, lines)
    if problem.startswith("mapping values"):
        if ": " in before:
            return YamlFault(stopped, "a plain value cannot hold `: `", _QUOTE_IT)
        indent = Span(stopped.line, len(line) - len(line.lstrip()) + 1)
        hint = "check its indentation, and that the line above has its colon"
        return YamlFault(indent, "this key does not fit under the line above", hint)
    if not before.strip():
        return YamlFault(stopped, "this line is not aligned with those above", _ALIGN)
    hint = "if it is part of the value, put the whole value in quotes"
    return YamlFault(stopped, "this text is not expected here", hint)


def _in_brackets(began: Span, stopped: Span, lines: list[str]) -> YamlFault:
    line = lines[stopped.line - 1]
    column = max(stopped.column - len("list") - 1, 0)
    if found := _LIST_TYPE.match(line, column):
        span = Span(stopped.line, column + 1, len(found[0]))
        message = "between braces, a list type needs quotes"
        return YamlFault(span, message, f'write `"{found[0]}"`')
    opener = lines[began.line - 1][began.column - 1 : began.column]
    closer = {"{": "}", "[": "]"}.get(opener)
    if closer is None:
        hint = "look for a doubled comma, or a bracket that is not closed"
        return YamlFault(stopped, "a value is missing here", hint)
    rest = lines[began.line - 1][began.column - 1 :]
    if began.line != stopped.line and rest.count(opener) > rest.count(closer):
        hint = (
            f"add `{closer}`, or a comma if one is missing before line {stopped.line}"
        )
        return YamlFault(began, f"this `{opener}` is not closed", hint)
    hint = "separate entries with commas, and quote text that holds `:,[]{}`"
    return YamlFault(stopped, f"a comma or `{closer}` is missing before this", hint)


def _span(mark: yaml.Mark | None, lines: list[str]) -> Span:
    if mark is None or mark.line >= len(lines):
        return Span(len(lines), len(lines[-1]) + 1)
    return Span(mark.line + 1, mark.column + 1)
