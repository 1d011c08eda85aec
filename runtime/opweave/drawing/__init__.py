"""Pictures of GE graphs: Graphviz's DOT and SVG, and a wrapper that Netron opens."""

from __future__ import annotations

import os
from pathlib import Path

from opweave.api.conversion import load_graph
from opweave.core import Graph
from opweave.drawing.dot import to_dot
from opweave.drawing.om import save_om
from opweave.drawing.svg import to_svg
from opweave.drawing.view import choose_view
from opweave.errors import FileError
from opweave.files import StrPath, atomic_write, reserved
from opweave.registry import Registry

__all__ = ["draw"]


def draw(
    model: Graph | StrPath,
    output: StrPath,
    *,
    registry: Registry | None = None,
    simplify: bool = True,
    depth: int | None = None,
    focus: str | None = None,
) -> int:
    """Draw a graph, or a `.air` or `.mindir` file, as `.dot`, `.svg` or `.om`.

    Layers of `depth` levels are folded into boxes. It is chosen for a big graph, and
    returned; 0 folds nothing. `focus` names the one layer or node to show.
    """
    suffix = Path(output).suffix.lower()
    if suffix not in (".dot", ".svg", ".om"):
        raise FileError(f"{os.fspath(output)}: the name must end in .dot, .svg or .om")
    if suffix == ".om" and (depth or focus is not None):
        raise FileError(
            f"{os.fspath(output)}: it holds the whole graph; depth and focus are for "
            ".svg and .dot"
        )
    if not isinstance(model, Graph):
        with reserved(output):
            model = load_graph(model, registry, simplify=simplify)
    if suffix == ".om":
        save_om(model, output)
        return 0
    view = choose_view(model, depth, focus)
    dot = to_dot(view).encode()
    picture = to_svg(dot) if suffix == ".svg" else dot
    with atomic_write(output) as stream:
        stream.write(picture)
    return view.depth
