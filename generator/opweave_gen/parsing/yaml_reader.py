"""YAML text to plain data, by YAML 1.2's rules for scalars and with every position kept.

PyYAML parses. Its composer and constructor are not used, since they follow YAML 1.1
(`no` is false), keep the last of two equal keys, and set no limits.
"""

from __future__ import annotations

import json
import math
import re
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from opweave_gen.parsing.diagnostics import quote
from opweave_gen.parsing.sources import Span
from opweave_gen.parsing.yaml_syntax import MAX_DEPTH, TOO_DEEP, YamlFault, explain

MAX_ALIASED_VALUES = 100_000
MAX_DIGITS = 100

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_DECIMAL = re.compile("[-+]?[0-9]+")
_PREFIXED = re.compile("0x[0-9a-fA-F]+|0o[0-7]+")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_WORDS: dict[str, Any] = {
    spelling: value
    for word, value in {
        **{"true": True, "false": False, "null": None, "~": None, "": None},
        **{".inf": math.inf, "+.inf": math.inf, "-.inf": -math.inf},
        **{".nan": math.nan, ".NaN": math.nan},
    }.items()
    for spelling in (word, word.upper(), word.title())
}
_TAGS = {
    f"tag:yaml.org,2002:{name}": kind
    for name, kind in {
        **{"str": str, "int": int, "float": float, "bool": bool, "null": type(None)},
        **{"map": dict, "seq": list},
    }.items()
}


