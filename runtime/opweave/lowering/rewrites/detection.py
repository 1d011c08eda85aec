"""Suppressing boxes, and cropping by them."""

from __future__ import annotations

from opweave.lowering.rewrites.spatial import known_shape, padded, take
from opweave.rewriting import Builder, DType, Value
from opweave_ops.cust_nn import CustCropAndResize
from opweave_ops.image import CropAndResize
from opweave_ops.nn_detect import NMSWithMask, Sort

_SCORE_COLUMN = 4
_GE_COLUMNS = 8


def nms_with_mask(
    b: Builder, boxes: Value, *, iou_threshold: float
) -> tuple[Value, Value, Value]:
    """MindSpore gives the boxes by falling score; GE keeps their order."""
    count, columns = known_shape(boxes)
    if columns < 0:
        columns = _SCORE_COLUMN + 1
    scores = take(b, boxes, b.tensor(_SCORE_COLUMN), 1)
    order = Sort(b.graph, scores, descending=True, stable=True).y2
    ranked = take(b, boxes, order.describe(DType.INT32, (count,)), 0)
    rows = padded(b, ranked, (0, _GE_COLUMNS - columns))
    node = NMSWithMask(b.graph, rows, iou_threshold=iou_threshold)
    return node.selected_boxes, node.selected_idx, node.selected_mask


def crop_and_resize(
    b: Builder,
    x: Value,
    boxes: Value,
    box_index: Value,
    crop_size: Value,
    *,
    method: str,
    extrapolation_value: float,
) -> Value:
    """Only MindSpore's own op has the method bilinear_v2."""
    op = CustCropAndResize if method == "bilinear_v2" else CropAndResize
    node = op(
        b.graph,
        x,
        boxes,
        box_index,
        crop_size,
        method=method,
        extrapolation_value=extrapolation_value,
    )
    b.set_layout(node, "NHWC")
    return node.y
