"""The base of the generated op classes."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

from opweave.core.attrs import coerce_attr
from opweave.core.descriptors import TensorDesc
from opweave.core.dtypes import DTypeLike
from opweave.core.graph import INPUT_TYPES, SOURCE_TYPES, Graph, Node, Value
from opweave.core.inference import (
    LayoutGuessError,
    check_input_dtypes,
    usual_outputs,
)
from opweave.core.limits import MAX_OUTPUTS
from opweave.core.signature import (
    Port,
    Signature,
    output_spans,
)
from opweave.errors import GraphError, OpweaveWarning, did_you_mean

# A named output, or a node that has only one.
Input: TypeAlias = Value | Node

# An input, or what becomes a constant: a number, a list or an array.
if TYPE_CHECKING:
    from opweave.core.attrs import ArrayOrScalar

    # Not recursive, since a string would then pass for a sequence of sequences.
    _Item: TypeAlias = Input | complex | ArrayOrScalar
    _Rows: TypeAlias = Sequence[_Item | Sequence[_Item]]
    InputLike: TypeAlias = _Item | Sequence[_Item | Sequence[_Item | _Rows]]
else:  # NumPy is not loaded yet.
    InputLike = Value | Node | complex | Sequence

_Description: TypeAlias = "tuple[DTypeLike | None, Sequence[int] | None, str]"


class _HasConstants(Exception):
    """Some input is not a value yet."""


class Op(Node):
    """A node built against a signature.

    Each argument lines up with the signature: one entry of `inputs` per declared
    input (a sequence for a dynamic one), one of `attrs` per declared attr, one of
    `output_counts` per dynamic output, and one of `subgraphs` per slot. `described`
    holds the arguments of `describe`, for an input of the graph. Outputs that a newer
    CANN added are there only with `added_outputs`.
    """

    signature: Signature

    def __init__(
        self,
        graph: Graph,
        name: str | None,
        inputs: Sequence[InputLike | Sequence[InputLike] | None] = (),
        attrs: Sequence[object] = (),
        output_counts: Sequence[int | None] = (),
        subgraphs: Sequence[Graph | Sequence[Graph]] = (),
        described: _Description | None = None,
        added_outputs: bool = False,
    ) -> None:
        signature = self.signature
        if not isinstance(graph, Graph):
            raise GraphError(f"{signature.type}: the first argument must be a Graph")
        self.graph = graph
        self.type = signature.type
        self.name = graph._prefix + (name or signature.type)
        count = len(graph.nodes)
        try:
            try:
                leading = self._connect(inputs)
            except _HasConstants:
                leading = None
            if leading is None:
                # Loaded on first use, since it needs NumPy.
                constants = import_module("opweave.building.constants")
                leading = self._connect(constants.as_values(self, inputs))
            self.attrs = self._convert(attrs, inputs) if signature.attrs else {}
            if subgraphs:
                self.subgraphs = self._flatten(subgraphs)
            self.output_names = (
                self._spelled(output_counts, inputs, subgraphs)
                if output_counts
                else signature.usual_output_names
            )
            if added_outputs:
                self.output_names += tuple(p.name for p in signature.outputs if p.added)
            descs = self._infer(leading)
            if len(descs) == 1:
                self.outputs = [Value(self, 0, descs[0])]
            else:
                self.outputs = [Value(self, i, desc) for i, desc in enumerate(descs)]
            if described:
                self._describe_input(*described)
            self.name = graph._add(self, name)
        except GraphError:
            graph._take_back(count)
            raise

    def _connect(self, given: Sequence[Any]) -> list[Value | None]:
        """Set the inputs, and return the first value of each declared port."""
        signature = self.signature
        if signature.has_dynamic_input:
            leading = self._connect_members(given)
            check_input_dtypes(self)
            return leading
        values: list[Value | None] = []
        all_fit = True
        ports = zip(signature.inputs, signature.input_dtypes, given, strict=True)
        for port, allowed, source in ports:
            if source is not None or port.kind == "required":
                if type(source) is not Value or source.node.graph is not self.graph:
                    source = self._value(port, source)
                if source.desc.dtype not in allowed:
                    all_fit = False
            values.append(source)
        self.inputs = values
        self.input_names = signature.input_names
        if not all_fit:
            check_input_dtypes(self)
        return values

    def _connect_members(self, given: Sequence[Any]) -> list[Value | None]:
        values: list[Value | None] = []
        leading: list[Value | None] = []
        names: list[str] = []
        for port, source in zip(self.signature.inputs, given, strict=True):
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
            raise _HasConstants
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
        for (name, type, default, one_of, added), value in zip(
            signature.attrs, given, strict=True
        ):
            if name == "N" and signature.counted_input is not None:
                count = len(inputs[signature.counted_input])
                if value not in (None, count):
                    raise GraphError(f"{self.label}: N is {value}, for {count} inputs")
                value = count
            if value is None:
                if default is None or added:
                    continue
                if name == "index" and self.type in INPUT_TYPES:
                    value = self.graph._free_index()
            if value is default and type != "tensor":
                attrs[name] = signature.defaults[name]
                continue
            try:
                attrs[name] = coerce_attr(value, type)
            except ValueError as error:
                raise GraphError(f"{self.label}: attr {name}: {error}") from None
            if one_of and value not in one_of:
                raise GraphError(
                    f"{self.label}: attr {name} is {value!r}, not one of "
                    f"{', '.join(one_of)}{did_you_mean(str(value), one_of)}"
                )
        return attrs

    def _spelled(
        self,
        counts: Sequence[int | None],
        inputs: Sequence[Any],
        subgraphs: Sequence[Any],
    ) -> tuple[str, ...]:
        remaining = iter(counts)
        names = []
        for port in self.signature.outputs:
            if port.added:
                break
            if port.kind != "dynamic":
                names.append(port.name)
                continue
            count = next(remaining)
            if count is None and port.counted_by:
                count = self._count(port.counted_by, inputs, subgraphs)
            if not isinstance(count, int) or count < 0:
                raise GraphError(f"{self.label}: {count!r} is not an output count")
            if count > MAX_OUTPUTS:
                raise GraphError(
                    f"{self.label}: {count:,} outputs are over the limit of {MAX_OUTPUTS:,}"
                )
            names += [f"{port.name}{i}" for i in range(count)]
        return tuple(names)

    def _count(
        self, source: str, inputs: Sequence[Any], subgraphs: Sequence[Any]
    ) -> int:
        """The number that an output's `counted_by` stands for."""
        signature = self.signature
        for port, members in zip(signature.inputs, inputs, strict=True):
            if port.name == source and port.kind == "dynamic":
                return len(members)
        for slot, entry in zip(signature.subgraphs, subgraphs, strict=True):
            if slot.name == source:
                graphs = [entry] if isinstance(entry, Graph) else entry
                return len(graphs[0].outputs) if graphs else 0
        setting = self.attrs.get(source, ())
        return setting if isinstance(setting, int) else len(setting)

    def _describe_input(
        self, dtype: DTypeLike | None, shape: Sequence[int] | None, format: str
    ) -> None:
        if dtype is not None:
            self.describe(dtype, shape, format)
        elif shape is not None or format != "ND":
            raise GraphError(f"{self.label}: a shape or a format needs a dtype too")

    def _infer(self, leading: list[Value | None]) -> Sequence[TensorDesc]:
        signature = self.signature
        if self.type not in SOURCE_TYPES and (rule := signature.rule):
            if self.graph._infer_early is None:
                try:
                    return rule.infer(self)
                except LayoutGuessError as error:
                    # `describe` may yet give the input a layout in which it fits.
                    _warn(str(error))
            elif descs := self.graph._infer_early(self, rule):
                return descs
        return usual_outputs(self, leading)

    def _flatten(self, given: Sequence[Any]) -> tuple[Graph, ...]:
        graphs: list[Graph] = []
        for slot, entry in zip(self.signature.subgraphs, given, strict=True):
            listed = slot.dynamic and isinstance(entry, Sequence)
            members = entry if listed else [entry]
            if not all(isinstance(member, Graph) for member in members):
                raise GraphError(f"{self.label}: subgraph {slot.name} takes a Graph")
            graphs += members
        return tuple(graphs)


