"""The `shape` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import (
    assert_results,
    check,
    check_exactly,
    floats,
    kernel_refusals,
    kernel_values,
    open_sizes,
    random,
    type_of,
)
from one_op import run_op
from opweave import DType
from source_models import one_op, only, tensor


def test_eye_without_columns():
    check("Eye", (2, 0, 43), np.eye(2, 0, dtype=np.float32))


def test_pixel_shuffle():
    x, y = random(2, 8, 3, 2), np.zeros((2, 2, 6, 4))
    for n, c, h, w in np.ndindex(y.shape):
        y[n, c, h, w] = x[n, c * 4 + h % 2 * 2 + w % 2, h // 2, w // 2]
    check("PixelShuffle", (x, 2), floats(y))


# As PyTorch gives them.
@pytest.mark.parametrize(
    ("bounds", "dtype", "expected"),
    [
        ((254, 259, 2), "bfloat16", [254, 256, 258]),
        ((2047, 2051, 1), "float16", [2047, 2048, 2048, 2050]),
        ((125, 128, 1), "int8", [125, 126, 127]),
        ((2**24, 2**24 + 3, 1), "float32", [2**24, 2**24, 2**24 + 2]),
        ((0, 2.5, 1), "int64", [0, 1, 2]),
        ((1.0, -0.1, -0.5), "float16", [1, 0.5, 0]),
    ],
)
@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_arange_does_not_round_its_bounds(bounds, dtype, expected, described):
    expected = np.array(expected, DType.of(dtype).numpy)
    check_exactly("Arange", (*bounds, None), expected, described=described)


@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_linspace_holds_large_integers(dtype):
    expected = np.array([0, 2**24 + 1, 2**25 + 2], dtype)
    check_exactly("LinSpaceExt", (0, 2**25 + 2, 3, None), expected)


@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_space_to_depth_keeps_the_channels_of_a_pixel_together(described):
    x = np.arange(8, dtype=np.float32).reshape(1, 2, 2, 2)
    result = tensor(-1, -1, -1, -1)
    net = one_op("SpaceToDepth", result, described(x), block_size=2)
    assert_results(
        net.run(x),
        floats([0, 4, 1, 5, 2, 6, 3, 7]).reshape(1, 8, 1, 1),
        (0, 0),
        strict=True,
    )


BLANK, MARGINS = np.zeros((4, 2, 2, 2), np.float32), [[0, 0], [0, 0]]
NCHW = {"block_size": 2, "formats": {"x": "NCHW"}}


def test_the_bounds_of_a_slice_share_a_dtype():
    graph = check_exactly(
        "Slice", (floats(range(4)), np.int32([1]), (2,)), floats([1, 2])
    )
    _, offsets, size = only(graph, "Slice").inputs
    assert offsets.dtype is size.dtype


TABLE = np.array([[1, 2, 3], [4, 5, 6]])


def test_split_v_works_out_one_size():
    parts = run_op("SplitV", [1, 2, 3], [-1, 1], 0, num_split=2, outputs=2)
    assert [part.tolist() for part in parts] == [[1, 2], [3]]


ROW = [3.0, 1.0, 3.0, 0.0]
EIGHT = np.arange(8, dtype=np.float32)


test_kernel_refusals = kernel_refusals(
    ("SpaceToBatch", [BLANK, MARGINS], NCHW, "NCHW is disputed"),
    ("BatchToSpace", [BLANK, MARGINS], NCHW, "NCHW is disputed"),
    ("Range", [0.0, 0.3, 0.1], {}, "infers 4 elements, and folds 3"),
    ("Fill", ([1 << 30, 1 << 30], 0.0), {}, "over the limit"),
    ("Tile", ([1], [1 << 50]), {}, "over the limit"),
    ("Range", (0, 1 << 50, 1), {}, "over the limit"),
    ("Pad", ([1], [[0, 1 << 50]]), {}, "over the limit"),
    ("MirrorPad", ([1, 2], [[2, 0]]), {"mode": "REFLECT"}, "cannot mirror"),
    ("AsStrided", [EIGHT, [2], [8], 0], {}, r"index 8 is outside \[0, 8\)"),
)


test_kernel_values = kernel_values(
    ("DataFormatDimMap", ([0, 1, 2, 3, -1],), {}, [0, 2, 3, 1, 1]),
    ("TransShape", (TABLE,), {"outShape": [3, 2]}, [[1, 2], [3, 4], [5, 6]]),
    ("Unsqueeze", ([1, 2],), {"axes": [0, 2]}, [[[1], [2]]]),
    ("GetShape", ([TABLE, [7]],), {}, [2, 3, 1]),
    ("Flatten", (TABLE,), {"axis": 0}, [[1, 2, 3, 4, 5, 6]]),
    ("Reshape", (TABLE, [3, 1]), {"axis": 1}, TABLE[..., None]),
    ("Range", (5, 0, -2), {}, [5, 3, 1]),
    ("FillD", (7,), {"dims": [2]}, [7, 7]),
    ("Tile", ([1, 2], [2]), {}, [1, 2, 1, 2]),
    ("Slice", (TABLE, [1, 1], [1, -1]), {}, [[5, 6]]),
    (
        "StridedSlice",
        (TABLE, [1, 0, 0], [0, 0, 0], [1, 1, -1]),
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
    ("Expand", [[[1], [2]], [1, 2]], {}, [[1, 1], [2, 2]]),
    ("AsStrided", [EIGHT, [2, 2], [3, 2], 1], {}, [[1, 3], [4, 6]]),
    ("RepeatInterleave", [[[1, 2], [3, 4]], [0, 2, 1, 0]], {}, [2, 2, 3]),
    ("RepeatInterleaveGrad", [ROW, 2], {}, [4, 3]),
    (
        "DepthToSpace",
        [EIGHT.reshape(1, 1, 1, 8)],
        {"block_size": 2, "mode": "CRD"},
        [[[[0, 4], [1, 5]], [[2, 6], [3, 7]]]],
    ),
    (
        "SpaceToBatch",
        [EIGHT.reshape(1, 2, 2, 2), [[0, 0], [0, 0]]],
        {"block_size": 2},
        EIGHT.reshape(4, 1, 1, 2),
    ),
)


@pytest.mark.parametrize(
    ("pads", "contiguous", "pairs"),
    [
        ([1, 2, 0, 3], True, [(0, 0), (0, 3), (1, 2)]),
        ([1, 2, 0, 3], False, [(0, 0), (2, 3), (1, 0)]),
        ([2], False, [(0, 0), (0, 0), (2, 2)]),
    ],
)
def test_pads_whose_number_only_the_run_shows(pads, contiguous, pairs):
    x = random(2, 3, 4)
    settings = {"mode": "edge", "paddings_contiguous": contiguous}
    expected = np.pad(x, pairs, "edge")
    check(
        "PadV3", [x, np.int64(pads), None], expected, described=open_sizes, **settings
    )
