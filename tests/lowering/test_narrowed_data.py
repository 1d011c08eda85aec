"""Only indices are narrowed without a warning."""

import pytest

from opweave import OpweaveWarning
from source_models import one_op, tensor


def test_narrowing_the_factors_of_a_product_is_reported():
    long = tensor(2, 2, dtype="int64")
    with pytest.warns(OpweaveWarning, match="takes no int64, so it computes in int32"):
        one_op("MatMul", long, long, long, False, False).lower()
