"""An LSTM or GRU layer over a whole sequence, time first."""

from __future__ import annotations

import numpy as np
import scipy

from opweave.core import Array
from opweave.kernels.common.operands import choice
from opweave.kernels.registration import kernel

# Where the gates i, j, f and o lie among the columns. Each order is its own inverse.
_LSTM_ORDERS = {"ijfo": (0, 1, 2, 3), "ifjo": (0, 2, 1, 3)}
_GRU_ORDERS = {"zrh": (0, 1, 2), "rzh": (1, 0, 2)}


def _gates(columns: Array, order: tuple[int, ...]) -> list[Array]:
    parts = np.split(columns, len(order), axis=-1)
    return [parts[at] for at in order]


def _first_state(given: Array | None, x: Array, hidden: int) -> Array:
    if x.ndim != 3 or not len(x):
        raise ValueError(f"x {list(x.shape)} is not [steps, batch, input]")
    shape = (x.shape[1], hidden)
    return np.zeros(shape, x.dtype) if given is None else given.reshape(shape)


def _over_time(steps: list[tuple[Array, ...]]) -> tuple[Array, ...]:
    return tuple(np.stack(values) for values in zip(*steps, strict=True))


@kernel("DynamicRNN", harmless=["is_training"])
def lstm(
    x: Array,
    w: Array,
    b: Array,
    seq_length: Array | None,
    init_h: Array | None,
    init_c: Array | None,
    *,
    forget_bias: float,
    gate_order: str,
) -> tuple[Array, ...]:
    if seq_length is not None:
        raise ValueError("seq_length is not supported")
    order = choice("gate_order", gate_order, _LSTM_ORDERS)
    h, c = (_first_state(state, x, len(b) // 4) for state in (init_h, init_c))
    steps: list[tuple[Array, ...]] = []
    for x_t in x:
        i, j, f, o = _gates(np.hstack([x_t, h]) @ w + b, order)
        i, j, f, o = (
            scipy.special.expit(i),
            np.tanh(j),
            scipy.special.expit(f + forget_bias),
            scipy.special.expit(o),
        )
        c = f * c + i * j
        tanh_c = np.tanh(c)
        h = o * tanh_c
        steps.append((h, h, c, i, j, f, o, tanh_c))
    return _over_time(steps)


# The gates already hold the forget bias.
@kernel("DynamicRNNGrad", harmless=["forget_bias"])
def lstm_grad(
    x: Array,
    w: Array,
    b: Array,
    _y: Array,
    init_h: Array,
    init_c: Array,
    h: Array,
    c: Array,
    dy: Array,
    dh: Array,
    dc: Array,
    i: Array,
    j: Array,
    f: Array,
    o: Array,
    tanhct: Array | None,
    *,
    cell_depth: int,
    keep_prob: float,
    gate_order: str,
) -> tuple[Array, ...]:
    """`dh` and `dc` are the gradients of the last step's states."""
    if cell_depth > 1 or 0 <= keep_prob < 1:
        raise ValueError("only one layer without dropout is supported")
    order = choice("gate_order", gate_order, _LSTM_ORDERS)
    init_h, init_c, dh, dc = (s.reshape(h.shape[1:]) for s in (init_h, init_c, dh, dc))
    tanh_c = np.tanh(c) if tanhct is None else tanhct
    dw, db, dx = np.zeros_like(w), np.zeros_like(b), np.zeros_like(x)
    for t in reversed(range(len(x))):
        h_before, c_before = (h[t - 1], c[t - 1]) if t else (init_h, init_c)
        dh = dh + dy[t]
        dc = dc + dh * o[t] * (1 - tanh_c[t] ** 2)
        gates = (
            dc * j[t] * i[t] * (1 - i[t]),
            dc * i[t] * (1 - j[t] ** 2),
            dc * c_before * f[t] * (1 - f[t]),
            dh * tanh_c[t] * o[t] * (1 - o[t]),
        )
        columns = np.hstack([gates[at] for at in order])
        dw += np.hstack([x[t], h_before]).T @ columns
        db += columns.sum(0)
        dx[t], dh = np.hsplit(columns @ w.T, [x.shape[2]])
        dc = dc * f[t]
    return dw, db, dx, dh, dc


@kernel("DynamicGRUV2", harmless=["is_training"])
def gru(
    x: Array,
    weight_input: Array,
    weight_hidden: Array,
    bias_input: Array | None,
    bias_hidden: Array | None,
    seq_length: Array | None,
    init_h: Array | None,
    *,
    gate_order: str,
) -> tuple[Array, ...]:
    if seq_length is not None:
        raise ValueError("seq_length is not supported")
    order = choice("gate_order", gate_order, _GRU_ORDERS)
    h = _first_state(init_h, x, len(weight_hidden))
    steps: list[tuple[Array, ...]] = []
    for from_x in x @ weight_input + (0 if bias_input is None else bias_input):
        from_h = h @ weight_hidden + (0 if bias_hidden is None else bias_hidden)
        x_update, x_reset, x_new = _gates(from_x, order)
        h_update, h_reset, h_new = _gates(from_h, order)
        update, reset = scipy.special.expit(x_update + h_update), scipy.special.expit(
            x_reset + h_reset
        )
        new = np.tanh(x_new + reset * h_new)
        h = new + update * (h - new)
        steps.append((h, h, update, reset, new, h_new))
    return _over_time(steps)
