"""From a `.air` file to a `Graph`.

Where GE's loader would quietly drop or rewire something, this one refuses the file.
"""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path

from google.protobuf.message import DecodeError

from opweave.air.attrs import attr_table, replace_attrs
from opweave.air.descriptors import UNCONNECTED, read_descriptor
from opweave.air.nodes import NodeReader, attach_signature, leftovers, take_port_names
from opweave.air.schema import PARENT_INDEX, PAYLOAD_ROUTE, SOURCE_TYPES, Model
from opweave.air.text_dumps import encode_dump
from opweave.checking.validation import inner_graphs_first
from opweave.core import DType, Graph, Node, TensorDesc, Value
from opweave.core.collector import collector_paused
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES
from opweave.core.subgraphs import passed_inputs
from opweave.errors import FileError, GraphError, OpWarning, OpweaveWarning, some_of
from opweave.files import StrPath
from opweave.files.kinds import AIR, GE_DUMP, kind_of, mistaken
from opweave.files.wire.payloads import Payloads
from opweave.files.wire.schema import Message
from opweave.files.wire.storage import Malformed, WeightFiles, file_bytes
from opweave.registry import Registry

_INDEX = re.compile(r"[0-9]{1,9}")


@collector_paused()
def load_air(path: StrPath, registry: Registry | None = None) -> Graph:
    """Read a GE graph with its subgraphs. Its weights are views of the files.

    The file is a `.air` file, or one of GE's text dumps, `ge_proto_*.txt`.
    A node gets the signature of its type in `registry` (by default, the built-in ops).
    """
    payloads = Payloads(PAYLOAD_ROUTE)
    real = Path(os.path.realpath(path))
    reader = _ModelReader(
        NodeReader(payloads, WeightFiles(real)), registry or Registry()
    )
    try:
        data = file_bytes(real)
        if kind_of(data) == GE_DUMP:
            encoded, unknown = encode_dump(data)
            graph = reader.read_dump(_parse(memoryview(encoded), payloads), unknown)
        else:
            graph = reader.read(_parse(data, payloads))
    except (Malformed, GraphError) as fault:
        raise FileError(f"{os.fspath(path)}: {_one_line(fault)}") from None
    for subject, caveat in reader.caveats.items():
        category = OpWarning if isinstance(subject, str) else OpweaveWarning
        warnings.warn(f"{os.fspath(path)}: {_one_line(caveat)}", category, stacklevel=2)
    return graph


def _parse(data: memoryview, payloads: Payloads) -> Message:
    if not data:
        raise Malformed("the file is empty")
    try:
        model = payloads.parse(Model, data)
    except DecodeError:
        cause = mistaken(data, AIR) or "not an AIR file, or cut off or damaged"
        raise Malformed(cause) from None
    if not model.graph or not model.graph[0].op:
        cause = mistaken(data, AIR) or "not an AIR file: it has no graph with a node"
        raise Malformed(cause)
    return model


class _ModelReader:
    def __init__(self, nodes: NodeReader, registry: Registry) -> None:
        self._nodes = nodes
        self._registry = registry
        self._graphs: dict[str, Graph] = {}
        # One for each op type or graph concerned.
        self.caveats: dict[object, str] = {}

    def read(self, model: Message) -> Graph:
        for message in model.graph:
            if message.name in self._graphs:
                raise Malformed(f"two graphs are named {message.name!r}")
            self._graphs[message.name] = Graph(message.name)
        for message in model.graph:
            self._fill(self._graphs[message.name], message)
        root = next(iter(self._graphs.values()))
        used = set(inner_graphs_first(root))
        for graph in self._graphs.values():
            graph.sorted_nodes()
            if graph not in used:
                self.caveats[graph] = f"no node uses graph {graph.name}; it is left out"
            for node in graph.nodes:
                _forget_parent_indices(node)
        model.ClearField("graph")
        root.extra += model.SerializeToString()
        return root

    def read_dump(self, model: Message, unknown_dtypes: list[str]) -> Graph:
        """A subgraph is also dumped alone, without the graphs that it holds."""
        present = {graph.name for graph in model.graph}
        ops = (op for graph in model.graph for op in graph.op)
        used = dict.fromkeys(name for op in ops for name in op.subgraph_name)
        if absent := [name for name in used if name and name not in present]:
            for name in absent:
                model.graph.add(name=name)
            self.caveats[Graph] = f"the dump lacks the subgraphs {some_of(absent)}"
        if unknown_dtypes:
            self.caveats[DType] = f"{some_of(unknown_dtypes)} is read as undefined"
        root = self.read(model)
        for graph in root.walk():
            for node in graph.nodes:
                node.lacks_weight = (
                    node.type in CONSTANT_TYPES and "value" not in node.attrs
                )
        return root

    def _fill(self, graph: Graph, message: Message) -> None:
        ends = [op for op in message.op if op.type == "NetOutput"]
        if len(ends) > 1:
            raise Malformed(f"graph {graph.name!r} has {len(ends)} NetOutput nodes")
        ops = [op for op in message.op if op.type != "NetOutput"]
        read = []
        try:
            for op in ops:
                if not op.type:
                    raise Malformed("it has no type")
                read.append(self._nodes.read(op, graph))
            for op, node in zip(ops, graph.nodes, strict=True):
                _connect(node, op)
                node.subgraphs = tuple(map(self._subgraph, op.subgraph_name))
            for op in ends:
                for desc in op.output_desc:
                    self._nodes.with_payloads(desc)
                _fold_net_output(graph, op)
        except Malformed as fault:
            raise Malformed(f"node {op.name!r}: {fault}") from None
        if not ends:
            graph.outputs = [_output(graph, edge) for edge in message.output]
        _number_inputs(graph)
        for op, (node, kept) in zip(ops, read, strict=True):
            self._identify(node)
            node.extra = leftovers(op, kept, derivable=node.signature is not None)
        for name, attr in attr_table(message.attr).items():
            graph.attrs[name] = self._nodes.value(name, attr)
        kept_ends = [end.SerializeToString() for end in ends]
        for field in ("name", "input", "output", "op", "attr"):
            message.ClearField(field)
        for end in filter(None, kept_ends):
            message.op.add().MergeFromString(end)
        if message.ByteSize():
            graph.extra = Model(graph=[message]).SerializeToString()

    def _subgraph(self, name: str) -> Graph:
        if not name or name not in self._graphs:
            raise Malformed(f"its subgraph {name!r} is not in the file")
        return self._graphs[name]

    def _identify(self, node: Node) -> None:
        op = self._registry.find_op(node.type)
        if op is not None and (fault := attach_signature(node, op.signature)):
            caveat = f"{node.label} is read as a custom op: {fault}"
            self.caveats.setdefault(node.type, caveat)


