"""The `indexing` mappings and kernels, where no recorded example reaches."""

from functools import cache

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
from catalog.examples import REGISTRY
from catalog.indexing_programs import EXPORTS, PROGRAMS
from one_op import numeric_gradient, run_op
from opweave import DType, Session, load_graph
from opweave.verification.candidate import Candidate
from source_models import Sketch, one_op, only, tensor, tuple_of


def test_scatter_elements_multiplies():
    operands = (floats([2, 3]), np.int32([1, 1]), floats([4, 5]), 0, 2)
    check("TensorScatterElements", operands, floats([2, 60]))


def test_embedding_gradient_skips_padding_and_divides_by_frequency():
    words = np.array([4, 2, 4, 1], np.int32)
    grad = np.array([[1], [10], [3], [7]], np.float32)
    net = one_op("EmbeddingDenseBackward", tensor(5, 1), grad, words, 5, 2, True)
    assert net.run()[0].ravel().tolist() == [0, 7, 0, 0, 2]


@pytest.mark.parametrize(("padding", "last"), [(-1, 0), (None, 3)])
def test_embedding_gradient_counts_padding_from_the_end(padding, last):
    words, grad = np.array([2, 0], np.int32), np.array([[3], [7]], np.float32)
    net = one_op("EmbeddingDenseBackward", tensor(3, 1), grad, words, 3, padding, False)
    assert net.run()[0].ravel().tolist() == [7, 0, last]


def test_dynamic_stitch():
    places = np.array([2, 0], np.int32), np.array([1], np.int32)
    two, one = random(2, 3), random(1, 3)
    (y,) = one_op("DynamicStitch", tensor(3, 3), places, (two, one)).run()
    assert (y == [two[1], one[0], two[0]]).all()


@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_the_gradient_of_gather_nd_takes_negative_and_repeated_indices(described):
    inputs = np.array([[-1, 0], [0, -1], [2, -2]]), floats([1, 2, 4])
    expected = floats([[0, 2], [0, 0], [5, 0]])
    check_exactly("ScatterNd", (*inputs, (3, 2)), expected, described=described)


@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_the_gradient_of_gather_d_takes_negative_and_repeated_indices(described):
    operands = floats([[0] * 3]), -1, np.array([[-1, 2]]), floats([[1, 2]])
    check_exactly("GatherDGradV2", operands, floats([[0, 0, 3]]), described=described)


def test_index_add_has_int32_indices_that_are_not_negative():
    operands = floats([1, 1, 1]), 0, np.array([-1, 2]), floats([1, 2]), 2
    graph = check_exactly("IndexAddExt", operands, floats([1, 1, 7]))
    assert only(graph, "InplaceIndexAdd").inputs[1].dtype is DType.INT32


@pytest.mark.parametrize(
    ("primitive", "indices", "expected"),
    [
        ("InplaceAdd", (0, -3), [13, 20, 30]),
        ("InplaceSub", (2, 2), [10, 20, 27]),
        ("InplaceUpdate", (-1, 0), [2, 20, 1]),
    ],
)
def test_rows_may_repeat_and_count_from_the_end(primitive, indices, expected):
    inputs = floats([10, 20, 30]), floats([1, 2])
    check_exactly(primitive, inputs, floats(expected), indices=indices)


@pytest.mark.parametrize("dtype", ["int64", "float64"])
def test_adding_at_indices_keeps_all_64_bits(dtype):
    x, updates = np.array([[2**40, 0], [1, 2**41]], dtype)
    expected = np.array([3 * 2**40 + 1, 0], dtype)
    check_exactly("TensorScatterAdd", (x, np.array([[0], [0]]), updates), expected)


def test_a_python_float_is_scattered_with_the_precision_of_the_tensor():
    check_exactly("ScatterValue", (np.zeros(2), 0, np.array([1]), 0.1), [0, 0.1])


def test_a_mask_is_broadcast_before_it_is_scattered_under():
    x, mask = tensor(2, 3), tensor(3, dtype="bool")
    graph = one_op("MaskedScatter", x, x, mask, tensor(6)).lower()
    assert only(graph, "MaskedScatter").inputs[1].shape == (2, 3)


def test_scaling_at_indices_of_unknown_sizes():
    inputs = floats([2, 3]), np.array([[1], [1]]), floats([5, 7])
    check_exactly("TensorScatterMul", inputs, floats([2, 105]), described=open_sizes)


def test_a_scalar_is_selected_from_and_scattered_at():
    x, at = floats(1.5), np.array(0)
    check_exactly("IndexSelect", (x, 0, at), x)
    check_exactly("Scatter", (floats([3, 4]), 0, at, x), floats([1.5, 4]))


def test_a_tensor_and_its_mask_are_broadcast_before_they_select():
    net = one_op("MaskedSelect", tensor(-1), tensor(2, 1), tensor(2, dtype="bool"))
    assert [x.shape for x in only(net.lower(), "MaskedSelect").inputs] == [(2, 2)] * 2
    inputs = floats([[1], [2]]), np.array([True, True], "bool")
    assert_results(net.run(*inputs), floats([1, 1, 2, 2]), (0, 0), strict=True)


@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_assignment_takes_negative_indices(described):
    inputs = floats([[1, 2, 3]]), np.array([[-1, -2]]), floats([7])
    check_exactly(
        "TensorScatterUpdate", inputs, floats([[1, 7, 3]]), described=described
    )


@cache
def exports():
    with np.load(EXPORTS) as archive:
        return dict(archive)


