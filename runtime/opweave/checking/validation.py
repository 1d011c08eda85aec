"""Checking a graph against GE's rules and its ops' signatures.

GE's loader accepts nearly anything, so a fault missed here would show only when the
graph is compiled, or as a wrong result.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Literal, NamedTuple

from opweave.checking.races import find_races
from opweave.core import DType, Graph, Node, Port, Signature, TensorDesc, Value
from opweave.core.attrs import attr_type_of, coerce_attr
from opweave.core.descriptors import shapes_agree
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES, WEIGHT_TYPES
from opweave.core.signature import input_spans, port_spans
from opweave.core.subgraphs import is_condition, passed_inputs
from opweave.errors import GraphError, did_you_mean
from opweave.files.wire.opaque import OpaqueAttr, RawTensor

if TYPE_CHECKING:
    from opweave.registry import Registry

# GE reads this one on convolutions, although no prototype declares it.
_UNDECLARED_ATTRS = ("padding",)
# What GE leaves in a descriptor until shape inference has run.
_PLACEHOLDER = (DType.FLOAT32, (), "ND")


class Fault(NamedTuple):
    kind: Literal["structure", "signature", "shape", "variable"]
    graph: Graph
    # None for a fault of the whole graph.
    node: Node | None
    text: str


class _Fault(Exception):
    """What is wrong with a node, without its name."""


def check_graph(graph: Graph, registry: Registry | None = None) -> None:
    """Raise GraphError at the first fault in `graph` or one of its subgraphs.

    A node with no signature of its own is held to that of its type in `registry`.
    Failing that it is a custom op, and only its structure is checked.
    A read or a write that no edge orders against a write in place is a fault too.
    """
    check_nodes(graph, registry)
    if race := first_race(graph, registry):
        raise GraphError(race)


def first_race(graph: Graph, registry: Registry | None = None) -> str | None:
    """The first race in a graph that passes `check_nodes`, and how many more it has."""
    graphs = inner_graphs_first(graph)
    bare = {node.type for g in graphs for node in g.nodes if node.signature is None}
    known = {t: op.signature for t in bare if registry and (op := registry.find_op(t))}
    races = find_races(graphs, known)
    if len(races) > 1:
        return f"{races[0]} (1 of {len(races)} races)"
    return races[0] if races else None


def check_nodes(graph: Graph, registry: Registry | None = None) -> None:
    """`check_graph`, less the races: a graph with those can still be saved and run."""
    for fault in find_faults(graph, registry):
        place = "" if fault.graph is graph else f"subgraph {fault.graph.name}: "
        if fault.node is None:
            raise GraphError(fault.text)
        raise GraphError(f"{place}{fault.node.label}: {fault.text}")


def find_faults(graph: Graph, registry: Registry | None = None) -> Iterator[Fault]:
    """All that `check_nodes` objects to. GraphError if a graph contains itself."""
    broken: set[Graph] = set()
    for member in inner_graphs_first(graph):
        present = set(member.nodes)
        if len({node.name for node in member.nodes}) != len(member.nodes):
            text = f"{member.name}: two nodes have the same name"
            yield Fault("structure", member, None, text)
        for node in member.nodes:
            try:
                _check_structure(node, present)
                signature = node.signature or signature_of(node, registry)
                for text in signature_faults(node, signature):
                    yield Fault("signature", member, node, text)
                if node.subgraphs and broken.isdisjoint(node.subgraphs):
                    _check_subgraphs(node)
            except _Fault as fault:
                yield Fault("structure", member, node, str(fault))
        try:
            _check_interface(member, present)
            member.sorted_nodes()
        except GraphError as error:
            broken.add(member)
            yield Fault("structure", member, None, str(error))


def signature_of(node: Node, registry: Registry | None) -> Signature | None:
    """The node's own, or else that of its type."""
    if node.signature is None and registry and (op := registry.find_op(node.type)):
        return op.signature
    return node.signature


def signature_fault(node: Node, signature: Signature) -> str | None:
    """Why `node` is not an instance of `signature`; None if it is."""
    return next(signature_faults(node, signature), None)


def inner_graphs_first(graph: Graph) -> list[Graph]:
    """`graph` and its subgraphs at any depth, each after all that it holds."""
    held = {g: [s for node in g.nodes for s in node.subgraphs] for g in graph.walk()}
    try:
        return list(TopologicalSorter(held).static_order())
    except CycleError as error:
        raise GraphError(f"graph {error.args[1][0].name} contains itself") from None


