"""Shapes of call graph that are too big or too odd to keep as exported files."""

import numpy as np
import pytest

from opweave import OpweaveError, Session, load_air, lower, read_mindir, save_air
from source_models import Sketch, only, tensor
from support import model_path

X = tensor()
BOOL = tensor(dtype="bool")


def adder(net, amount, then=None):
    function = net.function()
    total = function.op("Add", X, function.input(X), np.float32(amount).reshape(()))
    return function.returns(function.call(then, X, total) if then else total)


def fork(net, if_below, otherwise, limit):
    function = net.function()
    x = function.input(X)
    below = function.op("LessScalar", BOOL, x, float(limit))
    return function.returns(function.branch(below, if_below, otherwise, X, x))


def calling(net, function):
    return net.returns(net.call(function, X, net.input(X)))


def test_a_plain_while_has_its_test_in_cond():
    graph = lower(read_mindir(model_path("net_while")))
    cond, body = only(graph, "While").subgraphs
    assert [node.type for node in cond.nodes if node.type != "Data"] == ["Less"]
    assert not any(node.subgraphs for node in body.nodes)


def test_ifs_nest_deeper_than_pythons_stack(tmp_path):
    net = Sketch()
    inner = adder(net, 0.5)
    for depth in range(1200):
        inner = fork(net, inner, adder(net, depth), depth + 1)
    save_air(calling(net, inner).lower(), tmp_path / "deep.air")
    graph = load_air(tmp_path / "deep.air")
    assert Session().run(graph, [np.float32(0)]) == [0.5]
    assert Session().run(graph, [np.float32(7)]) == [7 + 6]


def test_branches_that_meet_again_are_not_doubled():
    net = Sketch()
    rest = adder(net, 0)
    for _ in range(40):
        rest = fork(net, adder(net, 1, rest), adder(net, 100, rest), 39)
    graph = calling(net, rest).lower()
    assert sum(node.type == "If" for node in graph.nodes) == 40
    assert Session().run(graph, [np.float32(0)]) == [139]


def test_a_function_may_name_a_value_of_its_caller():
    net = Sketch()
    x, flag = net.input(X), net.input(tensor(1, dtype="bool"))
    double = net.op("Add", X, x, x)
    then, otherwise = net.function(), net.function()
    then.returns(then.op("Mul", X, double, x))
    net.returns(net.branch(flag, then, otherwise.returns(x), X))
    assert net.run(np.float32(3), np.array([True])) == [18]
    assert net.run(np.float32(3), np.array([False])) == [3]


def test_recursion_that_is_no_loop_is_refused():
    net = Sketch()
    recurse = net.function()
    header = fork(net, recurse, adder(net, 0), 5)
    x = recurse.input(X)
    recurse.returns(recurse.op("Mul", X, recurse.call(header, X, x), x))
    with pytest.raises(OpweaveError, match="only recursion that is a loop"):
        calling(net, header).lower()


def test_a_loop_with_no_exit_is_refused():
    net = Sketch()
    spin = net.function()
    spin.returns(spin.call(spin, X, spin.input(X)))
    with pytest.raises(OpweaveError, match="can never end"):
        calling(net, spin).lower()
