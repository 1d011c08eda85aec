"""A user's program for the release 333d9c8, which passes there: `python program.py MODELS`.

It writes to the working folder. Expected values are MindSpore's, or worked formulas.
"""

import contextlib
import io
import json
import sys
import warnings
from pathlib import Path

import numpy as np

import opweave
import opweave_gen
from opweave import DType, Graph, Node, OpweaveError, Registry, Session, TensorDesc
from opweave.cli import main
from opweave.core import Adapter, From, Op, To
from opweave.tuning import MSTUNE_FAILED, MSTUNE_SUCCESS, ms_train_tuning, ms_tuning
from opweave_ops.adapters.nonlinear_fuc import ReLUAdapter
from opweave_ops.array import Const, Data, Identity
from opweave_ops.elewise_calculation import Add, AssignAdd, Less
from opweave_ops.functional import While
from opweave_ops.nonlinear_fuc import Elu
from opweave_ops.split_combination import SplitD
from opweave_ops.state import Variable

MODELS = Path(sys.argv[1])

SPEC = """\
version: 1
ops:
  Halve: {inputs: {x: floating}, attrs: {by: {type: float, default: 2.0}}, outputs: {y: floating}}
adapters:
  WeightedSum: {rewrite: "old_ops.sums:weighted_sum"}
kernels:
  Halve: "old_ops.sums:halve"
"""

REWRITE = """\
from opweave.rewriting import Builder, DType, Value
from opweave_ops.elewise_calculation import Muls


def weighted_sum(b: Builder, x: Value, y: Value, *, alpha: float, beta: float) -> Value:
    x, y = b.promote(x, b.cast(y, DType.FLOAT32))
    flat = b.reshape(Muls(b.graph, x, value=alpha).y, (-1,))
    ones = b.fill(b.shape(y), 1, b.result.dtype)
    second = b.div(b.mul(y, b.tensor(2 * beta)), b.add(ones, ones))
    return b.sub(b.reshape(flat, b.dims(x)), b.mul(second, -1))


def halve(x, *, by):
    return x / by
"""

TEMPLATE = """\
{% extends "built-in/ops.py.j2" %}
{% block members %}
    input_count = {{ op.spec.signature.inputs | length | literal }}
{% endblock %}
"""

TABLES = """\
INPUT_MAP(Elu) = {{1, INPUT_DESC(x)}};
INPUT_ATTR_MAP(Elu) = {{kIndex2, ATTR_DESC(alpha, AnyTraits<float>())}};
ATTR_MAP(Elu) = EMPTY_ATTR_MAP;
OUTPUT_MAP(Elu) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(MyElu, "MyElu", ADPT_DESC(Elu))
"""


def arrays(case, name):
    return list(np.load(MODELS / case / f"{name}.npz").values())


def assert_gives(results, case):
    for ours, theirs in zip(results, arrays(case, "expected"), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)


def command(*words):
    output = io.StringIO()
    with contextlib.redirect_stdout(output):
        assert not main([str(word) for word in words], standalone_mode=False)
    return output.getvalue()


def carried(graph):
    count = Data(graph, index=0).describe("int32", [])
    return count, Data(graph, index=1).describe("float32", [2])


