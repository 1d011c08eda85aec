"""Building one GE op from an adapter's tables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.building.builder import Builder, build_op
from opweave.building.operands import Operand, dtype_of, is_tuple, kind_of, leaves
from opweave.core import (
    Adapter,
    DType,
    FromInput,
    Graph,
    Op,
    Port,
    Signature,
    To,
    Value,
)
from opweave.core.attrs import coerce_attr
from opweave.core.converters import to_format
from opweave.core.signature import output_spans
from opweave.errors import did_you_mean
from opweave.lowering.agreement import state_shape
from opweave.lowering.binding import apply_rewrite, cast_dtype
from opweave.lowering.settings import (
    Call,
    check_inputs_used,
    constant,
    converted,
    naming,
    shaped_as,
)


def apply_tables(
    adapter: type[Adapter],
    b: Builder,
    call: Call,
    groups: Sequence[int] = (),
    subgraphs: Sequence[Graph] = (),
) -> list[Value | FromInput | None]:
    """Add the adapter's op, and return the primitive's results, flattened.

    `groups` holds the number of tensors in each top-level result.
    """
    op = b.registry._op_of(adapter, adapter.op_for(b.mode) or "")
    signature = op.signature
    if adapter.prepare:
        call = _prepared(adapter, b, call)
    call = _with_format(adapter, _with_spliced_tail(adapter, signature, call))
    check_inputs_used(adapter, call, (*adapter.inputs, *adapter.input_attrs))
    if signature.elementwise and _needs_float32(adapter, b, call):
        # The result is cast back to MindSpore's dtype afterwards.
        b.results = (b.result._replace(dtype=DType.FLOAT32),)
    node = build_op(
        op,
        b.graph,
        _inputs(adapter, signature, b, call),
        _attrs(adapter, signature, b, call),
        output_counts=_output_counts(adapter, signature, len(b.results), groups),
        subgraphs=_subgraphs(adapter, signature, subgraphs),
        added_outputs=_takes_added_output(adapter, signature),
    )
    if "io_format" in call.primitive.attrs:
        b.set_layout(node, to_format(call.primitive.attrs["io_format"], call.site))
    elif adapter.formats:
        b.set_layout(node, adapter.formats)
    return _results(adapter, node, b)


def _prepared(adapter: type[Adapter], b: Builder, call: Call) -> Call:
    changed = apply_rewrite(adapter, b, call)
    if not isinstance(changed, dict):
        raise ValueError(
            f"{adapter.prepare} must return a dict of the inputs it changes"
        )
    operands = list(call.operands)
    indices: dict[object, int] = {at + 1: at for at in range(len(operands))}
    indices |= zip(adapter.input_names, range(len(operands)), strict=False)
    for key, operand in changed.items():
        if key not in indices:
            hint = did_you_mean(str(key), adapter.input_names)
            raise ValueError(
                f"{adapter.prepare} changes {key!r}, which is no input{hint}"
            )
        operands[indices[key]] = operand
    return call._replace(operands=tuple(operands))


def _needs_float32(adapter: type[Adapter], b: Builder, call: Call) -> bool:
    """Whether a Python number is beyond float16, as the loss scale in `x / 65536` is."""
    if len(b.results) != 1 or b.result.dtype is not DType.FLOAT16:
        return False
    half = np.finfo(np.float16)
    inputs = adapter.inputs.items()
    return any(
        isinstance(number, int | float)
        and 0 < abs(number) < np.inf
        and not float(half.tiny) <= abs(number) <= float(half.max)
        for number in (call.input(at) for at, to in inputs if to.cast == "result")
    )


def _with_spliced_tail(
    adapter: type[Adapter], signature: Signature, call: Call
) -> Call:
    """Gather the operands of a variadic primitive, such as Print, into one tuple."""
    if not signature.has_dynamic_input:
        return call
    last = max((*adapter.inputs, *adapter.input_attrs), default=0)
    if len(call.operands) <= last or last not in adapter.inputs:
        return call
    port = signature.inputs[signature.input_names.index(adapter.inputs[last].name)]
    if port.kind != "dynamic" or is_tuple(call.input(last)):
        return call
    return call._replace(
        operands=(*call.operands[: last - 1], call.operands[last - 1 :])
    )


def _with_format(adapter: type[Adapter], call: Call) -> Call:
    """Tell converters the node's format, wherever the primitive has it."""
    given = call.attr("format", adapter.extra_attrs)
    for position, target in adapter.input_attrs.items():
        if target.convert == "format" and call.input(position) is not None:
            with naming(position, target.name, adapter.input_names):
                given = constant(call.input(position))
    if given is None:
        return call
    return call._replace(site=call.site._replace(format=to_format(given, call.site)))


