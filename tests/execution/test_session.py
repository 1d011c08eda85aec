import weakref

import numpy as np
import pytest

from opweave import DType, Graph, Node, Registry, Session, TensorDesc, register_kernel
from opweave.errors import ExecutionError
from opweave.kernels import registration
from opweave_ops.array import Const, Data, FileConstant, Identity
from opweave_ops.elewise_calculation import Add, Adds, Assign, AssignAdd, Less
from opweave_ops.state import Variable

FLOAT = TensorDesc(DType.FLOAT32, ())


def with_input(name="graph", dtype="float32", shape=()):
    graph = Graph(name)
    return graph, Data(graph).describe(dtype, shape)


def custom(graph, op_type, *inputs, desc=FLOAT, subgraphs=(), **attrs):
    node = Node(
        graph, op_type, inputs=[n.result for n in inputs], outputs=[desc], attrs=attrs
    )
    node.subgraphs = subgraphs
    return node


def control(graph, op_type, x, *subgraphs):
    node = custom(graph, op_type, x, subgraphs=subgraphs)
    node.signature = Registry().op(op_type).signature
    node.input_names = (f"{node.signature.input_names[0]}0",)
    graph.set_outputs(node)
    return graph


def adding(amount):
    graph, x = with_input("adding")
    graph.set_outputs(Adds(graph, x, value=amount))
    return graph


def counting_to(limit, step):
    cond, i = with_input("cond")
    cond.set_outputs(Less(cond, i, Const(cond, value=limit)))
    graph, x = with_input()
    return control(graph, "While", x, cond, adding(step))


def counter():
    graph, x = with_input()
    total = Variable(graph, value=1.0, name="total").describe("float32", ())
    before = Identity(graph, total)
    update = AssignAdd(graph, total, x).after(before)
    graph.set_outputs(before, Identity(graph, total).after(update))
    return graph, update


def test_snapshots_and_state_across_runs():
    graph, _ = counter()
    session = Session()
    assert [session.run(graph, [2.0]) for _ in range(2)] == [[1, 3], [3, 5]]
    assert session.variables == {"total": 5}
    assert graph["total"].attrs["value"] == 1


def test_a_failed_run_changes_no_variable():
    graph, update = counter()
    session = Session(kernels={"Fails": lambda _x: 1 // 0})
    session.run(graph, [2.0])
    graph.set_outputs(custom(graph, "Fails", update))
    with pytest.raises(ExecutionError, match=r"Fails \(Fails\): ZeroDivisionError"):
        session.run(graph, [2.0])
    assert session.variables == {"total": 3}


def test_an_init_graph_sets_a_variable_to_a_copy():
    init, x = with_input()
    init.set_outputs(
        targets=[Assign(init, Variable(init, name="w").describe("float32", ()), x)]
    )
    graph = Graph()
    graph.set_outputs(
        Identity(graph, Variable(graph, name="w").describe("float32", ()))
    )
    session, given = Session(), np.array(4, np.float32)
    with pytest.raises(ExecutionError, match="Variable w has no value"):
        session.run(graph)
    session.run(init, [given])
    given[...] = 0
    assert session.run(graph) == [4]


def test_loops_end_or_fail():
    assert Session(max_iterations=5).run(counting_to(5.0, 1.0), [0.0]) == [5]
    with pytest.raises(ExecutionError, match=r"While.*more than 5 iterations"):
        Session(max_iterations=5).run(counting_to(5.0, 0.0), [0.0])


def test_nesting_beyond_the_recursion_limit():
    graph = adding(1.0)
    for _ in range(3000):
        outer, x = with_input()
        graph = control(outer, "PartitionedCall", x, graph)
    assert Session().run(graph, [1.0]) == [2]


def test_recursion_is_refused():
    graph, x = with_input()
    with pytest.raises(ExecutionError, match="recursion"):
        Session().run(control(graph, "PartitionedCall", x, graph), [1.0])


def test_all_missing_kernels_are_named_but_not_dead_ones():
    graph, x = with_input()
    custom(graph, "Dead", x)
    graph.set_outputs(custom(graph, "B", custom(graph, "A", custom(graph, "A", x))))
    with pytest.raises(ExecutionError, match=r"no kernel for A \(2 nodes\), B;"):
        Session().run(graph, [1.0])


def test_edits_and_new_kernels_reach_a_cached_plan(monkeypatch):
    monkeypatch.setattr(registration, "_registered", {})
    graph, session = adding(1.0), Session()
    assert session.run(graph, [3.0]) == [4]
    graph["Adds"].attrs["value"] = 2.0
    assert session.run(graph, [3.0]) == [5]
    register_kernel("Adds", lambda x, value: x * value)
    assert session.run(graph, [3.0]) == [6]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([], "takes 1 inputs"),
        ([np.zeros((5, 2))], r"input 0: is float64\[5,2\], but .* float32\[\?,2\]"),
        ([np.zeros((5, 3), np.float32)], r"is float32\[5,3\]"),
    ],
)
def test_inputs_are_checked(inputs, message):
    graph, x = with_input(shape=(-1, 2))
    graph.set_outputs(x)
    with pytest.raises(ExecutionError, match=message):
        Session().run(graph, inputs)


