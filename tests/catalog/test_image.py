"""The `image` mappings and kernels, where no recorded example reaches."""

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
    open_sizes,
    random,
    type_of,
)
from catalog.examples import Export
from one_op import numeric_gradient, run_op
from opweave import OpweaveError
from source_models import one_op, only, tensor


@pytest.mark.parametrize("name", ["CheckValid", "Dilation2DBackpropFilter"])
def test_a_rank_that_depends_on_the_release_is_left_open(name):
    assert only(Export(name).lower(), name).result.shape is None


def test_combined_suppression_refuses_sizes_that_are_inputs():
    size, threshold = np.array(2, np.int32), floats(0.5)
    args = random(1, 4, 1, 4), random(1, 4, 2), size, size, threshold, threshold
    results = random(1, 2, 4), random(1, 2), random(1, 2), np.array([2])
    attrs = {"pad_per_class": False, "clip_boxes": True}
    with pytest.raises(OpweaveError, match="max_total_size before run time"):
        call("CombinedNonMaxSuppression", args, *results, **attrs).lower()


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_bicubic_gradient_passes_through_if_no_size_changes(dynamic):
    """As PyTorch's does, although its forward pass samples by the scale."""
    dy = random(1, 1, 4, 4)
    args = dy, dy.shape, None, (1.1, 1.2), False
    check(
        "UpsampleBicubic2DGrad", args, dy, described=open_sizes if dynamic else type_of
    )


def test_a_scaled_size_is_rounded_in_float32():
    """In float64, 10 times the float32 nearest to 0.7 is less than 7."""
    x = floats(range(20)).reshape(1, 1, 2, 10)
    y = x[..., [0, 1, 2, 4, 5, 7, 8]]
    net = one_op(
        "UpsampleNearest2D", tensor(-1, 1, -1, -1), type_of(x), None, (1.0, 0.7)
    )
    assert_results(net.run(x), y)


PIXELS = np.array([[[[0.0, 4.0]]]])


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


BOXES = np.float32([[0, 0, 4, 4], [1, 1, 6, 6]])


test_kernel_values = kernel_values(
    ("ResizeBilinearV2", (PIXELS, [1, 4]), {}, [[[[0, 2, 4, 4]]]]),
    (
        "ResizeBilinearV2",
        (PIXELS, [1, 4]),
        {"half_pixel_centers": True},
        [[[[0, 1, 3, 4]]]],
    ),
    (
        "ResizeNearestNeighborV2",
        (PIXELS, [1, 3]),
        {"align_corners": True},
        [[[[0, 4, 4]]]],
    ),
)


test_kernel_refusals = kernel_refusals(
    ("Iou", (BOXES, BOXES[:1]), {}, "dispute"),
    ("BoundingBoxDecode", (BOXES, BOXES), {"max_shape": [9, 9]}, "wh_ratio_clip"),
)
