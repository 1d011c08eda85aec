"""A call like an earlier one is lowered by copying its op. Nothing else may be."""

import numpy as np
import pytest

from opweave import convert
from opweave.core.source import Primitive
from opweave.lowering import primitives
from source_models import Sketch, tensor
from support import ROOT

ROW = tensor(3)
X = np.array([1, -2, 4], np.float32)
Y = np.array([8, 3, -5], np.float32)


def test_each_copy_has_its_own_inputs(monkeypatch):
    calls, apply_tables = [], primitives.apply_tables
    monkeypatch.setattr(
        primitives, "apply_tables", lambda *args: calls.append(1) or apply_tables(*args)
    )
    net, sub = Sketch(), Primitive("Sub")
    x, y = net.input(ROW), net.input(ROW)
    pairs = [(x, x), (x, y), (y, x), (y, y), (x, y)]
    net.returns(*(net.call(sub, ROW, *pair) for pair in pairs))
    np.testing.assert_array_equal(net.run(X, Y), [0 * X, X - Y, Y - X, 0 * Y, X - Y])
    # The first says nothing of which operand goes where.
    assert len(calls) == 2


@pytest.mark.parametrize(
    "numbers",
    [
        (0.0, -0.0),
        (2.0, 3.0),
        (np.float32(2)[...], np.float32(3)[...]),
        (np.array([2], np.int32), np.array([2], np.int32).view(np.float32)),
    ],
)
def test_constants_that_look_alike_stay_apart(numbers):
    net, mul = Sketch(), Primitive("Mul")
    x = net.input(ROW)
    net.returns(*(net.call(mul, ROW, x, number) for number in numbers * 2))
    for result, number in zip(net.run(X), numbers * 2, strict=True):
        assert result.tobytes() == (X * np.float32(number)).tobytes()


def test_a_shape_that_is_known_from_another_ops_result_is_not_carried_over():
    net, reshape = Sketch(), Primitive("Reshape")
    sizes, unknown = tensor(2, dtype="int64"), tensor(-1, -1)
    x = net.input(tensor(6))
    shapes = [
        net.op("TensorShape", sizes, net.input(tensor(*s))) for s in ((2, 3), (3, 2))
    ]
    net.returns(*(net.call(reshape, unknown, x, shape) for shape in shapes))
    assert [value.shape for value in net.lower().outputs] == [(2, 3), (3, 2)]


def test_changing_a_copy_leaves_the_others_alone():
    net, softmax = Sketch(), Primitive("Softmax")
    results = [net.input(ROW)]
    for _ in range(3):
        results.append(net.call(softmax, ROW, results[-1], (0,)))
    nodes = [value.node for value in net.returns(*results[1:]).lower().outputs]
    nodes[1].attrs["axes"] = (-1,)
    assert [node.attrs["axes"] for node in nodes] == [(0,), (-1,), (0,)]
    assert len({node.origin.call for node in nodes}) == 3


@pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")
@pytest.mark.parametrize("name", ["zoo_llama", "zoo_gpt_any_length", "zoo_step_vit"])
def test_copies_are_what_the_tables_would_build(name, tmp_path, monkeypatch):
    model = ROOT / "tests" / "models" / name / "model.mindir"
    convert(model, tmp_path / "copied.air", simplify=False)
    monkeypatch.setattr(primitives, "likeness", lambda _: None)
    convert(model, tmp_path / "built.air", simplify=False)
    assert (tmp_path / "copied.air").read_bytes() == (
        tmp_path / "built.air"
    ).read_bytes()
