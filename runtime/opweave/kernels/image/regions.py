"""Pooling and cropping the regions of images that boxes mark."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    bounded,
    check_one_of,
    checked_indices,
    choice,
    ints,
    numpy_dtype,
)
from opweave.kernels.registration import kernel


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
    check_one_of("pool_mode", pool_mode, ["avg"])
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
