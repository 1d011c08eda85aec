"""One `OpDef` as a node: its ports, descriptors and attrs, and what is left over."""

from __future__ import annotations

from typing import Any

from opweave.air.attrs import attr_table, read_attr, replace_attrs
from opweave.air.descriptors import read_descriptor
from opweave.air.schema import ATTR_FIELDS, INIT_VALUE, MESSAGES
from opweave.air.tensors import read_tensor, tensor_descriptor
from opweave.checking.validation import signature_fault
from opweave.core import Graph, Node, Port, Signature
from opweave.core.graph import CONSTANT_TYPES, WEIGHT_TYPES
from opweave.core.signature import port_spans
from opweave.files.wire.opaque import RawTensor
from opweave.files.wire.payloads import Payloads
from opweave.files.wire.schema import Message
from opweave.files.wire.storage import Malformed, WeightFiles

# Attrs that restate a node's signature. The writer derives the first two itself.
_DERIVED = ("_opt_input", "__dynamic_")
_BOOKKEEPING = (*_DERIVED, "_ir_", "is_input_const")
# Where a Variable's attr `value` is kept if the file also has the one that GE reads.
_UNUSED_VALUE = "_unused_value"
_MODELLED_FIELDS = (
    "name",
    "type",
    "input",
    "input_desc",
    "output_desc",
    "subgraph_name",
)


class NodeReader:
    """Reads the nodes of one file, as yet with no edges."""

    def __init__(self, payloads: Payloads, weight_files: WeightFiles) -> None:
        self._payloads = payloads
        self._weight_files = weight_files

    def read(self, op: Message, graph: Graph) -> tuple[Node, dict[str, Message]]:
        """The node, and the attrs that are not among its `attrs`."""
        table = attr_table(op.attr)
        initial = self._take_initial_value(op) if op.type == "Variable" else None
        node = Node(
            graph,
            op.type,
            op.name,
            inputs=[None] * len(op.input_desc),
            input_names=take_port_names(table, "input", len(op.input_desc)),
            outputs=map(read_descriptor, op.output_desc),
            output_names=take_port_names(table, "output", len(op.output_desc)),
        )
        node.from_file = True
        for value, desc in zip(node.outputs, op.output_desc, strict=True):
            if self._payloads.has_ticket(value.desc.extra):
                value.desc = read_descriptor(self.with_payloads(desc))
        external = self._take_external(table, op.type)
        if initial is not None and external is None:
            if "value" in table and not _is_unset_tensor(table["value"]):
                table[_UNUSED_VALUE] = table["value"]
            table["value"] = initial
        node.value_is_ignored = op.type == "Variable" and initial is None
        optional = external is None and op.type not in CONSTANT_TYPES
        kept = {}
        for name, attr in table.items():
            if name.startswith(_BOOKKEEPING) or (optional and _is_unset_tensor(attr)):
                kept[name] = attr
                continue
            value = self.value(name, attr, external if name == "value" else None)
            node.attrs[name] = value
            if attr.HasField("t"):
                usual = tensor_descriptor(value, node if name == "value" else None)
                if usual != read_descriptor(attr.t.desc):
                    kept[name] = MESSAGES["Attr"](t={"desc": attr.t.desc})
        return node, kept

    def value(self, name: str, attr: Message, data: memoryview | None = None) -> Any:
        try:
            if attr.HasField("t"):
                stored = self._payloads.redeem(attr.t.data) if data is None else data
                return read_tensor(read_descriptor(attr.t.desc), stored)
            if attr.list.t and attr.list.val_type == ATTR_FIELDS["tensor"][1]:
                items = [
                    read_tensor(read_descriptor(t.desc), t.data) for t in attr.list.t
                ]
                if not any(isinstance(item, RawTensor) for item in items):
                    return tuple(items)
        except Malformed as fault:
            raise Malformed(f"attr {name!r}: {fault}") from None
        return read_attr(attr)

    def with_payloads(self, desc: Message) -> Message:
        """`desc`, with the bytes of its own tensor attrs put back."""
        for entry in desc.attr:
            if entry.value.t.data:
                entry.value.t.data = bytes(self._payloads.redeem(entry.value.t.data))
        return desc

    @staticmethod
    def _take_initial_value(op: Message) -> Message | None:
        for desc in op.output_desc[:1]:
            attrs = attr_table(desc.attr)
            if INIT_VALUE in attrs and attrs[INIT_VALUE].HasField("t"):
                initial = MESSAGES["Attr"](t=attrs.pop(INIT_VALUE).t)
                replace_attrs(desc.attr, attrs)
                return initial
        return None

    def _take_external(self, table: dict[str, Message], type: str) -> memoryview | None:
        if type not in WEIGHT_TYPES or "location" not in table:
            return None
        if "value" not in table or not table["value"].HasField("t"):
            raise Malformed("it names a weight file but has no tensor in attr 'value'")
        location = table.pop("location").s.decode(errors="replace")
        length = table.pop("length").i if "length" in table else 0
        table.pop("offset", None)
        data = self._weight_files[location]
        if len(data) != length:
            raise Malformed(
                f"weight file {location!r} has {len(data)} bytes, "
                f"but attr 'length' says {length}"
            )
        return data


