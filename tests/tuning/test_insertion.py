"""Making a single-device step data parallel."""

import numpy as np
import pytest

from opweave import Node, check_graph
from opweave.api.conversion import load_graph
from opweave.execution import Session
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS
from opweave_ops.elewise_calculation import Add, Assign, AssignSub
from opweave_ops.nn_training import SparseApplyAdagradD
from support import MODELS, model_path


def same_batch_on(ranks):
    """A session that stands for several ranks which all see the same inputs."""
    return Session(kernels={"HcomAllReduce": lambda x, **attrs: x * ranks})


def test_a_single_device_step_is_told_how(steps, tune):
    steps.descend(steps.variable("w"), steps.data())
    status, message, _ = tune(steps.graph)
    assert status is MSTUNE_FAILED
    assert "1 gradients" in message and "--insert-allreduce" in message


@pytest.mark.parametrize(("how", "total"), [("sum", 4 * 3), ("mean", 3)])
def test_weight_decay_counts_once(steps, tune, how, total):
    weight = steps.variable("w")
    decayed = Add(steps.graph, steps.times(weight, steps.const(0.25)), steps.data())
    steps.descend(weight, steps.times(decayed, steps.const(2)))
    assert tune(steps.graph, insert_allreduce=how, ranks=4).report.inserted == 1
    session = same_batch_on(4)
    session.run(steps.graph, [np.full(4, 3, np.float32)])
    assert session.variables["w"].tolist() == [1 - 0.5 * 2 * (total + 0.25)] * 4


def test_an_accumulated_gradient_is_reduced_between_the_same_writes(steps, tune):
    graph, total = steps.graph, steps.variable("total")
    filled = Assign(graph, total, steps.const(3)).describe("float32", [4])
    steps.descend(steps.variable("w"), total)
    step = graph.targets[-1].after(filled)
    graph.targets.append(Assign(graph, total, steps.const(0)).after(step))
    check_graph(graph)
    assert tune(graph, insert_allreduce="sum", ranks=4).report.inserted == 1
    check_graph(graph)


def test_a_sum_that_the_loss_reads_is_not_taken_for_decay(steps, tune):
    weight = steps.variable("w")
    residual = Add(steps.graph, weight, steps.data())
    steps.graph.outputs.append(steps.times(residual, residual).result)
    steps.descend(weight, residual)
    tune(steps.graph, insert_allreduce="sum", ranks=4)
    session = same_batch_on(4)
    (loss,) = session.run(steps.graph, [np.full(4, 2, np.float32)])
    assert loss.tolist() == [9] * 4
    assert session.variables["w"].tolist() == [1 - 0.5 * 4 * 3] * 4


# With the number of trainable parameters that each network has.
@pytest.mark.parametrize(
    ("case", "count"),
    [
        ("train_lenet_momentum", 9),
        ("train_mlp_adam", 6),
        ("train_convbn_sgd", 8),
        ("train_transformer_adamw", 19),
    ],
)
def test_the_mean_over_equal_batches_gives_mindspores_step(tune, case, count):
    graph = load_graph(model_path(case))
    status, message, report = tune(graph, insert_allreduce="mean", ranks=4)
    assert status is MSTUNE_SUCCESS, message
    assert len({g.parameter for g in report.gradients} - {None}) == count
    session = same_batch_on(4)
    session.run(graph, list(np.load(MODELS / case / "inputs.npz").values()))
    expected = np.load(MODELS / case / "state.npz")
    for name, value in session.variables.items():
        np.testing.assert_allclose(value, expected[name], atol=1e-4, err_msg=name)


def test_a_weight_with_a_plain_update_stops_the_whole_insertion(steps, tune):
    graph, plain = steps.graph, steps.variable("plain")
    product = steps.times(plain, steps.data())
    steps.descend(steps.variable("w"), product)
    graph.targets.append(AssignSub(graph, plain, product))
    before = list(graph.nodes)
    status, message, _ = tune(graph, insert_allreduce="mean")
    assert status is MSTUNE_FAILED
    assert "updates plain from the batch" in message
    assert graph.nodes == before


def test_an_optimizer_with_no_spec_stops_it_too(steps, tune):
    graph, other = steps.graph, steps.variable("other").result
    product = steps.times(other, steps.data())
    steps.descend(steps.variable("w"), product)
    ports = {"input_names": ("var", "grad"), "output_names": ("var",)}
    Node(graph, "Lion", inputs=[other, product.result], outputs=[other.desc], **ports)
    assert "updates other from" in tune(graph, insert_allreduce="mean").message


def test_a_sparse_update_is_refused(steps, tune):
    state = steps.variable("w"), steps.variable("accum")
    rows = steps.data((2,)), steps.data((2,), "int32")
    SparseApplyAdagradD(steps.graph, *state, *rows, lr=0.1)
    assert "takes indices from" in tune(steps.graph, insert_allreduce="sum").message


def test_no_gradient_is_reduced_twice(steps, tune):
    steps.descend(steps.variable("w0"), steps.reduce("done", steps.data()))
    steps.descend(steps.variable("w1"), steps.data())
    assert "have no AllReduce: Data_1" in tune(steps.graph).report.notes[0]
    counts = [tune(steps.graph, insert_allreduce="mean").report.inserted for _ in "12"]
    assert counts == [1, 0]


def test_a_later_failure_takes_the_inserted_ops_out_again(steps, tune, tmp_path):
    gradient = steps.data()
    steps.descend(steps.variable("w"), gradient)
    before = list(steps.graph.nodes)
    (tmp_path / "taken.air").mkdir()
    result = tune(steps.graph, insert_allreduce="mean", output=tmp_path / "taken.air")
    assert result.status is MSTUNE_FAILED
    assert steps.graph.nodes == before
    assert steps.graph.targets[0].inputs[2] is gradient.result
