"""jsonschema's errors, said in the words of the spec reference."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from opweave.errors import nearest
from opweave_gen.parsing.diagnostics import quote, suggest
from opweave_gen.parsing.sources import Place, SpecFile
from opweave_gen.parsing.spellings import attr_type_meant, dtype_hint

if TYPE_CHECKING:
    from jsonschema import ValidationError

_KINDS = {
    "object": "a table",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}
# Keys that belong to the neighbouring kind of table, and which kind that is.
_MISPLACED = {
    "an output port": (("optional", "unconnected", "written", "gradient"), "inputs"),
    "an input port": (("like",), "outputs"),
    "a target attr": (("cast",), "GE inputs"),
}


class SchemaFault(NamedTuple):
    place: Place
    message: str
    hint: str | None = None


class _Violation(NamedTuple):
    place: Place
    value: Any
    rule: Any
    schema: dict[str, Any]

    @property
    def subject(self) -> str:
        keys = self.place.keys
        if self.place.on_key or not keys:
            return "this key" if keys else "a spec file"
        return quote(keys[-1]) if isinstance(keys[-1], str) else "this entry"


def describe(error: ValidationError, file: SpecFile) -> Iterator[SchemaFault]:
    place = Place(file, tuple(error.absolute_path))
    if "propertyNames" in error.absolute_schema_path:
        place = place.child(error.instance).key
    schema = cast(dict[str, Any], error.schema)
    violation = _Violation(place, error.instance, error.validator_value, schema)
    return _WORDINGS.get(str(error.validator), _out_of_bounds)(violation)


def _unknown_keys(at: _Violation) -> Iterator[SchemaFault]:
    title = at.schema["title"]
    misplaced, home = _MISPLACED.get(title, ((), ""))
    for key in _extra_keys(at):
        place = at.place.child(key).key
        if key in misplaced:
            message = f"{quote(key)} has no effect on {title}"
            yield SchemaFault(place, message, f"it applies to {home} only; remove it")
            continue
        hint = suggest(key, at.schema["properties"], "keys")
        if at.value[key] is None and ":" in str(key):
            hint = "put a space after the colon"
        elif at.value[key] is None and " " in str(key):
            hint = "between braces a comma ends the value; put the text in quotes"
        elif not at.place.keys and not nearest(key, at.schema["properties"]):
            hint = f"{hint}; a key that only holds anchors starts with `x-`"
        yield SchemaFault(place, f"unknown key {quote(key)} in {title}", hint)


def _extra_keys(at: _Violation) -> list[Any]:
    free = at.schema.get("patternProperties", ())
    return [
        key
        for key in at.value
        if key not in at.schema["properties"]
        and not any(re.search(pattern, key) for pattern in free)
    ]


def _missing_keys(at: _Violation) -> Iterator[SchemaFault]:
    for key in at.rule:
        if key not in at.value:
            yield from _missing(at, [key])


def _missing_choice(at: _Violation) -> Iterator[SchemaFault]:
    return _missing(at, [choice["required"][0] for choice in at.rule])


def _missing(at: _Violation, keys: list[str]) -> Iterator[SchemaFault]:
    known = at.schema["properties"]
    meant = {name for key in _extra_keys(at) for name in nearest(str(key), known, 1)}
    # A misspelt key is one fault, not two.
    if meant.isdisjoint(keys):
        message = f"{at.schema['title']} needs {_either(list(map(quote, keys)))}"
        hint = "start the file with `version: 1`" if keys == ["version"] else None
        yield SchemaFault(at.place.key, message, hint or at.schema["description"])


def _wrong_kind(at: _Violation) -> Iterator[SchemaFault]:
    kinds = [at.rule] if isinstance(at.rule, str) else at.rule
    if at.place.on_key and "integer" in kinds:
        yield from _out_of_bounds(at)
        return
    hint = at.schema.get("description")
    scalar = isinstance(at.value, (bool, int, float))
    if "string" in kinds and (at.place.on_key or (scalar and len(kinds) == 1)):
        hint = "put it in quotes"
    elif "boolean" in kinds and isinstance(at.value, str):
        hint = "write `true` or `false`, with no quotes"
    elif "object" in kinds and at.value is None:
        hint = "indent its entries under it, or write `{}` for none"
    elif kinds == ["array"] and (scalar or isinstance(at.value, str)):
        hint = f"for a list of one, write `[{quote(at.value)[1:-1]}]`"
    wanted = _either([_KINDS[kind] for kind in kinds])
    message = f"{at.subject} must be {wanted}, not {describe_value(at.value)}"
    yield SchemaFault(at.place, message, hint)


def _unknown_choice(at: _Violation) -> Iterator[SchemaFault]:
    title = at.schema.get("title", "value")
    choices = [quote(choice)[1:-1] for choice in at.rule]
    hint = _in_our_words(at.value, choices) or suggest(at.value, choices)
    message = f"unknown {title} {quote(at.value)}"
    yield SchemaFault(at.place, message, hint or at.schema.get("description"))


def _in_our_words(value: Any, choices: list[str]) -> str | None:
    if "float32" in choices:
        return dtype_hint(value, single="floating" not in choices)
    meant = attr_type_meant(value) or ""
    # A primitive's input says `ints` for an attr's `list[int]`.
    for name in (meant, re.sub(r"list\[(\w+)]", r"\1s", meant)):
        if name in choices:
            return f"did you mean `{name}`?" if "[" not in name else f'write `"{name}"`'
    return None


def _wrong_version(at: _Violation) -> Iterator[SchemaFault]:
    message = f"`version` must be {at.rule}, not {describe_value(at.value)}"
    yield SchemaFault(at.place, message, f"write `version: {at.rule}`")


def _empty_or_wrong_length(at: _Violation) -> Iterator[SchemaFault]:
    problem = "cannot be empty" if at.rule == 1 else f"must have {at.rule} items"
    yield SchemaFault(at.place, f"{at.subject} {problem}", at.schema.get("description"))


def _out_of_bounds(at: _Violation) -> Iterator[SchemaFault]:
    title = at.schema.get("title")
    problem = f"is not {title}" if title else "cannot be negative"
    yield SchemaFault(
        at.place, f"{quote(at.value)} {problem}", at.schema.get("description")
    )


_WORDINGS: dict[str, Callable[[_Violation], Iterator[SchemaFault]]] = {
    "additionalProperties": _unknown_keys,
    "required": _missing_keys,
    "anyOf": _missing_choice,
    "type": _wrong_kind,
    "enum": _unknown_choice,
    "const": _wrong_version,
    **dict.fromkeys(
        ("minLength", "minItems", "maxItems", "minProperties"), _empty_or_wrong_length
    ),
}


def describe_value(value: object) -> str:
    if value is None:
        return "empty"
    if isinstance(value, (dict, list, tuple)):
        return "a table" if isinstance(value, dict) else "a list"
    return f"the text {quote(value)}" if isinstance(value, str) else quote(value)


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
