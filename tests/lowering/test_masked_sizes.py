"""Sizes that depend on a mask, which MindSpore cannot fold even with static shapes."""

import numpy as np
import pytest

from opweave import DType
from opweave.core.source import Functor, ScalarType, SequenceType
from source_models import one_op, tensor

SIZES = SequenceType((ScalarType(DType.INT64),), dynamic_length=True)


@pytest.mark.parametrize("taken", [0, 5, 12])
@pytest.mark.parametrize(
    ("name", "copies"), [("g_masked_scatter", 1), ("inplace_masked_scatter", 2)]
)
def test_a_masked_scatters_gradient_is_padded_to_its_source(name, copies, taken):
    functor = Functor(f"ShapeCalc_{name}")
    net = one_op("ShapeCalc", SIZES, tensor(3, 4), tensor(-1), functor=functor)
    (sizes,) = net.run(np.ones((3, 4), np.float32), np.ones(taken, np.float32))
    assert sizes.tolist() == [12 - taken] * copies
