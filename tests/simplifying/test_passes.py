"""What each pass takes out, and what it must leave."""

import tracemalloc
from collections import Counter

import numpy as np
import pytest

from opweave import DType, Registry, Session, load_graph, verify_model
from opweave.files.npz import read_npz
from source_models import Sketch, one_op, tensor, tuple_of
from support import MODELS, SHARED, needs_shared, run_cli

X = tensor(2, 3)
DEPLOY = SHARED / "cases/deploy"


def ops(net, **options):
    graph = net.lower(simplify=True, **options)
    types = Counter(node.type for each in graph.walk() for node in each.nodes)
    return {op: count for op, count in types.items() if op not in ("Data", "Const")}


@pytest.mark.parametrize(
    ("op", "number", "stays"),
    [
        ("Add", 0.0, True),
        ("Add", -0.0, False),
        ("Sub", 0.0, False),
        ("Sub", -0.0, True),
        ("Mul", 1.0, False),
        ("Mul", 0.0, True),
    ],
)
def test_only_a_neutral_number_is_dropped(op, number, stays):
    assert bool(ops(one_op(op, X, X, np.array(number, np.float32)))) == stays


def test_a_neutral_number_that_broadcasts_stays():
    assert ops(one_op("Mul", X, tensor(3), np.ones((2, 3), np.float32))) == {"Mul": 1}


@pytest.mark.parametrize(
    ("own", "between", "casts"),
    [
        ("float16", "float32", 0),
        ("int32", "int64", 0),
        ("int8", "float16", 0),
        ("float32", "float16", 2),
        ("float16", "bfloat16", 2),
        ("int32", "float32", 2),
        ("int8", "uint8", 2),
        ("int32", "bool", 2),
    ],
)
def test_casts_go_only_if_no_value_changes(own, between, casts):
    net = Sketch()
    x = net.input(tensor(3, dtype=own))
    for dtype in (between, own):
        x = net.op("Cast", tensor(3, dtype=dtype), x, DType.of(dtype))
    assert ops(net.returns(x)).get("Cast", 0) == casts


def test_a_reversed_slice_of_the_same_shape_stays():
    net = one_op("StridedSlice", tensor(3), tensor(3), (2,), (-4,), (-1,))
    assert ops(net) == {"StridedSlice": 1}
    assert not ops(one_op("StridedSlice", tensor(3), tensor(3), (0,), (3,), (1,)))


def test_transposes_are_joined_in_order():
    net = Sketch()
    x = net.op("Transpose", tensor(3, 2, 4), net.input(tensor(2, 3, 4)), (1, 0, 2))
    net.returns(net.op("Transpose", tensor(3, 4, 2), x, (0, 2, 1)))
    array = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
    assert ops(net) == {"Transpose": 1}
    (result,) = Session().run(net.lower(simplify=True), [array])
    np.testing.assert_array_equal(result, array.transpose(1, 2, 0))


def test_a_shape_with_one_unknown_size_is_a_constant():
    net = Sketch()
    x = net.input(tensor(-1, 6))
    shape = net.op("TensorShape", tensor(2, dtype="int64"), x)
    rows = net.op("Gather", tensor(dtype="int64"), shape, np.array(0), 0)
    sizes = net.op("Stack", tensor(3, dtype="int64"), rows, np.array(2), np.array(3))
    net.returns(net.op("Reshape", tensor(-1, 2, 3), x, sizes))
    assert ops(net) == {"Reshape": 1}
    for count in (0, 5):
        array = np.ones((count, 6), np.float32)
        assert Session().run(net.lower(simplify=True), [array])[0].shape == (
            count,
            2,
            3,
        )


def test_random_ops_are_neither_folded_nor_shared():
    net = Sketch()
    draws = [net.op("StandardNormal", X, (2, 3), seed=1, seed2=2) for _ in range(2)]
    assert ops(net.returns(*draws)) == {"RandomStandardNormal": 2}


def test_no_pure_op_is_random_or_writes():
    registry = Registry()
    signatures = [registry.op(name).signature for name in registry.op_names]
    pure = [each for each in signatures if "pure" in each.traits]
    assert len(pure) > 100
    for each in pure:
        assert not (each.written_inputs or each.subgraphs), each
        assert not {"per_rank", "effect"} & set(each.traits), each
        assert "seed" not in " ".join([*each.input_names, *each.attr_by_name]), each


