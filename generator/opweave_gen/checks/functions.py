"""Whether the functions that specs name exist, found out without importing anything.

Rewrites import generated code, which may be missing or broken when the generator runs.
"""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opweave.errors import nearest
from opweave.moved import candidates
from opweave_gen.parsing.diagnostics import Faults, Severity, quote, suggest
from opweave_gen.parsing.sources import Place
from opweave_gen.projects.dependencies import Dependencies
from opweave_gen.projects.python_modules import PythonModule, PythonModules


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


def module_key(name: str) -> str:
    return f"module {name}"


def module_facts(modules: PythonModules, names: Iterable[str]) -> dict[str, str]:
    """The digests of these modules, under the keys that `Functions` notes."""
    return {module_key(name): digest for name, digest in modules.digests(names).items()}


class Functions:
    def __init__(
        self,
        modules: PythonModules,
        dependencies: Dependencies | None = None,
    ) -> None:
        self._modules = modules
        self._note = (dependencies or Dependencies()).note
        self._names: dict[str, dict[str, ast.AST]] = {}
        self._with_bodies: set[str] = set()
        # By module, where each imported name comes from.
        self._imports: dict[str, dict[str, tuple[str, str]]] = {}

    def note_all(self) -> None:
        """For a record that uses a result worked out for an earlier one."""
        for name in self._names:
            self._module(name)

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
            names = self._defined(module, bodies=True)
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

    def check_builder(
        self, target: str, place: Place, faults: Faults, severity: Severity
    ) -> None:
        """After `check`: a rewrite that begins with a tensor has left the builder out."""
        module, name = self._current(target)
        node = self._names.get(module, {}).get(name)
        if not isinstance(node, ast.FunctionDef) or node.decorator_list:
            return
        for first in [*node.args.posonlyargs, *node.args.args][:1]:
            if getattr(first.annotation, "id", "") in ("Value", "Operand"):
                message = f"{quote(first.arg)} of {quote(name)} is given the builder"
                hint = f"put `b: Builder` before {quote(first.arg)}"
                faults.add(place, message, hint, severity=severity)

    def check(
        self, target: str, place: Place, faults: Faults, severity: Severity = "error"
    ) -> None:
        name, function = self._current(target)
        module = self._module(name)
        if module is None:
            message = f"there is no module {quote(name)}"
            faults.add(place, message, self._hint_for_missing(name), severity=severity)
            return
        if module.source is None:
            return
        try:
            names = self._defined(name)
        except (SyntaxError, ValueError, RecursionError) as error:
            message = f"module {quote(name)} is not valid Python"
            faults.add(place, message, f"{module.path}: {error}", severity=severity)
            return
        # After `import *`, or with a module's own `__getattr__`, only importing can tell.
        if names.keys().isdisjoint({function, "*", "__getattr__"}):
            message = f"module {quote(name)} has no function {quote(function)}"
            close = suggest(function, nearest(function, names))
            hint = close or f"define it in {module.path}"
            faults.add(place, message, hint, severity=severity)

    def _defined(self, name: str, *, bodies: bool = False) -> dict[str, ast.AST]:
        module = self._module(name)
        if name not in self._names or (bodies and name not in self._with_bodies):
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse((module and module.source) or b"")
            if bodies:
                self._with_bodies.add(name)
            # Few runs need the bodies, which take nearly all of the memory.
            for node in () if bodies else tree.body:
                if isinstance(node, ast.FunctionDef):
                    node.body = []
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
        siblings = self._modules.members(package)
        hint = suggest(last, siblings, f"modules of {quote(package)}")
        return (
            hint or "it must be installed, or lie in the project's folder or its `src`"
        )

    def _module(self, name: str) -> PythonModule | None:
        self._note(module_key(name))
        return self._modules.find(name)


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