def _attrs(
    adapter: type[Adapter], signature: Signature, b: Builder, call: Call
) -> dict[str, Any]:
    """Later sources override earlier ones: fixed values, `T`, attrs, constant inputs."""
    if not signature.attr_by_name:
        return {}
    sources: list[tuple[int | str, To, Operand]] = [
        (name, To(name), value) for name, value in adapter.fixed_attrs.items()
    ]
    if "T" in adapter.attrs:
        first = dtype_of(call.operands[0]) if call.operands else b.result.dtype
        sources.append(("T", adapter.attrs["T"], first))
    for name, target in adapter.attrs.items():
        sources.append((name, target, call.attr(name, adapter.extra_attrs)))
    for position, target in adapter.input_attrs.items():
        if position <= len(call.operands):
            sources.append((position, target, call.input(position)))

    attrs: dict[str, Any] = {}
    for setting, target, operand in sources:
        if operand is None and isinstance(setting, str):
            continue
        type = signature.attr_by_name[target.name].type
        with naming(
            setting, f"{signature.type}'s attr {target.name}", adapter.input_names
        ):
            value = converted(operand, target, call.site)
            if value is None:
                continue
            if (
                target.name == "data_format"
                and type == "str"
                and isinstance(value, int)
            ):
                value = to_format(value, call.site)
            if type != "tensor" or not isinstance(value, np.ndarray):
                value = shaped_as(constant(value), type, call.site)
            attrs[target.name] = coerce_attr(value, type)
    for attr in signature.attrs:
        counted = attr.name == "N" and signature.counted_input is not None
        if attr.required and attr.name not in attrs and not counted:
            raise ValueError(
                f"{signature.type} requires attr {attr.name}, and the node has no "
                "attr or constant input that feeds it"
            )
    return attrs


def _inputs(
    adapter: type[Adapter], signature: Signature, b: Builder, call: Call
) -> dict[str, Value | list[Value]]:
    fed = _fed_ports(adapter, signature, b, call)
    common = [operand for target, operand in fed.values() if target.cast == "common"]
    inputs: dict[str, Value | list[Value]] = {}
    for port in signature.inputs:
        if port.name not in fed:
            if port.kind == "required":
                raise ValueError(
                    f"{signature.type} requires input {port.name}, and the node "
                    "has nothing that feeds it"
                )
            continue
        target, operand = fed[port.name]
        dtype = cast_dtype(target, common, b) if target.cast else None
        if dtype is None and not isinstance(operand, Value):
            dtype = _peer_dtype(port, operand, signature, fed)
        if port.kind == "dynamic":
            inputs[port.name] = [b.tensor(member, dtype) for member in leaves(operand)]
        else:
            inputs[port.name] = b.tensor(operand, dtype)
    return inputs


def _fed_ports(
    adapter: type[Adapter], signature: Signature, b: Builder, call: Call
) -> dict[str, tuple[To, Operand]]:
    """The first that has a value feeds a port: an input, an attr, a fixed value."""
    sources: list[tuple[int | str, To, Operand]] = []
    for at, target in adapter.inputs.items():
        sources.append((at, target, call.input(at)))
    for name, target in adapter.attr_inputs.items():
        sources.append((name, target, call.attr(name, adapter.extra_attrs)))
    for name, value in adapter.fixed_inputs.items():
        sources.append((name, To(name), value))
    # An absent source comes last, since a converter may give None a meaning.
    sources.sort(key=lambda source: source[2] is None)
    fed: dict[str, tuple[To, Operand]] = {}
    for setting, target, operand in sources:
        if target.name in fed:
            continue
        if isinstance(operand, Value) and not (target.convert or target.enum):
            fed[target.name] = (target, operand)
            continue
        with naming(
            setting, f"{signature.type}'s input {target.name}", adapter.input_names
        ):
            if target.convert == "all_axes":
                # Unlike an attr, an input can follow a rank known only at run time.
                operand = b.axes(b.tensor(call.input(1)), operand)
            else:
                operand = converted(operand, target, call.site)
            if operand is not None:
                dtype_of(operand)
                fed[target.name] = (target, operand)
    return fed


