"""Convolution and image mappings whose primitives have no recorded example."""

import numpy as np
import pytest
from scipy.signal import correlate

from source_models import one_op, only, tensor


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize(("number", "padding"), [(1, "same"), (2, "valid")])
def test_convolution_padded_by_name(rank, number, padding):
    rng = np.random.default_rng(0)
    x, weight = (rng.random((1, 1, *[size] * rank), np.float32) for size in (5, 3))
    expected = correlate(x, weight, padding)
    types = (tensor(*each.shape) for each in (expected, x, weight))
    ones = (1,) * rank
    net = one_op(f"Conv{rank}DPadding", *types, None, ones, number, ones, 1)
    np.testing.assert_allclose(net.run(x, weight)[0], expected, rtol=1e-5)


def test_only_mindspores_crop_has_bilinear_v2():
    inputs = tensor(1, 4, 4, 3), tensor(1, 4), tensor(1, dtype="int32"), (2, 2)
    attrs = {"method": "bilinear_v2", "extrapolation_value": 0.5}
    net = one_op("CropAndResize", tensor(1, 2, 2, 3), *inputs, **attrs)
    assert attrs.items() <= only(net.lower(), "CustCropAndResize").attrs.items()
