"""Which of several prototypes with one name is the one that ships."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.parsing.diagnostics import quote


class Standing(IntEnum):
    """What a file's folders say of it, in the layout of Huawei's operator libraries."""

    SHIPPED = 0
    # Copies for ops that have no header of their own in that library.
    COLLECTED = 1
    EXPERIMENTAL = 2
    SAMPLE = 3


_FOLDERS = {
    "common": Standing.COLLECTED,
    "experimental": Standing.EXPERIMENTAL,
    **dict.fromkeys(("example", "examples", "template"), Standing.SAMPLE),
    **dict.fromkeys(("stub", "stubs", "test", "tests"), Standing.SAMPLE),
}


def standing_of(op: Record, roots: Sequence[Path]) -> Standing:
    """Only folders below the ones named count, so naming `experimental` imports it."""
    path = op.location.file.path
    inside = (path.relative_to(r).parts[:-1] for r in roots if path.is_relative_to(r))
    folders = min(inside, key=len, default=())
    found = (_FOLDERS.get(name.lower(), Standing.SHIPPED) for name in folders)
    return max(found, default=Standing.SHIPPED)


def report_outranked(ops: Sequence[tuple[str, Location]], winner: str) -> None:
    """Once for all, since an operator library has both forms of a thousand ops."""
    for name, where in ops[:1]:
        more = f", and {len(ops) - 1} more like it" if ops[1:] else ""
        message = f"skipped this definition of {quote(name)} for the op's {winner}"
        where.file.warn(where.offset, message + more)


def one_of_each(ops: list[Record], roots: Sequence[Path]) -> list[Record]:
    """Of those with the best standing, the default build's first sound one stands."""
    standings = {op: standing_of(op, roots) for op in ops}

    def rank(op: Record) -> tuple[Standing, bool, bool, bool]:
        condition = op.location.file.condition_at(op.location.offset)
        return standings[op], bool(op.faults), not condition.holds({}), not op.kernels

    first: dict[str, Record] = {}
    differing = []
    for op in sorted(ops, key=rank):
        kept = first.setdefault(op.name, op)
        if kept.data == op.data:
            if standings[kept] == standings[op] and kept is not op:
                kept.kernels += op.kernels
            continue
        # An op may have a class for its AI Core kernels, and one for the AI CPU.
        is_lesser = standings[kept] < standings[op] or (kept.kernels and not op.kernels)
        if is_lesser or standings[op] is Standing.SAMPLE:
            message = f"skipped {quote(op.name)} for the prototype at {kept.location}"
            op.location.file.warn(op.location.offset, message)
        else:
            where = kept.location.brief
            op.set_aside(f"{quote(op.name)} has another prototype at {where}")
            differing.append(op)
    return [*first.values(), *differing]
