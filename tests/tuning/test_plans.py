"""Plans and predictions for graphs whose answers can be worked out on paper."""

import random
from graphlib import TopologicalSorter
from xml.etree import ElementTree

import pytest

from opweave import Graph
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS
from opweave.tuning.costs import multiply_adds
from opweave_ops.array import Data
from opweave_ops.functional import If
from opweave_ops.hcom import HcomAllReduce
from opweave_ops.matrix_calculation import MatMul
from opweave_ops.nn_calculation import Conv2D, Conv2DBackpropFilterD

# alpha = 2 s, and 1 s for each gradient of 16 bytes.
LINK = {"ranks": 2, "latency": 1, "bandwidth": 16}


def members(report):
    return [bucket.gradients for bucket in report.plan.buckets]


def test_worked_example(steps, tune, profile):
    for name in "abc":
        steps.reduce(name, steps.data())
    times = profile({"a": 0, "b": 1, "c": 3}, update=0.5)
    status, _, report = tune(steps.graph, profile=times, **LINK)
    assert status is MSTUNE_SUCCESS
    assert [(b.gradients, b.start, b.end) for b in report.plan.buckets] == [
        (("a",), 0, 3),
        (("b", "c"), 3, 7),
    ]
    assert (report.plan.step_seconds, report.plan.exposed_seconds) == (7.5, 4)
    assert [b.step_seconds for b in report.baselines] == [9.5, 8.5, 8.5, 8.5]
    attrs = [steps.graph[name].attrs for name in "abc"]
    assert [(a["fusion"], a["fusion_id"]) for a in attrs] == [(2, 1), (2, 2), (2, 2)]

    capped = tune(steps.graph, profile=times, max_buckets="1", **LINK).report
    assert members(capped) == [("a", "b", "c")]


def test_buckets_never_mix_groups_dtypes_or_reductions(steps, tune, profile):
    steps.reduce("a", steps.data())
    steps.reduce("b", steps.data())
    steps.reduce("half", steps.data(dtype="float16"))
    steps.reduce("max", steps.data(), reduction="max")
    steps.reduce("other", steps.data(), group="other")
    times = profile(dict.fromkeys(["a", "b", "half", "max", "other"], 0))
    report = tune(steps.graph, profile=times, **LINK).report
    assert members(report) == [("a", "b"), ("half",), ("max",), ("other",)]
    assert len({bucket.fusion_id for bucket in report.plan.buckets}) == 4
    # Alone they end at 4, 2.5, 3 and 3; one after another at 12.5.
    assert report.plan.step_seconds == 4
    assert any("8.500 s longer" in line for line in report.assumptions)


def test_an_all_reduce_waits_for_the_one_it_depends_on(steps, tune, profile):
    first = steps.reduce("a", steps.data())
    steps.reduce("norm", steps.times(first, first))
    times = profile({"a": 1, "norm": 2})
    report = tune(steps.graph, profile=times, max_buckets=1, **LINK).report
    assert [(b.start, b.end) for b in report.plan.buckets] == [(1, 4), (5, 8)]


@pytest.mark.parametrize("seed", range(20))
def test_buckets_close_no_cycle_and_beat_the_baselines(steps, tune, seed):
    rng = random.Random(seed)
    nodes = [steps.data(), steps.data()]
    for index in range(14):
        product = steps.times(rng.choice(nodes), rng.choice(nodes))
        node = steps.reduce(f"r{index}", product, group=rng.choice("gh"))
        nodes.append(node.after(*rng.sample(nodes, rng.randrange(2))))
    report = tune(steps.graph, latency=rng.choice([1e-7, 1])).report

    fused = TopologicalSorter()
    for node in steps.graph.nodes:
        before = [p.attrs.get("fusion_id", p) for p in node.predecessors()]
        fused.add(node.attrs.get("fusion_id", node), *before)
    fused.prepare()
    assert sorted(sum(members(report), ())) == sorted(f"r{i}" for i in range(14))
    for baseline in report.baselines:
        assert report.plan.step_seconds <= baseline.step_seconds * (1 + 1e-12)


def test_last_layers_gradient_is_ready_first_whatever_the_files_order(steps, tune):
    flow = [steps.data()]
    for _ in range(4):
        flow.append(steps.times(flow[-1], flow[-1]))
    for layer in range(4):
        steps.reduce(f"layer{layer}", steps.times(flow[4 - layer], steps.const(2)))
    gradients = tune(steps.graph).report.gradients
    by_time = [g.name for g in sorted(gradients, key=lambda g: g.ready)]
    assert by_time == ["layer3", "layer2", "layer1", "layer0"]


