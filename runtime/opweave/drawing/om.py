"""An AIR model behind the least `.om` header that makes Netron open it."""

from __future__ import annotations

import struct
import warnings

from opweave.air.encoder import encode_model
from opweave.air.pieces import total_size
from opweave.air.writer import MAX_MESSAGE_BYTES, weights_of, write_pieces
from opweave.checking.validation import check_nodes
from opweave.core import Graph
from opweave.core.graph import WEIGHT_TYPES
from opweave.errors import OpweaveWarning
from opweave.files import StrPath, atomic_write
from opweave.files.progress import progress

# The magic and the header's size; then a table of one partition: kind, offset, size.
_HEADER = struct.Struct("<4sI248x4I")


def save_om(graph: Graph, path: StrPath) -> None:
    check_nodes(graph)
    pieces = encode_model(graph, {})
    if total_size(pieces) > MAX_MESSAGE_BYTES:
        weights = weights_of(graph, WEIGHT_TYPES)
        pieces = encode_model(graph, dict.fromkeys(weights, ""))
        message = "a .om file cannot reach 2 GiB, so its weights have only their shapes"
        warnings.warn(message, OpweaveWarning, stacklevel=3)
    size = total_size(pieces)
    with progress("Writing the wrapper", size) as advance, atomic_write(path) as stream:
        stream.write(_HEADER.pack(b"IMOD", 256, 1, 0, 0, size))
        write_pieces(pieces, stream, advance)
