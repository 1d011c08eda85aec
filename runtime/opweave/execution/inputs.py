"""Matching arrays, and files of them, to a graph's inputs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias, TypeVar

from opweave.core import Array, Graph
from opweave.errors import ExecutionError, FileError, did_you_mean, some_of
from opweave.files import StrPath
from opweave.files.npz import read_npy, read_npz

_T = TypeVar("_T")
# A file, files that may be spelled NAME=FILE, or `.npy` files by name.
InputFiles: TypeAlias = StrPath | Iterable[StrPath] | Mapping[str, StrPath]


def in_input_order(graph: Graph, given: Iterable[tuple[str | None, _T]]) -> list[_T]:
    """Values with no name, or NumPy's `arr_N`, take the inputs that have none by name."""
    names = [node.name for node in graph.inputs]
    listed = f"the model's inputs are {some_of(names, 20) or 'none'}"
    found: dict[str, _T] = {}
    nameless = []
    for name, value in given:
        if name is None:
            nameless.append(value)
            continue
        if name not in names and (numbered := re.fullmatch(r"arr_(\d{1,9})", name)):
            name = next(iter(names[int(numbered[1]) :]), name)
        if name not in names:
            hint = did_you_mean(name, names) or f"; {listed}"
            raise ExecutionError(f"{name!r} is no input{hint}")
        if name in found:
            raise ExecutionError(f"input {name} is given twice")
        found[name] = value
    free = [name for name in names if name not in found]
    if len(nameless) > len(free):
        raise ExecutionError(f"{len(found) + len(nameless)} arrays are given; {listed}")
    if missing := free[len(nameless) :]:
        raise ExecutionError(f"no array is given for {some_of(missing)}; {listed}")
    found.update(zip(free, nameless, strict=True))
    return [found[name] for name in names]


def load_inputs(graph: Graph, files: InputFiles) -> list[Array]:
    """The arrays in `.npz` and `.npy` files, in the order of `graph.inputs`."""
    if isinstance(files, Mapping):
        files = [f"{name}={os.fspath(path)}" for name, path in files.items()]
    paths = [files] if isinstance(files, (str, os.PathLike)) else files
    entries = [os.fspath(path) for path in paths]
    given = [pair for entry in entries for pair in _arrays(entry, graph)]
    try:
        return in_input_order(graph, given)
    except ExecutionError as error:
        raise FileError(f"{some_of(entries)}: {error}") from None


def _arrays(entry: str, graph: Graph) -> Iterator[tuple[str | None, Array]]:
    name, equals, rest = entry.partition("=")
    path = Path(entry)
    if equals and not os.path.exists(entry):  # noqa: PTH110  (it never raises)
        yield name, read_npy(rest)
    elif path.suffix.lower() == ".npy":
        is_named = any(node.name == path.stem for node in graph.inputs)
        yield path.stem if is_named else None, read_npy(path)
    else:
        yield from read_npz(path).items()
