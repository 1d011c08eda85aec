"""Run-time checks and shape arithmetic, beyond what the exported models reach."""

import numpy as np
import pytest

import opweave
from opweave import DType, OpweaveError
from opweave.core.source import (
    Functor,
    Monad,
    ScalarType,
    SequenceType,
    TensorType,
    Unreadable,
)
from source_models import Sketch, one_op, tensor, tuple_of
from support import model_path

INT = ScalarType(DType.INT64)
SIZES = SequenceType((INT,), dynamic_length=True)
ANY_RANK = TensorType(DType.FLOAT32, None)


def ones(*shape):
    return np.ones(shape, np.float32)


def shape_calc(name, setting, count, *operands):
    functor = Functor(f"ShapeCalc_{name}", setting)
    result = SIZES if count == 1 else tuple_of(*[SIZES] * count)
    return one_op("ShapeCalc", result, *operands, functor=functor)


def run(net, *inputs):
    return [vector.tolist() for vector in net.run(*inputs)]


def test_a_failed_check_stops_the_run_with_the_models_message():
    graph = opweave.load_graph(model_path("dynamic_checked_input"))
    with pytest.raises(OpweaveError, match=r"ValueError: x has \? rows, and y has not"):
        opweave.Session().run(graph, [ones(3, 4), ones(4, 2)])


def raising(net, message):
    branch = net.function()
    error = branch.op("raise", tensor(1), "KeyError", message, "None", Monad.IO)
    return branch.returns(error)


@pytest.mark.parametrize("raises_if", [True, False])
def test_either_branch_may_raise(raises_if):
    net = Sketch()
    flag = net.input(tensor(dtype="bool"))
    branches = [raising(net, "no"), net.function().returns(np.float32([1, 2]))]
    net.returns(net.branch(flag, *branches[:: 1 if raises_if else -1], tensor(2)))
    assert run(net, np.bool_(not raises_if)) == [[1, 2]]
    with pytest.raises(OpweaveError, match="KeyError: no"):
        net.run(np.bool_(raises_if))


def test_a_model_that_always_raises_is_refused():
    net = Sketch()
    flag = net.input(tensor(dtype="bool"))
    net.returns(net.branch(flag, raising(net, "a"), raising(net, "b"), tensor(1)))
    with pytest.raises(OpweaveError, match="raise KeyError only in one branch"):
        net.lower()


@pytest.mark.parametrize(
    ("functor", "cause"),
    [
        (Functor("ShapeCalc_g_mystery"), "cannot compute the functor 'g_mystery'"),
        (Functor("ShapeCalc_g_tile"), "'g_tile' has other inputs"),
        (Functor("ShapeCalc_g_topk_1"), "'g_topk_1': it needs the rank"),
        (Unreadable("functor"), "its functor has no name"),
    ],
)
def test_a_functor_that_cannot_be_computed_is_refused_by_name(functor, cause):
    with pytest.raises(OpweaveError, match=cause):
        one_op("ShapeCalc", SIZES, ANY_RANK, functor=functor).lower()


@pytest.mark.parametrize(
    ("axes", "skip_mode", "kept", "multiples"),
    [
        ([-1, 0], False, [1, 3, 1], [2, 1, 4]),
        ([], False, [1, 1, 1], [2, 3, 4]),
        ([], True, [2, 3, 4], [1, 1, 1]),
    ],
)
def test_reduced_shape_when_rank_and_axes_are_unknown(axes, skip_mode, kept, multiples):
    net = shape_calc("ReduceShape", skip_mode, 2, ANY_RANK, tensor(-1, dtype="int64"))
    assert run(net, ones(2, 3, 4), np.int64(axes)) == [kept, multiples]


def test_an_unknown_size_that_turns_out_to_be_1_is_broadcast():
    net = shape_calc("BroadcastGradientArgs", 0, 2, tensor(-1, 3), tensor(2, -1, 3))
    assert run(net, ones(1, 3), ones(2, 5, 3)) == [[0, 1], []]
    assert run(net, ones(5, 3), ones(2, 1, 3)) == [[0], [1]]


def test_matrices_of_unknown_rank_broadcast_only_their_batch_dims():
    net = shape_calc("BroadcastGradientArgs", 2, 2, ANY_RANK, ANY_RANK)
    assert run(net, ones(1, 1, 4), ones(2, 3, 4, 1)) == [[0, 1], []]


def test_a_permutation_known_only_at_run_time_is_inverted():
    net = shape_calc("g_transpose", None, 1, tensor(-1, dtype="int64"))
    assert run(net, np.int64([-1, 0, 1])) == [[1, 2, 0]]


