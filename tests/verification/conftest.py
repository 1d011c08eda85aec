import itertools

import pytest
import yaml

from support import run_cli

_pack_numbers = itertools.count()


@pytest.fixture
def make_pack(tmp_path, monkeypatch):
    """Generate a pack that replaces built-in adapters. Packs of one test share specs/."""
    monkeypatch.syspath_prepend(tmp_path)

    def make(**adapters):
        name = f"verify_pack_{next(_pack_numbers)}"
        spec = tmp_path / "specs" / "trial.yaml"
        spec.parent.mkdir(exist_ok=True)
        entries = {key: {"replace": True, **entry} for key, entry in adapters.items()}
        spec.write_text(yaml.safe_dump({"version": 1, "adapters": entries}))
        settings = f'[tool.opweave]\nspecs = "specs"\nout = "{name}"\n'
        (tmp_path / "pyproject.toml").write_text(settings)
        result = run_cli("generate", "--specs", spec.parent, "--out", tmp_path / name)
        assert result.exit_code == 0, result.output
        monkeypatch.syspath_prepend(tmp_path)
        return name

    return make


@pytest.fixture
def without_mindspore(monkeypatch):
    monkeypatch.setattr("opweave.verification.live.worker.find_spec", lambda name: None)