def _check_interface(graph: Graph, present: set[Node]) -> None:
    for position, value in enumerate(graph.outputs):
        if not isinstance(value, Value) or value.node not in present:
            raise GraphError(f"{graph.name}: result {position} is not from this graph")
    for target in graph.targets:
        if target not in present:
            raise GraphError(f"{graph.name}: target {target!r} is not in this graph")
    indices = [n.attrs.get("index") for n in graph.nodes if n.type in INPUT_TYPES]
    if any(type(i) is not int for i in indices) or {*indices} != {*range(len(indices))}:
        raise GraphError(
            f"{graph.name}: its Data nodes must have the indices 0 to "
            f"{len(indices) - 1}, once each, not {indices}"
        )


def _check_structure(node: Node, present: set[Node]) -> None:
    if not node.name or not node.type:
        raise _Fault("a node needs a name and a type")
    if node.type == "NetOutput":
        raise _Fault("declare results with Graph.set_outputs, not with a node")
    _check_port_names("input", node.input_names, len(node.inputs))
    _check_port_names("output", node.output_names, len(node.outputs))
    for position, value in enumerate(node.inputs):
        if value is not None and (
            not isinstance(value, Value) or value.node not in present
        ):
            raise _Fault(f"input {position} is not an output of a node in this graph")
    for control in node.controls:
        if control not in present:
            raise _Fault(f"it runs after {control!r}, which is not in this graph")
    for value in node.outputs:
        _check_descriptor(value.desc, node)
    if node.input_descs:
        _check_input_descs(node)
    if node.type in INPUT_TYPES:
        if len(node.outputs) != 1 or type(node.attrs.get("index")) is not int:
            raise _Fault("it needs one output and an int in attr index")
    elif node.type in WEIGHT_TYPES:
        _check_stored_value(node)


@lru_cache(maxsize=4096)
def _check_port_names(side: str, names: tuple[str, ...], count: int) -> None:
    if names and not len(names) == len(set(names)) == count:
        raise _Fault(f"its {count} {side}s cannot have the names {list(names)}")


def _check_descriptor(desc: TensorDesc, node: Node) -> None:
    if desc.dtype is DType.UNDEFINED and not node.from_file:
        raise _Fault("a port has no dtype; set one with describe()")
    for size in desc.shape or ():
        if not -1 <= size < 2**63:
            raise _Fault(f"{list(desc.shape or ())} is not a shape")


def is_unset(desc: TensorDesc, node: Node) -> bool:
    return node.from_file and (
        desc.dtype is DType.UNDEFINED or desc[:3] == _PLACEHOLDER
    )


def _check_input_descs(node: Node) -> None:
    for position, (value, desc) in enumerate(
        zip(node.inputs, node.input_descs, strict=False)
    ):
        if desc is None or (node.from_file and is_unset(desc, node)):
            continue
        if value is not None and desc is value.desc and not value.node.from_file:
            continue  # It is checked as that node's output.
        _check_descriptor(desc, node)
        if value is not None:
            fed = value.desc
            if fed.dtype is not desc.dtype and not is_unset(fed, value.node):
                raise _Fault(f"input {position} is {desc.dtype}, fed by {fed.dtype}")
        elif node.type in INPUT_TYPES and node.outputs:
            output = node.outputs[0].desc
            if desc[:2] != output[:2] and not is_unset(output, node):
                raise _Fault(f"it is {output}, but atc would read its input's {desc}")


def _check_stored_value(node: Node) -> None:
    value = node.attrs.get("value")
    if value is None and (node.lacks_weight or node.type not in CONSTANT_TYPES):
        return
    if not isinstance(value, RawTensor):
        try:
            value = coerce_attr(value, "tensor")
        except ValueError as error:
            raise _Fault(f"attr value: {error}") from None
    dtype, desc = DType.of(value.dtype), node.result.desc
    if is_unset(desc, node):
        return
    if dtype is not desc.dtype or not shapes_agree(value.shape, desc.shape):
        stored = TensorDesc(dtype, value.shape)
        raise _Fault(f"its value is {stored}, but its output is described as {desc}")


