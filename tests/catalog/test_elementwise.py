"""The `elementwise` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import ANY_RANK, kernel_values
from one_op import run_op
from opweave import DType
from opweave.errors import ExecutionError
from source_models import one_op, tensor


@pytest.mark.parametrize("sizes_are_known", [True, False])
@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        ([1, 2], [1, 2], True),
        ([1, 2], [1, 3], False),
        ([1, 2], [1, 2, 3], False),
        ([1, 1], [1], False),
        ([[1], [2]], [1, 2], False),
        ([[1, 2]], [[1], [2]], False),
        (1, 1, True),
        (1, [1], False),
        ([], [], True),
        ([np.nan], [np.nan], False),
    ],
)
def test_equal_compares_shapes_too(x, y, expected, sizes_are_known):
    x, y = np.asarray(x, np.float32), np.asarray(y, np.float32)
    types = [tensor(*side.shape) if sizes_are_known else ANY_RANK for side in (x, y)]
    (same,) = one_op("EqualExt", tensor(1, dtype="bool"), *types).run(x, y)
    assert same.tolist() == [expected]


def test_a_quotient_of_integers_that_stays_one_is_truncated():
    ints = tensor(2, dtype="int32")
    assert one_op("Div", ints, ints, 2).run(np.int32([7, -7]))[0].tolist() == [3, -3]


@pytest.mark.parametrize(
    ("primitive", "x", "number", "expected"),
    [
        ("Muls", [0, 0.25], 2.0**17, [0, 32768]),
        ("Muls", [32768, -np.inf], 2.0**-27, [2**-12, -np.inf]),
        ("Divs", [32768, 64], 65536, [0.5, 2**-10]),
    ],
)
def test_a_number_need_not_fit_a_float16_tensor(primitive, x, number, expected):
    half = tensor(2, dtype="float16")
    (y,) = one_op(primitive, half, half, number).run(np.float16(x))
    assert y.dtype == np.float16 and y.tolist() == expected


def test_select_lines_its_condition_up_with_the_first_dims():
    condition, ones = np.array([[True, False], [False, False]]), np.ones((2, 2, 2))
    y = run_op("Select", condition, ones, ones * 0)
    assert y.tolist() == [[[1, 1], [0, 0]], [[0, 0], [0, 0]]]


def test_zero_times_the_log_of_zero_is_zero():
    assert run_op("Xlogy", [0.0, 1.0], [0.0, 0.0]).tolist() == [0, -np.inf]


def test_bits_are_packed_only_in_whole_bytes():
    with pytest.raises(ExecutionError, match="not a multiple of 8"):
        run_op("CompareAndBitpack", [1.0, 2.0], 0.0)


def test_bitcast_adds_and_uses_up_a_dim():
    halves = run_op("Bitcast", [1.0], type=DType.UINT16)
    assert halves.tolist() == [[0, 0x3F80]]
    assert run_op("Bitcast", halves, type=DType.FLOAT32).tolist() == [1.0]


test_kernel_values = kernel_values(
    ("Div", ([7, -7], 2), {}, [3, -4]),
    ("FloorDiv", ([7, -7], 2), {}, [3, -4]),
    ("Mod", ([7, -7], 2), {}, [1, -1]),
    ("FloorMod", ([7, -7], 2), {}, [1, 1]),
    ("Pow", ([2, -1, 2], [-1, -3, 3]), {}, [0, -1, 8]),
    ("Exp", (1.0,), {"base": 2.0, "scale": 2.0, "shift": 1.0}, 8),
    ("Log", (3.0,), {"base": 2.0, "scale": 2.0, "shift": 2.0}, 3),
    ("Erf", ([1.0],), {}, [0.8427008]),
)
