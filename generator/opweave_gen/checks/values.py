"""Whether a constant in a spec fits the attr or input that it is for."""

from __future__ import annotations

from typing import Any

from opweave.core import Attr
from opweave.core.attrs import OutOfRange, coerce_attr
from opweave.core.dtypes import DTYPES
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.schema_faults import describe_value
from opweave_gen.parsing.sources import Place
from opweave_gen.parsing.spellings import dtype_hint

_WANTED = {
    "bool": "true or false",
    "int": "an int",
    "float": "a float",
    "str": "text",
    "dtype": "a dtype",
}
_HINTS = {
    "bool": "write `true` or `false`, with no quotes",
    "int": "write a whole number, with no quotes",
    "float": "write a number such as 0.5, 1e-5 or .inf, with no quotes",
    "str": "put it in quotes",
}


def check_value(value: Any, type: str, place: Place, what: str, faults: Faults) -> None:
    """`what` names the value in messages, as in "the default of `axis`"."""
    if type == "tensor":
        _check_tensor(value, place, what, faults)
    elif not type.startswith("list["):
        _check_scalar(value, type, place, what, faults)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            check_value(
                item, type[5:-1], place.child(index), f"an item of {what}", faults
            )
    else:
        message = f"{what} must be a {type}, not {describe_value(value)}"
        faults.add(place, message, f"for a list of one, write `[{quote(value)[1:-1]}]`")


def check_choice(
    value: Any, attr: Attr, place: Place, what: str, faults: Faults
) -> None:
    """Text is among the attr's `one_of`; any other type is `check_value`'s to refuse."""
    if attr.one_of and isinstance(value, str) and value not in attr.one_of:
        message = (
            f"{what} is {quote(value)}, not one of {', '.join(map(quote, attr.one_of))}"
        )
        faults.add(place, message, suggest(value, attr.one_of))


def _check_scalar(
    value: Any, type: Any, place: Place, what: str, faults: Faults
) -> None:
    if type == "int" and isinstance(value, str) and value in DTYPES:
        return
    try:
        coerce_attr(value, type)
    except OutOfRange:
        bits = "int64" if type == "int" else "float32"
        hint = f"GE keeps {_WANTED[type]} attr as {bits}"
        faults.add(place, f"{what} is out of range for {bits}", hint)
    except ValueError:
        message = f"{what} must be {_WANTED[type]}, not {describe_value(value)}"
        # An int may be given as a dtype's name.
        meant = dtype_hint(value, single=True) if type in ("int", "dtype") else None
        faults.add(place, message, meant or _HINTS.get(type) or suggest(value, DTYPES))


def _check_tensor(value: Any, place: Place, what: str, faults: Faults) -> None:
    level = [value]
    while level and all(isinstance(row, tuple) for row in level):
        if len({len(row) for row in level}) > 1:
            break
        level = [item for row in level for item in row]
    kinds = {type(item) for item in level}
    if not (kinds <= {bool, int, float} or kinds == {str}):
        hint = "a tensor's rows have one length, and it holds only numbers or only text"
        faults.add(place, f"{what} is not a tensor", hint)
        return
    for item in level:
        if type(item) in (int, float):
            _check_scalar(
                item, type(item).__name__, place, f"an item of {what}", faults
            )
