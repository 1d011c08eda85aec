"""The formulas of the `normalization` primitives."""

import numpy as np


def standardised(x, axes, eps):
    """With the mean and the inverse deviation."""
    mean = x.mean(axes, keepdims=True)
    rstd = 1 / np.sqrt(x.var(axes, keepdims=True) + eps)
    return (x - mean) * rstd, mean, rstd


def layer_norm(x, gamma, beta, eps):
    y, mean, rstd = standardised(x, tuple(range(-gamma.ndim, 0)), eps)
    return y * gamma + beta, mean, rstd


def rms_norm(x, gamma, epsilon=1e-6):
    squares = (x**2).mean(tuple(range(-gamma.ndim, 0)), keepdims=True)
    rstd = 1 / np.sqrt(squares + epsilon)
    return x * rstd * gamma, rstd


def along_channels(vector, x):
    return np.reshape(vector, (-1, *[1] * (x.ndim - 2)))


def affine(x, weight, bias):
    if weight is None:
        return x
    return x * along_channels(weight, x) + along_channels(bias, x)


def batch_axes(x):
    return (0, *range(2, x.ndim))


def batch_norm(x, weight, bias, mean, variance, training, _momentum, eps):
    if training:
        mean, variance = x.mean(batch_axes(x)), x.var(batch_axes(x))
    rstd = 1 / np.sqrt(variance + eps)
    y = (x - along_channels(mean, x)) * along_channels(rstd, x)
    return affine(y, weight, bias), mean, rstd


def instance_norm(x, gamma, beta, *_running, epsilon, momentum=None):
    axes = tuple(range(2, x.ndim))
    y = affine(standardised(x, axes, epsilon)[0], gamma, beta)
    return y, x.mean(axes).ravel(), x.var(axes).ravel()


FORMULAS = {
    "AddLayerNormV2": lambda x1, x2, gamma, beta, eps, _with_sum: (
        *layer_norm(x1 + x2, gamma, beta, eps),
        x1 + x2,
    ),
    "AddRmsNorm": lambda x1, x2, gamma, eps: (*rms_norm(x1 + x2, gamma, eps), x1 + x2),
    "BatchNormElemt": lambda x, weight, bias, mean, rstd, _eps: affine(
        affine(x, rstd, -mean * rstd), weight, bias
    ),
    "BatchNormExt": batch_norm,
    "BatchNormStats": lambda x, eps: tuple(
        map(np.ravel, standardised(x, batch_axes(x), eps)[1:])
    ),
    "Centralization": lambda x, axes: x - x.mean(tuple(axes), keepdims=True),
    "InstanceNorm": instance_norm,
    "LayerNormExt": lambda x, _shape, *rest: layer_norm(x, *rest),
    "LayerNormV3": lambda *inputs, epsilon, **_axes: layer_norm(*inputs, epsilon),
    "RmsNorm": rms_norm,
}
