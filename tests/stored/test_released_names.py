"""Every module, public name and `rewrite:` string of the release still resolves."""

import inspect
import json
import pickle
import pkgutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from opweave import Registry
from opweave.registry.packs import ENTRY_POINT_GROUP, load_function
from opweave_gen import generate

NAMES = json.loads((Path(__file__).parent / "format_1/names.json").read_text())
NEED_MINDSPORE = {
    f"opweave.verification.live.{n}" for n in ("jobs", "network", "tensors")
}


def test_modules_import_and_hold_their_public_names():
    assert all(map(find_spec, NEED_MINDSPORE))
    lost = [
        f"{module}.{name}"
        for module in NAMES["modules"].keys() - NEED_MINDSPORE
        for name in ["__name__", *NAMES["modules"][module].split()]
        if not hasattr(import_module(module), name)
    ]
    assert lost == []


def test_an_old_family_imports_first_thing():
    program = """
from opweave_ops.adapters.nn_training import *
from opweave_ops.adapters.rnn import EmbeddingDenseBackwardAdapter, LSTMAdapter
assert ApplyMomentumAdapter.op == "ApplyMomentum"
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_rewrites_keep_their_parameters():
    """A pack's `require`, `ignore` and `extra_attrs` depend on their names and order."""
    assert len(NAMES["rewrites"]) == 287
    changed = {}
    for rewrite, released in NAMES["rewrites"].items():
        now = list(inspect.signature(load_function(rewrite)).parameters.values())
        kept, added = now[: len(released.split())], now[len(released.split()) :]
        needed = [p for p in added if p.default is p.empty]
        if needed or [p.name for p in kept][1:] != released.split()[1:]:
            changed[rewrite] = [p.name for p in now]
    assert changed == {}


def test_a_spec_may_name_any_released_rewrite(tmp_path):
    records = {f"Mine{n}": {"rewrite": r} for n, r in enumerate(NAMES["rewrites"])}
    (tmp_path / "specs").mkdir()
    spec = json.dumps({"version": 1, "adapters": records})
    (tmp_path / "specs/mine.yaml").write_text(spec)
    generate(tmp_path / "specs", tmp_path / "pack")
    assert "class Mine286Adapter" in (tmp_path / "pack/adapters/mine.py").read_text()


def test_an_old_module_serves_pickle_and_inspect():
    old = b"copweave_ops.adapters.nn_training\nSGDAdapter\n."
    assert pickle.loads(old) is Registry().adapter("SGD")
    for family, member in [("nn_training", "SGD"), ("image", "CropAndResize")]:
        module = import_module(f"opweave_ops.adapters.{family}")
        assert f"{member}Adapter" in dict(inspect.getmembers(module))
        assert f"{member}Adapter" in module.__all__
    assert inspect.getsourcefile(module).endswith("image.py")
    assert pkgutil.get_data("opweave_ops.adapters.image", "image.py")


def test_installed_packs_are_looked_for_under_the_released_group():
    assert ENTRY_POINT_GROUP == "opweave.packs"
