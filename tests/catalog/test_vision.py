"""Vision primitives against their formulas, with dynamic sizes, and as other files hold them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from catalog.vision_formulas import FORMULAS, adjoint, conv, max_pool, scattered
from opweave import OpweaveError, Registry
from opweave.checking.validation import check_graph
from opweave.core import DType
from opweave.core.source import (
    Function,
    Parameter,
    Primitive,
    SequenceType,
    SourceModel,
    SourceNode,
    TensorType,
)
from opweave.execution import Session
from opweave.lowering import lower
from opweave.mindir import read_mindir
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.primitives import adapters_of
from opweave.verification.recordings import read_recording

REGISTRY = Registry()
FAMILIES = ("nn_calculation", "nn_pooling", "image", "pad", "nn_detect")
EXAMPLES = [
    (adapter.primitive, number)
    for adapter in adapters_of(REGISTRY)
    if adapter.__module__.rpartition(".")[2] in FAMILIES
    for number in range(len(adapter.examples))
]
RNG = np.random.default_rng(0)


@cache
def observation(name, number):
    adapter = REGISTRY.adapter(name)
    recording = read_recording(recording_path(adapter))
    return recording[fingerprint(name, adapter.examples[number])]


@cache
def expected_of(name, number):
    """MindSpore's results, or else the formula's."""
    seen, example = observation(name, number), REGISTRY.adapter(name).examples[number]
    if seen.results:
        return seen.results.outputs
    if name == "NonMaxSuppressionV3":
        # Box 0 shares 9/23 with box 1, box 2 only 4/28, and box 3 scores too little.
        return ([1, 2],)
    inputs = iter(seen.inputs)

    def value(arg):
        if not isinstance(arg, Mapping):
            return arg
        return arg["value"] if arg.get("constant") else next(inputs)

    args = map(value, example.args)
    results = FORMULAS[name](*args, **example.init)
    return results if isinstance(results, tuple) else (results,)


def model_of(name, number, tmp_path):
    path = tmp_path / "example.mindir"
    path.write_bytes(observation(name, number).mindir)
    return read_mindir(path)


def assert_gives(model, inputs, expected):
    graph = lower(model)
    check_graph(graph)
    outputs = Session().run(graph, inputs)
    assert [y.shape for y in outputs] == [np.shape(y) for y in expected]
    for ours, theirs in zip(outputs, expected, strict=True):
        tolerance = 5e-3 if ours.dtype == np.float16 else 1e-4
        np.testing.assert_allclose(ours, theirs, tolerance, tolerance)
    return graph


@pytest.mark.parametrize(("name", "number"), [e for e in EXAMPLES if e[0] in FORMULAS])
def test_examples_follow_the_documented_formula(name, number, tmp_path):
    inputs = observation(name, number).inputs
    assert_gives(model_of(name, number, tmp_path), inputs, expected_of(name, number))


def loosened(type):
    """With the batch and the spatial dims unknown."""
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(map(loosened, type.items)))
    if not isinstance(type, TensorType) or len(type.shape or ()) < 3:
        return type
    return type._replace(shape=(-1, type.shape[1], *[-1] * (len(type.shape) - 2)))


def with_dynamic_sizes(name, model):
    """As an export for any image size would be. A filter's size stays known."""
    filter_at = (
        2 if name.endswith("Grad") else 0 if name == "Conv3DBackpropInput" else 1
    )
    if name == "DepthwiseConv2dNativeBackpropInput":
        filter_at = 0
    keeps_filter = "Conv" in name and "Filter" not in name
    parameters = tuple(
        p if keeps_filter and at == filter_at else p._replace(type=loosened(p.type))
        for at, p in enumerate(model.main.parameters)
    )
    nodes = []
    for node in model.main.nodes:
        attrs = dict(node.callee.attrs)
        if str(attrs.get("pad_mode")).upper() == "SAME" and "pad_list" in attrs:
            attrs["pad_list"] = (-1,) * len(attrs["pad_list"])
        type = node.type if "Filter" in name else loosened(node.type)
        nodes.append(node._replace(callee=replace(node.callee, attrs=attrs), type=type))
    main = replace(model.main, parameters=parameters, nodes=tuple(nodes))
    return replace(model, main=main)


