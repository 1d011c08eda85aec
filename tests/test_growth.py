"""No step's work grows faster than the model. Lines of Python are counted, never time."""

import sys

import numpy as np
import pytest

import opweave
import wide_models
from opweave import Node, Value

pytestmark = pytest.mark.slow

STEP = 16
MODELS = [
    model
    for name, model in vars(wide_models).items()
    if getattr(model, "__module__", "") == "wide_models" and name[0] != "_"
]


@pytest.fixture
def _visible_searches(monkeypatch):
    """So that `in`, `index` and copies of sets count, although they run in C."""
    for kind in (Node, Value):
        monkeypatch.setattr(kind, "__eq__", lambda a, b: a is b, raising=False)
        monkeypatch.setattr(kind, "__hash__", lambda a: id(a), raising=False)


def lines_run(work):
    count = 0

    def trace(_frame, event, _arg):
        nonlocal count
        count += event == "line"
        return trace

    outer = sys.gettrace()
    sys.settrace(trace)
    try:
        result = work()
    finally:
        sys.settrace(outer)
    return count, result


def steps(model, folder, measure):
    air, counts = folder / "model.air", {}
    counts["lower"], graph = measure(lambda: opweave.lower(model, simplify=True))
    counts["save"], _ = measure(lambda: opweave.save_air(graph, air))
    counts["load"], graph = measure(lambda: opweave.load_air(air))
    counts["check"], _ = measure(lambda: opweave.check(graph))
    descs = [node.result.desc for node in graph.inputs]
    inputs = [np.ones(np.abs(d.shape).astype(int), d.dtype.numpy) for d in descs]
    counts["run"], _ = measure(lambda: opweave.Session().run(graph, inputs))
    # Folding sets in at some size, which would bend the line.
    counts["draw"], _ = measure(lambda: opweave.draw(graph, folder / "m.dot", depth=0))
    return counts


def squares_in(counts):
    """The c of a + b n + c n², through the counts at one, two and three steps."""
    return (counts[2] - 2 * counts[1] + counts[0]) / (2 * STEP**2)


@pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")
@pytest.mark.usefixtures("_visible_searches")
@pytest.mark.parametrize("grow", MODELS)
def test_work_is_linear(grow, tmp_path):
    counts = []
    for size in (STEP, 2 * STEP, 3 * STEP):
        model = grow(size).model()
        # Once to fill the caches.
        steps(model, tmp_path, lambda work: (0, work()))
        counts.append(steps(model, tmp_path, lines_run))
    squares = {step: squares_in([each[step] for each in counts]) for step in counts[0]}
    assert {step: c for step, c in squares.items() if c > 0.25} == {}


@pytest.mark.usefixtures("_visible_searches")
def test_a_search_of_a_list_for_each_node_would_show():
    def searches(size):
        nodes = wide_models.outputs(size).lower().nodes
        return lines_run(lambda: [nodes.index(node) for node in nodes])[0]

    assert squares_in([searches(STEP * times) for times in (1, 2, 3)]) == 0.5
