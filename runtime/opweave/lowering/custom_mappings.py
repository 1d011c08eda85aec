"""Fitting a custom op's call to the adapter, or the op, that a spec has for its type."""

from __future__ import annotations

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from opweave.building.operands import Operand, is_tuple
from opweave.core import Adapter, From, Op, Port, Signature, To
from opweave.core.attrs import coerce_attr
from opweave.core.chips import Chip
from opweave.core.source import Primitive
from opweave.errors import LostSettingWarning, did_you_mean
from opweave.lowering.binding import parameters_of
from opweave.lowering.cases import chosen_case
from opweave.lowering.custom_calls import (
    Arguments,
    Warn,
    arguments_of,
    is_tensor_list,
    names_under,
    type_names,
    warn_of_attr_as_input,
)
from opweave.lowering.settings import Call, constant, naming, shaped_as
from opweave.registry import Registry


def custom_case(
    adapter: type[Adapter], call: Call, registry: Registry, chip: Chip | None
) -> tuple[type[Adapter], Call]:
    """The adapter's case, and the call with each passed attr where that case reads it."""
    arguments = arguments_of(call)
    known = {**call.primitive.attrs, **arguments.attrs}
    case = chosen_case(adapter, _with(call, call.operands, known), chip)
    read = {*case.attrs, *case.attr_inputs, *case.require, *case.ignore}
    if function := case.rewrite or case.prepare:
        read |= {parameter.name for parameter in parameters_of(function)}
    attrs = {
        name: value
        for name, value in known.items()
        if name in arguments.attrs or name in read or name == "io_format"
    }
    operands = list(call.operands)
    for position, name in arguments.attr_at.items():
        if not _takes_position(case, position, name, name in read, registry):
            operands[position - 1] = None
        elif name not in read:
            del attrs[name]
    while len(operands) in arguments.attr_at and operands[-1] is None:
        operands.pop()
    if case.op and case.op in type_names(call.primitive):
        signature = registry.op(case.op).signature
        operands = _in_declared_order(case, signature, arguments.ports, operands)
    return case, _with(call, operands, attrs)


def _in_declared_order(
    case: type[Adapter],
    signature: Signature,
    ports: Sequence[str],
    operands: list[Operand],
) -> list[Operand]:
    """GE matches ports by name, and so does an adapter that just repeats its op's order."""
    order = signature.input_names
    is_plain = {at: to.name for at, to in case.inputs.items()} == dict(
        enumerate(order, 1)
    )
    if not is_plain or len(operands) > len(ports) or not {*ports} <= {*order}:
        return operands
    by_port = dict(zip(ports, operands, strict=False))
    return [by_port.get(name) for name in order]


def _with(call: Call, operands: Sequence[Operand], attrs: Mapping[str, Any]) -> Call:
    primitive = replace(call.primitive, attrs=attrs)
    return call._replace(primitive=primitive, operands=tuple(operands))


def _takes_position(
    case: type[Adapter], position: int, attr: str, reads_attr: bool, registry: Registry
) -> bool:
    """Whether the mapping means the operand that gives `attr`, and not a later input."""
    if position in (*case.input_attrs, *case.require, *case.ignore):
        return True
    if case.input_names[position - 1 : position] == (attr,):
        return True
    target = case.inputs[position].name if position in case.inputs else None
    if case.rewrite and not case.inputs:
        stated = {*case.require, *case.ignore}
        free = [at for at in range(1, position + 1) if at not in stated]
        parameters = parameters_of(case.rewrite)
        taker = parameters[min(len(free), len(parameters)) - 1] if parameters else None
        if taker and taker.kind is inspect.Parameter.VAR_POSITIONAL:
            target = taker.name
        elif taker and len(free) <= len(parameters):
            is_keyword = taker.kind is inspect.Parameter.KEYWORD_ONLY
            target = None if is_keyword else taker.name
    if target in (None, attr) or reads_attr:
        return target == attr
    ports = registry.op(case.op).signature.inputs if case.op else ()
    return all(port.kind == "required" for port in ports if port.name == target)


def check_port_names(signature: Signature, call: Call) -> None:
    """ValueError if the call registers a port that the op lacks."""
    registered = (arguments_of(call).ports, names_under(call.primitive, "output_names"))
    declared = (signature.input_names, signature.output_names)
    for names, known in zip(registered, declared, strict=True):
        if strange := [name for name in names if name not in known]:
            raise ValueError(f"it has no port {strange[0]}")


