"""Files as other tools write them, sound or not."""

import warnings
from functools import partial

import pytest

from air.air_files import descriptor, written
from fuzzing import survives, variants
from opweave import (
    DType,
    OpweaveWarning,
    Registry,
    check_graph,
    convert,
    draw,
    load_air,
    save_air,
)
from opweave.air.schema import Model
from opweave.errors import FileError, GraphError
from protobuf_wire import decode, encode
from support import model_path

DESC = {2: 1, 3: {1: 2}, 4: "ND"}


def entries(attrs):
    return [{1: name, 2: value} for name, value in attrs.items()]


def op(name, type="Relu", edges=(), attrs=None, desc=DESC, subgraphs=()):
    fields = {1: name, 2: type, 5: list(edges), 10: entries(attrs or {})}
    return fields | {33: [desc] * len(edges), 34: desc, 35: list(subgraphs)}


X = op("x", "Data", [""], {"index": {3: 0}})


def model(*ops, outputs=("x:0",), others=()):
    return encode({7: [{1: "g", 5: list(outputs), 6: [X, *ops]}, *others]})


def const(tensor, **attrs):
    return model(op("c", "Const", attrs={"value": {12: tensor}, **attrs}))


def external(location, length=8):
    return const({1: DESC}, location={2: location}, length={3: length})


def load(folder, data):
    (folder / "in.air").write_bytes(data)
    return load_air(folder / "in.air")


