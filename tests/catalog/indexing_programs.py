"""Small programs that index, view and assign, each in MindSpore's and NumPy's spelling.

A program leaves its result in `y`, and may use a parameter of ones, `weight`.
`tests/export/indexing_cases.py` exports them.
"""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

EXPORTS = Path(__file__).with_name("indexing_programs.npz")

INPUTS = {
    "x": np.random.default_rng(0).normal(size=(3, 4, 5)).astype(np.float32),
    "rows": np.array([2, 0]),
    "back": np.array([-1, 1]),
    "mask": np.array([True, False, True]),
    "i": np.array(1),
}


class Program(NamedTuple):
    mindspore: str
    numpy: str
    # Whether it is also exported with unknown dims, and with its gradient.
    dynamic: bool = True
    gradient: bool = False

    @property
    def inputs(self):
        return {
            k: v for k, v in INPUTS.items() if re.search(rf"\b{k}\b", self.mindspore)
        }

    @property
    def variants(self):
        return ["static"] + ["dynamic"] * self.dynamic + ["gradient"] * self.gradient


def read(mindspore, numpy=None, **options):
    options = {"gradient": True} | options
    return Program(f"y = {mindspore}", f"y = {numpy or mindspore}", **options)


def write(mindspore, numpy=None, **options):
    start = "y = x * x - x; "
    return Program(start + mindspore, start + (numpy or mindspore), **options)


