"""No setting is lost: a mapping held against its primitive, and against its rewrite."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.core.adapter import ATTR_SYNONYMS
from opweave.errors import nearest
from opweave_gen.catalog.model import AdapterSpec, PrimitiveSpec
from opweave_gen.checks.functions import Parameters
from opweave_gen.parsing.diagnostics import Faults, Severity, quote, suggest


def check_primitive(primitive: PrimitiveSpec, faults: Faults) -> None:
    inputs = primitive.inputs or ()
    known = {"init": inputs, "optional": inputs, "defaults": inputs + primitive.attrs}
    for key, names in () if primitive.dropped else known.items():
        for index, name in enumerate(primitive.written.get(key, ())):
            if name not in names:
                at = primitive.place.child(key, name if key == "defaults" else index)
                message = f"{quote(primitive.name)} has no input {quote(name)}"
                faults.add(at.key, message, suggest(name, names, "inputs"))
    for index, name in enumerate(inputs):
        if name in inputs[:index]:
            place = primitive.place.child("inputs", index)
            faults.add(place, f"input {quote(name)} is declared twice", "rename one")


def check_parameters(adapter: AdapterSpec, known: Parameters, faults: Faults) -> None:
    """`inputs` and `extra_attrs` name parameters of the rewrite."""
    function = quote((adapter.rewrite or "").partition(":")[2])
    named = [(to.name, adapter.at("inputs", at)) for at, to in adapter.inputs.items()]
    named += [(n, adapter.at("extra_attrs", n).key) for n in adapter.extra_attrs]
    for index, (name, place) in enumerate(named):
        if name not in known.names:
            hint = suggest(name, known.names, "parameters") or "remove it"
            faults.add(place, f"{function} has no parameter {quote(name)}", hint)
        elif index < len(adapter.inputs) and name in dict(named[:index]):
            faults.add(place, f"`inputs` feeds {quote(name)} twice", "keep one")
    fed = dict(named).keys()
    if adapter.inputs and not adapter.dropped and fed <= set(known.names):
        attrs = adapter.signature.attrs if adapter.signature else ()
        for name in known.tensors:
            if name not in fed and name not in attrs:
                message = f"nothing feeds the parameter {quote(name)} of {function}"
                faults.add(adapter.at("inputs").key, message, "add it to `inputs`")


def check_no_setting_is_lost(
    adapter: AdapterSpec,
    primitive: PrimitiveSpec,
    parameters: Parameters | None,
    severity: Severity,
    faults: Faults,
) -> None:
    for kind, name, tables in _lost(adapter, primitive, parameters):
        if adapter.rewrite:
            tables = "`inputs`" if adapter.inputs else "the rewrite's parameters"
        hint = (
            f"add it to {tables}; or to `require`, with the value that the mapping "
            "assumes; or to `ignore`, with the reason why it cannot matter"
        )
        place = adapter.place.key
        settings = (*primitive.positions, *primitive.attrs)
        for table in ("require", "ignore"):
            strays = [k for k in getattr(adapter, table) if k not in settings]
            for stray in nearest(name, [k for k in strays if isinstance(k, str)], 1):
                place = adapter.at(table, stray).key
                hint = f"did you mean {quote(name)}? If not, {hint}"
        message = f"the mapping loses {kind} {quote(name)} of {quote(primitive.name)}"
        declared = primitive.place_of(f"{kind}s", name)
        faults.add(place, message, hint, (declared, "it is declared here"), severity)


def _lost(
    adapter: AdapterSpec, primitive: PrimitiveSpec, parameters: Parameters | None
) -> Iterator[tuple[str, str, str]]:
    stated = {*adapter.require, *adapter.ignore, *adapter.inputs, *adapter.input_attrs}
    stated |= {*adapter.attrs, *adapter.attr_inputs}
    inputs = [name for name, at in primitive.positions.items() if at not in stated]
    if parameters:
        stated |= set(parameters.names)
        if not adapter.inputs:
            inputs = [] if parameters.variadic else inputs[parameters.positional :]
    for name in inputs:
        yield "input", name, "`inputs` or `input_attrs`"
    for name in primitive.attrs:
        if name not in stated and ATTR_SYNONYMS.get(name) not in stated:
            yield "attr", name, "`attrs` or `attr_inputs`"
