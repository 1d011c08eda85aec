"""Recording and replay. MindSpore's answers are taken from the sample cases."""

import json
from dataclasses import replace

import pytest

from opweave import Registry, verify_primitives
from opweave.files.npz import positional, read_npz
from opweave.verification import proof_of
from opweave.verification.manifests import recording_path
from opweave.verification.observations import Observation, Results
from opweave.verification.outcomes import Status
from opweave.verification.primitives import adapters_of
from support import MODELS, model_path, run_cli

EXAMPLE = {"args": [{"shape": [2]}]}
MOMENTUM = {
    "op": "ApplyMomentum",
    "require": {"gradient_scale": 1.0},
    "examples": [EXAMPLE],
}
SWAPPED = {1: "var", 2: "accum", 3: "momentum", 4: "grad", 5: "lr"}


def sample_observation(primitive):
    case = MODELS / f"op_{primitive}"
    inputs = tuple(positional(read_npz(case / "inputs.npz")))
    seen = Observation(
        model_path(case.name).read_bytes(), (primitive,), inputs, "2.10.0"
    )
    if not (case / "expected.npz").exists():
        return replace(seen, cause="no CPU kernel")
    outputs = tuple(positional(read_npz(case / "expected.npz")))
    results = Results(outputs, read_npz(case / "state.npz"))
    return replace(seen, results=results, mode="graph")


@pytest.fixture
def asked(monkeypatch):
    """The examples that MindSpore was asked about."""
    examples = []

    def observe(adapter, example, worker):
        examples.append(example)
        return sample_observation(adapter.primitive)

    monkeypatch.setattr("opweave.verification.primitives.observe", observe)
    monkeypatch.setattr("opweave.verification.live.worker.find_spec", lambda name: True)
    return examples


def statuses(pack, primitive="ApplyMomentum", **options):
    (report,) = verify_primitives([primitive], registry=Registry([pack]), **options)
    return [outcome.status for outcome in report.examples]


def proof(pack, primitive="ApplyMomentum"):
    return proof_of(Registry([pack]).adapter(primitive), primitive)


def test_a_recording_is_replayed(make_pack, asked, tmp_path):
    pack = make_pack(ApplyMomentum=MOMENTUM)
    assert proof(pack) == "checked against signatures"
    assert statuses(pack, record=True) == [Status.PASSED]
    assert (tmp_path / "specs/recorded/ApplyMomentum.npz").is_file()
    result = run_cli("verify", "--family", "trial", "--pack", pack)
    assert result.exit_code == 0
    assert result.stdout.startswith("ApplyMomentum #1: passed (recorded")
    assert len(asked) == 1
    assert proof(pack) == "run against MindSpore"
    assert statuses(pack, live=True) == [Status.PASSED]
    assert len(asked) == 2


def test_swapped_inputs_fail_and_the_fix_needs_no_new_run(make_pack, asked):
    wrong = make_pack(ApplyMomentum=MOMENTUM | {"inputs": SWAPPED})
    assert statuses(wrong, record=True) == [Status.MISMATCH]
    assert proof(wrong) == "checked against signatures"
    fixed = make_pack(ApplyMomentum=MOMENTUM)
    result = run_cli("verify", "ApplyMomentum", "--pack", fixed)
    assert result.exit_code == 0
    assert "run again with --record" in result.stderr
    assert statuses(fixed, record=True) == [Status.PASSED]
    assert proof(fixed) == "run against MindSpore"
    assert len(asked) == 1


def test_a_dropped_attr_fails(make_pack, asked):
    attrs = {"weight_decay": "weight_decay", "nesterov": "nesterov"}
    pack = make_pack(SGD={"op": "SGD", "attrs": attrs, "examples": [EXAMPLE]})
    result = run_cli("verify", "SGD", "--pack", pack, "--json")
    (outcome,) = json.loads(result.stdout)["primitives"][0]["examples"]
    assert result.exit_code == 1
    assert outcome["status"] == "unmapped setting"
    assert "dampening" in outcome["warnings"][0]


def test_only_new_examples_are_run(make_pack, asked):
    statuses(make_pack(ApplyMomentum=MOMENTUM), record=True)
    examples = [{"args": [1]}, EXAMPLE | {"tolerance": 0.01}]
    statuses(make_pack(ApplyMomentum=MOMENTUM | {"examples": examples}), record=True)
    assert len(asked) == 2
    assert list(asked[1].args) == [1]


