"""Boxes (overlap, coding against anchors, suppression), and pooling or cropping by them.

A box is (x0, y0, x1, y1). The Faster R-CNN ops count both ends, so a width is x1 - x0 + 1.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    bounded,
    checked_indices,
    choice,
    ints,
    numpy_dtype,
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
def iou(boxes: Array, truths: Array, *, mode: str, eps: float, aligned: bool) -> Array:
    """`eps` is added to each width and height, which keeps areas above 0."""
    union = choice("mode", mode, {"iou": True, "iof": False})
    if not aligned and len(boxes) != len(truths):
        raise ValueError(
            "Huawei's sources dispute whether its result has a row for each of "
            "bboxes or for each of gtboxes"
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
) -> Array:
    origin, unit = _centers_and_sizes(anchors)
    deltas = deltas * np.asarray(stds) + np.asarray(means)
    limit = abs(np.log(wh_ratio_clip))
    if (np.abs(deltas[:, 2:]) > limit + 1e-5).any():
        raise ValueError(
            "a delta lies beyond wh_ratio_clip, which is disputed: the Ascend 950 "
            "ignores it and other chips apply it; clip the deltas first"
        )
    center = origin + unit * deltas[:, :2]
    reach = (unit * np.exp(deltas[:, 2:]) - 1) / 2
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


def _bin_weights(
    start: float, length: float, bins: int, samples: int, size: int
) -> Array:
    """The (bins, size) matrix that averages the samples of each bin along one dim."""
    samples = samples or max(math.ceil(length / bins), 1)
    bounded((bins, samples, size), 8)
    places = start + (np.arange(bins * samples) + 0.5) * length / (bins * samples)
    inside = (places >= -1) & (places <= size)
    distance = np.abs(np.clip(places, 0, size - 1)[:, None] - np.arange(size))
    weights = np.maximum(1 - distance, 0) * inside[:, None]
    return np.asarray(weights.reshape(bins, samples, size).mean(1), np.float32)


def _regions(
    rois: Array,
    shape: Sequence[int],
    *,
    spatial_scale: float,
    pooled_height: int,
    pooled_width: int,
    sample_num: int,
    roi_end_mode: int,
) -> Iterator[tuple[int, Array, Array]]:
    """For each (image, x0, y0, x1, y1): its image, and the weights of its rows and of its columns."""
    if rois.ndim != 2 or rois.shape[1] != 5:
        raise ValueError(f"rois have shape {list(rois.shape)}, not (N, 5)")
    if roi_end_mode not in (0, 1, 2):
        raise ValueError(f"the kernel does not support roi_end_mode={roi_end_mode}")
    images = checked_indices(np.rint(rois[:, 0]).astype(np.intp), shape[0])
    for image, roi in zip(images, rois, strict=True):
        starts = roi[1:3] * spatial_scale
        sizes = (roi[3:] + (roi_end_mode == 1)) * spatial_scale - starts
        left, top = starts - 0.5 if roi_end_mode == 2 else starts
        width, height = sizes if roi_end_mode == 2 else np.maximum(sizes, 1)
        rows = _bin_weights(top, height, pooled_height, sample_num, shape[2])
        yield image, rows, _bin_weights(left, width, pooled_width, sample_num, shape[3])


@kernel("ROIAlign")
def roi_align(x: Array, rois: Array, *, pool_mode: str, **attrs: Any) -> Array:
    choice("pool_mode", pool_mode, {"avg": None})
    shape = (len(rois), x.shape[1], attrs["pooled_height"], attrs["pooled_width"])
    y = np.empty(bounded(shape), x.dtype)
    for at, (image, rows, columns) in enumerate(_regions(rois, x.shape, **attrs)):
        y[at] = rows @ x[image] @ columns.T
    return y


@kernel("ROIAlignGrad")
def roi_align_grad(
    dy: Array, rois: Array, *, xdiff_shape: Sequence[int], **attrs: Any
) -> Array:
    dx = np.zeros(bounded(xdiff_shape), dy.dtype)
    for at, (image, rows, columns) in enumerate(_regions(rois, dx.shape, **attrs)):
        dx[image] += rows.T @ dy[at] @ columns
    return dx


def _whole_bins(start: int, stop: int, bins: int, size: int) -> Array:
    """The (bins, size) matrix that averages the pixels that each bin touches."""
    edges = np.arange(bins + 1)[:, None] * max(stop - start, 0.1) / bins
    pixels = np.arange(size) - start
    inside = (pixels >= np.floor(edges[:-1])) & (pixels < np.ceil(edges[1:]))
    return np.asarray(inside / np.maximum(inside.sum(1, keepdims=True), 1), np.float32)


def _position_sensitive(
    rois: Array, space: Sequence[int], scale: float, bins: int
) -> Iterator[tuple[int, Array, Array]]:
    """As `_regions`, from rois of shape (batch, 5, count) that round to whole pixels."""
    for roi in np.moveaxis(rois, 1, 2).reshape(-1, 5):
        (image,) = checked_indices(roi[:1].astype(np.intp), len(rois))
        left, top, right, bottom = np.floor(roi[1:] * scale + 0.5).astype(int)
        rows = _whole_bins(top, bottom, bins, space[0])
        yield image, rows, _whole_bins(left, right, bins, space[1])


@kernel("PSROIPoolingV2")
def ps_roi_pool(
    x: Array, rois: Array, *, spatial_scale: float, output_dim: int, group_size: int
) -> Array:
    maps = x.reshape(len(x), output_dim, group_size, group_size, *x.shape[2:])
    regions = _position_sensitive(rois, x.shape[2:], spatial_scale, group_size)
    bins = [np.einsum("cijhw,ih,jw->cij", maps[at], *sides) for at, *sides in regions]
    return np.reshape(bins, (-1, *maps.shape[1:4]))


@kernel("PSROIPoolingGradV2D")
def ps_roi_pool_grad(
    dy: Array,
    rois: Array,
    *,
    spatial_scale: float,
    output_dim: int,
    group_size: int,
    input_size: Sequence[int],
) -> Array:
    shape = (len(rois), output_dim, group_size, group_size, *input_size)
    dx = np.zeros(bounded(shape), dy.dtype)
    regions = _position_sensitive(rois, input_size, spatial_scale, group_size)
    for bins, (image, rows, columns) in zip(dy, regions, strict=True):
        dx[image] += np.einsum("cij,ih,jw->cijhw", bins, rows, columns)
    return dx.reshape(len(rois), -1, *input_size)


def _crop_weights(
    start: float, stop: float, count: int, size: int, method: str
) -> Array:
    """The (count, size) matrix of a crop along one dim. A sample outside has a row of 0."""
    bounded((count, size), 8)
    ends = np.array([start, stop], np.float32) * (size - 1)
    places = (
        np.linspace(ends[0], ends[1], count) if count > 1 else ends.mean(keepdims=True)
    )
    inside = (places >= 0) & (places <= size - 1)
    if choice("method", method, {"bilinear": False, "nearest": True}):
        places = np.floor(places + 0.5)
    weights = np.maximum(1 - np.abs(places[:, None] - np.arange(size)), 0)
    return np.asarray(weights * inside[:, None], np.float32)


def _crops(
    boxes: Array, images: Array, shape: Sequence[int], size: Sequence[int], method: str
) -> Iterator[tuple[int, Array, Array]]:
    """As `_regions`, for NHWC images and boxes (y0, x0, y1, x1) that run from 0 to 1."""
    for image, box in zip(checked_indices(images, shape[0]), boxes, strict=True):
        rows = _crop_weights(box[0], box[2], size[0], shape[1], method)
        yield image, rows, _crop_weights(box[1], box[3], size[1], shape[2], method)


@kernel("CropAndResize")
def crop_and_resize(
    x: Array,
    boxes: Array,
    images: Array,
    size: Array,
    *,
    extrapolation_value: float,
    method: str,
) -> Array:
    y = np.empty(bounded((len(boxes), *ints(size), x.shape[3])), np.float32)
    for at, (image, rows, columns) in enumerate(
        _crops(boxes, images, x.shape, ints(size), method)
    ):
        y[at] = np.moveaxis(rows @ np.moveaxis(x[image], 2, 0) @ columns.T, 0, 2)
        y[at, ~np.outer(rows.any(1), columns.any(1))] = extrapolation_value
    return y


@kernel("CropAndResizeGradImage")
def crop_and_resize_image_grad(
    dy: Array, boxes: Array, images: Array, shape: Array, *, method: str, **attrs: Any
) -> Array:
    dx = np.zeros(bounded(shape), numpy_dtype(attrs["T"]))
    crops = _crops(boxes, images, dx.shape, dy.shape[1:3], method)
    for crop, (image, rows, columns) in zip(dy, crops, strict=True):
        dx[image] += np.moveaxis(rows.T @ np.moveaxis(crop, 2, 0) @ columns, 0, 2)
    return dx
