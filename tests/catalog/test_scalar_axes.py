"""A tensor of rank 0 has the axes 0 and -1, as in PyTorch. No GE op is given one."""

import numpy as np
import pytest

from catalog.calls import check, floats
from opweave import OpweaveError

X, FIRST = floats(2.5), np.int64(0)
# The inputs after the axis, and the results.
CALLS = {
    "MaxDim": ((False,), (X, FIRST)),
    "MinDim": ((True,), (X, FIRST)),
    "ArgMaxWithValue": ((False,), (FIRST, X)),
    "ArgMinWithValue": ((True,), (FIRST, X)),
    "Argmax": ((), (FIRST,)),
    "SortExt": ((True, False), (X, FIRST)),
    "ArgSort": ((False, False), (FIRST,)),
    "CumsumExt": ((None,), (X,)),
}


@pytest.mark.parametrize("axis", [0, -1])
@pytest.mark.parametrize("name", CALLS)
def test_the_one_axis_of_a_scalar(name, axis):
    settings, expected = CALLS[name]
    graph = check(name, (X, axis, *settings), *expected)
    (data,) = (node for node in graph.nodes if node.type == "Data")
    readers = {node.type for node in graph.nodes if data.result in node.inputs}
    assert readers == {"Reshape"}


def test_a_scalar_has_no_second_axis():
    with pytest.raises(OpweaveError, match="axis 1 is outside"):
        check("MaxDim", (X, 1, False), X, FIRST)


def test_a_scalar_is_its_own_top_and_has_a_place_in_a_sequence():
    check("TopK", (X, 1), X, np.int32(0), sorted=True)
    check("TopkExt", (X, 1, 0, True, True), X, FIRST)
    check("SearchSorted", (floats([1, 2, 3]), X), np.int64(2))


def test_a_scalar_is_clipped_by_a_norm_of_one_element():
    check("ClipByNorm", (X, floats([1.5])), floats(1.5))
