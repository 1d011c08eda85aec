"""What specs say, as frozen records. Each knows its place in its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from opweave.core import Example, From, FromInput, Signature, To
from opweave_gen.sources import Place, SpecFile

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


@dataclass(frozen=True)
class AdapterSpec:
    """One mapping. The tables are those of `opweave.core.Adapter`."""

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
    examples: tuple[Example, ...]
    dropped: frozenset[Any]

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
            return {self.op: self.place.child("op")}
        return {
            self.op: self.place.child("op", "infer"),
            self.train_op: self.place.child("op", "train"),
        }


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
