"""What MindSpore did with an example."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from opweave.core import Array, Example

Mode: TypeAlias = Literal["graph", "pynative", "pytorch", "formula"]
# Whose results each mode stands for.
OWNERS: dict[Mode, str] = {
    "graph": "MindSpore",
    "pynative": "MindSpore",
    "pytorch": "PyTorch",
    "formula": "a formula",
}
# The byte with which MindSpore's free memory is filled ahead of a call.
MARK = 0xA5
UNFILLED = "MindSpore's CPU kernel leaves the output unfilled"


@dataclass(frozen=True)
class Results:
    """The flattened results of one call, and the parameters after it."""

    outputs: tuple[Array, ...] = ()
    state: Mapping[str, Array] = field(default_factory=dict)
    # Outputs of which only shape and dtype mean anything, each with the reason.
    undefined: Mapping[int, str] = field(default_factory=dict)
    owner: str = "MindSpore"


@dataclass(frozen=True)
class Observation:
    """An export with its inputs, and its results if any oracle could compute them."""

    mindir: bytes
    primitives: tuple[str, ...]
    inputs: tuple[Array, ...]
    mindspore_version: str
    results: Results | None = None
    mode: Mode | None = None
    # Why MindSpore gave no results.
    cause: str = ""
    # With PyTorch's results: its version, and the example's `torch` at that time.
    pytorch: str | None = None
    torch: str | Literal[False] | None = None


def is_unfilled(array: Array) -> bool:
    """Whether an element is still the mark; for narrow dtypes, whether all are."""
    if array.nbytes < 4:
        return False
    marked = array.ravel().view("uint8") == MARK
    width = array.itemsize if array.itemsize >= 4 else array.nbytes
    return bool(marked.reshape(-1, width).all(axis=1).any())


def fingerprint(primitive: str, example: Example) -> str:
    """Changes with whatever MindSpore sees of an example, so not with `tolerance` or `torch`."""
    call = [primitive, example.call, example.init, example.args, example.kwargs]
    text = json.dumps(call, sort_keys=True, default=dict)
    return hashlib.sha256(text.encode()).hexdigest()[:12]
