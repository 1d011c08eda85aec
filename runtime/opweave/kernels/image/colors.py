"""Color spaces. The channels are the last dim, and hue runs from 0 to 1."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import scalar
from opweave.kernels.registration import kernel


def _channels(images: Array) -> Array:
    if images.shape[-1:] != (3,) or images.dtype.kind != "f":
        raise ValueError("the kernel takes floating-point images with 3 channels last")
    return np.moveaxis(images, -1, 0)


@kernel("RGBToHSV")
def to_hsv(images: Array) -> Array:
    red, green, blue = channels = _channels(images)
    value = channels.max(0)
    spread = value - channels.min(0)
    unit = np.where(spread > 0, spread, 1)
    sector = np.select(
        [red == value, green == value],
        [(green - blue) / unit, (blue - red) / unit + 2],
        (red - green) / unit + 4,
    )
    saturation = np.where(value > 0, spread / np.where(value > 0, value, 1), 0)
    return np.stack([sector / 6 % 1, saturation, value], -1)


@kernel("HSVToRGB")
def to_rgb(images: Array) -> Array:
    hue, saturation, value = _channels(images)[..., None]
    sector = (hue * 6 + np.array([5, 3, 1], images.dtype)) % 6
    return np.asarray(
        value * (1 - saturation * np.minimum(sector, 4 - sector).clip(0, 1))
    )


@kernel("AdjustHue")
def adjust_hue(images: Array, delta: Array) -> Array:
    hsv = to_hsv(images)
    hsv[..., 0] += scalar(delta)
    return to_rgb(hsv)


@kernel("AdjustSaturation")
def adjust_saturation(images: Array, scale: Array) -> Array:
    hsv = to_hsv(images)
    hsv[..., 1] = (hsv[..., 1] * scalar(scale)).clip(0, 1)
    return to_rgb(hsv)


@kernel("AdjustContrast")
def adjust_contrast(images: Array, factor: Array) -> Array:
    mean = images.mean((-3, -2), keepdims=True)
    return np.asarray((images - mean) * scalar(factor) + mean)