def test_nothing_is_folded_into_a_much_larger_tensor():
    row = np.arange(512, dtype=np.float32).reshape(1, 512)
    assert ops(one_op("Tile", tensor(512, 512), row, (512, 1))) == {"Tile": 1}
    assert not ops(one_op("Tile", tensor(2, 512), row, (2, 1)))


def test_folding_passes_through_a_large_tensor_to_a_small_one():
    net, row = Sketch(), np.arange(512, dtype=np.float32).reshape(1, 512)
    tiled = net.op("Tile", tensor(512, 512), row, (512, 1))
    net.returns(net.op("ReduceSum", tensor(512), tiled, (0,), keep_dims=False))
    assert not ops(net)
    np.testing.assert_array_equal(
        Session().run(net.lower(simplify=True))[0], row[0] * 512
    )


def test_a_weight_with_another_user_is_not_stored_twice():
    net = Sketch()
    weight = net.weight("w", np.ones((512, 256)))
    turned = net.op("Transpose", tensor(256, 512), weight, (1, 0))
    assert not ops(net.returns(turned))
    assert ops(net.returns(turned, weight)) == {"Transpose": 1}


def test_folding_keeps_no_result_in_between():
    net, type = Sketch(), tensor(512, 512)
    x = net.weight("w", np.ones(type.shape))
    for _ in range(20):
        x = net.op("Neg", type, x)
    assert not ops(net.returns(x))
    tracemalloc.start()
    net.lower(simplify=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * 512 * 512 * 4


@pytest.mark.parametrize(("limit", "asserts"), [(2.0, 0), (0.0, 1)])
def test_an_assert_goes_only_if_it_holds(limit, asserts):
    net = Sketch()
    test = net.op("Less", tensor(dtype="bool"), np.float32(1), np.float32(limit))
    x = net.input(X)
    net.effect("Assert", tensor(dtype="int32"), test, (x,), summarize=3)
    assert ops(net.returns(x)).get("Assert", 0) == asserts


def test_folded_weights_are_still_parameters(tmp_path):
    case = MODELS.parent / "verification/cases/amp_dense_O2"
    states = []
    for flags in ((), ("--no-simplify",)):
        run = ("run", case / "model.mindir", "--inputs", case / "inputs.npz")
        assert run_cli(*run, "--state-out", tmp_path / "s.npz", *flags).exit_code == 0
        states.append({k: v.tobytes() for k, v in read_npz(tmp_path / "s.npz").items()})
    assert states[0] == states[1] != {}
    graph = load_graph(case / "model.mindir")
    weights = [n.result.dtype for n in graph.nodes if n.name.endswith("weight/Const")]
    assert set(weights) == {DType.FLOAT16}


@needs_shared
@pytest.mark.parametrize(
    ("case", "most"),
    [
        ("upsample_dyn", 50 // 3),
        ("dyn_slice_assign", 258 // 3),
        ("ampO3_cv_densenet", 190),
    ],
)
def test_real_models_shrink(case, most):
    graph = load_graph(DEPLOY / case / "model.mindir")
    assert sum(len(each.nodes) for each in graph.walk()) <= most
    assert verify_model(DEPLOY / case).passed


@pytest.mark.parametrize("case", ["flow_break_continue", "zoo_greedy_decoder"])
def test_loops_keep_their_results(case):
    assert verify_model(MODELS / case).passed


@pytest.mark.parametrize(("grows", "shape"), [(False, (3,)), (True, (-1,))])
def test_a_loop_is_static_only_if_it_keeps_its_sizes(grows, shape):
    net, open_size, flag = Sketch(), tensor(-1), tensor(dtype="bool")
    x = net.input(open_size)
    test, body, done = net.function(), net.function(), net.function()
    state = test.input(open_size)
    total = test.op("ReduceSum", tensor(), state, (0,), keep_dims=False)
    goes_on = test.op("Less", flag, total, np.float32(10))
    test.returns(test.branch(goes_on, body, done, open_size, state))
    own = body.input(open_size)
    pair = body.op("MakeTuple", tuple_of(open_size, open_size), own, own)
    joined = body.op("Concat", open_size, pair, axis=0)
    doubled = joined if grows else body.op("Add", open_size, own, own)
    body.returns(body.call(test, open_size, doubled))
    done.returns(done.input(open_size))
    net.returns(net.call(test, open_size, x))
    graph = net.lower(simplify=True, input_shapes={x: (3,)})
    assert graph.outputs[0].shape == shape
    (result,) = Session().run(graph, [np.ones(3, np.float32)])
    assert result.tolist() == ([1] * 12 if grows else [4] * 3)
