"""What the formulas of several topics share."""

import math

import numpy as np

from one_op import numeric_gradient


def gradient_of(forward):
    """For a gradient primitive that takes `dy`, then the inputs of `forward`."""
    return lambda dy, x, *rest: numeric_gradient(lambda x: forward(x, *rest), x, dy)


def gradients(forward, dy, *inputs):
    """Of the first result of `forward`, with respect to each input."""

    def varying(at):
        return lambda value: forward(*inputs[:at], value, *inputs[at + 1 :])[0]

    return [numeric_gradient(varying(at), x, dy) for at, x in enumerate(inputs)]


def adjoint(linear, shape, dy):
    """The gradient of `linear` by its argument, from its value at each unit tensor."""
    units = np.eye(math.prod(shape)).reshape(-1, *shape)
    return np.reshape([(linear(unit) * dy).sum() for unit in units], shape)


def each(values, count):
    return np.broadcast_to(values, count)


def window_places(space, size, stride, padding, dilation=1, ceil_mode=False):
    """Per dim and window, the positions that it covers, padding included."""
    settings = (each(v, len(space)) for v in (size, stride or size, padding, dilation))
    for dim, count, step, pad, rate in zip(space, *settings, strict=True):
        room = (dim + 2 * pad - rate * (count - 1) - 1) / step
        windows = (math.ceil(room) if ceil_mode else math.floor(room)) + 1
        starts = [at * step - pad for at in range(windows) if at * step - pad < dim]
        yield [list(range(s, min(s + count * rate, dim + pad), rate)) for s in starts]


def pad(mode, x, pads, value=None):
    pairs = np.reshape((*pads, *[0] * (2 * x.ndim - len(pads))), (-1, 2))[::-1]
    fill = {} if value is None else {"constant_values": value}
    y = np.pad(x, np.maximum(pairs, 0), mode, **fill)
    return y[tuple(slice(max(-a, 0), b if b < 0 else None) for a, b in pairs)]


def transpose_of(forward):
    """For a primitive that takes the gradient, the input and then the settings."""

    def gradient(dy, x, *rest):
        return adjoint(lambda unit: forward(unit, *rest), x.shape, dy).astype(dy.dtype)

    return gradient
