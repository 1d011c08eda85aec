"""Everything that a set of source files declares."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from opweave.errors import OpweaveWarning
from opweave_gen.cpp_import import documents, op_defs
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.msopgen import read_msopgen
from opweave_gen.cpp_import.op_yaml import read_op_yaml
from opweave_gen.cpp_import.prototypes import read_prototype
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.registrations import Registration, read_registration
from opweave_gen.cpp_import.source import (
    HEADER_SUFFIXES,
    SUFFIXES,
    Source,
    find_sources,
    read_text,
)
from opweave_gen.cpp_import.standing import one_of_each, report_outranked
from opweave_gen.cpp_import.statements import (
    declares_something,
    report_wrapper_macros,
    statements,
)
from opweave_gen.cpp_import.tables import Table, read_table

# Every macro that `statements` knows has one of these in its name.
_MENTION = re.compile(r"REG_(?:OP|CUST_OP|ADPT)|_(?:MAP|DESC|FACTORY_REG)\b")


@dataclass
class Declarations:
    # The files that declare something; faults in others are not the importer's concern.
    sources: list[Source] = field(default_factory=list)
    ops: list[Record] = field(default_factory=list)
    primitives: list[Record] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    registrations: list[Registration] = field(default_factory=list)


def read_declarations(
    roots: Sequence[Path],
    include: Iterable[Path],
    exclude: Sequence[str] = (),
    custom_ops: bool = False,
) -> Declarations:
    found = Declarations()
    paths = _without(find_sources(roots, (*SUFFIXES, *documents.SUFFIXES)), exclude)
    data = dict.fromkeys(p for p in paths if p.suffix.lower() in documents.SUFFIXES)
    headers = find_sources(include, HEADER_SUFFIXES)
    _read_cpp(found, [path for path in paths if path not in data], headers, set(roots))
    _read_data(found, data, set(roots), custom_ops)
    found.ops = one_of_each(found.ops, roots)
    found.primitives = one_of_each(found.primitives, roots)
    return found


def _read_data(
    found: Declarations, paths: Iterable[Path], named: set[Path], custom_ops: bool
) -> None:
    ops: list[Record] = []
    for path in paths:
        source = documents.read_data_source(path, path in named)
        if source is None:
            continue
        found.sources.append(source)
        if source.is_json and not source.faults:
            ops += read_msopgen(source)
        elif not source.faults:
            found.primitives += read_op_yaml(source, custom_ops)
    # The JSON only starts a project, whose C++ is then edited.
    in_cpp = {op.name for op in found.ops}
    report_outranked([(op.name, op.location) for op in ops if op.name in in_cpp], "C++")
    found.ops += [op for op in ops if op.name not in in_cpp]


def _read_cpp(
    found: Declarations, paths: list[Path], headers: list[Path], named: set[Path]
) -> None:
    constants = Constants()
    classes: list[Source] = []
    for path in paths:
        # An operator library has tens of thousands of files, and few declare anything.
        text = read_text(path)
        if op_defs.MENTION.search(text):
            classes.append(Source(path, text))
        if path not in named and not _MENTION.search(text):
            constants.defer([path])
            continue
        source = Source(path, text)
        constants.add(source)
        if report_wrapper_macros(source) or declares_something(source):
            found.sources.append(source)
    constants.defer(headers)
    for source in found.sources:
        for statement in statements(source):
            if statement.macro == "REG_ADPT_DESC":
                if registration := read_registration(statement, constants):
                    found.registrations.append(registration)
            elif statement.macro.endswith("_MAP"):
                if table := read_table(statement, constants):
                    found.tables.append(table)
            elif op := read_prototype(statement, constants):
                found.ops.append(op)
    found.sources += classes
    found.ops += op_defs.read_op_defs(classes, constants, {op.name for op in found.ops})


def _without(paths: list[Path], patterns: Sequence[str]) -> list[Path]:
    """A pattern matches any run of folders in a path, with or without the file."""
    for pattern in patterns:
        run = PurePath(pattern).as_posix().strip("/").removeprefix("**/")
        kept = [p for p in paths if not fnmatchcase(f"/{p.as_posix()}/", f"*/{run}/*")]
        if len(kept) == len(paths):
            message = f"--exclude {pattern} leaves no file out"
            warnings.warn(message, OpweaveWarning, stacklevel=4)
        paths = kept
    return paths
