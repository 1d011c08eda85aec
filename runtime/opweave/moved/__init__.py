"""Keeps the import paths and `rewrite:` strings of earlier releases working."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from opweave.moved.table import HOMES, RENAMED


def candidates(module: str, name: str) -> list[tuple[str, str]]:
    """The (module, name) pairs where `name` of a released module may be today."""
    if renamed := RENAMED.get(f"{module}:{name}"):
        home, _, name = renamed.partition(":")
        return [(home, name)]
    return [(home, name) for home in HOMES.get(module, ())]


def _names(module: str) -> list[str]:
    homes = map(import_module, (module, *HOMES[module]))
    return list({name: None for home in homes for name in vars(home)})


def _look_up(module: str, name: str) -> Any:
    if name == "__all__":
        return [each for each in _names(module) if each[0] != "_"]
    for home, current in () if name.startswith("__") else candidates(module, name):
        if current in (found := vars(import_module(home))):
            return found[current]
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Importer:
    """A released module is today's of that name, if any, and what its homes hold."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        if name not in HOMES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:
            spec = ModuleSpec(name, None, is_package=True)
        spec.loader_state, spec.loader = spec.loader, self  # type: ignore[assignment]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        spec = module.__spec__
        assert spec
        if loader := spec.loader_state:
            module.__loader__ = spec.loader = loader
            loader.exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, spec.name)
        vars(module)["__dir__"] = partial(_names, spec.name)


sys.meta_path.insert(0, _Importer())
