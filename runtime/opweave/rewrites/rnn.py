"""LSTM and its gradient, as one DynamicRNN for each layer and direction.

The packed weights are laid out as on MindSpore's CPU: every input matrix, then every
hidden matrix, then every bias, each by layer and then by direction.
"""

from __future__ import annotations

import math
from itertools import accumulate
from typing import Final, NamedTuple

from opweave.rewrites.common.formulas import square
from opweave.rewrites.common.joining import concat
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import with_size
from opweave.rewriting import Builder, Value
from opweave_ops.rnn import DynamicRNN, DynamicRNNGrad
from opweave_ops.selection import ReverseV2, Slice

# Input, forget, cell and output gate.
_GATE_ORDER: Final = "ifjo"

_MAX_LAYERS = 1000


class _Sizes(NamedTuple):
    input: int
    hidden: int
    layers: int
    directions: int
    has_bias: bool

    def widths(self) -> list[int]:
        """The width of the input of each cell, which is a layer in one direction."""
        if self.layers > _MAX_LAYERS:
            raise ValueError(
                f"{self.layers} layers are over the limit of {_MAX_LAYERS}"
            )
        later = [self.hidden * self.directions] * (self.layers - 1)
        return [width for width in (self.input, *later) for _ in range(self.directions)]


class _Cell(NamedTuple):
    """A forward pass. Its sequences are in the order in which it reads them."""

    node: DynamicRNN
    x: Value
    weight: Value
    bias: Value
    h: Value
    c: Value


class _Gradients(NamedTuple):
    dw: Value
    db: Value
    dx: Value
    dh_prev: Value
    dc_prev: Value


def lstm(
    b: Builder,
    x: Value,
    h: Value,
    c: Value,
    w: Value,
    *,
    input_size: int,
    hidden_size: int,
    num_layers: int,
    has_bias: bool,
    bidirectional: bool,
    dropout: float,
) -> tuple[Value, ...]:
    sizes = _Sizes(input_size, hidden_size, num_layers, 1 + bidirectional, has_bias)
    y, cells = _forward(b, x, h, c, w, sizes, dropout)
    last_h = b.tensor([b.item(cell.node.output_h, -1) for cell in cells])
    last_c = b.tensor([b.item(cell.node.output_c, -1) for cell in cells])
    # The last results are a kernel's scratch space, which `lstm_grad` does not read.
    scratch = [
        b.fill([max(size, 1) for size in desc.shape or ()], 0, desc.dtype)
        for desc in b.results[3:]
    ]
    return y, last_h, last_c, *scratch


def lstm_grad(
    b: Builder,
    x: Value,
    h: Value,
    c: Value,
    w: Value,
    dy: Value,
    dh: Value,
    dc: Value,
    *,
    input_size: int,
    hidden_size: int,
    num_layers: int,
    has_bias: bool,
    bidirectional: bool,
    dropout: float,
) -> tuple[Value, ...]:
    sizes = _Sizes(input_size, hidden_size, num_layers, 1 + bidirectional, has_bias)
    _, cells = _forward(b, x, h, c, w, sizes, dropout)
    grads: list[_Gradients] = []
    for first in reversed(range(0, len(cells), sizes.directions)):
        layer = []
        for direction, index in enumerate(range(first, first + sizes.directions)):
            share = _slice(b, dy, 2, direction * hidden_size, hidden_size)
            share = _in_order(b, share, direction)
            ends = b.item(dh, index), b.item(dc, index)
            layer.append(_backward(b, cells[index], share, *ends))
        dy = layer[0].dx
        if bidirectional:
            dy = dy + _in_order(b, layer[1].dx, 1)
        grads = layer + grads
    return (
        dy,
        b.tensor([grad.dh_prev for grad in grads]),
        b.tensor([grad.dc_prev for grad in grads]),
        b.reshape(_packed(b, grads, sizes), b.shape(w)),
    )


def _forward(
    b: Builder, x: Value, h: Value, c: Value, w: Value, sizes: _Sizes, dropout: float
) -> tuple[Value, list[_Cell]]:
    if dropout and sizes.layers > 1:
        raise ValueError(
            "GE has no dropout between the layers of one LSTM; use nn.LSTM"
        )
    batch = x.shape[1] if x.shape else -1
    cells: list[_Cell] = []
    for index, (weight, bias) in enumerate(_unpacked(b, w, sizes)):
        direction = index % sizes.directions
        source = _in_order(b, x, direction)
        # A state may be of unknown rank, but the primitive fixes its sizes.
        h0, c0 = (
            _slice(b, state, 0, index, 1).describe(x.dtype, (1, batch, sizes.hidden))
            for state in (h, c)
        )
        node = DynamicRNN(
            b.graph, source, weight, bias, None, h0, c0, gate_order=_GATE_ORDER
        )
        cells.append(_Cell(node, source, weight, bias, h0, c0))
        if direction == sizes.directions - 1:
            layer = enumerate(cells[-sizes.directions :])
            x = concat([_in_order(b, cell.node.y, way) for way, cell in layer], 2)
    return x, cells


