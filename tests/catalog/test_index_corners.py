"""Shape and indexing mappings where GE's op of the same name means something else."""

import numpy as np
import pytest

from one_op import run_op
from opweave import DType
from opweave.errors import ExecutionError
from source_models import one_op, only, tensor


def array(values, dtype="int64"):
    return np.array(values, DType.of(dtype).numpy)


def types(*arrays, dynamic=False):
    return [
        tensor(*([-1] * a.ndim if dynamic else a.shape), dtype=a.dtype) for a in arrays
    ]


def check(net, inputs, expected):
    np.testing.assert_array_equal(net.run(*inputs)[0], expected, strict=True)


@pytest.mark.parametrize("dynamic", [False, True])
def test_the_gradient_of_gather_nd_takes_negative_and_repeated_indices(dynamic):
    inputs = array([[-1, 0], [0, -1], [2, -2]]), array([1, 2, 4], "float32")
    net = one_op("ScatterNd", tensor(3, 2), *types(*inputs, dynamic=dynamic), (3, 2))
    check(net, inputs, array([[0, 2], [0, 0], [5, 0]], "float32"))


@pytest.mark.parametrize("dynamic", [False, True])
def test_the_gradient_of_gather_d_takes_negative_and_repeated_indices(dynamic):
    inputs = array([[0] * 3], "float32"), array([[-1, 2]]), array([[1, 2]], "float32")
    x, index, dy = types(*inputs, dynamic=dynamic)
    net = one_op("GatherDGradV2", x, x, -1, index, dy)
    check(net, inputs, array([[0, 0, 3]], "float32"))


def test_index_add_has_int32_indices_that_are_not_negative():
    inputs = array([1, 1, 1], "float32"), array([-1, 2]), array([1, 2], "float32")
    x, index, source = types(*inputs)
    net = one_op("IndexAddExt", x, x, 0, index, source, 2)
    assert only(net.lower(), "InplaceIndexAdd").inputs[1].dtype is DType.INT32
    check(net, inputs, array([1, 1, 7], "float32"))


@pytest.mark.parametrize(
    ("primitive", "indices", "expected"),
    [
        ("InplaceAdd", (0, -3), [13, 20, 30]),
        ("InplaceSub", (2, 2), [10, 20, 27]),
        ("InplaceUpdate", (-1, 0), [2, 20, 1]),
    ],
)
def test_rows_may_repeat_and_count_from_the_end(primitive, indices, expected):
    inputs = array([10, 20, 30], "float32"), array([1, 2], "float32")
    net = one_op(primitive, tensor(3), *types(*inputs), indices=indices)
    check(net, inputs, array(expected, "float32"))


@pytest.mark.parametrize("dtype", ["int64", "float64"])
def test_adding_at_indices_keeps_all_64_bits(dtype):
    inputs = array([2**40, 0], dtype), array([[0], [0]]), array([1, 2**41], dtype)
    net = one_op("TensorScatterAdd", tensor(2, dtype=dtype), *types(*inputs))
    check(net, inputs, array([3 * 2**40 + 1, 0], dtype))


def test_a_python_float_is_scattered_with_the_precision_of_the_tensor():
    inputs = array([0, 0], "float64"), array([1])
    x, index = types(*inputs)
    check(
        one_op("ScatterValue", x, x, 0, index, 0.1), inputs, array([0, 0.1], "float64")
    )


def test_a_mask_is_broadcast_before_it_is_scattered_under():
    x, mask = tensor(2, 3), tensor(3, dtype="bool")
    graph = one_op("MaskedScatter", x, x, mask, tensor(6)).lower()
    assert only(graph, "MaskedScatter").inputs[1].shape == (2, 3)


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
@pytest.mark.parametrize("known", [False, True])
def test_arange_does_not_round_its_bounds(bounds, dtype, expected, known):
    result = tensor(len(expected) if known else -1, dtype=dtype)
    check(one_op("Arange", result, *bounds, None), (), array(expected, dtype))