def _warn(message: str) -> None:
    """Warn at the line that builds the node."""
    frame, level = sys._getframe(1), 2
    while frame.f_back and isinstance(frame.f_locals.get("self"), Op):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, OpweaveWarning, stacklevel=level)


class _OutputHandle:
    def __init__(self, index: int) -> None:
        self.index = index

    def _values(self, op: Op) -> list[Value]:
        span = output_spans(op.signature, op.output_names)[self.index]
        return op.outputs[span.start : span.stop]


class Output(_OutputHandle):
    """The class attribute that names the op's declared output number `index`."""

    def __get__(self, op: Op | None, owner: type[Op]) -> Value:
        if op is None:
            return self  # type: ignore[return-value]
        if op.output_names is op.signature.output_names:
            return op.outputs[self.index]
        if values := self._values(op):
            return values[0]
        name = op.signature.output_names[self.index]
        raise GraphError(f"{op.label}: output {name} needs added_outputs=True")


class DynamicOutput(_OutputHandle):
    """Like `Output`, for a port with any number of members."""

    def __get__(self, op: Op | None, owner: type[Op]) -> list[Value]:
        return self if op is None else self._values(op)  # type: ignore[return-value]


# Generated classes keep their outputs off these names.
NODE_MEMBERS = frozenset(
    {"graph", "type", "name", "attrs", "inputs", "input_names", "outputs"}
    | {"output_names", *dir(Op)}
)