@pytest.mark.parametrize(
    ("ready", "config"),
    [((3, 1, 0), (1,)), ((0, 1, 3), (0,)), ((1, 0, 3), None), ((0, 0, 0), (2,))],
)
def test_fusion_config_names_each_buckets_last_parameter(
    steps, tune, profile, ready, config
):
    for name in ("w0", "w1", "w2"):
        scaled = steps.times(steps.reduce(f"g{name}", steps.data()), steps.const(0.5))
        steps.descend(steps.variable(name), scaled)
    times = profile(dict(zip(("w0", "w1", "w2"), ready, strict=True)))
    report = tune(steps.graph, profile=times, **LINK).report
    assert report.all_reduce_fusion_config == config
    assert any("cannot say" in note for note in report.notes) == (config is None)


def test_all_reduce_in_a_subgraph_keeps_its_id_to_itself(steps, tune):
    branch = Graph("branch")
    x = Data(branch).describe("float32", (4,))
    inner = HcomAllReduce(
        branch, x, reduction="sum", group="g", fusion=2, fusion_id=1, name="inner"
    )
    branch.set_outputs(inner)
    flag, value = steps.data((), "bool"), steps.data()
    If(
        steps.graph,
        flag,
        [value],
        then_branch=branch,
        else_branch=branch,
        output_count=1,
    )
    assert "all inside subgraphs (inner)" in tune(steps.graph).message

    outer = steps.reduce("outer", value, group="g")
    report = tune(steps.graph).report
    assert (inner.attrs["fusion_id"], outer.attrs["fusion_id"]) == (1, 2)
    assert any("left as they are: inner" in note for note in report.notes)


def test_dynamic_gradient_is_refused_and_the_graph_kept(steps, tune):
    fixed = steps.reduce("fixed", steps.data())
    steps.reduce("vague", steps.data((-1, 4)))
    status, message, report = tune(steps.graph)
    assert (status, report, fixed.attrs["fusion"]) == (MSTUNE_FAILED, None, 1)
    assert "vague" in message and "dynamic shape float32[?,4]" in message


def test_operation_counts(steps):
    graph = steps.graph
    product = MatMul(graph, steps.data((7, 3)), steps.data((7, 5)), transpose_x1=True)
    assert multiply_adds(product.describe("float32", (3, 5))) == 3 * 5 * 7

    window = {"strides": (1, 1, 1, 1), "pads": (0, 0, 0, 0), "data_format": "NCHW"}
    x, dy = steps.data((2, 3, 8, 8), "float16"), steps.data((2, 16, 6, 6), "float16")
    forward = Conv2D(graph, x, steps.data((16, 3, 3, 3), "float16"), **window)
    backward = Conv2DBackpropFilterD(graph, x, dy, filter_size=(16, 3, 3, 3), **window)
    expected = (2 * 6 * 6) * (16 * 3 * 3 * 3)
    assert multiply_adds(forward.describe("float32", (2, 16, 6, 6))) == expected
    assert multiply_adds(backward.describe("float32", (16, 3, 3, 3))) == expected


def test_timeline_draws_to_scale_and_keeps_names_as_text(
    steps, tune, profile, tmp_path
):
    steps.graph.name = "<script>&\x01"
    for name in "abc":
        steps.reduce(name, steps.data())
    path = tmp_path / "timeline.svg"
    tune(steps.graph, profile=profile({"a": 0, "b": 1, "c": 3}), timeline=path, **LINK)
    root = ElementTree.parse(path).getroot()
    assert "<script>&" in "".join(root.itertext())
    bars = [e for e in root if "fusion_id" in "".join(e.itertext()) and len(e)]
    widths = [float(bar.get("width")) for bar in bars]
    seconds = [3, 4, 3, 3, 3, 5, 5, 5]
    assert [3 * w / widths[0] for w in widths] == pytest.approx(seconds, rel=1e-3)


@pytest.mark.parametrize("reduction", ["max", "min", "prod"])
def test_only_sums_gain_from_a_bucket(steps, tune, profile, reduction):
    for name in "abc":
        steps.reduce(name, steps.data(), reduction=reduction)
    times = profile(dict.fromkeys("abc", 0))
    report = tune(steps.graph, profile=times, ranks=2, latency=1, max_buckets=1).report
    # Each goes alone, over two hops of a second.
    for prediction in (report.plan, *report.baselines):
        assert prediction.step_seconds == pytest.approx(6)
        assert len(prediction.buckets) == 3
    assert any("GE fuses only sums" in note for note in report.notes)
