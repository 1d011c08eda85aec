"""Follows the plain C++ of a constructor: variables, calls, helpers and range loops.

Nothing is compiled or run. A value that takes more than that is unknown, which is a
fault only where the value is needed.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from opweave_gen.cpp_import.outline import (
    Function,
    Outline,
    Variable,
    find,
    function,
    outermost,
    pieces,
    variables,
)
from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    UnreadableError,
    closer,
    spelling,
    split,
)
from opweave_gen.parsing.diagnostics import quote

MAX_STEPS = 50_000
MAX_LIST = 10_000

# Arguments are worked out on demand, since most do not matter to a spec.
Arguments: TypeAlias = Sequence[Callable[[], Any]]
_Scope: TypeAlias = ChainMap[str, Any]

_CONTROL = frozenset({"if", "else", "for", "while", "do", "switch", "try", "catch"})
_JUMPS = frozenset({"return", "break", "continue", "goto"})
_READS = (".size", ".cbegin", ".cend")
_CHANGES = re.compile(r"=[^=]|[-+*/]=|\+\+|--")
# The key under which a scope keeps its function's body.
_BODY = ""
_LISTS = ("vector", "array", "initializer_list")
_CASTS = re.compile(r"static_cast|string|move|float|double|u?int(\d+_t)?|size_t")


class Object(ABC):
    """A C++ object whose methods the caller knows."""

    @abstractmethod
    def call(self, method: Token, arguments: Arguments, /) -> Any: ...


class Library(NamedTuple):
    """What the code uses and does not define."""

    this: Object
    # Each class whose objects can be made, to what makes a new one.
    classes: Mapping[str, Callable[[], Object]]
    # The calls that must not be missed.
    essential: frozenset[str]
    # The value of a constant expression that names nothing of the file's own.
    constant: Callable[[Tokens], Any]
    # Told of a statement that matters and cannot be followed.
    fault: Callable[[str, Token], None]


class _Unknown(NamedTuple):
    reason: str


class _Closure(NamedTuple):
    function: Function
    scope: _Scope


class _Range(NamedTuple):
    """What `begin()` and `end()` give."""

    items: list[Any]


class _ReturnedError(Exception):
    """Carries a function's result out of its body."""


