"""The kernels as a whole, and against the results of Huawei's reference code."""

import numpy as np
import pytest

from catalog.examples import REGISTRY, Export
from emitted import named_in
from opweave import Registry, describe, lower
from opweave.errors import RegistryError
from opweave.kernels import registration
from opweave.kernels.registration import built_in_kernels, kernel
from opweave.verification.goldens import golden_files, replay
from opweave.verification.primitives import adapters_of
from support import run_cli


def test_every_kernel_is_for_a_known_op():
    assert not built_in_kernels().keys() - set(Registry().op_names)


def test_a_second_kernel_for_an_op_is_refused():
    built_in_kernels()
    with pytest.raises(RegistryError, match="Gelu already has a kernel"):
        kernel("Gelu")(np.tanh)


GOLDENS = golden_files()


# The cases on which another of Huawei's sources disagrees, so that the kernel refuses.
DISPUTED = {
    "AcoshGrad": ["case 0"],
    "PRelu": ["case 0", "case 2"],
}


def test_every_op_that_has_goldens_has_a_kernel():
    assert len(GOLDENS) > 300
    assert sorted(GOLDENS.keys() - built_in_kernels().keys()) == []


def test_every_stock_op_that_an_example_emits_has_a_kernel():
    emitted = {
        node.type
        for adapter in adapters_of(REGISTRY)
        for number in range(len(adapter.examples))
        for graph in lower(Export(adapter.primitive, number).model).walk()
        for node in graph.nodes
        if "mindspore_kernel" not in node.signature.traits
    }
    assert len(emitted) > 400
    # A session runs the first two itself. GetNext's data must come from the user.
    assert emitted - built_in_kernels().keys() == {"Data", "Variable", "GetNext"}


@pytest.mark.parametrize("op", sorted(GOLDENS))
def test_a_kernel_gives_huaweis_results(op):
    _, refused, wrong = replay(GOLDENS[op], Registry())
    assert wrong == ()
    assert [text.partition(":")[0] for text in refused] == DISPUTED.get(op, [])


def test_an_op_is_seen_however_it_is_named():
    source = """
from opweave_ops.math import Erf
b.apply("Maximum" if up else "Minimum", x, y), b._op("Rank", t), b._node("Assign", {})
__lt__ = _binary("Less")
print("Relu")
"""
    assert {*named_in(source)} == {
        "Erf",
        "Maximum",
        "Minimum",
        "Rank",
        "Assign",
        "Less",
    }


def held_by(op):
    (facts,) = [each for each in describe(op)["ops"] if each["type"] == op]
    return facts["kernel"] and facts["kernel"]["held_by"]


def test_show_says_what_holds_a_kernel():
    assert held_by("Relu").startswith("Huawei's results")
    assert held_by("LRN") == "our reading only"
    assert held_by("DecodeJpeg") is None
    assert "held to Huawei's results" in run_cli("show", "Relu").output
    assert "kernel       none" in run_cli("show", "DecodeJpeg").output


def test_a_wrong_kernel_is_not_said_to_be_held(monkeypatch):
    monkeypatch.setitem(registration._registered, "Relu", registration.Kernel(np.abs))
    assert held_by("Relu").startswith("nothing: it fails")