def take_port_names(
    table: dict[str, Message], side: str, count: int
) -> tuple[str, ...]:
    """The ports' names in order, or none unless each port has its own."""
    keys = table.pop(f"_{side}_name_key", None)
    values = table.pop(f"_{side}_name_value", None)
    if keys is None or values is None or len(keys.list.s) != len(values.list.i):
        return ()
    names = dict(zip(values.list.i, keys.list.s, strict=True))
    found = tuple(names[p].decode(errors="replace") for p in range(count) if p in names)
    return found if len(set(found)) == count else ()


def attach_signature(node: Node, signature: Signature) -> str | None:
    """Give the node `signature`; or leave it a custom op, and say why."""
    before = node.inputs, node.input_names, node.output_names
    names = node.input_names or _spell_ports(signature.inputs, len(node.inputs))
    if len(names) == len(node.inputs):
        # GE adds optional inputs over time, which older files lack.
        spans = zip(signature.inputs, port_spans(signature.inputs, names), strict=True)
        names += tuple(
            port.name
            for port, span in spans
            if span.start == len(names) and port.kind in ("optional", "unconnected")
        )
    node.input_names = names
    node.inputs = node.inputs + [None] * (len(names) - len(node.inputs))
    if not node.output_names:
        node.output_names = _spell_ports(signature.outputs, len(node.outputs))
    fault = signature_fault(node, signature)
    if fault is None:
        node.signature = signature
    else:
        node.inputs, node.input_names, node.output_names = before
    return fault


def leftovers(op: Message, kept: dict[str, Message], derivable: bool) -> bytes:
    """What `op` says beyond its node's fields. This empties `op`."""
    if derivable:
        kept = {name: a for name, a in kept.items() if not name.startswith(_DERIVED)}
    replace_attrs(op.attr, kept)
    for field in _MODELLED_FIELDS:
        op.ClearField(field)
    encoded: bytes = op.SerializeToString()
    return encoded


def _is_unset_tensor(attr: Message) -> bool:
    """GE writes a tensor attr that nobody set as a scalar with no data."""
    return attr.HasField("t") and not attr.t.data and not attr.t.desc.shape.dim


def _spell_ports(ports: tuple[Port, ...], count: int) -> tuple[str, ...]:
    """Names for `count` nameless ports; none if two dynamic ports leave them in doubt."""
    dynamic = sum(port.kind == "dynamic" for port in ports)
    if dynamic > 1:
        return ()
    if dynamic:
        ports = tuple(port for port in ports if not port.added)
    names = []
    for port in ports:
        if port.kind == "dynamic":
            names += [f"{port.name}{i}" for i in range(count - len(ports) + 1)]
        else:
            names.append(port.name)
    return tuple(names[:count])
