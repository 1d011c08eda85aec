"""Which files a catalog becomes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from opweave.core.chips import Support, merged_chips, support_text
from opweave.core.pack import PACK_FORMAT
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.model import Catalog, Entry, primitive_names
from opweave_gen.spelling.families import (
    AdapterFamily,
    ExampleFamily,
    Family,
    OpFamily,
    Piece,
)
from opweave_gen.spelling.layout import call
from opweave_gen.spelling.literals import classes_in, literal
from opweave_gen.spelling.naming import (
    RESERVED_CLASSES,
    RESERVED_MODULES,
    identifier,
    python_names,
)


class Index(NamedTuple):
    """A module about the whole catalog. Its text follows from `origin`, which is plain data."""

    path: str
    template: str
    origin: Any = None
    all_variables: Callable[[], dict[str, Any]] = dict


def plan_modules(
    catalog: Catalog, resolve: Callable[[Entry[Any]], Any]
) -> list[Index | Family]:
    """`resolve` gives a record's checked spec, and is called only to spell that record."""
    modules: list[Index | Family] = []
    exported: dict[str, list[str]] = {}
    ops: dict[str, str] = {}
    support = _support(catalog.chips)
    for family, entries in by_family(catalog.sections["ops"], RESERVED_MODULES).items():
        names = python_names([entry.name for entry in entries], RESERVED_CLASSES)
        exported[family] = names
        pieces = [
            Piece(entry, name, support(entry.name))
            for entry, name in zip(entries, names, strict=True)
        ]
        modules.append(OpFamily(f"{family}.py", family, pieces, resolve))
        ops |= {entry.name: f"{family}:{name}" for entry, name, _ in pieces}
    package = partial(_package_variables, exported)
    modules.insert(0, Index("__init__.py", "package.py.j2", exported, package))

    adapters: dict[str, str] = {}
    families = by_family(catalog.sections["adapters"])
    if families:
        modules.append(Index("adapters/__init__.py", "adapters_package.py.j2"))
    stores = python_names([f"{family}_examples" for family in families], families)
    for (family, entries), store in zip(families.items(), stores, strict=True):
        names = python_names([f"{e.name}Adapter" for e in entries], RESERVED_CLASSES)
        pieces = [Piece(e, name, store) for e, name in zip(entries, names, strict=True)]
        modules.append(AdapterFamily(f"adapters/{family}.py", family, pieces, resolve))
        examples = ExampleFamily(f"adapters/{store}.py", family, pieces, resolve)
        modules += [examples] if examples.pieces else []
        for entry, name, _ in pieces:
            for primitive in primitive_names(entry):
                adapters[primitive] = f"adapters.{family}:{name}"

    chips = ""
    if records := catalog.sections["chips"]:
        # A family of ops keeps its name, even if that is `chips`.
        chips = python_names(["chips"], {family.lower() for family in exported})[0]
        origin = [(entry.file.name, entry.name, entry.digest) for entry in records]
        variables = partial(_chip_variables, catalog.chips)
        modules.append(Index(f"{chips}.py", "chips.py.j2", origin, variables))
    fields = _pack_fields(catalog, ops, adapters, chips)
    registry = partial(_registry_variables, fields)
    return [*modules, Index("registry.py", "registry.py.j2", fields, registry)]


def by_family(
    entries: Iterable[Entry[Any]], reserved: Collection[str] = ()
) -> dict[str, list[Entry[Any]]]:
    """Records by the name of their module."""
    # Names that differ only in case would be one file on macOS and Windows.
    spellings = {name: name for name in reserved}
    families: dict[str, list[Entry[Any]]] = {}
    for file, members in groupby(entries, attrgetter("file")):
        name = identifier(file.family)
        name = spellings.setdefault(name.lower(), name)
        families.setdefault(python_names([name], reserved)[0], []).extend(members)
    return families


def _support(records: Sequence[ChipSpec]) -> Callable[[str], str]:
    """What the chips' records say of an op, in words."""
    chips = merged_chips(record.facts for record in records).values()

    @cache
    def words(*levels: Support) -> str:
        by_family = dict(zip((chip.family for chip in chips), levels, strict=True))
        return support_text(by_family) if set(levels) - {"none"} else ""

    return lambda op: words(*[chip.support(op) for chip in chips])


def _chip_variables(chips: Sequence[ChipSpec]) -> dict[str, Any]:
    records = tuple(chip.facts for chip in chips)
    return {
        "sources": list(dict.fromkeys(chip.place.file.name for chip in chips)),
        "classes": sorted(classes_in(records)),
        "chips": literal(records, "CHIPS = "),
    }


def _package_variables(families: dict[str, list[str]]) -> dict[str, Any]:
    """The imports that show a type checker what `Pack.op_class` finds."""
    uses = Counter([*families, *RESERVED_MODULES])
    uses.update(name for names in families.values() for name in names)
    imports = []
    for family, names in sorted(families.items()):
        own = [name for name in names if uses[name] == 1]
        if own == names:
            imports.append(f"from .{family} import *")
            own = [name for name in names if name.startswith("_")]
        imports += [f"from .{family} import {name} as {name}" for name in own]
    return {"imports": imports}


def _pack_fields(
    catalog: Catalog, ops: dict[str, str], adapters: dict[str, str], chips: str
) -> dict[str, Any]:
    """Those of `opweave.core.Pack`, less the optional ones that are empty."""
    sections = catalog.sections
    mappings = [e for e in sections["adapters"] if e.written.get("replace")]
    unmapped = {
        e.name: e.written for e in sections["primitives"] if e.name not in adapters
    }
    optional = {
        "replaces": tuple(sorted(n for e in mappings for n in primitive_names(e))),
        "replaced_ops": tuple(
            sorted(e.name for e in sections["ops"] if e.written.get("replace"))
        ),
        "unmapped": {
            name: tuple(p["inputs"]) for name, p in unmapped.items() if p.get("inputs")
        },
        "reasons": {n: p["unmapped"] for n, p in unmapped.items() if "unmapped" in p},
        "chips": chips,
    }
    return {
        "format": PACK_FORMAT,
        "ops": ops,
        "adapters": adapters,
        "kernels": {entry.name: entry.written for entry in sections["kernels"]},
        **{name: value for name, value in optional.items() if value},
    }


def _registry_variables(fields: dict[str, Any]) -> dict[str, Any]:
    arguments = ['package=__name__.rpartition(".")[0]']
    for name, value in fields.items():
        ordered = dict(sorted(value.items())) if isinstance(value, dict) else value
        arguments.append(literal(ordered, f"{name}="))
    return {"pack": call("PACK = Pack", arguments)}
