"""Reading the results of a graph's nodes, as `run --dump` or Huawei's tools store them."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from opweave.core import Array, DType, Graph, Value
from opweave.core.graph import dump_spelling
from opweave.errors import FileError, OpweaveError, some_of
from opweave.files.npz import read_npy, read_npz

# Between the name and `output` stand task, stream and time; after the index, a shape.
_CONVERTED = re.compile(
    r"[^.]+\.(?P<name>[^.]+)(?P<ids>(\.\d+)+)\.(?P<side>in|out)put\.(?P<index>\d+)(\..*)?"
)
_FRAMEWORK = re.compile(r"(?P<name>[^.]+)\.(?P<index>\d+)(?P<ids>\.\d+)")


class Dump(NamedTuple):
    arrays: dict[Value, Array]
    # The arrays or files that are no result of a node.
    strangers: list[str]


def read_dump(path: Path, graph: Graph) -> Dump:
    """An `.npz` file of arrays by `Value.name`, or a folder of `.npy` files."""
    values = [v for each in graph.walk() for node in each.nodes for v in node.outputs]
    if path.is_dir():
        dump = _read_folder(path, values, graph)
    else:
        arrays = read_npz(path)
        by_name = {f"{v.node.name}:{v.index}": v for v in values}
        by_name |= {value.name: value for value in values}
        dump = Dump(
            {by_name[name]: arrays[name] for name in arrays if name in by_name},
            [name for name in arrays if name not in by_name],
        )
    if not dump.arrays:
        raise FileError(
            f"{path}: nothing in it is named after a node of the model, as "
            f"{values[-1].name if values else 'Add'} would be; it holds "
            f"{some_of(dump.strangers) or 'nothing'}"
        )
    for value, array in dump.arrays.items():
        try:
            DType.of(array.dtype)
        except (OpweaveError, ValueError) as error:
            raise FileError(f"{path}: {value.name}: {error}") from None
    return dump


def _read_folder(folder: Path, values: list[Value], root: Graph) -> Dump:
    files = sorted(p for p in folder.iterdir() if not p.name.startswith("."))
    if not any(path.suffix.lower() == ".npy" for path in files):
        raise FileError(
            f"{folder}: it holds no .npy files; give the folder of one run, after "
            "converting it with `msaccucmp.py convert`"
        )
    by_port = {(dump_spelling(v.node.name), v.index): v for v in values}
    found: dict[Value, list[tuple[int, Path]]] = defaultdict(list)
    strangers = []
    for path in files:
        match = _CONVERTED.fullmatch(path.stem) or _FRAMEWORK.fullmatch(path.stem)
        if match and match.groupdict().get("side") == "in":
            continue  # It is another node's output.
        value = by_port.get((match["name"], int(match["index"]))) if match else None
        if match and value is not None and path.suffix.lower() == ".npy":
            # The time has the most digits.
            found[value].append((max(map(int, match["ids"][1:].split("."))), path))
        else:
            strangers.append(path.name)
    for value, runs in found.items():
        if len(runs) > 1 and value.node.graph is root:
            raise FileError(
                f"{folder}: {value.name} is there {len(runs)} times "
                f"({some_of((path.name for _, path in runs), 2)}); keep one run, "
                "in one format"
            )
    return Dump({v: read_npy(max(runs)[1]) for v, runs in found.items()}, strangers)