def builds_a_loop():
    cond, body, graph = Graph("cond"), Graph("body"), Graph("doubling")
    count, x = carried(cond)
    cond.set_outputs(Less(cond, count, Const(cond, value=np.int32(3))))
    count, x = carried(body)
    body.set_outputs(Add(body, count, Const(body, value=np.int32(1))), Add(body, x, x))
    data = Data(graph).describe("float32", [4])
    halves = SplitD(graph, data, split_dim=0, num_split=2, y_count=2).y
    start = [Const(graph, value=np.int32(0)), Add(graph, halves[0], halves[1])]
    loop = While(graph, start, output_count=2, cond=cond, body=body)
    total = Variable(graph, value=np.ones(2, np.float32), name="total")
    update = AssignAdd(graph, total, loop.output[1])
    graph.set_outputs(Identity(graph, total).after(update), targets=[update])

    opweave.check_graph(graph)
    opweave.save_air(graph, "doubling.air")
    opweave.save_air(opweave.init_graph(graph), "init.air")
    loaded, seen = opweave.load_air("doubling.air"), []
    assert [each.name for each in loaded.walk()] == ["doubling", "cond", "body"]
    assert "total" in loaded and loaded["total"].result.dtype is DType.FLOAT32
    session = Session(max_iterations=10, on_node=lambda node, _: seen.append(node.type))
    session.run(opweave.load_air("init.air"))
    (result,) = session.run(loaded, [np.array([1, 2, 3, 4], np.float32)])
    assert result.tolist() == session.variables["total"].tolist() == [33, 49]
    assert seen.count("Less") == 4
    opweave.draw(loaded, "doubling.dot")
    assert "AssignAdd" in Path("doubling.dot").read_text("utf-8")


def builds_a_plain_node():
    graph = Graph("tiny")
    data = Data(graph).describe("float32", [2])
    elu = Elu(graph, data, alpha=0.5, name="elu")
    twice = Node(
        graph,
        "Twice",
        inputs=[elu.y],
        input_names=("x",),
        outputs=[TensorDesc(DType.FLOAT32, (2,))],
        output_names=("y",),
    )
    graph.set_outputs(twice.result)
    assert isinstance(elu, Op) and elu.signature.input_names == ("x",)
    assert data.attrs["index"] == 0 and graph.inputs == [data]
    opweave.register_kernel("Twice", lambda x: 2 * x)
    (y,) = Session().run(graph, [np.array([-1, 3], np.float32)])
    np.testing.assert_allclose(y, [np.expm1(-1), 6], 1e-6)


def converts():
    model = MODELS / "net_lenet/model.mindir"
    assert not opweave.coverage(model).missing
    graph = opweave.convert(model, "lenet.air", mode="train", init_output="init.air")
    assert {"Variable", "Conv2D"} <= {node.type for node in graph.nodes}
    lowered = opweave.lower(opweave.read_mindir(model), mode="infer")
    for each in (graph, lowered, opweave.load_graph("lenet.air")):
        assert_gives(Session().run(each, arrays("net_lenet", "inputs")), "net_lenet")
    try:
        opweave.convert(MODELS / "net_user_primitive/model.mindir", "refused.air")
    except OpweaveError as error:
        assert "WeightedSum" in str(error)
    assert not Path("refused.air").exists()


def runs_a_custom_op():
    model = opweave.read_mindir(MODELS / "net_custom_op/model.mindir")
    hooks = {"scaled_difference": lambda descs, attrs: [descs[0]]}
    session = Session(kernels={"scaled_difference": lambda a, b: 1.5 * a - 0.25 * b})
    graph = opweave.lower(model, infer_hooks=hooks)
    assert_gives(session.run(graph, arrays("net_custom_op", "inputs")), "net_custom_op")


def reads_the_catalog():
    registry = Registry(flags=["ENABLE_SECURITY"])
    assert registry.find_adapter("ScalarSummary") is None
    assert registry.adapter("ReLU") is ReLUAdapter and issubclass(ReLUAdapter, Adapter)
    assert (ReLUAdapter.inputs, ReLUAdapter.outputs) == ({1: To("x")}, {0: From("y")})
    assert registry.op("Elu") is Elu and "Elu" in registry.op_names
    facts = opweave.describe("ReLU")
    assert (facts["adapter"]["op"], facts["adapter"]["inputs"]) == ("Relu", {"1": "x"})
    assert facts["ops"][0]["inputs"][0]["name"] == "x"


def verifies():
    report = opweave.verify_model(MODELS / "train_mlp_adam")
    assert report.passed and report.comparisons[0].verdict == "ok"
    (report,) = opweave.verify_primitives(["ReLU"])
    assert report.passed and report.examples[0].status.value == "passed"


