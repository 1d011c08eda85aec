"""What users stored must open in every later release.

Never write a `format_*` folder again: a new format gets one of its own.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from opweave import (
    OpweaveWarning,
    Registry,
    Session,
    check_graph,
    convert,
    load_air,
    save_air,
)
from opweave.errors import GraphError
from opweave_gen import generate
from stored_results import assert_reproduces
from support import MODELS, model_path, run_cli

STORED = Path(__file__).parent / "format_1"


@pytest.mark.parametrize("folder", ["format_1", "format_2"])
def test_a_spec_generates(tmp_path, folder):
    generate(STORED.with_name(folder) / "specs", tmp_path / "pack")
    assert "class StoredSum(" in (tmp_path / "pack/sums.py").read_text()


@pytest.mark.parametrize(
    ("folder", "pack"), [("format_1", "stored_pack"), ("format_2", "stored_pack_2")]
)
def test_a_generated_pack_lowers_and_runs(tmp_path, monkeypatch, folder, pack):
    monkeypatch.syspath_prepend(STORED.with_name(folder))
    registry = Registry([pack])
    assert registry.adapter("WeightedSum").examples[0].init["alpha"] == 2
    graph = convert(
        model_path("net_user_primitive"), tmp_path / "m.air", registry=registry
    )
    assert graph["StoredSum"].attrs == {"alpha": 1.5, "beta": -0.25}
    session = Session(registry, kernels={"StoredSum": lambda a, b, *rest, **attrs: b})
    x, y = np.load(MODELS / "net_user_primitive/inputs.npz").values()
    np.testing.assert_allclose(session.run(graph, [x, y])[0], np.tanh(y), atol=1e-6)


def test_an_air_file_still_gives_mindspores_results():
    assert_reproduces(load_air(STORED / "loop.air"), MODELS / "flow_writes_inside")


def test_a_tuning_bank_is_reused(tmp_path):
    work = shutil.copytree(STORED / "work", tmp_path / "work")
    options = ("--job-type", 4, "--work-path", work, "--json")
    result = run_cli("tune", "--model", STORED / "tuned.air", *options)
    assert json.loads(result.stdout)["report"]["from_bank"]


def test_a_training_step_with_races_still_works(tmp_path):
    path, case = STORED / "training.air", MODELS / "train_mlp_adam"
    files = [(f"--{n}", case / f"{n}.npz") for n in ("inputs", "expected", "state")]
    with pytest.raises(GraphError, match="races"):
        check_graph(load_air(path))
    with pytest.warns(OpweaveWarning, match="races"):
        save_air(load_air(path), tmp_path / "again.air")
    assert b"_init_value" in (tmp_path / "again.air").read_bytes()
    for model in (path, tmp_path / "again.air"):
        assert_reproduces(load_air(model), case)
        assert run_cli("verify", model, *sum(files, ())).exit_code == 0
    assert run_cli("draw", path, "-o", tmp_path / "m.dot").exit_code == 0
    options = ("--job-type", 4, "--work-path", tmp_path, "--insert-allreduce", "sum")
    assert run_cli("tune", "--model", path, *options).exit_code == 0


def test_a_copy_of_the_catalog_passes_its_recordings_with_todays_shape_rules():
    catalog = STORED / "catalog"
    pack = ("--pack", catalog / "opweave_ops")
    recordings = ("--recordings", catalog / "specs/recorded")
    result = run_cli("verify", "Conv2D", "Dense", "Median", *pack, *recordings)
    assert result.exit_code == 0 and "3 run against MindSpore" in result.stdout

    def shown(name):
        return json.loads(run_cli("show", name, "--json", *pack).stdout)

    assert shown("Median")["adapter"]["spec"] == "layers.yaml"
    assert shown("Conv2D")["ops"][0]["class"].startswith("opweave_ops.")
    assert shown("Erf")["ops"][0]["inputs"][0]["dtypes"] == ["float16"]


def test_the_specs_of_that_copy_generate_unchanged(tmp_path):
    specs, out = STORED / "catalog/specs", tmp_path / "opweave_ops"
    generate(specs, out)
    options = ("--pack", out, "--recordings", specs / "recorded")
    assert run_cli("verify", "Conv2D", "Median", *options).exit_code == 0
