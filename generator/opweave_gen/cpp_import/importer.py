"""One run of `opweave import`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from opweave.errors import FileError
from opweave.files import StrPath
from opweave_gen.cpp_import.adapters import adapter_records
from opweave_gen.cpp_import.checking import Checker
from opweave_gen.cpp_import.chips import chip_records, keep_known_chips
from opweave_gen.cpp_import.output import (
    by_file,
    render,
    without_stale_chips,
    write_specs,
)
from opweave_gen.cpp_import.reading import Declarations, read_declarations
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Notice
from opweave_gen.cpp_import.standing import Standing, standing_of
from opweave_gen.cpp_import.tidying import tidy_adapter
from opweave_gen.cpp_import.updating import Change, Update
from opweave_gen.parsing.diagnostics import quote


@dataclass(frozen=True)
class ImportReport:
    """What an import gave. `commented_out` names the records that have faults."""

    ops: tuple[str, ...]
    primitives: tuple[str, ...]
    commented_out: tuple[str, ...]
    # In a dry run, the files that would be.
    written: tuple[Path, ...]
    warnings: tuple[Notice, ...]
    changes: tuple[Change, ...] = ()
    # The primitives that got a signature; `primitives` are those that got a mapping.
    signatures: tuple[str, ...] = ()


def import_cpp(
    sources: Iterable[StrPath],
    out: StrPath,
    *,
    include: Iterable[StrPath] = (),
    force: bool = False,
    update: bool = False,
    dry_run: bool = False,
    exclude: Iterable[str] = (),
    custom_ops: bool = False,
) -> ImportReport:
    """Write the ops, primitives and tables in files or folders as specs below `out`.

    Constants are looked up in `sources` and in the headers below `include`. A spec
    that was edited since it was imported is replaced only with `force`. `update`
    merges into the records that are there; with `force`, even where calls may break.
    `custom_ops` names the primitives of op YAML as MindSpore's CustomOpBuilder does.
    """
    roots = [Path(source) for source in sources]
    patterns = [exclude] if isinstance(exclude, str) else list(exclude)
    found = read_declarations(roots, map(Path, include), patterns, custom_ops)
    adapters = adapter_records(found.registrations, found.tables)
    if not (found.ops or found.primitives or adapters):
        kinds = "adapter tables or prototypes, `OpDef` classes, msopgen JSON or op YAML"
        problem = f"{', '.join(map(str, roots))}: found no {kinds}"
        raise FileError("\n".join([problem, *map(str, _warnings(found))]))

    everything = [*found.ops, *chip_records(found.ops), *found.primitives, *adapters]
    checker = Checker(Path(out), () if update else by_file(everything))
    merger = Update(Path(out), checker, force) if update else None
    is_library = any(op.form == "macros" for op in found.ops)
    ops = [op for op in found.ops if _admit(op, roots, checker, merger, is_library)]
    declared = [*ops, *found.primitives]
    records = [*declared, *adapters]
    if with_kernels := [op for op in ops if op.kernels]:
        chips = checker.chips()
        for op in with_kernels:
            keep_known_chips(op, chips)
    if merger:
        _update(declared, adapters, checker, merger)
        files = merger.contents()
    else:
        checker.set_aside_faulty(declared)
        _tidy(adapters, checker)
        if adapters:
            checker.set_aside_faulty(records)
        kernels = chip_records(op for op in ops if not op.faults)
        files = without_stale_chips(ops, checker.files)
        files |= {n: render(own) for n, own in by_file([*records, *kernels]).items()}
    return ImportReport(
        ops=tuple(op.name for op in ops if not op.faults),
        primitives=tuple(name for a in adapters if not a.faults for name in a.names),
        commented_out=tuple(record.name for record in records if record.faults),
        written=tuple(write_specs(Path(out), files, force or update, dry_run)),
        warnings=_warnings(found),
        changes=tuple(sorted(merger.changes, key=lambda c: c[:2])) if merger else (),
        signatures=tuple(each.name for each in found.primitives if not each.faults),
    )


def _admit(
    op: Record,
    roots: Sequence[Path],
    checker: Checker,
    merger: Update | None,
    is_library: bool,
) -> bool:
    """Mark how an op stands to the catalog. False if a draft would overrule a real one."""
    is_built_in = checker.built_ins.op(op.name) is not None
    is_known = is_built_in or (merger and merger.has(op) and not checker.is_pack)
    standing = standing_of(op, roots)
    if standing >= Standing.EXPERIMENTAL and is_known:
        message = f"skipped {quote(op.name)}: an experiment, a stub or an example does not change a known op"
        op.location.file.warn(op.location.offset, message)
        return False
    # A library's classes often leave out attrs that the op's prototype has.
    if (
        is_known
        and is_library
        and op.form != "macros"
        and op.location.file.path not in roots
    ):
        message = (
            f"skipped {quote(op.name)}, which is built in; name this file to replace it"
        )
        op.location.file.warn(op.location.offset, message)
        return False
    traits = ["experimental"] * (standing is Standing.EXPERIMENTAL)
    traits += ["added"] * (merger is not None and not checker.is_pack)
    if traits:
        op.data["traits"] = [*op.data.get("traits", ()), *traits]
    if is_built_in:
        op.data["replace"] = True
    return True


def _tidy(adapters: Sequence[Record], checker: Checker) -> None:
    for adapter in adapters:
        tidy_adapter(adapter, checker.signature)
        if any(map(checker.built_ins.primitive, adapter.names)):
            adapter.data["replace"] = True


def _update(
    declared: list[Record], adapters: list[Record], checker: Checker, merger: Update
) -> None:
    new: list[Record] = []
    for records in (declared, adapters):
        if records is adapters:
            _tidy(adapters, checker)
        for record in records:
            if not merger.has(record):
                new.append(record)
            elif not record.faults:
                merger.merge(record)
        if records:
            checker.use(merger.contents())
            checker.set_aside_faulty(new)
    merger.add([record for record in new if not record.faults], [*declared, *adapters])
    merger.add_kernels([record for record in declared if not record.faults])


def _warnings(found: Declarations) -> tuple[Notice, ...]:
    return tuple(sorted({n for source in found.sources for n in source.notices}))
