"""The `experts` mappings and kernels, where no recorded example reaches."""

import numpy as np

from one_op import run_op


def test_a_finished_token_is_routed_to_no_expert():
    scores = np.log(np.float32([[1, 5, 2], [4, 1, 3]]))
    y, experts, rows = run_op("MoeGatingTopKSoftmax", scores, [False, True], k=2)
    np.testing.assert_allclose(y, np.array([[5, 2], [4, 3]]) / 8, 1e-6)
    assert (experts.tolist(), rows.tolist()) == ([[1, 2], [3, 3]], [[0, 2], [1, 3]])
