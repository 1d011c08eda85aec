"""What an op's signature alone says of an output: its dtype, or else the likeliest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from opweave.core.attrs import RESULT_DTYPE_ATTRS
from opweave.core.descriptors import TensorDesc
from opweave.core.dtypes import DTYPES, DType
from opweave.core.graph import Value
from opweave.core.signature import Port, Signature

_BY_NUMBER: dict[object, DType] = {dtype.value: dtype for dtype in DType}


class OutputRule(NamedTuple):
    """Where one declared output gets its dtype, in order of precedence."""

    alias: int | None  # the input that it updates in place
    attr: str | None
    only: DType | None
    peers: tuple[int, ...]  # inputs that share its dtype
    allowed: frozenset[DType]
    certain: bool


@lru_cache(maxsize=4096)
def output_rules(signature: Signature) -> tuple[OutputRule, ...]:
    return tuple(_rule(signature, port) for port in signature.outputs)


def _rule(signature: Signature, port: Port) -> OutputRule:
    names, allowed = signature.input_names, port.allowed
    if port.like in names:
        return OutputRule(None, None, None, (names.index(port.like),), allowed, True)
    alias = names.index(port.name) if port.name in names else None
    only = next(iter(allowed)) if len(allowed) == 1 else None
    attr = port.like
    if attr and attr in DTYPES and attr not in signature.attr_by_name:
        only, attr = DTYPES[attr], None
    if attr is None and only is None and len(signature.outputs) == 1:
        holders = [
            a.name
            for a in signature.attrs
            if a.type == "tensor"
            or (a.name in RESULT_DTYPE_ATTRS and a.type in ("int", "dtype"))
        ]
        attr = holders[0] if holders else None
    peers = tuple(i for i, p in enumerate(signature.inputs) if p.allowed == allowed)
    certain = alias is not None or attr is not None or only is not None
    return OutputRule(alias, attr, only, peers, allowed, certain)


def infer_output(
    rule: OutputRule,
    inputs: Sequence[Value | None],
    attrs: Mapping[str, Any],
) -> TensorDesc:
    """`inputs` holds one value per declared input: a dynamic port's first."""
    if rule.alias is not None and (updated := inputs[rule.alias]) is not None:
        return updated.desc
    setting = attrs.get(rule.attr) if rule.attr else None
    if setting is not None and hasattr(setting, "shape"):
        return TensorDesc(DType.of(setting.dtype), setting.shape)
    dtype = setting if isinstance(setting, DType) else _BY_NUMBER.get(setting)
    return TensorDesc(dtype or rule.only or _likeliest(rule, inputs))


def _likeliest(rule: OutputRule, inputs: Sequence[Value | None]) -> DType:
    for index in rule.peers:
        if (peer := inputs[index]) is not None:
            return peer.desc.dtype
    dtypes = [value.desc.dtype for value in inputs if value is not None]
    fitting = [dtype for dtype in dtypes if dtype in rule.allowed]
    return fitting[0] if fitting else min(rule.allowed, key=lambda d: d.value)
