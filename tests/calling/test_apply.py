"""An adapter's `apply`, as a program uses it."""

import re
import subprocess
import sys

import numpy as np
import pytest

from opweave import Graph, Registry, Session, load_air, save_air
from opweave.errors import LoweringError, ResultTypeError
from opweave_ops import Data, Relu, Shape, Variable
from support import ROOT

REGISTRY = Registry()
X = np.arange(6, dtype=np.float32).reshape(2, 3)


def apply(primitive, *args, **named):
    return REGISTRY.adapter(primitive).apply(*args, **named)


def data(graph, array):
    return Data(graph).describe(array.dtype, array.shape)


def variable(graph, array):
    return Variable(graph, value=array, name="v").describe(array.dtype, array.shape)


def run(graph, outputs, *inputs):
    graph.set_outputs(*outputs)
    session = Session()
    return session.run(graph, inputs), session.variables


def test_the_documented_example_is_saved_and_runs(tmp_path):
    page = (ROOT / "docs/building-graphs.md").read_text("utf-8")
    page = page.split("## Calling adapters")[1]
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names := {})
    save_air(names["graph"], tmp_path / "sum.air")
    (total,) = Session().run(load_air(tmp_path / "sum.air"), [X.astype(np.int32)])
    assert total == 3 + 4 + 5 and total.dtype == np.int64


def test_a_result_stands_for_the_variable_that_was_updated():
    graph = Graph()
    once = apply("AssignAdd", graph, variable(graph, X), X)
    (twice,), state = run(graph, [apply("InplaceMuls", graph, once, 3)])
    assert twice.tolist() == state["v"].tolist() == (6 * X).tolist()


def test_a_tensor_that_is_no_variable_stays_as_it_was():
    graph = Graph()
    x = data(graph, X)
    (after, before), _ = run(graph, [apply("AssignAdd", graph, x, X), x], X)
    assert after.tolist() == (2 * X).tolist() and before.tolist() == X.tolist()


@pytest.mark.parametrize("dtypes", [("float16", "float32"), ("int32", "float32")])
def test_mixed_dtypes_are_promoted(dtypes):
    graph = Graph()
    x, y = X.astype(dtypes[0]), (X + 0.0001).astype(dtypes[1])
    (z,), _ = run(graph, [apply("Maximum", graph, data(graph, x), y)], x)
    assert z.tolist() == y.tolist()


def test_a_float_function_of_integers_is_not_rounded_back():
    graph = Graph()
    x = data(graph, np.int32([1]))
    with pytest.raises(ResultTypeError, match=r'Erf: .* result="float32"'):
        apply("Erf", graph, x)
    (y,), _ = run(graph, [apply("Erf", graph, x, result="float32")], np.int32([1]))
    assert y == pytest.approx(0.8427008)


def test_a_constructor_takes_one_size_for_every_axis():
    graph = Graph()
    x, w = np.ones((1, 1, 3, 3, 3), np.float32), np.ones((1, 1, 3, 3, 3), np.float32)
    settings = {"out_channel": 1, "kernel_size": 3, "pad_mode": "pad", "pad": 1}
    y = apply("Conv3D", graph, data(graph, x), w, stride=2, **settings)
    # Each window is centred on a corner, and so covers 2 x 2 x 2 elements.
    assert run(graph, [y], x)[0][0].tolist() == np.full((1, 1, 2, 2, 2), 8).tolist()


def test_results_count_themselves_and_follow_shape_arithmetic():
    graph = Graph()
    x = data(graph, X)
    parts = apply("Split", graph, x, axis=1, output_num=3)
    assert [part.shape for part in parts] == [(2, 1)] * 3
    flat = data(graph, X.ravel())
    assert apply("Reshape", graph, flat, Shape(graph, x)).shape == (2, 3)


def test_the_nodes_join_the_open_scopes():
    graph = Graph()
    x = data(graph, X)
    first = Relu(graph, x)
    with graph.scope("head"), graph.after(first):
        y = apply("ReLU", graph, x)
    assert y.node.name.startswith("head") and first in y.node.controls


@pytest.mark.parametrize(
    ("primitive", "named", "message"),
    [
        ("ReduceMax", {"axis": "0"}, "argument axis: expected an int, got '0'"),
        ("ReduceMax", {"keep_dims": 2}, "argument keep_dims: expected True or False"),
        ("ReduceMax", {"axis": 5}, "ReduceMax: .*5"),
        ("ReduceMax", {"result": "flot32"}, "argument result: .*flot32"),
        ("ReduceMax", {"axis": 0, "result": ("float32", [7])}, r"\[3\].*\[7\]"),
        ("Cast", {"dtype": "flot32"}, "argument dtype: .*flot32"),
        ("GeluExt", {"approximate": "tan"}, "argument approximate: .*mean tanh"),
        ("Add", {"other": None}, "argument other: it cannot be None"),
        ("Add", {"other": Data(Graph())}, "argument other: .*another graph"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_nodes(primitive, named, message):
    graph = Graph()
    x = data(graph, X)
    with pytest.raises(LoweringError, match=message):
        apply(primitive, graph, x, **named)
    assert graph.nodes == [x]


def test_importing_an_adapter_loads_no_numpy():
    code = (
        "import sys, opweave_ops.adapters.reduction; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
