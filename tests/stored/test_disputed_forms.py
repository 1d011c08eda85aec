"""A stored `.air` file runs even if it holds a form that Huawei's sources dispute."""

from pathlib import Path

import numpy as np
import pytest

from catalog.calls import assert_results, floats
from opweave import Graph, OpweaveWarning, Session, load_air, save_air
from opweave.errors import ExecutionError
from opweave.verification.recordings import read_recording
from opweave_ops import Cdist, Data, Einsum, L1LossGrad, MseLoss, Range, SpaceToBatch

# What the release made of the first example in each of its recordings.
FILES = sorted((Path(__file__).parent / "format_1/disputed").glob("*.air"))
WARNING = "a device may give another result"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_releases_file_gives_mindspores_results(path):
    seen, *_ = read_recording(path.with_suffix(".npz")).values()
    graph, session = load_air(path), Session()
    with pytest.warns(OpweaveWarning, match=WARNING) as caught:
        results = session.run(graph, seen.inputs)
        session.run(graph, seen.inputs)
    assert len(caught) == 1
    assert_results(results, seen.results.outputs)


def to_batch(graph, x):
    x.describe("float32", (1, 1, 2, 2), "NCHW")
    return SpaceToBatch(graph, x, [[0, 0], [0, 0]], block_size=2)


@pytest.mark.parametrize(
    ("build", "x", "expected"),
    [
        (lambda g, x: MseLoss(g, x, [1.0, 1.0]), [[1, 2], [3, 4]], 14 / 4),
        (lambda g, x: L1LossGrad(g, 4.0, x, [2.0, 2.0]), [1, 3], [-2, 2]),
        (lambda g, x: Cdist(g, x, x), [[[0, 0], [3, 4]]], [[[0, 5], [5, 0]]]),
        (lambda g, x: Einsum(g, [x] * 3, equation="i,i,i->i"), [2, 3], [8, 27]),
        (lambda g, x: Range(g, 0.0, x, 0.1), 0.3, [0, 0.1, 0.2]),
        (to_batch, [[[[1, 2], [3, 4]]]], np.arange(1, 5).reshape(4, 1, 1, 1)),
    ],
)
def test_it_is_refused_until_it_is_stored(build, x, expected, tmp_path):
    graph, x = Graph(), floats(x)
    graph.set_outputs(build(graph, Data(graph, "float32", x.shape)))
    with pytest.raises(ExecutionError, match=r"disagree|disputed|releases refuse"):
        Session().run(graph, [x])
    save_air(graph, tmp_path / "m.air")
    with pytest.warns(OpweaveWarning, match=WARNING):
        assert_results(Session().run(load_air(tmp_path / "m.air"), [x]), [expected])
