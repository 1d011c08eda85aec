"""Writes and other effects keep their order, though no value passes between them."""

from random import Random

import numpy as np
import pytest

from legal_orders import as_ge_may_run
from opweave import Session
from opweave.core.source import Monad
from source_models import Sketch, tensor

PAIR = tensor(2)


def ancestors(node):
    return {found for p in node.predecessors() for found in (p, *ancestors(p))}


def three_writes():
    net = Sketch()
    weight = net.weight("w", [1, 2])
    for primitive, value in (("AssignAdd", 10), ("Assign", 5), ("AssignSub", 1)):
        net.effect(primitive, PAIR, weight, np.float32([value, value]))
    return net.returns().lower()


def test_a_write_waits_for_the_one_before_it():
    nodes = {node.type: node for node in three_writes().nodes}
    assert nodes["AssignAdd"] in ancestors(nodes["Assign"])
    assert nodes["Assign"] in ancestors(nodes["AssignSub"])


@pytest.mark.parametrize("seed", range(6))
def test_writes_with_no_read_between_them_give_one_result_in_any_order(seed):
    session = Session()
    session.run(as_ge_may_run(three_writes(), Random(seed)))
    assert session.variables["w"].tolist() == [4, 4]


def test_a_print_waits_for_the_one_before_it():
    net = Sketch()
    for x in (net.input(PAIR), net.input(PAIR)):
        net.effect("Print", tensor(1, dtype="int32"), x)
    graph = net.returns().lower()
    first, second = (node for node in graph.nodes if node.type.startswith("Print"))
    assert first in ancestors(second)
    assert [node.inputs[0].node.attrs["index"] for node in (first, second)] == [0, 1]


def test_a_read_waits_for_a_write_that_gives_no_output_for_it():
    """ApplyMomentum has an output for its weight, and none for the accumulation."""
    net = Sketch()
    weight, accumulation = net.weight("w", [1, 2]), net.weight("a", [4, 8])
    net.effect(
        "ApplyMomentum", PAIR, weight, accumulation, 1.0, np.float32([1, 1]), 0.5
    )
    net.returns(net.op("Neg", PAIR, net.op("Load", PAIR, accumulation, Monad.MEMORY)))
    for seed in range(6):
        (result,) = Session().run(as_ge_may_run(net.lower(), Random(seed)))
        assert result.tolist() == [-3, -5], seed
