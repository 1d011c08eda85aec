"""A checked graph as the bytes of a `ModelDef`.

Encoded fields laid end to end are a message. So whatever nodes have in common (port
names, attrs, descriptors) is encoded once, and tensors are left where they lie.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from opweave.air.attr_encoder import AttrEncoder, attr_fields
from opweave.air.attrs import add_attr, attr_table
from opweave.air.convolutions import labelled_ports
from opweave.air.descriptors import UNCONNECTED, encode_descriptor
from opweave.air.instances import Instance, instantiate
from opweave.air.pieces import Piece, field_number, nest, text_field, total_size
from opweave.air.schema import PARENT_INDEX, SOURCE_TYPES, GraphDef, Model, OpDef
from opweave.core import Graph, Node, Signature, TensorDesc, Value
from opweave.core.graph import INPUT_TYPES
from opweave.core.signature import input_spans, port_spans
from opweave.core.subgraphs import is_condition, passed_inputs
from opweave.errors import GraphError
from opweave.files.wire.payloads import field_header
from opweave.files.wire.schema import Message

_OP = field_number("Graph", "op")
_NAME, _INPUT = field_number("Op", "name"), field_number("Op", "input")


def encode_model(graph: Graph, locations: Mapping[Node, str]) -> list[Piece]:
    """The file's content. A node in `locations` has its weight in that other file."""
    model = Model.FromString(graph.extra)
    model.ClearField("graph")
    pieces: list[Piece] = [model.SerializeToString()]
    attrs = AttrEncoder(locations)
    for instance in instantiate(graph):
        pieces += nest([("Model", "graph")], _GraphEncoder(instance, attrs).encode())
    return pieces


class _GraphEncoder:
    def __init__(self, instance: Instance, attrs: AttrEncoder) -> None:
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
        # Neighbours with no tensors become one piece.
        run: list[bytes] = []
        try:
            for node in inputs + others:
                body, tensors = self._node(node)
                if tensors:
                    run += field_header(_OP, len(body) + total_size(tensors)), body
                    pieces += [b"".join(run), *tensors]
                    run.clear()
                else:
                    run += field_header(_OP, len(body)), body
        except ValueError as error:
            raise GraphError(f"{node.label}: {error}") from None
        pieces.append(b"".join(run))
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
                pieces += nest([("Graph", "op")], [output])
            head.ClearField("op")
            head.name = self._instance.name
            head.input.extend(f"{names[node]}:0" for node in inputs)
            head.output.extend(results)
            for name, value in graph.attrs.items():
                pieces += self._attrs.entry("Graph", name, value, None)
        except ValueError as error:
            raise GraphError(f"{graph.name}: {error}") from None
        return [head.SerializeToString(), *pieces]

    def _node(self, node: Node) -> tuple[bytes, list[Piece]]:
        """The fields of its `OpDef`: those that hold no tensor, and the others."""
        names, inputs, input_names = self._names, node.inputs, node.input_names
        if not inputs and node.type in INPUT_TYPES:
            inputs, input_names = [None], ("x",)
        elif spare := _spare_inputs(node):
            inputs, input_names = inputs[:-spare], input_names[:-spare]
        parts = [
            text_field(_NAME, names[node]),
            _ports(node.type, node.signature, input_names, node.output_names),
        ]
        input_descs, output_descs = _port_descs(node, inputs)
        for value, desc in zip(inputs, input_descs, strict=True):
            edge = "" if value is None else f"{names[value.node]}:{value.index}"
            parts += text_field(_INPUT, edge), _descriptor("input_desc", desc)
        for control in node.controls:
            parts.append(text_field(_INPUT, f"{names[control]}:-1"))
        for desc in () if self._attrs.writes_output(node) else output_descs:
            parts.append(_descriptor("output_desc", desc))
        if node.subgraphs:
            listed = OpDef(subgraph_name=self._instance.subgraph_names[node])
            parts.append(listed.SerializeToString())
        if self._passed and node.type in INPUT_TYPES and PARENT_INDEX not in node.attrs:
            parts.append(attr_fields({PARENT_INDEX: self._passed[node.attrs["index"]]}))
        tensors = self._attrs.encode(node, parts) if node.attrs or node.extra else []
        return b"".join(parts), tensors

    def _net_output(self, results: list[str], op: Message) -> bytes:
        """`op` holds what was kept of the NetOutput in the file that the graph is from."""
        instance, graph = self._instance, self._instance.graph
        if list(op.input) != [f"{v.node.name}:{v.index}" for v in graph.outputs]:
            op.ClearField("input_desc")
        if not op.input_desc:
            for value in graph.outputs:
                op.input_desc.add().MergeFromString(encode_descriptor(value.desc))
        parent = None if self._passed is None else instance.parent
        if parent is not None and not is_condition(parent, instance.slot):
            for position, desc in enumerate(op.input_desc):
                if PARENT_INDEX not in attr_table(desc.attr):
                    add_attr(desc.attr, PARENT_INDEX, position)
        op.name = instance.output_name
        op.input[:] = results + [f"{self._names[node]}:-1" for node in graph.targets]
        ports = tuple(f"x{position}" for position in range(len(results)))
        encoded: bytes = op.SerializeToString()
        return encoded + _ports("NetOutput", None, ports, ())


def _spare_inputs(node: Node) -> int:
    """How many added inputs to leave out, so that an older CANN knows every port."""
    signature = node.signature
    if signature is None or not (count := signature.added_input_count):
        return 0
    usual = len(node.inputs) - count
    is_newer = (
        any(node.inputs[usual:])
        or (node.from_file and len(node.input_descs) > usual)
        or any(attr.added and attr.name in node.attrs for attr in signature.attrs)
        or _has_added_dtype(node, signature)
        or any(p.added and p.name in node.output_names for p in signature.outputs)
    )
    return 0 if is_newer else count


def _has_added_dtype(node: Node, signature: Signature) -> bool:
    spans = input_spans(signature, node.input_names)
    return any(
        value is not None and value.dtype not in port.allowed
        for port, span in zip(signature.inputs, spans, strict=True)
        for value in node.inputs[span.start : span.stop]
    )


def _port_descs(
    node: Node, inputs: Sequence[Value | None]
) -> tuple[Sequence[TensorDesc], Sequence[TensorDesc]]:
    own, descs = node.input_descs, []
    for position, value in enumerate(inputs):
        stated = own[position] if position < len(own) else None
        descs.append(
            _unfed_desc(node, stated) if value is None else stated or value.desc
        )
    traits = node.signature.traits if node.signature else ()
    if "convolution" in traits and not own and not node.from_file:
        return labelled_ports(node, descs)
    return descs, [value.desc for value in node.outputs]


def _unfed_desc(node: Node, stated: TensorDesc | None) -> TensorDesc:
    desc = stated if node.inputs else None
    if node.type in SOURCE_TYPES and node.outputs:
        return desc or node.outputs[0].desc
    return desc if desc and node.from_file else UNCONNECTED


@lru_cache(maxsize=8192)
def _descriptor(field: str, desc: TensorDesc) -> bytes:
    data = encode_descriptor(desc)
    return field_header(field_number("Op", field), len(data)) + data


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
            elif port.kind == "optional" and span:
                attrs.setdefault("_opt_input", []).append(port.name)
    return text_field(field_number("Op", "type"), type) + attr_fields(attrs)
