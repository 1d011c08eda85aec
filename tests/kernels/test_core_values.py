"""Small results worked by hand from GE's op comments."""

import numpy as np
import pytest

from one_op import run_op
from opweave import Registry
from opweave.errors import ExecutionError, RegistryError
from opweave.kernels.registration import built_in_kernels, kernel

M = np.array([[1, 2, 3], [4, 5, 6]])
ROW = np.array([[[[0.0, 4.0]]]])
POOL = {"ksize": [1, 1, 1, 2], "strides": [1] * 4, "data_format": "NCHW"}

CASES = [
    ("DataFormatDimMap", ([0, 1, 2, 3, -1],), {}, [0, 2, 3, 1, 1]),
    ("TransShape", (M,), {"outShape": [3, 2]}, [[1, 2], [3, 4], [5, 6]]),
    ("Unsqueeze", ([1, 2],), {"axes": [0, 2]}, [[[1], [2]]]),
    ("GetShape", ([M, [7]],), {}, [2, 3, 1]),
    ("Flatten", (M,), {"axis": 0}, [[1, 2, 3, 4, 5, 6]]),
    ("Reshape", (M, [3, 1]), {"axis": 1}, M[..., None]),
    ("Range", (5, 0, -2), {}, [5, 3, 1]),
    ("FillD", (7,), {"dims": [2]}, [7, 7]),
    ("Tile", ([1, 2], [2]), {}, [1, 2, 1, 2]),
    ("Div", ([7, -7], 2), {}, [3, -4]),
    ("FloorDiv", ([7, -7], 2), {}, [3, -4]),
    ("Mod", ([7, -7], 2), {}, [1, -1]),
    ("FloorMod", ([7, -7], 2), {}, [1, 1]),
    ("Pow", ([2, -1, 2], [-1, -3, 3]), {}, [0, -1, 8]),
    ("Exp", (1.0,), {"base": 2.0, "scale": 2.0, "shift": 1.0}, 8),
    ("Log", (3.0,), {"base": 2.0, "scale": 2.0, "shift": 2.0}, 3),
    ("Erf", ([1.0],), {}, [0.8427008]),
    ("ReduceSum", (M, np.zeros(0, int)), {}, M),
    ("ReduceMean", (M, np.zeros(0, int)), {"noop_with_empty_axes": False}, 3),
    ("ReduceMaxD", (M,), {"axes": [-1], "keep_dims": True}, [[3], [6]]),
    ("Slice", (M, [1, 1], [1, -1]), {}, [[5, 6]]),
    (
        "StridedSlice",
        (M, [1, 0, 0], [0, 0, 0], [1, 1, -1]),
        {"shrink_axis_mask": 1, "new_axis_mask": 2, "begin_mask": 4},
        [[6, 5]],
    ),
    ("PadV3", ([1, 2, 3], [2, -1]), {"mode": "reflect"}, [3, 2, 1, 2]),
    (
        "PadV3",
        ([[1]], [1, 1, 0, 0], 9),
        {"paddings_contiguous": False},
        [[9, 9], [9, 1]],
    ),
    ("GatherV2", (M, [[2], [0]], 1), {"batch_dims": 1}, [[3], [4]]),
    ("GatherNd", (M, [[1, 2], [0, 0]]), {}, [6, 1]),
    ("GatherElements", (M, [[2, 0]]), {"dim": 1}, [[3, 1]]),
    ("TensorScatterUpdate", ([1, 2], [[1]], [9]), {}, [1, 9]),
    ("OneHot", ([1, -1, 0], 2, 5, 0), {"axis": 0}, [[0, 0, 5], [5, 0, 0]]),
    ("Select", ([True, False], M, -M), {}, [[1, 2, 3], [-4, -5, -6]]),
    ("UnsortedSegmentSum", ([1, 2, 4], [1, -1, 1], 2), {}, [0, 5]),
    ("AvgPool", (ROW,), {**POOL, "padding": "SAME"}, [[[[2, 4]]]]),
    ("MaxPool", (-ROW,), {**POOL, "padding": "SAME"}, [[[[0, -4]]]]),
    ("ResizeBilinearV2", (ROW, [1, 4]), {}, [[[[0, 2, 4, 4]]]]),
    (
        "ResizeBilinearV2",
        (ROW, [1, 4]),
        {"half_pixel_centers": True},
        [[[[0, 1, 3, 4]]]],
    ),
    (
        "ResizeNearestNeighborV2",
        (ROW, [1, 3]),
        {"align_corners": True},
        [[[[0, 4, 4]]]],
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), CASES)
def test_value(op, inputs, attrs, expected):
    result = run_op(op, *inputs, **attrs)
    assert result.shape == np.shape(expected)
    np.testing.assert_allclose(result, expected, rtol=1e-6)


def test_split_v_works_out_one_size():
    parts = run_op("SplitV", [1, 2, 3], [-1, 1], 0, num_split=2, outputs=2)
    assert [part.tolist() for part in parts] == [[1, 2], [3]]


def test_non_zero_pair():
    found = run_op("NonZeroWithValue", [[0, 5], [7, 8]], transpose=True)
    assert [part.size for part in found] == [4, 8, 1]
    value, index = run_op("NonZeroWithValueShape", *found)
    assert (value.tolist(), index.tolist()) == ([5, 7, 8], [[0, 1, 1], [1, 0, 1]])


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "message"),
    [
        ("Fill", ([1 << 30, 1 << 30], 0.0), {}, "over the limit"),
        ("Tile", ([1], [1 << 50]), {}, "over the limit"),
        ("Range", (0, 1 << 50, 1), {}, "over the limit"),
        ("Pad", ([1], [[0, 1 << 50]]), {}, "over the limit"),
        ("GatherV2", (M, [-1], 0), {}, r"index -1 is outside \[0, 2\)"),
        ("MirrorPad", ([1, 2], [[2, 0]]), {"mode": "REFLECT"}, "cannot mirror"),
        ("MatMulV2", (M, M.T), {"offset_x": 1}, "does not support offset_x=1"),
        ("MatMulV2", (M, M.T, None, [1]), {}, "does not take input offset_w"),
    ],
)
def test_refusal(op, inputs, attrs, message):
    with pytest.raises(ExecutionError, match=rf"\({op}\): .*{message}"):
        run_op(op, *inputs, **attrs)


def test_every_kernel_is_for_a_known_op():
    assert not built_in_kernels().keys() - set(Registry().op_names)


def test_a_second_kernel_for_an_op_is_refused():
    built_in_kernels()
    with pytest.raises(RegistryError, match="Gelu already has a kernel"):
        kernel("Gelu")(np.tanh)
