"""Keeping one of several equal constants, or of several equal ops on the same inputs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.core import Array, Node, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.simplifying.editing import Edit, has_trait

# Elements that are read at a time, so that a large constant is never copied.
_PIECE = 1 << 16
_SAMPLE = 4096


class Bits:
    """An array as a key. Its bits count, so -0.0 is not 0.0, and a NaN is itself."""

    def __init__(self, array: Array) -> None:
        self.array = array
        step = array.size // _SAMPLE + 1
        sample = array if step == 1 else array.flat[::step]
        self._hash = hash((array.shape, sample.tobytes()))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Bits):
            return False
        ours, theirs = self.array, other.array
        return (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape) and all(
            ours.flat[at : at + _PIECE].tobytes()
            == theirs.flat[at : at + _PIECE].tobytes()
            for at in range(0, ours.size, _PIECE)
        )


def settings_of(node: Node) -> tuple[object, ...]:
    """All that makes two nodes compute alike, apart from inputs and subgraphs."""
    return (
        node.type,
        node.input_names,
        *((name, _exactly(setting)) for name, setting in node.attrs.items()),
        *((value.desc.dtype, value.desc.format) for value in node.outputs),
        *(desc and desc.format for desc in node.input_descs),
    )


def _exactly(setting: object) -> object:
    return Bits(setting) if isinstance(setting, np.ndarray) else repr(setting)


def share_constants(node: Node, edit: Edit) -> Sequence[Value] | None:
    """Parameters stay apart, so that each can be found under its name."""
    if node.type not in CONSTANT_TYPES or node.controls:
        return None
    if node in edit.context.parameters:
        return None
    key = (Bits(node.attrs["value"]), node.result.desc.format)
    first = edit.seen.setdefault(key, node.outputs)
    return None if first is node.outputs else first


def share_ops(node: Node, edit: Edit) -> Sequence[Value] | None:
    if node.controls or not has_trait(node, "pure") or node.type == "TensorMove":
        return None
    # Most nodes are alone on their inputs, and so their settings are never looked at.
    first = edit.seen.setdefault((node.type, *node.inputs), node.outputs)
    if first is node.outputs:
        return None
    edit.seen.setdefault((settings_of(first[0].node), *node.inputs), first)
    first = edit.seen.setdefault((settings_of(node), *node.inputs), node.outputs)
    return None if first is node.outputs else first
