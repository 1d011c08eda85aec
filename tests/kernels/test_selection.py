"""Selection and rearranging kernels, in the settings that no primitive's example reaches."""

import numpy as np
import pytest

from one_op import run_op
from opweave import DType, OpweaveError

ROW = [3.0, 1.0, 3.0, 0.0]
IMAGE = np.arange(8, dtype=np.float32)

CASES = [
    ("Where", [[[0, 2], [3, 0]]], {}, [[0, 1], [1, 0]]),
    ("Expand", [[[1], [2]], [1, 2]], {}, [[1, 1], [2, 2]]),
    ("AsStrided", [IMAGE, [2, 2], [3, 2], 1], {}, [[1, 3], [4, 6]]),
    ("RepeatInterleave", [[[1, 2], [3, 4]], [0, 2, 1, 0]], {}, [2, 2, 3]),
    ("RepeatInterleaveGrad", [ROW, 2], {}, [4, 3]),
    ("ScatterNonAliasingAdd", [ROW, [[1], [1]], [2.0, 4.0]], {}, [3, 7, 3, 0]),
    ("Cumsum", [ROW, 0], {"exclusive": True, "reverse": True}, [4, 3, 0, 0]),
    ("CumulativeLogsumexp", [[2.0, 5.0], 0], {"exclusive": True}, [-np.inf, 2]),
    ("InTopK", [[ROW, ROW], [2, 1], 1], {}, [True, False]),
    (
        "DepthToSpace",
        [IMAGE.reshape(1, 1, 1, 8)],
        {"block_size": 2, "mode": "CRD"},
        [[[[0, 4], [1, 5]], [[2, 6], [3, 7]]]],
    ),
    (
        "SpaceToBatch",
        [IMAGE.reshape(1, 2, 2, 2), [[0, 0], [0, 0]]],
        {"block_size": 2},
        IMAGE.reshape(4, 1, 1, 2),
    ),
    (
        "Im2col",
        [IMAGE.reshape(1, 2, 2, 2)],
        {"ksizes": [2, 1]},
        [[[[0, 1, 4, 5], [2, 3, 6, 7]]]],
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), CASES)
def test_worked_examples(op, inputs, attrs, expected):
    assert run_op(op, *inputs, **attrs).tolist() == np.asarray(expected).tolist()


@pytest.mark.parametrize(("largest", "places"), [(True, [0, 2, 1]), (False, [3, 1, 0])])
def test_top_k_prefers_the_earlier_of_equals(largest, places):
    values, indices = run_op("TopKV2", np.c_[ROW], 3, dim=0, largest=largest)
    assert indices.ravel().tolist() == places
    assert values.ravel().tolist() == [ROW[place] for place in places]


def test_bitcast_adds_and_uses_up_a_dim():
    halves = run_op("Bitcast", [1.0], type=DType.UINT16)
    assert halves.tolist() == [[0, 0x3F80]]
    assert run_op("Bitcast", halves, type=DType.FLOAT32).tolist() == [1.0]


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "message"),
    [
        ("CheckNumerics", [[np.nan]], {"message": "in the loss"}, "NaN.*in the loss"),
        ("AsStrided", [IMAGE, [2], [8], 0], {}, r"index 8 is outside \[0, 8\)"),
        ("MaskedScatter", [ROW, [True] * 4, [1.0]], {}, "4 places for 1 updates"),
        ("SegmentSum", [ROW, [0, 1, 0, 1]], {}, "sorted"),
        ("TopK", [ROW, 5], {}, "k is 5"),
    ],
)
def test_bad_inputs_are_named(op, inputs, attrs, message):
    with pytest.raises(OpweaveError, match=message):
        run_op(op, *inputs, **attrs)