def _one_line(text: object) -> str:
    """Names in a file may hold line breaks."""
    return " ".join(str(text).splitlines())


def _edges(graph: Graph, op: Message) -> tuple[list[Value | None], list[Node]]:
    """An op's data inputs, one for each descriptor, and its control inputs."""
    values: list[Value | None] = []
    controls: dict[Node, None] = {}
    for edge in op.input:
        if edge.endswith(":-1"):
            controls[_producer(graph, edge)] = None
        else:
            values.append(_output(graph, edge) if edge else None)
    count = len(op.input_desc)
    if any(values[count:]):
        raise Malformed(f"it has {len(values)} inputs but {count} input descriptors")
    return values[:count] + [None] * (count - len(values)), list(controls)


def _producer(graph: Graph, edge: str) -> Node:
    name = edge.rpartition(":")[0]
    if name not in graph:
        raise Malformed(f"edge {edge!r} names no node of graph {graph.name!r}")
    return graph[name]


def _output(graph: Graph, edge: str) -> Value:
    _, colon, index = edge.rpartition(":")
    if not colon or not _INDEX.fullmatch(index):
        raise Malformed(f"edge {edge!r} does not end in an output number")
    outputs = _producer(graph, edge).outputs
    if int(index) >= len(outputs):
        raise Malformed(f"edge {edge!r} names an output that its node lacks")
    return outputs[int(index)]


def _connect(node: Node, op: Message) -> None:
    node.inputs, controls = _edges(node.graph, op)
    node.controls = tuple(controls)
    descs: list[TensorDesc | None] = []
    for value, desc in zip(
        node.inputs, map(read_descriptor, op.input_desc), strict=True
    ):
        if value is not None:
            implied = desc == value.desc
        elif node.type in SOURCE_TYPES and node.outputs:
            implied = desc == node.outputs[0].desc
        else:
            implied = desc[:3] == UNCONNECTED[:3]
        descs.append(None if implied else desc)
    if any(descs):
        node.input_descs = tuple(descs)


def _fold_net_output(graph: Graph, op: Message) -> None:
    """Set the graph's results and targets, and leave in `op` only what else it says."""
    values, graph.targets = _edges(graph, op)
    graph.outputs = [value for value in values if value is not None]
    if len(graph.outputs) != len(values):
        raise Malformed("one of the graph's results is not connected")
    for position, desc in enumerate(op.input_desc):
        attrs = attr_table(desc.attr)
        if PARENT_INDEX in attrs and attrs[PARENT_INDEX].i == position:
            del attrs[PARENT_INDEX]
            replace_attrs(desc.attr, attrs)
    op.input[:] = [f"{value.node.name}:{value.index}" for value in graph.outputs]
    if [v.desc for v in graph.outputs] == list(map(read_descriptor, op.input_desc)):
        op.ClearField("input")
        op.ClearField("input_desc")
    attrs = attr_table(op.attr)
    take_port_names(attrs, "input", len(values))
    replace_attrs(op.attr, attrs)
    op.ClearField("name")
    op.ClearField("type")


def _number_inputs(graph: Graph) -> None:
    """As atc does, number the Data nodes in file order unless they are 0 to n-1."""
    nodes = [node for node in graph.nodes if node.type in INPUT_TYPES]
    indices = [i for node in nodes if type(i := node.attrs.get("index")) is int]
    if sorted(indices) != list(range(len(nodes))):
        for index, node in enumerate(nodes):
            if type(node.attrs.get("index")) is int and index != node.attrs["index"]:
                raise Malformed(
                    f"the Data nodes of graph {graph.name!r} have the indices {indices}"
                )
            node.attrs["index"] = index


def _forget_parent_indices(node: Node) -> None:
    """Drop the attrs that tie a subgraph's inputs to `node`, where they are the usual."""
    positions = passed_inputs(node) if node.subgraphs else None
    for graph in node.subgraphs:
        for data, position in zip(graph.inputs, positions or (), strict=False):
            stated = data.attrs.get(PARENT_INDEX)
            if type(stated) is int and stated == position:
                del data.attrs[PARENT_INDEX]
