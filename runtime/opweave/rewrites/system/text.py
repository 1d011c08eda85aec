"""Text that holds numbers which are known only at run time."""

from __future__ import annotations

from itertools import count
from string import Formatter

from opweave.rewriting import Builder, Operand


def formatted(b: Builder, template: str, *arguments: Operand) -> tuple[Operand, ...]:
    """`str.format`. The result stays in pieces, which is how GE's Print takes it."""
    pieces: list[Operand] = []
    automatic = count()
    for text, field, layout, conversion in Formatter().parse(template):
        pieces += [text] if text else []
        if field is None:
            continue
        if layout or conversion or not (field.isdecimal() or field == ""):
            raise ValueError(f"GE can fill in only plain fields, unlike {template!r}")
        position = int(field) if field else next(automatic)
        if position >= len(arguments):
            raise ValueError(f"{template!r} has more fields than arguments")
        pieces.append(arguments[position])
    return tuple(pieces)
