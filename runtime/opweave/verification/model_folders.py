"""A model's file, and the inputs and results that are stored beside it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opweave.core import Array
from opweave.errors import FileError
from opweave.execution.inputs import InputFiles
from opweave.execution.model_files import read_inputs
from opweave.files import reserved, together
from opweave.files.npz import numbered, read_npz, write_npz
from opweave.verification.observations import Results


@dataclass(frozen=True)
class ResultFiles:
    inputs: InputFiles
    expected: Path
    state: Path

    @property
    def has_inputs(self) -> bool:
        return not isinstance(self.inputs, Path) or self.inputs.exists()

    @property
    def has_results(self) -> bool:
        return self.expected.exists() or self.state.exists()

    def read(self) -> Results:
        return Results(
            tuple(read_inputs(self.expected)) if self.expected.exists() else (),
            read_npz(self.state) if self.state.exists() else {},
        )

    def write(
        self, inputs: Sequence[Array], results: Results, initial: Mapping[str, Array]
    ) -> None:
        new = (
            self.inputs
            if isinstance(self.inputs, Path) and not self.has_inputs
            else None
        )
        with reserved(new, self.state, self.expected), together():
            if new:
                write_npz(new, numbered(inputs))
            if self.state.exists() or changed_parameters(initial, results.state):
                write_npz(self.state, results.state)
            write_npz(self.expected, numbered(results.outputs))


def one_path(inputs: InputFiles) -> InputFiles:
    """A lone file with no name as a Path, since it may be yet to be recorded."""
    if isinstance(inputs, Mapping):
        return inputs
    entries = [inputs] if isinstance(inputs, (str, os.PathLike)) else list(inputs)
    is_lone = len(entries) == 1 and not (
        isinstance(entries[0], str) and "=" in entries[0]
    )
    return Path(entries[0]) if is_lone else entries


def model_file(path: Path) -> Path:
    if not path.exists():
        raise FileError(f"{path}: no such file or folder")
    if not path.is_dir():
        return path
    found = sorted(path.glob("*.mindir")) or sorted(path.glob("*.air"))
    if len(found) != 1:
        names = ", ".join(file.name for file in found) or "none"
        raise FileError(f"{path}: expected one .mindir or .air file, and found {names}")
    return found[0]


def is_air(path: Path) -> bool:
    return path.suffix.lower() == ".air"


def mindir_of(path: Path) -> Path | None:
    """The model itself, or the one beside it that a `.air` file was made from."""
    if not is_air(path):
        return path
    found = list(path.parent.glob("*.mindir"))
    found = [file for file in found if file.stem == path.stem] or found
    return found[0] if len(found) == 1 else None


def changed_parameters(
    before: Mapping[str, Array], after: Mapping[str, Array]
) -> list[str]:
    return [
        name
        for name, value in after.items()
        if name in before
        and value is not before[name]
        and value.tobytes() != before[name].tobytes()
    ]
