"""Lowering emits ops that the chip has, and still gives the right numbers."""

from functools import partial

import numpy as np
import pytest

from catalog import calls
from catalog.examples import Export, observations
from opweave import (
    Registry,
    Session,
    check,
    load_graph,
    lower,
    read_mindir,
    verify_model,
    verify_primitives,
)
from opweave.converting import steps
from opweave.errors import LoweringError
from opweave.verification import candidate
from source_models import one_op, tensor, tuple_of
from support import ROOT, SHARED

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")

REGISTRY = Registry()
# Ops that may stay in a sample although the chip neither lists nor rules them out.
UNCONFIRMED = {
    "TensorMove": "GE deletes every other copy",
    "Assert": "it is the model's own check, and atc deletes it",
    "Summary": "it is the model's own logging",
    "NPUClearFloatStatusV2": "it is the model's own overflow check",
    "NPUGetFloatStatusV2": "it is the model's own overflow check",
    "ApplyAdagradV2D": "on the 950, the op that replaces it has no sign of support",
    "ApplyAddSignD": "likewise",
    "ApplyPowerSignD": "likewise",
}


def samples():
    """Those of `../shared` join in where it is present, less the copies."""
    folders = [ROOT / "tests", SHARED]
    found = {}
    for folder in (top / name for top in folders for name in ("models", "cases")):
        for path in sorted(folder.rglob("*.mindir")):
            if "encrpty" not in path.name:
                found.setdefault(f"{path.parent.name}/{path.stem}", path)
    return found


SAMPLES = samples()


def ops_of(graph):
    """A custom op is the model's own."""
    return {n.type for each in graph.walk() for n in each.nodes if n.signature}


def lacking(graph):
    """The chips that lack one of the graph's ops."""
    ops = ops_of(graph) - {"TensorMove"}
    return [
        name for name, chip in REGISTRY.chips.items() if not all(map(chip.has, ops))
    ]


def verify_for(soc, monkeypatch):
    monkeypatch.setattr(candidate, "lower", partial(steps.lower, soc=soc))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_holds_only_ops_that_the_chip_may_have(name, monkeypatch):
    path = SAMPLES[name]
    try:
        usual = load_graph(path)
    except LoweringError:
        pytest.skip("it needs a pack")
    assert check(usual).errors == ()
    verified = [ops_of(usual)]
    for soc in lacking(usual):
        graph, chip = load_graph(path, soc=soc), REGISTRY.chip(soc)
        for op in ops_of(graph):
            assert chip.support(op) != "none", (op, soc)
            assert chip.support(op) != "unsure" or op in UNCONFIRMED, (op, soc)
        if ops_of(graph) not in verified and (path.parent / "expected.npz").exists():
            verified.append(ops_of(graph))
            verify_for(soc, monkeypatch)
            assert verify_model(path).passed, soc


CHOOSING = [
    *(
        name
        for name in REGISTRY.primitive_names
        for adapter in [REGISTRY.adapter(name)]
        if name == adapter.primitive
        and adapter.examples
        and any(test.is_of_chip for case in adapter.cases for test in case.conditions)
    ),
    # Their rewrites ask `b.lacks`.
    *("EmbeddingDenseBackward", "InstanceNormGrad", "LayerNormGrad"),
    *("MaxPool3DGrad", "MaxPool3DWithArgmax", "MaximumGrad", "MinimumGrad", "NanToNum"),
    *("PagedAttention", "PagedAttentionMask"),
]


@pytest.mark.parametrize("name", CHOOSING)
def test_the_other_form_of_a_primitive_gives_the_same_results(name, monkeypatch):
    changed = set()
    for number in range(len(observations(name))):
        export = Export(name, number)
        usual = lower(export.model)
        for soc in lacking(usual):
            graph = lower(export.model, soc=soc)
            if ops_of(graph) != ops_of(usual):
                assert soc not in lacking(graph)
                changed.add(soc)
    assert changed
    verify_for(min(changed), monkeypatch)
    (report,) = verify_primitives([name], registry=REGISTRY)
    assert report.passed


@pytest.mark.parametrize(
    "name",
    [
        *("BatchNorm", "BatchNormGrad", "BatchNormExt"),
        *(
            "SyncBatchNorm",
            "SyncBatchNormGrad",
            "MaxPoolWithIndices",
            "MaxPoolWithMask",
        ),
        *(
            "AdaptiveAvgPool2D",
            "AdaptiveAvgPool2DGrad",
            "Std",
            "ReduceStd",
            "KLDivLoss",
        ),
        *("TensorScatterUpdate", "TensorScatterAdd", "ParallelConcat"),
        "ReshapeAndCache",
        *("ApplyKerasMomentum", "SparseApplyAdadelta", "SparseApplyRMSProp"),
    ],
)
def test_without_a_chip_the_ops_are_listed_for_all(name):
    assert observations(name)
    for number in range(len(observations(name))):
        for op in ops_of(lower(Export(name, number).model)) - {"TensorMove"}:
            assert {chip.support(op) for chip in REGISTRY.chips.values()} == {
                "listed"
            }, op


