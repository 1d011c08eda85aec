import numpy as np
import pytest

from opweave import OpweaveError
from opweave.verification.values import example_tensor


def tensor(**spec):
    return example_tensor(spec, np.random.default_rng(0))


@pytest.mark.parametrize(
    "dtype", ["float32", "bfloat16", "complex64", "int8", "uint64"]
)
def test_values_are_distinct(dtype):
    array = tensor(shape=[4, 6], dtype=dtype)
    assert (array.dtype.name, array.shape) == (dtype, (4, 6))
    assert len(set(array.ravel().tolist())) == 24


def test_both_signs_and_both_truths_appear():
    assert sorted(np.sign(tensor(shape=[2]))) == [-1, 1]
    assert sorted(tensor(shape=[2], dtype="bool")) == [False, True]


def test_range_excludes_its_end():
    assert set(tensor(shape=[9], dtype="int32", range=[-1, 2])) == {-1, 0, 1}
    floats = tensor(shape=[50], range=[3, 4])
    assert 3 <= floats.min() < floats.max() < 4


@pytest.mark.parametrize(
    "spec",
    [
        {"value": [[1], [2, 3]]},
        {"value": 300, "dtype": "uint8"},
        {"shape": [2], "dtype": "uint8", "range": [-1, 3]},
        {"shape": [2], "dtype": "string"},
    ],
)
def test_impossible_tensor_is_an_error(spec):
    with pytest.raises(OpweaveError, match="cannot make the tensor"):
        tensor(**spec)