def _peer_dtype(
    port: Port,
    operand: Operand,
    signature: Signature,
    fed: dict[str, tuple[To, Operand]],
) -> DType | None:
    """A Python number takes the dtype of a tensor at a port declared like its own."""
    if isinstance(operand, np.ndarray) or is_tuple(operand):
        return None
    for peer in signature.inputs:
        other = fed[peer.name][1] if peer.name in fed else None
        if isinstance(other, (Value, np.ndarray)) and peer.allowed == port.allowed:
            fits = kind_of(dtype_of(other)) >= kind_of(dtype_of(operand))
            return dtype_of(other) if fits else None
    return None


def _takes_added_output(adapter: type[Adapter], signature: Signature) -> bool:
    if signature.usual_output_names is signature.output_names:
        return False
    taken = {s.name for s in adapter.outputs.values() if not isinstance(s, FromInput)}
    return not taken <= set(signature.usual_output_names)


def _output_counts(
    adapter: type[Adapter], signature: Signature, total: int, groups: Sequence[int]
) -> Sequence[int | None]:
    dynamic = [port.name for port in signature.outputs if port.kind == "dynamic"]
    if not dynamic:
        return []
    if not total and all(p.counted_by for p in signature.outputs if p.name in dynamic):
        return [None] * len(dynamic)
    positions = {
        source.name: position
        for position, source in adapter.outputs.items()
        if not isinstance(source, FromInput) and source.name in dynamic
    }
    if len(positions) == 1:
        count = max(total - len(adapter.outputs) + 1, 0)
        return [count if name in positions else 0 for name in dynamic]
    if positions and max(positions.values()) >= len(groups):
        raise ValueError(f"it has {len(groups)} results, fewer than the mapping names")
    return [groups[positions[name]] if name in positions else 0 for name in dynamic]


def _subgraphs(
    adapter: type[Adapter], signature: Signature, graphs: Sequence[Graph]
) -> list[Graph | Sequence[Graph]]:
    if not signature.subgraphs:
        return []
    slots = {name: slot for slot, name in adapter.subgraphs.items()}
    if len(graphs) < len(signature.subgraphs):
        raise ValueError(
            f"{signature.type} needs subgraphs, which only control flow has"
        )
    return [
        (
            graphs[slots[declared.name] :]
            if declared.dynamic
            else graphs[slots[declared.name]]
        )
        for declared in signature.subgraphs
    ]


def _results(
    adapter: type[Adapter], node: Op, b: Builder
) -> list[Value | FromInput | None]:
    signature = node.signature
    spans = output_spans(signature, node.output_names)
    results: list[Value | FromInput | None] = []
    for position in range(max(adapter.outputs, default=-1) + 1):
        source = adapter.outputs.get(position)
        if source is None or isinstance(source, FromInput):
            results.append(source)
            continue
        for index in spans[signature.output_names.index(source.name)]:
            value = node.outputs[index]
            if (
                len(results) < len(b.results)
                and source.name not in signature.input_names
            ):
                desc = b.results[len(results)]
                if value.desc.dtype is not desc.dtype:
                    value.desc = value.desc._replace(dtype=desc.dtype)
                if source.empty_rank and desc.shape == (1,):
                    state_shape(value, (0,) * source.empty_rank, "the mapping")
                    value = b.tensor((0,), desc.dtype)
                elif source.reshape:
                    value = b.reshape(value, _target_shape(desc.shape))
                else:
                    state_shape(value, desc.shape)
            results.append(value)
    return results


def _target_shape(shape: tuple[int, ...] | None) -> tuple[int, ...]:
    if shape is None or shape.count(-1) > 1:
        raise ValueError("its result has to be reshaped, and has several unknown dims")
    return shape