@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_linspace_holds_large_integers(dtype):
    net = one_op("LinSpaceExt", tensor(3, dtype=dtype), 0, 2**25 + 2, 3, None)
    check(net, (), array([0, 2**24 + 1, 2**25 + 2], dtype))


@pytest.mark.parametrize("dynamic", [False, True])
def test_space_to_depth_keeps_the_channels_of_a_pixel_together(dynamic):
    x = np.arange(8, dtype=np.float32).reshape(1, 2, 2, 2)
    result = tensor(-1, -1, -1, -1)
    net = one_op("SpaceToDepth", result, *types(x, dynamic=dynamic), block_size=2)
    check(net, [x], array([0, 4, 1, 5, 2, 6, 3, 7], "float32").reshape(1, 8, 1, 1))


def test_select_lines_its_condition_up_with_the_first_dims():
    condition, ones = np.array([[True, False], [False, False]]), np.ones((2, 2, 2))
    y = run_op("Select", condition, ones, ones * 0)
    assert y.tolist() == [[[1, 1], [0, 0]], [[0, 0], [0, 0]]]


IMAGE, MARGINS = np.zeros((4, 2, 2, 2), np.float32), [[0, 0], [0, 0]]
NCHW = {"block_size": 2, "formats": {"x": "NCHW"}}


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "reason"),
    [
        ("SpaceToBatch", [IMAGE, MARGINS], NCHW, "NCHW is disputed"),
        ("BatchToSpace", [IMAGE, MARGINS], NCHW, "NCHW is disputed"),
        ("ScatterElements", [[0, 0], [-1], [1]], {}, "negative index is disputed"),
        ("InplaceAdd", [[0, 0], [1, -1], [1, 2]], {}, "an index is repeated"),
        ("NonZeroWithValue", [[[1]]], {}, "without transpose"),
        ("Range", [0.0, 0.3, 0.1], {}, "infers 4 elements, and folds 3"),
    ],
)
def test_kernels_refuse_what_huaweis_sources_dispute(op, inputs, attrs, reason):
    with pytest.raises(ExecutionError, match=reason):
        run_op(op, *inputs, **attrs)


def test_scaling_at_indices_of_unknown_sizes():
    inputs = array([2, 3], "float32"), array([[1], [1]]), array([5, 7], "float32")
    net = one_op("TensorScatterMul", tensor(-1), *types(*inputs, dynamic=True))
    check(net, inputs, array([2, 105], "float32"))


def test_a_scalar_is_selected_from_and_scattered_at():
    x, at = array(1.5, "float32"), array(0)
    check(one_op("IndexSelect", tensor(), tensor(), 0, *types(at)), [x, at], x)
    net = one_op("Scatter", tensor(2), tensor(2), 0, *types(at, x))
    check(net, [array([3, 4], "float32"), at, x], array([1.5, 4], "float32"))


def test_a_tensor_and_its_mask_are_broadcast_before_they_select():
    net = one_op("MaskedSelect", tensor(-1), tensor(2, 1), tensor(2, dtype="bool"))
    assert [x.shape for x in only(net.lower(), "MaskedSelect").inputs] == [(2, 2)] * 2
    inputs = array([[1], [2]], "float32"), array([True, True], "bool")
    check(net, inputs, array([1, 1, 2, 2], "float32"))


def test_the_bounds_of_a_slice_share_a_dtype():
    net = one_op("Slice", tensor(2), tensor(4), tensor(1, dtype="int32"), (2,))
    _, offsets, size = only(net.lower(), "Slice").inputs
    assert offsets.dtype is size.dtype
    check(
        net, [array(range(4), "float32"), array([1], "int32")], array([1, 2], "float32")
    )


@pytest.mark.parametrize("dynamic", [False, True])
def test_assignment_takes_negative_indices(dynamic):
    inputs = array([[1, 2, 3]], "float32"), array([[-1, -2]]), array([7], "float32")
    x, index, value = types(*inputs, dynamic=dynamic)
    net = one_op("TensorScatterUpdate", x, x, index, value)
    check(net, inputs, array([[1, 7, 3]], "float32"))
