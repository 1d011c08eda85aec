"""Holding what GE infers for a mapping's ops to what MindSpore and the mapping state."""

from __future__ import annotations

from opweave.building.operands import kind_of
from opweave.core import Adapter, DType, Shape, TensorDesc, Value
from opweave.core.descriptors import merged_shape, shape_text, shapes_agree
from opweave.core.dtypes import COMPLEX, FLOATING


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
    value.desc = value.desc._replace(shape=merged_shape(own, shape))


def hold_to_rule(value: Value, inferred: Shape) -> None:
    """`inferred` comes from the op's final inputs, and so has the last word."""
    stated = value.shape
    if stated != inferred:
        value.desc = value.desc._replace(shape=inferred)
        state_shape(value, stated, "the mapping")


def check_kind(value: Value, actual: DType, wanted: DType) -> None:
    """A Cast mends a difference of width. One of kind points to the wrong op."""
    is_mask = actual in (DType.INT8, DType.UINT8) and wanted is DType.BOOL
    is_real_part = actual in FLOATING and wanted in COMPLEX
    if kind_of(actual) != kind_of(wanted) and not (is_mask or is_real_part):
        port = value.node.output_names[value.index]
        raise Disagreement(
            f"GE gives {_port(value)} the dtype {actual}, where MindSpore has {wanted} "
            f"(if a Cast is right, map the result as {{from: {port}, cast: true}})"
        )


def check_fits_target(value: Value, target: TensorDesc, adapter: type[Adapter]) -> None:
    """A result that is written in place cannot broadcast beyond its target."""
    if not shapes_agree(value.shape, target.shape):
        raise Disagreement(
            f"GE gives {_port(value)} the shape {shape_text(value.shape)}, and it is "
            f"written to a tensor of shape {shape_text(target.shape)}; "
            f"see {mapping_text(adapter)}"
        )


def mapping_text(adapter: type[Adapter], case: type[Adapter] | None = None) -> str:
    """Where a user finds the record."""
    text = f"the mapping of {adapter.primitive} in {adapter.spec}"
    if case in adapter.cases:
        return f"case {adapter.cases.index(case) + 1} of {text}"
    return text


def _port(value: Value) -> str:
    node = value.node
    return f"{node.type}'s {node.output_names[value.index]}"
