"""The `experts` mappings and kernels, where no recorded example reaches."""

import numpy as np

from catalog.calls import RNG, check, floats, kernel_refusals, open_sizes, random
from catalog.formulas.experts import feed_forward
from one_op import run_op


def test_a_finished_token_is_routed_to_no_expert():
    scores = np.log(np.float32([[1, 5, 2], [4, 1, 3]]))
    y, experts, rows = run_op("MoeGatingTopKSoftmax", scores, [False, True], k=2)
    np.testing.assert_allclose(y, np.array([[5, 2], [4, 3]]) / 8, 1e-6)
    assert (experts.tolist(), rows.tolist()) == ([[1, 2], [3, 3]], [[0, 2], [1, 3]])


def test_the_capacity_example_in_mindspores_manual():
    x = floats([[0.1, 0.2, 0.3], [0.2, 0.7, 0.8], [0.3, 0.3, 0.5]])
    experts = np.int32([[0, 1, 1], [2, 1, 1], [0, 0, 0]])
    rows = floats([[x[0], x[2]], [x[0], x[0]], [x[1], [0, 0, 0]]])
    slots, counts = np.int32([0, 2, 3, 4, -1, -1, 1, -1, -1]), np.int32([4, 4, 1])
    operands = [x, experts, 3, 2, 3, 1, 0, True]
    check("MoeInitRoutingV2", operands, rows, slots, counts, counts)


def test_the_permutation_example_in_mindspores_manual():
    tokens, experts = floats([[1], [7], [2], [1], [2], [3]]), np.int32(
        [5, 0, 3, 1, 2, 4]
    )
    rows = floats([[7], [1], [2], [2], [3], [1]])
    check("MoeTokenPermute", [tokens, experts, None, False], rows, experts)


def grouped(x, weight, groups, bias=()):
    return [x], [weight], bias, [], [], [], [], np.int64(groups)


BY_ROWS = {"split_item": 3, "group_type": 0, "outputs": 1}
X, WEIGHT = floats([[1], [2], [3]]), floats([[[10]], [[100]]])


def test_rows_after_the_last_group_are_zeros_and_an_empty_bias_is_none():
    inputs = grouped(X, WEIGHT, [1, 2], [floats([])])
    assert run_op("GroupedMatmul", *inputs, **BY_ROWS)[0].tolist() == [[10], [200], [0]]


def test_one_x_gives_a_result_for_each_group():
    inputs = grouped(X, WEIGHT, [1, 3])
    results = run_op("GroupedMatmul", *inputs, group_type=0, outputs=2)
    assert [each.tolist() for each in results] == [[[10]], [[200], [300]]]


def test_a_network_of_int8_experts():
    x, first, second = (
        RNG.integers(-9, 9, shape, np.int8) for shape in [(5, 4), (2, 4, 3), (2, 3, 4)]
    )
    biases = [RNG.integers(-9, 9, (2, size), np.int32) for size in (3, 4)]
    scales = [floats([2, 3]), floats([1, -2]), random(2, 3) / 8, random(2, 4) / 8]
    inputs = (x, first, second, np.int64([2, 3]), *biases, *scales)
    y = run_op("FFN", *inputs, activation="relu")
    np.testing.assert_allclose(y, feed_forward(*inputs, activation="relu"), 1e-3)


def test_a_permutations_gradient_with_a_number_of_choices_given_at_run_time():
    dy, places = floats([[1], [2], [4], [8]]), np.int32([3, 0, 1, 2])
    operands = [dy, places, np.array(2), False]
    check("MoeTokenPermuteGrad", operands, floats([[9], [6]]), described=open_sizes)


test_refusals = kernel_refusals(
    ("GroupedMatmul", grouped(X, WEIGHT, [2, 1]), BY_ROWS, "do not fit 3 rows"),
    ("GroupedMatmul", grouped(X, WEIGHT, [2, 4]), BY_ROWS, "do not fit 3 rows"),
    ("GroupedMatmul", grouped(X, WEIGHT, [3]), BY_ROWS, "1 groups, but weight"),
    (
        "GroupedMatmul",
        grouped(X, WEIGHT, [1, 3]),
        BY_ROWS | {"act_type": 3},
        "act_type",
    ),
    ("GroupedMatmul", grouped(X, X, [3]), BY_ROWS | {"group_type": 2}, "transposed"),
    ("FFN", [X, X.T, X], {"activation": "swiglu"}, "activation is 'swiglu'"),
)
