"""Indexing, views and assignment as MindSpore exports them, against NumPy's."""

from functools import cache

import numpy as np
import pytest

from catalog.indexing_programs import EXPORTS, PROGRAMS
from one_op import numeric_gradient
from opweave import Registry, Session
from opweave.verification.candidate import Candidate

REGISTRY = Registry()

pytestmark = pytest.mark.filterwarnings("error::opweave.OpweaveWarning")


@cache
def exports():
    with np.load(EXPORTS) as archive:
        return dict(archive)


def in_numpy(program, **changed):
    names = {
        "np": np,
        "weight": np.ones((3, 4, 5), np.float32),
        **program.inputs,
        **changed,
    }
    exec(program.numpy, names)
    return np.asarray(names["y"])


@pytest.mark.parametrize(
    ("program", "variant"),
    [
        pytest.param(program, variant, id=f"{variant}: {program.mindspore}")
        for program in PROGRAMS
        for variant in program.variants
    ],
)
def test_a_program_gives_what_numpy_gives(program, variant, tmp_path):
    path = tmp_path / "model.mindir"
    path.write_bytes(exports()[f"{variant}: {program.mindspore}"].tobytes())
    candidate = Candidate.from_mindir(path, tmp_path / "model.air", REGISTRY)
    (actual,), _ = candidate.run(list(program.inputs.values()), Session())
    expected = in_numpy(program)
    if variant == "gradient":
        x = program.inputs["x"].astype(np.float64)
        slopes = numeric_gradient(lambda x: in_numpy(program, x=x), x, expected)
        expected = slopes.astype(np.float32)
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)
