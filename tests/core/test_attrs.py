import math
import pickle

import numpy as np
import pytest

from opweave import DType
from opweave.core.attrs import attr_type_of, coerce_attr


@pytest.mark.parametrize(
    ("value", "type", "stored"),
    [
        (np.int8(3), "int", 3),
        (2**63 - 1, "int", 2**63 - 1),
        (DType.INT64, "int", 9),
        (1, "float", 1.0),
        (0.1, "float", 13421773 / 2**27),
        (-math.inf, "float", -math.inf),
        (np.True_, "bool", True),
        ("float16", "dtype", DType.FLOAT16),
        (np.array([1, 2]), "list[int]", (1, 2)),
        ([[1], range(2)], "list[list[int]]", ((1,), (0, 1))),
    ],
)
def test_values_take_one_form(value, type, stored):
    assert repr(coerce_attr(value, type)) == repr(stored)


@pytest.mark.parametrize(
    ("value", "type", "message"),
    [
        (2**63, "int", "out of range for int64"),
        (-(2**63) - 1, "int", "out of range for int64"),
        ([0, 2**64], "list[int]", "out of range for int64"),
        (1e39, "float", "out of range for float32"),
        (10**400, "float", "out of range for float32"),
        (True, "int", "expected an int"),
        (1.0, "int", "expected an int"),
        (1, "bool", "expected a bool"),
        ("1", "float", "expected a float"),
        ("ab", "list[str]", "expected a list"),
        (3, "list[int]", "expected a list"),
        ("real", "dtype", "expected a dtype"),
        ([[1], [1, 2]], "tensor", "expected a tensor"),
    ],
)
def test_values_that_do_not_fit_are_refused(value, type, message):
    with pytest.raises(ValueError, match=message):
        coerce_attr(value, type)


def test_an_empty_list_remembers_its_type():
    empty = pickle.loads(pickle.dumps(coerce_attr([], "list[str]")))
    assert (empty, attr_type_of(empty)) == ((), "list[str]")


def test_python_floats_make_float32_tensors_and_arrays_are_not_copied():
    array = np.zeros(2)
    assert coerce_attr(array, "tensor") is array
    assert coerce_attr([1.5], "tensor").dtype == np.float32


def test_undeclared_attrs_are_typed_by_their_values():
    values = [True, 1, [1, 2.5], [[1]], np.zeros(1)]
    types = ["bool", "int", "list[float]", "list[list[int]]", "tensor"]
    assert list(map(attr_type_of, values)) == types
    with pytest.raises(ValueError, match="no attr type"):
        attr_type_of([1, "a"])
