"""Folding layers, and focusing on one."""

import re
from graphlib import TopologicalSorter

import numpy as np
import pytest

from opweave import Graph, OpweaveError, draw, load_graph
from opweave.drawing.view import choose_view
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Add, Mul
from opweave_ops.nonlinear_fuc import Relu
from support import model_path, run_cli


def blocks(count, relu="blocks.{}.act", add="blocks.{}"):
    """Residual blocks of three ops each."""
    graph = Graph()
    x = Data(graph, name="x").describe("float32", [4])
    for i in range(count):
        w = Const(graph, value=np.ones(4, np.float32), name=f"blocks.{i}.scale.weight")
        y = Mul(graph, x, w, name=f"blocks.{i}.scale/Mul")
        y = Relu(graph, y, name=graph.fresh_name(f"{relu.format(i)}/Relu"))
        x = Add(graph, x, y, name=graph.fresh_name(f"{add.format(i)}/Add"))
    graph.set_outputs(x)
    return graph


def folded(graph, depth=None, focus=None):
    boxes = dict.fromkeys(choose_view(graph, depth, focus).boxes.values())
    return [
        ("".join(box.layer), sorted(node.type for node in box.nodes))
        for box in boxes
        if box.is_folded
    ]


def source(graph, folder, **options):
    draw(graph, folder / "m.dot", **options)
    return (folder / "m.dot").read_text()


BLOCK = ["Add", "Const", "Mul", "Relu"]


def test_each_layer_at_the_depth_is_a_box(tmp_path):
    assert folded(blocks(3), 2) == [(f"blocks.{i}", BLOCK) for i in range(3)]
    dot = source(blocks(3), tmp_path, depth=1)
    assert "3 Add, 3 Mul" in dot and "9 ops, 12 weights" in dot
    assert dot.count(" -> ") == 2  # from the input, and to the result


def test_shared_cells_go_with_the_layer_that_calls_them():
    graph = blocks(3, relu="blocks.0.act", add="blocks.0")
    assert folded(graph, 2) == [(f"blocks.{i}", BLOCK) for i in range(3)]


def test_the_depth_is_chosen_only_for_a_big_graph(tmp_path):
    assert draw(blocks(10), tmp_path / "m.dot") == 0
    assert draw(blocks(25), tmp_path / "m.dot") == 2
    assert draw(blocks(400), tmp_path / "m.dot") == 1
    assert source(blocks(30), tmp_path, depth=0).count("<b> Relu </b>") == 30


def test_a_graph_without_layers_is_cut_between_its_blocks():
    graph = blocks(40)
    for number, node in enumerate(graph.nodes):
        node.name = f"n{number}"
    graph.replace_nodes(graph.nodes)
    assert folded(graph, 1) == [("", sorted(BLOCK * 5))] * 8


@pytest.mark.parametrize("case", ["zoo_yolo", "zoo_step_gpt", "zoo_greedy_decoder"])
def test_no_op_is_lost_and_the_boxes_have_no_cycle(case):
    graph = load_graph(model_path(case))
    ops = {node for node in graph.nodes if any(node.inputs)}
    for depth in (1, 2, 3, 4):
        boxes = choose_view(graph, depth, None).boxes
        assert ops <= boxes.keys()
        order = TopologicalSorter({box: box.feeds for box in boxes.values()})
        assert len(list(order.static_order())) >= len(set(boxes.values()))


def test_focus_on_a_layer_names_its_neighbours(tmp_path):
    dot = source(blocks(12), tmp_path, focus="blocks.1")
    assert re.findall(r"<b> (\w+) </b>", dot) == ["Mul", "Relu", "Add"]
    outside = re.findall(r'dashed".*>(\S+)</font>', dot)
    assert outside == ["blocks.0/Add", "blocks.2.scale/Mul", "blocks.2/Add"]


def test_focus_on_a_node_reaches_two_steps():
    shown = choose_view(blocks(9), None, "blocks.4.act/Relu").boxes
    assert {node.name for node in shown if node.type != "Const"} == {
        *("blocks.3/Add", "blocks.4.scale/Mul", "blocks.4.act/Relu", "blocks.4/Add"),
        *("blocks.5.scale/Mul", "blocks.5/Add"),
    }


def test_focus_finds_a_node_in_a_subgraph(tmp_path):
    graph = load_graph(model_path("net_while"))
    inner = list(graph.walk())[-1].outputs[-1].node
    dot = source(graph, tmp_path, focus=inner.name)
    assert f"<b> {inner.type} </b>" in dot and "<b> While </b>" not in dot


def test_bad_choices_are_refused(tmp_path):
    with pytest.raises(OpweaveError, match=r"did you mean blocks\.1"):
        draw(blocks(2), tmp_path / "m.dot", focus="block.1")
    with pytest.raises(OpweaveError, match="whole graph"):
        draw(blocks(2), tmp_path / "m.om", depth=1)


def test_the_command_says_that_it_folded(tmp_path):
    result = run_cli("draw", model_path("zoo_step_gpt"), "-o", tmp_path / "m.dot")
    assert re.search(r"folded at depth \d.*--focus", result.stdout)
