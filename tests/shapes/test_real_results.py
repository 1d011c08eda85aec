"""The rules against tensors that were really computed: by our kernels and by Huawei."""

import json
import warnings

import numpy as np
import pytest

from emitted import emitted_ops
from opweave import DType, Session, TensorDesc
from opweave.core.descriptors import is_static, shapes_agree
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES, SOURCE_TYPES
from opweave.errors import OpweaveError
from opweave.files.npz import positional, read_npz
from opweave.lowering import lower
from opweave.mindir import read_mindir
from opweave.verification.recordings import read_recording
from opweave.verification.stated import model_of
from shape_rules import REGISTRY, blurred, inferred, rule_of
from support import CASES, MODELS, ROOT, model_path

RECORDINGS = sorted((ROOT / "specs" / "recorded").glob("*.npz"))
GOLDENS = sorted((ROOT / "specs" / "goldens").glob("*.npz"))
# Huawei's releases, or its sources, give these different ranks. A Reshape follows each.
DISPUTED = {
    "CheckValid",
    "Dilation2DBackpropFilter",
    "TensorEqual",
    "UniqueWithCountsExt2",
}


def given(array, format="ND"):
    desc = TensorDesc(DType.of(array.dtype), array.shape, format)
    return desc, array if array.size <= 64 else None


def check_node(op_type, inputs, attrs, results, dtypes=True):
    """Neither all of the inputs nor a part of them lead to another shape."""
    for known in (inputs, *blurred(inputs)):
        found = inferred(op_type, known, attrs, results)
        for name, array in results.items():
            if array is not None and name in found:
                assert shapes_agree(found[name].shape, array.shape), (op_type, known)
                assert not dtypes or found[name].dtype is DType.of(array.dtype), op_type


def computed(graph, inputs):
    """The array of each value that the graph uses; None if it cannot be run here."""
    used = [v for node in graph.nodes for v in node.inputs if v is not None]
    values = list(dict.fromkeys([*graph.outputs, *used]))
    graph.set_outputs(*values, targets=graph.targets)
    try:
        return dict(zip(values, Session(REGISTRY).run(graph, inputs), strict=True))
    except OpweaveError:
        return None


def check_graph(graph, arrays, checked):
    """Each node by itself, and then with only what the rules before it have found."""
    for node in graph.sorted_nodes():
        rule = rule_of(node.type)
        if rule is None or node.type in (*INPUT_TYPES, *CONSTANT_TYPES, "Variable"):
            continue
        ports = [(at, v) for at, v in enumerate(node.inputs) if v is not None]
        results = dict(
            zip(node.output_names, map(arrays.get, node.outputs), strict=True)
        )
        inputs = {
            node.input_names[at]: given(arrays[v], node.input_desc(at).format)
            for at, v in ports
        }
        case = (node.type, *(desc for desc, _ in inputs.values()))
        if not node.subgraphs and case not in checked:
            checked.add(case)
            check_node(node.type, inputs, node.attrs, results)
        node.input_descs = tuple(
            None if v is None else v.desc._replace(format=node.input_desc(at).format)
            for at, v in enumerate(node.inputs)
        )
        for value, desc in zip(node.outputs, rule.infer(node), strict=True):
            if value in arrays:
                assert shapes_agree(desc.shape, arrays[value].shape), (node, desc)
                assert shapes_agree(desc.shape, value.shape), (node, desc)
            value.desc = value.desc._replace(shape=desc.shape)


def faults_in(graph):
    """Nodes that their rule contradicts, and in a static model unknown ranks."""
    is_fixed = all(is_static(node.result.shape) for node in graph.inputs)
    for node in (node for each in graph.walk() for node in each.sorted_nodes()):
        for value in node.outputs:
            if is_fixed and value.shape is None and node.type not in DISPUTED:
                yield f"{node.label}: output {value.index} has no rank"
        rule = node.signature and node.signature.rule
        if rule and node.type not in SOURCE_TYPES:
            for value, desc in zip(node.outputs, rule.infer(node), strict=True):
                if not shapes_agree(value.shape, desc.shape):
                    yield f"{node.label}: {value.desc}, and by its rule {desc}"


def lowered(model):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        graph = lower(model, registry=REGISTRY)
    assert list(faults_in(graph)) == []
    return graph


@pytest.fixture(scope="module")
def checked():
    return set()


def test_every_emitted_op_has_a_rule():
    giving = [op for op in emitted_ops() if REGISTRY.op(op).signature.outputs]
    assert len(giving) > 700
    assert [op for op in giving if not rule_of(op)] == []


@pytest.mark.slow
@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_rules_hold_for_the_nodes_of_a_recording(path, checked):
    runs = []
    for seen in read_recording(path).values():
        graph = lowered(model_of(seen))
        runs.append((graph, computed(graph, seen.inputs)))
    if not any(arrays for _, arrays in runs):
        pytest.skip("none of its graphs runs on our kernels")
    for graph, arrays in runs:
        if arrays:
            check_graph(graph, arrays, checked)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_rules_hold_for_the_nodes_of_a_model(case, checked):
    inputs = MODELS / case / "inputs.npz"
    try:
        graph = lowered(read_mindir(model_path(case)))
    except OpweaveError:
        pytest.skip("it needs a pack")
    arrays = computed(graph, positional(read_npz(inputs)) if inputs.exists() else ())
    if not arrays:
        pytest.skip("it does not run on our kernels")
    check_graph(graph, arrays, checked)


def members(table, arrays):
    for port, keys in table.items():
        if isinstance(keys, list):
            yield from ((port, f"{port}{n}", arrays[k]) for n, k in enumerate(keys))
        else:
            yield port, port, arrays[keys]


@pytest.mark.parametrize(
    "path", [path for path in GOLDENS if rule_of(path.stem)], ids=lambda path: path.stem
)
def test_rules_hold_for_huaweis_goldens(path):
    if path.stem == "ActULQClampMinGrad":
        pytest.skip("its golden has the shape [1], and its infer function gives []")
    with np.load(path) as stored:
        arrays = {
            k: v.view(DType.BFLOAT16.numpy) if v.dtype == "V2" else v
            for k, v in stored.items()
        }
    for case in json.loads(arrays["cases"].item()):
        formats = case.get("formats", {})
        inputs = {
            name: given(array, formats.get(port, "ND"))
            for port, name, array in members(case["inputs"], arrays)
        }
        results = {name: array for _, name, array in members(case["outputs"], arrays)}
        # A reference implementation may compute in a wider dtype than the op gives.
        check_node(path.stem, inputs, case["attrs"], results, dtypes=False)
