"""Reads stay ahead of writes in every order that GE may choose, with few copies."""

from random import Random

import numpy as np
import pytest

from legal_orders import as_ge_may_run
from opweave import Session, check_graph, load_air, load_graph
from opweave.core.memory import written_variables
from opweave.core.source import Monad
from opweave.files.npz import positional, read_npz
from source_models import Sketch, tensor
from support import MODELS, ROOT, model_path

PLAIN_STEPS = ["train_convbn_sgd", "train_lenet_momentum", "train_mlp_adam"]
OTHER_STEPS = [
    "flow_in_place",
    "flow_writes_inside",
    "train_assign_order",
    "zoo_step_asgd_kl",
    "zoo_step_rprop_hinge",
]
PAIR = tensor(2)


def matches_mindspore(graph, case):
    session = Session()
    outputs = session.run(graph, positional(read_npz(MODELS / case / "inputs.npz")))
    expected = positional(read_npz(MODELS / case / "expected.npz"))
    pairs = list(zip(outputs, expected, strict=True))
    state = read_npz(MODELS / case / "state.npz")
    pairs += [(value, state[name]) for name, value in session.variables.items()]
    assert session.variables
    return all(np.allclose(ours, theirs, 1e-5, 1e-4) for ours, theirs in pairs)


def copies(graph):
    return [n for g in graph.walk() for n in g.nodes if n.type == "TensorMove"]


@pytest.mark.parametrize("case", [*PLAIN_STEPS, *OTHER_STEPS])
def test_any_legal_order_gives_mindspores_results(case):
    check_graph(load_graph(model_path(case)))
    for seed in range(4):
        graph = as_ge_may_run(load_graph(model_path(case)), Random(seed))
        assert matches_mindspore(graph, case), seed


def test_those_orders_break_a_step_that_relies_on_identity():
    path = ROOT / "tests/stored/format_1/training.air"
    graphs = (as_ge_may_run(load_air(path), Random(seed)) for seed in range(20))
    assert not all(matches_mindspore(graph, "train_mlp_adam") for graph in graphs)


@pytest.mark.parametrize("case", [*PLAIN_STEPS, "zoo_step_loss_scale"])
def test_a_training_step_copies_no_weight(case):
    graph = load_graph(model_path(case))
    assert copies(graph) == []
    updated = {v for node in graph.nodes for v in written_variables(node)}
    marks = [node.inputs[0].node for node in graph.nodes if node.type == "Identity"]
    assert updated and updated.isdisjoint(marks)


def load(net, weight):
    return net.op("Load", PAIR, weight, Monad.MEMORY)


def test_a_swap_copies_one_of_the_two():
    net = Sketch()
    a, b = net.weight("a", [1, 2]), net.weight("b", [3, 4])
    old_a, old_b = load(net, a), load(net, b)
    net.effect("Assign", PAIR, a, old_b)
    net.effect("Assign", PAIR, b, old_a)
    graph, session = net.returns().lower(), Session()
    assert len(copies(graph)) == 1
    session.run(as_ge_may_run(graph, Random(0)))
    assert {k: v.tolist() for k, v in session.variables.items()} == {
        "a": [3, 4],
        "b": [1, 2],
    }


def test_a_reader_that_needs_the_write_costs_only_its_own_copy():
    net = Sketch()
    count, large = net.weight("count", [1, 2]), net.weight("large", np.ones((50, 2)))
    old, table = load(net, count), net.op("Load", tensor(50, 2), large, Monad.MEMORY)
    net.effect("AssignAdd", PAIR, count, np.ones(2, np.float32))
    step = net.op("Sub", PAIR, load(net, count), old)
    scaled = net.op("Mul", tensor(50, 2), table, step)
    net.effect("Assign", tensor(50, 2), large, np.zeros((50, 2), np.float32))
    (copy,) = copies(net.returns(scaled).lower())
    assert copy.inputs[0].node.name == "count"


def random_program(random):
    """A model, and the results and final weights that plain Python gives for it."""
    net = Sketch()
    state = {name: np.float32([i + 1, -i]) for i, name in enumerate("abc")}
    weights = {name: net.weight(name, value) for name, value in state.items()}
    flag, taken = net.input(tensor(dtype="bool")), random.random() < 0.5
    known = [(load(net, weights["a"]), state["a"])]
    for _ in range(random.randrange(4, 16)):
        name, other = random.choices("abc", k=2)
        (x, u), (y, v) = random.choices(known, k=2)
        weight = weights[name]
        match random.randrange(9):
            case 0 | 1:
                known.append((load(net, weight), state[name]))
            case 2:
                known.append((net.op("Sub", PAIR, x, y), u - v))
            case 3:
                row = net.op("Reshape", tensor(1, 2), x, (1, 2))
                known.append((net.op("Reshape", PAIR, row, (2,)), u))
            case 4:
                known.append((net.op("Depend", PAIR, x, y), u))
            case 5:
                net.effect("Assign", PAIR, weight, x)
                state[name] = u
            case 6:
                net.effect("AssignAdd", PAIR, weight, x)
                state[name] = state[name] + u
            case 7:
                yes, no = net.function().returns(x), net.function()
                no.returns(no.op("Neg", PAIR, y))
                known.append((net.branch(flag, yes, no, PAIR), u if taken else -v))
            case 8:
                yes, no = net.function(), net.function().returns(y)
                old = load(yes, weights[other])
                yes.effect("AssignAdd", PAIR, weight, x)
                yes.returns(yes.op("Add", PAIR, old, y))
                found = state[other] + v if taken else v
                known.append((net.branch(flag, yes, no, PAIR), found))
                state[name] = state[name] + u * taken
    names, values = zip(*random.choices(known, k=3), strict=True)
    return net.returns(*names), taken, values, state


def test_random_reads_and_writes_match_plain_python_in_any_order():
    for seed in range(300):
        random = Random(seed)
        net, taken, expected, state = random_program(random)
        graph, session = as_ge_may_run(net.lower(mode="train"), random), Session()
        outputs = session.run(graph, [np.array(taken)])
        np.testing.assert_array_equal(outputs, expected, f"seed {seed}")
        for name, value in state.items():
            np.testing.assert_array_equal(session.variables[name], value, f"{seed}")
