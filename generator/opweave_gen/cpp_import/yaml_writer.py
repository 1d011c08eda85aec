"""Lays out spec records as a person would: one line per table where it fits.

PyYAML's emitter picks a style per node, not by width, and quotes by YAML 1.1's rules.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

WIDTH = 110

_PLAIN = re.compile(r"[A-Za-z_][\w.]*", re.ASCII)
_PLAIN_IN_BLOCK = re.compile(r"[A-Za-z_][\w.\[\]]*", re.ASCII)
_KEYWORDS = frozenset({"true", "false", "null"})


def record_lines(name: str, record: Mapping[str, Any]) -> list[str]:
    """One entry of `ops` or `adapters`, indented to stand under that key."""
    has_tables = any(isinstance(v, Mapping) or _is_rows(v) for v in record.values())
    return list(_entry(name, record, "  ", unfold=has_tables))


def entry_lines(key: object, value: Any, indent: str) -> list[str]:
    """One entry of any table. A record gets a line for each of its tables."""
    is_record = isinstance(value, Mapping) and any(
        isinstance(value.get(table), Mapping)
        for table in ("inputs", "attrs", "outputs")
    )
    return list(_entry(key, value, indent, unfold=is_record))


def _entry(key: object, value: Any, indent: str, unfold: bool = False) -> Iterator[str]:
    head = f"{indent}{flow_text(key)}:"
    line = f"{head} {flow_text(value, _PLAIN_IN_BLOCK)}"
    if isinstance(value, Mapping) and value and (unfold or len(line) > WIDTH):
        yield head
        for item in value.items():
            yield from _entry(*item, indent + "  ")
    elif _is_rows(value):
        yield head
        yield from (f"{indent}  - {flow_text(row)}" for row in value)
    else:
        yield line


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(row, Mapping) for row in value)


def flow_text(value: object, plain: re.Pattern[str] = _PLAIN) -> str:
    if isinstance(value, Mapping):
        entries = (
            f"{flow_text(key)}: {flow_text(item)}" for key, item in value.items()
        )
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(flow_text, value))}]"
    if isinstance(value, str):
        if plain.fullmatch(value) and value.lower() not in _KEYWORDS:
            return value
        return yaml.safe_dump(value, default_style='"', width=math.inf).rstrip("\n")
    if isinstance(value, bool) or not isinstance(value, int):
        return yaml.safe_dump(value).partition("\n")[0]
    return str(value)
