"""Files that MindSpore wrote, and both spellings of each kind of value."""

import numpy as np
import pytest

from opweave import DType, read_mindir
from opweave.core.source import (
    Functor,
    Monad,
    OtherType,
    ScalarType,
    SequenceType,
    TensorType,
    Unreadable,
)
from opweave.errors import FileError
from protobuf_wire import encode
from support import CASES, MODELS, SHARED, model_path, needs_shared

PUBLIC = SHARED / "models" / "public"
F32 = DType.FLOAT32


@pytest.mark.parametrize("case", CASES)
def test_inputs_and_weights_are_those_that_mindspore_had(case):
    model = read_mindir(model_path(case))
    inputs = np.load(MODELS / case / "inputs.npz")
    assert len(model.main.parameters) == len(inputs)
    for index, parameter in enumerate(model.main.parameters):
        array, declared = inputs[f"arr_{index}"], parameter.type
        if isinstance(declared, TensorType) and declared.shape is not None:
            pairs = zip(declared.shape, array.shape, strict=True)
            assert all(dim in (-1, size) for dim, size in pairs)
    if (MODELS / case / "state.npz").exists():
        state = np.load(MODELS / case / "state.npz")
        for weight in model.weights.values():
            assert weight.value.shape == state[weight.name].shape
            assert not weight.value.flags.writeable


def test_external_weights_are_the_bytes_after_the_header():
    weights = read_mindir(model_path("net_external_weights")).weights.values()
    first = min(weights, key=lambda weight: weight.name).value
    data = (MODELS / "net_external_weights/model_variables/data_0").read_bytes()
    assert first.tobytes() == data[64 : 64 + first.nbytes]


def test_settings_are_attrs_or_inputs_for_each_primitive():
    model = read_mindir(model_path("net_lenet"))
    nodes = {node.callee.name: node for node in model.main.nodes}
    assert nodes["Conv2D"].callee.attrs["kernel_size"] == (5, 5)
    assert not nodes["Conv2D"].callee.settings_are_inputs
    assert nodes["MatMul"].callee.settings_are_inputs
    assert [model.constants[name] for name in nodes["MatMul"].inputs[2:]] == [
        False,
        True,
    ]
    assert model.mindspore_version == (2, 10)


@needs_shared
@pytest.mark.parametrize(
    ("name", "version", "operator"),
    [
        ("add_no_encrpty", (1, 1), "Add"),
        ("relu", (1, 5), "ReLU"),
        ("old_version_mindir_2", (1, 6), "LSTM"),
        ("ori_net", (2, 0), "Conv2D"),
    ],
)
def test_files_of_older_releases(name, version, operator):
    model = read_mindir(PUBLIC / f"{name}.mindir")
    assert model.mindspore_version == version
    assert operator in {node.callee.name for node in model.main.nodes}
    assert all(node.type is not OtherType.UNKNOWN for node in model.main.nodes)


@needs_shared
def test_a_real_encrypted_file_is_named_as_such():
    with pytest.raises(FileError, match=r"encrypted \(AES-GCM\)"):
        read_mindir(next(PUBLIC.glob("*_key_*")))


def read_node(folder, op_type, attributes):
    graph = {1: {2: "n", 4: op_type, 5: attributes}, 2: "g", 6: {1: "n"}}
    (folder / "m.mindir").write_bytes(encode({1: "0.1.1", 7: graph}))
    return read_mindir(folder / "m.mindir")


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [
        ({16: 7, 3: -5}, -5),
        ({16: 13, 3: -1}, 2**64 - 1),
        ({16: 9, 3: 1}, True),
        ({16: 1, 2: 0.5}, 0.5),
        ({16: 8, 5: "né"}, "né"),
        ({16: 25}, None),
        ({16: 24}, Monad.IO),
        ({16: 20}, ()),
        ({16: 21, 17: [{16: 7, 10: 3}, {16: 20, 17: {16: 1, 8: 1.5}}]}, (3, (1.5,))),
        ({16: 22, 17: {1: "k", 17: {16: 9, 10: 0}}}, {"k": False}),
        ({16: 19, 12: {2: 16, 7: "tensor0"}}, DType.BFLOAT16),
        ({16: 38}, Unreadable("functor")),
        ({16: 38, 19: {2: "f", 3: {16: 7, 3: 2}}}, Functor("f", 2)),
        ({16: 7, 15: "scalar:value0"}, 0),
        ({16: 7, 15: "scalar:Tuple[value1,Tuple[value2,],],", 10: [4, 5]}, (4, (5,))),
        ({16: 8, 15: "scalar:List[value1,],", 11: "x"}, ("x",)),
        ({15: "scalar:Tuple[],"}, ()),
        (
            {16: 7, 15: "scalar:Tuple[value1,value2,],", 10: 4, 8: 1.0},
            Unreadable("sequence of mixed types"),
        ),
        ({15: "type:value0", 12: {2: 6}}, DType.INT32),
        ({15: "none"}, None),
        ({15: "Monad:UMonad"}, Monad.MEMORY),
    ],
)
def test_constants(tmp_path, attribute, expected):
    model = read_node(tmp_path, "Constant", attribute)
    assert repr(model.constants["n"]) == repr(expected)
    assert not model.main.nodes


@pytest.mark.parametrize("shape", [(), (0, 3), (2, 3), (70, 70)])
def test_tensor_constants(tmp_path, shape):
    array = np.arange(np.prod(shape), dtype="<i4").reshape(shape)
    tensor = {1: list(shape), 2: 6, 9: array.tobytes()}
    found = read_node(tmp_path, "Constant", {16: 19, 12: tensor}).constants["n"]
    np.testing.assert_array_equal(found, array, strict=True)


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [
        ({16: 19, 12: {1: [-1, 3], 2: 1, 13: "w"}}, TensorType(F32, (-1, 3), "w")),
        ({16: 19, 12: {1: -2, 2: 1}}, TensorType(F32, None)),
        ({16: 39, 12: {1: 0, 2: 7}}, ScalarType(DType.INT64)),
        ({16: 20, 17: {16: 25}}, SequenceType((OtherType.NONE,))),
        (
            {16: 20, 17: [{16: 25}] * 2, 18: {1: 1, 2: {16: 8}}},
            SequenceType((OtherType.STRING,), dynamic_length=True),
        ),
        ({16: 28}, OtherType.FUNCTION),
        ({15: "shape:UMonadType,"}, OtherType.MONAD),
        (
            {15: "shape:Tuple[shape1,Tuple[shape2,],],", 12: {1: 2, 2: 1, 7: "shape1"}},
            SequenceType((TensorType(F32, (2,)), SequenceType((OtherType.UNKNOWN,)))),
        ),
    ],
)
def test_types(tmp_path, attribute, expected):
    (node,) = read_node(tmp_path, "Op", {1: "shape", **attribute}).main.nodes
    assert node.type == expected
    assert node.callee.attrs == {}


def test_an_old_setting_named_shape_is_not_the_nodes_type(tmp_path):
    setting = {1: "shape", 16: 7, 15: "scalar:Tuple[value1,],", 10: 4}
    (node,) = read_node(tmp_path, "BroadcastTo", setting).main.nodes
    assert (node.callee.attrs, node.type) == ({"shape": (4,)}, OtherType.UNKNOWN)
