"""Examples in the one form that is fingerprinted: arguments in order, tensors as tables."""

from __future__ import annotations

import json
import re
from typing import Any

from opweave.core import Example
from opweave.core.dtypes import DTYPES
from opweave_gen.catalog.input_names import report_unknown_input
from opweave_gen.catalog.model import AdapterSpec
from opweave_gen.catalog.torch_calls import complete_torch_call
from opweave_gen.parsing.diagnostics import Faults, quote
from opweave_gen.parsing.sources import Place
from opweave_gen.parsing.spellings import dtypes_meant

SHORT_DTYPES = {
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{"bf16": "bfloat16", "c64": "complex64", "c128": "complex128"},
}
FLAGS = ("parameter", "constant", "dynamic", "python")

_NUMBER = r"-?(?:0|[1-9]\d{0,19})(?:\.\d+)?(?:e[-+]?\d\d?)?"
_START = re.compile(
    rf"(?:{'|'.join([*SHORT_DTYPES, *DTYPES])})[(\[]|[\w.:]+\([\dx, ]*\)"
)
_TENSOR = re.compile(
    r"(\w+)[(\[](\d{1,9}(?:(?:x|, ?)\d{1,9})*)?[)\]]"
    rf"(?: +({_NUMBER})\.\.({_NUMBER}))?((?: +(?:{'|'.join(FLAGS)}))*)",
    re.ASCII,
)


def expand_examples(adapter: AdapterSpec, faults: Faults) -> tuple[Example, ...]:
    examples = []
    for index, written in enumerate(adapter.written.get("examples", ())):
        place = adapter.at("examples", index)
        fields = dict(written)
        for key in written.keys() & {"args", "kwargs", "init"}:
            fields[key] = _arguments(written[key], place.child(key), faults)
        if isinstance(fields.get("args"), dict):
            _put_in_order(fields, adapter, place.child("args"), faults)
        fields["args"] = tuple(fields.get("args", ()))
        fields.setdefault("torch", adapter.written.get("torch"))
        at = place.child("torch") if "torch" in written else adapter.at("torch")
        examples.append(complete_torch_call(Example(**fields), adapter, at, faults))
    return tuple(examples)


def _arguments(group: Any, place: Place, faults: Faults) -> Any:
    def expanded(key: Any, value: Any) -> Any:
        if isinstance(value, list):
            return _arguments(value, place.child(key), faults)
        if isinstance(value, dict):
            _check_table(value, place.child(key), faults)
        elif isinstance(value, str) and _START.match(value):
            return _tensor(value, place.child(key), faults)
        return value

    if isinstance(group, dict):
        return {key: expanded(key, value) for key, value in group.items()}
    return [expanded(index, value) for index, value in enumerate(group)]


def _tensor(text: str, place: Place, faults: Faults) -> dict[str, Any]:
    found = _TENSOR.fullmatch(text)
    if not found or SHORT_DTYPES.get(found[1], found[1]) not in DTYPES:
        hint = _respelled(text) or (
            "write `f32(2x3)`, as a comma ends an entry; a range such as `-1..1` may "
            f"follow, then any of {', '.join(map(quote, FLAGS))}"
        )
        faults.add(place, f"{quote(text)} is not a tensor", hint)
        return {}
    dtype, sizes, low, high, flags = found.groups("")
    tensor: dict[str, Any] = {"shape": list(map(int, re.findall(r"\d+", sizes)))}
    if dtype != "f32":
        tensor["dtype"] = SHORT_DTYPES.get(dtype, dtype)
    if low:
        tensor["range"] = [json.loads(low), json.loads(high)]
    return tensor | dict.fromkeys(flags.split(), True)


def _respelled(text: str) -> str | None:
    """The hint for a tensor whose dtype has another tool's name."""
    word, bracket, rest = re.split(r"([(\[])", text, maxsplit=1)
    meant = dtypes_meant(word)
    if len(meant) != 1 or word in (*SHORT_DTYPES, *DTYPES) or meant[0] not in DTYPES:
        return None
    short = {name: short for short, name in SHORT_DTYPES.items()}
    return f"write `{short.get(meant[0], meant[0])}{bracket}{rest}`"


def _check_table(table: dict[str, Any], place: Place, faults: Faults) -> None:
    key = next((key for key in ("type", "list", "value") if key in table), None)
    for other in table if key else ():
        if other != key and (key != "value" or other == "range"):
            message = f"`{other}` has no effect beside `{key}`"
            faults.add(place.child(other).key, message, "remove one of the two")


def _put_in_order(
    fields: dict[str, Any], adapter: AdapterSpec, place: Place, faults: Faults
) -> None:
    """Named arguments become positional ones, or the constructor's."""
    named, primitive = fields["args"], adapter.signature
    fields["args"] = []
    if "call" in fields:
        message = "names in `args` are the primitive's, and `call` has its own"
        faults.add(place.key, message, "write a list, or use `kwargs`")
        return
    in_constructor = (*primitive.init, *primitive.attrs) if primitive else ()
    order = [n for n in adapter.input_names if primitive and n not in primitive.init]
    for name, value in named.items():
        at = place.child(name).key
        if name in order:
            if skipped := [n for n in order[: order.index(name)] if n not in named]:
                message = (
                    f"{quote(name)} comes after {quote(skipped[0])}, which is missing"
                )
                faults.add(at, message, "give that too, or move this one to `kwargs`")
        elif name not in in_constructor:
            report_unknown_input(adapter.name, primitive, name, at, faults)
        elif name in fields.get("init", ()):
            faults.add(at, f"{quote(name)} is in `init` too", "keep one")
        else:
            fields["init"] = {**fields.get("init", {}), name: value}
    fields["args"] = [named[name] for name in order if name in named]