@pytest.mark.parametrize(
    ("soc", "op"),
    [
        (None, "ApplyAdagradD"),
        ("Ascend910B4", "ApplyAdagradD"),
        ("Ascend310P3", "ApplyAdagrad"),
    ],
)
def test_an_optimizer_keeps_its_op_unless_the_chip_lacks_it(soc, op):
    ops = ops_of(lower(Export("ApplyAdagrad").model, soc=soc))
    assert {each for each in ops if each.startswith("Apply")} == {op}


@pytest.mark.parametrize("described", [calls.type_of, calls.open_sizes])
def test_places_of_maxima_skip_the_padding_and_take_the_first_tie(described):
    x = calls.floats([[[[-5, -2, -9, -2, -1, -7]]]])
    # Windows start at -1, 1 and 3, with taps 2 apart: {1, 3}, {1, 3, 5} and {3, 5}.
    operands = x, (1, 3), (1, 2), (0, 1), (1, 2), True, 35
    expected = calls.floats([[[[-2, -2, -2]]]]), np.int64([[[[1, 1, 3]]]])
    calls.check("MaxPoolWithIndices", operands, *expected, described=described)


@pytest.mark.parametrize("described", [calls.type_of, calls.open_sizes])
def test_regions_are_sampled_where_the_chip_lacks_roi_align(described):
    # On a plane, a bin's mean is the value at its centre.
    image, row, column = np.ogrid[:2, :6, :8]
    x = calls.floats(100 * image + 10 * row + column)[:, None]
    rois = calls.floats([[1, 2, 2, 10, 6], [0, 2, 40, 10, 60]])
    wanted = calls.floats([[[[122, 124]]], [[[0, 0]]]])
    attrs = {"pooled_height": 1, "pooled_width": 2, "spatial_scale": 0.5}
    attrs.update(sample_num=2, roi_end_mode=0, described=described)
    graph = calls.call("ROIAlign", (x, rois), wanted, **attrs).lower(soc="ascend950")
    assert "ROIAlign" not in ops_of(graph)
    calls.assert_results(Session().run(graph, [x, rois]), [wanted])


@pytest.mark.parametrize("name", ["mint_pool_ceil", "zoo_shufflenet"])
def test_a_max_pool_whose_places_are_unread_is_one_op(name):
    ops = ops_of(lower(read_mindir(SAMPLES[f"{name}/model"])))
    assert "MaxPoolV3" in ops and "ArgMaxWithValue" not in ops


@pytest.mark.parametrize(("side", "op"), [(30, "AvgPoolV2"), (32, "MatMulV2")])
def test_an_adaptive_average_keeps_to_the_windows_that_ge_takes(side, op):
    x = np.arange(side * side, dtype=np.float32).reshape(1, 1, side, side)
    means = x.reshape(1, 1, 2, side // 2, 2, -1).mean((3, 5))
    assert op in ops_of(calls.check("AdaptiveAvgPool2DExt", (x, (2, 2)), means))


def test_batch_norm_grad_is_right_whichever_way_a_chip_reads_its_reserve():
    def with_variance(dy, x, scale, mean, variance, _, *, epsilon, **__):
        """TensorFlow's meaning, where our kernel has the Ascend 950's."""
        over = partial(np.mean, axis=(0, 2, 3), keepdims=True)
        rstd = 1 / np.sqrt(variance + epsilon).reshape(-1, 1, 1)
        unit = (x - mean.reshape(-1, 1, 1)) * rstd
        dx = (dy - over(dy) - unit * over(dy * unit)) * rstd * scale.reshape(-1, 1, 1)
        return dx, (dy * unit).sum((0, 2, 3)), dy.sum((0, 2, 3)), scale, scale

    rng = np.random.default_rng(0)
    dy, x = (3 * rng.normal(size=(2, 4, 2, 3, 5)) + 1).astype(np.float32)
    inputs = dy, x, np.float32([2, -1]), x.mean((0, 2, 3)), x.var((0, 2, 3))
    expected = with_variance(*inputs, None, epsilon=1e-5)[:3]
    images, vector = tensor(*x.shape), tensor(2)
    operands = (images, images, *[vector] * 4, True, 1e-5, 0)
    graph = lower(
        one_op("BatchNormGrad", tuple_of(images, vector, vector), *operands).model()
    )
    assert "BatchNormGrad" in ops_of(graph)
    for kernels in ({}, {"BatchNormGrad": with_variance}):
        results = Session(kernels=kernels).run(graph, [*inputs, inputs[-1]])
        for ours, wanted in zip(results, expected, strict=True):
            np.testing.assert_allclose(ours, wanted, rtol=1e-4, atol=1e-4)
