"""The documented formulas of the vision primitives that MindSpore's CPU cannot run.

Each takes the primitive's arguments. They are plain loops that share nothing with the
kernels, and a gradient is the transpose of its forward formula.
"""

import math
from functools import partial
from itertools import product

import numpy as np


def adjoint(linear, shape, dy):
    """The gradient of `linear` by its argument, from its value at each unit tensor."""
    units = np.eye(math.prod(shape)).reshape(-1, *shape)
    return np.reshape([(linear(unit) * dy).sum() for unit in units], shape)


def each(values, count):
    return np.broadcast_to(values, count)


def convolution(
    x,
    w,
    bias=None,
    stride=1,
    padding=0,
    dilation=1,
    transposed=False,
    extra=0,
    groups=1,
):
    rank = w.ndim - 2
    if x.ndim < w.ndim:
        settings = stride, padding, dilation, transposed, extra, groups
        return convolution(x[None], w, bias, *settings)[0]
    stride, dilation = each(stride, rank), each(dilation, rank)
    reach = dilation * (np.array(w.shape[2:]) - 1)
    space = np.array(x.shape[2:])
    if padding == "same":
        total = np.maximum((-(-space // stride) - 1) * stride + reach + 1 - space, 0)
    else:
        total = 2 * each(0 if padding == "valid" else padding, rank)
    if transposed:
        size = (space - 1) * stride - total + reach + extra + 1
    else:
        size = (space + total - reach - 1) // stride + 1
    y = np.zeros((len(x), w.shape[1] * groups if transposed else len(w), *size))
    sparse, dense = (x, y) if transposed else (y, x)
    every = np.indices(sparse.shape[2:]).reshape(rank, -1).T
    for tap in np.ndindex(w.shape[2:]):
        places = every * stride + tap * dilation - total // 2
        inside = ((places >= 0) & (places < dense.shape[2:])).all(1)
        pair = every[inside].T, places[inside].T
        source, target = pair if transposed else pair[::-1]
        blocks = w[(..., *tap)].reshape(groups, -1, w.shape[1]).astype(float)
        pixels = x[(..., *source)].reshape(len(x), groups, x.shape[1] // groups, -1)
        rule = "ngop,goi->ngip" if transposed else "ngip,goi->ngop"
        y[(..., *target)] += np.einsum(rule, pixels, blocks).reshape(*y.shape[:2], -1)
    return y if bias is None else y + bias.reshape(-1, *[1] * rank)


def conv(x, w, bias=None, stride=1, padding=0, dilation=1, groups=1):
    return convolution(x, w, bias, stride, padding, dilation, groups=groups)


def conv_transpose(x, w, bias, stride, padding, extra, groups, dilation):
    return convolution(x, w, bias, stride, padding, dilation, True, extra, groups)


def convolution_grad(dy, x, w, _bias, *settings):
    settings = settings[:-1]
    return (
        adjoint(lambda unit: convolution(unit, w, None, *settings), x.shape, dy),
        adjoint(lambda unit: convolution(x, unit, None, *settings), w.shape, dy),
        dy.sum((0, *range(2, dy.ndim))),
    )


def depthwise(x, w, *, pad_mode, stride, **_sizes):
    planes = [
        conv(x[:, [channel]], w[:, [channel]], None, stride, pad_mode)
        for channel in range(x.shape[1])
    ]
    return np.concatenate(planes, 1)


def window_places(space, size, stride, padding, dilation=1, ceil_mode=False):
    """Per dim and window, the positions that it covers, padding included."""
    settings = (each(v, len(space)) for v in (size, stride or size, padding, dilation))
    for dim, count, step, pad, rate in zip(space, *settings, strict=True):
        room = (dim + 2 * pad - rate * (count - 1) - 1) / step
        windows = (math.ceil(room) if ceil_mode else math.floor(room)) + 1
        starts = [at * step - pad for at in range(windows) if at * step - pad < dim]
        yield [list(range(s, min(s + count * rate, dim + pad), rate)) for s in starts]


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


def max_pool(x, *, kernel_size, strides, pads, dilation, ceil_mode):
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


def dilation_winners(x, element, *, stride, dilation, pad_mode):
    """For each output, the index in `x` and in `element` of the largest sum."""
    assert pad_mode == "same"
    space, size = np.array(x.shape[2:]), np.array(element.shape[1:])
    counts = -(-space // stride)
    before = (
        np.maximum((counts - 1) * stride + (size - 1) * dilation + 1 - space, 0) // 2
    )
    for n, c, *at in np.ndindex(*x.shape[:2], *counts):
        pairs = [
            ((n, c, *place), (c, *tap))
            for tap in np.ndindex(*size)
            for place in [np.multiply(at, stride) + np.multiply(tap, dilation) - before]
            if (place >= 0).all() and (place < space).all()
        ]
        yield max(pairs, key=lambda pair: x[pair[0]] + element[pair[1]])


def dilate(x, element, **settings):
    sums = [x[i] + element[j] for i, j in dilation_winners(x, element, **settings)]
    return np.reshape(
        sums, (*x.shape[:2], *-(-np.array(x.shape[2:]) // settings["stride"]))
    )


def dilate_grad(which, x, element, dy, **settings):
    total = np.zeros((x, element)[which].shape)
    for pair, share in zip(
        dilation_winners(x, element, **settings), dy.flat, strict=True
    ):
        total[pair[which]] += share
    return total


def pad(mode, x, pads, value=None):
    pairs = np.reshape((*pads, *[0] * (2 * x.ndim - len(pads))), (-1, 2))[::-1]
    fill = {} if value is None else {"constant_values": value}
    y = np.pad(x, np.maximum(pairs, 0), mode, **fill)
    return y[tuple(slice(max(-a, 0), b if b < 0 else None) for a, b in pairs)]


def keys_kernel(distance, a=-0.75):
    if distance <= 1:
        return (a + 2) * distance**3 - (a + 3) * distance**2 + 1
    return a * distance**3 - 5 * a * distance**2 + 8 * a * distance - 4 * a


def interpolate(cubic, x, size, scales=None, align_corners=False):
    for axis, old in enumerate(x.shape[2:]):
        new = size[axis] if size else int(old * scales[axis])
        matrix = np.zeros((old, new))
        for at in range(new):
            by_size = size or (old == new and not cubic)
            step = old / new if by_size else 1 / scales[axis]
            place = (
                at * (old - 1) / (new - 1) if align_corners else (at + 0.5) * step - 0.5
            )
            for tap in range(math.floor(place) - cubic, math.floor(place) + 2 + cubic):
                distance = abs(tap - place)
                weight = keys_kernel(distance) if cubic else 1 - distance
                matrix[min(max(tap, 0), old - 1), at] += weight
        x = np.moveaxis(np.moveaxis(x, axis + 2, -1) @ matrix, -1, axis + 2)
    return x


def interpolate_grad(cubic, dy, shape, *settings):
    return adjoint(lambda unit: interpolate(cubic, unit, *settings), shape, dy)


def im2col(x, size, dilation=1, padding=0, stride=1):
    places = window_places(x.shape[-2:], size, stride, padding, dilation)
    margin = each(padding, 2)
    x = pad("constant", x, np.repeat(margin[::-1], 2))
    columns = [
        x[..., rows + margin[0], :][..., columns + margin[1]].reshape(*x.shape[:-3], -1)
        for rows, columns in product(*places)
    ]
    return np.stack(columns, -1)


def col2im(columns, space, size, *settings):
    shape = (*columns.shape[:-2], columns.shape[-2] // math.prod(size), *space)
    return adjoint(lambda unit: im2col(unit, size, *settings), shape, columns)


def gradient_of(forward):
    """For a primitive that takes the gradient, the input and then the settings."""
    return lambda dy, x, *rest: adjoint(lambda unit: forward(unit, *rest), x.shape, dy)


FORMULAS = {
    **dict.fromkeys(("Conv1DExt", "Conv2DExt", "Conv3DExt"), conv),
    **dict.fromkeys(("Convolution", "ConvolutionStr"), convolution),
    **dict.fromkeys(("ConvolutionGrad", "ConvolutionStrGrad"), convolution_grad),
    "ConvTranspose2D": conv_transpose,
    "DepthwiseConv2dNative": depthwise,
    "DepthwiseConv2dNativeBackpropInput": lambda shape, w, dy, **init: adjoint(
        lambda unit: depthwise(unit, w, **init), shape, dy
    ),
    "DepthwiseConv2dNativeBackpropFilter": lambda x, shape, dy, **init: adjoint(
        lambda unit: depthwise(x, unit, **init), shape, dy
    ),
    **dict.fromkeys(("AvgPool1D", "AvgPool2D", "AvgPool3DExt"), avg_pool),
    **dict.fromkeys(("AvgPool2DGrad", "AvgPool3DGradExt"), gradient_of(avg_pool)),
    **{f"AdaptiveAvgPool{n}": adaptive_avg_pool for n in ("1D", "2DExt", "3DExt")},
    "AdaptiveAvgPool2DGradExt": partial(adaptive_avg_pool_grad, 2),
    "AdaptiveAvgPool3DGradExt": partial(adaptive_avg_pool_grad, 3),
    "AdaptiveMaxPool1D": lambda x, size: maxima(x, adaptive_places(x.shape[2:], size)),
    "AvgPoolV1": avg_pool_by_mode,
    "AvgPoolGradV1": lambda shape, dy, **init: adjoint(
        partial(avg_pool_by_mode, **init), shape, dy
    ),
    "MaxPoolV1": lambda x, **init: max_pool_by_mode(x, **init)[0],
    "MaxPoolGradV1": lambda x, _y, dy, **init: scattered(
        dy, max_pool_by_mode(x, **init)[1], x.shape[2:]
    ),
    "MaxPool3DGrad": max_pool3d_ceil_grad,
    "MaxPoolWithIndices": max_pool,
    "MaxPoolGradWithIndices": lambda x, dy, at, **_: scattered(dy, at, x.shape[2:]),
    "MaxUnpool2DExt": max_unpool,
    "Dilation2D": dilate,
    "Dilation2DBackpropInput": partial(dilate_grad, 0),
    "Dilation2DBackpropFilter": partial(dilate_grad, 1),
    **dict.fromkeys(("ConstantPadND", "PadV3"), partial(pad, "constant")),
    **{f"ReflectionPad{n}D": partial(pad, "reflect") for n in (1, 2, 3)},
    **{f"ReplicationPad{n}D": partial(pad, "edge") for n in (1, 2, 3)},
    **{
        f"ReflectionPad{n}DGrad": gradient_of(partial(pad, "reflect"))
        for n in (1, 2, 3)
    },
    **{f"ReplicationPad{n}DGrad": gradient_of(partial(pad, "edge")) for n in (1, 2, 3)},
    "UpsampleLinear1D": partial(interpolate, False),
    "UpsampleBilinear2D": partial(interpolate, False),
    "UpsampleBicubic2D": partial(interpolate, True),
    "UpsampleLinear1DGrad": partial(interpolate_grad, False),
    "UpsampleBilinear2DGrad": partial(interpolate_grad, False),
    "UpsampleBicubic2DGrad": partial(interpolate_grad, True),
    **dict.fromkeys(("Im2ColExt", "Col2ImGrad"), im2col),
    "Col2ImExt": col2im,
}
