"""The JSON from which `msopgen` makes an op's project, to op records."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from opweave.core.attrs import AttrType
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.definitions import Definition, Port, Side, fill
from opweave_gen.cpp_import.documents import DataSource, table, text_of
from opweave_gen.cpp_import.dtype_names import dtype_name, dtype_set
from opweave_gen.cpp_import.expressions import evaluate
from opweave_gen.cpp_import.prototypes import as_attr_type, attr_type_named
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.cpp_import.tokens import UnreadableError, tokenize
from opweave_gen.parsing.diagnostics import quote, suggest

_SIDES: dict[str, Side] = {"input_desc": "inputs", "output_desc": "outputs"}
_OP_KEYS = ("op", "language", *_SIDES, "attr")
_PORT_KEYS = ("name", "param_type", "type", "format")
_ATTR_KEYS = ("name", "param_type", "type", "default_value")


def read_msopgen(source: DataSource) -> Iterator[Record]:
    is_list = isinstance(source.data, list)
    for index, entry in enumerate(source.data if is_list else [source.data]):
        keys = (index,) if is_list else ()
        try:
            name = text_of(table(entry, "it"), "op", "it")
            if _describes_a_call(entry):
                raise UnreadableError(
                    "it has a `shape`, so it describes one call, for `atc` or a test"
                )
        except UnreadableError as error:
            source.warn(source.at(*keys).offset, f"skipped an entry: {error}")
            continue
        record = Record("ops", name, source.at(*keys, "op"), form="data")
        fill(record, _Reader(source, keys, record).read(entry))
        yield record


def _describes_a_call(entry: dict[str, Any]) -> bool:
    sides = (entry[key] for key in _SIDES if isinstance(entry.get(key), list))
    return any(isinstance(p, dict) and "shape" in p for side in sides for p in side)


class _Reader:
    def __init__(self, source: DataSource, keys: tuple[int, ...], record: Record):
        self._source, self._keys, self._record = source, keys, record
        self._definition = Definition()

    def _at(self, *keys: str | int) -> Location:
        return self._source.at(*self._keys, *keys)

    def read(self, op: dict[str, Any]) -> Definition:
        self._report_others(op, _OP_KEYS)
        for key in (*_SIDES, "attr"):
            entries = op.get(key) or []
            if not isinstance(entries, list):
                self._record.set_aside(f"{quote(key)} is not a list", self._at(key))
                continue
            for index, entry in enumerate(entries):
                try:
                    self._add(key, index, table(entry, f"an entry of {quote(key)}"))
                except UnreadableError as error:
                    self._record.set_aside(str(error), self._at(key, index))
        return self._definition

    def _report_others(
        self, entry: dict[str, Any], known: tuple[str, ...], *keys: str | int
    ) -> None:
        for key in entry.keys() - known:
            parts = (f"ignored the key {quote(key)}", suggest(key, known))
            self._record.warn("; ".join(filter(None, parts)), self._at(*keys, key))

    def _add(self, key: str, index: int, entry: dict[str, Any]) -> None:
        name, where = text_of(entry, "name", "an entry"), self._at(key, index)
        ports, attrs = self._definition.ports, self._definition.attrs
        if (_SIDES[key], name) in ports if key in _SIDES else name in attrs:
            raise UnreadableError(f"{quote(key)} has {quote(name)} twice")
        self._report_others(
            entry, _PORT_KEYS if key in _SIDES else _ATTR_KEYS, key, index
        )
        kinds = ("required", "optional", "dynamic")[: 3 if key in _SIDES else 2]
        kind = entry.get("param_type", "required")
        if kind not in kinds:
            problem = f"{quote(kind)} is none of {', '.join(kinds)}"
            self._record.warn(f"{problem}; took `required`, as msopgen does", where)
            kind = "required"
        if key in _SIDES:
            ports[_SIDES[key], name] = _port(name, entry.get("type"), kind, where)
        else:
            attrs[name] = (self._attr(name, entry, kind, where), where)

    def _attr(self, name: str, entry: dict[str, Any], kind: str, at: Location) -> Any:
        attr_type = _attr_type(text_of(entry, "type", quote(name)))
        given = entry.get("default_value")
        is_given = given is not None and (given != "" or attr_type == "str")
        if kind == "required":
            if is_given and given != "" and "param_type" not in entry:
                problem = f"{quote(name)} has no `param_type`, so it is required"
                self._record.warn(f"{problem} and its default is unused", at)
            return attr_type
        try:
            default = _default(given, attr_type, at) if is_given else None
        except UnreadableError:
            problem = f"{quote(given)} is not a {attr_type}"
            self._record.warn(f"{quote(name)} is left unset: {problem}", at)
            default = None
        return {"type": attr_type, "default": default}


def _port(name: str, types: Any, kind: str, where: Location) -> Port:
    spelled = types.split(",") if isinstance(types, str) else types
    if not (isinstance(spelled, list) and spelled):
        raise UnreadableError(f"{quote(name)} needs its dtypes under `type`")
    port = Port(where, kind)
    for each in spelled:
        word = each.strip() if isinstance(each, str) else ""
        dtype, members = dtype_name(word.upper()), dtype_set(word)
        if not (dtype or members):
            raise UnreadableError(f"{quote(name)} has the unknown dtype {quote(each)}")
        port.dtypes = (*(port.dtypes or ()), *([dtype] if dtype else members))
        port.is_column &= not members
    return port


def _attr_type(spelled: str) -> AttrType:
    """From `list_int`, `listInt` or `ListInt`."""
    words = re.findall("list|[a-z0-9]+", spelled.lower())
    try:
        return attr_type_named("".join(word.capitalize() for word in words))
    except UnreadableError:
        raise UnreadableError(f"unknown attr type {quote(spelled)}") from None


def _default(given: Any, attr_type: AttrType, where: Location) -> Any:
    """msopgen copies text into C++, so text is read as that."""
    if isinstance(given, str) and attr_type == "str":
        is_quoted = re.fullmatch(r'\s*"[^"]*"\s*', given)
        given = given.strip().strip('"') if is_quoted else given.strip()
    elif isinstance(given, str) and (
        dtype := dtype_name(given.split("::")[-1].strip())
    ):
        given = dtype
    elif isinstance(given, str):
        code = re.sub(r"\b(True|False)\b", lambda found: found[0].lower(), given)
        code = code.strip().translate(str.maketrans("[]'", '{}"'))
        if attr_type.startswith("list") and not code.startswith("{"):
            code = f"{{{code.strip('()')}}}"
        given = evaluate(list(tokenize(code)), where, Constants())
    if attr_type == "int" and isinstance(given, float) and not given.is_integer():
        raise UnreadableError
    # JSON can spell a lone surrogate, which could be written to no file.
    if re.search("[\ud800-\udfff]", json.dumps(given, ensure_ascii=False)):
        raise UnreadableError
    return as_attr_type(given, attr_type)
