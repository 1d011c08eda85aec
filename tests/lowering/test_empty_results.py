"""A call whose results have no elements becomes constants, as it does in GE."""

import numpy as np

from opweave import Session
from source_models import one_op, tensor, tuple_of


def test_empty_results_need_no_op():
    results = tuple_of(tensor(0, 2), tensor(0, 2, dtype="int32"))
    graph = one_op("TopK", results, tensor(0, 5), 2, sorted=True).lower()
    assert {node.type for node in graph.nodes} == {"Data", "Const"}
    values, indices = Session().run(graph, [np.zeros((0, 5), np.float32)])
    np.testing.assert_array_equal(values, np.zeros((0, 2), np.float32), strict=True)
    np.testing.assert_array_equal(indices, np.zeros((0, 2), np.int32), strict=True)


def test_a_size_of_0_is_not_trusted_where_it_comes_from_an_unknown_one():
    graph = one_op("ReLU", tensor(0), tensor(-1)).lower()
    assert "Relu" in {node.type for node in graph.nodes}


def test_an_empty_input_may_have_a_result():
    net = one_op("ReduceProd", tensor(2), tensor(2, 0), (1,), False)
    assert net.run(np.zeros((2, 0), np.float32))[0].tolist() == [1, 1]
