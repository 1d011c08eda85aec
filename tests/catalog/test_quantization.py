"""The `quantization` mappings and kernels, where no recorded example reaches."""

import numpy as np

from one_op import run_op


def test_quantising_along_an_axis_saturates():
    x, scale = [[1.2, 50.0], [1.2, -50.0]], [1.0, 2.0]
    y = run_op("AscendQuantV2", x, scale, [0.5, 0.0], axis=-2, sqrt_mode=True)
    assert y.tolist() == [[2, 50], [5, -128]]


def test_dequantising_adds_the_offset_first():
    y = run_op("AscendAntiQuantV2", np.int8([127, -3]), [2.0], [1.0], sqrt_mode=True)
    assert y.tolist() == [512, -8]