@pytest.mark.parametrize(
    ("function", "desc", "message"),
    [
        (lambda _x: np.int32(1), FLOAT, "output 0 is int32"),
        (lambda x: x[None], FLOAT, r"output 0 is float32\[1\]"),
        (lambda x: (x, x), FLOAT, "2 results for 1 outputs"),
        (lambda _x: None, FLOAT, "does not compute it"),
        (lambda x: x.fill(0), FLOAT, "read-only"),
        (lambda x: x, TensorDesc(DType.FLOAT32, (1 << 50,)), "over the limit"),
    ],
)
def test_results_are_checked(function, desc, message):
    graph, x = with_input()
    graph.set_outputs(custom(graph, "Mine", x, desc=desc))
    with pytest.raises(ExecutionError, match=rf"Mine \(Mine\): .*{message}"):
        Session(kernels={"Mine": function}).run(graph, [1.0])


@pytest.mark.parametrize("dtype", [DType.FLOAT16, DType.BFLOAT16])
def test_narrow_floats_are_computed_wide_and_rounded(dtype):
    graph, x = with_input(dtype=dtype)
    node = custom(graph, "Mine", x, desc=x.result.desc, big=4096, unused=1)
    graph.set_outputs(node, Add(graph, x, Adds(graph, x, value=4096.0)))
    session = Session(kernels={"Mine": lambda x, *, big: x + big - big})
    results = session.run(graph, [np.ones((), dtype.numpy)])
    assert results == [1, 4096]
    assert {result.dtype for result in results} == {dtype.numpy}


def test_values_are_freed_after_their_last_use():
    made, alive = [], []

    def fresh(_x):
        result = np.zeros((), np.float32)
        made.append(weakref.ref(result))
        return result

    graph, x = with_input()
    for _ in range(4):
        x = custom(graph, "Fresh", x)
    graph.set_outputs(x)
    Session(
        kernels={"Fresh": fresh},
        on_node=lambda *_: alive.append(sum(ref() is not None for ref in made)),
    ).run(graph, [1.0])
    assert alive == [1, 1, 1, 1]


def test_file_constants_stay_in_their_folder(tmp_path):
    np.float32([1, 2]).tofile(tmp_path / "w.bin")
    graph = Graph()
    node = FileConstant(graph, file_path="w.bin", shape=[2], dtype=DType.FLOAT32)
    graph.set_outputs(node)
    assert Session(weights_folder=tmp_path).run(graph)[0].tolist() == [1, 2]
    node.attrs["file_path"] = "../w.bin"
    with pytest.raises(ExecutionError, match="outside the model's folder"):
        Session(weights_folder=tmp_path / "model").run(graph)
