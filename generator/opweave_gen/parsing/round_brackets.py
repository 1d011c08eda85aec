"""Python's tuples and calls, which YAML takes for text, or cuts at the first comma."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from opweave_gen.parsing.sources import Span

if TYPE_CHECKING:
    from opweave_gen.parsing.yaml_reader import Document

_NUMBERS = re.compile(r"\((?:\s*|[-\d.\s()]*,[-\d.\s(),]*)\)")
_TENSOR = re.compile(r"(\w+)\((\d+(?:, ?\d+)*),?\)")


def list_hint(value: object) -> str | None:
    """For text such as `(2, 3)`, the list that was meant."""
    if not (isinstance(value, str) and value[:1] + value[-1:] == "()"):
        return None
    listed = re.sub(r",\s*", ", ", re.sub(r",\s*\)", ")", value))
    listed = listed.replace("(", "[").replace(")", "]")
    return f"a list has square brackets: write `{listed}`"


def cut_values(document: Document) -> Iterator[tuple[Span, str, str]]:
    """Between braces or square brackets: each value that a comma has cut, and a hint."""
    covered = (0, 0)
    for span in document.bracketed:
        rest = document.line(span.line)[span.column - 1 :]
        value, after = rest[: span.width], rest[span.width :].lstrip()
        if value.count("(") <= value.count(")") or not after.startswith(","):
            continue
        depths = list(accumulate({"(": 1, ")": -1}.get(char, 0) for char in rest))
        if 0 in depths[span.width :] and span[:2] > covered:
            text = rest[: depths.index(0, span.width) + 1]
            covered = (span.line, span.column + len(text))
            yield span._replace(width=len(text)), text, _hint(text)


def tuples_as_text(document: Document) -> Iterator[tuple[Span, str]]:
    """Each whole value, with no quotes, that Python would take for a tuple of numbers."""
    for span in document.bracketed:
        text = document.line(span.line)[span.column - 1 :][: span.width]
        if _NUMBERS.fullmatch(text):
            yield span, text


def _hint(text: str) -> str:
    if found := _TENSOR.fullmatch(text):
        return f"write a tensor as `{found[1]}({re.sub(', ?', 'x', found[2])})`"
    return list_hint(text) or "put the whole text in quotes"