@pytest.mark.parametrize(("name", "number"), EXAMPLES)
def test_dynamic_sizes_give_the_same_result(name, number, tmp_path):
    model = with_dynamic_sizes(name, model_of(name, number, tmp_path))
    assert_gives(model, observation(name, number).inputs, expected_of(name, number))


def type_of(array):
    return TensorType(
        DType.FLOAT32 if array.dtype.kind == "f" else DType.INT64, array.shape
    )


def call(name, args, attrs, results, version=(2, 10)):
    """A model of one node, with its inputs and `results`. Arrays are inputs."""
    named = {f"arg{at}": arg for at, arg in enumerate(args)}
    arrays = {
        k: v.astype(np.float32) for k, v in named.items() if isinstance(v, np.ndarray)
    }
    types = tuple(map(type_of, results))
    type = types[0] if len(types) == 1 else SequenceType(types)
    node = SourceNode("y", Primitive(name, attrs), tuple(named), type)
    parameters = tuple(Parameter(key, type_of(array)) for key, array in arrays.items())
    constants = {key: arg for key, arg in named.items() if key not in arrays}
    main = Function("main", parameters, (node,), ("y",))
    model = SourceModel(main, constants=constants, mindspore_version=version)
    return model, list(arrays.values()), results


def nhwc(array):
    return np.moveaxis(array, 1, -1)


@pytest.mark.parametrize("stride", [(2, 1), (1, 2)])
@pytest.mark.parametrize("old", [False, True], ids=["2.10", "1.8"])
def test_nhwc_convolution_and_its_gradients(stride, old):
    x, w = RNG.normal(size=(1, 2, 6, 5)), RNG.normal(size=(3, 2, 3, 2))
    y = conv(x, w, None, stride, "same")
    dy = RNG.normal(size=y.shape)
    dx = adjoint(lambda unit: conv(unit, w, None, stride, "same"), x.shape, dy)
    dw = adjoint(lambda unit: conv(x, unit, None, stride, "same"), w.shape, dy)
    x, w, y, dy, dx, dw = map(nhwc, (x, w, y, dy, dx, dw))
    # Version 1 holds enums as numbers.
    attrs = (
        {"pad_mode": 1, "format": 1} if old else {"pad_mode": "same", "format": "NHWC"}
    )
    attrs |= {"pad_list": (-1,) * 4, "dilation": (1, 1, 1, 1), "group": 1}
    # MindSpore orders the stride by the format only for the input's gradient.
    for name, args, steps, result in [
        ("Conv2D", (x, w), (1, 1, *stride), y),
        ("Conv2DBackpropInput", (dy, w, x.shape), (1, *stride, 1), dx),
        (
            "Conv2DBackpropFilter",
            (dy, x, w.shape),
            stride if old else (1, 1, *stride),
            dw,
        ),
    ]:
        version = (1, 8) if old else (2, 10)
        graph = assert_gives(
            *call(name, args, attrs | {"stride": steps}, [result], version)
        )
        (node,) = (node for node in graph.nodes if node.type == name)
        assert (node.attrs["padding"], node.attrs["strides"]) == (
            "SAME",
            (1, *stride, 1),
        )


def test_pads_of_minus_one_mean_same():
    x, w = RNG.normal(size=(1, 2, 4, 6, 2)), RNG.normal(size=(3, 2, 3, 2, 2))
    attrs = {
        "pad_mode": "pad",
        "pad": (-1,) * 6,
        "strides": 2,
        "dilations": 1,
        "group": 1,
    }
    assert_gives(*call("Conv3D", (x, w), attrs, [conv(x, w, None, 2, "same")]))


