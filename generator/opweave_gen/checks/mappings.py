"""An adapter's tables, held against the signature of its op."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from opweave.core import Attr, From, To
from opweave.core.converters import CONVERTERS
from opweave_gen.catalog.model import WHOLE_TABLE, AdapterSpec, OpSpec
from opweave_gen.checks.values import check_choice, check_value
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import TODO, Place


class MappingCheck:
    """`adapter` has its tables filled in, and its values as the spec gave them."""

    def __init__(self, adapter: AdapterSpec, op: OpSpec, faults: Faults) -> None:
        self.adapter = adapter
        self.op = op
        self.signature = op.signature
        self.faults = faults
        self.has_unknown_names = False

    def run(self) -> None:
        fed_inputs = self._check_inputs()
        fed_attrs = self._check_attrs()
        adapter, signature = self.adapter, self.signature
        for number, source in adapter.outputs.items():
            if isinstance(source, From):
                place = self._at("outputs", number, field="from")
                self._is_known(source.name, "output", signature.output_names, place)
        for name in adapter.formats:
            ports = signature.input_names + signature.output_names
            self._is_known(name, "port", ports, self._at("formats", name).key)
        slots = [slot.name for slot in signature.subgraphs]
        fed_slots = self._fed("subgraphs", adapter.subgraphs, "subgraph", slots)
        # What a faulty entry was meant to feed would look unfed.
        if not (adapter.dropped or self.op.dropped or self.has_unknown_names):
            self._check_fed(fed_inputs, fed_attrs, fed_slots)

    def _check_inputs(self) -> set[str]:
        adapter, names = self.adapter, self.signature.input_names
        fed = self._fed("inputs", _names(adapter.inputs), "input", names)
        fed |= self._fed("attr_inputs", _names(adapter.attr_inputs), "input", names)
        for name, value in adapter.fixed_inputs.items():
            place = self._at("fixed_inputs", name)
            if self._is_known(name, "input", names, place.key):
                fed[name] = ("fixed_inputs", name)
                if self.signature.inputs[names.index(name)].kind != "dynamic":
                    what = f"the value for {quote(name)}"
                    check_value(value, "tensor", place, what, self.faults)
        for port in self.signature.inputs:
            if port.kind == "unconnected" and port.name in fed:
                message = f"input {quote(port.name)} is unconnected and cannot be fed"
                note = self._declared("inputs", port.name)
                self.faults.add(self._at(*fed[port.name]), message, "remove it", note)
        return set(fed)

    def _check_attrs(self) -> set[str]:
        adapter, attrs = self.adapter, self.signature.attr_by_name
        fed: set[str] = set()
        for table in ("input_attrs", "attrs"):
            targets = getattr(adapter, table)
            fed.update(self._fed(table, _names(targets), "attr", attrs))
            for key, target in targets.items() if table in adapter.written else ():
                if target.name in attrs:
                    self._check_target(target, attrs[target.name], table, key)
        for name, value in adapter.extra_attrs.items():
            target = adapter.attrs.get(name)
            if target and target.name in attrs and not (target.convert or target.enum):
                place = self._at("extra_attrs", name)
                self._check_given(value, attrs[target.name], place)
        for name, value in adapter.fixed_attrs.items():
            place = self._at("fixed_attrs", name)
            if self._is_known(name, "attr", attrs, place.key):
                fed.add(name)
                self._check_given(value, attrs[name], place)
        return fed

    def _check_target(self, target: To, attr: Attr, table: str, key: Any) -> None:
        converter = CONVERTERS.get(target.convert or "")
        for setting, value in target.enum:
            self._check_given(value, attr, self._at(table, key).child("enum", setting))
        # Any scalar becomes a list of one.
        fitting = {attr.type, attr.type.removeprefix("list[").removesuffix("]")}
        if target.enum or attr.type == "tensor":
            return
        if converter and fitting.isdisjoint(converter.gives):
            message = (
                f"converter {quote(target.convert)} gives {' or '.join(converter.gives)}"
                f", but attr {quote(attr.name)} is {attr.type}"
            )
            able = [f"`{n}`" for n, c in CONVERTERS.items() if attr.type in c.gives]
            hint = f"remove it, or use {', '.join(able)}" if able else "remove it"
            place = self._at(table, key).child("convert")
            self.faults.add(place, message, hint, self._declared("attrs", attr.name))
        elif key == "T" and not target.convert and fitting.isdisjoint({"dtype", "int"}):
            message = f"`T` is a dtype, but attr {quote(attr.name)} is {attr.type}"
            note = self._declared("attrs", attr.name)
            self.faults.add(self._at(table, key), message, "add an `enum`", note)

    def _check_given(self, value: Any, attr: Attr, place: Place) -> None:
        type = attr.type
        single = type != "list[list[int]]" and not isinstance(value, tuple)
        wanted = type[5:-1] if single and type.startswith("list[") else type
        what = f"the value for {quote(attr.name)}"
        check_value(value, wanted, place, what, self.faults)
        check_choice(value, attr, place, what, self.faults)

    def _check_fed(
        self, inputs: Collection[str], attrs: Collection[str], slots: Collection[str]
    ) -> None:
        signature = self.signature
        for port in signature.inputs:
            if port.kind == "required" and port.name not in inputs:
                self._unfed(
                    "input", port.name, "`inputs`, `attr_inputs` or `fixed_inputs`"
                )
        for attr in signature.attrs:
            counted = attr.name == "N" and signature.counted_input is not None
            if attr.required and attr.name not in attrs and not counted:
                self._unfed(
                    "attr", attr.name, "`attrs`, `input_attrs` or `fixed_attrs`"
                )
        for slot in signature.subgraphs:
            if slot.name not in slots:
                self._unfed("subgraph", slot.name, "`subgraphs`")

    def _unfed(self, kind: str, name: str, tables: str) -> None:
        table = f"{kind}s"
        place = self._at(table) if table in self.adapter.written else self.adapter.place
        message = (
            f"nothing feeds the required {kind} {quote(name)} of {quote(self.op.name)}"
        )
        self.faults.add(
            place.key, message, f"add it to {tables}", self._declared(table, name)
        )

    def _fed(
        self, table: str, names: Mapping[Any, str], kind: str, known: Collection[str]
    ) -> dict[str, tuple[str, Any]]:
        """What one table feeds, each with the entry that does."""
        fed: dict[str, tuple[str, Any]] = {}
        for key, name in names.items():
            if name in fed:
                message = f"`{table}` feeds {kind} {quote(name)} twice"
                note = (self._at(*fed[name]), "it is first fed here")
                self.faults.add(self._at(table, key), message, "keep one", note)
            elif name in known or self._is_known(
                name, kind, known, self._at(table, key, field="to")
            ):
                fed[name] = (table, key)
        return fed

    def _is_known(
        self, name: str, kind: str, known: Collection[str], place: Place
    ) -> bool:
        if name in known:
            return True
        self.has_unknown_names = True
        if self.op.dropped.isdisjoint({name, WHOLE_TABLE}):
            hint = suggest(name, known, f"{kind}s")
            if name == TODO and kind in ("input", "attr"):
                hint = self._how_to_fill(kind, known)
            elif kind == "input" and name in self.signature.attr_by_name:
                hint = "it is an attr: use `input_attrs`, `attrs` or `fixed_attrs`"
            elif kind == "attr" and name in self.signature.input_names:
                hint = "it is an input: use `inputs`, `attr_inputs` or `fixed_inputs`"
            elif kind == "attr" and name == "padding":
                hint = "if GE reads it even so, give the op `undeclared_attrs: {padding: str}`"
            message = f"{quote(self.op.name)} has no {kind} {quote(name)}"
            self.faults.add(place, message, hint or f"it declares {len(known)} {kind}s")
        return False

    def _how_to_fill(self, kind: str, known: Collection[str]) -> str:
        adapter, op = self.adapter, quote(self.op.name)
        tables = (
            ("inputs", "attr_inputs") if kind == "input" else ("attrs", "input_attrs")
        )
        fed = {to.name for table in tables for to in getattr(adapter, table).values()}
        free = ", ".join(quote(name) for name in known if name not in fed)
        first = f"name a free {kind} of {op} ({free})"
        if not free:
            first = f"{op} has no free {kind}, so take another op or a `rewrite`"
        return f"{first}; or move the entry to `require` or `ignore`"

    def _at(self, table: str, *keys: Any, field: str | None = None) -> Place:
        """The place of an entry, or of its `field` if it is written as a table."""
        place = self.adapter.at(table, *keys)
        if field is None:
            return place
        entries = self.adapter.written.get(table, {})
        entry = entries.get(keys[0], entries.get(str(place.keys[-1])))
        return place.child(field) if isinstance(entry, dict) else place

    def _declared(self, table: str, name: str) -> tuple[Place, str]:
        return self.op.place.child(table, name).key, "it is declared here"


def _names(targets: Mapping[Any, To]) -> dict[Any, str]:
    return {key: target.name for key, target in targets.items()}
