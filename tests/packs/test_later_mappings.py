"""A pack may have mapped a primitive before opweave did."""

import json

import pytest

from opweave import Registry
from opweave.core import Pack
from opweave.moved.primitives import ALWAYS_MAPPED
from opweave.registry.providers import adapter_providers
from support import run_cli

SPEC = "version: 1\nadapters: {bool_or: {op: Maximum}}\n"


@pytest.mark.parametrize("format", [1, 2])
def test_a_generated_pack_wins_for_every_later_mapping(format):
    built_in = Registry().packs[0]
    later = built_in.adapters.keys() - ALWAYS_MAPPED
    assert {"bool_or", "list_setitem"} <= later
    pack = Pack("mine", format, {}, dict.fromkeys(later, "adapters.mine:Mine"), {})
    providers = adapter_providers([built_in, pack])
    assert {name for name, each in providers.items() if each is pack} == later


def test_its_specs_still_generate(tmp_path, monkeypatch):
    settings = '[tool.opweave]\nspecs = "specs"\nout = "early_pack"\n'
    (tmp_path / "pyproject.toml").write_text(settings)
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/mine.yaml").write_text(SPEC)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    result = run_cli("generate")
    assert result.exit_code == 0 and "yours is used" in result.stderr
    assert run_cli("generate", "--check").exit_code == 0
    shown = run_cli("show", "bool_or", "--json", "--pack", "early_pack")
    assert json.loads(shown.stdout)["adapter"]["op"] == "Maximum"
