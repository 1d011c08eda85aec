"""Line breaking that agrees with black, which is too slow to run on a whole catalog.

Brackets stay on one line if they fit, and otherwise get one item a line with the
trailing comma that black respects. `blacken` hands black the rare class with a line
that this cannot settle.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

LINE_LENGTH = 88
INDENT = "    "


class Brackets:
    """`head`, then items with commas between them, then `tail`."""

    __slots__ = ("flat", "head", "items", "kind", "tail")

    def __init__(
        self,
        head: str,
        items: Sequence[Code],
        tail: str,
        kind: Literal["call", "tuple", "collection"] = "collection",
    ) -> None:
        self.head, self.items, self.tail, self.kind = head, items, tail, kind
        comma = "," if kind == "tuple" and len(items) == 1 else ""
        self.flat = ", ".join(map(str, items)) + comma

    def __str__(self) -> str:
        return self.head + self.flat + self.tail


Code: TypeAlias = str | Brackets


def call(function: str, arguments: Sequence[Code], tail: str = "") -> Brackets:
    return Brackets(f"{function}(", arguments, f"){tail}", "call")


def tuple_of(items: Sequence[Code]) -> Brackets:
    return Brackets("(", items, ")", "tuple")


def prefixed(prefix: str, code: Code) -> Code:
    if isinstance(code, str):
        return prefix + code
    return Brackets(prefix + code.head, code.items, code.tail, code.kind)


def layout(code: Code, depth: int = 0) -> str:
    """The text of a statement that stands `depth` levels in, less its first indent."""
    return _layout(code, INDENT * depth, "")


def _layout(code: Code, indent: str, comma: str) -> str:
    line = f"{code}{comma}"
    if isinstance(code, str) or not code.items or _fits(indent, line):
        return line
    inner = indent + INDENT
    if code.kind == "call" and _fits(inner, code.flat):
        body = code.flat
    else:
        body = f"\n{inner}".join(_layout(item, inner, ",") for item in code.items)
    return f"{code.head}\n{inner}{body}\n{indent}{code.tail}{comma}"


def _fits(indent: str, text: str) -> bool:
    return len(indent) + len(text) <= LINE_LENGTH


_CLASS_START = re.compile(r"\n\n\n(?=class )")
_DOCSTRING = re.compile(r'^ *""".*?(?<!\\)(?:\\\\)*"""$', re.MULTILINE | re.DOTALL)
_STRING = r""" "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' """
# An item that ends in a string has no place to break, so black leaves it too.
_UNBREAKABLE = re.compile(
    rf"\ + (?: \w+= | (?:\d+|{_STRING}):\ )? (?:{_STRING}) ,", re.VERBOSE
)


def blacken(source: str, *, trusted: bool) -> str:
    """`source` as black formats it. A `trusted` one came from the built-in templates."""
    if not trusted:
        return _run_black(source)
    parts = _CLASS_START.split(source.removesuffix("\n"))
    settled = (
        p if _is_settled(p) else _run_black(p, is_part=True).rstrip("\n") for p in parts
    )
    return "\n\n\n".join(settled) + "\n"


def _is_settled(part: str) -> bool:
    # Black measures text outside ASCII by its width on screen.
    return all(
        (len(line) <= LINE_LENGTH and line.isascii())
        or line.startswith("#")
        or _UNBREAKABLE.fullmatch(line)
        for line in _DOCSTRING.sub("", part, count=1).split("\n")
    )


def _run_black(source: str, *, is_part: bool = False) -> str:
    import black

    # Black infers the target from a module's imports, which one class does not show.
    targets = {black.mode.TargetVersion.PY310} if is_part else set()
    return black.format_str(source, mode=black.Mode(targets, LINE_LENGTH))
