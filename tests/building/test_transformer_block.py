"""The block that docs/building-graphs.md opens with, and what mypy says of programs."""

import re
import subprocess
import sys

import numpy as np
import pytest

from opweave import Session, load_air
from opweave.core.descriptors import is_static
from support import ROOT

PAGE = (ROOT / "docs/building-graphs.md").read_text("utf-8")
BLOCK = re.findall(r"```python\n(.*?)```", PAGE, re.S)[0]
MISTAKES = """\
from opweave import Graph
from opweave_ops import Add, Conv2D, Data
from opweave_ops import Conv2d  # wrong

g = Graph()
x = Data(g, "float32", [1, 2, 2, 1])
Add(g, x, [[1.0], [2.0]]).y @ x
Add(g, x, "one")  # wrong
Add(g, x, 1).z  # wrong
Conv2D(g, x, x, strides=[1], pads=[0], data_format="NCHW")
Conv2D(g, x, x, strides=[1], pads=[0], data_format="NCWH")  # wrong
"""


def formula(x, wq, wk, wv, wo, up, down, gain, bias, **_):
    def norm(h, layer):
        centred = h - h.mean(-1, keepdims=True)
        return centred / h.std(-1, keepdims=True) * gain[layer] + bias[layer]

    h, heads = norm(x, 0), []
    for columns in np.split(np.arange(64), 4):
        q, k, v = (h @ w[:, columns] for w in (wq, wk, wv))
        weights = np.exp(np.einsum("bic,bjc->bij", q, k) / 4)
        heads.append(weights / weights.sum(-1, keepdims=True) @ v)
    x = x + np.concatenate(heads, -1) @ wo
    h = norm(x, 1) @ up
    return x + h / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (h + 0.044715 * h**3))) @ down


def test_the_block_is_short_has_every_shape_and_matches_numpy(tmp_path, monkeypatch):
    assert len(BLOCK.splitlines()) <= 20 and BLOCK.count("opweave_ops") == 1
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(BLOCK, names)
    graph = load_air("block.air")
    assert all(is_static(v.shape) for node in graph.nodes for v in node.outputs)
    x = np.random.default_rng(1).normal(size=(2, 10, 64)).astype(np.float32)
    (result,) = Session().run(graph, [x])
    expected = formula(**names | {"x": x.astype(np.float64)})
    assert result.dtype == np.float32
    np.testing.assert_allclose(result, expected, atol=2e-5)


@pytest.mark.slow
def test_mypy_passes_the_block_and_finds_mistakes(tmp_path):
    (tmp_path / "block.py").write_text(BLOCK)
    (tmp_path / "mistakes.py").write_text(MISTAKES)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    command += [tmp_path / "block.py", tmp_path / "mistakes.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    wrong = [n for n, line in enumerate(MISTAKES.splitlines(), 1) if "# wrong" in line]
    found = re.findall(r"(\w+)\.py:(\d+): error", report)
    assert found == [("mistakes", str(number)) for number in wrong], report
