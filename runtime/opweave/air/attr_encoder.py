"""The attrs of nodes and graphs as pieces of a message."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from opweave.air.attrs import add_attr, attr_table, replace_attrs
from opweave.air.descriptors import encode_descriptor, read_descriptor
from opweave.air.pieces import Piece, field_number, nest, opening, text_field
from opweave.air.schema import ATTR_FIELDS, INIT_VALUE, MESSAGES, OpDef
from opweave.air.tensors import Payload, tensor_descriptor
from opweave.core import Array, Node, TensorDesc
from opweave.core.attrs import AttrType, attr_type_of, coerce_attr
from opweave.files.wire.opaque import OpaqueAttr, RawTensor


def attr_fields(attrs: Mapping[str, Any]) -> bytes:
    """Attrs of an op that hold no tensor, typed by their values."""
    return b"".join(_plain_entry("Op", name, v, None) for name, v in attrs.items())


def _plain_entry(owner: str, name: str, value: Any, type: AttrType | None) -> bytes:
    message = MESSAGES[owner]()
    add_attr(message.attr, name, value, type)
    encoded: bytes = message.SerializeToString()
    return encoded


class AttrEncoder:
    def __init__(self, locations: Mapping[Node, str]) -> None:
        self._locations = locations
        self._encoded: dict[tuple[str, str, str], bytes] = {}

    def encode(self, node: Node, parts: list[bytes]) -> list[Piece]:
        """Add the node's attrs to `parts`, but for its tensors, which are returned."""
        declared = node.signature.attr_by_name if node.signature else {}
        tensors: dict[str, tuple[Any, AttrType]] = {}
        for name, value in node.attrs.items():
            type = declared[name].type if name in declared else _type_of(value)
            if type is None:
                parts.append(attr_fields({name: value}))
            elif "tensor" in type:
                tensors[name] = value, type
            else:
                # Unlike ==, repr tells 0 from False and 0.0 from -0.0.
                key = (
                    name,
                    type,
                    repr(value.tolist() if hasattr(value, "ndim") else value),
                )
                if key not in self._encoded:
                    self._encoded[key] = _plain_entry("Op", name, value, type)
                parts.append(self._encoded[key])
        if not tensors:
            parts.insert(0, node.extra)
            return []
        kept = _take_descriptors(node, tensors, parts)
        pieces: list[Piece] = []
        for name, (value, type) in tensors.items():
            if type == "tensor" and not isinstance(value, OpaqueAttr):
                pieces += self._weight(node, name, _tensor(value), kept.get(name))
            else:
                pieces += self.entry("Op", name, value, type)
        return pieces

    def writes_output(self, node: Node) -> bool:
        """Whether `encode` gives the output descriptor, with an initial value in it."""
        return (
            node.type == "Variable"
            and not isinstance(node.attrs.get("value"), OpaqueAttr | None)
            and node not in self._locations
        )

    def entry(
        self, owner: str, name: str, value: Any, type: AttrType | None
    ) -> list[Piece]:
        """One attr of any type, as a field of a graph or an op."""
        type = None if isinstance(value, OpaqueAttr) else type or _type_of(value)
        if type == "tensor":
            tensor = _tensor(value)
            payload, desc = Payload.of(tensor), tensor_descriptor(tensor, None)
            return [_before_tensor(owner, name, desc, payload.size), payload]
        if type == "list[tensor]":
            items = MESSAGES["List"](val_type=ATTR_FIELDS["tensor"][1])
            content: list[Piece] = [items.SerializeToString()]
            for item in coerce_attr(value, type):
                payload, desc = Payload.of(item), tensor_descriptor(item, None)
                content += _before_data("List", desc, payload.size), payload
            content = nest([("Entry", "value"), ("Attr", "list")], content)
            return nest([(owner, "attr")], [_key(name), *content])
        return [_plain_entry(owner, name, value, type)]

    def _weight(
        self, node: Node, name: str, value: Array | RawTensor, kept: TensorDesc | None
    ) -> list[Piece]:
        desc = tensor_descriptor(value, node if name == "value" else None)
        if kept is not None and kept[:2] == desc[:2]:
            desc = kept
        payload = Payload.of(value)
        if name == "value" and self.writes_output(node):
            return [
                _before_initial_value(node.result.desc, desc, payload.size),
                payload,
            ]
        if name != "value" or node not in self._locations:
            return [_before_tensor("Op", name, desc, payload.size), payload]
        where = {"location": self._locations[node], "length": payload.size}
        return [_before_tensor("Op", name, desc, 0), attr_fields(where)]


def _take_descriptors(
    node: Node, names: Collection[str], parts: list[bytes]
) -> dict[str, TensorDesc]:
    """Add `node.extra` to `parts`, less the descriptors that it keeps for tensors."""
    if not node.extra:
        return {}
    op = OpDef.FromString(node.extra)
    table = attr_table(op.attr)
    kept = {n: read_descriptor(table.pop(n).t.desc) for n in names if n in table}
    replace_attrs(op.attr, table)
    parts.insert(0, op.SerializeToString())
    return kept


def _type_of(value: Any) -> AttrType | None:
    if isinstance(value, OpaqueAttr):
        return None
    return "tensor" if isinstance(value, RawTensor) else attr_type_of(value)


def _tensor(value: Any) -> Array | RawTensor:
    return value if isinstance(value, RawTensor) else coerce_attr(value, "tensor")


def _key(name: str) -> bytes:
    return text_field(field_number("Entry", "key"), name)


# A tensor's data is the last of each message around it, so all else comes before it.


def _before_data(owner: str, desc: TensorDesc, size: int) -> bytes:
    described = opening("Tensor", "desc", encode_descriptor(desc), 0)
    return opening(owner, "t", described + opening("Tensor", "data", b"", size), size)


@lru_cache(maxsize=4096)
def _before_tensor(owner: str, name: str, desc: TensorDesc, size: int) -> bytes:
    value = opening("Entry", "value", _before_data("Attr", desc, size), size)
    return opening(owner, "attr", _key(name) + value, size)


@lru_cache(maxsize=4096)
def _before_initial_value(output: TensorDesc, desc: TensorDesc, size: int) -> bytes:
    # GE refuses an initial value in another format than the Variable's.
    desc = desc._replace(format=output.format)
    initial = _before_tensor("Descriptor", INIT_VALUE, desc, size)
    return opening("Op", "output_desc", encode_descriptor(output) + initial, size)
