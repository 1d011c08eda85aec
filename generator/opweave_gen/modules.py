"""Which files a catalog becomes, and what goes into each."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from opweave.core.pack import PACK_FORMAT
from opweave_gen import views
from opweave_gen.layout import LINE_LENGTH, Brackets, Code, call, prefixed
from opweave_gen.literals import literal
from opweave_gen.model import AdapterSpec, Catalog, OpSpec
from opweave_gen.naming import CORE_NAMES, RESERVED_MODULES, identifier, python_names

_Record = TypeVar("_Record", OpSpec, AdapterSpec)


class Module(NamedTuple):
    """One generated file. Its template's variables are worked out only when asked for."""

    path: str
    template: str
    variables: Callable[[], dict[str, Any]] = dict
    records: Sequence[OpSpec] | Sequence[AdapterSpec] = ()


def plan_modules(catalog: Catalog) -> list[Module]:
    modules = [Module("__init__.py", "package.py.j2")]
    ops: dict[str, str] = {}
    for family, members in by_family(catalog.ops, RESERVED_MODULES).items():
        names = views.op_class_names(members)
        variables = partial(_variables, family, views.op_view, members, names)
        modules.append(Module(f"{family}.py", "ops.py.j2", variables, members))
        for op, name in zip(members, names, strict=True):
            ops[op.name] = f"{family}:{name}"

    adapters: dict[str, str] = {}
    if catalog.adapters:
        modules.append(Module("adapters/__init__.py", "adapters_package.py.j2"))
    for family, mappings in by_family(catalog.adapters).items():
        names = views.adapter_class_names(mappings)
        variables = partial(_variables, family, views.adapter_view, mappings, names)
        path = f"adapters/{family}.py"
        modules.append(Module(path, "adapters.py.j2", variables, mappings))
        for adapter, name in zip(mappings, names, strict=True):
            adapters |= dict.fromkeys(adapter.primitives, f"adapters.{family}:{name}")

    registry = partial(_registry_variables, catalog, ops, adapters)
    return [*modules, Module("registry.py", "registry.py.j2", registry)]


def by_family(
    records: Iterable[_Record], reserved: Collection[str] = ()
) -> dict[str, list[_Record]]:
    """Records by the name of their module."""
    by_stem: dict[str, str] = {}
    # Names that differ only in case would be one file on macOS and Windows.
    spellings = {name: name for name in reserved}
    families: dict[str, list[_Record]] = {}
    for record in records:
        file = record.place.file
        if file.name not in by_stem:
            name = identifier(file.family)
            name = spellings.setdefault(name.lower(), name)
            by_stem[file.name] = python_names([name], reserved)[0]
        families.setdefault(by_stem[file.name], []).append(record)
    return families


def _variables(
    family: str,
    view: Callable[[Any, str], views.OpView | views.AdapterView],
    records: Sequence[OpSpec | AdapterSpec],
    names: Sequence[str],
) -> dict[str, Any]:
    classes = list(map(view, records, names))
    uses = {name for entry in classes for name in entry.uses}
    return {
        "family": family,
        "sources": list(dict.fromkeys(record.place.file.name for record in records)),
        "classes": classes,
        "uses": uses,
        "core_import": _core_import(sorted(uses & CORE_NAMES, key=str.lower)),
    }


def _core_import(names: list[str]) -> Code:
    line = f"from opweave.core import {', '.join(names)}"
    if len(line) <= LINE_LENGTH:
        return line
    return Brackets("from opweave.core import (", names, ")")


def _registry_variables(
    catalog: Catalog, ops: dict[str, str], adapters: dict[str, str]
) -> dict[str, Any]:
    kernels = {kernel.name: kernel.function for kernel in catalog.kernels}
    tables = {"ops": ops, "adapters": adapters, "kernels": kernels}
    arguments: list[Code] = ['package=__name__.rpartition(".")[0]']
    arguments.append(f"format={PACK_FORMAT}")
    for name, table in tables.items():
        arguments.append(prefixed(f"{name}=", literal(dict(sorted(table.items())))))
    replaces = [name for a in catalog.adapters if a.replace for name in a.primitives]
    if replaces:
        arguments.append(prefixed("replaces=", literal(tuple(sorted(replaces)))))
    return {"pack": call("PACK = Pack", arguments)}
