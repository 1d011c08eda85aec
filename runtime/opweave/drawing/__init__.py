"""Pictures of GE graphs: Graphviz's DOT and SVG, and a wrapper that Netron opens."""

from __future__ import annotations

import os
from pathlib import Path

from opweave.api.conversion import load_graph
from opweave.core import Graph
from opweave.drawing.dot import to_dot
from opweave.drawing.om import save_om
from opweave.drawing.svg import to_svg
from opweave.errors import FileError
from opweave.files import StrPath, atomic_write
from opweave.registry import Registry

__all__ = ["draw"]


def draw(
    model: Graph | StrPath,
    output: StrPath,
    *,
    registry: Registry | None = None,
    simplify: bool = True,
) -> None:
    """Draw a graph, or a `.air` or `.mindir` file, as `.dot`, `.svg` or `.om`."""
    suffix = Path(output).suffix.lower()
    if suffix not in (".dot", ".svg", ".om"):
        raise FileError(f"{os.fspath(output)}: the name must end in .dot, .svg or .om")
    if not isinstance(model, Graph):
        if os.path.realpath(model) == os.path.realpath(output):
            raise FileError(f"{os.fspath(output)}: the picture would replace the model")
        model = load_graph(model, registry, simplify=simplify)
    if suffix == ".om":
        save_om(model, output)
        return
    picture = to_svg(model) if suffix == ".svg" else to_dot(model).encode()
    with atomic_write(output) as stream:
        stream.write(picture)
