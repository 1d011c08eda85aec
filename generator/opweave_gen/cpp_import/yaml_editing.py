"""Changing a spec file's data, and no more of its text than that takes.

Emitters lay a whole file out anew, so this splices text at the parser's positions.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import yaml

from opweave.errors import FileError
from opweave_gen.cpp_import.yaml_writer import entry_lines, flow_text
from opweave_gen.parsing.sources import SpecFile
from opweave_gen.parsing.yaml_reader import read_document

_WIDTH = 120
_MERGE = "<<"
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
# An edit inside an anchor shows in its aliases, which a later pass puts right.
_MAX_PASSES = 40


@dataclass
class _Node:
    event: Any
    start: int
    end: int
    # For a table, each key's node and its value's.
    entries: dict[str, tuple[_Node, _Node]] = field(default_factory=dict)

    @property
    def is_block(self) -> bool:
        is_collection = isinstance(self.event, yaml.CollectionStartEvent)
        return is_collection and not self.event.flow_style


def edited(file: SpecFile, wanted: Mapping[str, Any]) -> bytes:
    """The file's content, changed to hold `wanted`."""
    original = file.document.text
    text = original.replace("\r\n", "\n")
    for _ in range(_MAX_PASSES):
        document = read_document(text.encode())
        if not document.complete or document.faults:
            break
        if _same(document.data, wanted):
            text = text.replace("\n", "\r\n") if "\r\n" in original else text
            return text.encode(json.detect_encoding(file.content))
        editor = _Editor(text)
        changed = editor.whole(document.data, wanted)
        editor.follows_aliases = True
        text = editor.whole(document.data, wanted) if changed == text else changed
    raise FileError(
        f"{file.path}: cannot be edited in place, so nothing was written; "
        "--dry-run lists the changes to make by hand"
    )


