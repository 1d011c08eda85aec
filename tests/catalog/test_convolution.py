"""The `convolution` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import (
    RNG,
    assert_results,
    call,
    check,
    floats,
    kernel_refusals,
    kernel_values,
    random,
)
from catalog.examples import Export, any_size
from catalog.formulas.common import adjoint
from catalog.formulas.convolution import conv
from one_op import run_op
from opweave import OpweaveError


def nhwc(array):
    return np.moveaxis(array, 1, -1)


@pytest.mark.parametrize("stride", [(2, 1), (1, 2)])
@pytest.mark.parametrize("old", [False, True], ids=["2.10", "1.8"])
def test_nhwc_convolution_and_its_gradients(stride, old):
    x, w = random(1, 2, 6, 5), random(3, 2, 3, 2)
    y = conv(x, w, None, stride, "same")
    dy = random(*y.shape)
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
        graph = check(
            name, args, floats(result), version=version, stride=steps, **attrs
        )
        (node,) = (node for node in graph.nodes if node.type == name)
        assert (node.attrs["padding"], node.attrs["strides"]) == (
            "SAME",
            (1, *stride, 1),
        )


def test_pads_of_minus_one_mean_same():
    x, w = random(1, 2, 4, 6, 2), random(3, 2, 3, 2, 2)
    attrs = {
        "pad_mode": "pad",
        "pad": (-1,) * 6,
        "strides": 2,
        "dilations": 1,
        "group": 1,
    }
    check("Conv3D", (x, w), floats(conv(x, w, None, 2, "same")), **attrs)


def test_explicit_pads_set_no_padding_attr():
    graph = Export("Conv2D", 1).lower()
    (node,) = (node for node in graph.nodes if node.type == "Conv2D")
    assert node.attrs["pads"] == (1, 2, 0, 1)
    assert "padding" not in node.attrs


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_convolution_with_a_padding_mode(rank):
    x, w = random(*(1, 4, 5, 4, 3)[: 2 + rank]), random(2, 2, *[2] * rank)
    y = conv(x, w, None, 1, "same", 3, 2)
    args = x, w, None, (1,), 1, (3,), 2
    check(f"Conv{rank}DPadding", args, floats(y))
    with pytest.raises(OpweaveError, match="`same` padding needs strides of 1"):
        call(f"Conv{rank}DPadding", (x, w, None, (2,), 1, (3,), 2), floats(y)).lower()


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
def test_filters_and_boxes_may_have_unknown_sizes_too(name, number):
    export = Export(name, number).loosen(any_size)
    results = export.run()
    error = 5e-3 if results[0].dtype == np.float16 else 1e-4
    assert_results(results, export.expected(), (error, error))


@pytest.mark.parametrize("groups", [1, 2, 4])
@pytest.mark.parametrize("layout", ["NCHW", "NHWC"])
def test_convolution_and_its_adjoints(groups, layout):
    x, w = RNG.normal(size=(2, 4, 7, 6)), RNG.normal(size=(8, 4 // groups, 3, 2))
    padded = np.pad(x, [(0, 0), (0, 0), (1, 0), (2, 1)])
    expected = np.zeros((2, 8, 3, 7))
    for n, out, i, j in np.ndindex(expected.shape):
        first = out // (8 // groups) * w.shape[1]
        patch = padded[n, first : first + w.shape[1], 2 * i : 2 * i + 3, j : j + 3 : 2]
        expected[n, out, i, j] = (patch * w[out]).sum()
    order = ["NCHW".index(dim) for dim in layout]
    x, expected, w = (
        x.transpose(order),
        expected.transpose(order),
        w.transpose(2, 3, 1, 0),
    )
    attrs = {
        "strides": np.take([1, 1, 2, 1], order),
        "dilations": np.take([1, 1, 1, 2], order),
        "pads": [1, 0, 2, 1],
        "groups": groups,
        "data_format": layout,
    }
    hwcn = {"filter": "HWCN"}
    np.testing.assert_allclose(run_op("Conv2D", x, w, formats=hwcn, **attrs), expected)
    dy = RNG.normal(size=expected.shape)
    dx = run_op("Conv2DBackpropInput", x.shape, w, dy, formats=hwcn, **attrs)
    dw = run_op("Conv2DBackpropFilter", x, w.shape, dy, formats={"y": "HWCN"}, **attrs)
    np.testing.assert_allclose([(dx * x).sum(), (dw * w).sum()], (expected * dy).sum())
    transposed = run_op(
        "Conv2DTranspose", x.shape, dy, w, np.ones(4), formats=hwcn, **attrs
    )
    np.testing.assert_allclose(transposed, dx + 1)


EIGHT = np.arange(8, dtype=np.float32)
VOLUME = np.ones((1, 1, 1, 1, 3), np.float32)
UNIT = {"ksizes": [1] * 5, "strides": [1] * 5, "padding": "VALID"}


test_kernel_values = kernel_values(
    (
        "Im2col",
        [EIGHT.reshape(1, 2, 2, 2)],
        {"ksizes": [2, 1]},
        [[[[0, 1, 4, 5], [2, 3, 6, 7]]]],
    ),
)


test_kernel_refusals = kernel_refusals(
    (
        "ExtractVolumePatches",
        (VOLUME,),
        UNIT | {"formats": {"x": "NCDHW"}},
        "only as NDHWC",
    ),
)
