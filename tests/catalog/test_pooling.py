"""The `pooling` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import (
    assert_results,
    call,
    check,
    check_gradient,
    floats,
    kernel_refusals,
    kernel_values,
    random,
    type_of,
)
from catalog.examples import Export
from catalog.formulas.pooling import max_pool, scattered
from one_op import run_op
from opweave import OpweaveError, Session
from source_models import one_op, only


def test_max_pools_that_graph_mode_expands_or_that_hold_a_mask():
    x = random(2, 3, 6, 5)
    window = {
        "kernel_size": (3, 2),
        "strides": (2, 2),
        "pads": (1, 0),
        "dilation": (1, 2),
    }
    settings = (*window.values(), True)
    y, indices = max_pool(x, **window, ceil_mode=True)
    check("FuncMaxPool2D", (x, *settings, True), floats(y), indices)

    dy, mask = random(*y.shape), np.zeros((2, 3, 6, 64), np.float32)
    dx = scattered(dy, indices, x.shape[2:])
    check("MaxPoolGradWithMask", (x, dy, mask, *settings, 35), floats(dx))
    with pytest.raises(OpweaveError, match=r"MaxPoolWithMask\[1\]"):
        call("MaxPoolWithMask", (x, *settings, 35), y, mask).lower()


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
def test_the_form_is_one_that_all_of_cann_reads_alike(name, number, op, attrs):
    node = only(Export(name, number).lower(), op)
    assert {key: node.attrs.get(key) for key in attrs} == attrs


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
def test_a_batch_may_turn_out_to_be_empty(name):
    export = Export(name).with_any_image_size()
    results = Session().run(export.lower(), [x[:0] for x in export.seen.inputs])
    assert_results(results, [y[:0] for y in export.expected()])


def test_a_bit_mask_is_not_read_for_the_gradient():
    x = floats([[[[1.0, 4, 3, 2]]]])
    dy, mask = floats([[[[5.0, 7]]]]), np.zeros((1, 1, 2, 2), np.uint16)
    attrs = {"kernel_size": (1, 1, 2, 1), "strides": (1, 1, 2, 1), "pad_mode": "VALID"}
    dx = np.array([[[[0.0, 5, 7, 0]]]])
    net = one_op(
        "MaxPoolGradWithArgmax", type_of(x), type_of(x), type_of(dy), mask, **attrs
    )
    assert_results(net.run(x, dy), dx)


@pytest.mark.parametrize(
    ("op", "arguments"), [("MaxPool", "x y dy"), ("AvgPool", "shape dy")]
)
def test_pool_gradient(op, arguments):
    window = {"ksize": [1, 3, 2, 1], "strides": [1, 2, 1, 1], "padding": "SAME"}
    check_gradient(op, f"{op}Grad", arguments, **window)


PIXELS = np.array([[[[0.0, 4.0]]]])
POOL = {"ksize": [1, 1, 1, 2], "strides": [1] * 4, "data_format": "NCHW"}
LINE = np.arange(1, 6, dtype=np.float32)


def test_avg_pool_v2_keeps_a_last_window_that_starts_in_the_padding():
    window = {"ksize": [1, 1, 1, 2], "strides": [1, 1, 1, 2], "pads": [0, 0, 1, 1]}
    y = run_op("AvgPoolV2", LINE.reshape(1, 1, 1, 5), ceil_mode=True, **window)
    assert y.ravel().tolist() == [1, 2.5, 4.5, 0]


def test_the_last_nan_is_a_windows_maximum():
    """As in PyTorch, and in the Ascend 950's kernels."""
    x = np.float32([1, np.nan, 3, 3, np.nan, np.nan]).reshape(1, 1, 1, 6)
    y, places = run_op("AdaptiveMaxPool2d", x, output_size=[1, 3])
    assert places.ravel().tolist() == [1, 2, 5]
    window = {"ksize": [1, 1, 1, 2], "strides": [1, 1, 1, 2], "data_format": "NCHW"}
    dx = run_op("MaxPoolGrad", x, y, np.ones_like(y), padding="VALID", **window)
    assert dx.ravel().tolist() == [0, 1, 1, 0, 0, 1]


VOLUME = np.ones((1, 1, 1, 1, 3), np.float32)
PAIRS = {"ksize": [1, 1, 1, 1, 2], "strides": [1, 1, 1, 1, 2], "data_format": "NCDHW"}


test_kernel_values = kernel_values(
    ("AvgPool", (PIXELS,), {**POOL, "padding": "SAME"}, [[[[2, 4]]]]),
    ("MaxPool", (-PIXELS,), {**POOL, "padding": "SAME"}, [[[[0, -4]]]]),
)


test_kernel_refusals = kernel_refusals(
    (
        "MaxPoolWithArgmax",
        (VOLUME[0],),
        {"ksize": [1] * 4, "strides": [1] * 4, "padding": "VALID"},
        "bit mask",
    ),
    (
        "MaxPool3DGrad",
        (VOLUME, VOLUME[..., :2], VOLUME[..., :2]),
        PAIRS | {"padding": "CALCULATED", "pads": [0] * 6},
        r"gives an output of \[1, 1, 1\]",
    ),
)
