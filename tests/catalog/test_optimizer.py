"""The `optimizer` mappings and kernels, where no recorded example reaches."""

import ml_dtypes
import numpy as np
import pytest

from one_op import run_op
from opweave import Session
from opweave.api.conversion import load_graph
from opweave.core.source import Weight
from source_models import Sketch, one_op, only, tensor, tuple_of
from support import MODELS

T = tensor(2, 3)
VAR, M, GRAD = np.random.default_rng(0).uniform(-2, 2, (3, 2, 3)).astype(np.float32)
V, PEAK = np.random.default_rng(1).uniform(0.5, 2, (2, 2, 3)).astype(np.float32)
LR, BETA1, BETA2, EPSILON, DECAY, STEP = 0.3, 0.8, 0.9, 0.05, 0.2, 3


def state_after(primitive, result, parameters, *settings):
    net, session = Sketch(), Session()
    weights = [net.weight(name, value) for name, value in parameters.items()]
    session.run(net.returns(net.effect(primitive, result, *weights, *settings)).lower())
    return [session.variables.get(name, value) for name, value in parameters.items()]


def moments(grad):
    return BETA1 * M + (1 - BETA1) * grad, BETA2 * V + (1 - BETA2) * grad**2


def adam_update(var, m, v):
    deviation = np.sqrt(v / (1 - BETA2**STEP)) + EPSILON
    return m / (1 - BETA1**STEP) / deviation + DECAY * var


@pytest.mark.parametrize("var", [VAR, 0 * VAR], ids=["any", "zeros"])
def test_lamb(var):
    settings = LR, BETA1, BETA2, EPSILON, DECAY, np.array([STEP], np.int32), GRAD
    state = state_after("Lamb", T, {"var": var, "m": M, "v": V}, *settings)
    m, v = moments(GRAD)
    update = adam_update(var, m, v)
    trust = np.linalg.norm(var) / np.linalg.norm(update) or 1
    np.testing.assert_allclose(state, [var - LR * trust * update, m, v], atol=1e-5)


@pytest.mark.parametrize("amsgrad", [False, True])
@pytest.mark.parametrize("maximize", [False, True])
def test_adam_w(amsgrad, maximize):
    parameters = {"var": VAR, "m": M, "v": V, "peak": PEAK}
    # mint.optim.AdamW passes 0 on its first step.
    settings = np.array([STEP - 1]), LR, BETA1, BETA2, DECAY, EPSILON, amsgrad, maximize
    state = state_after("AdamW", tuple_of(T, T, T), parameters, GRAD, *settings)
    m, v = moments(-GRAD if maximize else GRAD)
    peak = np.maximum(PEAK, v) if amsgrad else PEAK
    var = VAR - LR * adam_update(VAR, m, peak if amsgrad else v)
    np.testing.assert_allclose(state, [var, m, v, peak], atol=1e-5)


def ancestors(node):
    return {n for source in node.predecessors() for n in {source, *ancestors(source)}}


def test_the_overflow_flag_is_cleared_before_a_computation_and_read_after_it():
    net, flags, gate = Sketch(), tensor(8, dtype="int32"), np.zeros(8, np.int32)
    x = net.op("Depend", T, net.input(T), net.op("NPUClearFloatStatusV2", flags, gate))
    y = net.op("Exp", T, x)
    status = net.op("NPUGetFloatStatusV2", flags, net.op("Depend", flags, gate, y))
    graph = net.returns(status).lower()
    assert only(graph, "NPUClearFloatStatusV2") in ancestors(only(graph, "Exp"))
    assert only(graph, "Exp") in ancestors(only(graph, "NPUGetFloatStatusV2"))


def test_loss_scaling_skips_a_step_that_overflows_and_halves_the_scale():
    case = MODELS / "zoo_step_loss_scale"
    graph, session = load_graph(case / "model.mindir"), Session()
    x, target = np.load(case / "inputs.npz").values()

    def step(x):
        _, overflow, _ = session.run(graph, [x, target])
        return overflow.item(), dict(session.variables)

    (first, before), (second, skipped), (third, after) = map(step, (x, x * np.inf, x))
    assert (first, second, third) == (False, True, False)
    assert skipped["scale_sense"] == before["scale_sense"] / 2
    assert (skipped["0.weight"] == before["0.weight"]).all()
    assert (after["0.weight"] != before["0.weight"]).any()


@pytest.mark.parametrize(("value", "flag"), [(1, 0), (np.inf, 1), (np.nan, 1)])
def test_float_status(value, flag):
    x = np.array([2, value], np.float32)
    assert one_op("FloatStatus", tensor(1), x).run()[0].tolist() == [flag]


def test_keras_momentum():
    settings = np.float32(LR), GRAD, np.float32(BETA1)
    parameters = {"var": VAR, "accum": M}
    state = state_after("ApplyKerasMomentum", tuple_of(T, T), parameters, *settings)
    accum = BETA1 * M - LR * GRAD
    np.testing.assert_allclose(state, [VAR + accum, accum], atol=1e-6)


@pytest.mark.parametrize("momentum", [0.0, BETA1])
@pytest.mark.parametrize("dampening", [0.0, 0.25])
def test_sgd_from_any_state(momentum, dampening):
    """The formula is that of `torch.optim.SGD`, whose first step is where `stat` is 1."""
    stat = np.float32([[1, 0, 1], [0, 0, 1]])
    net, session = Sketch(), Session()
    var, accum, first = map(net.weight, ("var", "accum", "stat"), (VAR, M, stat))
    attrs = {"dampening": dampening, "weight_decay": DECAY}
    step = net.effect("SGD", T, var, GRAD, LR, accum, momentum, first, **attrs)
    session.run(net.returns(step).lower())

    direction = GRAD + DECAY * VAR
    expected = [VAR - LR * direction, M, stat]
    if momentum:
        direction = np.where(
            stat, direction, momentum * M + (1 - dampening) * direction
        )
        expected = [VAR - LR * direction, direction, 0 * stat]
    state = [session.variables[name] for name in ("var", "accum", "stat")]
    np.testing.assert_allclose(state, expected, atol=1e-6)


