"""The notation of a record's `torch` key. It is parsed and walked, and never compiled."""

from __future__ import annotations

import ast
from collections.abc import Iterator

_PARTS = (
    *(ast.Call, ast.keyword, ast.Name, ast.Load, ast.Constant, ast.Subscript),
    *(ast.Tuple, ast.List, ast.UnaryOp, ast.USub),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div),
)
_LONGEST = 500
# They reach outside the process.
_REFUSED = ("from_file", "save", "_print")


def parse_call(text: str) -> ast.expr:
    """The tree of `text`, or a ValueError that says what the notation lacks."""
    if len(text) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    try:
        tree = ast.parse(text.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(error.msg) from error
    for node in ast.walk(tree):
        if isinstance(node, ast.expr) and not all(map(_is_allowed, _own_parts(node))):
            raise ValueError(f"`{ast.unparse(node)}` is not part of the notation")
    if isinstance(tree, ast.Name) and not is_operator_name(tree.id):
        raise ValueError(f"`{tree.id}` is not an operator on tensors")
    return tree


def is_operator_name(name: str) -> bool:
    return name not in _REFUSED and not name.startswith("__")


def value_names(tree: ast.expr) -> list[ast.Name]:
    """The names that stand for values rather than operators. A bare name is an operator."""
    callees = [tree, *(n.func for n in ast.walk(tree) if isinstance(n, ast.Call))]
    return [n for n in ast.walk(tree) if isinstance(n, ast.Name) and n not in callees]


def _own_parts(node: ast.expr) -> Iterator[ast.AST]:
    yield node
    yield from (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr))


def _is_allowed(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and is_operator_name(node.func.id)
    if isinstance(node, ast.keyword):
        return node.arg is not None
    return isinstance(node, _PARTS)
