"""A quick "yes" for data that fits the schema. Only jsonschema ever says "no", and why.

jsonschema takes longer to import than a run with one edit may last, and longer on the
whole catalog than all other work together.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any

_Test = Callable[[Any], object]

_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
}
_ALL_TYPES = {kind for kinds in _TYPES.values() for kind in kinds}
# Each keyword that takes no schema: the types that it applies to, and its test.
_BOUNDS: dict[str, tuple[str, Callable[[Any], _Test]]] = {
    "minimum": ("number", lambda least: lambda value: value >= least),
    "maximum": ("number", lambda most: lambda value: value <= most),
    "minLength": ("string", lambda least: lambda value: len(value) >= least),
    "minItems": ("array", lambda least: lambda value: len(value) >= least),
    "maxItems": ("array", lambda most: lambda value: len(value) <= most),
    "minProperties": ("object", lambda least: lambda value: len(value) >= least),
    "pattern": ("string", lambda text: re.compile(text).search),
    "required": ("object", lambda keys: frozenset(keys).issubset),
}
_OF_TABLES = {"properties", "patternProperties", "additionalProperties"}
# They say nothing by themselves.
_PASSIVE = {"$schema", "$defs", "title", "description", "examples", "type", "then"}


class Acceptor:
    """A schema's rules as plain functions, made for each type when it is first met."""

    def __init__(self, schema: dict[str, Any]) -> None:
        self._schema = schema
        self._tests: dict[str, _Test] = {}

    def part(self, reference: str) -> Any:
        """The schema at a reference such as `#/$defs/op`."""
        return reduce(dict.__getitem__, reference.split("/")[1:], self._schema)

    def test(self, reference: str = "#") -> _Test:
        if reference not in self._tests:
            self._tests[reference] = self._compile(self.part(reference))
        return self._tests[reference]

    def _compile(self, schema: Any) -> _Test:
        if isinstance(schema, bool):
            return lambda _: schema
        by_type: dict[type, tuple[_Test, ...]] = {}

        def accepts(value: Any) -> bool:
            tests = by_type.get(kind := type(value))
            if tests is None:
                tests = by_type[kind] = tuple(self._tests_for(schema, kind))
            for test in tests:  # noqa: SIM110 (`all` takes twice as long)
                if not test(value):
                    return False
            return True

        return accepts

    def _tests_for(self, schema: Any, kind: type) -> Iterator[_Test]:
        if kind not in _types_of(schema):
            yield lambda _: False
            return
        if kind is dict and not _OF_TABLES.isdisjoint(schema):
            yield self._entries(schema)
        for keyword in schema.keys() - _PASSIVE - _OF_TABLES:
            yield from self._keyword(schema, keyword, kind)

    def _keyword(self, schema: Any, keyword: str, kind: type) -> Iterator[_Test]:
        rule = schema[keyword]
        if keyword in _BOUNDS:
            applies_to, bound = _BOUNDS[keyword]
            if kind in _TYPES[applies_to]:
                yield bound(rule)
        elif keyword == "$ref":
            yield from self._tests_for(self.part(rule), kind)
        elif keyword in ("enum", "const"):
            choices = rule if keyword == "enum" else [rule]
            yield [each for each in choices if type(each) is kind].__contains__
        elif keyword in ("items", "propertyNames"):
            if kind is (list if keyword == "items" else dict):
                member = self._compile(rule)
                yield lambda value: all(map(member, value))
        elif keyword == "anyOf":
            options = list(map(self._compile, rule))
            yield lambda value: any(option(value) for option in options)
        elif keyword == "if" and rule.keys() == {"type"}:
            if kind in _types_of(rule):
                yield from self._tests_for(schema.get("then", {}), kind)
        elif keyword == "not" and rule.keys() == {"const"}:
            yield lambda value: bool(value != rule["const"])
        else:
            # A keyword that is not known here is left to jsonschema.
            yield lambda _: False

    def _entries(self, schema: Any) -> _Test:
        named = {k: self._compile(v) for k, v in schema.get("properties", {}).items()}
        other = self._compile(schema.get("additionalProperties", True))
        patterns = schema.get("patternProperties", {})
        if any(rule is not True for rule in patterns.values()):
            return lambda _: False

        def accepts(table: dict[Any, Any]) -> bool:
            for key, value in table.items():
                if not named.get(key, other)(value) and (
                    key in named or not any(re.search(p, str(key)) for p in patterns)
                ):
                    return False
            return True

        return accepts


def _types_of(schema: dict[str, Any]) -> set[type]:
    if "type" not in schema:
        return _ALL_TYPES
    names = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return {kind for name in names for kind in _TYPES[name]}