def signature_faults(node: Node, signature: Signature | None) -> Iterator[str]:
    """Each way in which `node` is no instance of `signature`, or of a custom op."""
    if signature is None:
        yield from _attr_faults(node, None)
        return
    try:
        ports = _input_ports(signature, node.input_names, node.output_names)
    except _Fault as fault:
        yield str(fault)
        return
    if len(ports) != len(node.inputs) or len(node.output_names) != len(node.outputs):
        yield "its ports have no names"
        return
    for value, (name, kind, allowed, written) in zip(node.inputs, ports, strict=True):
        if value is None:
            if kind in ("required", "dynamic"):
                yield f"input {name} is not connected"
            continue
        if value.desc.dtype not in allowed and not is_unset(value.desc, value.node):
            names = ", ".join(sorted(map(str, allowed)))
            yield f"input {name} is {value.dtype}; GE takes {names}"
        if written and value.node.type in CONSTANT_TYPES:
            yield f"input {name} is updated in place, so it cannot be a constant"
    if signature.attrs or node.attrs:
        yield from _attr_faults(node, signature)
    if signature.counted_input is not None and "N" in node.attrs:
        count = len(input_spans(signature, node.input_names)[signature.counted_input])
        if node.attrs["N"] != count:
            yield f"attr N is {node.attrs['N']}, for {count} inputs"
    if signature.subgraphs or node.subgraphs:
        fixed = sum(not slot.dynamic for slot in signature.subgraphs)
        spare = len(node.subgraphs) - fixed
        if spare < 0 or (spare and fixed == len(signature.subgraphs)):
            yield f"it has {len(node.subgraphs)} subgraphs; GE takes {fixed}"


@lru_cache(maxsize=4096)
def _input_ports(
    signature: Signature, input_names: tuple[str, ...], output_names: tuple[str, ...]
) -> list[tuple[str, str, frozenset[DType], bool]]:
    """Each input's name, kind, dtypes and whether it is written."""
    _match_ports("output", signature.outputs, output_names)
    ports = _match_ports("input", signature.inputs, input_names)
    return [
        (name, port.kind, port.accepted, port.name in signature.written_inputs)
        for name, port in zip(input_names, ports, strict=True)
    ]


def _match_ports(
    side: str, declared: tuple[Port, ...], names: tuple[str, ...]
) -> list[Port]:
    spans = list(zip(declared, port_spans(declared, names), strict=True))
    ports = [port for port, span in spans for _ in span]
    lacking = [port for port, span in spans if port.kind != "dynamic" and not span]
    if len(ports) != len(names) or any(side == "input" or not p.added for p in lacking):
        expected = [p.name + "0..." * (p.kind == "dynamic") for p in declared]
        raise _Fault(f"its {side}s are {list(names)}; GE declares {expected}")
    return ports


def _attr_faults(node: Node, signature: Signature | None) -> Iterator[str]:
    declared = signature.attr_by_name if signature else {}
    defaults = signature.defaults if signature else {}
    for name, value in node.attrs.items():
        if name in defaults and value is defaults[name]:
            continue
        attr = declared.get(name)
        if attr is None:
            private = name.startswith("_") or name in _UNDECLARED_ATTRS
            if signature and not private and not node.from_file:
                yield f"GE declares no attr {name}{did_you_mean(name, declared)}"
                continue
            if isinstance(value, (OpaqueAttr, RawTensor)):
                continue
        elif "tensor" in attr.type and isinstance(value, (OpaqueAttr, RawTensor)):
            continue
        try:
            coerce_attr(value, attr.type if attr else attr_type_of(value))
        except ValueError as error:
            yield f"attr {name}: {error}"
    for name, attr in declared.items():
        if name not in node.attrs and attr.required:
            yield f"attr {name} is required"


def _check_subgraphs(node: Node) -> None:
    positions = passed_inputs(node)
    if positions is None:
        return
    for slot, graph in enumerate(node.subgraphs):
        received = [value for data in graph.inputs for value in data.outputs]
        _check_passing(graph, "input", received, [node.inputs[p] for p in positions])
        if not is_condition(node, slot):
            _check_passing(graph, "result", graph.outputs, [*node.outputs])
        elif len(graph.outputs) != 1:
            raise _Fault(f"condition {graph.name} must have exactly one result")


def _check_passing(
    graph: Graph, what: str, inner: list[Value], outer: list[Value | None]
) -> None:
    if len(inner) != len(outer):
        raise _Fault(
            f"subgraph {graph.name} has {len(inner)} {what}s, not {len(outer)}"
        )
    for index, (own, theirs) in enumerate(zip(inner, outer, strict=True)):
        if theirs is None or own.dtype is theirs.dtype:
            continue
        if not any(is_unset(value.desc, value.node) for value in (own, theirs)):
            raise _Fault(
                f"{what} {index} of subgraph {graph.name} is {own.dtype}, "
                f"but {theirs.dtype} on this node"
            )
