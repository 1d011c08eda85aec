"""How Python spells an adapter's `apply`: the primitive's arguments, in its own words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from opweave.core.calls import Stored
from opweave_gen.catalog.model import AdapterSpec, PrimitiveSpec
from opweave_gen.spelling import naming
from opweave_gen.spelling.layout import Brackets, Code, call, tuple_of
from opweave_gen.spelling.literals import literal, string

_RESERVED = frozenset({"cls", "graph", "result"})
# Each other kind has its own name in `opweave.core.calls`, with a capital.
_ANNOTATIONS = {"bool": "bool", "str": "str", "dtype": "Type", "any": "Argument"}
_RETURNS = {"one": "Value", "several": "tuple[Value, ...]", "none": "Node"}

BUILT_IN_NAMES = {"Any", "bool", "str"}
CORE_NAMES = frozenset({"Graph", "Node", "Value"})


class ApplyView(NamedTuple):
    form: Code
    definition: Code
    body: Code
    # The names that it needs imported.
    uses: set[str]


def apply_view(adapter: AdapterSpec) -> ApplyView | None:
    primitive = adapter.signature
    if primitive is None or primitive.inputs is None:
        return None
    positional = [name for name in primitive.inputs if name not in primitive.init]
    attrs = [name for name in primitive.attrs if name not in primitive.inputs]
    ordered = [*positional, *primitive.init, *attrs]
    spelled = dict(zip(ordered, naming.python_names(ordered, _RESERVED), strict=True))
    defaults = _defaults(primitive, positional)
    returns = _RETURNS.get(adapter.gives, "Any")
    uses = {"CallForm", "Graph", "Results", "Value" if "Value" in returns else returns}

    parameters: list[Code] = ["cls", "graph: Graph"]
    has_defaults = False
    for name in ordered:
        follows_default = has_defaults and name not in defaults
        if "*" not in parameters and (name not in positional or follows_default):
            parameters.append("*")
        annotation = _annotation(primitive, name)
        uses.add(annotation)
        if annotation != "Argument" and _is_optional(primitive, name):
            annotation += " | None"
        head = f"{spelled[name]}: {annotation}"
        if name in defaults:
            has_defaults = True
            parameters.append(literal(defaults[name], f"{head} = "))
        else:
            parameters.append(head)
    parameters += [] if "*" in parameters else ["*"]
    parameters.append("result: Results = None")

    arguments: list[Code] = [
        "cls",
        "graph",
        "result",
        tuple_of([spelled[n] for n in primitive.inputs]),
    ]
    if attrs:
        arguments.append(
            Brackets("{", [f"{string(n)}: {spelled[n]}" for n in attrs], "}")
        )
    kinds = " ".join(
        primitive.types.get(name, "any") + "?" * _may_be_none(primitive, name)
        for name in primitive.inputs
    )
    form = [literal(tuple(kinds.split()))]
    if adapter.gives != "one":
        form.append(f"gives={string(adapter.gives)}")
    if dtype := primitive.written.get("result_dtype"):
        form.append(f"result_dtype={string(dtype)}")
    if stored := primitive.written.get("stored"):
        table = {name: _stored(entry) for name, entry in stored.items()}
        form.append(literal(table, "stored="))
        uses.add("Stored")
    if primitive.written.get("pure"):
        form.append("pure=True")
    return ApplyView(
        call(f"_form = CallForm[{returns}]", form),
        call("def apply", parameters, f" -> {returns}:"),
        call("return cls._form", arguments),
        uses,
    )


def _stored(entry: Mapping[str, Any]) -> Stored:
    return Stored(entry.get("from"), entry.get("as"), entry.get("value"))


def _defaults(primitive: PrimitiveSpec, positional: list[str]) -> dict[str, Any]:
    """Those of the signature, and None for optional inputs that no required one follows."""
    defaults = dict(primitive.defaults)
    for name in reversed(positional):
        if name not in defaults and not _is_optional(primitive, name):
            break
        defaults.setdefault(name, None)
    return defaults


def _is_optional(primitive: PrimitiveSpec, name: str) -> bool:
    listed = name in primitive.written.get("optional", ())
    return listed or primitive.defaults.get(name, 0) is None


def _may_be_none(primitive: PrimitiveSpec, name: str) -> bool:
    return _is_optional(primitive, name) or primitive.types.get(name, "any") == "any"


def _annotation(primitive: PrimitiveSpec, name: str) -> str:
    is_flag = isinstance(primitive.defaults.get(name), bool)
    kind = primitive.types.get(name, "bool" if is_flag else "any")
    return _ANNOTATIONS.get(kind, kind.capitalize())