@pytest.mark.parametrize(
    ("name", "setting", "inputs", "expected"),
    [
        ("g_select_ext", None, [[2, 5], 1, -2], [[2, 3], [2, 1]]),
        ("g_gather_drop_negative", None, [[2, 3, 4], [2]], [[2, 1, 1]]),
        ("g_regenerate_output", None, [[2, 3, 4], [2, 5, 6], 1, 1], [[2, 5, 6, 4]]),
        (
            "g_perms",
            None,
            [[2, 3, 4], [2, 3, 5, 6], [5, 6], -1, 0],
            [[2, 3, 0, 1], [1, 2, 0]],
        ),
        ("ReduceStd", (-1, 0), [[2, 3, 4]], [[1, 3, 1], [7], [8]]),
        ("g_addbmm_shapecalc", None, [[2, 3, 4], [2, 4, 5]], [[2, 3, 5]]),
        ("Diagonal", (2, 0), [[2, 3, 4], [3, 2]], [[3, 4, 2]]),
        ("g_im2col_ext", None, [[2, 3, 4, 5]], [[4, 5]]),
        ("g_conv2d_ext_shapecalc", None, [[3, 4, 5], [2, 3, 1, 1]], [[0]]),
        ("g_conv_transpose2d", None, [[3, 4, 5]], [[1, 3, 4, 5]]),
        ("g_avg_pool1d_squeeze", None, [[2, 3, 1, 5]], [[2, 3, 5]]),
        ("g_resize_nearest_neighbor", None, [[2, 3, 4, 5]], [[4, 5]]),
        ("g_log_softmax_ext_shape", None, [[2, 3]], [[1]]),
    ],
)
def test_functors_give_the_worked_sizes(name, setting, inputs, expected):
    """A list among `inputs` is the shape of a tensor whose sizes are unknown."""
    operands = [tensor(*[-1] * len(i)) if type(i) is list else i for i in inputs]
    net = shape_calc(name, setting, len(expected), *operands)
    assert run(net, *(ones(*i) for i in inputs if type(i) is list)) == expected


def test_a_range_that_runs_the_wrong_way_is_empty():
    net = one_op("make_range", SIZES, tensor(dtype="int64"), 2, 1)
    assert run(net, np.int64(5)) == [[]]
    assert run(net, np.int64(-1)) == [[-1, 0, 1]]


def test_a_tuple_of_sizes_is_indexed_at_run_time():
    net = Sketch()
    sizes = net.op("Shape", tuple_of(INT, INT, INT), net.input(tensor(-1, 3, -1)))
    index = net.op("TensorToScalar", INT, net.input(tensor(dtype="int64")))
    net.returns(net.op("RealTupleGetItem", INT, sizes, index))
    picked = [run(net, ones(2, 3, 4), np.int64(at)) for at in (0, 1, -1)]
    assert picked == [[2], [3], [4]]


@pytest.mark.parametrize(
    ("shape", "squeezed"), [((1, 1, 3), (1, 3)), ((2, 3, 1), (2, 3)), ((1, 2, 1), (2,))]
)
def test_squeeze_skips_an_axis_that_turns_out_not_to_be_1(shape, squeezed):
    net = one_op(
        "Squeeze", TensorType(DType.FLOAT32, None), tensor(-1, -1, -1), (0, -1)
    )
    assert net.run(np.ones(shape, np.float32))[0].shape == squeezed


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("g_fft_shape_dim", [], [[3, 4, 5], [0, 1, 2]]),
        ("g_fft_axes_shape", [(-1, 0)], [[5, 3]]),
        ("g_fft_axes_shape", [1], [[4]]),
        ("g_fft_cmpt_double_n_dim", [(0, -2)], [[4, 1]]),
        ("g_fft_dct_axis2tuple", [-1], [[2]]),
        ("g_fft_dct_axes", [(7, 8)], [[1, 2]]),
    ],
)
def test_the_sizes_in_the_gradient_of_a_transform(name, operands, expected):
    net = shape_calc(name, None, len(expected), tensor(-1, -1, -1), *operands)
    assert run(net, ones(3, 4, 5)) == expected


@pytest.mark.parametrize(("shape", "choices"), [((5, 3), 3), ((5,), 1)])
def test_the_choices_in_the_gradient_of_a_token_permutation(shape, choices):
    net = shape_calc("moe_token_permute_shapecalc", None, 2, tensor(*[-1] * len(shape)))
    assert run(net, ones(*shape))[1] == [choices]
