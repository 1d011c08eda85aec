"""Files from Huawei's own serializer, beside ours."""

import subprocess
import sys

import numpy as np
import pytest

from air.air_files import attrs, descriptor, listed, parse, ports, written
from opweave import Graph, load_air
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import BiasAdd
from opweave_ops.nn_calculation import Conv2D
from opweave_ops.nonlinear_fuc import Relu
from protobuf_wire import decode, encode
from support import REFERENCE, check_air, model_path, needs_shared

GOLDENS = REFERENCE / "air"
NAMES = (
    "conv_bias_relu",
    "dynamic_ports",
    "multi_output_optional",
    "subgraphs",
    "variable_control",
)


def described(desc):
    """An empty range is no range, and an unconnected input is only that."""
    found = {n: v for n, v in desc.attrs.items() if v != encode({14: {}})}
    return (desc.shape, desc.layout, found) if desc.dtype else desc.layout, desc.dtype


def settings(op):
    found = {n: v for n, v in op.attrs.items() if "_name_" not in n}
    found.pop("_parent_node_index", None)
    if "_opt_input" in found:
        found["_opt_input"] = sorted(listed(found["_opt_input"]))
    if "value" in found:
        tensor = decode(decode(found["value"])[12][0])
        found["value"] = described(descriptor(tensor[1][0])), b"".join(tensor[2])
    return found


def wiring(op):
    return op.type, op.edges, ports(op, "input"), ports(op, "output"), op.subgraphs


def meaning(graphs):
    return {
        (graph.name, op.name): (
            (graph.inputs, graph.outputs, wiring(op), settings(op)),
            [described(desc) for desc in op.inputs + op.outputs],
            [op.fields[number] for number in range(20, 33)],
        )
        for graph in graphs
        for op in graph.ops.values()
        if op is not graph.end
    }


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_written_back_with_the_same_meaning(tmp_path, name):
    golden, ours = GOLDENS / f"{name}.air", tmp_path / "m.air"
    graph = load_air(golden)
    assert all(node.signature for member in graph.walk() for node in member.nodes)
    assert meaning(written(graph, tmp_path)) == meaning(parse(golden))
    assert attrs(decode(ours.read_bytes())[11]) == attrs(
        decode(golden.read_bytes())[11]
    )


@needs_shared
def test_the_independent_checker_accepts_them_written_back(tmp_path):
    for name in NAMES:
        written(load_air(GOLDENS / f"{name}.air"), tmp_path)
        assert check_air(tmp_path / "m.air", descriptors=False) == [], name


def test_conv_bias_relu_rebuilt_with_the_generated_classes(tmp_path):
    (golden,) = parse(GOLDENS / "conv_bias_relu.air")
    stored_bias = np.frombuffer(settings(golden.ops["b"])["value"][1], "<f4")
    graph = Graph("conv_bias_relu")
    x = Data(graph, name="x").describe("float32", (1, 1, 4, 4), "NCHW")
    w = Const(graph, value=np.arange(1, 9, dtype="f").reshape(2, 1, 2, 2), name="w")
    b = Const(graph, value=stored_bias, name="b")
    conv = Conv2D(
        graph, x, w, strides=[1] * 4, pads=[0] * 4, data_format="NCHW", name="conv"
    )
    biased = BiasAdd(graph, conv, b, data_format="NCHW", name="bias_add")
    graph.set_outputs(Relu(graph, biased, name="relu"))

    def comparable(op):
        found = settings(op)
        found["value"] = found.get("value", "  ")[1]
        hidden = ("_ir_", "is_input_const")
        return wiring(op), {n: v for n, v in found.items() if not n.startswith(hidden)}

    (ours,) = written(graph, tmp_path)
    assert (ours.inputs, ours.outputs) == (golden.inputs, golden.outputs)
    assert ours.ops.keys() == golden.ops.keys()
    for name, op in golden.ops.items():
        assert comparable(ours.ops[name]) == comparable(op)


BESIDE_OTHER_SCHEMAS = """
import sys
from google.protobuf import descriptor_pb2, descriptor_pool

def register(name, package):
    file = descriptor_pb2.FileDescriptorProto(name=name, package=package)
    for message in ("ModelDef", "ModelProto", "Model"):
        file.message_type.add(name=message)
    descriptor_pool.Default().Add(file)

register("ge_ir.proto", "ge.proto")
import opweave
opweave.convert(sys.argv[1], sys.argv[2])
register("mind_ir.proto", "mind_ir")
register("opweave.air.proto", "opweave.air")
print(opweave.load_air(sys.argv[2]).outputs[0].desc.dtype)
"""


def test_our_schemas_leave_the_default_pool_to_others(tmp_path):
    paths = model_path("net_lenet"), tmp_path / "m.air"
    command = [sys.executable, "-c", BESIDE_OTHER_SCHEMAS, *paths]
    assert subprocess.check_output(command, text=True) == "float32\n"
