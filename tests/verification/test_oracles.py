"""PyTorch as an oracle, and examples with no oracle. Exports come from the recordings."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from opweave import Registry, verify_primitives
from opweave.api.listing import primitive_rows
from opweave.core import Example
from opweave.core.torch_calls import parse_call
from opweave.verification import proof_of
from opweave.verification.live.pytorch import pytorch_installed, pytorch_worker
from opweave.verification.manifests import recording_path
from opweave.verification.outcomes import Status, judge
from opweave.verification.recordings import read_recording, write_recording
from opweave.verification.stated import hold_to_stated
from support import run_cli

needs_pytorch = pytest.mark.skipif(not pytorch_installed(), reason="needs PyTorch")
BUILT_IN = Registry()


def export_of(primitive):
    """The fingerprint and export of its first example, as if no oracle had run it."""
    recording = read_recording(recording_path(BUILT_IN.adapter(primitive)))
    key, seen = next(iter(recording.items()))
    return key, replace(seen, results=None, mode=None, pytorch=None, torch=None)


@pytest.fixture
def acos_pack(make_pack, tmp_path):
    """Makes a pack of AcosExt, whose recording starts with MindSpore's export alone."""
    key, seen = export_of("AcosExt")
    write_recording(tmp_path / "specs/recorded/AcosExt.npz", {key: seen}, {key: True})
    (spec,) = BUILT_IN.adapter("AcosExt").examples[0].args
    tensor = {k: list(v) if isinstance(v, tuple) else v for k, v in spec.items()}

    def make(op="Acos", **keys):
        return make_pack(AcosExt={"op": op, "examples": [{"args": [tensor]}], **keys})

    return make


@pytest.fixture
def without_pytorch(monkeypatch):
    monkeypatch.setattr(
        "opweave.verification.live.pytorch.find_spec", lambda name: None
    )


def verdict(pack, **options):
    registry = Registry([pack])
    (report,) = verify_primitives(["AcosExt"], registry=registry, **options)
    return report.examples[0].status, proof_of(registry.adapter("AcosExt"))


def test_at_least_950_primitives_are_run_against_a_framework():
    proofs = [proof for _, _, proof in primitive_rows(BUILT_IN)]
    assert (
        proofs.count("run against MindSpore") + proofs.count("run against PyTorch")
        >= 950
    )


@pytest.mark.parametrize(
    ("primitive", "oracle"), [("AcosExt", "PyTorch"), ("Dilation2D", "a formula")]
)
def test_each_level_is_replayed_and_shown(
    primitive, oracle, without_mindspore, without_pytorch
):
    assert f"1 run against {oracle}" in run_cli("verify", primitive).stdout
    assert f"run against {oracle}" in run_cli("show", primitive).stdout


def test_recorded_numbers_catch_a_wrong_mapping(make_pack, without_pytorch):
    result = run_cli("verify", "AcosExt", "--pack", make_pack(AcosExt={"op": "Asin"}))
    assert result.exit_code == 1 and "where PyTorch has" in result.stdout


def test_an_edited_torch_call_is_stale(acos_pack, tmp_path, without_pytorch):
    built_in = recording_path(BUILT_IN.adapter("AcosExt"))
    shutil.copy(built_in, tmp_path / "specs/recorded")
    assert verdict(acos_pack()) == (Status.PASSED, "run against PyTorch")
    exported = "exported and checked against signatures"
    assert verdict(acos_pack(torch="asin")) == (Status.NOT_RECORDED, exported)
    assert verdict(acos_pack(torch=False)) == (Status.SIGNATURES_ONLY, exported)


@needs_pytorch
def test_a_pack_records_from_pytorch(acos_pack, without_mindspore):
    assert verdict(acos_pack())[0] is Status.SIGNATURES_ONLY
    assert verdict(acos_pack(), record=True) == (Status.PASSED, "run against PyTorch")
    assert verdict(acos_pack(torch="asin(input)"), record=True)[0] is Status.MISMATCH
    assert verdict(acos_pack(torch="acos(input, input)"))[0] is Status.INVALID


@needs_pytorch
def test_calls_are_found_by_name():
    x = np.array([[-1.0, 2.0]], np.float32)
    with pytorch_worker() as worker:

        def ask(primitive, *args, **keys):
            example = Example(args, **{"init": {}, "kwargs": {}, **keys})
            reply = worker.run("run_example", primitive, ("x",), example, seconds=60)
            return reply.failure or reply.values[0][1][0].tolist()

        assert ask("InplaceClampScalar", x, 0, 1) == [[0, 1]]
        assert ask("ThresholdGrad", x, x, 0) == [[0, 2]]
        assert ask("L1LossExt", x, -x, "sum") == 6
        assert ask("Any", x, call="mint.nn.functional.relu") == [[0, 2]]
        assert ask("Any", x, call="Tensor.sum", kwargs={"dim": 1}) == [1]
        assert ask("Any", x, call="Tensor.T") == [[-1], [2]]
        assert ask("Any", x, torch="grad(x * x, x, ones_like(x))") == [[-2, 4]]
        assert "random" in ask("RandLikeExt", x)
        assert "no function" in ask("Any", "model.pt", call="mint.load")
        assert "no operator" in ask("Any", x, torch="open('file')")


@pytest.mark.parametrize(
    "text",
    [
        "x.sum()",
        "__import__('os')",
        "(lambda: 1)()",
        "f(**x)",
        "[i for i in x]",
        "from_file('f')",
        "abs(",
        "x ** 2",
    ],
)
def test_the_notation_is_not_python(text):
    with pytest.raises(ValueError):
        parse_call(text)


def test_generate_names_a_fault_in_torch(tmp_path):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/a.yaml").write_text(
        "version: 1\nadapters:\n  AcosExt:\n    op: Acos\n    replace: true\n"
        "    torch: acos(inptu)\n    examples: [{args: [f32(2)]}]\n"
    )
    result = run_cli("generate", "--specs", tmp_path / "specs", "--out", tmp_path / "p")
    assert result.exit_code == 1
    assert "a.yaml:6" in result.output and "inptu" in result.output


def test_an_example_with_no_oracle_must_run():
    _, seen = export_of("IndexSelect")
    x, index = seen.inputs
    assert judge(seen, BUILT_IN, None, None).status is Status.SIGNATURES_ONLY
    out_of_range = replace(seen, inputs=(x, index + 50))
    assert judge(out_of_range, BUILT_IN, None, None).status is Status.KERNEL_FAILED
    refused = replace(seen, cause="ValueError: the index must be in [0, 4)")
    assert judge(refused, BUILT_IN, None, None).status is Status.INVALID


def test_results_are_held_to_what_the_export_states():
    _, seen = export_of("AcosExt")
    (x,) = seen.inputs
    assert hold_to_stated([x], seen) == []
    for wrong in (x.T, x.astype(np.float16)):
        assert [row.verdict for row in hold_to_stated([wrong], seen)] == ["MISMATCH"]


def test_a_missing_kernel_is_said():
    outcome = judge(export_of("GetNext")[1], BUILT_IN, None, None)
    assert "not run: no kernel for GetNext" in outcome.detail