def test_explicit_pads_set_no_padding_attr(tmp_path):
    graph = lower(model_of("Conv2D", 1, tmp_path))
    (node,) = (node for node in graph.nodes if node.type == "Conv2D")
    assert node.attrs["pads"] == (1, 2, 0, 1)
    assert "padding" not in node.attrs


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_convolution_with_a_padding_mode(rank):
    x, w = RNG.normal(size=(1, 4, 5, 4, 3)[: 2 + rank]), RNG.normal(
        size=(2, 2, *[2] * rank)
    )
    y = conv(x, w, None, 1, "same", 3, 2)
    args = x, w, None, (1,), 1, (3,), 2
    assert_gives(*call(f"Conv{rank}DPadding", args, {}, [y]))
    with pytest.raises(OpweaveError, match="`same` padding needs strides of 1"):
        lower(call(f"Conv{rank}DPadding", (x, w, None, (2,), 1, (3,), 2), {}, [y])[0])


def test_max_pools_that_graph_mode_expands_or_that_hold_a_mask():
    x = RNG.normal(size=(2, 3, 6, 5))
    window = {
        "kernel_size": (3, 2),
        "strides": (2, 2),
        "pads": (1, 0),
        "dilation": (1, 2),
    }
    settings = (*window.values(), True)
    y, indices = max_pool(x, **window, ceil_mode=True)
    assert_gives(*call("FuncMaxPool2D", (x, *settings, True), {}, [y, indices]))

    dy, mask = RNG.normal(size=y.shape), np.zeros((2, 3, 6, 64))
    dx = scattered(dy, indices, x.shape[2:])
    assert_gives(*call("MaxPoolGradWithMask", (x, dy, mask, *settings, 35), {}, [dx]))
    with pytest.raises(OpweaveError, match=r"MaxPoolWithMask\[1\]"):
        lower(call("MaxPoolWithMask", (x, *settings, 35), {}, [y, mask])[0])


def test_pixel_shuffle():
    x, y = RNG.normal(size=(2, 8, 3, 2)), np.zeros((2, 2, 6, 4))
    for n, c, h, w in np.ndindex(y.shape):
        y[n, c, h, w] = x[n, c * 4 + h % 2 * 2 + w % 2, h // 2, w // 2]
    assert_gives(*call("PixelShuffle", (x, 2), {}, [y]))


def nodes_of(name, number, tmp_path, op):
    return [n for n in lower(model_of(name, number, tmp_path)).nodes if n.type == op]


@pytest.mark.parametrize(
    ("name", "number", "op", "attrs"),
    [
        ("AvgPool2D", 2, "AvgPoolV2", {"ceil_mode": False}),
        ("AvgPool2D", 3, "AvgPool3D", {"ceil_mode": True}),
        ("AvgPool2DGrad", 2, "AvgPool3DGrad", {"ceil_mode": True}),
        ("AvgPool3D", 0, "AvgPool3D", {"padding": None, "pads": (0, 1, 0, 1, 0, 1)}),
        ("MaxPool3D", 1, "MaxPool3D", {"ceil_mode": 0, "pads": (1, 2, 0, 1, 1, 1)}),
        ("MaxPool3DGrad", 1, "MaxPool3DGrad", {"padding": "VALID"}),
        ("DeformableOffsets", 0, "DeformableOffsets", {"data_format": "NHWC"}),
        ("ROIAlignGrad", 0, "ROIAlignGrad", {"roi_end_mode": 2}),
    ],
)
def test_the_form_is_one_that_all_of_cann_reads_alike(
    name, number, op, attrs, tmp_path
):
    (node,) = nodes_of(name, number, tmp_path, op)
    assert {key: node.attrs.get(key) for key in attrs} == attrs


@pytest.mark.parametrize("name", ["CheckValid", "Dilation2DBackpropFilter"])
def test_a_rank_that_depends_on_the_release_is_left_open(name, tmp_path):
    (node,) = nodes_of(name, 0, tmp_path, name)
    assert node.result.shape is None


def test_combined_suppression_refuses_sizes_that_are_inputs():
    size, threshold = np.array(2), np.array(0.5)
    args = np.ones((1, 4, 1, 4)), np.ones((1, 4, 2)), size, size, threshold, threshold
    results = [np.ones((1, 2, 4)), np.ones((1, 2)), np.ones((1, 2)), np.array([2])]
    attrs = {"pad_per_class": False, "clip_boxes": True}
    with pytest.raises(OpweaveError, match="max_total_size before run time"):
        lower(call("CombinedNonMaxSuppression", args, attrs, results)[0])


def with_unknown_sizes(model):
    def unknown(item):
        type = item.type
        if isinstance(type, SequenceType):
            items = (each._replace(shape=None) for each in type.items)
            return item._replace(type=type._replace(items=tuple(items)))
        return item._replace(type=type._replace(shape=(-1,) * len(type.shape)))

    parameters, nodes = model.main.parameters, model.main.nodes
    main = replace(
        model.main,
        parameters=tuple(map(unknown, parameters)),
        nodes=tuple(map(unknown, nodes)),
    )
    return replace(model, main=main)


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("Conv3D", 0),
        ("Conv3DExt", 0),
        ("Conv3DTranspose", 1),
        ("ConvTranspose2D", 0),
        ("ConvolutionStr", 0),
        ("ConvolutionStrGrad", 0),
        ("AdaptiveMaxPool2D", 1),
        ("CheckValid", 0),
        ("IOU", 0),
        ("NMSWithMask", 0),
    ],
)
def test_filters_and_boxes_may_have_unknown_sizes_too(name, number, tmp_path):
    model = with_unknown_sizes(model_of(name, number, tmp_path))
    assert_gives(model, observation(name, number).inputs, expected_of(name, number))


