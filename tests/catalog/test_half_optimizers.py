"""Optimizers whose parameters are too narrow to hold their settings."""

import ml_dtypes
import numpy as np
import pytest

from opweave import Session
from opweave.core.source import Weight
from source_models import Sketch, only, tensor, tuple_of

LR, BETA1, BETA2, EPSILON = 0.25, 0.9, 0.999, 1e-8


def stepped(primitive, dtypes, *settings):
    """The graph, and the parameter after one step from ones with moments of zero."""
    net, session = Sketch(), Session()
    names = [net.weight(f"p{n}", 0) for n in range(len(dtypes))]
    for n, (name, dtype) in enumerate(zip(names, dtypes, strict=True)):
        net.weights[name] = Weight(f"p{n}", np.full(2, n == 0, dtype))
    results = tuple_of(*(tensor(2, dtype=dtype) for dtype in dtypes[:3]))
    graph = net.returns(net.effect(primitive, results, *names, *settings)).lower()
    session.run(graph)
    return graph, session.variables["p0"].astype(np.float32)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
def test_adam_w_first_moves_by_the_learning_rate(dtype):
    # In bfloat16 BETA2 is 1, and in float16 EPSILON is 0.
    settings = np.array([0]), LR, BETA1, BETA2, 0.0, EPSILON, False, False
    _, var = stepped("AdamW", [dtype] * 4, np.array([2, 0], dtype), *settings)
    assert var.tolist() == [1 - LR, 1]


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_adam_weight_decay_gives_ges_op_only_float32(dtype):
    settings = LR, BETA1, BETA2, EPSILON, 0.0, np.array([2, 0], dtype)
    graph, var = stepped("AdamWeightDecay", [dtype, np.float32, np.float32], *settings)
    step = LR * (1 - BETA1) / np.sqrt(1 - BETA2)
    np.testing.assert_allclose(var, [1 - step, 1], atol=2e-4)
    if dtype is np.float32:
        assert only(graph, "ApplyAdamW")
    else:
        assert "ApplyAdamW" not in {node.type for node in graph.nodes}
