"""What is known of the shapes in each lowered sample and recording."""

import warnings

import pytest

from emitted import emitted_ops
from opweave import OpweaveError, lower, read_mindir
from opweave.core.descriptors import is_static, shapes_agree
from opweave.core.graph import SOURCE_TYPES
from opweave.verification.recordings import read_recording
from shape_rules import REGISTRY, rule_of
from support import CASES, ROOT, model_path

RECORDINGS = sorted((ROOT / "specs" / "recorded").glob("*.npz"))
# Huawei's releases, or its sources, give these different ranks. A Reshape follows each.
DISPUTED = {
    "CheckValid",
    "Dilation2DBackpropFilter",
    "TensorEqual",
    "UniqueWithCountsExt2",
}


def faults_in(path):
    """Nodes that their rule contradicts, and in a static model unknown ranks."""
    with warnings.catch_warnings(action="ignore"):
        try:
            graph = lower(read_mindir(path), registry=REGISTRY)
        except OpweaveError:
            return  # Other tests say which must convert.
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


def test_every_emitted_op_has_a_rule():
    giving = [op for op in emitted_ops() if REGISTRY.op(op).signature.outputs]
    assert len(giving) > 700
    assert [op for op in giving if not rule_of(op)] == []


@pytest.mark.parametrize("case", CASES)
def test_a_model_agrees_with_the_rules_and_has_its_ranks(case):
    assert list(faults_in(model_path(case))) == []


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_a_recording_agrees_with_the_rules_and_has_its_ranks(path, tmp_path):
    for key, seen in read_recording(path).items():
        (tmp_path / key).write_bytes(seen.mindir)
        assert list(faults_in(tmp_path / key)) == []
