"""Prefill and decode over one paged cache. `tests/export/llama.py` made the files."""

import re
from pathlib import Path

import numpy as np
import pytest

import opweave
from opweave.kernels.attention.training import flash_attention_score

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
# The twin is all float32, and fused attention is float16.
TOLERANCE = 1e-2


def error_of_the_docs_example(*change, **names):
    page = (ROOT / "docs/language-models.md").read_text()
    code = re.search(r"```python\n(.*?)```", page, re.S)[1]
    if change:
        assert change[0] in code
        code = code.replace(*change)
    exec(code, names)
    assert len(names["logits"]) == 1 + 8
    wanted = np.load(HERE / "twin.npz")["logits"]
    return np.abs(np.concatenate(names["logits"], 1) - wanted).max()


def test_the_docs_example_gives_the_twins_logits(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert error_of_the_docs_example() < TOLERANCE


@pytest.mark.parametrize(
    "change",
    [
        ("slots[:, at]]", "slots[:, at] + (at == 19)]"),
        ("slots[:, at]]", "np.where([at == 18, False], -1, slots[:, at])]"),
        ("positions[:, at] + 1", "positions[:, at] + (at < 19)"),
        ("positions[:, at] + 1", "positions[:, at] + 1 + (at == 19)"),
        ("*step, tables", "*step, tables[::-1] if at == 19 else tables"),
        ("Session()", "Session(kernels={'FlashAttentionScore': leaking})"),
    ],
    ids=["slot", "lost_write", "short", "long", "table", "mask"],
)
def test_one_wrong_slot_length_or_mask_is_far_beyond_the_tolerance(change, monkeypatch):
    def leaking(*inputs, **attrs):
        """The last query but one also sees the last key."""
        mask = inputs[6].copy()
        mask[-2, -1] = False
        return flash_attention_score(*inputs[:6], mask, *inputs[7:], **attrs)

    monkeypatch.chdir(ROOT)
    assert error_of_the_docs_example(*change, leaking=leaking) > 5 * TOLERANCE


@pytest.mark.parametrize(
    "soc", ["ascend310p", "ascend910b", "ascend910_93", "ascend950"]
)
def test_each_chip_gets_ops_that_it_lists_and_the_same_logits(soc, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert error_of_the_docs_example('.mindir"', f'.mindir", soc="{soc}"') < TOLERANCE
    for name in ("prefill", "decode"):
        report = opweave.check(HERE / f"{name}.mindir", soc=soc)
        assert not report.errors
        assert not {"unsupported", "unlisted"} & {each.kind for each in report.warnings}


@pytest.mark.parametrize("name", ["prefill", "decode"])
def test_only_the_caches_are_variables_and_none_is_copied(name):
    graph = opweave.load_graph(HERE / f"{name}.mindir")
    opweave.check_graph(graph)
    types = [node.type for node in graph.nodes]
    assert (types.count("Variable"), types.count("ScatterNdUpdate")) == (4, 4)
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
