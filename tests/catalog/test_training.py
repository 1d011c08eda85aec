"""Optimizers, status flags, logs and collectives that MindSpore's CPU cannot run."""

import numpy as np
import pytest

from opweave import DType, OpweaveError, Session
from opweave.api.conversion import load_graph
from source_models import Sketch, one_op, only, tensor, tuple_of
from support import MODELS

T = tensor(2, 3)
RNG = np.random.default_rng(0)
VAR, M, GRAD = RNG.uniform(-2, 2, (3, 2, 3)).astype(np.float32)
V, PEAK = RNG.uniform(0.5, 2, (2, 2, 3)).astype(np.float32)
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


def logging_model(primitive, *operands, **attrs):
    net = Sketch()
    net.effect(primitive, tensor(1, dtype="int32"), *operands, **attrs)
    return net.returns(net.input(T))


def test_print_keeps_its_text_and_values(capsys):
    logging_model("Print", "loss is", np.array([1.5, 2], np.float32), 3).run(VAR)
    assert capsys.readouterr().err == "loss is [1.5 2. ] 3\n"


def test_assert_fails_only_where_its_condition_does():
    data = (np.arange(5),)
    (y,) = logging_model("Assert", np.array(True), data, summarize=2).run(VAR)
    assert (y == VAR).all()
    with pytest.raises(OpweaveError, match=r"assertion failed: \[0 1\]"):
        logging_model("Assert", np.array(False), data, summarize=2).run(VAR)


@pytest.mark.parametrize(
    ("primitive", "attrs"), [("AllGather", {}), ("ReduceScatter", {"op": "max"})]
)
def test_a_collective_runs_only_in_a_group_of_one(primitive, attrs):
    (y,) = one_op(primitive, T, T, group="g", rank_size=1, **attrs).run(VAR)
    assert (y == VAR).all()
    with pytest.raises(OpweaveError, match="needs 2 ranks"):
        one_op(primitive, T, T, group="g", rank_size=2, **attrs).run(VAR)


def test_send_and_receive_keep_their_peers():
    net, link = Sketch(), {"group": "g", "sr_tag": 4}
    x = net.op("Receive", T, src_rank=1, shape=(2, 3), dtype=DType.FLOAT32, **link)
    net.op("Send", T, x, dest_rank=2, no_eliminate=True, **link)
    graph = net.returns(x).lower()
    receive, send = only(graph, "HcomReceive"), only(graph, "HcomSend")
    assert receive.attrs["src_rank"] == 1 and send.attrs == link | {"dest_rank": 2}
    assert send in graph.targets and send.inputs == [receive.y]


def test_embedding_gradient_skips_padding_and_divides_by_frequency():
    words = np.array([4, 2, 4, 1], np.int32)
    grad = np.array([[1], [10], [3], [7]], np.float32)
    net = one_op("EmbeddingDenseBackward", tensor(5, 1), grad, words, 5, 2, True)
    assert net.run()[0].ravel().tolist() == [0, 7, 0, 0, 2]


@pytest.mark.parametrize(("padding", "last"), [(-1, 0), (None, 3)])
def test_embedding_gradient_counts_padding_from_the_end(padding, last):
    words, grad = np.array([2, 0], np.int32), np.array([[3], [7]], np.float32)
    net = one_op("EmbeddingDenseBackward", tensor(3, 1), grad, words, 3, padding, False)
    assert net.run()[0].ravel().tolist() == [7, 0, last]


def test_dynamic_stitch():
    places = np.array([2, 0], np.int32), np.array([1], np.int32)
    (y,) = one_op("DynamicStitch", tensor(3, 3), places, (VAR, M[:1])).run()
    assert (y == [VAR[1], M[0], VAR[0]]).all()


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