def tunes():
    model = MODELS / "train_data_parallel/model.mindir"
    graph = opweave.load_graph(model)
    options = {"job_type": "4", "ranks": 16, "timing": "counts", "max_buckets": 1}
    status, message, report = ms_train_tuning(
        graph, [opweave.init_graph(graph)], Session(), {"mstune": options}
    )
    assert status is MSTUNE_SUCCESS, message
    (bucket,) = report.plan.buckets
    assert {graph[name].attrs["fusion"] for name in bucket.gradients} == {2}
    assert ms_tuning({"model": str(model), "job_type": 9}).status is MSTUNE_FAILED


def keeps_a_pack():
    opweave_gen.init_pack("pack", "old_ops")
    Path("pack/specs/sums.yaml").write_text(SPEC)
    Path("pack/old_ops/sums.py").write_text(REWRITE)
    Path("templates").mkdir()
    Path("templates/ops.py.j2").write_text(TEMPLATE)
    sys.path.insert(0, str(Path("pack").resolve()))
    folders = "pack/specs", "pack/old_ops/generated"
    assert opweave_gen.generate(*folders, templates="templates").paths
    assert not opweave_gen.generate(*folders, templates="templates", check=True).paths
    assert opweave_gen.locate("ops", "Halve", Path("pack/specs")).endswith("yaml:3")

    registry, case = Registry(["old_ops"]), "net_user_primitive"
    graph = opweave.convert(MODELS / case / "model.mindir", "m.air", registry=registry)
    x, y = arrays(case, "inputs")
    (result,) = Session(registry).run(graph, [x, y])
    weights = opweave.read_mindir(MODELS / case / "model.mindir").weights.values()
    bias, matrix = sorted((weight.value for weight in weights), key=np.ndim)
    expected = np.tanh(1.5 * (x @ matrix.T + bias) - 0.25 * y)
    np.testing.assert_allclose(result, expected, atol=1e-6)
    graph, halve = Graph(), registry.op("Halve")
    graph.set_outputs(halve(graph, Data(graph).describe("float32", [1])).y)
    assert Session(registry).run(graph, [[3.0]])[0].tolist() == [1.5]
    assert halve.input_count == 1

    Path("pack/specs/sums.yaml").write_text(SPEC.replace("default", "defualt"))
    faults = []
    try:
        opweave_gen.generate(*folders)
    except opweave_gen.SpecError as error:
        faults = error.diagnostics
    assert len(faults) == 1


def imports_tables():
    Path("my_ops_declare.cc").write_text(TABLES)
    report = opweave_gen.import_cpp(["my_ops_declare.cc"], "specs", include=[])
    assert list(report.primitives) == ["MyElu"]
    assert not report.commented_out and not report.warnings
    assert Path("specs/adapters/my.yaml").exists()


def calls_the_commands():
    case = MODELS / "net_while"
    assert (
        json.loads(command("coverage", case / "model.mindir", "--json"))["missing"]
        == []
    )
    command("convert", case / "model.mindir", "-o", "w.air", "--mode", "infer")
    command("run", "w.air", "--inputs", case / "inputs.npz", "-o", "out.npz")
    assert_gives(np.load("out.npz").values(), "net_while")
    assert json.loads(command("verify", case, "--tolerance", 1e-4, "--json"))["passed"]
    assert "ReLU" in json.loads(command("list", "--json"))["primitives"]
    assert json.loads(command("show", "Elu", "--json"))["ops"][0]["type"] == "Elu"
    command("draw", "w.air", "-o", "w.om")
    assert Path("w.om").read_bytes().startswith(b"IMOD")


warnings.simplefilter("error", opweave.OpweaveWarning)
for part in (
    builds_a_loop,
    builds_a_plain_node,
    converts,
    runs_a_custom_op,
    reads_the_catalog,
    verifies,
    tunes,
    keeps_a_pack,
    imports_tables,
    calls_the_commands,
):
    part()
