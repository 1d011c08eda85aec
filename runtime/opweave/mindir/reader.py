"""From a `.mindir` file to a `SourceModel`."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

from google.protobuf.message import DecodeError

from opweave.core.collector import collector_paused
from opweave.core.source import (
    Function,
    Parameter,
    Primitive,
    SourceModel,
    SourceNode,
    Weight,
)
from opweave.errors import FileError
from opweave.files import StrPath
from opweave.files.kinds import MINDIR, mistaken
from opweave.files.wire.payloads import Payloads
from opweave.files.wire.schema import Message
from opweave.files.wire.storage import Malformed, WeightFiles, file_bytes
from opweave.mindir.references import check_references
from opweave.mindir.schema import MESSAGES, PAYLOAD_ROUTE, PRIMITIVE_FUNCTION
from opweave.mindir.values import ValueReader, is_abstract, parameter_type

_CIPHERS = {
    b"\xd8\x5e\x3a\x7f": "AES-GCM",
    b"\xd9\x5e\x3a\x7f": "AES-CBC",
    b"\xda\x5e\x3a\x7f": "SM4-CBC",
}
# Python objects that the exporter left uncompiled. They have no table entry.
_LEFTOVERS = ("MetaFuncGraph::", "ClassType::")


@collector_paused()
def read_mindir(path: StrPath) -> SourceModel:
    """Read a model exported by MindSpore. Its weights are views of the file."""
    payloads = Payloads(PAYLOAD_ROUTE)
    try:
        message = _parse(file_bytes(Path(path)), payloads)
        values = ValueReader(payloads, WeightFiles(Path(path)))
        model = _ModelReader(values).read(message)
        check_references(model)
    except Malformed as fault:
        raise FileError(f"{os.fspath(path)}: {fault}") from None
    return model


def _parse(data: memoryview, payloads: Payloads) -> Message:
    if not data:
        raise Malformed("the file is empty")
    if cipher := _CIPHERS.get(bytes(data[:4])):
        raise Malformed(
            f"the model is encrypted ({cipher}); export it again without enc_key"
        )
    try:
        message = payloads.parse(MESSAGES["Model"], data)
    except DecodeError:
        cause = mistaken(data, MINDIR) or "not a MindIR file, or cut off or damaged"
        raise Malformed(cause) from None
    if not message.ir_version or not message.graph.output:
        raise Malformed(
            mistaken(data, MINDIR)
            or "not a MindIR file, or cut off: it has no graph with a result"
        )
    if message.HasField("little_endian") and not message.little_endian:
        raise Malformed("models exported on a big-endian machine are not supported")
    return message


class _ModelReader:
    def __init__(self, values: ValueReader) -> None:
        self._values = values
        self._primitives: dict[str, Primitive] = {}
        self._constants: dict[str, Any] = {}
        self._weights: dict[str, Weight] = {}
        self._called: set[str] = set()

    def read(self, message: Message) -> SourceModel:
        for entry in message.primitives:
            try:
                attrs = {a.name: self._values.value(a) for a in entry.attribute}
            except Malformed as fault:
                raise Malformed(f"primitive {entry.name!r}: {fault}") from None
            as_inputs = entry.prim_type == PRIMITIVE_FUNCTION
            primitive = Primitive(_operator_name(entry.op_type), attrs, as_inputs)
            _define(self._primitives, entry.name, primitive)
        main = self._function(message.graph)
        functions: dict[str, Function] = {}
        for graph in message.functions:
            _define(functions, graph.name, self._function(graph))
        if main.name in self._called:
            _define(functions, main.name, main)
        if len({weight.name for weight in self._weights.values()}) < len(self._weights):
            raise Malformed("two parameters have the same name")
        numbers = re.match(r"(\d{1,9})\.(\d{1,9})", message.model_version)
        if numbers is None:
            return SourceModel(main, functions, self._constants, self._weights)
        version = tuple(map(int, numbers.groups()))
        return SourceModel(main, functions, self._constants, self._weights, version)

    def _function(self, graph: Message) -> Function:
        parameters, nodes = [], []
        kind, item = "graph", graph
        try:
            if graph.map_parameter:
                raise Malformed("hash table parameters are not supported")
            if not graph.output:
                raise Malformed("it has no result")
            kind = "parameter"
            for item in graph.parameter:
                name = item.ref_key or item.name.partition(":")[2] or item.name
                weight = Weight(name, self._values.array(item))
                _define(self._weights, item.name, weight)
            kind = "input"
            for item in graph.input:
                parameters.append(Parameter(item.name, parameter_type(item)))
            kind = "node"
            for item in graph.node:
                names, op_type = item.output[:], item.op_type
                if len(names) != 1:
                    raise Malformed(f"it has {len(names)} outputs, not one")
                if op_type == "Constant":
                    _define(self._constants, names[0], self._constant(item))
                else:
                    nodes.append(self._node(item, names[0], op_type))
        except Malformed as fault:
            raise Malformed(f"{kind} {item.name!r}: {fault}") from None
        outputs = tuple(output.name for output in graph.output)
        return Function(graph.name, tuple(parameters), tuple(nodes), outputs)

    def _constant(self, node: Message) -> Any:
        if not node.attribute:
            raise Malformed("the constant has no value")
        return self._values.value(node.attribute[0])

    def _node(self, node: Message, name: str, op_type: str) -> SourceNode:
        # A slice is much faster than protobuf's iteration, which ends by an exception.
        inputs = tuple(node.input[:])
        self._called.update(inputs)
        callee, type = self._callee(node, op_type), self._values.node_type(node)
        return SourceNode(name, callee, inputs, type, node.domain)

    def _callee(self, node: Message, op_type: str) -> Primitive | str:
        if not op_type.startswith("REF::"):
            settings = (a for a in node.attribute if not is_abstract(a, node))
            attrs = {a.name: self._values.value(a) for a in settings}
            return Primitive(_operator_name(op_type), attrs)
        name = op_type.removeprefix("REF::")
        if name in self._primitives:
            return self._primitives[name]
        if name.startswith(_LEFTOVERS):
            return Primitive(_operator_name(name))
        self._called.add(name)
        return name


def _operator_name(text: str) -> str:
    if not text or not text.isprintable():
        raise Malformed(f"{text!r} is not the name of an operator")
    return text


def _define(table: dict[str, Any], name: str, value: Any) -> None:
    if not name:
        raise Malformed("a definition has no name")
    if name in table:
        raise Malformed(f"the name {name!r} is defined twice")
    table[name] = value