class Document:
    """A parsed file. If it is not `complete`, a fault stopped the parser."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.data: Any = None
        self.complete = False
        self.faults: list[YamlFault] = []
        self.root = Span()
        # The values and keys with no quotes that start with `(`, or leave one open.
        self.bracketed: list[Span] = []
        # By id() of each table and list: for each entry, the events of its key and value.
        self.events: dict[int, dict[Any, tuple[Any, Any]]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if number <= len(self.lines) else ""

    def span(self, keys: tuple[Any, ...], on_key: bool) -> Span:
        """Where `keys` lead, or the last key on the way that is in the file."""
        data, found = self.data, self.root
        for key in keys:
            entries = self.events.get(id(data), {})
            # A position may have been written in quotes.
            key = key if key in entries else str(key)
            if key not in entries:
                return found
            key_event, value_event = entries[key]
            data, found = data[key], _span(key_event)
        if keys and not on_key and _is_visible(value_event):
            return _span(value_event)
        return found


class _StopError(Exception):
    """Carries a fault after which the rest of the file cannot be read."""


def read_document(content: bytes, *, positions: bool = True) -> Document:
    """Keeping `positions` doubles the time. Faults have theirs either way."""
    # JSON's rule (a BOM, else the pattern of zero bytes) is YAML's rule too.
    encoding = json.detect_encoding(content)
    document = Document(content.decode(encoding, errors="replace"))
    try:
        content.decode(encoding)
        if found := _FORBIDDEN.search(document.text):
            span = _end_of(document.text[: found.start()])
            message = f"YAML does not allow the character U+{ord(found[0]):04X}"
            hint = "check that the file is text in the UTF-8 encoding"
            raise _StopError(YamlFault(span, message, hint))
        _Builder(document, positions).read()
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, errors="replace")
        message = "the file's encoding is not UTF-8 or UTF-16"
        span = _end_of(before.removeprefix("\ufeff"))
        document.faults.append(YamlFault(span, message, "save it as UTF-8"))
    except yaml.MarkedYAMLError as error:
        document.faults += explain(error, document.lines)
    except _StopError as stop:
        document.faults.append(stop.args[0])
    return document


class _Anchor(NamedTuple):
    value: Any
    size: int
    height: int


class _Builder:
    def __init__(self, document: Document, positions: bool) -> None:
        self.document = document
        self.positions = positions
        self.next = _Loader(document.text).get_event
        self.anchors: dict[str, _Anchor] = {}
        self.plain: dict[str, Any] = {}
        self.size = self.aliased = self.deepest = 0
        # Keeps alive what `events` knows by id(), though a merge or repeat drops it.
        self.containers: list[Any] = []

    def read(self) -> None:
        self.next()
        if isinstance(self.next(), yaml.DocumentStartEvent):
            event = self.next()
            self.document.root = _span(event)
            self.document.data = self.value(event, 0)
            self.next()
            while isinstance(event := self.next(), yaml.DocumentStartEvent):
                # A closing `---` with nothing after it loses nothing.
                if self.value(self.next(), 0) is not None:
                    hint = "remove this `---`, or start another file"
                    self.fault(event, "a spec file holds one YAML document", hint)
                self.next()
        self.document.complete = True

    def fault(self, event: Any, message: str, hint: str | None = None) -> None:
        self.document.faults.append(YamlFault(_span(event), message, hint))

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.ScalarEvent and event.anchor is None and event.tag is None:
            # Most values are these, and have been met before.
            self.size += 1
            text = event.value
            if event.style:
                return text
            if text not in self.plain:
                return self.scalar(event)
            return self.plain[text]
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.anchor is not None:
            return self.anchored(event, depth)
        self.size += 1
        if kind is yaml.ScalarEvent:
            value = self.scalar(event)
        else:
            if depth >= self.deepest:
                self.reach(event, depth + 1)
            read = self.table if kind is yaml.MappingStartEvent else self.sequence
            value = read(depth + 1)
            self.containers.append(value)
        return value if event.tag in (None, "!") else self.tagged(event, value)

    def reach(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise _StopError(YamlFault(_span(event), TOO_DEEP))
        self.deepest = max(self.deepest, depth)

    def anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        size, deepest, self.deepest = self.size, self.deepest, depth
        value = self.value(event, depth)
        self.anchors[name] = _Anchor(value, self.size - size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            message = f"no anchor {quote('&' + event.anchor)} ends before this alias"
            hint = "an alias follows its anchor in the same file, and is not inside it"
            raise _StopError(YamlFault(_span(event), message, hint))
        self.size += anchor.size
        self.aliased += anchor.size
        if self.aliased > MAX_ALIASED_VALUES:
            message = f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values"
            raise _StopError(YamlFault(_span(event), message))
        self.reach(event, depth + anchor.height)
        return anchor.value

    def scalar(self, event: Any) -> Any:
        if event.style or event.tag == "!":
            return event.value
        if event.value.startswith("(") or event.value.count("(") > event.value.count(
            ")"
        ):
            self.document.bracketed.append(_span(event))
            return event.value
        try:
            return self.plain.setdefault(event.value, _plain_scalar(event.value))
        except OverflowError:
            self.fault(event, f"the number {quote(event.value)} is out of range")
            return 0

    def tagged(self, event: Any, value: Any) -> Any:
        kind = _TAGS.get(event.tag)
        if kind is str and isinstance(event, yaml.ScalarEvent):
            return event.value
        if kind is float and type(value) is int:
            return float(value)
        if kind is not type(value):
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            hint = "remove it, or quote text that starts with `!`"
            self.fault(event, f"the tag {quote(tag)} cannot be used here", hint)
        return value

    def sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        events = self.document.events[id(items)] = {}
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            if self.positions:
                events[len(items)] = (event, event)
            items.append(self.value(event, depth))
        return items

    def table(self, depth: int) -> dict[Any, Any]:
        table: dict[Any, Any] = {}
        events = self.document.events[id(table)] = {}
        written: dict[Any, Any] = {}
        while type(key_event := self.next()) is not yaml.MappingEndEvent:
            key = self.value(key_event, depth)
            event = self.next()
            value = self.value(event, depth)
            if type(key) is not str and isinstance(key, (dict, list)):
                hint = "quote text that starts with `{` or `[`"
                self.fault(key_event, "a key must be a name or a number", hint)
            elif key in written:
                message = f"the key {quote(key)} is repeated"
                hint = "remove or rename one of the two"
                if depth == 1 and isinstance(value, dict):
                    hint = "move its entries under the first one"
                fault = YamlFault(_span(key_event), message, hint, _span(written[key]))
                self.document.faults.append(fault)
            elif key == "<<" and not getattr(key_event, "style", None):
                written[key] = key_event
                self.merge(table, value, event)
            else:
                written[key] = key_event
                table[key] = value
                if self.positions:
                    events[key] = (key_event, event)
        return table

    def merge(self, table: dict[Any, Any], value: Any, event: Any) -> None:
        events = self.document.events
        for source in value if isinstance(value, list) else [value]:
            if not isinstance(source, dict):
                self.fault(event, "`<<` merges a table, or a list of tables")
                continue
            for key in source:
                if key not in table:
                    table[key] = source[key]
                    if self.positions:
                        events[id(table)][key] = events[id(source)][key]


def _plain_scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    if _DECIMAL.fullmatch(text) or _PREFIXED.fullmatch(text):
        if len(text) > MAX_DIGITS:
            raise OverflowError
        return int(text, 0 if _PREFIXED.fullmatch(text) else 10)
    if _FLOAT.fullmatch(text):
        if math.isinf(float(text)):
            raise OverflowError
        return float(text)
    return text


def _is_visible(event: Any) -> bool:
    """An empty value or an indented block is better shown by its key."""
    if isinstance(event, yaml.CollectionStartEvent):
        return bool(event.flow_style)
    return bool(event.start_mark.index != event.end_mark.index)


def _span(event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    width = end.column - start.column if end.line == start.line else 1
    return Span(start.line + 1, start.column + 1, max(width, 1))


def _end_of(text: str) -> Span:
    lines = _LINE_BREAK.split(text)
    return Span(len(lines), len(lines[-1]) + 1)
