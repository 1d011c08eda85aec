"""The kernels of imported ops, as records under `chips`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from opweave.core.chips import Chip
from opweave.core.dtypes import expand_dtypes
from opweave.core.replacing import successors
from opweave_gen.cpp_import.dtype_names import shortest_spelling
from opweave_gen.cpp_import.records import Kernel, Record
from opweave_gen.parsing.diagnostics import quote

# Huawei's libraries of 2025 use the first name.
_RENAMED = {"ascend910_95": "ascend950"}


def keep_known_chips(op: Record, chips: Mapping[str, Chip]) -> None:
    """A family that held only this op would seem to lack every other."""
    known, unknown = {}, []
    for kernel in op.kernels:
        name = _RENAMED.get(kernel.chip.lower(), kernel.chip.lower())
        fitting = (f for f, chip in chips.items() if f == name or chip.spelling(name))
        if family := next(fitting, None):
            known[family] = kernel._replace(chip=family)
        else:
            unknown.append(kernel)
    if unknown:
        names = ", ".join(quote(kernel.chip) for kernel in unknown)
        problem = f"left out {names}, which no record under `chips` describes"
        op.warn(problem, unknown[0].where)
    op.kernels = list(known.values())


def chip_records(ops: Iterable[Record]) -> list[Record]:
    """One for each family and source."""
    records: dict[tuple[str, str], Record] = {}
    for op in ops:
        for kernel in op.kernels:
            new = Record(
                "chips", kernel.chip, op.location, {"kernels": []}, form=op.form
            )
            record = records.setdefault((new.file_name, new.name), new)
            record.data["kernels"] += _groups(op.name, kernel)
    return list(records.values())


def _groups(op: str, kernel: Kernel) -> list[dict[str, Any]]:
    alike: dict[str, dict[str, Any]] = {}
    for port, names in kernel.dtypes.items():
        spelled = {"dtypes": shortest_spelling(names)} if names else {}
        group = alike.setdefault(repr(spelled), {"ops": [], **spelled})
        group["ops"].append(f"{op}.{port}")
    if len(alike) < 2:
        return [next(iter(alike.values()), {}) | {"ops": [op]}]
    return list(alike.values())


def keep_to_inputs(op: Record, inputs: Sequence[str]) -> None:
    """An update keeps a record's inputs, whatever the source now calls them."""
    for index, kernel in enumerate(op.kernels):
        theirs = successors(list(inputs), list(kernel.dtypes))
        dtypes = {name: kernel.dtypes.get(theirs.get(name, ""), ()) for name in inputs}
        op.kernels[index] = kernel._replace(dtypes=dtypes)


def kernel_differences(
    op: Record, known: Mapping[str, Chip]
) -> Iterator[tuple[str, bool]]:
    """Each way in which its kernels differ from the known ones, and if it is a gain."""
    kernels = {kernel.chip: kernel for kernel in op.kernels}
    for family in sorted(kernels.keys() | known.keys()):
        chip = known.get(family)
        if chip is None or not chip.has(op.name):
            if family in kernels:
                yield f"new kernel on {family}", True
        elif family in kernels:
            for port, names in kernels[family].dtypes.items():
                old, new = chip.dtypes(op.name, port), expand_dtypes(names)
                if old and new:
                    for word, dtypes in (("gains", new - old), ("loses", old - new)):
                        if spelled := ", ".join(sorted(map(str, dtypes))):
                            text = f"on {family}, input {port} {word} {spelled}"
                            yield text, word == "gains"
        elif chip.support(op.name) == "kernel":
            yield f"the kernel on {family} is gone", False


def merge_kernels(chips: dict[str, Any], op: Record, force: bool) -> None:
    """Edit the `chips` of a spec. Only `force` takes away what they said of the op."""
    new = {kernel.chip: _groups(op.name, kernel) for kernel in op.kernels}
    for family in dict.fromkeys([*chips, *new]):
        record, own = chips.get(family, {}), new.get(family, [])
        groups = record.get("kernels", [])
        if force:
            rest = (g if g in own else _without(op.name, g) for g in groups)
            groups = [group for group in rest if group["ops"]]
        groups = [*groups, *(group for group in own if group not in groups)]
        if groups != record.get("kernels", []):
            chips[family] = record | {"kernels": groups}


def _without(op: str, group: dict[str, Any]) -> dict[str, Any]:
    return group | {"ops": [x for x in group["ops"] if x.partition(".")[0] != op]}
