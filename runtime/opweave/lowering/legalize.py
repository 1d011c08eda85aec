"""Casts around ops whose signature does not take the dtypes that MindSpore uses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from opweave.building.builder import Builder
from opweave.building.layouts import label_inputs
from opweave.building.operands import kind_of, promoted
from opweave.core import Adapter, DType, From, Node, Port, Signature, TensorDesc, Value
from opweave.core.dtypes import DTYPES
from opweave.core.inference import leading_inputs, output_rules, usual_outputs
from opweave.core.replacing import refit
from opweave.core.signature import input_ports, output_spans
from opweave.lowering.agreement import check_kind, hold_to_rule

# Where each dtype goes when a port refuses it: exact stand-ins, then lossy ones.
_STAND_INS = {
    DTYPES[name]: [[DTYPES[n] for n in group.split()] for group in groups.split("|")]
    for name, groups in {
        "bool": "int32 int8 uint8 int64 float32 float16 |",
        "int8": "int32 int16 int64 float32 float16 | bool",
        "uint8": "int32 int16 int64 float32 float16 | bool",
        "int16": "int32 int64 float32 | bool",
        "uint16": "int32 int64 float32 | bool",
        "int32": "int64 float64 | float32 bool",
        "uint32": "int64 float64 | int32 float32 bool",
        "int64": "| int32 float64 float32 bool",
        "uint64": "| int64 int32 float64 float32 bool",
        "float16": "float32 float64 complex64 | bool",
        "bfloat16": "float32 float64 complex64 | float16 bool",
        "float32": "float64 complex64 | float16 bool",
        "float64": "complex128 | float32 float16 bool",
        "complex64": "complex128 |",
        "complex128": "| complex64",
    }.items()
}


def legalize(
    b: Builder,
    nodes: Sequence[Node],
    warn: Callable[[str], None],
    mapping: type[Adapter] | None = None,
) -> dict[Value, Value]:
    """Make `nodes` fit their signatures. Returns the outputs that now have a stand-in.

    The op of `mapping` must give the kinds of dtype that its outputs are stated to have.
    """
    replaced: dict[Value, Value] = {}
    for node in nodes:
        if replaced:
            node.inputs = [
                value and replaced.get(value, value) for value in node.inputs
            ]
        if replacement := b.registry._replacement(node.type):
            refit(node, replacement)
        signature = node.signature
        if signature is None or node.subgraphs or not any(node.inputs):
            continue
        was_cast = _cast_inputs(b, node, signature, warn)
        label_inputs(node, b._layouts.get(node, {}))
        rule = signature.rule
        descs: Sequence[TensorDesc]
        if rule is None:
            descs = usual_outputs(node, leading_inputs(signature, node))
        else:
            descs = rule.infer(node)
            for value, inferred in zip(node.outputs, descs, strict=False):
                hold_to_rule(value, inferred.shape)
        spans = output_spans(signature, node.output_names)
        for at, usual in enumerate(output_rules(signature)):
            is_known = was_cast or (rule.knows_dtype[at] if rule else usual.certain)
            for index in spans[at]:
                value, actual = node.outputs[index], descs[index].dtype
                wanted = value.desc.dtype
                if actual is not wanted and (is_known or wanted not in usual.allowed):
                    is_stand_in = was_cast and len(usual.allowed) > 1
                    if not is_stand_in and _is_held(b, mapping, node, at):
                        check_kind(value, actual, wanted)
                    value.desc = value.desc._replace(dtype=actual)
                    replaced[value] = b.cast(value, wanted)
    return replaced


def _is_held(b: Builder, mapping: type[Adapter] | None, node: Node, at: int) -> bool:
    """Whether the mapping takes a result from this declared output, with no `cast`."""
    if mapping is None or mapping.casts_results or mapping.op_for(b.mode) != node.type:
        return False
    name = node.signature and node.signature.output_names[at]
    sources = mapping.outputs.values()
    return any(isinstance(s, From) and s.name == name and not s.cast for s in sources)


@lru_cache(maxsize=4096)
def _ties_dtypes(signature: Signature) -> bool:
    return signature.elementwise or any(port.like for port in signature.inputs)


def _shared_dtype(
    signature: Signature, port: Port, connected: Sequence[tuple[int, Port, Value]]
) -> DType | None:
    """The dtype that `port` must share with others: those like it, or tied by `like`."""
    if signature.elementwise and len(port.allowed) > 2:
        return promoted(*(v for _, p, v in connected if p.allowed == port.allowed))
    if port.name in signature.written_inputs:
        return None
    leader = port.like or port.name
    group = [(p, v) for _, p, v in connected if leader in (p.name, p.like)]
    if len({v.dtype for _, v in group}) < 2 or not any(p.like for p, _ in group):
        return None
    written = (v.dtype for p, v in group if p.name in signature.written_inputs)
    return next(written, None) or promoted(*(v for _, v in group))


def _cast_inputs(
    b: Builder, node: Node, signature: Signature, warn: Callable[[str], None]
) -> bool:
    """Returns whether a cast may have changed the dtype of a result."""
    connected, dtypes, all_fit = [], set(), True
    ports = input_ports(signature, node.input_names)
    for position, (port, value) in enumerate(zip(ports, node.inputs, strict=True)):
        if value is not None:
            connected.append((position, port, value))
            dtypes.add(value.desc.dtype)
            all_fit &= value.desc.dtype in port.allowed
    if all_fit and (len(dtypes) == 1 or not _ties_dtypes(signature)):
        return False
    shared = {
        port: _shared_dtype(signature, port, connected) if len(dtypes) > 1 else None
        for port in {port for _, port, _ in connected}
    }
    results = {port.allowed for port in signature.outputs}
    changed = False
    for position, port, value in connected:
        dtype = shared[port] or value.dtype
        if dtype not in port.allowed and _only_newer_cann_can(signature, port, dtype):
            warn(f"{node.type} takes {dtype} only in a recent release of CANN")
        elif dtype not in port.allowed:
            if port.name in signature.written_inputs:
                raise ValueError(f"{node.type} cannot update a {dtype} tensor in place")
            dtype = _stand_in(node, port, dtype, port.allowed in results, warn)
        if dtype is not value.dtype:
            node.inputs[position] = b.cast(value, dtype)
            changed |= position == connected[0][0] or port.allowed in results
    return changed


def _only_newer_cann_can(signature: Signature, port: Port, dtype: DType) -> bool:
    """Whether the port gained the dtype, and no cast would suit an older CANN."""
    stand_ins = {each for group in _STAND_INS.get(dtype, ()) for each in group}
    can_cast = stand_ins & port.allowed and port.name not in signature.written_inputs
    return dtype in port.accepted and not can_cast


def _stand_in(
    node: Node, port: Port, dtype: DType, is_data: bool, warn: Callable[[str], None]
) -> DType:
    result = node.outputs[0].dtype if node.outputs else dtype
    if result in port.allowed and kind_of(dtype) < kind_of(result) == 2 and is_data:
        # MindSpore computes in floats too, as in the Sqrt of an integer.
        return result
    exact, lossy = _STAND_INS.get(dtype, ([], []))
    for candidate in (*exact, *lossy):
        if candidate is DType.BOOL and len(port.allowed) > 1:
            continue
        if candidate in port.allowed:
            is_index = not is_data and all(kind_of(d) < 2 for d in port.allowed)
            if candidate in lossy and not is_index and candidate is not DType.BOOL:
                warn(f"{node.type} takes no {dtype}, so it computes in {candidate}")
            return candidate
    allowed = ", ".join(sorted(map(str, port.allowed)))
    raise ValueError(f"{node.type}'s input {port.name} takes {allowed}, not {dtype}")
