"""One run of `opweave import`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opweave.errors import FileError
from opweave.files import StrPath
from opweave_gen.cpp_import.adapters import adapter_records
from opweave_gen.cpp_import.checking import Checker
from opweave_gen.cpp_import.output import by_file, render, write_specs
from opweave_gen.cpp_import.reading import Declarations, read_declarations
from opweave_gen.cpp_import.source import Notice
from opweave_gen.cpp_import.tidying import inherit_facts, tidy_adapter


@dataclass(frozen=True)
class ImportReport:
    """What an import gave. `commented_out` names the records that have faults."""

    ops: tuple[str, ...]
    primitives: tuple[str, ...]
    commented_out: tuple[str, ...]
    written: tuple[Path, ...]
    warnings: tuple[Notice, ...]


def import_cpp(
    sources: Iterable[StrPath],
    out: StrPath,
    *,
    include: Iterable[StrPath] = (),
    force: bool = False,
) -> ImportReport:
    """Write the tables and prototypes in C++ files or folders as specs below `out`.

    Constants are looked up in `sources` and in the headers below `include`. A spec
    that was edited since it was imported is replaced only with `force`.
    """
    roots = [Path(source) for source in sources]
    found = read_declarations(roots, map(Path, include))
    adapters = adapter_records(found.registrations, found.tables)
    records = [*found.ops, *adapters]
    if not records:
        problem = f"{', '.join(map(str, roots))}: found no adapter tables or prototypes"
        raise FileError("\n".join([problem, *map(str, _warnings(found))]))

    checker = Checker(Path(out), replaced=by_file(records))
    for op in found.ops:
        if known := checker.built_ins.op(op.name):
            inherit_facts(op, known.signature)
    checker.set_aside_faulty(found.ops)
    for adapter in adapters:
        tidy_adapter(adapter, checker.signature)
        if any(map(checker.built_ins.primitive, adapter.names)):
            adapter.data["replace"] = True
    if adapters:
        checker.set_aside_faulty(records)

    files = {name: render(own) for name, own in by_file(records).items()}
    return ImportReport(
        ops=tuple(op.name for op in found.ops if not op.faults),
        primitives=tuple(name for a in adapters if not a.faults for name in a.names),
        commented_out=tuple(record.name for record in records if record.faults),
        written=tuple(write_specs(Path(out), files, force)),
        warnings=_warnings(found),
    )


def _warnings(found: Declarations) -> tuple[Notice, ...]:
    return tuple(sorted({n for source in found.sources for n in source.notices}))