def _backward(b: Builder, cell: _Cell, dy: Value, dh: Value, dc: Value) -> _Gradients:
    forward, h, c = cell.node, b.item(cell.h, 0), b.item(cell.c, 0)
    steps = b.dims(cell.x)[0] if b.lacks(DynamicRNNGrad) else None
    if isinstance(steps, int):
        return _unrolled_backward(b, cell, steps, dy, dh, dc)
    node = DynamicRNNGrad(
        b.graph,
        *(cell.x, cell.weight, cell.bias, forward.y, h, c),
        *(forward.output_h, forward.output_c, dy, dh, dc),
        *(forward.i, forward.j, forward.f, forward.o, forward.tanhc),
        cell_depth=1,
        keep_prob=1.0,
        gate_order=_GATE_ORDER,
        dwci_count=0,
        dwcf_count=0,
        dwco_count=0,
    )
    return _Gradients(*node.outputs[:5])


def _unpacked(b: Builder, w: Value, sizes: _Sizes) -> list[tuple[Value, Value]]:
    """GE's weight, [input + hidden, 4 * hidden], and bias for each cell."""
    gates, count = 4 * sizes.hidden, len(sizes.widths())
    columns = sizes.widths() + [sizes.hidden] * count + [1] * count * sizes.has_bias
    total = gates * sum(columns)
    if w.shape and -1 not in w.shape and math.prod(w.shape) != total:
        raise ValueError(
            f"it has {math.prod(w.shape)} weights where the CPU's layout has {total}; "
            "the GPU's layout, with two biases for each gate, is not supported"
        )
    flat = b.reshape(w, (total,))
    pieces = [
        _slice(b, flat, 0, gates * start, gates * width)
        for start, width in zip(accumulate([0, *columns[:-1]]), columns, strict=True)
    ]
    matrices = [b.reshape(piece, (gates, -1)) for piece in pieces[: 2 * count]]
    biases = pieces[2 * count :] or [b.fill((gates,), 0, w.dtype)] * count
    return [
        (permuted(concat(matrices[index::count], 1), (1, 0)), bias)
        for index, bias in enumerate(biases)
    ]


def _unrolled_backward(
    b: Builder, cell: _Cell, steps: int, dy: Value, dh: Value, dc: Value
) -> _Gradients:
    """Back through the saved gates, one step at a time."""
    saved = cell.node
    width, hidden = b.dims(cell.x)[2], b.dims(cell.h)[2]
    assert isinstance(width, int) and isinstance(hidden, int)
    from_input = _slice(b, cell.weight, 0, 0, width)
    from_state = permuted(_slice(b, cell.weight, 0, width, hidden), (1, 0))
    columns: list[Value] = []
    for step in reversed(range(steps)):
        gates = (saved.i, saved.j, saved.f, saved.o, saved.tanhc)
        i, j, f, o, tanh_c = (b.item(gate, step) for gate in gates)
        c_before = b.item(saved.output_c, step - 1) if step else b.item(cell.c, 0)
        dh = dh + b.item(dy, step)
        dc = dc + dh * o * (1 - square(tanh_c))
        slopes = {
            "i": dc * j * i * (1 - i),
            "j": dc * i * (1 - square(j)),
            "f": dc * c_before * f * (1 - f),
            "o": dh * tanh_c * o * (1 - o),
        }
        columns.insert(0, concat([slopes[gate] for gate in _GATE_ORDER], 1))
        dh, dc = columns[0] @ from_state, dc * f
    slope = concat(columns, 0)
    states = _slice(b, concat([cell.h, saved.output_h], 0), 0, 0, steps)
    inputs = b.reshape(concat([cell.x, states], 2), (-1, width + hidden))
    dx = b.reshape(slope @ permuted(from_input, (1, 0)), b.dims(cell.x))
    return _Gradients(permuted(inputs, (1, 0)) @ slope, sum_over(slope, 0), dx, dh, dc)


def _packed(b: Builder, grads: list[_Gradients], sizes: _Sizes) -> Value:
    """The inverse of `_unpacked`, for the gradients."""
    inputs, hiddens = [], []
    for grad, width in zip(grads, sizes.widths(), strict=True):
        matrix = permuted(grad.dw, (1, 0))
        inputs.append(_slice(b, matrix, 1, 0, width))
        hiddens.append(_slice(b, matrix, 1, width, sizes.hidden))
    biases = [grad.db for grad in grads if sizes.has_bias]
    return concat([b.reshape(part, (-1,)) for part in inputs + hiddens + biases], 0)


def _in_order(b: Builder, x: Value, direction: int) -> Value:
    if not direction:
        return x
    return ReverseV2(b.graph, x, b.tensor((0,))).y


def _slice(b: Builder, x: Value, axis: int, start: int, size: int) -> Value:
    # Only sequences and states can be of unknown rank.
    shape = x.shape or (-1, -1, -1)
    if shape[axis] == size:
        return x
    starts = with_size((0,) * len(shape), axis, start)
    sizes = with_size(shape, axis, size)
    return Slice(b.graph, x, b.tensor(starts), b.tensor(sizes)).result
