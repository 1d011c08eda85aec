"""ROIAlign in plain ops, for a chip that lacks it."""

from __future__ import annotations

from itertools import product

import numpy as np

from opweave.rewrites.common.formulas import floor, maximum, minimum
from opweave.rewrites.common.gathering import take
from opweave.rewrites.common.reducing import mean_over
from opweave.rewrites.common.reshaping import channels_first, channels_last
from opweave.rewriting import Builder, Dim, DType, Value


def sampled_regions(
    b: Builder,
    features: Value,
    rois: Value,
    *,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
    sample_num: int,
    roi_end_mode: int,
) -> Value:
    """Each bin is the mean of a grid of samples, each mixed from four gathered pixels."""
    if sample_num < 1:
        raise ValueError("on a chip without ROIAlign, sample_num must be positive")
    batch, channels, height, width = b.dims(features)
    count = b.dims(rois)[0]
    pixels = b.reshape(channels_last(features, 4), (batch * height * width, channels))
    images, left, top, right, bottom = (
        take(rois, b.tensor((at,)), 1) for at in range(5)
    )

    def taps(
        low: Value, high: Value, bins: int, size: Dim
    ) -> list[tuple[Value, Value]]:
        """Along one axis: the pixel before each sample and that after it, with weights."""
        start = low * spatial_scale
        length = (high + roi_end_mode) * spatial_scale - start
        # As in MindSpore, only mode 0 widens a region to a whole pixel.
        length = length if roi_end_mode else maximum(length, 1)
        samples = bins * sample_num
        places = start + length * np.float32((np.arange(samples) + 0.5) / samples)
        inside = b.cast((places >= -1) & (places <= size), DType.FLOAT32)
        places = minimum(maximum(places, 0), size - 1)
        before = floor(places)
        share = (places - before) * inside
        before, after = (b.cast(x, DType.INT64) for x in (before, before + 1))
        return [(before, inside - share), (minimum(after, size - 1), share)]

    def down(x: Value) -> Value:
        return b.reshape(x, (count, pooled_height * sample_num, 1))

    def across(x: Value) -> Value:
        return b.reshape(x, (count, 1, pooled_width * sample_num))

    first_rows = b.cast(images + 0.5, DType.INT64) * height
    bins = count, pooled_height, sample_num, pooled_width, sample_num
    corners = []
    for (rows, row_weights), (columns, column_weights) in product(
        taps(top, bottom, pooled_height, height), taps(left, right, pooled_width, width)
    ):
        places = down((first_rows + rows) * width) + across(columns)
        weights = b.reshape(down(row_weights) * across(column_weights), (*bins, 1))
        corners.append(take(pixels, b.reshape(places, bins), 0) * weights)
    return channels_first(mean_over(sum(corners[1:], corners[0]), (2, 4)), 4)
