"""The values of constant C++ expressions: numbers, strings and lists of them."""

from __future__ import annotations

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.dtype_names import dtype_name
from opweave_gen.cpp_import.source import Location
from opweave_gen.cpp_import.tokens import Tokens, UnreadableError, spelling, tokenize
from opweave_gen.parsing.diagnostics import quote

MAX_DEPTH = 8
MAX_TOKENS = 500

_KNOWN = {
    "true": True,
    "false": False,
    "UNKNOWN_SHAPE": [-1],
    "UNKNOWN_RANK": [-2],
    "UNKNOWN_DIM": -1,
    "INT32_MAX": 2**31 - 1,
    "INT_MAX": 2**31 - 1,
    "INT64_MAX": 2**63 - 1,
    # `numeric_limits`, as `outline.plain` spells its members.
    **dict.fromkeys(("int_max", "int32_t_max"), 2**31 - 1),
    **dict.fromkeys(("int_min", "int32_t_min"), -(2**31)),
    "int64_t_max": 2**63 - 1,
    "int64_t_min": -(2**63),
    "float_max": (2 - 2**-23) * 2**127,
    "float_lowest": -(2 - 2**-23) * 2**127,
    "float_epsilon": 2**-23,
    "float_infinity": math.inf,
}
# Constants of MindSpore 1.x whose text is not their own name.
_IRREGULAR_NAMES = {
    "kNameApplyAdam": "Adam",
    "kNameApplyAdagradV2D": "ApplyAdagradV2",
    "kNameApplyAddSignD": "ApplyAddSign",
    "kNameSparseApplyAdagradV2D": "SparseApplyAdagradV2",
    "kNameSparseApplyProximalAdagradD": "SparseApplyProximalAdagrad",
    "kNameSparseApplyFtrlV2D": "SparseApplyFtrlV2",
    "kNameParam": "parameter",
    "kNameCustomOp": "Custom",
}
_NAME_CONSTANT = re.compile(r"k(?:Name|Prim)?([A-Z]\w*?)(?:OpName)?")
_NUMBER = re.compile(r"(0[xX][0-9a-fA-F]+|[\d.]+(?:[eE][-+]?\d+)?)[uUlLfF]*")
_OCTAL = re.compile(r"0[0-7]+")
_PUNCTUATION = {"{": "[", "}": "]", "::": "."}
# Wrappers that leave a constant's value as it is.
_TRANSPARENT = re.compile(
    r"- > name \( \)|\. c_str \( \)|static_cast < [\w .]{1,40} >|\bMakeValue\b"
    r"|(?:std \. )?\b(?:string|u?int\d+_t|size_t|float|double) (?=\()"
)
_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: a / b if float in (type(a), type(b)) else int(a / b),
}


def evaluate(
    tokens: Tokens, where: Location, constants: Constants, kind: type | None = None
) -> Any:
    """The value, held to `kind` if given. A `str` that no header defines is guessed."""
    use = _Use(constants, where, guess=kind is str)
    try:
        value = use.evaluate(tokens, where.file.path, 0)
    # Python's parser answers deep nesting with the last two.
    except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError):
        raise UnreadableError(f"cannot evaluate {quote(spelling(tokens))}") from None
    if kind in (str, int) and isinstance(value, list) and len(value) == 1:
        # A scalar may be initialized in braces.
        value = value[0]
    if kind and type(value) is not kind:
        wanted = {str: "a name", int: "a position", list: "a list"}[kind]
        raise UnreadableError(f"{quote(spelling(tokens))} is not {wanted}")
    return value


class _Use:
    """One expression, respelled for Python's parser, and the constants it leads to."""

    def __init__(self, constants: Constants, where: Location, guess: bool) -> None:
        self.constants, self.where, self.guess = constants, where, guess
        self.budget = 20 * MAX_TOKENS

    def evaluate(self, tokens: Tokens, path: Path, depth: int) -> Any:
        self.budget -= len(tokens)
        if depth > MAX_DEPTH or len(tokens) > MAX_TOKENS or self.budget < 0:
            raise ValueError
        strings = [token.text for token in tokens if token.text[0] == '"']
        # Strings stay out of the rewriting, as `""` stands in for each.
        text = " ".join(_as_python(token.text) for token in tokens)
        pieces = _TRANSPARENT.sub("", text).strip().removeprefix(". ").split('""')
        text = "".join(a + b for a, b in zip(pieces, [*strings, ""], strict=True))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text, mode="eval")
        return self.node(tree.body, path, depth)

    def node(self, node: ast.expr, path: Path, depth: int) -> Any:
        def number(operand: ast.expr) -> Any:
            value = self.node(operand, path, depth)
            if not isinstance(value, (int, float)) or abs(value) > 1e300:
                raise ValueError
            return value

        match node:
            case ast.Constant(str() as text):
                # A lone surrogate could be written to no file.
                return text.encode().decode()
            case ast.Constant(int() | float() as value) if abs(value) < 1e300:
                return value
            case ast.List(items):
                return [self.node(item, path, depth) for item in items]
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return -number(operand) if type(sign) is ast.USub else number(operand)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](number(left), number(right))
            case ast.Name(name):
                return self.constant(name, None, path, depth)
            case ast.Attribute(ast.Name(space) | ast.Attribute(attr=space), name):
                return self.constant(name, space, path, depth)
        raise ValueError

    def constant(self, name: str, space: str | None, path: Path, depth: int) -> Any:
        if name in _KNOWN:
            return _KNOWN[name]
        if name.startswith("DT_") and dtype_name(name):
            return dtype_name(name)
        if index := re.fullmatch(r"kIndex(\d{1,4})", name):
            return int(index[1])
        definitions = self.constants.find(name, space, path)[:8]
        if not definitions:
            return self.guessed(name)
        first, *others = (
            self.evaluate(
                list(islice(tokenize(d.text), MAX_TOKENS + 1)), d.path, depth + 1
            )
            for d in definitions
        )
        if any(other != first for other in others):
            taken = f"took {quote(first)} from {definitions[0].path.name}"
            self.warn(f"headers disagree on {quote(name)}; {taken}")
        return first

    def guessed(self, name: str) -> str:
        missing = f"no header defines {quote(name)}"
        found = _NAME_CONSTANT.fullmatch(name)
        if not (self.guess and found):
            raise UnreadableError(f"{missing}; name its folder with -I")
        text = _IRREGULAR_NAMES.get(name, found[1])
        if name.startswith("kAttr"):
            text = re.sub(r"(?<!^)(?=[A-Z])", "_", name.removeprefix("kAttr")).lower()
        self.warn(f"{missing}; guessed {quote(text)} (name its folder with -I)")
        return text

    def warn(self, message: str) -> None:
        self.where.file.warn(self.where.offset, message)


def _as_python(token: str) -> str:
    if token[0] == '"':
        return '""'
    if token != "." and (number := _NUMBER.fullmatch(token)):
        return f"0o{number[1]}" if _OCTAL.fullmatch(number[1]) else number[1]
    if token == "#":
        raise ValueError
    return _PUNCTUATION.get(token, token)
