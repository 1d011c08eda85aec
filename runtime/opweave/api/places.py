"""The `path:line` of the Python behind a mapping."""

from __future__ import annotations

import inspect
import linecache
import re
from pathlib import Path

from opweave.errors import RegistryError
from opweave.kernels.registration import (
    REGISTERED_AT,
    built_in_kernels,
    registered_kernels,
)
from opweave.registry import Registry
from opweave.registry.packs import load_function
from opweave.registry.providers import kernel_paths


def function_place(path: str) -> str | None:
    """Where "module:function" is defined, if it loads and is written in Python."""
    try:
        return _definition(load_function(path))
    except RegistryError:
        return None


def kernel_place(op_type: str, registry: Registry) -> str | None:
    """Where the kernel that a session would take is written."""
    if registered := registered_kernels().get(op_type):
        return _definition(registered.function) or repr(registered.function)
    if path := kernel_paths(registry.packs).get(op_type):
        return function_place(path) or path
    if op_type not in built_in_kernels():
        return None
    # One call may register a whole table, where the op has a line of its own.
    file, start = REGISTERED_AT[op_type]
    lines = enumerate(linecache.getlines(file)[start - 1 :], start)
    key = re.compile(rf'"(\w+ )*{op_type}( \w+)*"')
    return _place(file, next((at for at, line in lines if key.search(line)), start))


def nearby(path: Path) -> Path:
    """`path` from the working directory, if it lies under that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _definition(function: object) -> str | None:
    code = callable(function) and getattr(inspect.unwrap(function), "__code__", None)
    return _place(code.co_filename, code.co_firstlineno) if code else None


def _place(file: str, line: int) -> str:
    return f"{nearby(Path(file))}:{line}"
