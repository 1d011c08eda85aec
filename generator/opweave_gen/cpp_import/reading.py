"""Everything that a set of C++ files declares."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.prototypes import read_prototype
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.registrations import Registration, read_registration
from opweave_gen.cpp_import.source import (
    HEADER_SUFFIXES,
    SUFFIXES,
    Source,
    find_sources,
    read_source,
)
from opweave_gen.cpp_import.statements import (
    declares_something,
    report_wrapper_macros,
    statements,
)
from opweave_gen.cpp_import.tables import Table, read_table
from opweave_gen.parsing.diagnostics import quote


@dataclass
class Declarations:
    # The files that declare something; faults in others are not the importer's concern.
    sources: list[Source] = field(default_factory=list)
    ops: list[Record] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    registrations: list[Registration] = field(default_factory=list)


def read_declarations(roots: Iterable[Path], include: Iterable[Path]) -> Declarations:
    found, constants = Declarations(), Constants()
    paths = find_sources(roots, SUFFIXES)
    headers = find_sources(include, HEADER_SUFFIXES)
    for source in map(read_source, paths):
        constants.add(source)
        if report_wrapper_macros(source) or declares_something(source):
            found.sources.append(source)
    for source in map(read_source, headers):
        constants.add(source)
    for source in found.sources:
        for statement in statements(source):
            if statement.macro == "REG_ADPT_DESC":
                if registration := read_registration(statement, constants):
                    found.registrations.append(registration)
            elif statement.macro.endswith("_MAP"):
                if table := read_table(statement, constants):
                    found.tables.append(table)
            elif op := read_prototype(statement, constants):
                found.ops.append(op)
    found.ops = _one_of_each(found.ops)
    return found


def _one_of_each(ops: list[Record]) -> list[Record]:
    """Of prototypes with one name, the default build's first sound one stands."""

    def rank(op: Record) -> tuple[bool, bool]:
        condition = op.location.file.condition_at(op.location.offset)
        return bool(op.faults), not condition.holds({})

    first: dict[str, Record] = {}
    differing = []
    for op in sorted(ops, key=rank):
        kept = first.setdefault(op.name, op)
        if kept.data != op.data:
            where = kept.location.brief
            op.set_aside(f"{quote(op.name)} has another prototype at {where}")
            differing.append(op)
    return [*first.values(), *differing]
