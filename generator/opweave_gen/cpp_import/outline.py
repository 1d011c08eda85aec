"""The statements, variables and functions of C++ code, found without knowing its types."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    closer,
    spelling,
    split,
    unqualified,
)

_SCOPES = ("namespace", "class", "struct")
_LABELS = ("public:", "private:", "protected:")
_BEFORE_A_BLOCK = (")", "}", "const", "noexcept", "override", "else", "do", "try")
_KEYWORDS = ("return", "else", "using", "typedef", "delete", "throw", "goto", "case")
_MAX_TEMPLATE_TOKENS = 60


class Variable(NamedTuple):
    name: str
    type: Tokens
    # `= ...`, `(...)`, `{...}` or nothing.
    initializer: Tokens

    @property
    def is_reference(self) -> bool:
        return any(token.text in ("&", "*") for token in self.type)


class Function(NamedTuple):
    parameters: list[Tokens]
    # A constructor's list of bases and members.
    initializers: Tokens
    body: Tokens


class Outline:
    """What a file defines, by name and then by class; "" stands for no class."""

    def __init__(self, tokens: Tokens) -> None:
        self.variables: dict[str, dict[str, Variable]] = {}
        self.functions: dict[str, dict[str, list[Function]]] = {}
        self._read(tokens, "")

    def _read(self, tokens: Tokens, owner: str) -> None:
        for piece in pieces(tokens):
            if piece[0].text in (*_SCOPES, "extern") and piece[-1].text == "}":
                inner = piece[1].text if piece[0].text in ("class", "struct") else owner
                self._read(piece[find(piece, "{") + 1 : -1], inner)
            elif found := _function(piece):
                owners = self.functions.setdefault(found[0], {})
                owners.setdefault(owner, []).append(found[1])
            else:
                for each in variables(piece):
                    self.variables.setdefault(each.name, {})[owner] = each


def plain(tokens: Tokens) -> list[Token]:
    """Without namespaces and template arguments, and with `.` for `->`."""
    result: list[Token] = []
    index = 0
    while index < len(tokens):
        token, last = tokens[index], result[-1] if result else Token("", 0)
        end = _template_end(tokens, index) if last.is_name else None
        if token.text == ">" and last.text == "-":
            result[-1] = last._replace(text=".")
        elif end is None:
            result.append(token)
        elif last.text == "numeric_limits":
            # Its argument decides the value, so it becomes a part of the member's name.
            name = spelling(unqualified(tokens[index + 1 : end]))
            member = spelling(tokens[end + 2 : end + 3])
            result[-1], end = last._replace(text=f"{name}_{member}"), end + 4
        index = (end or index) + 1
    return unqualified(result)


def _template_end(tokens: Tokens, start: int) -> int | None:
    if tokens[start].text != "<":
        return None
    depth = 0
    for index, token in enumerate(tokens[start : start + _MAX_TEMPLATE_TOKENS], start):
        depth += {"<": 1, ">": -1}.get(token.text, 0)
        if depth == 0:
            return index
        if not (token.is_name or token.text.isdigit() or token.text in "<>::,*"):
            break
    return None


def outermost(tokens: Tokens) -> Iterator[tuple[int, str]]:
    """The tokens outside brackets. A bracket stands for all that it holds."""
    index = 0
    while index < len(tokens):
        yield index, tokens[index].text
        if tokens[index].text in ("(", "{"):
            index = closer(tokens, index) or len(tokens)
        index += 1


def find(tokens: Tokens, *texts: str) -> int:
    """The first of `texts` outside brackets, or else the end."""
    return next((i for i, text in outermost(tokens) if text in texts), len(tokens))


def pieces(tokens: Tokens) -> Iterator[Tokens]:
    """Each statement or definition, less its semicolon."""
    start, is_assignment = 0, False
    for index, text in outermost(tokens):
        stop = resume = index
        if index < start:
            continue
        if spelling(tokens[index : index + 2]) in _LABELS:
            resume = index + 2
        elif text == ";":
            resume = index + 1
        elif text == "{" and not is_assignment and _is_block(tokens, start, index):
            stop = resume = (closer(tokens, index) or len(tokens)) + 1
        # A macro's call may have no semicolon, but it cannot go on with a scope.
        elif text not in _SCOPES or tokens[start].text in ("enum", "using"):
            is_assignment |= text == "="
            continue
        if start < stop:
            yield tokens[start:stop]
        start, is_assignment = resume, False
    if start < len(tokens):
        yield tokens[start:]


def _is_block(tokens: Tokens, start: int, brace: int) -> bool:
    return (
        brace == start
        or tokens[start].text in _SCOPES
        or spelling(tokens[start:brace][:3]) == 'extern"C"'
        or tokens[brace - 1].text in _BEFORE_A_BLOCK
    )


def variables(piece: Tokens) -> list[Variable]:
    """What a statement declares, if it is a declaration."""
    found: list[Variable] = []
    for part in split(piece):
        head = part[: find(part, "=", "(", "{", "[")]
        kind = found[0].type if found else head[:-1]
        if not (kind and head and head[-1].is_name and kind[0].is_name):
            return []
        if any(t.text in _KEYWORDS or not (t.is_name or t.text in "&*") for t in head):
            return []
        rest = part[len(head) :]
        if spelling(rest[:1]) == "[":
            kind = [head[-1]._replace(text="array")]
            rest = rest[find(rest, "]") + 1 :]
        found.append(Variable(head[-1].text, kind, rest))
    return found


def _function(piece: Tokens) -> tuple[str, Function] | None:
    colon = find(piece, ":")
    calls = [index for index, text in outermost(piece[:colon]) if text == "("]
    if not calls or piece[-1].text != "}" or find(piece, "=") < len(piece):
        return None
    is_destructor = spelling(piece[: calls[-1] - 1][-1:]) == "~"
    name = "~" * is_destructor + piece[calls[-1] - 1].text
    return name, function(piece[calls[-1] :])


def function(tokens: Tokens) -> Function:
    """From the bracket of its parameters, if it has one, to the end of its body."""
    body = max((i for i, text in outermost(tokens) if text == "{"), default=0)
    parameters = tokens[1 : closer(tokens, 0)] if body else ()
    return Function(
        [part for part in split(parameters) if spelling(part) != "void"],
        tokens[find(tokens, ":") + 1 : body],
        tokens[body + 1 : -1],
    )
