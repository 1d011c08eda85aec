"""A write through one name of a tensor shows through all its names."""

import os
import random

import numpy as np
import pytest

from lowering.alias_programs import (
    CONTROLS,
    initial_values,
    lines_of,
    random_block,
    run_in_python,
    sketch_of,
)
from opweave import OpweaveWarning, Session, save_air
from opweave.core.source import TensorType
from source_models import Sketch, only, tensor
from support import check_air, needs_shared

PROGRAMS = int(os.environ.get("OPWEAVE_ALIAS_PROGRAMS", "24"))
X, BOOL = tensor(2), tensor(dtype="bool")


def lowered(net, dynamic):
    def unsized(item):
        if not isinstance(item.type, TensorType):
            return item
        return item._replace(
            type=item.type._replace(shape=(-1,) * len(item.type.shape))
        )

    for function in net.sketches if dynamic else ():
        function.parameters = list(map(unsized, function.parameters))
        function.nodes = list(map(unsized, function.nodes))
    return net.lower()


def assert_runs_as_python(block, rng, dynamic=False):
    graph = lowered(sketch_of(block), dynamic)
    for _ in range(4):
        controls = [rng.randrange(3) for _ in CONTROLS]
        session = Session()
        outputs = session.run(graph, [*initial_values(), *map(np.array, controls)])
        *_, p, q = expected = run_in_python(block, controls)
        text = "\n".join((f"{CONTROLS} = {controls}", *lines_of(block)))
        for actual, wanted in zip(outputs, expected, strict=True):
            np.testing.assert_array_equal(actual, wanted, text, strict=True)
        for name, value in session.variables.items():
            np.testing.assert_array_equal(value, {"p": p, "q": q}[name], text)


@pytest.mark.parametrize("seed", range(PROGRAMS))
def test_a_random_program_runs_as_in_python(seed):
    rng = random.Random(seed)
    assert_runs_as_python(random_block(rng), rng, dynamic=seed % 3 == 0)


@needs_shared
def test_the_independent_checker_accepts_random_programs(tmp_path):
    for seed in range(PROGRAMS // 8):
        graph = sketch_of(random_block(random.Random(seed))).lower()
        save_air(graph, tmp_path / "a.air")
        assert check_air(tmp_path / "a.air") == [], seed


def test_two_names_of_a_tensor_made_in_one_round_stay_one_tensor_in_the_next():
    rebind = [
        ("fresh", "v0", "v1"),
        ("if", ("n1", 1), [("name", "v1", "v0")], [("fresh", "v1", "v1")]),
    ]
    block = [
        (
            "while",
            "i0",
            "n0",
            [("write", "v1", 3), ("fresh", "v2", "v0"), *rebind],
            None,
        )
    ]
    for seed in range(4):
        assert_runs_as_python([*block, ("write", "v0", 7)], random.Random(seed))


def test_a_name_that_is_only_read_is_a_plain_output():
    choice = ("if", ("n0", 1), [("name", "v0", "v1")], [("name", "v0", "p")])
    loop = ("while", "i0", "n1", [("swap", "v0", "v2")], None)
    graph = sketch_of([("write", "v1", 1), choice, loop, ("write", "m0", 1)]).lower()
    assert len(only(graph, "If").outputs) == 1
    # The two names, the counter and its limit.
    assert len(only(graph, "While").outputs) == 4
    assert len(list(graph.walk())) == 5


def test_an_op_updates_a_parameter_chosen_at_run_time():
    net = Sketch()
    a, b = net.weight("a", [1, 2]), net.weight("b", [3, 4])
    chosen = net.op("Switch", X, net.input(BOOL), a, b)
    net.effect("AssignAdd", X, chosen, net.input(X))
    graph, session = net.returns(chosen).lower(), Session()
    for flag, result in ((True, [11, 12]), (False, [13, 14]), (True, [21, 22])):
        (actual,) = session.run(graph, [np.array(flag), np.float32([10, 10])])
        assert actual.tolist() == result
    assert session.variables["b"].tolist() == [13, 14]


def test_a_constant_that_a_branch_writes_is_changed_afterwards():
    net = Sketch()
    zeros = net.named(np.zeros(2, np.float32))
    then, otherwise = net.function(), net.function()
    x = then.input(X)
    then.effect("InplaceAddsExt", X, x, 5, 1)
    then.returns(x)
    net.branch(net.input(BOOL), then, otherwise.returns(otherwise.input(X)), X, zeros)
    net.returns(net.op("Muls", X, zeros, 2))
    with pytest.warns(OpweaveWarning, match="writes to a constant"):
        assert [net.run(np.array(flag))[0][0] for flag in (True, False)] == [10, 0]


@pytest.mark.filterwarnings("error")
def test_a_counter_may_start_as_a_constant():
    net = Sketch()
    count = net.effect("InplaceAddsExt", X, np.zeros(2, np.float32), 1, 1)
    assert net.returns(net.op("Muls", X, count, 2)).run()[0].tolist() == [2, 2]


def test_a_tensor_that_waits_for_another_is_still_itself():
    net = Sketch()
    x, other = (net.op("Muls", X, net.input(X), 2) for _ in range(2))
    net.effect("InplaceAddsExt", X, net.op("Depend", X, x, other), 1, 1)
    ones = np.ones(2, np.float32)
    assert net.returns(x).run(ones, ones)[0].tolist() == [3, 3]


def test_a_write_that_the_caller_will_not_see_is_warned_of():
    net = Sketch()
    x = net.input(X)
    net.effect("InplaceAddsExt", X, x, 1, 1)
    net.returns(net.op("Muls", X, x, 2))
    with pytest.warns(OpweaveWarning, match=f"writes to its input {x}"):
        assert net.run(np.float32([1, 2]))[0].tolist() == [4, 6]


@pytest.mark.parametrize(
    ("primitive", "x", "y", "expected"),
    [
        ("InplaceMul", np.float16([2**-10]), np.float32([2**20]), 2**10),
        ("InplaceDiv", np.float16([2**10]), np.float32([2**20]), 2**-10),
        ("InplaceAddExt", np.float16([-65504]), np.float32([65536]), 32),
        ("InplaceSubExt", np.float16([2048]), np.float32([2049]), -1),
        ("InplaceFloorDivide", np.int8([100]), np.int32([257]), 0),
        ("InplaceRemainderTensorTensor", np.uint8([200]), np.int32([259]), 200),
    ],
)
def test_an_update_computes_in_the_promoted_dtype(primitive, x, y, expected):
    net = Sketch()
    narrow, wide = (tensor(1, dtype=array.dtype.name) for array in (x, y))
    target = net.input(narrow)
    net.effect(primitive, narrow, target, net.input(wide))
    (actual,) = net.returns(target).run(x, y)
    assert (actual.dtype, actual.tolist()) == (x.dtype, [expected])


@pytest.mark.parametrize(
    ("axis", "added"), [(0, [[0, 0], [1, 1]]), (1, [[0, 0], [0, 0]])]
)
def test_contiguous_copies_only_what_is_not_contiguous(axis, added):
    net = Sketch()
    x = net.op("Muls", tensor(2, 2), net.input(tensor(2, 2)), 1)
    y = net.op("Contiguous", X, net.op("SelectExtView", X, x, axis, 1))
    net.effect("InplaceAddsExt", X, y, 1, 1)
    assert net.returns(x).run(np.zeros((2, 2), np.float32))[0].tolist() == added
