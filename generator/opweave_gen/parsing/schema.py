"""Validation against `specs/schema.json`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from opweave_gen.parsing.accepting import Acceptor
from opweave_gen.parsing.resources import SCHEMA

if TYPE_CHECKING:
    from jsonschema import ValidationError


def schema_errors(data: Any) -> list[ValidationError]:
    """What jsonschema says of the parts of a file that the acceptor does not pass."""
    if isinstance(data, dict):
        # `patternProperties` matches strings only.
        data = {str(key): value for key, value in data.items()}
    return list(_errors(None, "#", data, None))


def _errors(
    _validator: object, reference: str, instance: object, _schema: object
) -> Iterator[ValidationError]:
    if not acceptor().test(reference)(instance):
        yield from _validator_of(reference).iter_errors(instance)


@cache
def acceptor() -> Acceptor:
    return Acceptor(json.loads(SCHEMA.read_bytes()))


@cache
def _validator_of(reference: str) -> Any:
    # With `$schema` left in, jsonschema would switch back to its own class.
    rules = {k: v for k, v in acceptor().part(reference).items() if k != "$schema"}
    return _validator_class()(rules)


@cache
def _validator_class() -> Any:
    from jsonschema import Draft202012Validator, validators

    # JSON has one kind of number, so jsonschema would take 1.0 as a position.
    types = Draft202012Validator.TYPE_CHECKER.redefine(
        "integer", lambda _, value: type(value) is int
    )
    return validators.extend(Draft202012Validator, {"$ref": _errors}, type_checker=types)  # type: ignore[no-untyped-call]
