"""Choosing among an adapter's cases."""

from __future__ import annotations

from opweave.building.operands import Operand, dtype_of, is_constant, is_tuple, plain
from opweave.core import Adapter, Condition
from opweave.core.chips import Chip
from opweave.core.dtypes import expand_dtypes
from opweave.lowering.settings import Call, is_one_of


def chosen_case(
    adapter: type[Adapter], call: Call, chip: Chip | None = None
) -> type[Adapter]:
    """The first case that fits, else the adapter's own mapping."""
    reasons = []
    for number, case in enumerate(adapter.cases, 1):
        for test in case.conditions:
            operand = call.input(test.position) if test.position else None
            if operand is None and test.attr:
                operand = call.attr(test.attr, case.extra_attrs)
            found = (
                _other_chip(test, chip) if test.is_of_chip else _mismatch(test, operand)
            )
            if found:
                wanted = test.text(adapter.input_names)
                reasons.append(f"case {number} is for when {wanted}, but it {found}")
                break
        else:
            return case
    if reasons and not (adapter.op or adapter.rewrite):
        raise ValueError(f"no case in {adapter.spec} fits: {'; '.join(reasons)}")
    return adapter


def _other_chip(test: Condition, chip: Chip | None) -> str | None:
    if chip is None:
        return "is not given (--soc)"
    fits = (
        (not test.socs or chip.family.lower() in map(str.lower, test.socs))
        and (not test.soc_has or chip.has(test.soc_has))
        and not (test.soc_lacks and chip.has(test.soc_lacks))
    )
    return None if fits else f"is {chip}"


def _mismatch(test: Condition, operand: Operand) -> str | None:
    """What the operand is instead, if it fails the test."""
    if operand is None:
        return None if None in test.one_of else "is absent"
    constant = is_constant(operand)
    if test.constant not in (None, constant) or (
        test.one_of and not is_one_of(operand, test.one_of)
    ):
        return f"is {plain(operand)!r:.60}" if constant else "is computed at run time"
    if test.dtypes and dtype_of(operand) not in expand_dtypes(test.dtypes):
        return f"has dtype {dtype_of(operand)}"
    if test.ranks and (rank := _rank(operand)) not in test.ranks:
        return "has an unknown rank" if rank is None else f"has rank {rank}"
    return None


def _rank(operand: Operand) -> int | None:
    if is_tuple(operand):
        inner = _rank(operand[0]) if operand else 0
        return None if inner is None else inner + 1
    shape = getattr(operand, "shape", ())
    return None if shape is None else len(shape)