BAD = {
    "empty": (b"", "is empty"),
    "cut off": (model()[:-3], "cut off"),
    "text": (b'graph { name: "g" }', "not an AIR file"),
    "bare graph": (encode({1: "g", 6: X}), "not an AIR file"),
    "mindir": (model_path("net_lenet").read_bytes(), "not an AIR file"),
    "om": (b"IMOD" + bytes(300), r"an \.om file"),
    "no index": (model(op("r", edges=["x"])), "does not end in an output number"),
    "port name": (model(op("r", edges=["x:y"])), "does not end in an output number"),
    "dangling": (model(op("r", edges=["gone:0"])), "'r': edge 'gone:0' names no node"),
    "no such output": (model(op("r", edges=["x:1"])), "output that its node lacks"),
    "no such result": (model(outputs=["x:1"]), "output that its node lacks"),
    "no descriptor": (model(op("r", edges=["x:0"]) | {33: []}), "0 input descriptors"),
    "same name": (model(op("x")), "'x' is empty or taken"),
    "cycle": (model(op("a", edges=["b:0"]), op("b", edges=["a:0"])), "on a cycle"),
    "line break": (model(op("a\nb", edges=["a\nb:0"])), "on a cycle"),
    "same index": (model(X | {1: "y"}), r"indices \[0, 0\]"),
    "two ends": (model(op("a", "NetOutput"), op("b", "NetOutput")), "2 NetOutput"),
    "no subgraph": (model(op("f", "Mine", subgraphs=["h"])), "'h' is not in the file"),
    "recursion": (model(op("f", "Mine", subgraphs=["g"])), "g contains itself"),
    "bad shape": (model(op("r", desc={3: {1: [2, -7]}})), "is not a shape"),
    "short data": (const({1: DESC, 2: bytes(7)}), "7 bytes; .* needs 8"),
    "huge dims": (const({1: DESC | {3: {1: [2**50] * 2}}}), "holds 0 bytes"),
    "missing weights": (external("gone"), "'gone': cannot read"),
    "wrong length": (external("in.air"), "attr 'length' says 8"),
    "parent folder": (external("../outside"), "outside the model's folder"),
    "symlink": (external("up/outside"), "outside the model's folder"),
    "absolute": (external("/outside"), "not a relative path"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_files(tmp_path, case):
    data, message = BAD[case]
    (tmp_path / "outside").write_bytes(bytes(8))
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "up").symlink_to(tmp_path)
    with pytest.raises(FileError, match=rf"^\S*in.air: .*{message}.*\Z"):
        load(tmp_path / "model", data)


def test_a_control_edge_takes_no_input_position(tmp_path):
    graph = load(tmp_path, model(op("r", edges=["x:-1", "x:0"]) | {33: DESC}))
    assert (graph["r"].inputs, graph["r"].controls) == (
        [graph["x"].result],
        (graph["x"],),
    )


def test_nameless_ports_get_their_declared_names(tmp_path):
    graph = load(tmp_path, model(op("a", "AddN", ["x:0"] * 2, {"N": {3: 2}})))
    assert (graph["a"].input_names, graph["a"].output_names) == (("x0", "x1"), ("y",))
    assert graph["a"].signature.type == "AddN"


def test_a_node_that_breaks_its_signature_is_kept_as_a_custom_op(tmp_path):
    with pytest.warns(OpweaveWarning, match=r"r \(Relu\) is read as a custom op"):
        graph = load(tmp_path, model(op("r", edges=["x:0"] * 2)))
    assert written(graph, tmp_path)[0].ops["r"].edges == ["x:0"] * 2
    with pytest.raises(GraphError, match=r"r \(Relu\)"):
        check_graph(graph, Registry())


def test_a_graph_that_no_node_uses_is_reported(tmp_path):
    with pytest.warns(OpweaveWarning, match="no node uses graph spare"):
        load(tmp_path, model(others=[{1: "spare"}]))


@pytest.mark.parametrize(
    "attr",
    [
        {7: b"\0\xff"},
        {2: b"\xff"},
        {10: {1: "f", 2: {1: "k", 2: {3: 1}}}},
        {11: DESC},
        {13: {1: "inner", 6: X}},
        {15: 99},
        {16: {1: {1: [1.5]}}},
        {17: b"s0*2"},
        {1: {7: [b"a"], 20: 5}},
        {1: {3: b"\1"}},
        {},
    ],
    ids=repr,
)
def test_attrs_of_other_kinds_survive(tmp_path, attr):
    graph = load(tmp_path, model(op("r", edges=["x:0"], attrs={"theirs": attr})))
    found = written(graph, tmp_path)[0].ops["r"].attrs["theirs"]
    assert decode(found).keys() == attr.keys()
    assert sorted(found) == sorted(encode(attr))  # fields may change places


@pytest.mark.parametrize("dtype", [28, 13, 99], ids=["int4", "string", "newer"])
def test_tensors_that_numpy_cannot_hold_survive(tmp_path, dtype):
    data, desc = bytes(range(250)) * 20, {2: dtype, 3: {1: 10_000}, 4: "NCHW"}
    attrs = {"value": {12: {1: desc, 2: data}}}
    graph = load(tmp_path, model(op("c", "Const", attrs=attrs, desc=desc | {4: "ND"})))
    tensor = decode(decode(written(graph, tmp_path)[0].ops["c"].attrs["value"])[12][0])
    found = descriptor(tensor[1][0])
    assert (found.dtype, found.shape, found.layout) == (dtype, [10_000], "NCHW")
    assert tensor[2] == [data]


def test_unknown_fields_survive_at_every_level(tmp_path):
    relu = op("r", edges=["x:0"], desc=DESC | {6: b"desc!"}) | {11: b"op!"}
    end = op("end", "NetOutput", ["r:0"], {"mark": {2: "end!"}}, DESC | {4: "NHWC"})
    data = encode({1: "model!", 7: {1: "g", 6: [X, relu, end], 12: b"graph!"}})
    (root,) = written(load(tmp_path, data), tmp_path)
    saved = (tmp_path / "m.air").read_bytes()
    assert all(m in saved for m in (b"model!", b"graph!", b"op!", b"desc!", b"end!"))
    assert root.end.inputs[0].layout == "NHWC"


@pytest.mark.parametrize(
    ("layout", "number", "expected"),
    [("NCHW", 1, "NHWC"), ("FRACTAL_Z", 4 | 2 << 8, "FRACTAL_Z"), ("MD", 45, "MD")],
)
def test_a_format_number_overrides_the_name_and_is_kept(
    tmp_path, layout, number, expected
):
    desc = DESC | {4: layout, 5: entries({"format_for_int": {3: number}})}
    graph = load(tmp_path, model(op("r", edges=["x:0"], desc=desc)))
    assert graph["r"].result.desc[:5] == (DType.FLOAT32, (2,), expected, None, "ND")
    found = written(graph, tmp_path)[0].ops["r"].outputs[0]
    assert (found.layout, found.attrs["format_for_int"]) == (
        expected,
        encode({3: number}),
    )


def test_descriptors_that_nobody_set_are_not_held_against_a_node(tmp_path):
    unset = {2: 1, 4: "ND"}
    ops = op("a", "Mine", desc=unset), op("b", "LogicalNot", ["a:0"], desc=unset)
    graph = load(tmp_path, model(*ops))
    assert graph["b"].signature is not None
    assert written(graph, tmp_path)[0].ops["b"].inputs[0].dtype == 1


@pytest.mark.parametrize("case", ["net_while", "op_ApplyMomentum", "net_split_concat"])
def test_a_fuzzed_file_is_refused_or_can_be_used(tmp_path, case):
    path, copy, registry = tmp_path / "m.air", tmp_path / "copy.air", Registry()
    convert(model_path(case), path)

    def use():
        graph = load_air(path, registry)
        draw(graph, tmp_path / "m.dot")
        save_air(graph, copy)
        if not survives(partial(load_air, copy, registry)):
            pytest.fail("a file that was written cannot be read")

    warnings.simplefilter("ignore")
    outcomes = set()
    for data in variants(path.read_bytes(), Model, 80, case):
        path.write_bytes(data)
        outcomes.add(survives(use))
    assert outcomes == {True, False}
