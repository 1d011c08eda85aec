"""JSON and YAML sources: which are the importer's, their data, and places in them."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

import yaml

from opweave.errors import FileError
from opweave.files.specs import read_bytes
from opweave_gen.cpp_import.source import MAX_FILE_BYTES, Location, Source, read_text
from opweave_gen.cpp_import.tokens import UnreadableError
from opweave_gen.parsing.diagnostics import quote
from opweave_gen.parsing.sources import Span
from opweave_gen.parsing.yaml_reader import read_document

SUFFIXES = (".json", ".yaml", ".yml")

_JSON_SIGNS = (re.compile(r'"op"'), re.compile(r'"(in|out)put_desc"'))
_YAML_SIGNS = (re.compile(r"[\s{]args\s*:"), re.compile(r"\sreturns\s*:"))


class DataSource(Source):
    """Has no code. `data` is None if the text cannot be parsed."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "")
        self.is_json = path.suffix.lower() == ".json"
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
        self._text = text
        # JSON is YAML too, which gives it positions.
        self._document = read_document(
            (text.replace("\t", " ") if self.is_json else text).encode()
        )
        self.data: Any = None
        self.faults: list[tuple[Location, str]] = []
        if self.is_json:
            self._parse_json()
        else:
            self._parse_yaml()

    def _parse_json(self) -> None:
        try:
            self.data = json.loads(self._text)
        except json.JSONDecodeError as error:
            found = self._text[error.pos :].partition("\n")[0]
            message = (
                f"not JSON: {error.msg}, found {quote(found) if found else 'the end'}"
            )
            if error.msg.startswith("Expecting") and found.startswith(tuple("]}/#")):
                message += "; JSON has no comments, and no comma after a last entry"
            self.faults.append((Location(self, error.pos), message))
        except (RecursionError, ValueError):
            self.faults.append((self.at(), "nests too deep, or a number is too long"))

    def _parse_yaml(self) -> None:
        """As MindSpore does, by YAML 1.1, once the limits are known to hold."""
        faults = [
            (
                self._location(fault.span),
                "; ".join(filter(None, (fault.message, fault.hint))),
            )
            for fault in self._document.faults
        ]
        if not self._document.complete:
            self.faults = faults
            return
        try:
            self.data = yaml.safe_load(self._text)
        except (yaml.YAMLError, ValueError) as error:
            self.faults = faults or [(self.at(), f"not YAML: {quote(str(error))}")]
        else:
            for where, message in faults:
                self.warn(where.offset, message)

    def at(self, *keys: Any) -> Location:
        return self._location(self._document.span(keys, on_key=True))

    def _location(self, span: Span) -> Location:
        start = self.line_starts[min(span.line, len(self.line_starts)) - 1]
        return Location(self, start + span.column - 1)


def read_data_source(path: Path, is_named: bool) -> DataSource | None:
    """A folder holds much other JSON and YAML, so its files must look the part."""
    if not (is_named or _has_signs(path)):
        return None
    source = DataSource(path)
    for where, message in source.faults:
        if is_named:
            raise FileError(f"{where}: {message}")
        source.warn(where.offset, f"skipped this file: {message}")
    return source


def _has_signs(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
        return False
    content = read_bytes(path)
    text = content.decode(json.detect_encoding(content), "replace")
    signs = _JSON_SIGNS if path.suffix.lower() == ".json" else _YAML_SIGNS
    return path.name.endswith("_op.yaml") or all(s.search(text) for s in signs)


def table(value: Any, what: str) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise UnreadableError(f"{what} is not a table of keys")
    return value


def text_of(entry: dict[Any, Any], key: str, what: str) -> str:
    value = entry.get(key)
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise UnreadableError(f"{what} needs a name under {quote(key)}")
    return value.strip()
