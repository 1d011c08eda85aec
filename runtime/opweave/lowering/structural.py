"""The primitives that arrange or order values. Most of them add no GE op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from opweave.building.operands import Missing, is_constant, is_tuple, leaves, plain
from opweave.core import DType, Value
from opweave.core.source import SourceType, TensorType
from opweave.lowering.merging import close_branches
from opweave.lowering.operands import Cell, Choice, Closure, Environ, Term
from opweave.lowering.region import Region
from opweave.lowering.settings import constant

_Handler: TypeAlias = Callable[[Region, Sequence[Term], SourceType], Term]


def bound(callee: Term, args: Sequence[Term], kind: type[Closure]) -> Term:
    """`callee` with more arguments, as a `kind`."""
    if isinstance(callee, Choice):
        options = tuple(bound(option, args, kind) for option in callee.options)
        return Choice(callee.selector, options, callee.layered)
    if not isinstance(callee, Closure):
        raise ValueError("it calls something that is not a function of the model")
    return kind(callee.function, (*callee.args, *args))


def _make_tuple(_: Region, operands: Sequence[Term], __: SourceType) -> Term:
    return tuple(operands)


def _get_item(region: Region, operands: Sequence[Term], _: SourceType) -> Term:
    sequence, index = operands
    if isinstance(sequence, Missing):
        return sequence
    if is_tuple(sequence) and is_constant(index):
        index = plain(index)
        if not isinstance(index, int) or not -len(sequence) <= index < len(sequence):
            raise ValueError(f"index {index!r} is outside a tuple of {len(sequence)}")
        item: Term = sequence[index]
        return item
    if is_tuple(sequence):
        return _switch_layer(region, (index, sequence), _)
    b = region.builder
    return region.hold(b.item(b.tensor(region.values(sequence)), _index(region, index)))


def _index(region: Region, index: Term) -> int | Value:
    return (
        index if isinstance(index, int) else region.builder.tensor(region.values(index))
    )


def _load(region: Region, operands: Sequence[Term], _: SourceType) -> Term:
    source = operands[0]
    if not isinstance(source, Cell):
        return source
    snapshot = region.hold(region.read(source))
    snapshot.loaded_from = source
    return snapshot


def _depend(region: Region, operands: Sequence[Term], type: SourceType) -> Term:
    """Effects run in any case. This orders a value after others that have none."""
    value, *others = operands
    if not isinstance(value, Cell) or value.is_weight or value.alias:
        return value
    copies = region.copies
    if copies.needs_reference(copies.site):
        return value
    if not isinstance(type, TensorType) or type.ref_key:
        return value
    earlier = [
        region.read(leaf).node
        for leaf in leaves(tuple(others))
        if isinstance(leaf, Cell) and leaf is not value and not leaf.is_weight
    ]
    if not earlier or value.desc.dtype in (DType.COMPLEX64, DType.COMPLEX128):
        return value
    source = region.read(value)
    gate = region.builder._node("Identity", {"x": source}).after(*earlier).result
    gate.desc = source.desc
    gated = region.hold(gate)
    copies.link(copies.site, (value, gated))
    return gated


def _raise(_: Region, operands: Sequence[Term], __: SourceType) -> Term:
    """`guards` deals with every `raise` that GE can express before it gets here."""
    raise ValueError(
        f"GE can raise {operands[0]} only in one branch of an `if` whose other goes on"
    )


def _partial(_: Region, operands: Sequence[Term], __: SourceType) -> Term:
    return bound(operands[0], operands[1:], Closure)


def _switch(region: Region, operands: Sequence[Term], _: SourceType) -> Term:
    condition, if_true, if_false = operands
    if is_constant(condition):
        return if_true if all(leaves(plain(condition))) else if_false
    b = region.builder
    # GE takes any tensor that is not empty for true, unless its rank is 0.
    scalar = b.reshape(b.tensor(region.values(condition), DType.BOOL), ())
    return _chosen(region, Choice(region.hold(scalar), (if_false, if_true)))


def _switch_layer(region: Region, operands: Sequence[Term], _: SourceType) -> Term:
    index, options = operands
    if not is_tuple(options) or not options:
        raise ValueError("it has no layers to choose from")
    if is_constant(index):
        return _get_item(region, (options, next(leaves(plain(index)))), _)
    b = region.builder
    scalar = b.reshape(b.tensor(region.values(index), DType.INT32), ())
    # MindSpore counts a negative index from the end; GE would take the last branch.
    inputs = {"x1": scalar, "x2": b.tensor(len(options), DType.INT32)}
    selector = region.hold(b._op("FloorMod", inputs))
    return _chosen(region, Choice(selector, tuple(options), layered=True))


def _chosen(region: Region, choice: Choice) -> Term:
    """A choice of functions waits for its call; any other is made now."""
    if all(isinstance(option, Closure) for option in choice.options):
        return choice
    branches = [region.child("branch") for _ in choice.options]
    return close_branches(region, choice, branches, choice.options)


def _table(environ: Term) -> Environ:
    if not isinstance(environ, Environ):
        raise ValueError("its table of gradients is known only at run time")
    return environ


def _environ_create(_: Region, __: Sequence[Term], ___: SourceType) -> Term:
    return Environ({})


def _environ_set(_: Region, operands: Sequence[Term], __: SourceType) -> Term:
    environ, key, value = operands[:3]
    return Environ({constant(key): value}, _table(environ))


def _environ_get(_: Region, operands: Sequence[Term], __: SourceType) -> Term:
    environ, key, default = operands[:3]
    return _table(environ).entries.get(constant(key), default)


def _environ_add(region: Region, operands: Sequence[Term], _: SourceType) -> Term:
    first, second = (_table(environ).entries for environ in operands[:2])
    sums = {
        key: region.hold(
            region.builder.add(*map(region.values, (first[key], second[key])))
        )
        for key in first
        if key in second
    }
    return Environ({**first, **second, **sums})


HANDLERS: dict[str, _Handler] = {
    name: handler
    for names, handler in (
        (("MakeTuple", "MakeList", "make_tuple", "make_list"), _make_tuple),
        (("TupleGetItem", "ListGetItem", "tuple_getitem", "list_getitem"), _get_item),
        (("RealMakeTuple", "RealMakeList"), _make_tuple),
        (("RealTupleGetItem", "RealListGetItem"), _get_item),
        # A formatted string stays in pieces, which is how GE's Print and Assert take it.
        (("JoinedStr",), _make_tuple),
        (("raise",), _raise),
        (("Load",), _load),
        (("Depend", "depend"), _depend),
        (("Partial", "partial"), _partial),
        (("Switch", "switch"), _switch),
        (("SwitchLayer", "switch_layer"), _switch_layer),
        (("EnvironCreate", "EnvironDestroyAll"), _environ_create),
        (("EnvironSet",), _environ_set),
        (("EnvironGet",), _environ_get),
        (("EnvironAdd",), _environ_add),
    )
    for name in names
}

# These need no adapter. UpdateState yields a monad, so it is never lowered at all.
STRUCTURAL = frozenset({*HANDLERS, "UpdateState"})
