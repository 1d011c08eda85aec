"""The `attention` mappings and kernels, where no recorded example reaches."""

import pytest

from catalog.examples import Export
from source_models import only


@pytest.mark.parametrize(
    ("name", "index", "shape"),
    [("FlashAttentionScore", 2, (0, 0, 0, 0)), ("FusedInferAttentionScore", 1, (0,))],
)
def test_ges_output_is_empty_where_mindspore_has_a_placeholder(name, index, shape):
    graph = Export(name).lower()
    assert only(graph, name).outputs[index].shape == shape
    assert graph.outputs[index].node.attrs["value"].tolist() == [0]
