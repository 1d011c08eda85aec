"""Where ready times come from, and the bank that keeps them."""

import json

import numpy as np
import pytest

from opweave import Graph, Node
from opweave.api.conversion import init_graph
from opweave.execution import Session
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS
from opweave_ops.matrix_calculation import MatMul


@pytest.fixture
def graph(steps):
    for name in ("w0", "w1"):
        gradient = steps.times(steps.data(), steps.const(2))
        steps.descend(steps.variable(name), steps.reduce(f"g{name}", gradient))
    return steps.graph


def test_dependency_graphs_run_first_and_variables_keep_their_values(graph, tune):
    init = init_graph(graph)
    for name in ("w0", "w1"):
        del graph[name].attrs["value"]
    assert tune(graph, Session()).report.timing_source == "counts"

    def observer(node, seconds):
        pass

    session = Session(on_node=observer)
    session.variables["w0"] = np.full(4, 7, np.float32)
    assert tune(graph, session, [init]).report.timing_source == "session"
    values = {name: value.tolist() for name, value in session.variables.items()}
    assert values == {"w0": [7] * 4, "w1": [1] * 4}
    assert session.on_node is observer


def test_a_failing_dependency_graph_is_named(graph, tune):
    broken = Graph("setup")
    broken.set_outputs(targets=[Node(broken, "Mystery")])
    session = Session()
    status, message, _ = tune(graph, session, [init_graph(graph), broken])
    assert status is MSTUNE_FAILED
    assert "dependency graph setup" in message and "Mystery" in message
    assert session.variables == {}


def test_counts_stand_in_when_the_step_cannot_run(graph, steps, tune, tmp_path):
    steps.data((-1,))
    report = tune(graph, Session()).report
    assert report.timing_source == "counts"
    assert "dynamic shape" in report.notes[0]
    assert tune(graph, Session(), timing="session").status is MSTUNE_FAILED

    np.savez(tmp_path / "in.npz", *np.ones((3, 4), np.float32))
    report = tune(graph, Session(), inputs=tmp_path / "in.npz").report
    assert report.timing_source == "session"


def test_a_huge_step_is_not_run_unasked(graph, steps, tune):
    square = steps.data((10**5, 10**5))
    MatMul(graph, square, square).describe("float32", square.result.shape)
    report = tune(graph, Session()).report
    assert report.timing_source == "counts"
    assert "1e+15 multiply-adds" in report.notes[0]


def test_step_time_scales_the_compute(graph, tune):
    plan = tune(graph, step_time="0.25").report.plan
    assert plan.step_seconds - plan.exposed_seconds == pytest.approx(0.25)


def test_second_run_reuses_the_bank_until_the_graph_changes(graph, tune, tmp_path):
    first = tune(graph, Session(), work_path=tmp_path).report
    second = tune(graph, None, work_path=tmp_path).report
    assert (first.from_bank, second.from_bank) == (False, True)
    assert second.gradients == first.gradients

    graph["Const"].attrs["value"] = np.array(3, np.float32)
    assert not tune(graph, Session(), work_path=tmp_path).report.from_bank
    assert len(list(tmp_path.glob("gradient_bank/*"))) == 2


def test_a_run_on_the_cpu_does_not_displace_a_profile(graph, tune, profile, tmp_path):
    tune(graph, work_path=tmp_path, profile=profile({"w0": 2, "gw1": 1}))
    fresh = tune(graph, Session(), work_path=tmp_path, timing="session").report
    assert (fresh.timing_source, fresh.from_bank) == ("session", False)
    kept = tune(graph, Session(), work_path=tmp_path).report
    assert [gradient.ready for gradient in kept.gradients] == [2, 1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: "",
        lambda entry: json.dumps(entry)[:-9],
        lambda entry: "[]",
        lambda entry: json.dumps(entry | {"version": 2}),
        lambda entry: json.dumps(entry | {"ready": {"gw0": 0}}),
        lambda entry: json.dumps(entry | {"phase_ends": [-1, "x"]}),
    ],
)
def test_a_damaged_bank_is_reported_and_left(graph, tune, tmp_path, damage):
    tune(graph, Session(), work_path=tmp_path)
    (path,) = tmp_path.glob("gradient_bank/*")
    text = damage(json.loads(path.read_text()))
    path.write_text(text)
    status, _, report = tune(graph, Session(), work_path=tmp_path)
    assert (status, report.from_bank) == (MSTUNE_SUCCESS, False)
    assert f"{path} is damaged" in report.notes[0]
    assert path.read_text() == text


def test_op_summary_gives_the_last_steps_times(graph, tune, tmp_path):
    path = tmp_path / "op_summary.csv"
    path.write_text(
        "Task ID,Op Name,Task Start Time(us),Task Duration(us)\n"
        "1,Mul,100.0\t,900\n"
        "1,Mul,5000.0\t,10\n"
        "2,trans_0,5010.0\t,5\n"
        "3,Mul_1,5015.0\t,20\n"
        "4,ApplyGradientDescent,7000,4\n"
    )
    report = tune(graph, profile=path, ranks=1).report
    assert [g.ready for g in report.gradients] == pytest.approx([10e-6, 35e-6])
    assert report.plan.step_seconds == pytest.approx(39e-6)
    assert "not in the graph, so not used: trans_0" in report.notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"ready": {"w0": 1}}', "no ready time for w1"),
        ('{"ready": {"w0": 1, "w1": 1, "w11": 1}}', "no gradient 'w11'; did you mean"),
        ('{"ready": {"w0": 1, "w0": 2}}', "'w0' is given twice"),
        ('{"ready": {"w0": -1, "w1": 1}}', "w0: expected seconds"),
        ('{"ready": {"w0": NaN, "w1": 1}}', "w0: expected seconds"),
        ('{"ready": {}, "unit": "ms"}', "unknown key 'unit'"),
        ('{"ready": ', "is not JSON"),
        ("", "expected JSON, or CSV"),
        ("Op Name,Task Start Time(us),Task Duration(us)\nMul,1", ":2: expected"),
        ("Op Name,Task Start Time(us),Task Duration(us)\nx,1,1", "none of its ops"),
    ],
)
def test_a_bad_profile_is_refused(graph, tune, tmp_path, text, cause):
    path = tmp_path / "profile"
    path.write_text(text)
    status, message, _ = tune(graph, profile=path)
    assert status is MSTUNE_FAILED
    assert message.startswith(str(path)) and cause in message


def test_link_samples_come_from_a_file_or_a_list(graph, tune, tmp_path):
    path = tmp_path / "link.csv"
    path.write_text("bytes,seconds\n1000,0.003\n\n3000,0.005\n")
    for samples in (path, [(1000, 0.003), (3000, 0.005)]):
        link = tune(graph, link_samples=samples).report.link
        assert (link.alpha, link.beta) == pytest.approx((0.002, 1e-6))
    path.write_text("1000,0.003\n3000,fast\n")
    assert tune(graph, link_samples=path).message.startswith(f"{path}:2: ")
