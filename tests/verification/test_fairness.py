"""Right models pass, and wrong ones fail, however small their numbers are."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from opweave import DType, Session, load_graph, save_air, verify_model
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import all_match
from opweave.verification.observations import Results
from opweave.verification.trials import Trial
from source_models import Sketch, one_op, tensor
from support import MODELS, SHARED, needs_shared, run_cli

CASES = Path(__file__).parent / "cases"
X = np.float32([0.3, -1.1, 0.7])

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")


def rows_of(net, inputs, *outputs, undefined=None, **candidate):
    trial = Trial(Candidate(net.lower(), {}, **candidate), inputs, Session())
    return trial.compare(Results(outputs, undefined=undefined or {}))


def verify_changed(folder, tmp_path, change):
    case = shutil.copytree(folder, tmp_path / "case")
    graph = load_graph(case / "model.mindir")
    change(graph)
    save_air(graph, case / "changed.air")
    return verify_model(case / "changed.air")


def scale(node, factor):
    value = node.attrs["value"]
    node.attrs["value"] = np.asarray(value * value.dtype.type(factor))


@pytest.mark.parametrize("case", ["blind_small_lr", "blind_small_outputs"])
def test_small_numbers_hide_nothing(case):
    assert verify_model(CASES / case).passed
    result = run_cli("verify", CASES / case / "wrong.air")
    assert result.exit_code == 1
    assert "MISMATCH" in result.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    "case",
    [
        CASES / "amp_dense_O2",
        CASES / "amp_step",
        pytest.param(SHARED / "cases/verify/ampO2_cv_vit", marks=needs_shared),
    ],
    ids=lambda case: case.name,
)
def test_mixed_precision_passes_with_the_tolerance_of_float16(case):
    report = verify_model(case)
    assert report.passed
    assert report.comparisons[0].type.startswith("float32")
    assert report.comparisons[0].tolerance == 5e-3


@pytest.mark.parametrize(
    ("case", "factor"),
    [
        (MODELS / "zoo_gpt", 1.001),
        (MODELS / "net_lenet", 0),
        (CASES / "blind_small_outputs", 1.001),
        (CASES / "amp_dense_O2", 1.01),
    ],
)
def test_scaled_weights_fail(case, factor, tmp_path):
    def change(graph):
        for node in graph.nodes:
            if node.name.endswith((".weight", ".weight/Const")):
                scale(node, factor)

    assert not verify_changed(case, tmp_path, change).passed


@pytest.mark.parametrize("factor", [0, 2, 1.05])
@pytest.mark.parametrize("case", ["blind_small_lr", "amp_step"])
def test_a_wrong_learning_rate_shows_in_the_weights(case, factor, tmp_path):
    report = verify_changed(
        CASES / case, tmp_path, lambda graph: scale(graph["learning_rate"], factor)
    )
    rows = {row.name: row for row in report.comparisons}
    assert rows["0.weight"].verdict == "MISMATCH"
    assert rows["0.weight"].error == pytest.approx(abs(factor - 1), abs=0.01)


def test_one_parameter_that_is_not_updated_fails(tmp_path):
    def change(graph):
        kept = [n for n in graph.targets if n.inputs[0].node.name != "2.bias"]
        assert len(kept) == len(graph.targets) - 1
        graph.targets = kept

    rows = verify_changed(CASES / "amp_step", tmp_path, change).comparisons
    assert {r.name for r in rows if r.verdict == "MISMATCH"} == {
        "2.bias",
        "moments.2.bias",
    }


def test_a_cast_that_the_model_lacks_does_not_widen_the_tolerance():
    net = Sketch()
    half = net.op(
        "Cast", tensor(3, dtype="float16"), net.input(tensor(3)), DType.FLOAT16
    )
    net.returns(net.op("Cast", tensor(3), half, DType.FLOAT32))
    assert all_match(rows_of(net, [X], X))
    assert not all_match(rows_of(net, [X], X, dtypes=frozenset({DType.FLOAT32})))


def test_an_ill_conditioned_result_is_no_mismatch_and_excuses_no_other():
    exact = np.array([np.pi / 2 - 1e-5, 0.3, 0.7])
    net, x = one_op("Tan", tensor(3), tensor(3)), exact.astype(np.float32)
    theirs = np.tan(exact).astype(np.float32)
    rows = rows_of(net, [x], theirs)
    assert [row.verdict for row in rows] == ["ill-conditioned"]
    assert all_match(rows)
    for wrong in ([1, 1.01, 1], [2, 1, 1]):
        assert rows_of(net, [x], theirs * np.float32(wrong))[0].verdict == "MISMATCH"


def test_a_result_that_is_all_rounding_proves_nothing():
    exact = np.array([np.pi / 2 - 1e-5])
    net = one_op("Tan", tensor(1), tensor(1))
    rows = rows_of(net, [exact.astype(np.float32)], np.tan(exact).astype(np.float32))
    assert rows[0].verdict == "ill-conditioned"
    assert not all_match(rows)


def test_a_wrong_rule_for_ties_is_no_matter_of_conditioning():
    x = np.float32([0.5, 2.5, 1.2])
    (row,) = rows_of(one_op("Rint", tensor(3), tensor(3)), [x], np.floor(x + 0.5))
    assert row.verdict == "MISMATCH"


def test_outputs_that_ignore_the_inputs_are_reported(tmp_path):
    case = shutil.copytree(CASES / "blind_small_outputs", tmp_path / "case")
    assert "could not have failed" not in run_cli("verify", case).stdout
    np.savez(case / "expected.npz", np.zeros((1, 8, 8, 8), np.float32))
    assert "1 could not have failed" in run_cli("verify", case / "wrong.air").stdout


@pytest.mark.parametrize("count", [0, 2])
def test_output_counts_must_agree(count):
    rows = rows_of(one_op("Neg", tensor(3), tensor(3)), [X], *[-X] * count)
    assert rows[-1].detail == f"1 outputs, where MindSpore has {count}"
    assert not all_match(rows)


def test_an_undefined_output_is_held_to_its_type_alone():
    net, undefined = one_op("Neg", tensor(3), tensor(3)), {0: "unfilled"}
    rows = rows_of(net, [X], X, undefined=undefined)
    assert [(row.verdict, row.detail) for row in rows] == [("not compared", "unfilled")]
    assert not all_match(rows)
    assert rows_of(net, [X], X[:1], undefined=undefined)[0].verdict == "MISMATCH"


def test_an_output_that_is_partly_unfilled_is_not_compared():
    theirs = np.frombuffer(bytes(6) + b"\xa5" * 6, np.float32)
    (row,) = rows_of(one_op("Neg", tensor(3), tensor(3)), [X], theirs)
    assert row.verdict == "not compared"
