"""Dumps, and the first layer that differs from one."""

import json
import re
import shutil

import numpy as np
import pytest

from opweave import Session, load_graph, save_air, verify_model
from opweave.files.npz import read_npz, write_npz
from support import MODELS, model_path, run_cli

CASE = MODELS / "zoo_gpt"
INPUTS = list(read_npz(CASE / "inputs.npz").values())
FAULTY = "mlp.1/Gelu"


@pytest.fixture(scope="module")
def graph():
    return load_graph(model_path("zoo_gpt"))


@pytest.fixture(scope="module")
def right(graph):
    dump = {}
    Session().run(graph, INPUTS, dump=dump)
    return dump


@pytest.fixture(scope="module")
def faulty(graph):
    dump = {}
    Session(kernels={"Gelu": lambda x: np.maximum(x, 0)}).run(graph, INPUTS, dump=dump)
    return dump


def device_folder(folder, graph, dump, pattern, dtype=np.float32):
    folder.mkdir(exist_ok=True)
    for task, (key, array) in enumerate(dump.items()):
        name, _, index = key.partition(":")
        if graph[name].type not in ("Data", "Const"):
            stem = pattern.format(
                type=graph[name].type,
                name=re.sub(r"[./]", "_", name),
                task=task,
                index=index or 0,
            )
            with np.errstate(over="ignore"):
                stored = array.astype(dtype) if array.dtype == np.float32 else array
            np.save(folder / f"{stem}.npy", stored)
    return folder


CONVERTED = "{type}.{name}.{task}.2.1700000000000001.output.{index}"


def test_a_dump_holds_every_node(tmp_path, graph):
    options = ("--inputs", CASE / "inputs.npz", "--dump", tmp_path / "d.npz")
    assert run_cli("run", CASE / "model.mindir", *options).exit_code == 0
    dump = read_npz(tmp_path / "d.npz")
    assert dump.keys() >= {node.name for node in graph.nodes} | {"Split:2"}
    (expected,) = read_npz(CASE / "expected.npz").values()
    np.testing.assert_allclose(dump[graph.outputs[0].name], expected, atol=1e-4)
    product = dump["mlp.0/MatMulV2"] + dump["mlp.0.bias"]
    np.testing.assert_allclose(dump["mlp.0/BiasAdd"], product, atol=1e-6)


def test_a_dump_holds_the_last_round_of_a_loop(tmp_path):
    graph, dump = load_graph(model_path("net_while")), {}
    inputs = list(read_npz(MODELS / "net_while/inputs.npz").values())
    Session().run(graph, inputs, dump=dump)
    (loop,) = (node for node in graph.nodes if node.type == "While")
    for inner, outer in zip(loop.subgraphs[1].outputs, loop.outputs, strict=True):
        np.testing.assert_array_equal(dump[inner.name], dump[outer.name])
    write_npz(tmp_path / "d.npz", dump)
    layers = verify_model(MODELS / "net_while", against=tmp_path / "d.npz").layers
    assert layers.passed and len(layers.layers) == len(dump)


def test_a_dump_never_replaces_an_input(tmp_path):
    inputs = shutil.copy(CASE / "inputs.npz", tmp_path)
    result = run_cli("run", CASE / "model.mindir", "--inputs", inputs, "--dump", inputs)
    assert result.exit_code == 1 and "would replace" in result.stderr


def test_the_first_wrong_layer_is_named(tmp_path, faulty):
    write_npz(tmp_path / "d.npz", faulty)
    result = run_cli("verify", CASE, "--against", tmp_path / "d.npz")
    assert result.exit_code == 1
    assert f"first layer that differs: {FAULTY} (Gelu)" in result.stdout
    assert re.search(r"primitive GeLU, mapped in \S+\.yaml", result.stdout)
    report = run_cli("verify", CASE, "--against", tmp_path / "d.npz", "--json").stdout
    growth = json.loads(report)["layers"]["growth"]
    assert growth[:2] == ["mlp.0/Reshape_1", FAULTY]
    assert "mlp.2/BiasAdd" in growth and "attend/BiasAdd" not in growth


