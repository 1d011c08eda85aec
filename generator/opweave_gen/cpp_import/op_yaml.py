"""MindSpore's op YAML to the signatures of primitives."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import Any

from opweave_gen.cpp_import.documents import DataSource, table, text_of
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.tokens import UnreadableError
from opweave_gen.parsing.diagnostics import quote

_TYPES = {
    **{name: name for name in ("tensor", "number", "int", "float", "bool", "str")},
    **{f"[{name}]": f"{name}s" for name in ("tensor", "number", "int", "float")},
    **dict.fromkeys(("any", "[any]", "[bool]", "[str]"), "any"),
    **dict.fromkeys(("typeid", "type"), "dtype"),
}
# A handler turns what Python passes into the number that `dtype` speaks of.
_HANDLED = {"str_to_enum": "enum", "dtype_to_type_id": "dtype"}
_ARG_KEYS = (
    *("dtype", "default", "prim_init", "arg_handler"),
    *("type_cast", "disable_tensor_to_scalar"),
)
_DTYPE = re.compile(r"(?:mstype|ms|mindspore)\.([a-z]+\d*)_?")


def read_op_yaml(source: DataSource, custom_ops: bool) -> Iterator[Record]:
    if not isinstance(source.data, dict):
        source.warn(0, "skipped this file, which is not a table of ops")
        return
    for key, entry in source.data.items():
        where = source.at(key)
        if not (isinstance(key, str) and isinstance(entry, dict) and "args" in entry):
            source.warn(where.offset, f"skipped {quote(key)}, which has no `args`")
            continue
        record = Record("primitives", key, where, form="data")
        try:
            record.name = _name(key, entry, source, custom_ops)
            _fill(record, source, key, table(entry["args"] or {}, "`args`"))
        except UnreadableError as error:
            record.set_aside(str(error))
        yield record


def _name(key: str, entry: dict[Any, Any], source: DataSource, custom: bool) -> str:
    """The name that a model's nodes have, by the rules of MindSpore's generators."""
    if custom:
        return f"Custom_{key}"
    name = "".join(word.capitalize() for word in key.split("_"))
    if source.path.parent.name == "deprecated":
        return f"Deprecated{name}" + "_" * key.endswith("_")
    if "name" in table(entry.get("class") or {}, "`class`"):
        return text_of(entry["class"], "name", "`class`")
    return name


def _fill(record: Record, source: DataSource, key: str, args: dict[Any, Any]) -> None:
    data: dict[str, Any] = {"inputs": {}, "init": [], "defaults": {}}
    for name, arg in args.items():
        where = record.origins["inputs", name] = source.at(key, "args", name)
        try:
            if not isinstance(name, str):
                raise UnreadableError(f"{quote(name)} is not a name")
            spelled = text_of(table(arg, quote(name)), "dtype", quote(name))
        except UnreadableError as error:
            record.set_aside(str(error), where)
            continue
        for other in arg.keys() - _ARG_KEYS:
            at = source.at(key, "args", name, other)
            record.warn(f"ignored the key {quote(other)}", at)
        kind = _TYPES.get(re.sub(r"^(tuple|list)|\s", "", spelled.lower()))
        if kind is None:
            record.warn(f"unknown dtype {quote(spelled)}; took `any`", where)
        data["inputs"][name] = _HANDLED.get(str(arg.get("arg_handler")), kind or "any")
        if arg.get("prim_init") is True:
            data["init"].append(name)
        try:
            if arg.get("default") is not None:
                data["defaults"][name] = _default(arg["default"])
        except UnreadableError as error:
            record.warn(f"left out the default of {quote(name)}: {error}", where)
    record.data = {k: part for k, part in data.items() if part or k == "inputs"}


def _default(given: Any) -> Any:
    """MindSpore copies a default into Python, so text is read as that."""
    if isinstance(given, list):
        return [_default(item) for item in given]
    if isinstance(given, (int, float)):
        return given
    given = str(given)
    if dtype := _DTYPE.fullmatch(given):
        return dtype[1]
    try:
        return _constant(ast.literal_eval(given))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise UnreadableError(f"{quote(given)} is not a Python literal") from None


def _constant(value: object) -> Any:
    if isinstance(value, (tuple, list)):
        return [_constant(item) for item in value]
    if isinstance(value, str):
        return value.encode().decode()
    if value is None or isinstance(value, (int, float)):
        return value
    raise ValueError
