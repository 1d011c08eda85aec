"""The `atc` command that compiles a `.air` file."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from opweave.core import Graph
from opweave.core.descriptors import is_static
from opweave.errors import some_of
from opweave.files import StrPath

# What `atc`'s manual allows in the name of its output: the last range is Chinese.
_PLAIN_PATH = re.compile(r"[A-Za-z0-9_.\-/\u4e00-\u9fff]+")


def command_for(air: StrPath, graph: Graph | None, soc_version: str | None) -> str:
    """One line for a POSIX shell. Without a chip, it reads `$SOC_VERSION`."""
    flags = {
        "framework": "1",
        "model": os.fspath(air),
        "output": os.fspath(Path(air).with_suffix("")),
        "soc_version": soc_version,
        # The default computes in float16, which is not the graph that was verified.
        "precision_mode_v2": "origin",
    }
    if graph and (shapes := _input_shapes(graph)):
        flags["input_shape"] = shapes
    words = (
        f"--{flag}={shlex.quote(value)}" if value else f'--{flag}="$SOC_VERSION"'
        for flag, value in flags.items()
    )
    return " ".join(("atc", *words))


def advice_for(air: StrPath, graph: Graph, soc_version: str | None) -> Iterator[str]:
    """What to know before running the command."""
    if not soc_version:
        yield "set SOC_VERSION to your chip, such as Ascend310P3, or name it with --soc"
    if _input_shapes(graph):
        yield "-1 is any size, and 1~8 a range; --input-shape makes the graph static"
    elif open_inputs := [n.name for n in graph.inputs if not is_static(n.result.shape)]:
        yield f"atc needs the sizes of {some_of(open_inputs)}: give --input-shape"
    if not _PLAIN_PATH.fullmatch(Path(air).as_posix()):
        yield "atc's manual allows only letters, digits, _, - and . in --output"


def _input_shapes(graph: Graph) -> str:
    """Every input, as `atc` needs if one has unknown sizes; empty if it cannot say them."""
    shapes = {node.name: node.result.shape for node in graph.inputs}
    if all(map(is_static, shapes.values())) or None in shapes.values():
        return ""
    if any(";" in name for name in shapes):
        return ""
    return ";".join(
        f"{name}:{','.join(map(str, shape or ()))}" for name, shape in shapes.items()
    )