@pytest.mark.parametrize(
    "pattern",
    [
        CONVERTED,
        CONVERTED + ".2x5x8",
        "{type}.{name}.{task}.1700000000000001.5.0.0.0.output.{index}",
        "{name}.{index}.1700000000000001",
    ],
)
def test_a_folder_of_converted_files(tmp_path, graph, right, faulty, pattern):
    good = device_folder(tmp_path / "good", graph, right, pattern)
    assert verify_model(CASE, against=good).passed
    bad = device_folder(tmp_path / "bad", graph, faulty, pattern)
    assert verify_model(CASE, against=bad).layers.first.name == FAULTY


def test_a_dump_in_float16_gets_its_tolerance(tmp_path, graph, right):
    layers = {name: array for name, array in right.items() if name.startswith("mlp.")}
    folder = device_folder(tmp_path / "d", graph, layers, CONVERTED, np.float16)
    report = verify_model(CASE, against=folder).layers
    assert report.passed
    assert {layer.comparison.tolerance for layer in report.layers} == {5e-3}


def test_what_a_dump_cannot_show_is_reported(tmp_path, graph, right):
    odd = {FAULTY: np.zeros((2, 1, 1, 16, 16), np.float32)}
    odd["mlp.2/BiasAdd"] = right["mlp.2/BiasAdd"].ravel()
    folder = device_folder(tmp_path / "d", graph, odd, CONVERTED)
    np.save(folder / "TransData.trans_7.1.2.1700000000000001.output.0.npy", 0)
    result = run_cli("verify", CASE, "--against", folder)
    assert result.exit_code == 0
    for text in ("1 not compared, 1 ok", "model's layout", "trans_7", "no counterpart"):
        assert text in result.stdout


def test_an_air_file_and_a_dump_need_nothing_else(
    tmp_path, graph, faulty, without_mindspore
):
    save_air(graph, tmp_path / "model.air")
    write_npz(tmp_path / "d.npz", faulty)
    report = verify_model(tmp_path / "model.air", against=tmp_path / "d.npz")
    assert (report.passed, report.layers.first.name) == (False, FAULTY)
    shutil.copy(CASE / "model.mindir", tmp_path)
    report = verify_model(tmp_path / "model.air", against=tmp_path / "d.npz")
    assert report.layers.first.primitive == "GeLU"


GELU = "Gelu.mlp_1_Gelu.1.2.170000000000000"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([f"{GELU}1"], "msaccucmp.py convert"),
        (["other.npy"], "nothing in it is named after a node"),
        ([f"{GELU}1.output.0.npy"], "output.0.npy: not a usable .npy file"),
        ([f"{GELU}{n}.output.0.npy" for n in (1, 2)], f"{FAULTY} is there 2 times"),
    ],
)
def test_a_bad_folder_is_explained(tmp_path, files, message):
    for name in files:
        (tmp_path / name).write_bytes(b"raw")
    result = run_cli("verify", CASE, "--against", tmp_path)
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_dump_as_other_programs_save_it(tmp_path, right):
    array = right[FAULTY]
    for stored in (array.astype(">f8"), np.asfortranarray(array), array[None]):
        np.savez_compressed(tmp_path / "d.npz", **{f"{FAULTY}:0": stored})
        (layer,) = verify_model(CASE, against=tmp_path / "d.npz").layers.layers
        assert (layer.comparison.verdict, layer.comparison.error) == ("ok", 0)
    np.savez(tmp_path / "d.npz", **{FAULTY: np.zeros(2, "datetime64[s]")})
    result = run_cli("verify", CASE, "--against", tmp_path / "d.npz")
    assert f"d.npz: {FAULTY}: " in result.stderr


def test_layers_need_mindspore_and_a_model(without_mindspore):
    assert "MindSpore is not installed" in run_cli("verify", CASE, "--layers").stderr
    assert run_cli("verify", "ReLU", "--layers").exit_code == 2
