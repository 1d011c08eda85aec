"""A user's copy of the whole catalog of 0.1.

It has no shape rules, traits or chips, which lowering needs. So it does not take the place
of the built-in catalog, but goes on top: its mappings count, and the ops that were edited.
"""

from __future__ import annotations

import sys
import zlib
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from opweave.core import Pack
from opweave.errors import RegistryError
from opweave.registry.packs import BUILT_IN, load_function
from opweave.registry.providers import is_restated


def import_as_pack(folder: Path) -> str | None:
    """The name that such a copy now has as a module; None if `folder` is not one."""
    folder = folder.resolve()
    if folder.name != BUILT_IN or not (folder / "registry.py").is_file():
        return None
    name = f"{BUILT_IN}_{zlib.crc32(bytes(folder)):08x}"
    spec = spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    if name not in sys.modules:
        # Only its submodules are of use, and they do not know their package's name.
        sys.modules[name] = module_from_spec(spec)
    try:
        copy: Pack = load_function(f"{name}.registry:PACK")
    except RegistryError as error:
        raise RegistryError(f"cannot load {folder}: {error.__cause__}") from error
    if copy.chips:
        return None
    built_in: Pack = load_function(f"{BUILT_IN}.registry:PACK")
    edited = (
        op
        for op in copy.ops
        if op in built_in.ops and not is_restated(op, copy, built_in)
    )
    copy = copy._replace(replaces=tuple(copy.adapters), replaced_ops=tuple(edited))
    vars(sys.modules[f"{name}.registry"])["PACK"] = copy
    return name
