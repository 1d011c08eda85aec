"""The `system` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from opweave import DType, OpweaveError
from opweave.core.source import ScalarType
from source_models import Sketch, one_op, only, tensor, tuple_of


def test_a_tensor_of_rank_0_becomes_a_tuple_of_one():
    result = tuple_of(ScalarType(DType.FLOAT32))
    (y,) = one_op("TensorToTuple", result, tensor()).run(np.float32(2))
    assert y.shape == () and y == 2


T = tensor(2, 3)
VAR, M, GRAD = np.random.default_rng(0).uniform(-2, 2, (3, 2, 3)).astype(np.float32)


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
    ("primitive", "rows", "attrs"),
    [("AllGather", 4, {}), ("ReduceScatter", 1, {"op": "max"})],
)
def test_a_collective_runs_only_in_a_group_of_one(primitive, rows, attrs):
    (y,) = one_op(primitive, T, T, group="g", rank_size=1, **attrs).run(VAR)
    assert (y == VAR).all()
    with pytest.raises(OpweaveError, match="needs 2 ranks"):
        one_op(primitive, tensor(rows, 3), T, group="g", rank_size=2, **attrs).run(VAR)


def test_send_and_receive_keep_their_peers():
    net, link = Sketch(), {"group": "g", "sr_tag": 4}
    x = net.op("Receive", T, src_rank=1, shape=(2, 3), dtype=DType.FLOAT32, **link)
    net.op("Send", T, x, dest_rank=2, no_eliminate=True, **link)
    graph = net.returns(x).lower()
    receive, send = only(graph, "HcomReceive"), only(graph, "HcomSend")
    assert receive.attrs["src_rank"] == 1 and send.attrs == link | {"dest_rank": 2}
    assert send in graph.targets and send.inputs == [receive.y]
