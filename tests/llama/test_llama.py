"""Prefill and decode over one paged cache. `tests/export/llama.py` made the files."""

import re
from pathlib import Path

import numpy as np
import pytest

import opweave

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_the_docs_example_gives_the_twins_logits(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs/language-models.md").read_text()
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert len(names["logits"]) == 1 + 8
    # The twin is all float32, and fused attention is float16.
    wanted = np.load(HERE / "twin.npz")["logits"]
    np.testing.assert_allclose(np.concatenate(names["logits"], 1), wanted, atol=1e-2)


@pytest.mark.parametrize("name", ["prefill", "decode"])
def test_only_the_caches_are_variables_and_none_is_copied(name):
    graph = opweave.load_graph(HERE / f"{name}.mindir")
    opweave.check_graph(graph)
    types = [node.type for node in graph.nodes]
    assert (types.count("Variable"), types.count("ScatterPaKvCache")) == (4, 2)
    assert not {"TensorMove", "Assign"} & set(types)


@pytest.mark.parametrize("slots", [[-1, 0], [35, -1], [-1, -1]])
def test_a_slot_of_minus_one_is_skipped(slots):
    graph, session = opweave.load_graph(HERE / "decode.mindir"), opweave.Session()
    names = [node.name for node in graph.nodes if node.type == "Variable"]
    session.variables.update({n: np.full((4, 16, 1, 16), 9, np.float16) for n in names})
    inputs = [[1], [2]], [[0], [0]], slots, [[0, 1], [2, 3]], [1, 1]
    session.run(graph, [np.array(x, np.int32) for x in inputs])
    for name in names:
        changed = (session.variables[name] != 9).reshape(64, -1).any(1)
        assert np.flatnonzero(changed).tolist() == [s for s in slots if s >= 0]
