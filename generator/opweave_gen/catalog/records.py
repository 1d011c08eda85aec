"""Data that the schema has accepted, to the records of the model."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import starmap
from typing import Any, TypeVar

from opweave.core import Attr, Condition, From, FromInput, Port, Signature, Subgraph, To
from opweave.core.signature import REQUIRED, PortKind
from opweave.moved.ops import name_implies_padding
from opweave_gen.catalog.model import AdapterSpec, KernelSpec, OpSpec, PrimitiveSpec
from opweave_gen.parsing.sources import Place

_T = TypeVar("_T")
_QUOTED_NUMBER = re.compile("0*([0-9]{1,4})\n?")

PORT_KINDS: tuple[PortKind, ...] = ("dynamic", "optional", "unconnected")
# The keys of an adapter that mean nothing to a rewrite.
OP_ONLY = (
    *("op", "input_attrs", "attrs", "attr_inputs", "fixed_attrs", "fixed_inputs"),
    *("outputs", "subgraphs", "formats", "prepare"),
)
# The keys that may differ between the cases of an adapter.
CASE_KEYS = {*OP_ONLY, "rewrite", "inputs", "extra_attrs", "require", "ignore"}


def build_op(
    name: str, data: dict[str, Any], place: Place, dropped: frozenset[Any]
) -> OpSpec:
    def each(key: str, build: Callable[[str, Any], _T]) -> tuple[_T, ...]:
        return tuple(starmap(build, data[key].items())) if key in data else ()

    undeclared = each("undeclared_attrs", lambda n, type: Attr(n, type, None))
    could_be_old = data.keys().isdisjoint({"undeclared_attrs", "shape", "traits"})
    if could_be_old and name_implies_padding(name, data.get("attrs", ())):
        undeclared = (Attr("padding", "str", None),)
    signature = Signature(
        name,
        inputs=each("inputs", _port),
        outputs=each("outputs", _port),
        attrs=each("attrs", _attr),
        subgraphs=each("subgraphs", _subgraph),
        elementwise=data.get("elementwise", False),
        shape=data.get("shape"),
        undeclared_attrs=undeclared,
        traits=tuple(data.get("traits", ())),
        misfolded=data.get("misfolded", ""),
        warning=data.get("warning", ""),
        replacement=data.get("replacement", ""),
    )
    return OpSpec(name, place, data, data.get("doc"), signature, dropped)


def build_primitive(
    name: str, data: dict[str, Any], place: Place, dropped: frozenset[Any]
) -> PrimitiveSpec:
    inputs = data.get("inputs")
    return PrimitiveSpec(
        name=name,
        place=place,
        written=data,
        inputs=None if inputs is None else tuple(inputs),
        positions={name: at for at, name in enumerate(inputs or (), 1)},
        types=inputs if isinstance(inputs, dict) else {},
        init=tuple(data.get("init", ())),
        attrs=tuple(data.get("attrs", ())),
        defaults={k: constant(v) for k, v in data.get("defaults", {}).items()},
        dropped=dropped,
    )


def build_kernel(
    name: str, function: str, place: Place, _dropped: frozenset[Any]
) -> KernelSpec:
    return KernelSpec(name, place, function)


def build_adapter(
    name: str,
    data: dict[str, Any],
    place: Place,
    dropped: frozenset[Any],
    origins: dict[tuple[Any, ...], Place] | None = None,
) -> AdapterSpec:
    def named(key: str, build: Callable[[Any], _T]) -> dict[str, _T]:
        return {k: build(v) for k, v in data[key].items()} if key in data else {}

    def numbered(key: str, build: Callable[[Any], _T]) -> dict[Any, _T]:
        table: dict[Any, _T] = {}
        for at, value in data[key].items() if key in data else ():
            table.setdefault(setting(at), build(value))
        return table

    op, formats = data.get("op"), data.get("formats", {})
    return AdapterSpec(
        name=name,
        place=place,
        written=data,
        doc=data.get("doc"),
        aliases=tuple(data.get("aliases", ())),
        op=op["infer"] if isinstance(op, dict) else op,
        train_op=op["train"] if isinstance(op, dict) else None,
        rewrite=data.get("rewrite"),
        prepare=data.get("prepare"),
        inputs=numbered("inputs", _target),
        input_attrs=numbered("input_attrs", _target),
        attrs=named("attrs", _target),
        attr_inputs=named("attr_inputs", _target),
        extra_attrs=named("extra_attrs", constant),
        fixed_attrs=named("fixed_attrs", constant),
        fixed_inputs=named("fixed_inputs", constant),
        outputs=numbered("outputs", _result),
        subgraphs=numbered("subgraphs", str),
        formats=formats if isinstance(formats, dict) else {},
        layout=formats if isinstance(formats, str) else None,
        require=numbered("require", _accepted),
        ignore=numbered("ignore", str),
        writes=data.get("writes"),
        misstates_sizes=data.get("misstates_sizes", False),
        at_least_1d=tuple(data.get("at_least_1d", ())),
        view=data.get("view", False),
        when=data.get("when", {}),
        replace=data.get("replace", False),
        undeclared_writes=data.get("undeclared_writes", False),
        cases=tuple(
            _case(name, data, place, index, dropped)
            for index in range(len(data.get("cases", ())))
        ),
        conditions=tuple(_condition(*entry) for entry in data.get("if", {}).items()),
        dropped=dropped,
        origins=origins or {},
    )


def _case(
    name: str, record: dict[str, Any], place: Place, index: int, dropped: frozenset[Any]
) -> AdapterSpec:
    """A case with the keys of its record. Tables that both have are joined."""
    own, at = record["cases"][index], place.child("cases", index)
    unshared = ["cases", "doc", "aliases", "examples", "torch", "when", "replace"]
    unshared += OP_ONLY if "rewrite" in own else ["rewrite"] if "op" in own else []
    data = {key: value for key, value in record.items() if key not in unshared}
    origins: dict[tuple[Any, ...], Place] = {(key,): place.child(key) for key in data}
    for key, value in own.items():
        shared, data[key] = data.get(key), value
        origins[key,] = at.child(key)
        if key != "op" and isinstance(shared, dict) and isinstance(value, dict):
            data[key] = shared | value
            for entry in shared.keys() - value.keys():
                origins[key, setting(entry)] = place.child(key, entry)
    return build_adapter(name, data, at, dropped, origins)


def _condition(key: int | str, data: Any) -> Condition:
    if key == "soc":
        if not isinstance(data, dict):
            return Condition(socs=_names(data))
        return Condition(soc_has=data.get("has", ""), soc_lacks=data.get("lacks", ""))
    test: dict[str, Any] = data if isinstance(data, dict) else {"one_of": [data]}
    subject, ranks = setting(key), test.get("rank", ())
    return Condition(
        position=subject if isinstance(subject, int) else None,
        attr=subject if isinstance(subject, str) else None,
        one_of=constant(test.get("one_of", [])),
        dtypes=_names(test.get("dtype", ())),
        ranks=(ranks,) if isinstance(ranks, int) else tuple(ranks),
        constant=test.get("constant"),
    )


def setting(key: int | str) -> int | str:
    """A position or an attr name. JSON, and so some editors, put positions in quotes."""
    found = _QUOTED_NUMBER.fullmatch(key) if isinstance(key, str) else None
    return int(found[1]) if found else key


def _port(name: str, data: Any) -> Port:
    if not isinstance(data, dict):
        return Port(name, _names(data))
    return Port(
        name,
        _names(data.get("dtypes", "any")),
        next(filter(data.get, PORT_KINDS), "required"),
        data.get("written", False),
        data.get("gradient", False),
        data.get("like"),
        data.get("counted_by"),
        data.get("added", False),
        _names(data.get("added_dtypes", [])),
    )


def _names(data: str | list[str]) -> tuple[str, ...]:
    return (data,) if isinstance(data, str) else tuple(data)


def _attr(name: str, data: Any) -> Attr:
    if not isinstance(data, dict):
        return Attr(name, data)
    default = constant(data.get("default", REQUIRED))
    choices = tuple(data.get("one_of", ()))
    return Attr(name, data["type"], default, choices, data.get("added", False))


def _subgraph(name: str, data: Any) -> Subgraph:
    return Subgraph(name, isinstance(data, dict) and data.get("dynamic", False))


def _target(data: Any) -> To:
    if not isinstance(data, dict):
        return To(data)
    enum = data.get("enum", ())
    pairs = enum.items() if isinstance(enum, dict) else enumerate(enum)
    table = tuple((key, constant(value)) for key, value in pairs)
    return To(data["to"], data.get("convert"), table, data.get("cast"))


def _result(data: Any) -> From | FromInput:
    if not isinstance(data, dict):
        return From(data)
    if "input" in data:
        return FromInput(data["input"])
    return From(
        data["from"],
        data.get("reshape", False),
        data.get("empty_rank", 0),
        data.get("cast", False),
    )


def _accepted(data: Any) -> tuple[Any, ...]:
    return tuple(map(constant, data["one_of"] if isinstance(data, dict) else [data]))


def constant(data: Any) -> Any:
    """Lists become tuples, as MindSpore's constants are."""
    return tuple(map(constant, data)) if isinstance(data, list) else data
