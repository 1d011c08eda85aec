"""What 0.1 knew of ops outside their records, for the specs and packs of that time."""

from __future__ import annotations

from collections.abc import Container

# Lowering gives these more dtypes now. A pack that declares one as 0.1 did still loads.
WIDENED = frozenset({"GroupedMatmul", "QuantBatchMatmulV3", "WeightQuantBatchMatmulV2"})


def name_implies_padding(op: str, attrs: Container[str]) -> bool:
    """0.1 had no `undeclared_attrs`: an op's name gave it `padding`."""
    named = op.startswith(("Conv2D", "Conv3D", "DepthwiseConv2D", "AvgPool3D"))
    return named and "pads" in attrs and "padding" not in attrs
