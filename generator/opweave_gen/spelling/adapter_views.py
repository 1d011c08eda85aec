"""How Python spells each adapter. Templates get these views, and only lay them out."""

from __future__ import annotations

from operator import attrgetter, itemgetter
from typing import NamedTuple

from opweave_gen.catalog.model import AdapterSpec
from opweave_gen.spelling.adapter_docs import adapter_doc
from opweave_gen.spelling.calls import ApplyView, apply_view
from opweave_gen.spelling.layout import Code, tuple_of
from opweave_gen.spelling.literals import classes_in, literal, string

# The attributes of an adapter class, in order: what it is, then its tables.
_ADAPTER_FIELDS = (
    *("aliases", "input_names", "conditions"),
    *("op", "train_op", "rewrite", "inputs", "input_attrs", "attrs"),
    *("attr_inputs", "extra_attrs", "fixed_attrs", "fixed_inputs", "outputs"),
    *("subgraphs", "formats", "require", "ignore", "writes", "view", "when"),
    *("prepare", "at_least_1d", "misstates_sizes", "undeclared_writes"),
)
_fields_of = attrgetter(*_ADAPTER_FIELDS)


class AdapterView(NamedTuple):
    spec: AdapterSpec
    class_name: str
    doc: str
    assignments: list[Code]
    uses: set[str]
    apply: ApplyView | None = None


def adapter_views(
    adapter: AdapterSpec, class_name: str, examples_module: str
) -> list[AdapterView]:
    """A class for each case, then the adapter's own."""
    names = [f"{class_name}Case{n}" for n in range(1, len(adapter.cases) + 1)]
    views = list(map(_adapter_view, adapter.cases, names))
    own = _adapter_view(adapter, class_name)._replace(apply=apply_view(adapter))
    views.append(own)
    if names:
        own.assignments.append(tuple_of(names, "cases = "))
    if adapter.examples:
        own.assignments.append(f"examples_module = {string(examples_module)}")
    return views


def _adapter_view(adapter: AdapterSpec, class_name: str) -> AdapterView:
    values = {"primitive": adapter.name, "spec": adapter.place.file.name}
    values |= filter(
        itemgetter(1), zip(_ADAPTER_FIELDS, _fields_of(adapter), strict=True)
    )
    return AdapterView(
        spec=adapter,
        class_name=class_name,
        doc=adapter_doc(adapter),
        assignments=[literal(v, f"{k} = ") for k, v in values.items()],
        uses={"Adapter", *classes_in(values)},
    )
