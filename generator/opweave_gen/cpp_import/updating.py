"""`opweave import --update`: imported records, merged into the specs that are there."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from opweave.core.chips import merged_chips
from opweave_gen.catalog.model import Catalog, OpSpec
from opweave_gen.checks.functions import Functions
from opweave_gen.checks.usage import Use, uses_by_op
from opweave_gen.cpp_import.checking import Checker
from opweave_gen.cpp_import.chips import (
    chip_records,
    keep_to_inputs,
    kernel_differences,
    merge_kernels,
)
from opweave_gen.cpp_import.merging import Difference, merge_op
from opweave_gen.cpp_import.output import by_file, render
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.yaml_editing import edited
from opweave_gen.cpp_import.yaml_writer import flow_text
from opweave_gen.parsing.sources import Place, SpecFile
from opweave_gen.projects.python_modules import PythonModules

# What C++ tables say of a mapping. People write the rest.
_FROM_TABLES = (
    *("op", "inputs", "input_attrs", "attrs", "attr_inputs", "extra_attrs"),
    *("outputs", "subgraphs"),
)
_FROM_OP_YAML = ("inputs", "init", "defaults")


class Change(NamedTuple):
    """One way in which the sources differ from the specs."""

    path: Path
    record: str
    text: str
    # False if the record was kept as it is, since calls rely on it.
    merged: bool
    # The primitives whose mappings it touches.
    mappings: tuple[str, ...] = ()


class Update:
    """Collects the new data of each spec file, and what changed."""

    def __init__(self, out: Path, checker: Checker, force: bool) -> None:
        self.changes: list[Change] = []
        self._out, self._checker, self._force = out, checker, force
        self._catalog = catalog = checker.present()
        self._places = _places(catalog)
        self._ops = {op.name: op for op in catalog.ops}
        self._files = {file.name: file for file in checker.files}
        self._data: dict[str, dict[str, Any]] = {}
        self._fresh: list[Record] = []
        self._with_kernels: list[Record] = []
        self._uses: dict[str, list[Use]] | None = None

    def has(self, record: Record) -> bool:
        return any((record.section, name) in self._places for name in record.names)

    def merge(self, record: Record) -> None:
        known = ((record.section, name) for name in record.names)
        place = next(self._places[key] for key in known if key in self._places)
        section, name = place.keys
        old = place.file.document.data[section][name]
        if section == "ops":
            new = self._merged_op(self._ops[name], record)
        else:
            new = self._merged_mapping(place, old, record)
        if repr(new) != repr(old):
            self._section(place.file, section)[name] = new

    def add(self, records: Sequence[Record], beside: Sequence[Record]) -> None:
        """Put each new record in the file that has most of its neighbours in `beside`."""
        homes: dict[tuple[str, Path], Counter[str]] = {}
        for other in beside:
            if place := self._places.get((other.section, other.name)):
                for near in _surroundings(other, self._checker.is_pack):
                    homes.setdefault(near, Counter())[place.file.name] += 1
        for record in records:
            votes = (
                homes[near]
                for near in _surroundings(record, self._checker.is_pack)
                if near in homes
            )
            home = next((each.most_common(1)[0][0] for each in votes), record.file_name)
            if home in self._files:
                self._insert(self._files[home], record)
            else:
                self._fresh.append(record)
            text = f"new {record.section[:-1]}"
            self.changes.append(Change(self._out / home, record.name, text, True))

    def add_kernels(self, ops: Sequence[Record]) -> None:
        """Only the file that an op's source gives is edited, since records add up."""
        known = merged_chips(chip.facts for chip in self._catalog.chips)
        for op in (op for op in ops if op.form == "class"):
            name = f"chips/{op.family}.yaml"
            if signature := self._checker.signature(op.name):
                keep_to_inputs(op, signature.input_names)
            differences = list(kernel_differences(op, known))
            for text, is_addition in differences:
                merged = is_addition or (self._force and name in self._files)
                self.changes.append(Change(self._out / name, op.name, text, merged))
            if not any(is_addition or self._force for _, is_addition in differences):
                continue
            if name in self._files:
                chips = self._section(self._files[name], "chips")
                merge_kernels(chips, op, self._force)
            else:
                self._with_kernels.append(op)

    def contents(self) -> dict[str, bytes]:
        """By name, each file that changes."""
        records = [*self._fresh, *chip_records(self._with_kernels)]
        fresh = {name: render(own) for name, own in by_file(records).items()}
        return fresh | {n: edited(self._files[n], d) for n, d in self._data.items()}

    def _section(self, file: SpecFile, section: str) -> dict[str, Any]:
        if file.name not in self._data:
            parts = file.document.data.items()
            self._data[file.name] = {
                k: dict(v) if isinstance(v, dict) else v for k, v in parts
            }
        records: dict[str, Any] = self._data[file.name].setdefault(section, {})
        return records

    def _insert(self, file: SpecFile, record: Record) -> None:
        entries = list(self._section(file, record.section).items())
        names = [name for name, _ in entries]
        at = bisect(names, record.name) if names == sorted(names) else len(names)
        entries.insert(at, (record.name, record.data))
        self._data[file.name][record.section] = dict(entries)

    def _merged_op(self, op: OpSpec, record: Record) -> dict[str, Any]:
        data, differences = merge_op(op.written, record.data, self._force)
        path = op.place.file.path
        for each in differences:
            merged = each.is_addition or self._force
            touched = tuple(sorted(set(self._touched(op, each))))
            self.changes.append(Change(path, op.name, each.text, merged, touched))
        if record.data.get("replace") and "replace" not in data:
            data["replace"] = True
            self.changes.append(Change(path, op.name, "replaces the built-in op", True))
        return data

    def _touched(self, op: OpSpec, difference: Difference) -> Iterator[str]:
        if self._uses is None:
            own = self._catalog.adapters
            mapped = {name for adapter in own for name in adapter.primitives}
            built_in = self._checker.built_ins.adapters()
            adapters = [*own, *(a for a in built_in if a.primitives.keys() - mapped)]
            root = self._out.absolute().parent
            self._uses = uses_by_op(
                adapters, Functions(PythonModules([root, root / "src"]))
            )
        for use in self._uses.get(op.name, ()):
            inputs, attrs = use.fed(op.signature)
            fed = {"inputs": inputs, "attrs": attrs}.get(difference.table)
            is_unfed = (
                difference.name and fed is not None and difference.name not in fed
            )
            # A default matters most where nothing feeds the attr.
            if use.case.rewrite or not is_unfed or difference.is_default:
                yield from use.adapter.primitives

    def _merged_mapping(self, place: Place, old: Any, record: Record) -> Any:
        """A source knows less of a primitive than its record, so only `force` overrules that."""
        is_adapter = record.section == "adapters"
        keys = _FROM_TABLES if is_adapter else _FROM_OP_YAML
        differing = [key for key in keys if old.get(key) != record.data.get(key)]
        if not is_adapter and list(old.get("inputs", ())) != list(
            record.data["inputs"]
        ):
            differing = list(dict.fromkeys(["inputs", *differing]))
        is_table = not is_adapter or not old.keys() & {"rewrite", "cases"}
        force, name, new = self._force and is_table, place.keys[1], dict(old)
        for key in differing:
            text = f"{key}: {_shown(old.get(key))} -> {_shown(record.data.get(key))}"
            self.changes.append(Change(place.file.path, name, text, force, (name,)))
            if force and key in record.data:
                new[key] = record.data[key]
            elif force:
                del new[key]
        for alias in record.names:
            if (record.section, alias) not in self._places:
                merged = force or not differing
                if merged:
                    new["aliases"] = [*new.get("aliases", ()), alias]
                self.changes.append(
                    Change(place.file.path, name, f"new alias {alias}", merged)
                )
        return new


def _shown(value: object) -> str:
    return "left out" if value is None else flow_text(value)


def _places(catalog: Catalog) -> dict[tuple[str, str], Place]:
    places = {("ops", op.name): op.place for op in catalog.ops}
    places |= {("primitives", each.name): each.place for each in catalog.primitives}
    for adapter in catalog.adapters:
        places |= {("adapters", name): adapter.place for name in adapter.primitives}
    return places


def _surroundings(record: Record, is_pack: bool) -> list[tuple[str, Path]]:
    """Its file, then the family's folder if it is in Huawei's `family/op/op_graph`."""
    path = record.location.file.path.absolute()
    # In a pack, each class keeps a module of its own.
    is_host = (
        record.form == "class" and not is_pack and path.parent.name.startswith("op_")
    )
    is_inside = is_host or path.parent.name in ("op_graph", "graph")
    has_family = is_inside and len(path.parents) > 3
    places = [path, path.parents[2], path.parents[3]] if has_family else [path]
    return [(record.section, each) for each in places]
