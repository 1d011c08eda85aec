"""What a run reads from and writes to `.npz` files."""

from __future__ import annotations

import os
import re

from opweave.core import Array, Graph
from opweave.core.graph import CONSTANT_TYPES
from opweave.errors import FileError
from opweave.execution.session import Session
from opweave.files import StrPath
from opweave.files.npz import positional, read_npz


def read_inputs(path: StrPath) -> list[Array]:
    """The arrays `arr_0`, `arr_1`... of a file, in order."""
    try:
        return positional(read_npz(path))
    except ValueError as error:
        raise FileError(f"{os.fspath(path)}: {error}") from None


def parameters(graph: Graph, session: Session) -> dict[str, Array]:
    """Every parameter by name: the Variables, and the weights that are constants."""
    return constant_weights(graph) | session.variables


def constant_weights(graph: Graph) -> dict[str, Array]:
    """A weight's node is named after its parameter, and any other constant after its op."""
    return graph.folded_parameters | {
        node.name: node.attrs["value"]
        for node in graph.nodes
        if node.type in CONSTANT_TYPES
        and "value" in node.attrs
        and not re.fullmatch(rf"(.*/)?{node.type}(_\d+)*", node.name)
    }
