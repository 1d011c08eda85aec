"""Settings and ops that MindSpore's CPU kernels cannot vouch for, worked by hand."""

import numpy as np
import pytest

from one_op import run_op

ROWS = [[1.0], [1.0]]

CASES = [
    # accum = 2 * 0.5 + 3 = 4; var = 1 - 0.1 * (3 + 0.5 * 4)
    (
        "ApplyMomentum",
        (1.0, 2.0, 0.1, 3.0, 0.5),
        {"use_nesterov": True},
        {"var": 0.5, "accum": 4},
    ),
    # m = 2, v = 4, rate = 0.1 * 0.5 / 0.5; var = 1 - 0.1 * (0.5 * 2 + 0.5 * 4) / 2
    (
        "ApplyAdamD",
        (1.0, 0.0, 0.0, 0.5, 0.75, 0.1, 0.5, 0.75, 0.0, 4.0),
        {"use_nesterov": True},
        {"var": 0.85, "m": 2, "v": 4},
    ),
    (
        "ApplyAdagradD",
        (1.0, 4.0, 0.1, 3.0),
        {"update_slots": False},
        {"var": 0.85, "accum": 4},
    ),
    # var = 1 - 0.1 * 3 / (2 + 1)
    (
        "ApplyAdagradV2D",
        (1.0, 4.0, 0.1, 3.0),
        {"epsilon": 1.0, "update_slots": False},
        {"var": 0.9, "accum": 4},
    ),
    (
        "SparseApplyAdagradD",
        (ROWS, [[4.0], [4.0]], [[3.0]], [1]),
        {"lr": 0.1, "update_slots": False},
        {"var": [[1], [0.85]], "accum": [[4], [4]]},
    ),
    # A repeated row: accum goes 0, 9, 25; var = 1 - 0.1 * (3 / 3 + 4 / 5)
    (
        "SparseApplyAdagradD",
        (ROWS, [[0.0], [0.0]], [[3.0], [4.0]], [0, 0]),
        {"lr": 0.1},
        {"var": [[0.82], [1]], "accum": [[25], [0]]},
    ),
    # accum = 25, rate = 0.1; var = (1 - 0.3 - 0.1 * 1) / (1 + 0.1 * 2)
    (
        "SparseApplyProximalAdagradD",
        (ROWS, [[16.0], [16.0]], 0.5, 1.0, 2.0, [[3.0]], [1]),
        {},
        {"var": [[1], [0.5]], "accum": [[16], [25]]},
    ),
    # linear = 3 + 2 * 0.5 - (5 - 4) / 0.5 = 2; var = (1 - 2) / (5 / 0.5 + 2 * 5)
    (
        "SparseApplyFtrlV2D",
        (ROWS, [[16.0], [16.0]], [[0.0], [0.0]], [[3.0]], [0]),
        {"lr": 0.5, "l1": 1.0, "l2": 5.0, "l2_shrinkage": 0.5, "lr_power": -0.5},
        {"var": [[-0.05], [1]], "accum": [[25], [16]], "linear": [[2], [0]]},
    ),
    # First step: the corrected ratio is sign(-grad); var = 1 - 0.1 * (-1 + 0.5)
    (
        "ApplyAdamW",
        (1.0, 0.0, 0.0, 1.0, 1.0, 0.1, 0.5, 0.5, 0.75, 0.0, 4.0),
        {"maximize": True},
        {"var": 1.05, "m": -2, "v": 4},
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), CASES)
def test_update(op, inputs, attrs, expected):
    state = run_op(op, *inputs, **attrs)
    for name, value in expected.items():
        np.testing.assert_allclose(state[name], value, rtol=1e-6, err_msg=name)


@pytest.mark.parametrize(
    ("use_clip", "lr", "trust"), [(False, 0.5, 0.1), (True, 0.5, 0.2), (True, 0.01, 1)]
)
def test_lars(use_clip, lr, trust):
    # trust = 0.16 * 5 / (2 + 1 * 5 + 1)
    inputs = [3.0, 4.0], [0.0, 2.0], 25.0, 4.0, 1.0, lr
    g = run_op("LarsV2Update", *inputs, hyperpara=0.16, epsilon=1.0, use_clip=use_clip)
    np.testing.assert_allclose(g, [3 * trust, 6 * trust], rtol=1e-6)
