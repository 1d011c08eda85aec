"""The rules against what Huawei's own infer functions gave, in two releases.

The table `ge_shapes` has a node a line, with the results of canndev (2022) and of the
hicann repositories (2026). A null is a field that the release left alone.
"""

from collections import defaultdict

import numpy as np
import pytest

from opweave import DType, TensorDesc
from opweave.core.descriptors import shapes_agree
from opweave.errors import GraphError
from shape_rules import blurred, inferred
from support import reference_rows

ROWS = defaultdict(list)
for row in reference_rows("ge_shapes"):
    ROWS[row["op"]].append(row)


def shape_of(dims):
    return None if dims == [-2] else tuple(dims)


def inputs_of(row):
    inputs = {}
    for name, given in row["inputs"].items():
        desc = TensorDesc(
            DType.of(given["dtype"]), shape_of(given["shape"]), given["format"]
        )
        value = given.get("const")
        if value is not None:
            value = np.array(value).astype(desc.dtype.numpy).reshape(desc.shape)
        inputs[name] = desc, value
    return inputs


def answers_of(row):
    return [row[year] for year in ("2022", "2026") if isinstance(row.get(year), dict)]


def result_of(row, inputs):
    names = {name for answer in answers_of(row) for name in answer}
    return inferred(row["op"], inputs, row["attrs"], names)


def covers(shape, other):
    """Whether `shape` says all that `other` does."""
    return other is None or (
        shape is not None
        and len(shape) == len(other)
        and all(b in (a, -1) for a, b in zip(shape, other, strict=True))
    )


def is_doubtful(row):
    """Whether the 2022 function states a shape that the real result need not have."""
    if row["op"] == "AvgPoolGrad":
        # Without the sizes that it is told, it assumes that the windows fit exactly.
        return "const" not in row["inputs"]["orig_input_shape"]
    # It gives the distinct slices flat, whatever the axis.
    return row["op"] == "UniqueWithCountsExt2"


def faults_of(row):
    unsettled = "fails" in (row.get("2022"), row.get("2026")) or is_doubtful(row)
    try:
        found = result_of(row, inputs_of(row))
    except GraphError as error:
        if answers_of(row):
            yield f"refused: {error}"
        return
    for name, desc in found.items():
        said = [answer[name] for answer in answers_of(row) if name in answer]
        dtypes = {dtype for dtype, _ in said if dtype}
        shapes = [shape_of(dims) for _, dims in said if dims is not None]
        if dtypes and str(desc.dtype) not in dtypes:
            yield f"{name} is {desc}, not {dtypes}"
        if not all(shapes_agree(desc.shape, shape) for shape in shapes):
            yield f"{name} is {desc}, not {shapes}"
        elif (
            len(set(shapes)) == 1
            and not unsettled
            and not covers(desc.shape, shapes[0])
        ):
            yield f"{name} is only {desc}, not {shapes[0]}"


@pytest.mark.parametrize("op_type", sorted(ROWS))
def test_a_rule_gives_what_huawei_gives(op_type):
    faults = [(fault, row) for row in ROWS[op_type] for fault in faults_of(row)]
    assert not faults


@pytest.mark.parametrize("op_type", sorted(ROWS))
def test_knowing_less_gives_no_error_and_no_other_shape(op_type):
    for row in ROWS[op_type]:
        if "fails" in (row.get("2022"), row.get("2026")):
            continue
        exact = result_of(row, inputs_of(row))
        for inputs in blurred(inputs_of(row)):
            for name, desc in result_of(row, inputs).items():
                assert desc.dtype is exact[name].dtype, inputs
                assert shapes_agree(desc.shape, exact[name].shape), (name, desc, inputs)