@pytest.mark.parametrize(
    "name",
    [
        "AdaptiveMaxPool2D",
        "AdaptiveMaxPool3D",
        "Col2ImExt",
        "DeformableOffsets",
        "DeformableOffsetsGrad",
        "FractionalMaxPoolWithFixedKsize",
        "MaxPoolGradGrad",
        "UpsampleBicubic2D",
    ],
)
def test_a_batch_may_turn_out_to_be_empty(name, tmp_path):
    model = with_dynamic_sizes(name, model_of(name, 0, tmp_path))
    inputs = [x[:0] for x in observation(name, 0).inputs]
    assert_gives(model, inputs, [y[:0] for y in expected_of(name, 0)])


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_bicubic_gradient_passes_through_if_no_size_changes(dynamic):
    """As PyTorch's does, although its forward pass samples by the scale."""
    dy = RNG.normal(size=(1, 1, 4, 4))
    args = dy, dy.shape, None, (1.1, 1.2), False
    model, *rest = call("UpsampleBicubic2DGrad", args, {}, [dy])
    assert_gives(with_unknown_sizes(model) if dynamic else model, *rest)


def test_a_scaled_size_is_rounded_in_float32():
    """In float64, 10 times the float32 nearest to 0.7 is less than 7."""
    x = np.arange(20.0).reshape(1, 1, 2, 10)
    y = x[..., [0, 1, 2, 4, 5, 7, 8]]
    model, *rest = call("UpsampleNearest2D", (x, None, (1.0, 0.7)), {}, [y])
    (node,) = model.main.nodes
    node = node._replace(type=loosened(node.type))
    assert_gives(replace(model, main=replace(model.main, nodes=(node,))), *rest)


def test_a_bit_mask_is_not_read_for_the_gradient():
    x = np.array([[[[1.0, 4, 3, 2]]]])
    dy, mask = np.array([[[[5.0, 7]]]]), np.zeros((1, 1, 2, 2), np.uint16)
    attrs = {"kernel_size": (1, 1, 2, 1), "strides": (1, 1, 2, 1), "pad_mode": "VALID"}
    dx = np.array([[[[0.0, 5, 7, 0]]]])
    model, *rest = call("MaxPoolGradWithArgmax", (x, dy, None), attrs, [dx])
    assert_gives(replace(model, constants={"arg2": mask}), *rest)
