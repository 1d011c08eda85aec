"""From a `Graph` to a `.air` file."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO

import numpy as np

from opweave.air import weight_folders
from opweave.air.encoder import encode_model
from opweave.air.pieces import Piece, total_size
from opweave.air.tensors import Payload
from opweave.checking.validation import check_nodes, first_race
from opweave.core import Graph, Node
from opweave.core.collector import collector_paused
from opweave.core.graph import CONSTANT_TYPES, WEIGHT_TYPES
from opweave.errors import GraphError, OpweaveWarning
from opweave.files import StrPath, atomic_write, together
from opweave.files.progress import progress
from opweave.files.wire.opaque import RawTensor

# Protobuf cannot parse 2 GiB. Its C++ parser stops a little short of that.
MAX_MESSAGE_BYTES = 2**31 - 2**10
# A smaller weight is not worth a file.
MIN_EXTERNAL_BYTES = 2**10


@collector_paused()
def save_air(graph: Graph, path: StrPath) -> None:
    """Check `graph` and write it, replacing any file at `path` only once all is written.

    If it comes to 2 GiB, its weights go to files under `air_weight`, beside `path`.
    A race, which `check_graph` refuses, is only a warning here.
    """
    check_nodes(graph)
    for node in (n for each in graph.walk() for n in each.nodes if n.lacks_weight):
        raise GraphError(
            f"{node.label}: it comes from a dump that left out its weights"
        )
    target = Path(os.path.realpath(path))
    if race := first_race(graph):
        warnings.warn(f"{target.name}: {race}", OpweaveWarning, stacklevel=3)
    pieces = encode_model(graph, {})
    files: dict[str, Payload] = {}
    with together() as afterwards, atomic_write(path) as stream:
        afterwards(weight_folders.remove_unused, target)
        if (total := total_size(pieces)) > MAX_MESSAGE_BYTES:
            pieces, files = _move_weights_out(graph, target)
            total = total_size([*pieces, *files.values()])
        with progress(f"Writing {target.name}", total) as advance:
            for location, payload in files.items():
                with (target.parent / location).open("xb") as weights:
                    write_pieces([payload], weights, advance)
            write_pieces(pieces, stream, advance)


def write_pieces(
    pieces: Iterable[Piece], stream: BinaryIO, advance: Callable[[float], None]
) -> None:
    for piece in pieces:
        if isinstance(piece, bytes):
            advance(stream.write(piece))
        else:
            for chunk in piece.chunks():
                advance(stream.write(chunk))


def weights_of(graph: Graph, types: tuple[str, ...]) -> dict[Node, Payload]:
    """The weights, in nodes of these types, that are large enough for a file each."""
    nodes = (node for g in graph.walk() for node in g.nodes if node.type in types)
    payloads = {
        node: Payload.of(value)
        for node in nodes
        if isinstance(value := node.attrs.get("value"), (np.ndarray, RawTensor))
    }
    return {n: p for n, p in payloads.items() if p.size >= MIN_EXTERNAL_BYTES}


def _move_weights_out(
    graph: Graph, target: Path
) -> tuple[list[Piece], dict[str, Payload]]:
    if target.exists() and not target.is_file():
        raise OSError("a model of 2 GiB or more needs a regular file")
    folder = weight_folders.new_folder(target)
    for types in (CONSTANT_TYPES, WEIGHT_TYPES):
        weights = weights_of(graph, types)
        locations = {node: f"{folder}/{i}.bin" for i, node in enumerate(weights)}
        pieces = encode_model(graph, locations)
        if total_size(pieces) > MAX_MESSAGE_BYTES:
            continue
        if "Variable" in types:
            warnings.warn(
                f"{target.name}: the Variables' initial values are in external files, "
                "which GE loads for constants only; set them with the init graph",
                OpweaveWarning,
                stacklevel=3,
            )
        return pieces, {locations[node]: weights[node] for node in weights}
    raise OSError("the graph comes to 2 GiB even without its weights")
