"""Elementwise mappings where GE's op of the same name would give something else."""

import numpy as np
import pytest

from opweave import DType, Session
from opweave.core.source import ScalarType, TensorType
from source_models import one_op, tensor, tuple_of

RNG = np.random.default_rng(0)
ANY_RANK = TensorType(DType.FLOAT32, None)


@pytest.mark.parametrize("rank_is_known", [True, False])
@pytest.mark.parametrize(
    ("shape", "count"),
    [
        ((), 1),
        ((4,), 1),
        ((2, 3), 3),
        ((2, 3, 3), 3),
        ((2, 2, 1, 1), 2),
        ((2, 3, 4), 1),
    ],
)
def test_prelu_and_its_gradient_lie_along_axis_1(shape, count, rank_is_known):
    x, dy = RNG.normal(size=(2, *shape)).astype(np.float32)
    weight = np.float32([0.25, -0.5, 2][:count])
    slopes = weight.reshape(-1, *[1] * (len(shape) - 2)) if shape else weight[0]
    like, vector = tensor(*shape) if rank_is_known else ANY_RANK, tensor(count)

    (y,) = one_op("PReLU", like, like, vector).run(x, weight)
    grad = one_op("PReLUGrad", tuple_of(like, vector), like, like, vector)
    dx, d_weight = grad.run(dy, x, weight)

    assert y.shape == dx.shape == shape
    np.testing.assert_allclose(y, np.maximum(x, 0) + slopes * np.minimum(x, 0))
    np.testing.assert_allclose(dx, dy * np.where(x > 0, 1, slopes))
    terms = dy * np.minimum(x, 0)
    sums = [terms[:, i].sum() for i in range(count)] if count > 1 else [terms.sum()]
    np.testing.assert_allclose(d_weight, sums, atol=1e-6)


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


def run_as_the_950(net, *inputs):
    def apply_mask(x, mask, keep_prob):
        kept = np.unpackbits(mask, count=x.size, bitorder="little")
        return x if keep_prob == 1 else x * kept / keep_prob

    return Session(kernels={"DropOutDoMask": apply_mask}).run(net.lower(), inputs)


def test_dropout_works_on_a_chip_that_ignores_the_mask_at_a_keep_prob_of_1():
    like, ones = tensor(128), np.ones(128, np.float32)
    net = one_op("Dropout", tuple_of(like, like), like, keep_prob=0.25, Seed0=1)
    y, mask = run_as_the_950(net, ones)
    assert set(mask) == {0, 1} and y.tolist() == (4 * mask).tolist()

    results = tuple_of(like, tensor(16, dtype="uint8"))
    y, _ = run_as_the_950(one_op("DropoutExt", results, like, 1.0, 3, 12), ones)
    assert not y.any()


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


def test_a_tensor_of_rank_0_becomes_a_tuple_of_one():
    result = tuple_of(ScalarType(DType.FLOAT32))
    (y,) = one_op("TensorToTuple", result, tensor()).run(np.float32(2))
    assert y.shape == () and y == 2
