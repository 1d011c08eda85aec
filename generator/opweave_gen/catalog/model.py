"""What specs say, as frozen records. Each knows its place in its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from opweave.core import Condition, Example, From, FromInput, Signature, To
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.parsing.sources import Place, SpecFile

# In a record's `dropped`: more than single entries is lost.
WHOLE_TABLE = object()


@dataclass(frozen=True)
class OpSpec:
    name: str
    place: Place
    written: Mapping[str, Any]
    doc: str | None
    signature: Signature
    # The keys of entries left out for breaking the schema. The rest is still checked.
    dropped: frozenset[Any]
    # What the specs beside it say of the chips that have it, in words.
    support: str = ""


@dataclass(frozen=True)
class PrimitiveSpec:
    """MindSpore's side of a mapping."""

    name: str
    place: Place
    written: Mapping[str, Any]
    # In node order; None where they are not known.
    inputs: tuple[str, ...] | None
    types: Mapping[str, str]
    # The inputs that Python passes to the constructor.
    init: tuple[str, ...]
    attrs: tuple[str, ...]
    defaults: Mapping[str, Any]
    dropped: frozenset[Any]

    @cached_property
    def positions(self) -> dict[Any, int]:
        return {name: at for at, name in enumerate(self.inputs or (), 1)}

    def may_be_attr(self, name: str) -> bool:
        """Whether an older file can hold the input as an attr."""
        if name in self.types:
            return self.types[name] not in ("tensor", "tensors")
        return self.positions[name] > 1

    def place_of(self, table: str, name: str) -> Place:
        names = self.written[table]
        key = name if isinstance(names, dict) else names.index(name)
        return self.place.child(table, key).key


@dataclass(frozen=True)
class AdapterSpec:
    """One mapping, or one case of it. The tables are those of `opweave.core.Adapter`.

    Until `input_names.resolve_names` has run, a name may stand for any position.
    """

    name: str
    place: Place
    # The record as written; `tables.complete` fills in the tables that it leaves out.
    written: Mapping[str, Any]
    doc: str | None
    aliases: tuple[str, ...]
    op: str | None
    train_op: str | None
    rewrite: str | None
    prepare: str | None
    inputs: Mapping[int, To]
    input_attrs: Mapping[int, To]
    attrs: Mapping[str, To]
    attr_inputs: Mapping[str, To]
    extra_attrs: Mapping[str, Any]
    fixed_attrs: Mapping[str, Any]
    fixed_inputs: Mapping[str, Any]
    outputs: Mapping[int, From | FromInput]
    subgraphs: Mapping[int, str]
    formats: Mapping[str, str]
    # `formats` given as one layout for every port.
    layout: str | None
    require: Mapping[int | str, tuple[Any, ...]]
    ignore: Mapping[int | str, str]
    writes: int | None
    at_least_1d: tuple[int, ...]
    view: bool | str
    misstates_sizes: bool | str
    when: Mapping[str, bool]
    replace: bool
    undeclared_writes: bool
    cases: tuple[AdapterSpec, ...]
    conditions: tuple[Condition, ...]
    dropped: frozenset[Any]
    # The places of the tables and entries that are not below `place` under their keys.
    origins: Mapping[tuple[Any, ...], Place]
    examples: tuple[Example, ...] = ()
    signature: PrimitiveSpec | None = None
    # How many results it gives: "one", "several", "none", or "any" if that is not known.
    gives: str = "any"

    @property
    def input_names(self) -> tuple[str, ...]:
        return (self.signature and self.signature.inputs) or ()

    def at(self, *keys: Any) -> Place:
        """Where a table or an entry is written."""
        for length in (2, 1):
            if origin := self.origins.get(keys[:length]):
                return origin.child(*keys[length:])
        return self.place.child(*keys)

    @property
    def primitives(self) -> dict[str, Place]:
        """Each primitive name that it registers, and where."""
        places = {self.name: self.place.key}
        for index, alias in enumerate(self.aliases):
            places.setdefault(alias, self.place.child("aliases", index))
        return places

    @property
    def ops(self) -> dict[str, Place]:
        """Each GE op that it names, and where; the one for inference comes first."""
        if self.op is None:
            return {}
        if self.train_op is None:
            return {self.op: self.at("op")}
        return {self.op: self.at("op", "infer"), self.train_op: self.at("op", "train")}


@dataclass(frozen=True)
class KernelSpec:
    name: str
    place: Place
    function: str


@dataclass(frozen=True)
class Catalog:
    """The records of one specs folder, in file order."""

    ops: tuple[OpSpec, ...]
    adapters: tuple[AdapterSpec, ...]
    kernels: tuple[KernelSpec, ...]
    # Files with a fault that may hide whole records.
    unread: tuple[SpecFile, ...] = ()
    primitives: tuple[PrimitiveSpec, ...] = ()
    chips: tuple[ChipSpec, ...] = ()
