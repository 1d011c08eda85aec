"""Which mappings build which ops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from opweave.core import Signature
from opweave_gen.catalog.model import AdapterSpec, PrimitiveSpec
from opweave_gen.catalog.tables import complete
from opweave_gen.checks.functions import Functions


class Use(NamedTuple):
    """One case of an adapter that builds an op, by its tables or in a rewrite."""

    adapter: AdapterSpec
    case: AdapterSpec

    def fed(
        self, signature: Signature, primitive: PrimitiveSpec | None = None
    ) -> tuple[set[str], set[str]]:
        """The inputs and attrs that it may set. Of a rewrite, those that it must."""
        if self.case.rewrite:
            needed = ("required", "dynamic")
            return (
                {port.name for port in signature.inputs if port.kind in needed},
                {attr.name for attr in signature.attrs if attr.required},
            )
        case = complete(self.case, signature)
        inputs = {to.name for to in (*case.inputs.values(), *case.attr_inputs.values())}
        attrs = {to.name for to in (*case.attrs.values(), *case.input_attrs.values())}
        if primitive and "attrs" not in case.written:
            # The table that is left out names every attr, but only these can arrive.
            attrs &= {
                *primitive.attrs,
                *(primitive.inputs or ()),
                *case.extra_attrs,
                *(to.name for to in case.input_attrs.values()),
                *(attr.name for attr in signature.attrs if attr.required),
            }
        if signature.counted_input is not None:
            attrs.add("N")
        return inputs | {*case.fixed_inputs}, attrs | {*case.fixed_attrs}


def uses_by_op(
    adapters: Iterable[AdapterSpec], functions: Functions
) -> dict[str, list[Use]]:
    """Look it up by an op's name; the other keys are words that rewrites hold."""
    uses: dict[str, list[Use]] = {}
    for adapter in adapters:
        for case in adapter.cases or [adapter]:
            for name in _ops(case, functions):
                uses.setdefault(name, []).append(Use(adapter, case))
    return uses


def _ops(case: AdapterSpec, functions: Functions) -> Iterator[str]:
    if not case.rewrite:
        yield from case.ops
        return
    # Generating reports a module that is not valid Python.
    with suppress(SyntaxError, ValueError, RecursionError):
        yield from functions.names_used(case.rewrite)
