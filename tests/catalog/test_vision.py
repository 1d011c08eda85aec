"""Vision primitives against their formulas, with dynamic sizes, and as other files hold them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from catalog.vision_formulas import FORMULAS, adjoint, conv, max_pool, scattered
from opweave import OpweaveError, Registry
from opweave.core import DType
from opweave.execution import Session
from opweave.lowering import lower
from opweave.mindir import read_mindir
from opweave.source import (
    Function,
    Parameter,
    Primitive,
    SequenceType,
    SourceModel,
    SourceNode,
    TensorType,
)
from opweave.validation import check_graph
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
