"""Boxes: their overlap, coding against anchors, and suppression.

A box is (x0, y0, x1, y1). The Faster R-CNN ops count both ends, so a width is x1 - x0 + 1.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import (
    bounded,
    choice,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel


def _area(low: Array, high: Array, margin: float) -> Array:
    return np.asarray(np.maximum(high - low + margin, 0).prod(-1))


def _overlap(boxes: Array, others: Array, margin: float, union: bool = True) -> Array:
    """The share of the union, or else of `others`, that both cover."""
    low = np.maximum(boxes[..., :2], others[..., :2])
    shared = _area(low, np.minimum(boxes[..., 2:4], others[..., 2:4]), margin)
    whole = _area(others[..., :2], others[..., 2:4], margin)
    if union:
        whole = whole + _area(boxes[..., :2], boxes[..., 2:4], margin) - shared
    return np.asarray(shared / np.where(whole > 0, whole, 1))


@kernel("Iou")
def iou(
    boxes: Array, truths: Array, *, mode: str, eps: float, aligned: bool, node: Node
) -> Array:
    """`eps` is added to each width and height, which keeps areas above 0."""
    union = choice("mode", mode, {"iou": True, "iof": False})
    if not aligned and len(boxes) != len(truths):
        dispute(
            node,
            "Huawei's sources dispute whether its result has a row for each of "
            "bboxes or for each of gtboxes",
        )
    bounded((len(truths), 1 if aligned else len(boxes), 2))
    return _overlap(boxes[:, None] if aligned else boxes, truths[:, None], eps, union)


def _centers_and_sizes(boxes: Array) -> tuple[Array, Array]:
    return (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2] + 1


@kernel("BoundingBoxEncode")
def encode(
    anchors: Array, truths: Array, *, means: Sequence[float], stds: Sequence[float]
) -> Array:
    (origin, unit), (center, size) = map(_centers_and_sizes, (anchors, truths))
    deltas = np.hstack([(center - origin) / unit, np.log(size / unit)])
    return np.asarray((deltas - np.asarray(means)) / np.asarray(stds))


@kernel("BoundingBoxDecode")
def decode(
    anchors: Array,
    deltas: Array,
    *,
    means: Sequence[float],
    stds: Sequence[float],
    max_shape: Sequence[int],
    wh_ratio_clip: float,
    node: Node,
) -> Array:
    origin, unit = _centers_and_sizes(anchors)
    deltas = deltas * np.asarray(stds) + np.asarray(means)
    limit = abs(np.log(wh_ratio_clip))
    if (np.abs(deltas[:, 2:]) > limit + 1e-5).any():
        dispute(
            node,
            "a delta lies beyond wh_ratio_clip, which is disputed: the Ascend 950 "
            "ignores it and other chips apply it; clip the deltas first",
        )
    center = origin + unit * deltas[:, :2]
    reach = (unit * np.exp(deltas[:, 2:].clip(-limit, limit)) - 1) / 2
    corners = np.nan_to_num(np.hstack([center - reach, center + reach]))
    return np.asarray(np.clip(corners, 0, np.tile(max_shape[1::-1], 2)))


@kernel("CheckValid")
def check_valid(boxes: Array, image: Array) -> Array:
    height, width, ratio = image[:3]
    last = np.array([width, height]) * ratio - 1
    return np.asarray(((boxes[:, :2] >= 0) & (boxes[:, 2:] <= last)).all(1), np.int8)


def _survivors(
    scores: Array,
    suppresses: Callable[[int, Array], Array],
    limit: int,
    score_threshold: Array | float = -np.inf,
) -> Array:
    """Indices by falling score, less those that an earlier survivor suppresses."""
    waiting = np.argsort(-scores, kind="stable")
    waiting = waiting[scores[waiting] > score_threshold]
    kept: list[int] = []
    while waiting.size and len(kept) < limit:
        kept.append(waiting[0])
        waiting = waiting[1:][~suppresses(kept[-1], waiting[1:])]
    return np.array(kept, np.int32)


def _by_iou(
    boxes: Array, threshold: Array | float, margin: float = 0
) -> Callable[[int, Array], Array]:
    """Either diagonal may name a box."""
    corners = boxes[:, :2], boxes[:, 2:4]
    boxes = np.hstack([np.minimum(*corners), np.maximum(*corners)])
    return lambda best, rest: _overlap(boxes[best], boxes[rest], margin) > threshold


@kernel("NMSWithMask")
def nms_with_mask(rows: Array, *, iou_threshold: float) -> tuple[Array, Array, Array]:
    """Earlier rows win, whatever their scores. The Ascend 950 takes 5 columns, others 8."""
    if rows.ndim != 2 or rows.shape[1] not in (5, 8):
        shape = list(rows.shape)
        raise ValueError(f"box_scores has shape {shape}, not (N, 5) or (N, 8)")
    mask = np.zeros(len(rows), np.uint8)
    mask[_survivors(np.zeros(len(rows)), _by_iou(rows, iou_threshold), len(rows))] = 1
    return rows[:, :5], np.arange(len(rows), dtype=np.int32), mask


@kernel("NonMaxSuppressionV3")
def non_max_suppression(
    boxes: Array,
    scores: Array,
    limit: Array,
    iou_threshold: Array,
    score_threshold: Array,
    *,
    offset: int,
) -> Array:
    suppresses = _by_iou(boxes, scalar(iou_threshold), offset)
    return _survivors(scores, suppresses, one_int(limit), scalar(score_threshold))


@kernel("NonMaxSuppressionV4")
def padded_non_max_suppression(
    *inputs: Array, pad_to_max_output_size: bool
) -> tuple[Array, Array]:
    kept = non_max_suppression(*inputs, offset=0)
    _, _, limit, *_ = inputs
    (slots,) = bounded(limit) if pad_to_max_output_size else kept.shape
    return np.pad(kept, (0, slots - len(kept))), np.array(len(kept), np.int32)


@kernel("NonMaxSuppressionWithOverlaps")
def non_max_suppression_with_overlaps(
    overlaps: Array,
    scores: Array,
    limit: Array,
    threshold: Array,
    score_threshold: Array,
) -> Array:
    def suppresses(best: int, rest: Array) -> Array:
        return np.asarray(overlaps[rest, best] > scalar(threshold))

    return _survivors(scores, suppresses, one_int(limit), scalar(score_threshold))


@kernel("CombinedNonMaxSuppression")
def combined_non_max_suppression(
    boxes: Array,
    scores: Array,
    class_limit: Array,
    total_limit: Array,
    iou_threshold: Array,
    score_threshold: Array,
    *,
    pad_per_class: bool,
    clip_boxes: bool,
) -> tuple[Array, Array, Array, Array]:
    batch, count, classes = scores.shape
    per_class, slots = one_int(class_limit), one_int(total_limit)
    slots = min(slots, per_class * classes) if pad_per_class else slots
    boxes = np.broadcast_to(boxes, (batch, count, classes, 4))
    # Each row is a box, its score and its class.
    rows = np.zeros(bounded((batch, slots, 6)), np.float32)
    found = np.zeros(batch, np.int32)
    for image in range(batch):
        kept = [
            (*boxes[image, at, label], scores[image, at, label], label)
            for label in range(classes)
            for at in _survivors(
                scores[image, :, label],
                _by_iou(boxes[image, :, label], scalar(iou_threshold)),
                per_class,
                scalar(score_threshold),
            )
        ]
        kept = sorted(kept, key=lambda row: -row[4])[:slots]
        found[image] = len(kept)
        rows[image, : len(kept)] = np.reshape(kept, (-1, 6))
    corners = rows[..., :4].clip(0, 1) if clip_boxes else rows[..., :4]
    return corners, rows[..., 4], rows[..., 5], found
