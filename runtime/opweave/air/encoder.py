"""A checked graph as the bytes of a `ModelDef`.

Encoded fields laid end to end are a message. So whatever nodes have in common (port
names, attrs, descriptors) is encoded once, and tensors are left where they lie.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from opweave.air.attrs import add_attr, attr_table, replace_attrs
from opweave.air.descriptors import UNCONNECTED, encode_descriptor, read_descriptor
from opweave.air.instances import Instance, instantiate
from opweave.air.schema import (
    ATTR_FIELDS,
    MESSAGES,
    PARENT_INDEX,
    SOURCE_TYPES,
    GraphDef,
    Model,
    OpDef,
)
from opweave.air.tensors import Payload, tensor_descriptor
from opweave.core import Array, Graph, Node, Signature, TensorDesc
from opweave.core.attrs import AttrType, attr_type_of, coerce_attr
from opweave.core.graph import INPUT_TYPES
from opweave.core.signature import port_spans
from opweave.core.subgraphs import is_condition, passed_inputs
from opweave.errors import GraphError
from opweave.wire.opaque import OpaqueAttr, RawTensor
from opweave.wire.payloads import field_header
from opweave.wire.schema import Message

Piece: TypeAlias = bytes | Payload


def _number(message: str, field: str) -> int:
    number: int = MESSAGES[message].DESCRIPTOR.fields_by_name[field].number
    return number


_OP = _number("Graph", "op")
_NAME, _INPUT = _number("Op", "name"), _number("Op", "input")


def encode_model(graph: Graph, locations: Mapping[Node, str]) -> list[Piece]:
    """The file's content. A node in `locations` has its weight in that other file."""
    model = Model.FromString(graph.extra)
    model.ClearField("graph")
    pieces: list[Piece] = [model.SerializeToString()]
    attrs = _AttrEncoder(locations)
    for instance in instantiate(graph):
        pieces += _nest([("Model", "graph")], _GraphEncoder(instance, attrs).encode())
    return pieces


def total_size(pieces: Iterable[Piece]) -> int:
    return sum(len(p) if isinstance(p, bytes) else p.size for p in pieces)


def _nest(path: list[tuple[str, str]], pieces: list[Piece]) -> list[Piece]:
    """`pieces` as the content of the last field of `path`, inside the others."""
    size, headers = total_size(pieces), b""
    for message, field in reversed(path):
        headers = field_header(_number(message, field), size + len(headers)) + headers
    return [headers, *pieces]


def _text_field(number: int, text: str) -> bytes:
    data = text.encode()
    return field_header(number, len(data)) + data


