"""Holding what GE infers for a mapping's ops to what MindSpore and the mapping state."""

from __future__ import annotations

from opweave.core import Shape, Value
from opweave.core.descriptors import shape_text, shapes_agree


class Disagreement(ValueError):
    """The ops that a mapping built do not give what its primitive does."""


def state_shape(value: Value, shape: Shape, source: str = "MindSpore") -> None:
    """Add what `source` knows of a shape to what is known already."""
    own = value.shape
    if own == shape or shape is None:
        return
    if not shapes_agree(own, shape):
        raise Disagreement(
            f"GE gives {_port(value)} the shape {shape_text(own)}, "
            f"where {source} has {shape_text(shape)}"
        )
    merged = shape if own is None else tuple(map(max, own, shape))
    value.desc = value.desc._replace(shape=merged)


def hold_to_rule(value: Value, inferred: Shape) -> None:
    """`inferred` comes from the op's final inputs, and so has the last word."""
    stated = value.shape
    if stated != inferred:
        value.desc = value.desc._replace(shape=inferred)
        state_shape(value, stated, "the mapping")


def _port(value: Value) -> str:
    node = value.node
    return f"{node.type}'s {node.output_names[value.index]}"
