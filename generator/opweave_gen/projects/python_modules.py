"""Finding and reading Python modules, without importing anything."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from pkgutil import get_importer, iter_modules
from typing import NamedTuple

from opweave.files.specs import read_bytes
from opweave_gen.parsing.sources import digest_of

_MAX_PACKAGE_DEPTH = 100


class PythonModule(NamedTuple):
    path: str
    source: bytes | None  # None for one that is compiled


class PythonModules:
    """Modules are looked for in `roots`, then wherever Python would find them."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = [str(root.absolute()) for root in roots]
        self._specs: dict[str, list[ModuleSpec]] = {}
        # Each module that was asked for.
        self.found: dict[str, PythonModule | None] = {}
        # Python remembers folder listings, which a long `--watch` outlives.
        for finder in sys.path_importer_cache.values():
            getattr(finder, "invalidate_caches", lambda: None)()

    def find(self, name: str) -> PythonModule | None:
        if name not in self.found:
            self.found[name] = next(map(_read, self._specs_of(name)), None)
        return self.found[name]

    def digests(self, names: Iterable[str]) -> dict[str, str]:
        return {name: _digest(self.find(name)) for name in names}

    def members(self, package: str) -> list[str]:
        specs = self._specs_of(package) if package else []
        folders = specs[0].submodule_search_locations if specs else None
        return [found.name for found in iter_modules(folders)] if folders else []

    def _specs_of(self, name: str) -> list[ModuleSpec]:
        """Each module of that name, the preferred one first."""
        if not name.isprintable() or name.count(".") > _MAX_PACKAGE_DEPTH:
            return []
        if name not in self._specs:
            package, _, last = name.rpartition(".")
            folders = self._roots
            if package:
                parents = (
                    s.submodule_search_locations for s in self._specs_of(package)
                )
                folders = [folder for each in parents for folder in each or ()]
            finders = filter(None, map(get_importer, dict.fromkeys(folders)))
            specs = [finder.find_spec(last) for finder in finders]
            if not package:
                specs += [hook.find_spec(name, None) for hook in sys.meta_path]
            self._specs[name] = list(filter(None, specs))
        return self._specs[name]


def _read(spec: ModuleSpec) -> PythonModule:
    if spec.origin is None:
        return PythonModule(spec.name, b"")  # a namespace package
    is_source = spec.origin.endswith(".py")
    return PythonModule(
        spec.origin, read_bytes(Path(spec.origin)) if is_source else None
    )


def _digest(module: PythonModule | None) -> str:
    if module is None or module.source is None:
        return "compiled" if module else "missing"
    return digest_of(module.source)
