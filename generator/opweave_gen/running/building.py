"""Load, check and render: the work of a run in which something has changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.loading import Loader
from opweave_gen.catalog.model import AdapterSpec, OpSpec
from opweave_gen.checks.catalog import CatalogCheck
from opweave_gen.checks.functions import Functions
from opweave_gen.checks.shapes import check_shape
from opweave_gen.parsing.diagnostics import Faults
from opweave_gen.parsing.sources import digest_of
from opweave_gen.projects.cache import Cache
from opweave_gen.projects.inputs import Inputs
from opweave_gen.projects.project import Project
from opweave_gen.spelling.modules import Module, plan_modules
from opweave_gen.writing.output import OutputFolder


def build(
    project: Project,
    inputs: Inputs,
    functions: Functions,
    output: OutputFolder,
    cache: Cache,
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The record of this run, and the text of each module not known to be in `output`."""
    faults = Faults()
    loader = Loader(cache)
    built_ins = BuiltIns(inputs.built_in_files, loader)
    loaded = loader.load(inputs.files, faults)
    consulted = functions.check(loaded, faults)
    check = CatalogCheck(
        loaded, built_ins, project.is_pack, faults, functions.parameters
    )
    catalog = check.run()
    _check_shapes(catalog.ops, cache, faults)
    if faults:
        cache.save(keep_unused=True)
        faults.raise_if_any()

    from opweave_gen.spelling.rendering import Renderer

    renderer = Renderer(project.templates)
    digests, texts = {}, {}
    for module in plan_modules(catalog):
        key = _module_key(module, check.ops, inputs)
        digests[module.path] = cache.get(key)
        if not output.has(module.path, digests[module.path]):
            texts[module.path] = renderer.render(module)
            digests[module.path] = digest_of(texts[module.path])
            cache.put(key, digests[module.path])
    result = {
        "inputs": inputs.digest,
        "modules": consulted,
        "functions": functions.state(consulted),
        "files": digests,
        "ops": len(catalog.ops),
        "adapters": len(catalog.adapters),
    }
    # A run with warnings is repeated, so that they are given each time.
    cache.put("run", None if faults.warnings else result)
    cache.save(keep_unused=False)
    return result | {"warnings": tuple(faults.warnings)}, texts


def _check_shapes(ops: Sequence[OpSpec], cache: Cache, faults: Faults) -> None:
    """Binding rules is slow, and a file whose rules fitted once still fits."""
    keys = {op.place.file: f"shapes {op.place.file.digest}" for op in ops}
    unchecked = {file for file, key in keys.items() if not cache.get(key)}
    for op in ops:
        if op.place.file in unchecked:
            check_shape(op, faults)
    for file in () if faults else unchecked:
        cache.put(keys[file], True)


def _module_key(module: Module, ops: Mapping[str, OpSpec], inputs: Inputs) -> str:
    """Names all that the module's text depends on: its records' files, ops and primitives."""
    if not module.records:
        return digest_of(module.path, inputs.digest)
    files = {record.place.file for record in module.records}
    adapters = [record for record in module.records if isinstance(record, AdapterSpec)]
    cases = [case for adapter in adapters for case in (adapter, *adapter.cases)]
    owners = [ops[case.op].place.file.digest for case in cases if case.op]
    owners += [repr(case.signature.written) for case in adapters if case.signature]
    owners += [adapter.gives for adapter in adapters]
    owners += [op.support for op in module.records if isinstance(op, OpSpec)]
    # A replacement holds facts from the built-in record.
    used = [*(ops[case.op] for case in cases if case.op), *module.records]
    owners += [
        repr(op.written)
        for op in used
        if isinstance(op, OpSpec) and op.written.get("replace")
    ]
    sources = sorted(file.name + file.digest for file in files)
    return digest_of(
        module.path, module.template, inputs.templates_digest, *sources, *owners
    )
