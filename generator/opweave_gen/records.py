"""Data that the schema has accepted, to the records of the model."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

from opweave.core import Attr, Example, From, FromInput, Port, Signature, Subgraph, To
from opweave.core.signature import REQUIRED, PortKind
from opweave_gen.model import AdapterSpec, OpSpec
from opweave_gen.sources import Place

_T = TypeVar("_T")
_QUOTED_NUMBER = re.compile("0*([0-9]{1,4})\n?")

PORT_KINDS: tuple[PortKind, ...] = ("dynamic", "optional", "unconnected")


def build_op(
    name: str, data: dict[str, Any], place: Place, dropped: frozenset[Any]
) -> OpSpec:
    def each(key: str, build: Callable[[str, Any], _T]) -> tuple[_T, ...]:
        return tuple(build(*entry) for entry in data.get(key, {}).items())

    signature = Signature(
        name,
        inputs=each("inputs", _port),
        outputs=each("outputs", _port),
        attrs=each("attrs", _attr),
        subgraphs=each("subgraphs", _subgraph),
        elementwise=data.get("elementwise", False),
        view=data.get("view", False),
        warning=data.get("warning", ""),
    )
    return OpSpec(name, place, data, data.get("doc"), signature, dropped)


def build_adapter(
    name: str, data: dict[str, Any], place: Place, dropped: frozenset[Any]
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
        extra_attrs=named("extra_attrs", _constant),
        fixed_attrs=named("fixed_attrs", _constant),
        fixed_inputs=named("fixed_inputs", _constant),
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
        examples=tuple(map(_example, data.get("examples", ()))),
        dropped=dropped,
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
        next((kind for kind in PORT_KINDS if data.get(kind)), "required"),
        data.get("written", False),
        data.get("gradient", False),
        data.get("like"),
    )


def _names(data: str | list[str]) -> tuple[str, ...]:
    return (data,) if isinstance(data, str) else tuple(data)


def _attr(name: str, data: Any) -> Attr:
    if not isinstance(data, dict):
        return Attr(name, data)
    return Attr(name, data["type"], _constant(data.get("default", REQUIRED)))


def _subgraph(name: str, data: Any) -> Subgraph:
    return Subgraph(name, isinstance(data, dict) and data.get("dynamic", False))


def _target(data: Any) -> To:
    if not isinstance(data, dict):
        return To(data)
    enum = data.get("enum", ())
    pairs = enum.items() if isinstance(enum, dict) else enumerate(enum)
    table = tuple((key, _constant(value)) for key, value in pairs)
    return To(data["to"], data.get("convert"), table, data.get("cast"))


def _result(data: Any) -> From | FromInput:
    if not isinstance(data, dict):
        return From(data)
    if "input" in data:
        return FromInput(data["input"])
    return From(data["from"], data.get("reshape", False), data.get("empty_rank", 0))


def _accepted(data: Any) -> tuple[Any, ...]:
    return tuple(map(_constant, data["one_of"] if isinstance(data, dict) else [data]))


def _example(data: dict[str, Any]) -> Example:
    return Example(**{**data, "args": tuple(data.get("args", ()))})


def _constant(data: Any) -> Any:
    """Lists become tuples, as MindSpore's constants are."""
    return tuple(map(_constant, data)) if isinstance(data, list) else data
