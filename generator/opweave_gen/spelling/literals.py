"""Values and text as Python source. Text from a spec reaches code only through here."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from opweave.core import Attr, DType, From, Port, To
from opweave_gen.spelling.layout import INDENT, Brackets, Code

# Listed here, since what `str.isprintable` says differs between Python versions.
_INVISIBLE = re.compile(
    "[\\\\\x00-\x1f\x7f-\xa0\xad\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    "\u3000\ud800-\udfff\ufeff\ufffe\uffff]"
)

# How many leading fields of each of the runtime's records are passed by position.
_POSITIONAL = {"Port": 2, "Attr": 2, "Example": 0, "Condition": 0}


def literal(value: Any, prefix: str = "") -> Code:
    """An expression that evaluates to `value`, after `prefix`."""
    kind = type(value)
    if kind is int or kind is bool:
        return f"{prefix}{value}"
    if kind is tuple:
        return Brackets(f"{prefix}(", _items(value), ")", "tuple")
    if kind is dict:
        entries = [
            (
                f"{_key(key)}{string(item)}"
                if type(item) is str
                else literal(item, _key(key))
            )
            for key, item in value.items()
        ]
        return Brackets(prefix + "{", entries, "}")
    if kind is Port or kind is From or (kind is To and not value.enum):
        return _repeated(value, prefix)
    if kind is Attr and type(value.default) not in (float, tuple):
        return _repeated(value, prefix, type(value.default) is bool)
    if isinstance(value, str):
        return prefix + string(value)
    if isinstance(value, tuple):
        return _record(value, prefix)
    if value is None or isinstance(value, (int, DType)):
        return prefix + repr(value)
    if isinstance(value, list):
        return Brackets(f"{prefix}[", _items(value), "]")
    if isinstance(value, float):
        finite = math.isfinite(value)
        return prefix + (
            repr(value).replace("e+", "e") if finite else f'float("{value}")'
        )
    if isinstance(value, Mapping):
        return literal(dict(value), prefix)
    raise TypeError(f"no literal for {value!r}")


def classes_in(value: Any) -> set[str]:
    """The runtime's classes that the literal of `value` names."""
    kinds = set()
    pending = [value]
    for each in pending:
        kinds.add(kind := type(each))
        if kind is To:
            pending += each.enum
        elif kind is dict:
            pending += each.values()
        elif kind is not str and kind is not From and isinstance(each, tuple):
            pending += each
    return {k.__name__ for k in kinds if k is DType or hasattr(k, "_fields")}


def _items(values: Iterable[Any]) -> list[Code]:
    return [string(v) if type(v) is str else literal(v) for v in values]


def _record(record: Any, prefix: str = "") -> Code:
    name, positional, keywords = _form(record.__class__)
    arguments = _items(record[:positional])
    for at, keyword, default in keywords:
        if record[at] != default:
            arguments.append(literal(record[at], keyword))
    return Brackets(f"{prefix}{name}(", arguments, ")", "call")


@lru_cache(maxsize=1 << 13, typed=True)
def _repeated(record: Any, prefix: str, _is_flag: bool = False) -> Code:
    """Most records repeat. As `1 == 1.0 == True`, only some can be told by their value."""
    return _record(record, prefix)


@lru_cache(maxsize=1 << 10, typed=True)
def _key(key: Any) -> str:
    return f"{literal(key)}: "


@cache
def _form(kind: Any) -> tuple[str, int, list[tuple[int, str, Any]]]:
    positional = _POSITIONAL.get(kind.__name__, 1)
    named = list(enumerate(kind._fields))[positional:]
    keywords = [(at, f"{name}=", kind._field_defaults[name]) for at, name in named]
    return kind.__name__, positional, keywords


@lru_cache(maxsize=1 << 14)
def string(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + escape(text).replace(quote, "\\" + quote) + quote


def escape(text: str) -> str:
    """`text` on one line, with backslashes and invisible characters spelled out."""
    if text.isascii() and text.isprintable():
        return text.replace("\\", "\\\\")
    return _INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], text)


def docstring(text: str, depth: int = 0) -> str:
    """A docstring from which `inspect.cleandoc` gives back `text`, less outer space."""
    written = text.strip().split("\n")
    lines = list(map(_docstring_line, written))
    # Black would put a space between a quote and the docstring's own quotes.
    if lines[0].startswith('"'):
        lines[0] = "\\x22" + lines[0][1:]
    if len(lines) == 1:
        return '"""' + re.sub('"$', r"\\x22", lines[0]) + '"""'
    if all(line[0].isspace() for line in written[1:] if line):
        # The first line has to show where the margin is.
        lines.insert(0, "")
    margin = INDENT * depth
    rest = "".join([f"\n{margin}{line}" if line else "\n" for line in lines[1:]])
    return f'"""{lines[0]}{rest}\n{margin}"""'


@lru_cache(maxsize=1 << 14)
def _docstring_line(line: str) -> str:
    line = escape(line).replace('"""', '""\\x22')
    # Black strips space from the end of a line.
    return line[:-1] + "\\x20" if line.endswith(" ") else line
