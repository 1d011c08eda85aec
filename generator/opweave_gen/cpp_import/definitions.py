"""An op as Ascend C's tools describe it, by rows of dtypes, and the record that it gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from opweave.core.dtypes import expand_dtypes
from opweave_gen.cpp_import.dtype_names import shortest_spelling
from opweave_gen.cpp_import.records import Kernel, Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.parsing.diagnostics import quote

Side: TypeAlias = Literal["inputs", "outputs"]
Key: TypeAlias = tuple[Side, str]


@dataclass
class Port:
    where: Location
    kind: str = "required"
    # None until they are stated, and empty if they cannot be read.
    dtypes: tuple[str, ...] | None = None
    # Whether entry N goes with entry N of the other ports, or else with any.
    is_column: bool = True
    # The inputs whose dtype and shape it has.
    follows: str | None = None
    shaped_like: str | None = None


Ports: TypeAlias = dict[Key, Port]


@dataclass
class Definition:
    ports: Ports = field(default_factory=dict)
    # As a record spells them.
    attrs: dict[str, tuple[Any, Location]] = field(default_factory=dict)
    # For each chip, the ports that differ there.
    chips: dict[str, tuple[Ports, Location]] = field(default_factory=dict)
    # An AI CPU kernel's dtypes are sets, though they are written like columns.
    has_rows: bool = True
    doc: str = ""


def fill(record: Record, definition: Definition) -> None:
    """Give `record` its tables and kernels."""
    own = _declared(record, definition)
    variants = {
        chip: _resolved(_overlaid(own, ports))
        for chip, (ports, _) in definition.chips.items()
    }
    every = [_resolved(own), *variants.values()]
    tables: dict[str, dict[str, Any]] = {"inputs": {}, "attrs": {}, "outputs": {}}
    for key, port in own.items():
        side, name = key
        stated = [each[key].dtypes for each in every if each[key].dtypes is not None]
        if not stated:
            record.warn(f"{quote(name)} has no dtypes; took `any`", port.where)
        names = [dtype for each in stated for dtype in each or ["any"]]
        entry: dict[str, Any] = {"dtypes": shortest_spelling(names or ["any"])}
        # GE's prototypes have no optional outputs.
        if port.kind == "dynamic" or (port.kind, side) == ("optional", "inputs"):
            entry[port.kind] = True
        if len(expand_dtypes(tuple(names or ["any"]))) > 1:
            entry |= _like(key, every, definition.has_rows)
        tables[side][name] = entry if len(entry) > 1 else entry["dtypes"]
        record.origins[key] = port.where
    for name, (attr, where) in definition.attrs.items():
        tables["attrs"][name], record.origins["attrs", name] = attr, where
    data = {"doc": definition.doc, **tables, "shape": _shape(own)}
    record.data = {key: part for key, part in data.items() if part}
    record.kernels = [
        Kernel(chip, definition.chips[chip][1], dict(_input_dtypes(ports)))
        for chip, ports in variants.items()
    ]


def _declared(record: Record, definition: Definition) -> Ports:
    """The op's own ports, then any that only a chip's config has."""
    own = dict(definition.ports)
    for ports, _ in definition.chips.values():
        for key, port in ports.items():
            own.setdefault(
                key, Port(port.where, port.kind, shaped_like=port.shaped_like)
            )
    for (side, name), port in own.items():
        if port.kind == "virtual":
            record.warn(
                f"took {quote(name)}, which is VIRTUAL, as optional", port.where
            )
            own[side, name] = replace(port, kind="optional")
        leader = port.follows or port.shaped_like
        if leader and not any(leader == other for _, other in own):
            problem = f"{quote(name)} follows {quote(leader)}, which is not a port"
            record.set_aside(problem, port.where)
    return own


def _overlaid(own: Ports, chip: Ports) -> Ports:
    stated = {k: p for k, p in chip.items() if p.dtypes is not None or p.follows}
    return {key: stated.get(key, port) for key, port in own.items()}


def _resolved(ports: Ports) -> Ports:
    """Each port that follows another, with the dtypes and name of the last leader."""
    resolved = dict(ports)
    for key, port in ports.items():
        last = port
        for _ in ports:
            name = last.follows or ""
            leader = ports.get(("inputs", name)) or ports.get(("outputs", name))
            if leader is None:
                break
            last = leader
            resolved[key] = replace(
                port, dtypes=last.dtypes, is_column=last.is_column, follows=name
            )
    return resolved


def _like(key: Key, variants: list[Ports], has_rows: bool) -> dict[str, str]:
    """The first input that is always there and has this dtype in every kernel."""
    side, name = key
    # Such an output updates its input in place, which says more.
    if side == "outputs" and ("inputs", name) in variants[0]:
        return {}
    described = [each for each in variants if each[key].dtypes is not None] or variants
    for other, port in variants[0].items():
        if other == key and port.kind != "optional":
            break
        is_candidate = other[0] == "inputs" and port.kind != "optional"
        if is_candidate and all(_tied(key, other, v, has_rows) for v in described):
            return {"like": other[1]}
    return {}


def _tied(key: Key, leader: Key, ports: Ports, has_rows: bool) -> bool:
    first, second = ports[key], ports[leader]
    roots = [
        ("inputs", p.follows) if p.follows else k
        for k, p in ((key, first), (leader, second))
    ]
    if roots[0] == roots[1]:
        return True
    if not (first.dtypes and second.dtypes):
        return False
    if len(expand_dtypes((*first.dtypes, *second.dtypes))) == 1:
        return True
    lengths = {len(p.dtypes) for p in ports.values() if p.dtypes and p.is_column}
    are_rows = has_rows and len(lengths) == 1 and first.is_column and second.is_column
    return are_rows and first.dtypes == second.dtypes


def _shape(ports: Ports) -> Any:
    """A rule, if every output has the shape of one input."""
    leaders = {p.shaped_like for (side, _), p in ports.items() if side == "outputs"}
    name = next(iter(leaders), None) or ""
    leader = ports.get(("inputs", name))
    if len(leaders) == 1 and leader and leader.kind == "required":
        return {"like": name}
    return None


def _input_dtypes(ports: Ports) -> Iterator[tuple[str, tuple[str, ...]]]:
    for (side, name), port in ports.items():
        if side == "inputs":
            yield name, port.dtypes or ()
