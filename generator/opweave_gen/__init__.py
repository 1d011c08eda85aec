"""Turns YAML specs into typed op classes, adapter classes and a registry."""

from importlib import import_module
from typing import TYPE_CHECKING

from opweave_gen.parsing.diagnostics import SpecError
from opweave_gen.running.pipeline import generate
from opweave_gen.writing.report import Report

__all__ = [
    "Report",
    "SpecError",
    "generate",
    "import_cpp",
    "init_pack",
    "locate",
    "watch",
]

# Loaded on first use, so that a run with nothing to do stays quick.
_LAZY = {
    "import_cpp": "opweave_gen.cpp_import",
    "init_pack": "opweave_gen.running.scaffold",
    "locate": "opweave_gen.catalog.locating",
    "watch": "opweave_gen.running.watching",
}

if TYPE_CHECKING:
    from opweave_gen.catalog.locating import locate
    from opweave_gen.cpp_import import import_cpp
    from opweave_gen.running.scaffold import init_pack
    from opweave_gen.running.watching import watch
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module 'opweave_gen' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
