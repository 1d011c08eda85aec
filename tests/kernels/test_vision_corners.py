"""Where GE's pools, boxes and grids differ from MindSpore's, or from one another."""

import numpy as np
import pytest

from one_op import numeric_gradient, run_op
from opweave import OpweaveError

RNG = np.random.default_rng(0)
LINE = np.arange(1, 6, dtype=np.float32)


def test_avg_pool_v2_keeps_a_last_window_that_starts_in_the_padding():
    window = {"ksize": [1, 1, 1, 2], "strides": [1, 1, 1, 2], "pads": [0, 0, 1, 1]}
    y = run_op("AvgPoolV2", LINE.reshape(1, 1, 1, 5), ceil_mode=True, **window)
    assert y.ravel().tolist() == [1, 2.5, 4.5, 0]


def test_affine_grid_lists_its_points_along_one_dim():
    theta, size = np.eye(2, 3, dtype=np.float32)[None], np.int32([1, 1, 2, 2])
    y = run_op("AffineGrid", theta, size, align_corners=True)
    assert y.tolist() == [[[-1, -1], [1, -1], [-1, 1], [1, 1]]]


@pytest.mark.parametrize(("end_mode", "centre"), [(0, 1.5), (1, 1.5), (2, 0.625)])
def test_roi_align_widens_a_region_to_a_pixel_except_in_mode_2(end_mode, centre):
    ramp = np.tile(np.arange(4, dtype=np.float32), (1, 1, 4, 1))
    attrs = {"pooled_height": 1, "pooled_width": 1, "spatial_scale": 0.25}
    y = run_op("ROIAlign", ramp, [[0.0, 4, 4, 5, 5]], roi_end_mode=end_mode, **attrs)
    assert y.item() == centre


@pytest.mark.parametrize("columns", [5, 8])
def test_nms_with_mask_lets_the_earlier_row_win(columns):
    rows = np.zeros((2, columns), np.float32)
    rows[:, :5] = [[0, 0, 4, 4, 0.1], [0, 0, 4, 5, 0.9]]
    assert run_op("NMSWithMask", rows)[2].tolist() == [1, 0]


@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
def test_bicubic_sampling_has_the_gradients_of_its_result(padding):
    attrs = {"interpolation_mode": "bicubic", "padding_mode": padding}
    x, grid = RNG.normal(size=(1, 1, 3, 4)), RNG.normal(size=(1, 2, 2, 2))
    dy = RNG.normal(size=(1, 1, 2, 2))
    dx, dgrid = run_op("GridSampler2DGrad", dy, x, grid, **attrs)
    by_x = numeric_gradient(lambda x: run_op("GridSampler2D", x, grid, **attrs), x, dy)
    by_grid = numeric_gradient(
        lambda grid: run_op("GridSampler2D", x, grid, **attrs), grid, dy
    )
    np.testing.assert_allclose(dx, by_x, atol=1e-6)
    np.testing.assert_allclose(dgrid, by_grid, atol=1e-6)


def test_the_last_nan_is_a_windows_maximum():
    """As in PyTorch, and in the Ascend 950's kernels."""
    x = np.float32([1, np.nan, 3, 3, np.nan, np.nan]).reshape(1, 1, 1, 6)
    y, places = run_op("AdaptiveMaxPool2d", x, output_size=[1, 3])
    assert places.ravel().tolist() == [1, 2, 5]
    window = {"ksize": [1, 1, 1, 2], "strides": [1, 1, 1, 2], "data_format": "NCHW"}
    dx = run_op("MaxPoolGrad", x, y, np.ones_like(y), padding="VALID", **window)
    assert dx.ravel().tolist() == [0, 1, 1, 0, 0, 1]


BOXES = np.float32([[0, 0, 4, 4], [1, 1, 6, 6]])
VOLUME = np.ones((1, 1, 1, 1, 3), np.float32)
UNIT = {"ksizes": [1] * 5, "strides": [1] * 5, "padding": "VALID"}
PAIRS = {"ksize": [1, 1, 1, 1, 2], "strides": [1, 1, 1, 1, 2], "data_format": "NCDHW"}


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "cause"),
    [
        ("Iou", (BOXES, BOXES[:1]), {}, "dispute"),
        ("BoundingBoxDecode", (BOXES, BOXES), {"max_shape": [9, 9]}, "wh_ratio_clip"),
        (
            "ExtractVolumePatches",
            (VOLUME,),
            UNIT | {"formats": {"x": "NCDHW"}},
            "only as NDHWC",
        ),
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
    ],
)
def test_a_form_that_chips_read_differently_is_refused(op, inputs, attrs, cause):
    with pytest.raises(OpweaveError, match=cause):
        run_op(op, *inputs, **attrs)
