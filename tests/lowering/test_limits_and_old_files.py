"""Small files that would grow without bound, and attrs that only old releases write."""

import warnings

import pytest

from opweave import Graph, OpweaveError, load_graph
from opweave_ops.array import Data
from opweave_ops.split_combination import Split
from source_models import one_op, tensor
from support import ROOT


@pytest.mark.parametrize(("primitive", "count"), [("Mvlgamma", 1), ("MvlgammaGrad", 2)])
def test_a_node_may_not_expand_without_bound(primitive, count):
    model = one_op(primitive, tensor(2), *[tensor(2)] * count, p=10**9)
    with pytest.raises(OpweaveError, match=rf"{primitive}.* over 10,0\d\d GE nodes"):
        model.lower()


def test_a_node_may_not_have_outputs_without_bound():
    graph = Graph()
    with pytest.raises(OpweaveError, match="over the limit of 100,000"):
        Split(graph, 0, Data(graph), num_split=10**9)


def test_mindspore_2_0_converts_without_a_warning():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        load_graph(ROOT / "tests/cases/old_version_warnings/model.mindir")
    assert [str(warning.message) for warning in caught] == []