class _GraphEncoder:
    def __init__(self, instance: Instance, attrs: _AttrEncoder) -> None:
        self._instance = instance
        self._names = instance.node_names
        self._attrs = attrs
        parent = instance.parent
        self._passed = None if parent is None else passed_inputs(parent)

    def encode(self) -> list[Piece]:
        graph, names = self._instance.graph, self._names
        kept = Model.FromString(graph.extra).graph
        head = kept[0] if kept else GraphDef()
        # atc builds the inputs in node order, but looks them up by index.
        inputs = graph.inputs
        others = [node for node in graph.nodes if node.type not in INPUT_TYPES]
        pieces: list[Piece] = []
        label = graph.name
        try:
            for node in inputs + others:
                pieces += self._node(node)
        except ValueError as error:
            raise GraphError(f"{node.label}: {error}") from None
        try:
            results = [f"{names[v.node]}:{v.index}" for v in graph.outputs]
            # The list of outputs alone would lose repeats, targets and parent indices.
            if (
                head.op
                or self._passed is not None
                or graph.targets
                or len(set(results)) != len(results)
                or not results
            ):
                output = self._net_output(results, head.op[0] if head.op else OpDef())
                pieces += _nest([("Graph", "op")], [output])
            head.ClearField("op")
            head.name = self._instance.name
            head.input.extend(f"{names[node]}:0" for node in inputs)
            head.output.extend(results)
            for name, value in graph.attrs.items():
                pieces += self._attrs.entry("Graph", name, value, None)
        except ValueError as error:
            raise GraphError(f"{label}: {error}") from None
        return [head.SerializeToString(), *pieces]

    def _node(self, node: Node) -> list[Piece]:
        names, inputs, input_names = self._names, node.inputs, node.input_names
        if not inputs and node.type in INPUT_TYPES:
            inputs, input_names = [None], ("x",)
        parts = [
            _text_field(_NAME, names[node]),
            _ports(node.type, node.signature, input_names, node.output_names),
        ]
        for position, value in enumerate(inputs):
            edge = "" if value is None else f"{names[value.node]}:{value.index}"
            parts.append(_text_field(_INPUT, edge))
            if value is not None and not node.input_descs:
                parts.append(_descriptor("input_desc", value.desc))
            else:
                parts.append(_descriptor("input_desc", _input_desc(node, position)))
        for control in node.controls:
            parts.append(_text_field(_INPUT, f"{names[control]}:-1"))
        for value in node.outputs:
            parts.append(_descriptor("output_desc", value.desc))
        if node.subgraphs:
            listed = OpDef(subgraph_name=self._instance.subgraph_names[node])
            parts.append(listed.SerializeToString())
        if self._passed and node.type in INPUT_TYPES and PARENT_INDEX not in node.attrs:
            parts.append(
                _attr_fields({PARENT_INDEX: self._passed[node.attrs["index"]]})
            )
        tensors = self._attrs.encode(node, parts) if node.attrs or node.extra else None
        body = b"".join(parts)
        if tensors:
            return _nest([("Graph", "op")], [body, *tensors])
        return [field_header(_OP, len(body)) + body]

    def _net_output(self, results: list[str], op: Message) -> bytes:
        """`op` holds what was kept of the NetOutput in the file that the graph is from."""
        instance, graph = self._instance, self._instance.graph
        if list(op.input) != [f"{v.node.name}:{v.index}" for v in graph.outputs]:
            op.ClearField("input_desc")
        if not op.input_desc:
            for value in graph.outputs:
                op.input_desc.add().MergeFromString(encode_descriptor(value.desc))
        tied = self._passed is not None and instance.parent is not None
        if (
            tied
            and instance.parent
            and not is_condition(instance.parent, instance.slot)
        ):
            for position, desc in enumerate(op.input_desc):
                if PARENT_INDEX not in attr_table(desc.attr):
                    add_attr(desc.attr, PARENT_INDEX, position)
        op.name = instance.output_name
        op.input[:] = results + [f"{self._names[node]}:-1" for node in graph.targets]
        ports = tuple(f"x{position}" for position in range(len(results)))
        encoded: bytes = op.SerializeToString()
        return encoded + _ports("NetOutput", None, ports, ())


def _input_desc(node: Node, position: int) -> TensorDesc:
    desc = node.input_desc(position) if position < len(node.inputs) else None
    if position < len(node.inputs) and node.inputs[position] is not None:
        assert desc is not None
        return desc
    if node.type in SOURCE_TYPES and node.outputs:
        return desc or node.outputs[0].desc
    return desc if desc and node.from_file else UNCONNECTED


@lru_cache(maxsize=8192)
def _descriptor(field: str, desc: TensorDesc) -> bytes:
    data = encode_descriptor(desc)
    return field_header(_number("Op", field), len(data)) + data