class Interpreter:
    def __init__(self, outline: Outline, owner: str, library: Library) -> None:
        self._outline, self._owner, self._library = outline, owner, library
        self._globals: _Scope = ChainMap({"this": library.this})
        self._steps = 0

    def evaluate(self, tokens: Tokens) -> Any:
        return self._value(tokens, self._globals)

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise RecursionError

    def _block(self, tokens: Tokens, scope: _Scope) -> None:
        for piece in pieces(tokens):
            try:
                self._statement(piece, scope)
            except UnreadableError as error:
                self._give_up(piece, scope, str(error))

    def _statement(self, piece: Tokens, scope: _Scope) -> None:
        self._step()
        first = piece[0].text
        if first == "{":
            self._block(piece[1:-1], scope.new_child())
        elif first == "return":
            raise _ReturnedError(self._attempt(partial(self._value, piece[1:], scope)))
        elif first == "for":
            self._loop(piece, scope)
        elif first in _CONTROL or first in _JUMPS:
            raise UnreadableError(f"{quote(first)} is not followed")
        elif declared := variables(piece):
            for each in declared:
                scope[each.name] = None
                scope[each.name] = self._initial(each, scope)
        elif piece[0].is_name and spelling(piece[1:2]) == "=":
            home = next((m for m in scope.maps if first in m), self._globals)
            home[first] = _copied(self._value(piece[2:], scope))
        else:
            self._value(piece, scope)

    def _loop(self, piece: Tokens, scope: _Scope) -> None:
        end = closer(piece, 1) or 1
        head = piece[2:end]
        colon = find(head, ":")
        if not 0 < colon < len(head):
            raise UnreadableError("a `for` that counts is not followed")
        for item in list(_list(self._value(head[colon + 1 :], scope))):
            self._block(piece[end + 1 :], scope.new_child({head[colon - 1].text: item}))

    def _give_up(self, piece: Tokens, scope: _Scope, reason: str) -> None:
        """What the statement may have changed is unknown from here on."""
        reached = self._reached(piece, scope)
        leaves = piece[0].text in _CONTROL | _JUMPS and any(
            t.text in _JUMPS for t in piece
        )
        if leaves and not self._matters(self._reached(scope[_BODY], scope)):
            raise _ReturnedError(_Unknown(reason))
        if leaves or self._matters(reached):
            self._library.fault(reason, piece[0])
        for index, name in enumerate(token.text for token in reached):
            after = spelling(reached[index + 1 : index + 3])
            home = next((m for m in scope.maps if name in m), self._globals)
            declared = self._outline.variables.get(name, {}).values()
            if home is self._globals and any(
                "const" in spelling(v.type) for v in declared
            ):
                continue
            is_list = type(home[name]) is list if name in home else bool(declared)
            is_set = name in home and (home[name] is None or _CHANGES.match(after))
            if is_set or (is_list and after not in _READS):
                home[name] = _Unknown(reason)

    def _reached(self, tokens: Tokens, scope: _Scope) -> list[Token]:
        """`tokens`, and the body of each helper that they lead to."""
        reached, seen = list(tokens), set()
        for token in reached:
            if token.text not in seen:
                seen.add(token.text)
                known = scope.get(token.text)
                own = [known.function] if type(known) is _Closure else []
                for helper in own or self._named(token.text):
                    reached += helper.body
        return reached

    def _matters(self, tokens: Tokens) -> bool:
        called = (name for name, after in pairwise(tokens) if after.text == "(")
        return any(name.text in self._library.essential for name in called)

    def _initial(self, variable: Variable, scope: _Scope) -> Any:
        kind, tokens = variable.type[-1], variable.initializer
        if spelling(tokens[:1]) == "=":
            value = self._value(tokens[1:], scope)
        elif kind.text in self._library.classes or kind.text in _LISTS:
            value = self._value([kind, *tokens] if tokens else _called(kind), scope)
        else:
            value = self._value(tokens, scope)
        is_scalar = _CASTS.fullmatch(kind.text) or kind.text == "DataType"
        if is_scalar and tokens and tokens[0].text == "{" and len(_list(value)) == 1:
            value = value[0]
        return value if variable.is_reference else _copied(value)

    def _attempt(self, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except UnreadableError as error:
            return _Unknown(str(error))

    def _value(self, tokens: Tokens, scope: _Scope) -> Any:
        self._step()
        if spelling(tokens[:1]) == "[":
            return _Closure(function(tokens[find(tokens, "]") + 1 :]), scope)
        if spelling(tokens[:1]) in ("*", "&"):
            return self._value(tokens[1:], scope)
        signs = [i for i, text in outermost(tokens) if text in ("+", "-", "*", "/")]
        if not signs:
            return self._chain(tokens, scope)
        literals: list[Token] = []
        for start, stop in pairwise([-1, *signs, len(tokens)]):
            if operand := tokens[start + 1 : stop]:
                number = self._chain(operand, scope)
                if not isinstance(number, (int, float)):
                    raise _cannot(tokens)
                literals.append(operand[0]._replace(text=f"({number:+})"))
            literals += tokens[stop : stop + 1]
        return self._library.constant(literals)

    def _chain(self, tokens: Tokens, scope: _Scope) -> Any:
        """A first term, then its members, calls and subscripts."""
        value, index = self._term(tokens, scope)
        while index < len(tokens):
            mark, name = tokens[index].text, tokens[min(index + 1, len(tokens) - 1)]
            if mark == "." and spelling(tokens[index + 2 : index + 3]) == "(":
                arguments, index = self._arguments(tokens, index + 2, scope)
                value = self._method(value, name, arguments)
            elif mark == "." and value is self._library.this:
                value, index = self._variable(name, self._globals), index + 2
            elif mark == "." and name.text in ("first", "second"):
                value, index = _item(value, int(name.text == "second")), index + 2
            elif mark == "[":
                end = index + find(tokens[index:], "]")
                key = self._value(tokens[index + 1 : end], scope)
                value, index = _item(value, key), end + 1
            elif mark == "(" and type(value) is _Closure:
                arguments, index = self._arguments(tokens, index, scope)
                value = self._run(value, arguments)
            else:
                raise _cannot(tokens)
        return value

    def _term(self, tokens: Tokens, scope: _Scope) -> tuple[Any, int]:
        if not tokens:
            raise UnreadableError("a value is missing")
        first, following = tokens[0], spelling(tokens[1:2])
        if first.text in ("(", "{"):
            arguments, end = self._arguments(tokens, 0, scope)
            if first.text == "{":
                return [argument() for argument in arguments], end
            if len(arguments) != 1:
                raise _cannot(tokens)
            if _CASTS.fullmatch(following) and end == 3 and tokens[end:]:
                return self._term(tokens[end:], scope)[0], len(tokens)
            return arguments[0](), end
        if not first.is_name:
            end = find(tokens, ".", "[")
            return self._library.constant(tokens[:end]), end
        if following == "{" and first.text in _LISTS:
            items, end = self._term(tokens[1:], scope)
            is_count = [type(item) for item in items] == [int, str]
            return _new_list(items) if is_count else items, end + 1
        if following in ("(", "{") and first.text not in scope:
            arguments, end = self._arguments(tokens, 1, scope)
            return self._call(first, arguments), end
        return self._variable(first, scope), 1

    def _arguments(
        self, tokens: Tokens, opener: int, scope: _Scope
    ) -> tuple[Arguments, int]:
        end = closer(tokens, opener)
        if end is None:
            raise UnreadableError("a bracket is not closed")
        parts = split(tokens[opener + 1 : end])
        return [partial(self._value, part, scope) for part in parts], end + 1

    def _variable(self, name: Token, scope: _Scope) -> Any:
        if name.text not in scope:
            owners = self._outline.variables.get(name.text)
            if not owners:
                return self._library.constant([name])
            own = owners.get(self._owner) or owners.get("") or [*owners.values()][-1]
            self._globals[name.text] = _Unknown(f"{quote(name.text)} needs itself")
            initial = self._attempt(partial(self._initial, own, self._globals))
            self._globals[name.text] = initial
        return _known(scope[name.text])

    def _named(self, name: str) -> list[Function]:
        owners = self._outline.functions.get(name, {})
        return owners.get(self._owner) or [f for own in owners.values() for f in own]

    def _call(self, name: Token, arguments: Arguments) -> Any:
        if overloads := self._named(name.text):
            fitting = (f for f in overloads if len(f.parameters) == len(arguments))
            chosen = next(fitting, overloads[-1])
            return self._run(_Closure(chosen, self._globals), arguments)
        if name.text in self._library.classes:
            first = self._attempt(arguments[0]) if arguments else None
            is_copy = isinstance(first, Object)
            return copy(first) if is_copy else self._library.classes[name.text]()
        if name.text in _LISTS:
            return _new_list([argument() for argument in arguments])
        if _CASTS.fullmatch(name.text) and len(arguments) == 1:
            return arguments[0]()
        return self._library.this.call(name, arguments)

    def _method(self, receiver: Any, name: Token, arguments: Arguments) -> Any:
        if receiver is self._library.this:
            return self._call(name, arguments)
        if isinstance(receiver, Object):
            return receiver.call(name, arguments)
        match name.text, [argument() for argument in arguments]:
            case "c_str", []:
                return receiver
            case "size", []:
                return len(_list(receiver))
            case "begin" | "cbegin" | "end" | "cend", []:
                return _Range(_list(receiver))
            case "push_back" | "emplace_back", [item]:
                return _list(receiver).append(item)
            case "at", [key]:
                return _item(receiver, key)
            case "find", [key]:
                return [key, _item(receiver, key)]
        raise UnreadableError(f"{quote(name.text + '()')} is not followed")

    def _run(self, closure: _Closure, arguments: Arguments) -> Any:
        scope = closure.scope.new_child({_BODY: closure.function.body})
        for index, tokens in enumerate(closure.function.parameters):
            for each in variables(tokens):
                default = partial(self._initial, each, scope)
                is_given = index < len(arguments)
                value = self._attempt(arguments[index] if is_given else default)
                scope[each.name] = value if each.is_reference else _copied(value)
        try:
            for initializer in split(closure.function.initializers):
                self._initialize(initializer, scope)
            self._block(closure.function.body, scope)
        except _ReturnedError as returned:
            return _known(returned.args[0])
        return None

    def _initialize(self, tokens: Tokens, scope: _Scope) -> None:
        """One entry of a constructor's list: a member, or else a base."""
        name = spelling(tokens[:1])
        for member in self._outline.variables.get(name, {}).values():
            given = member._replace(initializer=tokens[1:])
            self._globals[name] = self._attempt(partial(self._initial, given, scope))
            return
        self._value(tokens, scope)


def _called(name: Token) -> list[Token]:
    return [name, *(name._replace(text=bracket) for bracket in "()")]


def _cannot(tokens: Tokens) -> UnreadableError:
    return UnreadableError(f"cannot evaluate {quote(spelling(tokens))}")


def _known(value: Any) -> Any:
    if type(value) is _Unknown:
        raise UnreadableError(value.reason)
    return value


def _copied(value: Any) -> Any:
    return copy(value) if isinstance(value, (list, Object)) else value


def _list(value: Any) -> list[Any]:
    if type(value) is not list:
        raise UnreadableError("a list is expected")
    return value


def _new_list(arguments: list[Any]) -> list[Any]:
    match arguments:
        case []:
            return []
        case [list(items)] | [_Range(items), _Range()]:
            return list(items)
        case [int(count), item] if count <= MAX_LIST:
            return [item] * count
    raise UnreadableError("cannot tell what this list holds")


def _item(container: Any, key: Any) -> Any:
    """A map is a list of pairs, as its initializer spells it."""
    items = _list(container)
    if type(key) is int and 0 <= key < len(items):
        return items[key]
    for pair in items:
        if type(key) is str and type(pair) is list and pair[:-1] == [key]:
            return pair[1]
    raise UnreadableError(f"found no entry {quote(key)}")
