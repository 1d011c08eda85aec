"""Validation against `specs/schema.json`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from opweave_gen.parsing.resources import SCHEMA


class SchemaValidator:
    """jsonschema, run once for each distinct fragment: a catalog repeats most of its own."""

    def __init__(self) -> None:
        # JSON has one kind of number, so jsonschema would take 1.0 as a position.
        types = Draft202012Validator.TYPE_CHECKER.redefine(
            "integer", lambda _, value: type(value) is int
        )
        keywords = {"$ref": self._follow}
        kind = validators.extend(Draft202012Validator, keywords, type_checker=types)  # type: ignore[no-untyped-call]
        # With `$schema` left in, jsonschema would switch back to its own class.
        self._root = kind({k: v for k, v in schema().items() if k != "$schema"})
        self._parts = {f"#/$defs/{k}": kind(v) for k, v in schema()["$defs"].items()}
        self._parts |= {
            f"#/$defs/{name}/properties/{key}": kind(part)
            for name in ("adapter", "accepted")
            for key, part in schema()["$defs"][name]["properties"].items()
        }
        self._valid: set[tuple[str, str]] = set()

    def errors(self, data: Any) -> list[ValidationError]:
        if isinstance(data, dict):
            # `patternProperties` matches strings only.
            data = {str(key): value for key, value in data.items()}
        return list(self._root.iter_errors(data))

    def _follow(
        self, _validator: object, reference: str, instance: object, _schema: object
    ) -> Iterator[ValidationError]:
        fragment = (reference, repr(instance))
        if fragment not in self._valid:
            errors = list(self._parts[reference].iter_errors(instance))
            if not errors:
                self._valid.add(fragment)
            yield from errors


@cache
def schema() -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads(SCHEMA.read_bytes())
    return loaded
