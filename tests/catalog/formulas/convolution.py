"""The formulas of the `convolution` primitives."""

import math
from functools import partial
from itertools import product

import numpy as np

from catalog.formulas.common import adjoint, each, pad, window_places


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


def depthwise(x, w, *, pad_mode="valid", stride=1, dilation=1, **_sizes):
    planes = [
        conv(x[:, [channel]], w[:, [channel]], None, stride, pad_mode, dilation)
        for channel in range(x.shape[1])
    ]
    return np.concatenate(planes, 1)


def dilation_counts(x, element, *, stride, dilation, pad_mode):
    reach = (np.array(element.shape[1:]) - 1) * dilation * (pad_mode == "valid")
    return -((reach - x.shape[2:]) // stride)


def dilation_winners(x, element, *, stride, dilation, pad_mode):
    """For each output, the index in `x` and in `element` of the largest sum."""
    space, size = np.array(x.shape[2:]), np.array(element.shape[1:])
    counts = dilation_counts(
        x, element, stride=stride, dilation=dilation, pad_mode=pad_mode
    )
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
    return np.reshape(sums, (*x.shape[:2], *dilation_counts(x, element, **settings)))


def dilate_grad(which, x, element, dy, **settings):
    total = np.zeros((x, element)[which].shape)
    for pair, share in zip(
        dilation_winners(x, element, **settings), dy.flat, strict=True
    ):
        total[pair[which]] += share
    return total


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


def image_patches(x, ksizes, strides, rates, padding):
    assert padding == "same"
    pads, taps = [(0, 0), (0, 0)], []
    for size, k, stride, rate in list(
        zip(x.shape, ksizes, strides, rates, strict=True)
    )[2:]:
        starts = np.arange(0, size, stride)
        missing = max(starts[-1] + (k - 1) * rate + 1 - size, 0)
        pads.append((missing // 2, missing - missing // 2))
        taps.append([starts + tap * rate for tap in range(k)])
    x = np.pad(x, pads)
    return np.concatenate([x[..., i[:, None], j] for i in taps[0] for j in taps[1]], 1)


FORMULAS = {
    "Col2ImExt": col2im,
    "Col2ImGrad": im2col,
    "Conv1DExt": conv,
    "Conv2DExt": conv,
    "Conv3DExt": conv,
    "ConvTranspose2D": conv_transpose,
    "Convolution": convolution,
    "ConvolutionGrad": convolution_grad,
    "ConvolutionStr": convolution,
    "ConvolutionStrGrad": convolution_grad,
    "DepthwiseConv2dNative": depthwise,
    "DepthwiseConv2dNativeBackpropFilter": lambda x, shape, dy, **init: adjoint(
        lambda unit: depthwise(x, unit, **init), shape, dy
    ),
    "DepthwiseConv2dNativeBackpropInput": lambda shape, w, dy, **init: adjoint(
        lambda unit: depthwise(unit, w, **init), shape, dy
    ),
    "Dilation2D": dilate,
    "Dilation2DBackpropFilter": partial(dilate_grad, 1),
    "Dilation2DBackpropInput": partial(dilate_grad, 0),
    "ExtractImagePatches": image_patches,
    "Im2ColExt": im2col,
}
