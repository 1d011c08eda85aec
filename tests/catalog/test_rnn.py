"""The `rnn` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.formulas.activation import sigmoid
from opweave import OpweaveError
from source_models import one_op, tensor, tuple_of

STEPS, BATCH, INPUT, HIDDEN = 4, 2, 5, 3


def lstm_formula(x, h, c, w, layers, directions, has_bias):
    widths = [x.shape[2]] * directions + [HIDDEN * directions] * (len(h) - directions)
    columns = widths + [HIDDEN] * len(h) + [1] * len(h) * has_bias
    parts = np.split(w.ravel(), np.cumsum(columns)[:-1] * 4 * HIDDEN)
    parts = [part.reshape(4 * HIDDEN, -1) for part in parts]
    h, c = h.copy(), c.copy()
    for layer in range(layers):
        y = np.zeros((*x.shape[:2], directions, HIDDEN))
        for way in range(directions):
            k = layer * directions + way
            bias = parts[2 * len(h) + k].ravel() if has_bias else 0
            for t in range(len(x))[:: -1 if way else 1]:
                gates = x[t] @ parts[k].T + h[k] @ parts[len(h) + k].T + bias
                i, f, g, o = np.hsplit(gates, 4)
                c[k] = sigmoid(f) * c[k] + sigmoid(i) * np.tanh(g)
                y[t, :, way] = h[k] = sigmoid(o) * np.tanh(c[k])
        x = y.reshape(*x.shape[:2], -1)
    return x, h, c


def draws(*shapes):
    rng = np.random.default_rng(0)
    return [rng.uniform(-1, 1, shape).astype(np.float32) for shape in shapes]


def types_of(arrays):
    return [tensor(*array.shape) for array in arrays]


def lstm_case(layers, directions, has_bias):
    """The attrs, the inputs, and a gradient for each of the three results."""
    cells = layers * directions
    columns = directions * INPUT + (cells - directions) * directions * HIDDEN
    count = 4 * HIDDEN * (columns + cells * (HIDDEN + has_bias))
    state, y = (cells, BATCH, HIDDEN), (STEPS, BATCH, directions * HIDDEN)
    arrays = draws((STEPS, BATCH, INPUT), state, state, (count, 1, 1), y, state, state)
    attrs = {"input_size": INPUT, "hidden_size": HIDDEN, "num_layers": layers}
    attrs |= {"has_bias": has_bias, "bidirectional": directions == 2, "dropout": 0.0}
    return attrs, arrays[:4], arrays[4:]


each_lstm = pytest.mark.parametrize("form", [(1, 1, False), (2, 1, True), (3, 2, True)])


@each_lstm
@pytest.mark.parametrize("dynamic", [False, True])
def test_lstm(form, dynamic):
    attrs, inputs, grads = lstm_case(*form)
    types = types_of([*inputs, *grads])
    if dynamic:
        for at in (0, 4):
            types[at] = tensor(-1, -1, types[at].shape[2])
        for at in (1, 2, 5, 6):
            types[at] = tensor(types[at].shape[0], -1, HIDDEN)
    net = one_op("LSTM", tuple_of(*types[4:]), *types[:4], **attrs)
    for ours, wanted in zip(
        net.run(*inputs), lstm_formula(*inputs, *form), strict=True
    ):
        np.testing.assert_allclose(ours, wanted, atol=1e-5)


@each_lstm
def test_lstm_grad_is_the_slope_of_the_formula(form):
    attrs, inputs, grads = lstm_case(*form)
    arrays = [*inputs, *grads, *grads, np.zeros((1, 1), np.float32)]
    net = one_op("LSTMGrad", tuple_of(*types_of(inputs)), *types_of(arrays), **attrs)

    def loss(at, nudge):
        moved = [x.astype(float) for x in inputs]
        moved[at] += nudge
        return sum(map(np.vdot, lstm_formula(*moved, *form), grads))

    for at, ours in enumerate(net.run(*arrays)):
        way = np.random.default_rng(at).normal(size=ours.shape)
        slope = (loss(at, 1e-6 * way) - loss(at, -1e-6 * way)) / 2e-6
        assert np.vdot(ours, way) == pytest.approx(slope, abs=1e-4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dropout": 0.5}, "no dropout between the layers"),
        ({"proj_size": 2}, "proj_size is 2"),
        ({"has_bias": False}, "weights where the CPU's layout has"),
    ],
)
def test_lstm_refuses_what_it_cannot_express(change, message):
    attrs, inputs, grads = lstm_case(2, 1, True)
    net = one_op(
        "LSTM", tuple_of(*types_of(grads)), *types_of(inputs), **attrs | change
    )
    with pytest.raises(OpweaveError, match=message):
        net.lower()


def test_dynamic_rnn_has_the_cell_gate_second():
    state = (1, BATCH, HIDDEN)
    shapes = (
        (1, BATCH, INPUT),
        (INPUT + HIDDEN, 4 * HIDDEN),
        (4 * HIDDEN,),
        state,
        state,
    )
    x, w, bias, h, c = arrays = draws(*shapes)
    types, results = types_of(arrays), tuple_of(*[tensor(*state)] * 8)
    net = one_op("DynamicRNN", results, *types[:3], None, *types[3:], forget_bias=0.5)
    i, j, f, o = np.split(np.dstack([x, h]) @ w + bias, 4, -1)
    c = sigmoid(f + 0.5) * c + sigmoid(i) * np.tanh(j)
    y, _, last_c, *_ = net.run(*arrays)
    np.testing.assert_allclose([y, last_c], [sigmoid(o) * np.tanh(c), c], atol=1e-6)


def test_dynamic_gru_has_the_reset_gate_first():
    gates = 3 * HIDDEN
    shapes = (STEPS, BATCH, INPUT), (INPUT, gates), (HIDDEN, gates), (gates,), (gates,)
    x, w_x, w_h, b_x, b_h, h = arrays = draws(*shapes, (BATCH, HIDDEN))
    types, results = types_of(arrays), tuple_of(*[tensor(STEPS, BATCH, HIDDEN)] * 6)
    net = one_op("DynamicGRUV2", results, *types[:5], None, types[5], gate_order="rzh")
    with pytest.warns(match="float16"):
        y = net.run(*arrays)[0]
    for x_t, ours in zip(x, y, strict=True):
        from_x, from_h = np.hsplit(x_t @ w_x + b_x, 3), np.hsplit(h @ w_h + b_h, 3)
        reset, update = sigmoid(from_x[0] + from_h[0]), sigmoid(from_x[1] + from_h[1])
        h = (1 - update) * np.tanh(from_x[2] + reset * from_h[2]) + update * h
        np.testing.assert_allclose(ours, h, atol=5e-3)
