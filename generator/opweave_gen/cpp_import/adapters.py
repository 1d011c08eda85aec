"""Joins registrations to their tables, and gives one record for each mapping."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from opweave_gen.cpp_import.conditions import Condition
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.registrations import Registration
from opweave_gen.cpp_import.tables import TABLE_KEYS, Table
from opweave_gen.parsing.diagnostics import quote


def adapter_records(
    registrations: Iterable[Registration], tables: Iterable[Table]
) -> list[Record]:
    """Every table is spelled out, and every table is in some record."""
    by_op: dict[str, list[Table]] = {}
    for table in tables:
        by_op.setdefault(table.op, []).append(table)
    joiner = _Joiner(by_op)
    by_primitive: dict[str, list[Registration]] = {}
    for registration in registrations:
        by_primitive.setdefault(registration.primitive, []).append(registration)
    for rivals in by_primitive.values():
        joiner.add_rivals(rivals)
    for op, own in by_op.items():
        if op not in joiner.registered:
            unused = Registration(op, (op,), {}, own[0].location, own[0].condition)
            reason = f"no `REG_ADPT_DESC` uses the tables of {quote(op)}"
            joiner.add(unused).set_aside(reason)
    return joiner.records


def _mapping(registration: Registration) -> str:
    """Equal for registrations that differ only in the primitive's name and the place."""
    return repr((registration.ops, registration.extra_attrs, registration.condition))


class _Joiner:
    def __init__(self, tables: dict[str, list[Table]]) -> None:
        self.tables = tables
        self.records: list[Record] = []
        self.registered: set[str] = set()
        self.by_mapping: dict[str, Record] = {}

    def add_rivals(self, rivals: list[Registration]) -> None:
        """A spec has one mapping for a primitive: the default build's last, as in C++."""
        winner = max(reversed(rivals), key=lambda rival: rival.condition.holds({}))
        name, kept = quote(winner.primitive), winner.location.brief
        for rival in rivals:
            if rival is winner:
                self.add_or_alias(rival)
            elif _mapping(rival) == _mapping(winner):
                message = f"{name} is registered twice in the same way; see {kept}"
                rival.location.file.warn(rival.location.offset, message)
            else:
                clash = "is registered twice"
                if rival.condition.both(winner.condition).never:
                    clash = "has another mapping under other build flags"
                op = quote(winner.ops[-1])
                self.add(rival).set_aside(f"{name} {clash}; kept {op} from {kept}")

    def add_or_alias(self, registration: Registration) -> None:
        first = self.by_mapping.get(_mapping(registration))
        if first is None:
            self.by_mapping[_mapping(registration)] = self.add(registration)
        else:
            aliases = first.data["aliases"]
            first.origins["aliases", len(aliases)] = registration.location
            aliases.append(registration.primitive)

    def add(self, registration: Registration) -> Record:
        ops = registration.ops
        self.registered.update(ops)
        record = Record("adapters", registration.primitive, registration.location)
        self.records.append(record)
        op = ops[0] if len(ops) == 1 else {"train": ops[0], "infer": ops[1]}
        record.data = {"op": op, "aliases": [], **{key: {} for key in TABLE_KEYS}}
        chosen = [self.tables_of(name, registration.condition, record) for name in ops]
        train, infer = (
            {t.macro: t.content for t in chosen[i] if t.entries} for i in (0, -1)
        )
        if train != infer:
            record.set_aside("the ops for training and inference have different tables")
        condition = registration.condition
        for table in chosen[-1]:
            _fill(record, table)
            condition = condition.both(table.condition)
        if condition.unread:
            record.set_aside(f"`when` cannot say `#if {condition.unread}`")
        record.data["extra_attrs"] = registration.extra_attrs
        record.data["when"] = dict(condition.flags)
        return record

    def tables_of(self, op: str, condition: Condition, record: Record) -> list[Table]:
        """One table of each kind: that of the registration's build, if there is one."""
        if op not in self.tables:
            record.set_aside(f"found no tables for {quote(op)}")
        given = dict(condition.flags)
        tables = self.tables.get(op, [])
        chosen: dict[str, Table] = {}
        for table in sorted(tables, key=lambda table: not table.condition.holds(given)):
            if table.condition.both(condition).never:
                continue
            kept = chosen.setdefault(table.macro, table)
            if kept is table or kept.content == table.content:
                continue
            message = (
                f"{quote(op)} has another `{table.macro}` at {kept.location.brief}"
            )
            if kept.condition.both(table.condition).never:
                message = f"skipped this build's table: {message}"
                table.location.file.warn(table.location.offset, message)
            else:
                record.set_aside(message, table.location)
        return list(chosen.values())


def _fill(record: Record, table: Table) -> None:
    entries: dict[Any, Any] = record.data[table.key]
    record.origins.setdefault((table.key,), table.location)
    for reason, where in table.faults:
        record.set_aside(reason, where)
    for key, target, where in table.entries:
        if entries.setdefault(key, target) != target:
            # A C++ map keeps the first of two equal keys.
            message = f"ignored a second entry for {quote(key)}, as C++ does"
            where.file.warn(where.offset, message)
        record.origins.setdefault((table.key, key), where)
    if all(type(key) is int for key in entries):
        record.data[table.key] = dict(sorted(entries.items()))
