import numpy as np

from opweave.files.npz import read_npz
from support import MODELS, model_path, run_cli


def run(case, *options):
    inputs = MODELS / case / "inputs.npz"
    return run_cli("run", model_path(case), "--inputs", inputs, *options)


def assert_matches(path, case, recorded):
    found, expected = read_npz(path), read_npz(MODELS / case / recorded)
    assert found.keys() == expected.keys()
    for name, array in expected.items():
        np.testing.assert_allclose(found[name], array, atol=1e-4)


def test_a_training_step(tmp_path):
    out, state = tmp_path / "out.npz", tmp_path / "state.npz"
    assert run("train_convbn_sgd", "-o", out, "--state-out", state).exit_code == 0
    assert_matches(out, "train_convbn_sgd", "expected.npz")
    assert_matches(state, "train_convbn_sgd", "state.npz")


def test_constant_weights_are_parameters_too(tmp_path):
    run("net_lenet", "--state-out", tmp_path / "state.npz")
    names = list(read_npz(tmp_path / "state.npz"))
    assert "conv1.weight" in names
    assert all(name.endswith((".weight", ".bias")) for name in names)


def test_a_custom_kernel(tmp_path, monkeypatch):
    refused = run("net_custom_op")
    assert refused.exit_code == 1
    assert "no kernel for scaled_difference" in refused.stderr
    (tmp_path / "my_kernels.py").write_text("def f(a, b): return 1.5 * a - 0.25 * b")
    monkeypatch.syspath_prepend(tmp_path)
    out = tmp_path / "out.npz"
    run("net_custom_op", "--kernel", "scaled_difference=my_kernels:f", "-o", out)
    assert_matches(out, "net_custom_op", "expected.npz")


def test_misnamed_inputs(tmp_path):
    np.savez(tmp_path / "in.npz", image=np.zeros(1))
    result = run_cli("run", model_path("net_lenet"), "--inputs", tmp_path / "in.npz")
    assert result.exit_code == 1
    assert "in.npz: 'image' is no input; the model's inputs are x" in result.stderr


def test_bad_usage(tmp_path):
    same = tmp_path / "same.npz"
    assert run("net_lenet", "-o", same, "--state-out", same).exit_code == 1
    assert run("net_lenet", "--kernel", "nonsense").exit_code == 2


def test_the_loop_limit():
    assert "more than 3 iterations" in run("net_while", "--max-iterations", 3).stderr
