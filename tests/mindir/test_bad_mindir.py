"""A bad `.mindir` file ends in a one-line error, and a large one costs no copy."""

import os
import tracemalloc
import warnings
from functools import partial

import numpy as np
import pytest

from fuzzing import survives, variants
from opweave import Registry, convert, read_mindir
from opweave.errors import FileError
from opweave.mindir.schema import MESSAGES
from protobuf_wire import encode
from support import model_path


def node(name, *inputs, op="Neg"):
    return {1: list(inputs), 2: name, 3: name, 4: op}


def graph(name, nodes, result, weights=()):
    return {1: nodes, 2: name, 3: list(weights), 5: {1: f"{name}:x"}, 6: {1: result}}


def model(main, *functions):
    return encode({1: "0.1.1", 7: main, 8: list(functions)})


def weighted(fields):
    return model(graph("g", [], "g:w", [{2: 1, 7: "g:w", **fields}]))


def external(location, offset=0, length=4):
    return weighted({12: {1: location, 2: offset, 3: length}})


def constant(attribute):
    return model(graph("g", [{**node("c", op="Constant"), 5: attribute}], "c"))


def nested_tuples(depth):
    attribute = b""
    for _ in range(depth):
        attribute = encode({16: 20, 17: attribute})
    return constant(attribute)


LENET = model_path("net_lenet").read_bytes()
BAD = {
    "empty": (b"", "is empty"),
    "cut off": (LENET[: len(LENET) // 2], "cut off"),
    "text": (b"ir_version: '0.1.1'\n", "not a MindIR file"),
    "air": (encode({7: {1: "g", 6: {1: "x", 2: "Data"}}}), "this is an AIR file"),
    "encrypted": (b"\xd9\x5e\x3a\x7f" + bytes(40), r"encrypted \(AES-CBC\)"),
    "big-endian": (LENET + encode({10: 0}), "big-endian"),
    "dangling": (model(graph("g", [node("a", "gone")], "a")), "'gone', which is not"),
    "no callee": (
        model(graph("g", [node("a", op="REF::f")], "a")),
        "'f', which is not",
    ),
    "no result": (model(graph("g", [], "gone")), "'gone', which is not"),
    "cycle": (model(graph("g", [node("a", "b"), node("b", "a")], "b")), "before it is"),
    "twice": (model(graph("g", [node("a"), node("a")], "a")), "'a' is defined twice"),
    "out of scope": (
        model(graph("g", [node("a", "f:x")], "a"), graph("f", [], "f:x")),
        "does not enclose",
    ),
    "short data": (weighted({1: [2, 3], 9: bytes(20)}), r"20 bytes; .* needs 24"),
    "huge dims": (weighted({1: [2**40] * 3, 9: bytes(4)}), "holds 4 bytes"),
    "huge and empty": (weighted({1: [0, 2**62, 2**62], 9: b""}), "too large"),
    "many dims": (weighted({1: [1] * 65, 9: bytes(4)}), "limit is 64"),
    "negative dims": (weighted({1: [-1, -1], 9: bytes(4)}), "cannot have shape"),
    "compressed": (weighted({9: bytes(4), 16: 3}), "compressed"),
    "deep tuple": (nested_tuples(2000), "damaged"),
    "deep old tuple": (constant({15: "scalar:" + "Tuple[" * 2000}), "nested more"),
    "missing weights": (external("gone"), "'gone': cannot read"),
    "short weights": (external("inside", offset=2), "none from 2 to 6"),
    "negative offset": (external("inside", offset=-4), "none from -4"),
    "parent folder": (external("../outside"), "outside the model's folder"),
    "symlink": (external("link"), "outside the model's folder"),
    "absolute": (external("/outside"), "not a relative path"),
    "pipe": (external("pipe"), "not a regular file"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_files(tmp_path, case):
    data, message = BAD[case]
    folder = tmp_path / "model"
    folder.mkdir()
    (tmp_path / "outside").write_bytes(bytes(4))
    (folder / "inside").write_bytes(bytes(4))
    (folder / "link").symlink_to(tmp_path / "outside")
    os.mkfifo(folder / "pipe")
    (folder / "m.mindir").write_bytes(data)
    with pytest.raises(FileError, match=rf"^\S*m.mindir: .*{message}.*\Z"):
        read_mindir(folder / "m.mindir")


def test_a_missing_file(tmp_path):
    with pytest.raises(FileError, match="cannot read: No such file"):
        read_mindir(tmp_path / "m.mindir")


def test_a_function_may_use_the_nodes_of_an_enclosing_graph(tmp_path):
    main = graph("g", [node("a", "g:x"), node("b", "a", op="REF::f")], "b")
    (tmp_path / "m.mindir").write_bytes(model(main, graph("f", [node("c", "a")], "c")))
    assert read_mindir(tmp_path / "m.mindir").functions["f"].nodes[0].inputs == ("a",)


def test_large_weights_are_not_copied(tmp_path):
    array = np.arange(2**21, dtype="<f4")
    (tmp_path / "m.mindir").write_bytes(weighted({1: array.size, 9: array.tobytes()}))
    tracemalloc.start()
    weights = read_mindir(tmp_path / "m.mindir").weights
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < array.nbytes / 10
    np.testing.assert_array_equal(weights["g:w"].value, array)


@pytest.mark.parametrize(
    "case",
    [
        "net_if",
        "net_while",
        "net_dynamic_batch",
        "net_split_concat",
        "train_convbn_sgd",
    ],
)
def test_fuzzed_models_convert_or_are_refused(tmp_path, case):
    path, registry, outcomes = tmp_path / "m.mindir", Registry(), set()
    warnings.simplefilter("ignore")
    for data in variants(model_path(case).read_bytes(), MESSAGES["Model"], 60, case):
        path.write_bytes(data)
        outcomes.add(
            survives(partial(convert, path, tmp_path / "m.air", registry=registry))
        )
    assert outcomes == {True, False}
