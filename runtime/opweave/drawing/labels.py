"""What a node shows, as one of Graphviz's HTML-like tables."""

from __future__ import annotations

import html
from typing import Any

import numpy as np

from opweave.core import DType, Node, TensorDesc
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES
from opweave.files.wire.opaque import OpaqueAttr, RawTensor

INK, FAINT, LINE = "#1f2933", "#616e7c", "#9aa5b1"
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


def node_table(node: Node) -> str:
    """Connected inputs on top, then the op with its attrs, then its outputs."""
    inputs = {
        position: _port_name(node.input_names, position)
        for position, value in enumerate(node.inputs)
        if value is not None
    }
    outputs = {
        value.index: f"{_port_name(node.output_names, value.index)}: {value.desc}"
        + f" {value.desc.format}" * (value.desc.format != "ND")
        for value in node.outputs
    }
    lines = [text(f" {node.type} ", 12, INK, bold=True)]
    if node.name != node.type:
        lines.append(text(node.name))
    lines += [text(line, color=INK) for line in _attr_lines(node)]
    body = "".join(f'<tr><td cellpadding="1">{line}</td></tr>' for line in lines)
    rows = [
        _port_row("i", inputs),
        f'<table border="0" cellspacing="0" cellpadding="0">{body}</table>',
        _port_row("o", outputs),
    ]
    cells = "".join(f'<tr><td cellpadding="0">{r}</td></tr>' for r in rows if r)
    return (
        f'<table border="1" cellborder="0" cellspacing="0" cellpadding="0" '
        f'color="{LINE}" bgcolor="{_color(node)}">{cells}</table>'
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
