"""The rules within one op."""

from __future__ import annotations

from opweave.core import Attr, Port
from opweave.core.dtypes import DTYPES
from opweave_gen.catalog.model import OpSpec
from opweave_gen.catalog.records import PORT_KINDS
from opweave_gen.checks.values import check_choice, check_value
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.spellings import dtype_hint

_DTYPE_HOLDERS = ("dtype", "int", "tensor")


def check_op(op: OpSpec, faults: Faults) -> None:
    signature = op.signature
    for attr in signature.attrs:
        if not attr.required and attr.default is not None:
            place = op.place.child("attrs", attr.name, "default")
            what = f"the default of {quote(attr.name)}"
            check_value(attr.default, attr.type, place, what, faults)
            check_choice(attr.default, attr, place, what, faults)
        _check_one_of(op, attr, faults)
    for name, port in op.written.get("inputs", {}).items():
        kinds = [k for k in PORT_KINDS if port.get(k)] if isinstance(port, dict) else []
        for kind in kinds[1:]:
            place = op.place.child("inputs", name, kind).key
            message = f"`{kind}` has no effect beside `{kinds[0]}`"
            faults.add(place, message, "keep one; a dynamic input may be empty anyway")
    for attr in signature.undeclared_attrs:
        if attr.name in op.written.get("attrs", ()):
            place = op.place.child("undeclared_attrs", attr.name).key
            faults.add(place, f"attr {quote(attr.name)} is in `attrs` too", "keep one")
    if op.dropped:
        return
    _check_added(op, faults)
    for port in signature.outputs:
        if port.like is not None and port.like not in signature.input_names:
            _check_like(op, port.name, port.like, faults)
        _check_counted_by(op, port, faults)
    for port in signature.inputs:
        if port.like is not None and port.like not in signature.input_names:
            place = op.place.child("inputs", port.name, "like")
            hint = suggest(port.like, signature.input_names, "inputs")
            faults.add(place, f"{quote(op.name)} has no input {quote(port.like)}", hint)
    if signature.elementwise and not (signature.inputs and signature.outputs):
        message = "`elementwise` has no effect on an op without inputs and outputs"
        faults.add(op.place.child("elementwise").key, message, "remove it")


def _check_added(op: OpSpec, faults: Faults) -> None:
    """A node must be whole without what was added."""

    def refuse(table: str, name: str, problem: str, hint: str) -> None:
        place = op.place.child(table, name, "added").key
        faults.add(place, f"{quote(name)} is `added`, {problem}", hint)

    for attr in op.signature.attrs:
        if attr.added and attr.required:
            refuse("attrs", attr.name, "but has no default", "give it one, or null")
    for table, kind in (("inputs", "optional"), ("outputs", "required")):
        ports: tuple[Port, ...] = getattr(op.signature, table)
        for index, port in enumerate(ports):
            if port.added and port.kind != kind:
                refuse(table, port.name, f"but is {port.kind}", f"it must be {kind}")
            elif port.added and not all(later.added for later in ports[index:]):
                refuse(table, port.name, "but an older port follows", "put it last")


def _check_one_of(op: OpSpec, attr: Attr, faults: Faults) -> None:
    if not attr.one_of:
        return
    place = op.place.child("attrs", attr.name, "one_of")
    if attr.type != "str":
        message = f"`one_of` is for str attrs, and {quote(attr.name)} is {attr.type}"
        faults.add(place.key, message, "remove it")
    for index, choice in enumerate(attr.one_of):
        if choice in attr.one_of[:index]:
            faults.add(
                place.child(index), f"{quote(choice)} is listed twice", "keep one"
            )


def _check_counted_by(op: OpSpec, port: Port, faults: Faults) -> None:
    if port.counted_by is None:
        return
    signature = op.signature
    place = op.place.child("outputs", port.name, "counted_by")
    sources = [a.name for a in signature.attrs if a.type.startswith(("int", "list"))]
    sources += [each.name for each in signature.inputs if each.kind == "dynamic"]
    sources += [slot.name for slot in signature.subgraphs]
    if port.kind != "dynamic":
        message = "`counted_by` has no effect on an output that is not dynamic"
        faults.add(place.key, message, "add `dynamic: true`, or remove it")
    elif port.counted_by not in sources:
        message = (
            f"{quote(op.name)} has no int attr, list attr, dynamic input or subgraph "
            f"{quote(port.counted_by)}"
        )
        faults.add(place, message, suggest(port.counted_by, sources))


def _check_like(op: OpSpec, output: str, like: str, faults: Faults) -> None:
    signature = op.signature
    place = op.place.child("outputs", output, "like")
    attr = signature.attr_by_name.get(like)
    if attr is None and like in DTYPES:
        port = signature.outputs[signature.output_names.index(output)]
        if DTYPES[like] not in port.allowed:
            faults.add(place, f"{like} is not among its dtypes", "add it to `dtypes`")
    elif attr is None:
        names = [*signature.input_names, *signature.attr_by_name]
        hint = dtype_hint(like, single=True) or suggest(like, names)
        faults.add(place, f"{quote(op.name)} has no input or attr {quote(like)}", hint)
    elif attr.type not in _DTYPE_HOLDERS:
        message = f"attr {quote(like)} is a {attr.type}, which cannot give a dtype"
        faults.add(place, message, "name an input, or a dtype, int or tensor attr")
