"""The tables of built-in kernels and of those that users register."""

from __future__ import annotations

import inspect
import pkgutil
from collections.abc import Callable, Generator, Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias, TypeVar

from opweave.core import Array, Graph
from opweave.errors import RegistryError

KernelFunction: TypeAlias = Callable[..., Any]

# New values by port name: outputs, and the inputs that the op updates in place.
Updates: TypeAlias = "dict[str, Array]"

# A kernel that yields (subgraph, arguments) is sent that subgraph's results.
SubgraphCalls: TypeAlias = (
    "Generator[tuple[Graph, list[Array]], list[Array], list[Array]]"
)

_FunctionT = TypeVar("_FunctionT", bound=KernelFunction)


class Kernel(NamedTuple):
    """A function that runs an op, and how to call it."""

    function: KernelFunction
    # Attrs that cannot change the result on one CPU.
    harmless: frozenset[str] = frozenset()
    # Whether float16 and bfloat16 inputs arrive as float32.
    widen: bool = True


_built_in: dict[str, Kernel] = {}
_registered: dict[str, Kernel] = {}
# The file and line of the call that registered each built-in kernel.
REGISTERED_AT: dict[str, tuple[str, int]] = {}


def kernel(
    *op_types: str, harmless: Iterable[str] = (), widen: bool = True
) -> Callable[[_FunctionT], _FunctionT]:
    """Make the decorated function the built-in kernel of `op_types`."""
    frame = inspect.currentframe()
    while frame and frame.f_globals is globals():
        frame = frame.f_back
    place = (frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0)

    def register(function: _FunctionT) -> _FunctionT:
        for op_type in op_types:
            if op_type in _built_in:
                file, _ = REGISTERED_AT[op_type]
                raise RegistryError(f"{op_type} already has a kernel, from {file}")
            REGISTERED_AT[op_type] = place
            _built_in[op_type] = Kernel(function, frozenset(harmless), widen)
        return function

    return register


# For ops that only move elements, so that float16 need not be widened.
movement = partial(kernel, widen=False)


def kernel_table(table: Mapping[str, KernelFunction], *, widen: bool = True) -> None:
    """Register built-in one-liners. A key is one op type, or several and spaces."""
    for op_types, function in table.items():
        kernel(*op_types.split(), widen=widen)(function)


def register_kernel(op_type: str, function: KernelFunction) -> None:
    """Run every `op_type` node with `function`, in all sessions of this process.

    The function takes the op's inputs as NumPy arrays, then any attrs by name, and
    returns an array or a tuple of them.
    """
    _registered[op_type] = user_kernel(op_type, function)


def user_kernel(op_type: str, function: KernelFunction) -> Kernel:
    if not callable(function):
        raise RegistryError(f"the kernel for {op_type} is not a function: {function!r}")
    return Kernel(function)


def registered_kernels() -> Mapping[str, Kernel]:
    return _registered


@cache
def built_in_kernels() -> Mapping[str, Kernel]:
    for name in _modules():
        import_module(name)
    return _built_in


def built_in_kernel(op_type: str) -> Kernel | None:
    """Loads no more topics than it takes."""
    for name in _modules():
        if op_type in _built_in:
            break
        import_module(name)
    return _built_in.get(op_type)


@cache
def _modules() -> list[str]:
    """Those that folding mostly needs come first."""
    package = import_module(__package__)
    found = pkgutil.walk_packages(package.__path__, f"{__package__}.")
    usual = tuple(f"{__package__}.{t}" for t in ("shape", "indexing", "elementwise"))
    return sorted((m.name for m in found), key=lambda name: not name.startswith(usual))