# In bfloat16 the second beta is 1, and in float16 the epsilon is 0.
RATE, BETAS, TINY = 0.25, (0.9, 0.999), 1e-8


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
    settings = np.array([0]), RATE, *BETAS, 0.0, TINY, False, False
    _, var = stepped("AdamW", [dtype] * 4, np.array([2, 0], dtype), *settings)
    assert var.tolist() == [1 - RATE, 1]


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_adam_weight_decay_gives_ges_op_only_float32(dtype):
    settings = RATE, *BETAS, TINY, 0.0, np.array([2, 0], dtype)
    graph, var = stepped("AdamWeightDecay", [dtype, np.float32, np.float32], *settings)
    step = RATE * (1 - BETAS[0]) / np.sqrt(1 - BETAS[1])
    np.testing.assert_allclose(var, [1 - step, 1], atol=2e-4)
    if dtype is np.float32:
        assert only(graph, "ApplyAdamW")
    else:
        assert "ApplyAdamW" not in {node.type for node in graph.nodes}


def test_sgd_dampens_without_momentum():
    state = run_op("SGD", [1.0], [2.0], [0.5], [9.0], [0.0], [0.0], dampening=0.25)
    assert (state["parameters"], state["accum"]) == (1 - 0.5 * 2 * 0.75, 9)


ROWS = [[1.0], [1.0]]


UPDATES = [
    # accum = 2 * 0.5 + 3 = 4; var = 1 - 0.1 * (3 + 0.5 * 4)
    (
        "ApplyMomentum",
        (1.0, 2.0, 0.1, 3.0, 0.5),
        {"use_nesterov": True},
        {"var": 0.5, "accum": 4},
    ),
    # m = 2, v = 4, rate = 0.1 * 0.5 / 0.5; var = 1 - 0.1 * (0.5 * 2 + 0.5 * 4) / 2
    (
        "ApplyAdamD",
        (1.0, 0.0, 0.0, 0.5, 0.75, 0.1, 0.5, 0.75, 0.0, 4.0),
        {"use_nesterov": True},
        {"var": 0.85, "m": 2, "v": 4},
    ),
    (
        "ApplyAdagradD",
        (1.0, 4.0, 0.1, 3.0),
        {"update_slots": False},
        {"var": 0.85, "accum": 4},
    ),
    # var = 1 - 0.1 * 3 / (2 + 1)
    (
        "ApplyAdagradV2D",
        (1.0, 4.0, 0.1, 3.0),
        {"epsilon": 1.0, "update_slots": False},
        {"var": 0.9, "accum": 4},
    ),
    (
        "SparseApplyAdagradD",
        (ROWS, [[4.0], [4.0]], [[3.0]], [1]),
        {"lr": 0.1, "update_slots": False},
        {"var": [[1], [0.85]], "accum": [[4], [4]]},
    ),
    # A repeated row: accum goes 0, 9, 25; var = 1 - 0.1 * (3 / 3 + 4 / 5)
    (
        "SparseApplyAdagradD",
        (ROWS, [[0.0], [0.0]], [[3.0], [4.0]], [0, 0]),
        {"lr": 0.1},
        {"var": [[0.82], [1]], "accum": [[25], [0]]},
    ),
    # accum = 25, rate = 0.1; var = (1 - 0.3 - 0.1 * 1) / (1 + 0.1 * 2)
    (
        "SparseApplyProximalAdagradD",
        (ROWS, [[16.0], [16.0]], 0.5, 1.0, 2.0, [[3.0]], [1]),
        {},
        {"var": [[1], [0.5]], "accum": [[16], [25]]},
    ),
    # linear = 3 + 2 * 0.5 - (5 - 4) / 0.5 = 2; var = (1 - 2) / (5 / 0.5 + 2 * 5)
    (
        "SparseApplyFtrlV2D",
        (ROWS, [[16.0], [16.0]], [[0.0], [0.0]], [[3.0]], [0]),
        {"lr": 0.5, "l1": 1.0, "l2": 5.0, "l2_shrinkage": 0.5, "lr_power": -0.5},
        {"var": [[-0.05], [1]], "accum": [[25], [16]], "linear": [[2], [0]]},
    ),
    # First step: the corrected ratio is sign(-grad); var = 1 - 0.1 * (-1 + 0.5)
    (
        "ApplyAdamW",
        (1.0, 0.0, 0.0, 1.0, 1.0, 0.1, 0.5, 0.5, 0.75, 0.0, 4.0),
        {"maximize": True},
        {"var": 1.05, "m": -2, "v": 4},
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), UPDATES)
def test_update(op, inputs, attrs, expected):
    state = run_op(op, *inputs, **attrs)
    for name, value in expected.items():
        np.testing.assert_allclose(state[name], value, rtol=1e-6, err_msg=name)


@pytest.mark.parametrize(
    ("use_clip", "lr", "trust"), [(False, 0.5, 0.1), (True, 0.5, 0.2), (True, 0.01, 1)]
)
def test_lars(use_clip, lr, trust):
    # trust = 0.16 * 5 / (2 + 1 * 5 + 1)
    inputs = [3.0, 4.0], [0.0, 2.0], 25.0, 4.0, 1.0, lr
    g = run_op("LarsV2Update", *inputs, hyperpara=0.16, epsilon=1.0, use_clip=use_clip)
    np.testing.assert_allclose(g, [3 * trust, 6 * trust], rtol=1e-6)
