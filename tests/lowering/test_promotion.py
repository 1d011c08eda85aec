"""The dtype in which operands are combined, and in which an op that refuses one computes."""

from itertools import combinations

import numpy as np
import pytest

from catalog.calls import check_exactly
from opweave import DType, Graph, Session
from opweave.building.builder import Builder
from opweave.building.operands import promoted
from opweave.core import Port, Signature
from opweave.lowering.legalize import legalize
from opweave_ops.array import Data, Identity

NUMBERS = [
    "bool",
    "uint8",
    "int8",
    "int16",
    "int32",
    "int64",
    "float16",
    "bfloat16",
    "float32",
    "float64",
]
# torch.promote_types of each of NUMBERS with those before it, as positions in NUMBERS.
PROMOTED = [
    "",
    "1",
    "23",
    "333",
    "4444",
    "55555",
    "666666",
    "7777778",
    "88888888",
    "999999999",
]
# Neither fits the 24 bits of a float32's significand.
LARGE = np.int32([2**24 + 1, -(2**30) - 3])


def zeros(name):
    return np.zeros(2, DType.of(name).numpy)


@pytest.mark.parametrize("name", NUMBERS[1:])
def test_two_tensors(name):
    for other, position in zip(NUMBERS, PROMOTED[NUMBERS.index(name)], strict=False):
        wanted = DType.of(NUMBERS[int(position)])
        assert promoted(zeros(name), zeros(other)) is wanted, other
        assert promoted(zeros(other), zeros(name)) is wanted, other


@pytest.mark.parametrize(
    ("name", "number", "wanted"),
    [
        ("bool", 2, "int64"),
        ("int8", 300, "int8"),
        ("int64", 0.5, "float32"),
        ("float16", 0.5, "float16"),
        ("bfloat16", 0.5, "bfloat16"),
        ("float32", 1j, "complex64"),
        ("uint8", True, "uint8"),
    ],
)
def test_a_python_number_decides_only_the_kind(name, number, wanted):
    assert promoted(zeros(name), number) is DType.of(wanted)


def test_bfloat16_and_float16_meet_in_float32():
    """The one has values beyond the other's range, and the other finer ones."""
    wide = np.array([2.0**17, 1], DType.BFLOAT16.numpy)
    fine = np.float16([60000, 1 + 2**-10])
    check_exactly("Add", [wide, fine], np.float32([191072, 2 + 2**-10]))
    check_exactly("Equal", [wide, np.float16([np.inf, fine[1]])], [False, False])


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("Add", [LARGE, 2], LARGE + 2),
        ("AddExt", [LARGE, np.int32([1, 2]), 2], LARGE + np.int32([2, 4])),
        ("FloorDiv", [LARGE, np.int32([1, 1])], LARGE),
        ("Maximum", [LARGE, np.int16([1, 1])], np.int32([2**24 + 1, 1])),
        ("Equal", [LARGE, LARGE - 1], [False, False]),
        ("Ceil", [LARGE], LARGE),
        ("Floor", [LARGE], LARGE),
    ],
)
def test_large_integers_stay_exact(name, operands, expected):
    check_exactly(name, operands, expected)


def test_a_fraction_beside_integers_is_not_cut_short():
    check_exactly("Add", [np.int32([1, 2]), 0.5], np.float32([1.5, 2.5]))
    check_exactly("Less", [np.int32([0, 1]), 0.5], [True, False])


def test_a_rewrite_divides_integers_truly():
    graph = Graph("g")
    x = Data(graph).describe("int32", [2]).y
    graph.set_outputs(Builder(graph).div(x, 2))
    (halves,) = Session().run(graph, [np.int32([1, -3])])
    np.testing.assert_array_equal(halves, np.float32([0.5, -1.5]), strict=True)


def holds(wide, narrow):
    """Whether every value of `narrow` is one of `wide`, going by its extremes."""
    wide, narrow = DType.of(wide).numpy, DType.of(narrow).numpy
    if narrow.kind in "iu":
        values = [np.iinfo(narrow).min, np.iinfo(narrow).max]
    elif narrow.kind == "b":
        values = [0, 1]
    else:
        steps = np.nextafter(np.array([np.inf, 1], narrow), np.zeros(2, narrow))
        values = [float(value) for value in steps]
    with np.errstate(all="ignore"):
        return np.array(values, narrow).astype(wide).tolist() == values


def stand_in(name, allowed):
    """The dtype that an op which takes only `allowed` is fed, and whether that warns."""
    b, warnings = Builder(Graph("g")), []
    node = Identity(b.graph, Data(b.graph).describe(name, [2]))
    node.signature = Signature(
        "Picky",
        inputs=(Port("x", allowed),),
        outputs=(Port("y", allowed),),
        elementwise=True,
    )
    try:
        legalize(b, [node], warnings.append)
    except ValueError:
        return None, False
    return str(node.inputs[0].dtype), bool(warnings)


@pytest.mark.parametrize("name", NUMBERS)
def test_a_refused_dtype_is_computed_exactly_or_with_a_warning(name):
    others = [other for other in NUMBERS[1:] if other != name]
    usable = {other for other in others if stand_in(name, (other,))[0]}
    assert usable
    for allowed in combinations(others, 2):
        chosen, warns = stand_in(name, allowed)
        if any(holds(other, name) for other in usable.intersection(allowed)):
            assert holds(chosen, name) and not warns, allowed
        elif chosen:
            assert warns, allowed


def test_int32_is_computed_in_float64_rather_than_float32():
    assert stand_in("int32", ("float32", "float64")) == ("float64", False)
