"""Boxes: their overlap, decoding and suppression, and pooling by them."""

from __future__ import annotations

import math

import numpy as np

from opweave.rewrites.common.formulas import maximum, minimum
from opweave.rewrites.common.gathering import segment_sum, take
from opweave.rewrites.common.sizes import known_shape
from opweave.rewriting import Builder, DType, Floats, Ints, Operand, Value
from opweave_ops.image import NonMaxSuppressionV4
from opweave_ops.nn_detect import BoundingBoxDecode, CheckValid, Sort

_SCORE_COLUMN = 4


def _columns(b: Builder, rows: Value, columns: int | Ints) -> Value:
    return take(rows, b.tensor(columns), len(known_shape(rows)) - 1)


def iou(b: Builder, boxes: Value, truths: Value, *, mode: str = "iou") -> Value:
    """A row for each of `truths`. Huawei's sources give GE's Iou either orientation."""
    if mode not in ("iou", "iof"):
        raise ValueError(f"mode {mode!r} is neither iou nor iof")
    boxes = b.reshape(b.cast(boxes, DType.FLOAT32), (1, b.dims(boxes)[0], 4))
    truths = b.reshape(b.cast(truths, DType.FLOAT32), (b.dims(truths)[0], 1, 4))
    sides: list[list[Value]] = []
    for axis in range(2):
        low, true_low = (_columns(b, each, axis) for each in (boxes, truths))
        high, true_high = (_columns(b, each, axis + 2) + 1 for each in (boxes, truths))
        both = minimum(high, true_high) - maximum(low, true_low)
        lengths = maximum(both, 0), high - low, true_high - true_low
        # Areas in pixels would overflow float16, in which `atc` computes by default.
        unit = maximum(maximum(*lengths[1:]), 1)
        sides.append([length / unit for length in lengths])
    widths, heights = sides
    shared, area, whole = (w * h for w, h in zip(widths, heights, strict=True))
    if mode == "iou":
        whole = area + whole - shared
    return shared / maximum(whole, np.finfo(np.float32).tiny.item())


def decode_boxes(
    b: Builder,
    anchors: Value,
    deltas: Value,
    *,
    max_shape: Ints,
    means: Floats,
    stds: Floats,
    wh_ratio_clip: float,
) -> Value:
    """The Ascend 950 ignores `wh_ratio_clip`, so the deltas arrive clipped."""
    anchors, deltas = (b.cast(each, DType.FLOAT32) for each in (anchors, deltas))
    deltas = deltas * b.tensor(stds) + b.tensor(means)
    limit = abs(math.log(wh_ratio_clip))
    low, high = (
        b.tensor((sign * math.inf,) * 2 + (sign * limit,) * 2) for sign in (-1, 1)
    )
    return BoundingBoxDecode(
        b.graph,
        anchors,
        minimum(maximum(deltas, low), high),
        max_shape=max_shape,
        wh_ratio_clip=wh_ratio_clip,
    ).bboxes


def check_valid(b: Builder, boxes: Value, image: Value) -> Value:
    """CANN of 2022 gives [N] and that of 2026 [N, 1], so the op's rank is left open."""
    return b.reshape(CheckValid(b.graph, boxes, image).valid_tensor, (-1,))


def nms_with_mask(
    b: Builder, boxes: Value, *, iou_threshold: float
) -> tuple[Value, Value, Value]:
    """Gives the boxes by falling score, their new numbers, and which of them stay.

    GE's NMSWithMask needs rows of 5 on the Ascend 950, and of 8 on other chips.
    """
    count = b.dims(boxes)[0]
    scores = _columns(b, boxes, _SCORE_COLUMN)
    order = Sort(b.graph, scores, descending=True, stable=True).y2
    rows = _columns(b, boxes, tuple(range(_SCORE_COLUMN + 1)))
    ranked = take(rows, order, 0)
    numbers = b.arange(count)
    # GE would turn an inverted box over; in MindSpore it overlaps nothing.
    corners = maximum(*(_columns(b, ranked, at) for at in ((0, 1, 2, 3), (0, 1, 0, 1))))
    # The list is filled up with 0, and box 0 always stays.
    kept = NonMaxSuppressionV4(
        b.graph,
        b.cast(corners, DType.FLOAT32),
        b.cast(count - numbers, DType.FLOAT32),
        b.tensor(count, DType.INT32),
        b.tensor(iou_threshold, DType.FLOAT32),
        b.tensor(0, DType.FLOAT32),
        pad_to_max_output_size=True,
    ).selected_indices
    ones = b.fill((count,), 1, DType.INT32)
    listed = segment_sum(ones, kept, count)
    return ranked, numbers, b.cast(listed, DType.BOOL)


def check_nms_sizes(
    b: Builder,
    _boxes: Value,
    _scores: Value,
    per_class: Value,
    total: Value,
    *_: Operand,
) -> dict[str, Value]:
    # MindSpore 2.10 exports these sizes only as weights.
    if not (b.is_fixed(per_class) and b.is_fixed(total)):
        raise ValueError(
            "GE needs max_output_size_per_class and max_total_size before run time; "
            "make them constants, or Parameters of a model that does not train"
        )
    return {"max_output_size_per_class": per_class, "max_total_size": total}


def centred_regions(
    b: Builder, _x: Value, rois: Value, *_: Operand, spatial_scale: float
) -> dict[str, Value]:
    """The rois of MindSpore's `roi_end_mode` 1, for GE's mode 2.

    In mode 1, GE widens a region to a whole pixel and MindSpore does not. Mode 2 widens
    none, and starts half a pixel earlier.
    """
    half = 0.5 / spatial_scale
    rois = b.cast(rois, DType.FLOAT32)
    return {"rois": rois + b.tensor((0.0, half, half, half + 1, half + 1))}
