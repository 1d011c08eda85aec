"""A first adapter for a primitive that has none, guessed from one of its nodes."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

import numpy as np

from opweave.core import Signature
from opweave.core.source import Primitive, SourceNode
from opweave.lowering.analysis import Analysis
from opweave.lowering.settings import is_bookkeeping
from opweave.registry import Registry


def adapter_stub(
    primitive: Primitive,
    node: SourceNode,
    nearest_ops: Sequence[str],
    analysis: Analysis,
    registry: Registry,
) -> str:
    """YAML for the `adapters` table. What cannot be guessed is spelled TODO."""
    signature = (
        registry.op(nearest_ops[0]).signature if nearest_ops else Signature("TODO")
    )
    constants = analysis.model.constants
    ports = [port.name for port in signature.inputs if port.kind != "unconnected"]
    attrs = {name: name for name in primitive.attrs if not is_bookkeeping(name)}
    spare_attrs = [name for name in signature.attr_by_name if name not in attrs]
    tables: dict[str, dict[str, str]] = {"inputs": {}, "input_attrs": {}, "attrs": {}}
    operands = [name for name in node.inputs if name not in analysis.monads]
    declared = (pack.unmapped.get(primitive.name) for pack in reversed(registry.packs))
    names = dict(enumerate(next(filter(None, declared), ()), 1))
    for position, name in enumerate(operands, 1):
        key = _scalar(names[position]) if position in names else str(position)
        is_setting = name in constants and not isinstance(constants[name], np.ndarray)
        if is_setting and not ports:
            tables["input_attrs"][key] = spare_attrs.pop(0) if spare_attrs else "TODO"
        else:
            tables["inputs"][key] = ports.pop(0) if ports else "TODO"
    for name in sorted(attrs):
        tables["attrs"][_scalar(name)] = (
            name if name in signature.attr_by_name else "TODO"
        )

    note = (
        "a guess from the name"
        if nearest_ops
        else "or a `rewrite`, or an op of your own"
    )
    lines = [f"  {_scalar(primitive.name)}:", f"    op: {signature.type}  # {note}"]
    for key, table in tables.items():
        if table:
            entries = ", ".join(
                f"{source}: {_scalar(to)}" for source, to in table.items()
            )
            lines.append(f"    {key}: {{{entries}}}")
    return "\n".join(lines)


def _scalar(text: str) -> str:
    """`text` as YAML that stays text."""
    is_plain = re.fullmatch(r"[A-Za-z_]\w*", text, re.ASCII)
    return (
        text
        if is_plain and text.lower() not in ("true", "false", "null")
        else json.dumps(text)
    )