@lru_cache(maxsize=4096)
def _ports(
    type: str,
    signature: Signature | None,
    input_names: tuple[str, ...],
    output_names: tuple[str, ...],
) -> bytes:
    """The op type, and the attrs that name its ports.

    There are no `_ir_*` lists: the compiler rebuilds those from its own prototypes,
    and fails on any that disagree with them.
    """
    attrs: dict[str, Any] = {}
    for side, names in (("input", input_names), ("output", output_names)):
        if names:
            attrs[f"_{side}_name_key"] = names
            attrs[f"_{side}_name_value"] = tuple(range(len(names)))
        declared = getattr(signature, f"{side}s", ())
        for port, span in zip(declared, port_spans(declared, names), strict=True):
            if port.kind == "dynamic":
                attrs[f"__dynamic_{side}_{port.name}_cnt"] = len(span)
            elif port.kind == "optional":
                attrs.setdefault("_opt_input", []).append(port.name)
    return _text_field(_number("Op", "type"), type) + _attr_fields(attrs)


def _attr_fields(attrs: Mapping[str, Any]) -> bytes:
    op = OpDef()
    for name, value in attrs.items():
        add_attr(op.attr, name, value)
    encoded: bytes = op.SerializeToString()
    return encoded


class _AttrEncoder:
    def __init__(self, locations: Mapping[Node, str]) -> None:
        self._locations = locations
        self._encoded: dict[tuple[str, str, str], bytes] = {}

    def encode(self, node: Node, parts: list[bytes]) -> list[Piece]:
        """Add the node's attrs to `parts`, but for its tensors, which are returned."""
        declared = node.signature.attr_by_name if node.signature else {}
        tensors: dict[str, tuple[Any, AttrType]] = {}
        for name, value in node.attrs.items():
            type = declared[name].type if name in declared else _type_of(value)
            if type is not None and "tensor" in type:
                tensors[name] = value, type
                continue
            # Unlike ==, repr tells 0 from False and 0.0 from -0.0.
            key = (name, type, repr(value)) if type else None
            data = self._encoded.get(key) if key else None
            if data is None:
                op = OpDef()
                add_attr(op.attr, name, value, type)
                data = op.SerializeToString()
                if key:
                    self._encoded[key] = data
            parts.append(data)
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

    def entry(
        self, owner: str, name: str, value: Any, type: AttrType | None
    ) -> list[Piece]:
        """One attr of any type, as a field of a graph or an op."""
        type = None if isinstance(value, OpaqueAttr) else type or _type_of(value)
        if type == "tensor":
            return _entry(owner, name, _tensor_field("Attr", _tensor(value)))
        if type == "list[tensor]":
            items = MESSAGES["List"](val_type=ATTR_FIELDS["tensor"][1])
            content: list[Piece] = [items.SerializeToString()]
            for item in coerce_attr(value, type):
                content += _tensor_field("List", item)
            return _entry(owner, name, _nest([("Attr", "list")], content))
        message = MESSAGES[owner]()
        add_attr(message.attr, name, value, type)
        return [message.SerializeToString()]

    def _weight(
        self, node: Node, name: str, value: Array | RawTensor, kept: TensorDesc | None
    ) -> list[Piece]:
        desc = tensor_descriptor(value, node if name == "value" else None)
        if kept is not None and kept[:2] == desc[:2]:
            desc = kept
        if name != "value" or node not in self._locations:
            return _entry("Op", name, _tensor_field("Attr", value, desc))
        where = {"location": self._locations[node], "length": Payload.of(value).size}
        empty = _tensor_field("Attr", RawTensor(desc.dtype, desc.shape, b""), desc)
        return [*_entry("Op", name, empty), _attr_fields(where)]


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


def _tensor_field(
    owner: str, value: Array | RawTensor, desc: TensorDesc | None = None
) -> list[Piece]:
    described = encode_descriptor(desc or tensor_descriptor(value, None))
    content = _nest([("Tensor", "desc")], [described])
    content += _nest([("Tensor", "data")], [Payload.of(value)])
    return _nest([(owner, "t")], content)


def _entry(owner: str, name: str, attr: list[Piece]) -> list[Piece]:
    key = _text_field(_number("Entry", "key"), name)
    return _nest([(owner, "attr")], [key, *_nest([("Entry", "value")], attr)])
