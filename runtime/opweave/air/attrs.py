"""Attr values other than tensors, to and from their messages."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast

from opweave.air.schema import ATTR_FIELDS
from opweave.core import DType
from opweave.core.attrs import AttrType, EmptyList, attr_type_of, coerce_attr
from opweave.files.wire.opaque import OpaqueAttr
from opweave.files.wire.schema import Message

_LIST_TYPES = {number: (name, field) for name, (field, number) in ATTR_FIELDS.items()}
_OPAQUE_KINDS = {
    "s": "bytes",
    "bt": "bytes",
    "func": "named attrs",
    "td": "descriptor",
    "g": "graph",
    "dt": "dtype",
    "list": "list",
    "list_list_float": "list[list[float]]",
}


def add_attr(
    entries: Message, name: str, value: Any, type: AttrType | None = None
) -> None:
    """Append an entry to a message's attrs. With no `type`, the value decides it."""
    target = entries.add(key=name).value
    if isinstance(value, OpaqueAttr):
        target.MergeFromString(value.encoded)
        return
    type = type or attr_type_of(value)
    value = coerce_attr(value, type)
    if type == "list[list[int]]":
        target.list_list_int.SetInParent()
        for row in value:
            target.list_list_int.row.add(i=row)
    elif type.startswith("list"):
        field, target.list.val_type = ATTR_FIELDS[type[5:-1]]
        getattr(target.list, field).extend(map(_on_wire, value))
    else:
        setattr(target, ATTR_FIELDS[type][0], _on_wire(value))


def read_attr(attr: Message) -> Any:
    """The value as nodes store it, or an `OpaqueAttr` where they have no such form."""
    field = attr.WhichOneof("member")
    try:
        if field in ("s", "i", "f", "b", "dt"):
            return _from_wire(field, getattr(attr, field))
        if field == "list_list_int":
            rows = [tuple(row.i) for row in attr.list_list_int.row]
            return coerce_attr(rows, "list[list[int]]")
        if field == "list" and attr.list.val_type in _LIST_TYPES:
            item_type, item_field = _LIST_TYPES[attr.list.val_type]
            items = (_from_wire(item_field, v) for v in getattr(attr.list, item_field))
            return tuple(items) or EmptyList(cast(AttrType, f"list[{item_type}]"))
    except ValueError:
        pass  # Text that is not UTF-8, a dtype newer than `DType`, or raw tensors.
    return OpaqueAttr(_OPAQUE_KINDS.get(field, "unknown"), attr.SerializeToString())


def attr_table(entries: Iterable[Message]) -> dict[str, Message]:
    """Attr messages by name. As in any protobuf map, the last of equal keys counts."""
    return {entry.key: entry.value for entry in entries}


def replace_attrs(entries: Message, table: Mapping[str, Message]) -> None:
    """Leave a message with just the attrs in `table`."""
    encoded = {name: attr.SerializeToString() for name, attr in table.items()}
    del entries[:]
    for name, data in encoded.items():
        entries.add(key=name).value.MergeFromString(data)


def _on_wire(value: Any) -> Any:
    if isinstance(value, DType):
        return value.value
    return value.encode() if isinstance(value, str) else value


def _from_wire(field: str, value: Any) -> Any:
    if field == "t":
        raise ValueError("a tensor")
    if field == "dt":
        return DType(value)
    return value.decode() if field == "s" else value
