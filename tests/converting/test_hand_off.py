"""From a model to its `atc` command: sizes, outputs, cells, and the page that shows it."""

import re
import shlex
import shutil

import numpy as np
import pytest

import opweave
from opweave.core.descriptors import is_static
from opweave.errors import LoweringError
from opweave.files.npz import positional, read_npz
from source_models import Sketch, one_op, tensor
from stored_results import assert_reproduces
from support import MODELS, ROOT, model_path, run_cli

PAGE = (ROOT / "docs/deploying.md").read_text("utf-8")
CASE = "tests/models/zoo_any_image_size"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)


def test_the_page(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / CASE, tmp_path / CASE)
    monkeypatch.chdir(tmp_path)
    first, *lines = "".join(blocks("sh")).replace("$CASE", CASE).splitlines()
    assert first == f"CASE={CASE}"
    runs = [run_cli(*shlex.split(line, comments=True)[1:]) for line in lines]
    assert [run.exit_code for run in runs] == [0] * 4
    (command,) = blocks("text")
    assert runs[2].stdout.endswith(command)
    assert_reproduces(opweave.load_air("model.air"), tmp_path / CASE)
    exec(*blocks("python"), {})
    assert capsys.readouterr().out == command


def test_the_command_is_quoted_and_has_the_open_sizes(tmp_path):
    air = tmp_path / "it's $(here); -x.air"
    result = run_cli("convert", model_path("net_dynamic_batch"), "-o", air)
    (data,) = opweave.load_air(air).inputs
    assert shlex.split(result.stdout.splitlines()[-1]) == [
        *("atc", "--framework=1", f"--model={air}", f"--output={str(air)[:-4]}"),
        *("--soc_version=$SOC_VERSION", "--precision_mode_v2=origin"),
        f"--input_shape={data.name}:-1,{','.join(map(str, data.result.shape[1:]))}",
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("-o", "m.OM"), "atc --framework=1 --model=m.air --output=m "),
        (("--input-shape", "1,2"), "is not like NAME:1,3,224,224"),
        (("--input-shape", "nope:1"), "no input 'nope'"),
        (("--input-shape", "input_data:1"), "so it cannot be [1]"),
        (("--output-node", "nope"), "no node or layer 'nope'"),
    ],
)
def test_refusals_write_nothing(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run_cli("convert", ROOT / CASE / "model.mindir", "-o", "m.air", *options)
    assert result.exit_code and message in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "case", ["zoo_gpt_any_length", "zoo_any_image_size", "dynamic_conv_step"]
)
def test_pinned_sizes_make_the_graph_static(case, tmp_path):
    arrays = positional(read_npz(MODELS / case / "inputs.npz"))
    inputs = opweave.load_graph(model_path(case)).inputs
    shapes = {data.name: x.shape for data, x in zip(inputs, arrays, strict=True)}
    graph = opweave.convert(model_path(case), tmp_path / "m.air", input_shapes=shapes)
    assert all(is_static(v.shape) for node in graph.nodes for v in node.outputs)
    assert not {"Shape", "If"} & {node.type for node in graph.nodes}
    assert_reproduces(opweave.load_air(tmp_path / "m.air"), MODELS / case)


def test_sizes_that_do_not_fit_each_other_are_refused():
    net = one_op("Add", tensor(-1), tensor(-1), tensor(-1))
    first, second = (data.name for data in net.lower().inputs)
    with pytest.raises(LoweringError, match=r"float32\[2\].*float32\[3\]"):
        net.lower(input_shapes={first: (2,), second: (3,)})


def test_a_cut_drops_what_is_not_needed():
    net, type = Sketch(), tensor(2)
    unused, x = net.input(type), net.input(type)
    doubled = net.op("Mul", type, x, net.weight("two", [2, 2]))
    total = net.op("Add", type, doubled, net.weight("late", [5, 5]))
    net.effect("Assign", type, net.weight("state", [0, 0]), total)
    net.returns(net.op("Sub", type, total, unused))
    with pytest.warns(opweave.OpweaveWarning) as caught:
        graph = net.lower(output_nodes=["Mul"], mode="infer")
    assert {node.name for node in graph.nodes} == {x, "two", "Mul"}
    assert unused in str(caught[0].message) and "state" in str(caught[1].message)
    assert opweave.Session().run(graph, [np.float32([1, 3])])[0].tolist() == [2, 6]


def test_a_cell(tmp_path):
    mindspore = pytest.importorskip("mindspore", reason="needs MindSpore")
    cell, x = mindspore.nn.Dense(3, 2), np.float32([[1, 2, 3]])
    opweave.convert(cell, tmp_path / "m.air", inputs=x)
    (y,) = opweave.Session().run(opweave.load_air(tmp_path / "m.air"), [x])
    expected = x @ cell.weight.asnumpy().T + cell.bias.asnumpy()
    np.testing.assert_allclose(y, expected, atol=1e-5)


def test_a_model_is_a_path_or_a_cell(tmp_path):
    with pytest.raises(LoweringError, match=r"nn\.Cell, not dict"):
        opweave.convert({}, tmp_path / "m.air")