def test_an_edited_example_is_stale(make_pack, asked, request):
    statuses(make_pack(ApplyMomentum=MOMENTUM), record=True)
    request.getfixturevalue("without_mindspore")
    edited = make_pack(ApplyMomentum=MOMENTUM | {"examples": [{"args": [1]}]})
    assert statuses(edited) == [Status.NOT_RECORDED]
    assert proof(edited) == "checked against signatures"


def test_an_alias_is_not_proved_by_its_adapter(make_pack, asked):
    pack = make_pack(ApplyMomentum=MOMENTUM | {"aliases": ["OtherMomentum"]})
    statuses(pack, record=True)
    assert proof(pack, "OtherMomentum") == "checked against signatures"


def test_without_a_cpu_kernel_only_signatures_are_checked(make_pack, asked):
    pack = make_pack(LARSUpdate={"op": "LarsV2Update", "examples": [EXAMPLE]})
    assert statuses(pack, "LARSUpdate", record=True) == [Status.SIGNATURES_ONLY]
    assert proof(pack, "LARSUpdate") == "exported and checked against signatures"
    wrong = make_pack(LARSUpdate={"op": "Relu", "examples": [EXAMPLE]})
    assert statuses(wrong, "LARSUpdate") == [Status.LOWERING_FAILED]


def test_a_broken_kernel_is_told_from_a_missing_one(make_pack, asked, monkeypatch):
    pack = make_pack(ApplyMomentum=MOMENTUM)
    kernels = {"ApplyMomentum": lambda *inputs, **attrs: 1 / 0}
    assert statuses(pack, kernels=kernels) == [Status.KERNEL_FAILED]
    monkeypatch.setattr("opweave.execution.session.built_in_kernels", dict)
    assert statuses(pack) == [Status.NO_KERNEL]


def test_no_examples_is_a_failure(make_pack):
    pack = make_pack(Mine={"op": "Relu", "replace": False})
    result = run_cli("verify", "Mine", "--pack", pack)
    assert result.exit_code == 1
    assert "Mine: no examples" in result.stdout


def test_a_family_skips_and_counts_those_without_examples():
    result = run_cli("verify", "--family", "rnn")
    assert result.exit_code == 0 and "with no examples" in result.stderr


def test_a_family_with_no_examples_at_all_fails(make_pack):
    pack = make_pack(Mine={"op": "Relu", "replace": False})
    assert run_cli("verify", "--family", "trial", "--pack", pack).exit_code == 1


def test_a_released_family_stands_for_the_topics_that_took_it():
    registry = Registry()
    assert registry.adapter("ApplyMomentum") in adapters_of(registry, ["nn_training"])
    assert registry.adapter("ReLU") not in adapters_of(registry, ["nn_training"])


@pytest.mark.parametrize(("ports", "passed"), [("x1 x2", True), ("x2 x1", False)])
def test_a_replacement_inherits_the_built_in_proof(
    ports, passed, make_pack, without_mindspore
):
    pack = make_pack(Sub={"op": "Sub", "inputs": dict(enumerate(ports.split(), 1))})
    result = run_cli("verify", "Sub", "--pack", pack)
    assert (result.exit_code == 0, "MISMATCH" not in result.stdout) == (passed, passed)


def test_a_damaged_recording_is_named_and_can_be_replaced(make_pack, asked, tmp_path):
    pack = make_pack(ApplyMomentum=MOMENTUM)
    args = ("verify", "ApplyMomentum", "--pack", pack, "--recordings", tmp_path)
    run_cli(*args, "--record")
    path = tmp_path / "ApplyMomentum.npz"
    whole = path.read_bytes()
    path.write_bytes(whole[:200])
    assert "ApplyMomentum.npz: not a usable recording" in run_cli(*args).stderr
    assert run_cli(*args, "--record", "--live").exit_code == 0
    assert path.read_bytes() == whole


def test_names_that_differ_in_case_get_distinct_files(make_pack):
    entry = {"op": "Relu", "replace": False}
    registry = Registry([make_pack(BinSum=entry, Binsum=entry)])
    paths = [recording_path(registry.adapter(name)) for name in ("BinSum", "Binsum")]
    assert len({path.name.lower() for path in paths}) == 2


@pytest.mark.parametrize(
    ("args", "hint"), [(["ReLO"], "ReLU"), (["--family", "optimiser"], "optimizer")]
)
def test_unknown_names_get_a_hint(args, hint):
    result = run_cli("verify", *args)
    assert result.exit_code == 1
    assert hint in result.stderr
