"""Line breaking that agrees with black, which is too slow to run on a whole catalog.

Brackets stay on one line if they fit, and otherwise get one item a line with the
trailing comma that black respects. `blacken` hands black the rare class with a line
that this cannot settle.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

LINE_LENGTH = 88
INDENT = "    "
_DOC_WIDTH = LINE_LENGTH - len(INDENT)


# "lines" has one item a line even if all would fit on one.
_Kind: TypeAlias = Literal["call", "tuple", "collection", "lines"]
# Any text, or `Brackets`, which can be broken.
Code: TypeAlias = str


class Brackets(str):
    """`head`, then items with commas between them, then `tail`. As text, all on one line."""

    __slots__ = ("shape",)
    shape: tuple[str, Sequence[Code], str, _Kind]

    def __new__(
        cls, head: str, items: Sequence[Code], tail: str, kind: _Kind = "collection"
    ) -> Brackets:
        comma = "," if kind == "tuple" and len(items) == 1 else ""
        self = str.__new__(cls, f"{head}{', '.join(items)}{comma}{tail}")
        self.shape = head, items, tail, kind
        return self


def call(function: str, arguments: Sequence[Code], tail: str = "") -> Brackets:
    return Brackets(f"{function}(", arguments, f"){tail}", "call")


def tuple_of(items: Sequence[Code], prefix: str = "") -> Brackets:
    return Brackets(f"{prefix}(", items, ")", "tuple")


def prefixed(prefix: str, code: Code) -> Code:
    if not isinstance(code, Brackets):
        return prefix + code
    return Brackets(prefix + code.shape[0], *code.shape[1:])


def layout(code: Code, depth: int = 0) -> str:
    """The text of a statement that stands `depth` levels in, less its first indent."""
    indent = INDENT * depth
    if isinstance(code, Brackets) and (
        len(indent) + len(code) > LINE_LENGTH or code.shape[3] == "lines"
    ):
        return _broken(code, indent)
    return str(code)


def _broken(code: Brackets, indent: str) -> str:
    head, items, tail, kind = code.shape
    if not items:
        return head + tail
    inner = indent + INDENT
    room = LINE_LENGTH - len(inner)
    if kind == "call" and len(code) - len(head) - len(tail) <= room:
        return f"{head}\n{inner}{', '.join(items)}\n{indent}{tail}"
    lines = [
        _broken(item, inner) if len(item) >= room and type(item) is Brackets else item
        for item in items
    ]
    body = f",\n{inner}".join(lines)
    return f"{head}\n{inner}{body},\n{indent}{tail}"


@lru_cache(maxsize=4096)
def filled(line: str, hanging: int = 4) -> str:
    """A line of a class's docstring, wrapped if it is too long."""
    if len(line) <= _DOC_WIDTH and line.isprintable():
        return line
    return textwrap.fill(
        line, _DOC_WIDTH, subsequent_indent=" " * hanging, break_long_words=False
    )


_CLASS_START = re.compile(r"\n\n\n(?=class )")
_DOCSTRING = re.compile(r'^ *""".*?(?<!\\)(?:\\\\)*"""$', re.MULTILINE | re.DOTALL)
_OVERLONG = re.compile(rf"\n(.{{{LINE_LENGTH + 1},}})")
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
    if part.isascii() and not _OVERLONG.search(f"\n{part}"):
        return True
    code = "\n" + _DOCSTRING.sub("", part, count=1)
    doubtful = _OVERLONG.findall(code) if code.isascii() else code.split("\n")
    return all(
        (len(line) <= LINE_LENGTH and line.isascii())
        or line.startswith("#")
        or _UNBREAKABLE.fullmatch(line)
        for line in doubtful
    )


def _run_black(source: str, *, is_part: bool = False) -> str:
    import black

    # Black infers the target from a module's imports, which one class does not show.
    targets = {black.mode.TargetVersion.PY310} if is_part else set()
    return black.format_str(source, mode=black.Mode(targets, LINE_LENGTH))
