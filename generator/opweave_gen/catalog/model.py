"""What specs say, as frozen records. Each knows its place in its file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from opweave.core import Condition, Example, From, FromInput, Signature, To
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.parsing.sources import Place, SpecFile

# In a record's `dropped`: more than single entries is lost.
WHOLE_TABLE = object()


_Spec = TypeVar("_Spec")


class OpSpec(NamedTuple):
    name: str
    place: Place
    written: Mapping[str, Any]
    doc: str | None
    signature: Signature
    # The keys of entries left out for breaking the schema. The rest is still checked.
    dropped: frozenset[Any]
    # What the specs beside it say of the chips that have it, in words.
    support: str = ""


class PrimitiveSpec(NamedTuple):
    """MindSpore's side of a mapping."""

    name: str
    place: Place
    written: Mapping[str, Any]
    # In node order; None where they are not known.
    inputs: tuple[str, ...] | None
    positions: Mapping[Any, int]
    types: Mapping[str, str]
    # The inputs that Python passes to the constructor.
    init: tuple[str, ...]
    attrs: tuple[str, ...]
    defaults: Mapping[str, Any]
    dropped: frozenset[Any]

    def may_be_attr(self, name: str) -> bool:
        """Whether an older file can hold the input as an attr."""
        if name in self.types:
            return self.types[name] not in ("tensor", "tensors")
        return self.positions[name] > 1

    def place_of(self, table: str, name: str) -> Place:
        names = self.written[table]
        key = name if isinstance(names, dict) else names.index(name)
        return self.place.child(table, key).key


class AdapterSpec(NamedTuple):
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


class KernelSpec(NamedTuple):
    name: str
    place: Place
    function: str


class Entry(Generic[_Spec]):
    """A record as it is written. A run builds the specs of only those that it needs."""

    def __init__(
        self,
        file: SpecFile,
        section: str,
        name: str,
        written: Any,
        digest: str,
        dropped: frozenset[Any],
        build: Callable[[str, Any, Place, frozenset[Any]], _Spec],
    ) -> None:
        self.file = file
        self.section = section
        self.name = name
        self.key = f"{section} {name}"
        self.written = written
        self.digest = digest
        self.dropped = dropped
        self._build = build
        self._spec: _Spec | None = None

    @property
    def place(self) -> Place:
        return Place(self.file, (self.section, self.name))

    @property
    def spec(self) -> _Spec:
        if self._spec is None:
            self._spec = self._build(self.name, self.written, self.place, self.dropped)
        return self._spec


def primitive_names(adapter: Entry[AdapterSpec]) -> tuple[str, ...]:
    return (adapter.name, *adapter.written.get("aliases", ()))


class Catalog:
    """The records of one specs folder, by section and in file order."""

    def __init__(
        self, sections: Mapping[str, Sequence[Entry[Any]]], unread: Sequence[SpecFile]
    ) -> None:
        self.sections = sections
        # Files with a fault that may hide whole records.
        self.unread = unread

    def __iter__(self) -> Iterator[Entry[Any]]:
        return chain.from_iterable(self.sections.values())

    @cached_property
    def by_key(self) -> dict[str, Entry[Any]]:
        """Of two records with one name, the first."""
        return {entry.key: entry for entry in reversed(list(self))}

    @cached_property
    def mapped(self) -> set[str]:
        """The primitives that its adapters register."""
        return set(chain.from_iterable(map(primitive_names, self.sections["adapters"])))

    @property
    def ops(self) -> list[OpSpec]:
        return self._specs("ops")

    @property
    def adapters(self) -> list[AdapterSpec]:
        return self._specs("adapters")

    @property
    def primitives(self) -> list[PrimitiveSpec]:
        return self._specs("primitives")

    @property
    def chips(self) -> list[ChipSpec]:
        return self._specs("chips")

    def _specs(self, section: str) -> list[Any]:
        return [entry.spec for entry in self.sections[section]]
