"""Attention's unused outputs have the shapes that Huawei's infer functions give them."""

import pytest

from catalog.test_nn import Export
from opweave import lower
from source_models import only


@pytest.mark.parametrize(
    ("name", "index", "shape"),
    [("FlashAttentionScore", 2, (0, 0, 0, 0)), ("FusedInferAttentionScore", 1, (0,))],
)
def test_ges_output_is_empty_where_mindspore_has_a_placeholder(
    name, index, shape, tmp_path
):
    graph = lower(Export(name, tmp_path).model)
    assert only(graph, name).outputs[index].shape == shape
    assert graph.outputs[index].node.attrs["value"].tolist() == [0]
