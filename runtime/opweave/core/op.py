"""The base of the generated op classes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from opweave.core.attrs import coerce_attr
from opweave.core.descriptors import TensorDesc
from opweave.core.graph import SOURCE_TYPES, Graph, Node, Value
from opweave.core.inference import infer_output, output_rules
from opweave.core.signature import Port, Signature, port_spans
from opweave.errors import GraphError, did_you_mean

# A named output, or a node that has only one.
Input: TypeAlias = Value | Node


class Op(Node):
    """A node built against a signature.

    Each argument lines up with the signature: one entry of `inputs` per declared
    input (a sequence for a dynamic one), one of `attrs` per declared attr, one of
    `output_counts` per dynamic output, and one of `subgraphs` per slot.
    """

    signature: Signature

    def __init__(
        self,
        graph: Graph,
        name: str | None,
        inputs: Sequence[Input | Sequence[Input] | None] = (),
        attrs: Sequence[object] = (),
        output_counts: Sequence[int] = (),
        subgraphs: Sequence[Graph | Sequence[Graph]] = (),
    ) -> None:
        signature = self.signature
        if not isinstance(graph, Graph):
            raise GraphError(f"{signature.type}: the first argument must be a Graph")
        self.graph = graph
        self.type = signature.type
        self.name = name or signature.type
        leading = self._connect(inputs)
        self.attrs = self._convert(attrs, inputs) if signature.attrs else {}
        if subgraphs:
            self.subgraphs = self._flatten(subgraphs)
        self.output_names = (
            self._spelled(output_counts) if output_counts else signature.output_names
        )
        descs = self._infer(leading)
        self.outputs = [Value(self, i, desc) for i, desc in enumerate(descs)]
        self.name = graph._add(self, name)

    def _connect(self, given: Sequence[Any]) -> list[Value | None]:
        """Set the inputs, and return the first value of each declared port."""
        signature = self.signature
        if not _has_dynamic_input(signature):
            self.input_names = signature.input_names
            self.inputs = [
                (
                    None
                    if source is None and port.kind != "required"
                    else self._value(port, source)
                )
                for port, source in zip(signature.inputs, given, strict=True)
            ]
            return self.inputs
        values: list[Value | None] = []
        leading: list[Value | None] = []
        names: list[str] = []
        for port, source in zip(signature.inputs, given, strict=True):
            if port.kind == "dynamic":
                if not isinstance(source, Sequence):
                    raise GraphError(f"{self.label}: input {port.name} takes a list")
                members = [self._value(port, member) for member in source]
                values += members
                names += [f"{port.name}{i}" for i in range(len(members))]
                leading.append(members[0] if members else None)
                continue
            if source is not None or port.kind == "required":
                source = self._value(port, source)
            values.append(source)
            leading.append(source)
            names.append(port.name)
        self.inputs = values
        self.input_names = tuple(names)
        return leading

    def _value(self, port: Port, source: object) -> Value:
        value = source.result if isinstance(source, Node) else source
        if not isinstance(value, Value):
            raise GraphError(
                f"{self.label}: input {port.name} must be a node or one of its "
                f"outputs, not {type(source).__name__}"
            )
        if value.node.graph is not self.graph:
            raise GraphError(
                f"{self.label}: input {port.name} comes from another graph; "
                "values enter a subgraph through its own Data nodes"
            )
        return value

    def _convert(
        self, given: Sequence[object], inputs: Sequence[Any]
    ) -> dict[str, Any]:
        signature = self.signature
        attrs = {}
        for attr, value in zip(signature.attrs, given, strict=True):
            if attr.name == "N" and signature.counted_input is not None:
                count = len(inputs[signature.counted_input])
                if value not in (None, count):
                    raise GraphError(f"{self.label}: N is {value}, for {count} inputs")
                value = count
            if value is None and attr.default is None:
                continue
            if value is attr.default and attr.type != "tensor":
                attrs[attr.name] = signature.defaults[attr.name]
                continue
            try:
                attrs[attr.name] = coerce_attr(value, attr.type)
            except ValueError as error:
                raise GraphError(f"{self.label}: attr {attr.name}: {error}") from None
            if attr.one_of and value not in attr.one_of:
                raise GraphError(
                    f"{self.label}: attr {attr.name} is {value!r}, not one of "
                    f"{', '.join(attr.one_of)}{did_you_mean(str(value), attr.one_of)}"
                )
        return attrs

    def _spelled(self, counts: Sequence[int]) -> tuple[str, ...]:
        remaining = iter(counts)
        names = []
        for port in self.signature.outputs:
            if port.kind != "dynamic":
                names.append(port.name)
                continue
            count = next(remaining)
            if not isinstance(count, int) or count < 0:
                raise GraphError(f"{self.label}: {count!r} is not an output count")
            names += [f"{port.name}{i}" for i in range(count)]
        return tuple(names)

    def _infer(self, leading: list[Value | None]) -> Sequence[TensorDesc]:
        signature = self.signature
        if self.type not in SOURCE_TYPES and (rule := signature.rule):
            if self.graph._infer_early is None:
                return rule.infer(self)
            if descs := self.graph._infer_early(self, rule):
                return descs
        spans = port_spans(signature.outputs, self.output_names)
        return [
            infer_output(usual, leading, self.attrs)
            for usual, span in zip(output_rules(signature), spans, strict=True)
            for _ in span
        ]

    def _flatten(self, given: Sequence[Any]) -> tuple[Graph, ...]:
        graphs: list[Graph] = []
        for slot, entry in zip(self.signature.subgraphs, given, strict=True):
            listed = slot.dynamic and isinstance(entry, Sequence)
            members = entry if listed else [entry]
            if not all(isinstance(member, Graph) for member in members):
                raise GraphError(f"{self.label}: subgraph {slot.name} takes a Graph")
            graphs += members
        return tuple(graphs)


@lru_cache(maxsize=4096)
def _has_dynamic_input(signature: Signature) -> bool:
    return any(port.kind == "dynamic" for port in signature.inputs)


class _OutputHandle:
    def __init__(self, index: int) -> None:
        self.index = index

    def _values(self, op: Op) -> list[Value]:
        span = port_spans(op.signature.outputs, op.output_names)[self.index]
        return op.outputs[span.start : span.stop]


class Output(_OutputHandle):
    """The class attribute that names the op's declared output number `index`."""

    def __get__(self, op: Op | None, owner: type[Op]) -> Value:
        if op is None:
            return self  # type: ignore[return-value]
        if op.output_names is op.signature.output_names:
            return op.outputs[self.index]
        return self._values(op)[0]


class DynamicOutput(_OutputHandle):
    """Like `Output`, for a port with any number of members."""

    def __get__(self, op: Op | None, owner: type[Op]) -> list[Value]:
        return self if op is None else self._values(op)  # type: ignore[return-value]


# Generated classes keep their outputs off these names.
NODE_MEMBERS = frozenset(
    {"graph", "type", "name", "attrs", "inputs", "input_names", "outputs"}
    | {"output_names", *dir(Op)}
)
