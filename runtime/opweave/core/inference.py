"""What a signature alone says of dtypes: an input's, and an output's or the likeliest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from opweave.core.attrs import RESULT_DTYPE_ATTRS
from opweave.core.descriptors import TensorDesc
from opweave.core.dtypes import DTYPES, DType
from opweave.core.graph import SOURCE_TYPES, Node, Value
from opweave.core.signature import (
    Port,
    Signature,
    input_ports,
    input_spans,
    output_spans,
)
from opweave.errors import GraphError

_BY_NUMBER: dict[object, DType] = {dtype.value: dtype for dtype in DType}


class LayoutGuessError(GraphError):
    """Shapes do not fit in the layout that is assumed for an input without one."""


class OutputRule(NamedTuple):
    """Where one declared output gets its dtype, in order of precedence."""

    alias: int | None  # the input that it updates in place
    attr: str | None
    only: DType | None
    peers: tuple[int, ...]  # inputs that share its dtype
    allowed: frozenset[DType]
    certain: bool
    # Inputs that gained dtypes together with this output, and which.
    widened: tuple[tuple[int, frozenset[DType]], ...] = ()


@lru_cache(maxsize=4096)
def output_rules(signature: Signature) -> tuple[OutputRule, ...]:
    return tuple(_rule(signature, port) for port in signature.outputs)


def _rule(signature: Signature, port: Port) -> OutputRule:
    names, allowed = signature.input_names, port.allowed
    if port.like in names:
        return OutputRule(None, None, None, (names.index(port.like),), allowed, True)
    alias = names.index(port.name) if port.name in names else None
    only = next(iter(allowed)) if len(allowed) == 1 else None
    attr = port.like
    if attr and attr in DTYPES and attr not in signature.attr_by_name:
        only, attr = DTYPES[attr], None
    if attr is None and only is None and len(signature.usual_output_names) == 1:
        holders = [
            a.name
            for a in signature.attrs
            if a.type == "tensor"
            or (a.name in RESULT_DTYPE_ATTRS and a.type in ("int", "dtype"))
        ]
        attr = holders[0] if holders else None
    peers = tuple(i for i, p in enumerate(signature.inputs) if p.allowed == allowed)
    is_always_set = attr is not None and not any(
        a.name == attr and a.added for a in signature.attrs
    )
    certain = alias is not None or is_always_set or only is not None
    widened = tuple(
        (index, shared)
        for index, peer in enumerate(signature.inputs)
        if (shared := (peer.accepted - peer.allowed) & (port.accepted - allowed))
        and peer.accepted == port.accepted
    )
    return OutputRule(alias, attr, only, peers, allowed, certain, widened)


def leading_inputs(signature: Signature, node: Node) -> list[Value | None]:
    """The first value that is connected to each declared input."""
    leading: list[Value | None] = []
    for span in input_spans(signature, node.input_names):
        for at in span:
            if (value := node.inputs[at]) is not None:
                leading.append(value)
                break
        else:
            leading.append(None)
    return leading


def usual_outputs(node: Node, inputs: Sequence[Value | None]) -> list[TensorDesc]:
    """A descriptor for each output of a node with a signature, by `infer_output`."""
    signature, descs = node.signature, []
    assert signature is not None
    spans = output_spans(signature, node.output_names)
    for rule, span in zip(output_rules(signature), spans, strict=True):
        if span:
            descs += [infer_output(rule, inputs, node.attrs)] * len(span)
    return descs


def infer_output(
    rule: OutputRule,
    inputs: Sequence[Value | None],
    attrs: Mapping[str, Any],
) -> TensorDesc:
    """`inputs` holds one value per declared input: a dynamic port's first."""
    if rule.alias is not None and (updated := inputs[rule.alias]) is not None:
        return updated.desc
    setting = attrs.get(rule.attr) if rule.attr else None
    if setting is not None and hasattr(setting, "shape"):
        return TensorDesc(DType.of(setting.dtype), setting.shape)
    dtype = setting if isinstance(setting, DType) else _BY_NUMBER.get(setting)
    for index, added in () if dtype else rule.widened:
        if (peer := inputs[index]) is not None and peer.desc.dtype in added:
            return TensorDesc(peer.desc.dtype)
    return TensorDesc(dtype or rule.only or _likeliest(rule, inputs))


def _likeliest(rule: OutputRule, inputs: Sequence[Value | None]) -> DType:
    for index in rule.peers:
        if (peer := inputs[index]) is not None:
            return peer.desc.dtype
    dtypes = [value.desc.dtype for value in inputs if value is not None]
    fitting = [dtype for dtype in dtypes if dtype in rule.allowed]
    return fitting[0] if fitting else min(rule.allowed, key=lambda d: d.value)


def check_input_dtypes(node: Node, *, as_they_are: bool = False) -> None:
    """Refuse a dtype that the signature does, unless `describe` may yet correct it."""
    signature = node.signature
    # Lowering casts a node's inputs after it is built.
    if signature is None or node.graph._infer_early is not None:
        return
    dtypes = _input_dtypes(signature, node.input_names)
    for name, allowed, value in zip(node.input_names, dtypes, node.inputs, strict=True):
        if value is None or value.desc.dtype in allowed:
            continue
        if as_they_are or _is_certain(value):
            raise GraphError(
                f"{node.label}: input {name} is {value.dtype}; "
                f"GE takes {', '.join(sorted(map(str, allowed)))}"
            )


@lru_cache(maxsize=4096)
def _input_dtypes(
    signature: Signature, names: tuple[str, ...]
) -> list[frozenset[DType]]:
    return [port.accepted for port in input_ports(signature, names)]


def _is_certain(value: Value) -> bool:
    """Whether its dtype was stated, or follows from dtypes that were."""
    pending, seen = [value], {value}
    for each in pending:
        node, signature = each.node, each.node.signature
        if each.dtype is DType.UNDEFINED:
            return False
        if hasattr(each, "_described"):
            continue
        if signature is None or node.type in SOURCE_TYPES:
            if each.shape is None or node.from_file:
                return False
            continue
        spans = output_spans(signature, node.output_names)
        port = next(at for at, span in enumerate(spans) if each.index in span)
        usual = output_rules(signature)[port]
        if usual.only or usual.attr in node.attrs:
            continue
        knows = signature.rule.knows_dtype[port] if signature.rule else usual.certain
        if node.subgraphs or not knows:
            return False
        sources = {v for v in node.inputs if v is not None} - seen
        seen |= sources
        pending += sources
    return True