def _same(first: Any, second: Any) -> bool:
    """Equal, with keys in the same order."""
    return repr(first) == repr(second)


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.follows_aliases = False
        self._lines = [0, *(found.end() for found in _LINE_BREAK.finditer(text))]
        self._events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        root = next(e for e in self._events if isinstance(e, yaml.NodeEvent))
        self._root = self._read(root)

    def whole(self, old: Any, new: Any) -> str:
        root = self._root
        if root.is_block:
            return self._block(root, old, new, 0, len(self.text))
        changed = self._inline(root, old, new)
        return self.text[: root.start] + changed + self.text[root.end :]

    def _read(self, event: Any) -> _Node:
        node = _Node(
            event, self._offset(event.start_mark), self._offset(event.end_mark)
        )
        if not isinstance(event, yaml.CollectionStartEvent):
            node.end = node.start + len(self._source(node).rstrip())
            return node
        children = []
        while not isinstance(last := next(self._events), yaml.CollectionEndEvent):
            children.append(self._read(last))
        node.end = children[-1].end if node.is_block else self._offset(last.end_mark)
        if isinstance(event, yaml.MappingStartEvent):
            pairs = zip(children[::2], children[1::2], strict=True)
            node.entries = {getattr(k.event, "value", ""): (k, v) for k, v in pairs}
        return node

    def _offset(self, mark: Any) -> int:
        is_inside = mark.line < len(self._lines)
        return int(
            self._lines[mark.line] + mark.column if is_inside else len(self.text)
        )

    def _source(self, node: _Node) -> str:
        return self.text[node.start : node.end]

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def _keys(self, node: _Node, old: Any, new: Any) -> list[Any] | None:
        """The keys that a table must spell out; None if it cannot be edited by key."""
        if not (node.entries and isinstance(new, dict) and new):
            return None
        if _MERGE not in node.entries:
            return list(new)
        if [key for key in new if key in old] != list(old):
            return None
        differing = [k for k in new if k not in old or not _same(old[k], new[k])]
        own = [k for k in differing if k not in node.entries]
        return [*node.entries, *(own if self.follows_aliases else ())]

    def _block(self, node: _Node, old: Any, new: Any, start: int, stop: int) -> str:
        """The text from `start` to `stop`, which holds a table with an entry a line."""
        first = next(iter(node.entries.values()))[0]
        indent = " " * first.event.start_mark.column
        head = done = first.start - len(indent)
        pieces = {}
        for name, (key, value) in node.entries.items():
            end = self._line_end(value.end)
            entry = self.text[key.start : end]
            if name in new and not _same(old[name], new[name]):
                entry = self._entry(key, value, old[name], new[name], indent)
            # The comments above an entry go where it goes.
            pieces[name] = self.text[done : key.start] + entry
            done = end + 1
        lines = [
            pieces.get(str(key)) or "\n".join(entry_lines(key, new[key], indent))
            for key in self._keys(node, old, new) or ()
        ]
        return self.text[start:head] + "\n".join(lines) + self.text[done - 1 : stop]

    def _entry(self, key: _Node, value: _Node, old: Any, new: Any, indent: str) -> str:
        """One entry of a block, from its key to the end of its last line."""
        end = self._line_end(value.end)
        head, tail = self.text[key.start : value.start], self.text[value.end : end]
        if value.is_block and self._keys(value, old, new):
            return self._block(value, old, new, key.start, end)
        if value.is_block and _wraps(old, new):
            first, _, items = self.text[key.start : end].partition("\n")
            rest = {k: v for k, v in new.items() if k != "dtypes"}
            lines = [
                first,
                f"{indent}  dtypes:",
                *(f"  {x}" for x in items.split("\n")),
            ]
            lines += [
                x for item in rest.items() for x in entry_lines(*item, indent + "  ")
            ]
            return "\n".join(lines)
        if value.is_block or (old == {} and isinstance(new, dict)):
            lines = entry_lines(key.event.value, new, indent)
            if anchor := value.event.anchor:
                lines = [f"{self._source(key)}: &{anchor} {flow_text(new)}"]
            return "\n".join(lines).lstrip() + tail
        line = head + self._inline(value, old, new)
        keys = self._keys(value, old, new)
        is_plain = (
            keys and "\n" not in head + self._source(value) and not value.event.anchor
        )
        if len(indent + line) <= _WIDTH or not (keys and is_plain):
            return line + tail
        lines = [head.rstrip() + tail]
        for name in keys:
            if str(name) not in value.entries:
                lines += entry_lines(name, new[name], indent + "  ")
            else:
                lines.append(f"{indent}  {self._flow_entry(value, name, old, new)}")
        return "\n".join(lines)

    def _inline(self, node: _Node, old: Any, new: Any) -> str:
        source = self._source(node)
        is_alias = isinstance(node.event, yaml.AliasEvent)
        if _same(old, new) or (is_alias and not self.follows_aliases):
            return source
        if _wraps(old, new):
            rest = {key: value for key, value in new.items() if key != "dtypes"}
            return f"{{dtypes: {source}, {flow_text(rest)[1:]}"
        is_table = isinstance(old, dict) and isinstance(new, dict)
        if is_alias and is_table and list(new)[: len(old)] == list(old):
            own = {k: v for k, v in new.items() if k not in old or not _same(old[k], v)}
            return f"{{{_MERGE}: {source}, {flow_text(own)[1:]}"
        keys = self._keys(node, old, new)
        if keys is None:
            anchor = None if is_alias else node.event.anchor
            return (f"&{anchor} " if anchor else "") + flow_text(new)
        # What stands between two entries, comments too, stays before the second.
        spans = list(node.entries.values())
        gaps = {
            key.event.value: self.text[before.end : key.start]
            for (_, before), (key, _) in pairwise(spans)
        }
        parts = [self.text[node.start : spans[0][0].start]]
        for index, name in enumerate(keys):
            parts.append(gaps.get(str(name), ", ") if index else "")
            parts.append(self._flow_entry(node, name, old, new))
        return "".join(parts) + self.text[spans[-1][1].end : node.end]

    def _flow_entry(self, node: _Node, name: Any, old: Any, new: Any) -> str:
        if str(name) not in node.entries:
            return flow_text({name: new[name]})[1:-1]
        key, value = node.entries[str(name)]
        changed = self._inline(value, old.get(name), new.get(name))
        return self.text[key.start : value.start] + changed


def _wraps(old: Any, new: Any) -> bool:
    """Whether a port in its short form has gained keys."""
    return (
        isinstance(new, dict)
        and len(new) > 1
        and next(iter(new.items())) == ("dtypes", old)
    )
