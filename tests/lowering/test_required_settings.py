"""`require` and a case's `if` take a setting at its stated value, and at no other."""

import numpy as np
import pytest

from opweave import OpweaveError, Registry
from opweave.core import Adapter, Condition, From, To
from source_models import one_op, only, tensor

T = tensor(2, 3)
RELU = {"op": "Relu", "inputs": {1: To("x")}, "outputs": {0: From("y")}}


def requiring(wanted):
    return type("Mine", (Adapter,), RELU | {"require": {2: (wanted,)}})


def with_case(wanted):
    tested = {"conditions": (Condition(2, one_of=(wanted,)),), "ignore": {2: "tested"}}
    return type(
        "Mine", (Adapter,), {"cases": (type("Case", (Adapter,), RELU | tested),)}
    )


def lowered(adapter, setting):
    class WithMine(Registry):
        def find_adapter(self, primitive):
            return adapter if primitive == "Mine" else super().find_adapter(primitive)

    return one_op("Mine", T, T, setting).lower(registry=WithMine())


each_form = pytest.mark.parametrize("form", [requiring, with_case])


@each_form
@pytest.mark.parametrize("wanted", [0, 1, True, "none"])
def test_a_run_time_value_is_refused(form, wanted):
    with pytest.raises(OpweaveError, match=r"input 2 is.* computed at run time"):
        lowered(form(wanted), tensor(dtype="int64"))


@each_form
@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        (1, 0),
        (True, False),
        (1, (1, 2)),
        (1, ()),
        ((1, 1), (1, 1, 2)),
        (1.0, 1.0001),
        (0.0, 1e-9),
        ("sum", "mean"),
    ],
)
def test_another_value_is_refused(form, wanted, given):
    with pytest.raises(OpweaveError, match="input 2 is"):
        lowered(form(wanted), given)


@each_form
@pytest.mark.parametrize(
    ("wanted", "given"), [(1, (1, 1)), (0.1, np.float32(0.1)), ("same", "SAME")]
)
def test_another_spelling_of_the_value_is_accepted(form, wanted, given):
    assert only(lowered(form(wanted), given), "Relu").result.shape == (2, 3)