PROGRAMS = [
    read("x[:, ::2, None]"),
    read("x[..., -1]"),
    read("x[::-1, 3:0:-2]"),
    read("x[1, None, ..., 1:3]"),
    read("x[-1][-2][1]"),
    read("x[:, :0]"),
    read("x[1:10, -9:2]"),
    read("x[True]"),
    read("x[i]"),
    read("x[i, 1:]"),
    read("x[i:]", gradient=False),
    read("x[back]"),
    read("x[:, rows]"),
    read("x[rows, :, rows]"),
    read("x[[0, 2], 1]"),
    read("x[..., rows, None]"),
    read("x[None, 1:, [-1, 0], ::2]"),
    read("x[rows, ..., 1]"),
    read("x[[True, False, True], 1:3]"),
    read("x[mask]", gradient=False),
    read("x[x > 0]", gradient=False),
    read("(x > 0)[::2, ..., 1]", gradient=False),
    read("x[:1].broadcast_to((2, 3, -1, -1))", "np.broadcast_to(x[:1], (2, 3, 4, 5))"),
    read("x.tile((2,))", "np.tile(x, 2)"),
    read("x.repeat(2, 1, 1, 2)", "np.tile(x, (2, 1, 1, 2))"),
    read("x.view(4, -1).T", "x.reshape(4, -1).T"),
    read("x.take(back)"),
    read("mint.flatten(x, 1)", "x.reshape(3, 20)"),
    read("mint.transpose(x, 0, -1)", "x.swapaxes(0, -1)"),
    read("mint.narrow(x, 1, -3, 2)", "x[:, 1:3]"),
    read("mint.select(x, 2, -2)", "x[..., -2]"),
    read("mint.chunk(x, 2, -1)[1]", "x[..., 3:]", dynamic=False),
    read("mint.split(x, 3, 1)[1]", "x[:, 3:]", dynamic=False),
    read("mint.split(x, (1, 3), 1)[1]", "x[:, 1:]"),
    read("mint.unbind(x, 1)[2]", "x[:, 2]", dynamic=False),
    read("mint.stack((x, x * x), -2)", "np.stack((x, x * x), -2)"),
    read("mint.broadcast_to(x[:, :1], (-1, 2, -1))", "x[:, [0, 0]]"),
    read("mint.index_select(x, 1, rows)", "x[:, rows]"),
    read("mint.repeat_interleave(x, 2, 1)", "x.repeat(2, 1)"),
    read("mint.diag(x[0], 1)", "np.diag(x[0], 1)"),
    read("mint.diag(x[0, 0], -1)", "np.diag(x[0, 0], -1)"),
    read("mint.nn.functional.embedding(rows, x[0])", "x[0][rows]"),
    read("mint.masked_select(x, x > 0)", "x[x > 0]", gradient=False),
    read("x.masked_fill(x > 0, 2.0)", "np.where(x > 0, 2, x)"),
    write("y[1, 2] = 5.0"),
    write("y[i, 1] = x[0, 0]"),
    write("y[:, ::2] = 1.5"),
    write("y[..., -1] = x[..., 0]", gradient=True),
    write("y[back] = 0.0"),
    write("y[rows, rows] = x[0, :2]"),
    # With unknown dims MindSpore leaves these negative, and then refuses them itself.
    write("y[rows, back] = x[0, :2]", dynamic=False),
    write("y[:, rows, 1:] = x[:, :2, :4]"),
    write("y[rows, ..., 1] = x[:2, :, 0]"),
    write("y[1, None, ::2] = x[:1, :2]"),
    write("y[::2] = x[1]"),
    write("y[:, 3:1] = 1.0"),
    write("y[mask] = 7.0"),
    write("y[y > 0] = 0.0"),
    write("y[1:] += 1"),
    write("y[1:] = x[:2]", gradient=True),
    write("y[rows] += 1"),
    write("y = y > 0; y[1:] = True"),
    write("y.index_put_((rows, back), x[0, 0])", "y[rows, back] = x[0, 0]"),
    write("y.masked_fill_(x > 0, 1.0)", "y[x > 0] = 1"),
    write(
        "y = y[0]; e = mint.nn.functional.embedding(rows, y, max_norm=1.5); y = y + e[1]",
        "y = y[0]; norms = np.linalg.norm(y[rows], axis=1, keepdims=True); "
        "y[rows] *= np.minimum(1.5 / norms, 1); y = y + y[0]",
    ),
    # Writes through views
    write("mint.narrow(y, 1, 1, 2).copy_(x[:, :2])", "y[:, 1:3] = x[:, :2]"),
    write("mint.select(y, 2, -1).fill_(3.0)", "y[..., -1] = 3"),
    write("mint.transpose(y, 0, 2).copy_(x[:, 0, 0])", "y.T[...] = x[:, 0, 0]"),
    write("mint.select(mint.permute(y, (2, 0, 1)), 1, 1).zero_()", "y[1] = 0"),
    write("mint.split(y, (1, 3), 1)[1].mul_(x[:, 1:])", "y[:, 1:] *= x[:, 1:]"),
    write("mint.unbind(y, 0)[2].copy_(x[0])", "y[2] = x[0]", dynamic=False),
    write("mint.unsqueeze(y, 0).add_(x)", "y += x"),
    write(
        "v = mint.select(y, 0, 1); before = v * 2; y.copy_(x); y = before + v",
        "y = y[1] * 2 + x[1]",
    ),
    write(
        "v = mint.narrow(y, 2, 0, 3); w = mint.narrow(y, 2, 2, 3); v.zero_(); y = w * 2",
        "y[..., :3] = 0; y = y[..., 2:] * 2",
    ),
    write(
        "mint.select(y, 0, 1).index_add_(0, rows, x[0, :2])",
        "y[1][rows] += x[0, :2]",
    ),
    write(
        "y = y + weight; mint.narrow(weight, 1, 1, 1).mul_(3.0); y = y * weight",
        "y = y + weight; weight[:, 1] *= 3; y = y * weight",
    ),
    write(
        "v = mint.select(y, 1, 2)\nif i > 0:\n  v.copy_(x[:, 0])\ny = y + v[0]",
        "y[:, 2] = x[:, 0]; y = y + y[0, 2]",
    ),
    write("\nif i > 1:\n  mint.select(y, 1, 2).zero_()", "pass"),
    write(
        "k = i * 0\nwhile k <= i:\n  mint.narrow(y, 0, 1, 2).add_(x[0])\n  k = k + 1",
        "y[1:] += 2 * x[0]",
    ),
    # In MindSpore's graph mode these two make copies.
    write("mint.reshape(y, (-1,)).fill_(2.0)", "pass"),
    write("mint.squeeze(mint.narrow(y, 0, 1, 1), 0).zero_()", "pass"),
]
