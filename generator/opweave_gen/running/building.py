"""Load, check and render: the work of a run in which something has changed.

A record is checked and spelled again only if a fact that it consulted has changed.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.loading import Loader
from opweave_gen.checks.catalog import CatalogCheck
from opweave_gen.checks.functions import Functions, module_facts, module_key
from opweave_gen.checks.scope import facts_of
from opweave_gen.parsing.diagnostics import Diagnostic, Faults
from opweave_gen.projects.cache import Cache
from opweave_gen.projects.dependencies import Dependencies
from opweave_gen.projects.inputs import Inputs
from opweave_gen.projects.project import Project
from opweave_gen.projects.python_modules import PythonModules
from opweave_gen.spelling.assembling import Assembler
from opweave_gen.spelling.modules import plan_modules
from opweave_gen.writing.output import OutputFolder


class Built(NamedTuple):
    # The digest of every module, and the text of those that the folder may not hold.
    digests: dict[str, str]
    texts: dict[str, bytes]
    ops: int
    adapters: int
    warnings: tuple[Diagnostic, ...]
    # What the next run needs, to do only what is new.
    memory: dict[str, Any]


def build(
    project: Project,
    inputs: Inputs,
    modules: PythonModules,
    output: OutputFolder,
    cache: Cache,
    memory: Mapping[str, Any],
) -> Built:
    faults = Faults()
    loader = Loader(cache)
    built_ins = BuiltIns(inputs.built_in_files, loader)
    catalog = loader.load(inputs.files, faults)
    facts = facts_of(catalog)
    dependencies = Dependencies()
    if memory:
        now = facts | module_facts(modules, memory["modules"])
        dependencies.carry_over(memory["consulted"], memory["facts"], now)
    functions = Functions(modules, dependencies)
    check = CatalogCheck(
        catalog, built_ins, project.is_pack, faults, functions, dependencies
    )
    check.run()
    faults.raise_if_any()

    assembler = Assembler(
        project.templates, output, memory.get("output", {}), set(check.checked)
    )
    for module in plan_modules(catalog, check.resolved):
        assembler.add(module)
    consulted = set().union(*dependencies.consulted.values())
    in_use = [name for name in modules.found if module_key(name) in consulted]
    return Built(
        assembler.digests,
        assembler.texts,
        len(catalog.sections["ops"]),
        len(catalog.sections["adapters"]),
        tuple(faults.warnings),
        {
            "modules": in_use,
            "facts": facts | module_facts(modules, in_use),
            "consulted": dependencies.consulted,
            "output": assembler.memory,
        },
    )
