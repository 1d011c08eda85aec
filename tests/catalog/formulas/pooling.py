"""The formulas of the `pooling` primitives."""

import math
from functools import partial
from itertools import product

import numpy as np

from catalog.formulas.common import adjoint, each, transpose_of, window_places


def mode_places(space, *, kernel_size, strides, pad_mode):
    """As `window_places`, for `same` and `valid`."""
    for dim, size, step in zip(space, kernel_size, strides, strict=True):
        count = math.ceil((dim if pad_mode == "same" else dim - size + 1) / step)
        before = max((count - 1) * step + size - dim, 0) // 2
        yield [
            range(at * step - before, at * step - before + size) for at in range(count)
        ]


def adaptive_places(space, counts):
    for dim, count in zip(space, counts, strict=True):
        count = dim if count < 0 else count
        edges = [at * dim / count for at in range(count + 1)]
        yield [
            range(math.floor(edges[i]), math.ceil(edges[i + 1])) for i in range(count)
        ]


def pooled(x, places, reduce):
    """`reduce` gets a window's values, their flat indices and its size with padding."""
    places = list(places)
    space = x.shape[-len(places) :]
    planes = x.reshape(*x.shape[: -len(places)], -1)
    results = []
    for window in product(*places):
        points = list(product(*window))
        inside = [p for p in points if min(p) >= 0 and np.less(p, space).all()]
        flat = np.ravel_multi_index(np.transpose(inside), space)
        results.append(reduce(planes[..., flat], flat, len(points)))
    return np.stack(results, -1).reshape(*planes.shape[:-1], *map(len, places))


def maxima(x, places):
    places = list(places)
    return (
        pooled(x, places, lambda values, *_: values.max(-1)),
        pooled(x, places, lambda values, flat, _: flat[values.argmax(-1)]),
    )


def avg_pool(
    x, size, stride=None, padding=0, ceil_mode=False, include_pad=True, divisor=None
):
    def mean(values, flat, count):
        return values.sum(-1) / (divisor or (count if include_pad else len(flat)))

    space = x.shape[-len(size) :]
    return pooled(x, window_places(space, size, stride, padding, 1, ceil_mode), mean)


def avg_pool_by_mode(x, **init):
    return pooled(x, mode_places(x.shape[2:], **init), lambda v, *_: v.mean(-1))


def max_pool_by_mode(x, **init):
    return maxima(x, mode_places(x.shape[2:], **init))


def adaptive_avg_pool(x, size):
    places = adaptive_places(x.shape[-len(size) :], size)
    return pooled(x, places, lambda values, *_: values.mean(-1))


def adaptive_avg_pool_grad(rank, dy, x):
    return adjoint(partial(adaptive_avg_pool, size=dy.shape[-rank:]), x.shape, dy)


def max_pool(x, *, kernel_size, strides, pads, dilation=1, ceil_mode=False):
    settings = kernel_size, strides, pads, dilation, ceil_mode
    return maxima(x, window_places(x.shape[-2:], *settings))


def max_pool3d_ceil_grad(x, _y, dy, *, kernel_size, strides, **_mode):
    places = window_places(x.shape[2:], kernel_size, strides, 0, ceil_mode=True)
    return scattered(dy, maxima(x, places)[1], x.shape[2:])


def scattered(values, indices, space):
    y = np.zeros((*values.shape[:2], *space))
    for at in np.ndindex(values.shape):
        y[at[:2]].flat[indices[at]] += values[at]
    return y


def max_unpool(x, indices, size, stride=None, padding=0, space=None):
    grown = (np.array(x.shape[2:]) - 1) * (stride or size) - 2 * each(padding, 2) + size
    return scattered(x, indices, space or grown)


FORMULAS = {
    "AdaptiveAvgPool1D": adaptive_avg_pool,
    "AdaptiveAvgPool2DExt": adaptive_avg_pool,
    "AdaptiveAvgPool2DGradExt": partial(adaptive_avg_pool_grad, 2),
    "AdaptiveAvgPool3DExt": adaptive_avg_pool,
    "AdaptiveAvgPool3DGradExt": partial(adaptive_avg_pool_grad, 3),
    "AdaptiveMaxPool1D": lambda x, size: maxima(x, adaptive_places(x.shape[2:], size)),
    "AvgPool1D": avg_pool,
    "AvgPool2D": avg_pool,
    "AvgPool2DGrad": transpose_of(avg_pool),
    "AvgPool3DExt": avg_pool,
    "AvgPool3DGradExt": transpose_of(avg_pool),
    "AvgPoolGradV1": lambda shape, dy, **init: adjoint(
        partial(avg_pool_by_mode, **init), shape, dy
    ),
    "AvgPoolV1": avg_pool_by_mode,
    "MaxPool3DGrad": max_pool3d_ceil_grad,
    "MaxPoolGradV1": lambda x, _y, dy, **init: scattered(
        dy, max_pool_by_mode(x, **init)[1], x.shape[2:]
    ),
    "MaxPoolGradWithIndices": lambda x, dy, at, **_: scattered(dy, at, x.shape[2:]),
    "MaxPoolV1": lambda x, **init: max_pool_by_mode(x, **init)[0],
    "MaxPoolWithIndices": max_pool,
    "MaxUnpool2DExt": max_unpool,
}
