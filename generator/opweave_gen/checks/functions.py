"""Whether the functions that specs name exist, found out without importing anything.

Rewrites import generated code, which may be missing or broken when the generator runs.
"""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from pkgutil import get_importer, iter_modules
from typing import TYPE_CHECKING, NamedTuple

from opweave.errors import nearest
from opweave.moved import candidates
from opweave_gen.checks.shapes import own_rules
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import Place, digest_of, read_bytes

if TYPE_CHECKING:
    from opweave_gen.catalog.model import Catalog


_MAX_PACKAGE_DEPTH = 100


class _Module(NamedTuple):
    path: str
    source: bytes | None  # None for one that is compiled


class Parameters(NamedTuple):
    """Those of a rewrite, after the builder."""

    names: list[str]
    positional: int
    # How many of the positional ones have no default.
    required: int
    variadic: bool
    # The positional ones that cannot do without a tensor.
    tensors: list[str]
    # What its return annotation says, in the words of `AdapterSpec.gives`.
    gives: str


class Functions:
    """Modules are looked for in `roots`, then wherever Python would find them."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = [str(root.absolute()) for root in roots]
        self._modules: dict[str, _Module | None] = {}
        self._names: dict[str, dict[str, ast.AST]] = {}
        # By module, where each imported name comes from.
        self._imports: dict[str, dict[str, tuple[str, str]]] = {}
        # Python remembers folder listings, which a long `--watch` outlives.
        for finder in sys.path_importer_cache.values():
            getattr(finder, "invalidate_caches", lambda: None)()

    def state(self, modules: Sequence[str]) -> str:
        """A digest that changes when any of `modules` does."""
        return digest_of(*(repr(self._module(name)) for name in modules))

    def check(self, catalog: Catalog, faults: Faults) -> list[str]:
        """Report what is missing, and return the modules that were consulted."""
        for adapter in catalog.adapters:
            for case in adapter.cases or [adapter]:
                if case.rewrite:
                    self._check(case.rewrite, case.at("rewrite"), faults)
                if case.prepare:
                    self._check(case.prepare, case.at("prepare"), faults)
        for op in catalog.ops:
            for function, place in own_rules(op):
                self._check(function, place, faults)
        for kernel in catalog.kernels:
            self._check(kernel.function, kernel.place, faults)
        return sorted(self._modules)

    def parameters(self, target: str) -> Parameters | None:
        """After `check`. None where only running the module could tell."""
        module, name = self._current(target)
        node = self._names.get(module, {}).get(name)
        if not isinstance(node, ast.FunctionDef) or node.decorator_list:
            return None
        args = node.args
        positional = [*args.posonlyargs, *args.args][1:]
        needed = positional[: max(len(positional) - len(args.defaults), 0)]
        return Parameters(
            [arg.arg for arg in (*positional, *args.kwonlyargs)],
            len(positional),
            len(needed),
            args.vararg is not None,
            [arg.arg for arg in needed if getattr(arg.annotation, "id", "") == "Value"],
            _gives(node.returns),
        )

    def names_used(self, target: str) -> set[str]:
        """The names and strings in a function, and in those of its package that it calls."""
        used: set[str] = set()
        reached = [self._current(target)]
        package = reached[0][0].rpartition(".")[0].split(".")[:2]
        for module, name in reached:
            names = self._defined(module)
            for node in ast.walk(names[name]) if name in names else ():
                word = getattr(node, "id", None) or getattr(node, "value", None)
                if not isinstance(word, str):
                    continue
                home, original = self._imports[module].get(word, (module, word))
                used.add(original)
                is_near = home.split(".")[: len(package)] == package
                if word in names and is_near and (home, original) not in reached:
                    reached.append((home, original))
        return used

    def _current(self, target: str) -> tuple[str, str]:
        """The module and the name of a function that may have moved since a release."""
        module, _, name = target.partition(":")
        for home, current in candidates(module, name):
            if current in self._defined(home):
                return home, current
        return module, name

    def _check(self, target: str, place: Place, faults: Faults) -> None:
        name, function = self._current(target)
        module = self._module(name)
        if module is None:
            message = f"there is no module {quote(name)}"
            faults.add(place, message, self._hint_for_missing(name))
            return
        if module.source is None:
            return
        try:
            names = self._defined(name)
        except (SyntaxError, ValueError, RecursionError) as error:
            message = f"module {quote(name)} is not valid Python"
            faults.add(place, message, f"{module.path}: {error}")
            return
        # After `import *`, or with a module's own `__getattr__`, only importing can tell.
        if names.keys().isdisjoint({function, "*", "__getattr__"}):
            message = f"module {quote(name)} has no function {quote(function)}"
            hint = f"define it in {module.path}"
            close = nearest(function, names)
            faults.add(place, message, suggest(function, close) if close else hint)

    def _defined(self, name: str) -> dict[str, ast.AST]:
        if name not in self._names:
            module = self._module(name)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse((module and module.source) or b"")
            self._names[name] = _definitions(tree)
            self._imports[name] = {
                alias.asname or alias.name: (node.module or "", alias.name)
                for node in tree.body
                if isinstance(node, ast.ImportFrom)
                for alias in node.names
            }
        return self._names[name]

    def _hint_for_missing(self, name: str) -> str:
        package, _, last = name.rpartition(".")
        spec = next(self._specs(package), None) if package else None
        folders = spec.submodule_search_locations if spec else None
        siblings = [found.name for found in iter_modules(folders)] if folders else []
        hint = suggest(last, siblings, f"modules of {quote(package)}")
        return (
            hint or "it must be installed, or lie in the project's folder or its `src`"
        )

    def _module(self, name: str) -> _Module | None:
        if name not in self._modules:
            spec = next(self._specs(name), None)
            path = (spec.origin or name) if spec else ""
            if spec and spec.origin is None:
                source: bytes | None = b""  # a namespace package
            else:
                source = read_bytes(Path(path)) if path.endswith(".py") else None
            self._modules[name] = _Module(path, source) if spec else None
        return self._modules[name]

    def _specs(self, name: str) -> Iterator[ModuleSpec]:
        """Each module of that name, the preferred one first."""
        if not name.isprintable() or name.count(".") > _MAX_PACKAGE_DEPTH:
            return
        package, _, last = name.rpartition(".")
        for parent in self._specs(package) if package else [None]:
            folders = (
                self._roots if parent is None else parent.submodule_search_locations
            )
            for folder in folders or ():
                finder = get_importer(folder)
                if spec := finder and finder.find_spec(last):
                    yield spec
        if not package:
            for hook in sys.meta_path:
                if spec := hook.find_spec(name, None):
                    yield spec


def _gives(returns: ast.expr | None) -> str:
    if isinstance(returns, ast.Subscript):
        is_tuple = getattr(returns.value, "id", "") in ("tuple", "list")
        items = ast.unparse(returns.slice).strip("()").split(", ")
        return "several" if is_tuple and set(items) <= {"Value", "..."} else "any"
    return "one" if getattr(returns, "id", "") == "Value" else "any"


def _definitions(module: ast.AST) -> dict[str, ast.AST]:
    """What binds each name; the module itself if several statements do."""
    found: dict[str, ast.AST] = {}
    for name, node in _bound_names(module):
        found[name] = module if name in found else node
    return found


def _bound_names(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """The names that a module binds, also under `if` and `try`."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        yield node.name, node
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0], node
    elif isinstance(node, ast.Name):
        if isinstance(node.ctx, ast.Store):
            yield node.id, node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _bound_names(child)
