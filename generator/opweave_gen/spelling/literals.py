"""Values and text as Python source. Text from a spec reaches code only through here."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from opweave.core import DType
from opweave_gen.spelling.layout import INDENT, Brackets, Code, call, prefixed, tuple_of

# Listed here, since what `str.isprintable` says differs between Python versions.
_INVISIBLE = re.compile(
    "[\\\\\x00-\x1f\x7f-\xa0\xad\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    "\u3000\ud800-\udfff\ufeff\ufffe\uffff]"
)

# How many leading fields of each of the runtime's records are passed by position.
_POSITIONAL = {"Port": 2, "Attr": 2, "Example": 0, "Condition": 0}


def literal(value: Any) -> Code:
    """An expression that evaluates to `value`."""
    if isinstance(value, str):
        return string(value)
    if isinstance(value, tuple):
        if hasattr(value, "_fields"):
            return _record(value)
        return tuple_of([literal(item) for item in value])
    if isinstance(value, list):
        return Brackets("[", [literal(item) for item in value], "]")
    if isinstance(value, float):
        finite = math.isfinite(value)
        return repr(value).replace("e+", "e") if finite else f'float("{value}")'
    if value is None or isinstance(value, (int, DType)):
        return repr(value)
    if isinstance(value, Mapping):
        entries = [prefixed(f"{literal(k)}: ", literal(v)) for k, v in value.items()]
        return Brackets("{", entries, "}")
    raise TypeError(f"no literal for {value!r}")


def classes_in(value: Any) -> Iterator[str]:
    """The runtime's classes that the literal of `value` names."""
    if isinstance(value, DType) or hasattr(value, "_fields"):
        yield type(value).__name__
    if isinstance(value, (tuple, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, str):
                yield from classes_in(item)


def _record(record: Any) -> Code:
    name = type(record).__name__
    positional = _POSITIONAL.get(name, 1)
    arguments = [literal(value) for value in record[:positional]]
    for field, value in zip(
        record._fields[positional:], record[positional:], strict=True
    ):
        if value != record._field_defaults[field]:
            arguments.append(prefixed(f"{field}=", literal(value)))
    return call(name, arguments)


@lru_cache(maxsize=4096)
def string(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + escape(text).replace(quote, "\\" + quote) + quote


def escape(text: str) -> str:
    """`text` on one line, with backslashes and invisible characters spelled out."""
    return _INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], text)


def docstring(text: str, depth: int = 0) -> str:
    """A docstring from which `inspect.cleandoc` gives back `text`, less outer space."""
    written = text.strip().split("\n")
    lines = [_docstring_line(line) for line in written]
    # Black would put a space between a quote and the docstring's own quotes.
    lines[0] = re.sub('^"', r"\\x22", lines[0])
    if len(lines) == 1:
        return '"""' + re.sub('"$', r"\\x22", lines[0]) + '"""'
    if all(line[0].isspace() for line in written[1:] if line):
        # The first line has to show where the margin is.
        lines.insert(0, "")
    margin = INDENT * depth
    rest = "".join(f"\n{margin}{line}" if line else "\n" for line in lines[1:])
    return f'"""{lines[0]}{rest}\n{margin}"""'


def _docstring_line(line: str) -> str:
    line = escape(line).replace('"""', '""\\x22')
    # Black strips space from the end of a line.
    return line[:-1] + "\\x20" if line.endswith(" ") else line