def in_numpy(program, **changed):
    names = {
        "np": np,
        "weight": np.ones((3, 4, 5), np.float32),
        **program.inputs,
        **changed,
    }
    exec(program.numpy, names)
    return np.asarray(names["y"])


@pytest.mark.filterwarnings("error::opweave.OpweaveWarning")
@pytest.mark.parametrize(
    ("program", "variant"),
    [
        pytest.param(program, variant, id=f"{variant}: {program.mindspore}")
        for program in PROGRAMS
        for variant in program.variants
    ],
)
def test_a_program_gives_what_numpy_gives(program, variant, tmp_path):
    path = tmp_path / "model.mindir"
    path.write_bytes(exports()[f"{variant}: {program.mindspore}"].tobytes())
    candidate = Candidate.from_mindir(path, tmp_path / "model.air", REGISTRY)
    (actual,), _ = candidate.run(list(program.inputs.values()), Session())
    expected = in_numpy(program)
    if variant == "gradient":
        x = program.inputs["x"].astype(np.float64)
        slopes = numeric_gradient(lambda x: in_numpy(program, x=x), x, expected)
        expected = slopes.astype(np.float32)
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize(
    "assignment",
    ["y[:, ::2] = 1.5", "y[:, rows, 1:] = x[:, :2, :4]", "y.index_put_((rows, back)"],
)
def test_an_assignment_stores_no_table_of_coordinates(assignment, tmp_path):
    (name,) = (n for n in exports() if n.startswith("dynamic") and assignment in n)
    (program,) = (p for p in PROGRAMS if assignment in p.mindspore)
    (tmp_path / "model.mindir").write_bytes(exports()[name].tobytes())
    graph, results = load_graph(tmp_path / "model.mindir"), {}
    Session().run(graph, program.inputs.values(), dump=results)
    assert any("ScatterElements" in name for name in results)
    assert max(array.size for array in results.values()) == program.inputs["x"].size


@pytest.mark.parametrize("axis", [-1, 0])
def test_stacked_indices_are_read_when_the_model_stacks_them(axis):
    """They may be negative, stacked along the other axis, and overwritten since."""
    net, pair = Sketch(), tensor(2, dtype="int32")
    x, rows, columns = net.input(tensor(-1, -1)), net.input(pair), net.input(pair)
    part = tensor(*((2, 1) if axis else (1, 2)), dtype="int32")
    parts = [net.op("ExpandDims", part, index, axis) for index in (rows, columns)]
    both = net.op("MakeTuple", tuple_of(part, part), *parts)
    places = net.op("Concat", tensor(2, 2, dtype="int32"), both, axis)
    later = net.effect("InplaceAddExt", pair, rows, columns, 1)
    y = net.op("TensorScatterUpdate", tensor(-1, -1), x, places, floats([5, 7]))
    inputs = np.zeros((2, 3), np.float32), np.int32([0, -1]), np.int32([1, -3])
    graph = net.returns(y, later).lower(simplify=True)
    wanted = [[0, 5, 0], [7, 0, 0]] if axis else [[0, 0, 5], [7, 0, 0]]
    assert Session().run(graph, inputs)[0].tolist() == wanted


TABLE = np.array([[1, 2, 3], [4, 5, 6]])


def test_non_zero_pair():
    found = run_op("NonZeroWithValue", [[0, 5], [7, 8]], transpose=True)
    assert [part.size for part in found] == [4, 8, 1]
    value, index = run_op("NonZeroWithValueShape", *found)
    assert (value.tolist(), index.tolist()) == ([5, 7, 8], [[0, 1, 1], [1, 0, 1]])


ROW = [3.0, 1.0, 3.0, 0.0]


test_kernel_refusals = kernel_refusals(
    ("ScatterElements", [[0, 0], [-1], [1]], {}, "negative index is disputed"),
    ("InplaceAdd", [[0, 0], [1, -1], [1, 2]], {}, "an index is repeated"),
    ("NonZeroWithValue", [[[1]]], {}, "without transpose"),
    ("GatherV2", (TABLE, [-1], 0), {}, r"index -1 is outside \[0, 2\)"),
    ("CheckNumerics", [[np.nan]], {"message": "in the loss"}, "NaN.*in the loss"),
    ("MaskedScatter", [ROW, [True] * 4, [1.0]], {}, "4 places for 1 updates"),
    ("SegmentSum", [ROW, [0, 1, 0, 1]], {}, "sorted"),
)


test_kernel_values = kernel_values(
    ("GatherV2", (TABLE, [[2], [0]], 1), {"batch_dims": 1}, [[3], [4]]),
    ("GatherNd", (TABLE, [[1, 2], [0, 0]]), {}, [6, 1]),
    ("GatherElements", (TABLE, [[2, 0]]), {"dim": 1}, [[3, 1]]),
    ("TensorScatterUpdate", ([1, 2], [[1]], [9]), {}, [1, 9]),
    ("OneHot", ([1, -1, 0], 2, 5, 0), {"axis": 0}, [[0, 0, 5], [5, 0, 0]]),
    ("Select", ([True, False], TABLE, -TABLE), {}, [[1, 2, 3], [-4, -5, -6]]),
    ("UnsortedSegmentSum", ([1, 2, 4], [1, -1, 1], 2), {}, [0, 5]),
    ("Where", [[[0, 2], [3, 0]]], {}, [[0, 1], [1, 0]]),
    ("ScatterNonAliasingAdd", [ROW, [[1], [1]], [2.0, 4.0]], {}, [3, 7, 3, 0]),
)