def mapping_onto(
    op: type[Op], call: Call, results: Sequence[int], warn: Warn
) -> tuple[type[Adapter], Call]:
    """The tables that a declared op implies. ValueError if the call is none of that op.

    `results` holds the number of tensors in each top-level result.
    """
    signature = op.signature
    arguments = arguments_of(call, signature)
    inputs = _fed_inputs(signature, arguments, warn)
    attrs = _set_attrs(signature, arguments, call, warn)
    outputs = _taken_outputs(signature, call.primitive, results, warn)
    tables = {
        # The op's module says which pack's signature the tables are for.
        "__module__": op.__module__,
        "primitive": signature.type,
        "op": signature.type,
        "input_names": (*inputs, *attrs),
        "inputs": dict(enumerate(map(To, inputs), 1)),
        "input_attrs": dict(enumerate(map(To, attrs), len(inputs) + 1)),
        "outputs": dict(enumerate(map(From, outputs))),
    }
    layout = {k: v for k, v in call.primitive.attrs.items() if k == "io_format"}
    mapping: type[Adapter] = type(signature.type, (Adapter,), tables)
    return mapping, _with(call, (*inputs.values(), *attrs.values()), layout)


def _fed_inputs(
    signature: Signature, arguments: Arguments, warn: Warn
) -> dict[str, Operand]:
    declared = [port for port in signature.inputs if port.kind != "unconnected"]
    ports = _matched("input", arguments.ports, declared, signature.type, warn)
    operands = list(arguments.inputs)
    dynamic = [at for at, port in enumerate(ports) if port.kind == "dynamic"]
    if (spare := len(operands) - len(ports)) > 0:
        if len(dynamic) != 1 or is_tuple(operands[dynamic[0]]):
            raise ValueError(
                f"it is passed {len(operands)} inputs, but {signature.type} takes "
                f"{_listed(ports)}"
            )
        members = slice(dynamic[0], dynamic[0] + spare + 1)
        operands[members] = [tuple(operands[members])]
    fed = {}
    for port, operand in zip(ports, operands, strict=False):
        if port.kind != "dynamic" and is_tensor_list(operand):
            raise ValueError(
                f"input {port.name} is passed a tuple of tensors, but is no dynamic "
                f"input of {signature.type}"
            )
        if port.kind == "optional" and operand is not None:
            warn_of_attr_as_input(port.name, operand, arguments, signature, warn)
        fed[port.name] = operand
    for port in declared:
        if port.kind == "required" and fed.get(port.name) is None:
            raise ValueError(f"{signature.type} requires input {port.name}")
    return fed


def _set_attrs(
    signature: Signature, arguments: Arguments, call: Call, warn: Warn
) -> dict[str, Operand]:
    declared = signature.attr_by_name
    attrs: dict[str, Operand] = {}
    for name, value in arguments.attrs.items():
        if value is None or (name.startswith("_") and name not in declared):
            continue
        if name not in declared:
            text = f"{signature.type} declares no attr {name}"
            text += did_you_mean(name, declared)
            if name in arguments.registered:
                raise ValueError(text)
            warn(f"attr {name} is left out, since {text}", LostSettingWarning)
            continue
        type = declared[name].type
        with naming(name, signature.type):
            plain = constant(value)
            coerce_attr(shaped_as(plain, type, call.site), type)
        attrs[name] = value
    for name, attr in declared.items():
        is_counted = name == "N" and signature.counted_input is not None
        if attr.required and name not in attrs and not is_counted:
            raise ValueError(
                f"{signature.type} requires attr {name}; pass it after the inputs, or "
                "register it with `value=`, since a default is not in the file"
            )
    return attrs


def _taken_outputs(
    signature: Signature, primitive: Primitive, results: Sequence[int], warn: Warn
) -> list[str]:
    names = names_under(primitive, "output_names")
    ports = _matched("output", names, signature.outputs, signature.type, warn)
    if not names:
        ports = [p for at, p in enumerate(ports) if not p.added or at < len(results)]
    fixed = sum(port.kind != "dynamic" for port in ports)
    if fixed == len(ports) and sum(results) > fixed:
        raise ValueError(
            f"it has {sum(results)} results, but {signature.type} gives {_listed(ports)}"
        )
    return [port.name for port in ports]


def _matched(
    side: str, names: Sequence[str], declared: Sequence[Port], op: str, warn: Warn
) -> list[Port]:
    """The op's port for each registered name. aclnn goes by order, so names often differ."""
    by_name = {port.name: port for port in declared}
    if not names:
        return list(declared)
    if len(set(names)) == len(names) and by_name.keys() >= set(names):
        return [by_name[name] for name in names]
    text = f"its {side}s are registered as {', '.join(names)}"
    text += f", and {op} has {_listed(declared)}"
    pairs = zip(names, declared, strict=False)
    is_moved = any(name in by_name and name != port.name for name, port in pairs)
    if is_moved or len(names) > len(declared):
        raise ValueError(text)
    warn(f"{text}; they are taken in order")
    return list(declared[: len(names)])


def _listed(ports: Sequence[Port]) -> str:
    return ", ".join(port.name for port in ports) or "none"
