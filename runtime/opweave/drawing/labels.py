"""What a node shows, as one of Graphviz's HTML-like tables."""

from __future__ import annotations

import html
import math
from collections import Counter
from collections.abc import Collection
from typing import Any

import numpy as np

from opweave.core import DType, Node, TensorDesc, Value
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES
from opweave.drawing.folding import Box
from opweave.drawing.layers import is_weight
from opweave.errors import counted, some_of
from opweave.files.wire.opaque import OpaqueAttr, RawTensor

INK, FAINT, LINE = "#1f2933", "#616e7c", "#9aa5b1"
_LAYER, _FOCUS = "#bfe8e4", "#ffb3c1"
_MAX_TEXT = 48
_MAX_ELEMENTS = 8
_MAX_TENSOR_TEXT = 30


def text(content: str, size: int = 9, color: str = FAINT, bold: bool = False) -> str:
    """`content` as markup that shows it, whatever characters it has."""
    if len(content) > _MAX_TEXT:
        content = f"{content[: _MAX_TEXT // 2 - 1]}…{content[-_MAX_TEXT // 2 :]}"
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in content) or " "
    # Graphviz expands \N and the like even here.
    markup = html.escape(shown).replace("\\", "\\\\")
    markup = f"<b>{markup}</b>" if bold else markup
    return f'<font point-size="{size}" color="{color}">{markup}</font>'


def node_table(
    node: Node, inlined: Collection[int], shown: list[Value], marked: bool
) -> str:
    """Connected inputs on top, then the op with its attrs, then the outputs `shown`.

    The weights at the input positions `inlined` are lines of text, in place of ports.
    """
    inputs = {
        position: _port_name(node.input_names, position)
        for position, value in enumerate(node.inputs)
        if value is not None and position not in inlined
    }
    outputs = {
        value.index: f"{_port_name(node.output_names, value.index)}: {value.desc}"
        + f" {value.desc.format}" * (value.desc.format != "ND")
        for value in shown
    }
    lines = [text(f" {node.type} ", 12, INK, bold=True)]
    if node.name != node.type:
        lines.append(text(node.name))
    lines += [text(line, color=INK) for line in _attr_lines(node)]
    lines += [
        text(f" {_port_name(node.input_names, position)}: {_weight_text(value)} ")
        for position, value in enumerate(node.inputs)
        if value is not None and position in inlined
    ]
    return _table(inputs, lines, outputs, _FOCUS if marked else _color(node))


def box_table(box: Box, results: list[Value]) -> str:
    """A folded layer: its name, its ops by number, its weights, and what leaves it."""
    inner = {g for node in box.nodes for each in node.subgraphs for g in each.walk()}
    nodes = [*box.nodes, *(node for graph in inner for node in graph.nodes)]
    ops = Counter(
        n.type for n in nodes if not is_weight(n) and n.type not in INPUT_TYPES
    )
    title = [*filter(None, ["".join(box.layer or ())])]
    title += [f"part {box.part}"] * bool(box.part)
    lines = [text(f"  {', '.join(title)}  ", 12, INK, bold=True)]
    if box.part:
        lines.append(text(f" from {box.nodes[0].name} "))
    kinds = [f"{n} {op}" for op, n in sorted(ops.items(), key=lambda e: (-e[1], e[0]))]
    lines += [
        text(f" {', '.join(kinds[i : i + 2])} ", color=INK) for i in (0, 2) if kinds[i:]
    ]
    weights = (v.shape or () for node in nodes if is_weight(node) for v in node.outputs)
    elements = sum(max(0, math.prod(shape)) for shape in weights)
    lines.append(text(f" {counted(ops.total(), 'op')}, {counted(elements, 'weight')} "))
    descs = some_of(dict.fromkeys(str(value.desc) for value in results), 2)
    return _table({}, lines, {0: descs} if descs else {}, _LAYER)


def _weight_text(value: Value) -> str:
    node = value.node
    if node.type in CONSTANT_TYPES and "value" in node.attrs:
        return _value_text(node.attrs["value"])
    return node.name if node.type == "Variable" else str(value.desc)


def _table(
    inputs: dict[int, str], lines: list[str], outputs: dict[int, str], color: str
) -> str:
    body = "".join(f'<tr><td cellpadding="1">{line}</td></tr>' for line in lines)
    rows = [
        _port_row("i", inputs),
        f'<table border="0" cellspacing="0" cellpadding="0">{body}</table>',
        _port_row("o", outputs),
    ]
    cells = "".join(f'<tr><td cellpadding="0">{r}</td></tr>' for r in rows if r)
    return (
        f'<table border="1" cellborder="0" cellspacing="0" cellpadding="0" '
        f'color="{LINE}" bgcolor="{color}">{cells}</table>'
    )


def _port_name(names: tuple[str, ...], position: int) -> str:
    return names[position] if position < len(names) else str(position)


def _port_row(side: str, labels: dict[int, str]) -> str:
    cells = "".join(
        f'<td port="{side}{position}" bgcolor="#ffffff99">{text(label, 8)}</td>'
        for position, label in labels.items()
    )
    return cells and (
        f'<table border="0" cellspacing="1" cellpadding="2"><tr>{cells}</tr></table>'
    )


def _color(node: Node) -> str:
    if node.type in INPUT_TYPES:
        return "#c6f0d4"
    if node.type in CONSTANT_TYPES:
        return "#eceff3"
    if node.type == "Variable":
        return "#fdeeb8"
    if node.subgraphs:
        return "#e4d9fb"
    return "#fdd5c2" if node.signature and node.signature.written_inputs else "#cfe4fb"


def _attr_lines(node: Node) -> list[str]:
    """The attrs that differ from their defaults; a Data node's index in any case."""
    defaults = node.signature.defaults if node.signature else {}
    return [
        f" {name} = {_value_text(value)} "
        for name, value in node.attrs.items()
        if name not in defaults
        or node.type in INPUT_TYPES
        or not np.array_equal(value, defaults[name])
    ]


def _value_text(value: Any) -> str:
    if isinstance(value, OpaqueAttr):
        return f"({value.kind})"
    if isinstance(value, np.ndarray) and 0 < value.size <= _MAX_ELEMENTS:
        elements = _value_text(value.tolist())
        if len(elements) <= _MAX_TENSOR_TEXT:
            return elements
    if isinstance(value, (np.ndarray, RawTensor)):
        return str(TensorDesc(DType.of(value.dtype), value.shape))
    if isinstance(value, (tuple, list)):
        return f"[{', '.join(map(_value_text, value))}]"
    return f"{value:.6g}" if isinstance(value, float) else str(value)
