"""Laying a prototype over an op's record, which knows what no prototype says."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opweave.core.dtypes import DTYPES, DType, expand_dtypes
from opweave.core.replacing import successors

TABLES = ("inputs", "attrs", "outputs", "subgraphs")
_PORT_FACTS = ("unconnected", "written", "gradient", "like", "counted_by")


def as_table(entry: Any, key: str) -> dict[str, Any]:
    """A port or an attr in its long form. `key` is what its short form holds."""
    return dict(entry) if isinstance(entry, dict) else {key: entry}


def inherit(own: Mapping[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    """`own`, and each fact of `known` that it does not state and that still applies."""
    data = {k: own.get(k, v) for k, v in known.items() if k in own or k not in TABLES}
    data |= own
    names = {name: name for t in ("attrs", "subgraphs") for name in own.get(t, ())}
    names |= successors(list(known.get("inputs", ())), list(own.get("inputs", ())))
    for table in {"inputs", "outputs"} & own.keys() & known.keys():
        data[table] = dict(own[table])
        for old, new in successors(list(known[table]), list(own[table])).items():
            data[table][new] = _port(own[table][new], known[table][old], names)
    if "attrs" in own:
        data["attrs"] = {
            name: _attr(entry, known.get("attrs", {}).get(name))
            for name, entry in own["attrs"].items()
        }
    if "undeclared_attrs" in known and "undeclared_attrs" not in own:
        undeclared = known["undeclared_attrs"].items()
        data["undeclared_attrs"] = {
            name: type for name, type in undeclared if name not in own.get("attrs", ())
        }
    has_same_inputs = len(own.get("inputs", ())) == len(known.get("inputs", ()))
    if "elementwise" not in own and not (has_same_inputs and own.get("outputs")):
        data.pop("elementwise", None)
    return data


def _port(own: Any, known: Any, names: Mapping[str, str]) -> Any:
    stated, facts = as_table(own, "dtypes"), as_table(known, "dtypes")
    facts = {key: facts[key] for key in _PORT_FACTS if key in facts.keys() - stated}
    for key in facts.keys() & {"like", "counted_by"}:
        if facts[key] in names:
            facts[key] = names[facts[key]]
        elif not _lists(stated, facts[key]):
            del facts[key]
    if not stated.get("dynamic"):
        facts.pop("counted_by", None)
    if stated.get("dynamic") or stated.get("optional"):
        facts.pop("unconnected", None)
    return stated | facts if facts else own


def _lists(port: Mapping[str, Any], dtype: str) -> bool:
    return DTYPES.get(dtype) in dtypes_of(port)


def dtypes_of(port: Any, key: str = "dtypes") -> frozenset[DType]:
    names = as_table(port, "dtypes").get(key, "any" if key == "dtypes" else ())
    return expand_dtypes((names,) if isinstance(names, str) else tuple(names))


def _attr(own: Any, known: Any) -> Any:
    stated, choices = as_table(own, "type"), as_table(known, "type").get("one_of")
    if not choices or "one_of" in stated or stated.get("type") != "str":
        return own
    default = stated.get("default")
    more = [] if default is None or default in choices else [default]
    return stated | {"one_of": [*choices, *more]}
