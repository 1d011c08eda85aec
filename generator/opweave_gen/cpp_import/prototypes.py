"""`REG_OP` and `REG_CUST_OP` prototypes to op records.

Clauses are found by their names, not by brackets, which GE's headers do not balance.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, cast

from opweave.core.attrs import ATTR_TYPES, AttrType, coerce_attr
from opweave.core.dtypes import DTYPES
from opweave_gen.cpp_import.constants import Constants
from opweave_gen.cpp_import.dtype_names import (
    dtype_name,
    dtype_set,
    shortest_spelling,
)
from opweave_gen.cpp_import.expressions import evaluate
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.statements import MAX_TOKENS, Statement
from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    UnreadableError,
    closer,
    is_balanced,
    spelling,
    tokenize,
)
from opweave_gen.parsing.diagnostics import quote

# Each clause's table, and the key that marks its kind.
_CLAUSES = {
    "INPUT": ("inputs", None),
    "OPTIONAL_INPUT": ("inputs", "optional"),
    "DYNAMIC_INPUT": ("inputs", "dynamic"),
    "ATTR": ("attrs", "default"),
    "REQUIRED_ATTR": ("attrs", None),
    "OUTPUT": ("outputs", None),
    "DYNAMIC_OUTPUT": ("outputs", "dynamic"),
    "GRAPH": ("subgraphs", None),
    "DYNAMIC_GRAPH": ("subgraphs", "dynamic"),
}
_ENDS = ("OP_END_FACTORY_REG", "CUST_OP_END_FACTORY_REG")
_SCALAR_TYPES = {"String": "str", "Type": "dtype"}
_NOT_DTYPES = frozenset({"ge", "TensorType", "ListTensorType", "DataType", "Promote"})


class _Clause(NamedTuple):
    word: Token
    name: str
    # What follows the name and its comma, less the closing bracket.
    rest: Tokens


def read_prototype(statement: Statement, constants: Constants) -> Record | None:
    name = spelling(statement.tokens[1:2])
    if spelling(statement.tokens[:1]) != "(" or not name.isidentifier():
        statement.warn(f"skipped `{statement.macro}`, which names no op")
        return None
    prefix = "Cust" if statement.macro == "REG_CUST_OP" else ""
    record = Record("ops", prefix + name, statement.location)
    _Reader(statement, constants, record).read()
    if prefix:
        record.data["traits"] = ["mindspore_kernel"]
    return record


class _Reader:
    def __init__(self, statement: Statement, constants: Constants, record: Record):
        self.statement, self.constants, self.record = statement, constants, record
        self.clauses = self.find_clauses()
        self.variables = {c.name: c for c in self.clauses if c.word.text == "DATATYPE"}

    def warn(self, message: str, token: Token | None = None) -> None:
        self.statement.warn(f"{self.record.name[:80]}: {message}", token)

    def find_clauses(self) -> list[_Clause]:
        tokens = self.statement.tokens
        starts = []
        for index in range(2, len(tokens) - 1):
            word = tokens[index].text
            known = word in _CLAUSES or word in _ENDS
            dotted = tokens[index - 1].text == "."
            if tokens[index + 1].text == "(" and (known or (dotted and word.isupper())):
                starts.append(index)
                if word in _ENDS:
                    break
        last = starts[-1] + 1 if starts else 0
        end = closer(tokens, last) or len(tokens) - 1
        if not starts or tokens[starts[-1]].text not in _ENDS:
            self.record.set_aside("the prototype has no `OP_END_FACTORY_REG`")
        elif spelling(tokens[last + 1 : last + 2]) != tokens[1].text:
            self.warn("`OP_END_FACTORY_REG` names another op", tokens[starts[-1]])
        self.statement.finish(tokens[end])
        if starts and not re.fullmatch(r"\)?\.?", spelling(tokens[2 : starts[0]])):
            self.record.set_aside("cannot read what follows the op's name")
        spans = zip(starts, [*starts[1:], end + 1], strict=False)
        return [self.clause(tokens[start:stop]) for start, stop in spans]

    def clause(self, tokens: list[Token]) -> _Clause:
        word, body = tokens[0], tokens[1:]
        if body[-1].text == ".":
            body.pop()
        if not is_balanced(body):
            self.warn(f"the brackets of {quote(word.text)} do not balance", word)
        elif closer(body, 0) != len(body) - 1:
            stray = body[(closer(body, 0) or 0) + 1 :]
            self.warn(f"ignored the stray {quote(spelling(stray))}", stray[0])
            body = body[: -len(stray)]
        rest = body[3:-1] if body[-1].text == ")" else body[3:]
        return _Clause(word, spelling(body[1:2]), rest)

    def read(self) -> None:
        tables: dict[str, dict[str, Any]] = {
            table: {} for table, _ in _CLAUSES.values()
        }
        for clause in self.clauses:
            where = self.statement.at(clause.word)
            try:
                if clause.word.text in _CLAUSES:
                    table, kind = _CLAUSES[clause.word.text]
                    self.add(tables[table], table, kind, clause)
                    self.record.origins[table, clause.name] = where
                elif clause.word.text not in ("DATATYPE", *_ENDS):
                    raise UnreadableError(f"unknown clause {quote(clause.word.text)}")
            except UnreadableError as error:
                self.record.set_aside(str(error), where)
        self.record.data = {name: table for name, table in tables.items() if table}

    def add(
        self, entries: dict[str, Any], table: str, kind: str | None, clause: _Clause
    ) -> None:
        if not clause.name.isidentifier():
            raise UnreadableError(f"`{clause.word.text}` has no name")
        if clause.name in entries:
            raise UnreadableError(f"two {table} are named {quote(clause.name)}")
        if table == "attrs":
            entries[clause.name] = self.attr(clause, has_default=bool(kind))
        elif table == "subgraphs":
            entries[clause.name] = {kind: True} if kind else "graph"
        else:
            port: dict[str, Any] = {"dtypes": self.dtypes(clause)}
            if kind:
                port[kind] = True
            if table == "outputs" and (like := self.deciding_input(clause)):
                port["like"] = like
            entries[clause.name] = port if len(port) > 1 else port["dtypes"]

    def dtypes(self, clause: _Clause) -> str | list[str]:
        variable = _variable(clause)
        tokens = self.variables.get(variable or "", clause).rest
        names: list[str] = []
        for token in self.with_macros_expanded(tokens):
            if not token.is_name or token.text in _NOT_DTYPES:
                continue
            if members := dtype_set(token.text):
                names += members
            elif name := dtype_name(token.text):
                names.append(name)
            else:
                self.warn(f"left out the unknown dtype {quote(token.text)}", token)
        if not names and not spelling(tokens).startswith("Promote"):
            self.warn(f"{quote(clause.name)} has no dtypes; took `any`", clause.word)
        return shortest_spelling(names or ["any"])

    def with_macros_expanded(self, tokens: Tokens) -> Iterator[Token]:
        """A header may name its list of dtypes, as in `TensorType({POW_TYPES})`."""
        macros = self.statement.location.file.macros
        for token in tokens:
            if token.text in macros and not macros[token.text][1].startswith("("):
                members = islice(tokenize(macros[token.text][1]), MAX_TOKENS)
                yield from (each._replace(offset=token.offset) for each in members)
            else:
                yield token

    def deciding_input(self, output: _Clause) -> str | None:
        """The input that shares the output's type variable, unless it is the first."""
        variable = self.variables.get(_variable(output) or "")
        if variable is None:
            return None
        promoted = [t.text.strip('"') for t in variable.rest if t.text[0] == '"']
        inputs = [c for c in self.clauses if c.word.text.endswith("INPUT")]
        sharing = [c for c in inputs if _variable(c) in (promoted or [variable.name])]
        if sharing and (promoted or sharing[0] is not inputs[0]):
            return sharing[0].name
        return None

    def attr(self, clause: _Clause, has_default: bool) -> Any:
        attr_type = attr_type_named(spelling(clause.rest[:1]))
        if not has_default:
            return attr_type
        try:
            default = self.default(clause, attr_type)
        except UnreadableError as error:
            self.warn(f"{quote(clause.name)} is left unset: {error}", clause.word)
            default = None
        return {"type": attr_type, "default": default}

    def default(self, clause: _Clause, attr_type: AttrType) -> Any:
        tokens = clause.rest[2:]
        if attr_type == "tensor" and spelling(tokens).endswith("Tensor()"):
            return None
        if not is_balanced(tokens) and is_balanced(tokens[:-1]):
            tokens = tokens[:-1]
        value = evaluate(tokens, self.statement.at(clause.word), self.constants)
        return as_attr_type(value, attr_type)


def _variable(clause: _Clause) -> str | None:
    text = spelling(clause.rest[:1])
    return text.strip('"') if text.startswith('"') else None


def attr_type_named(name: str) -> AttrType:
    item = re.sub("^(List)*", "", name)
    depth = (len(name) - len(item)) // len("List")
    spelled = "list[" * depth + _SCALAR_TYPES.get(item, item.lower()) + "]" * depth
    if spelled in ATTR_TYPES:
        return cast(AttrType, spelled)
    raise UnreadableError(f"specs have no attr type like {quote(name)}")


def as_attr_type(value: Any, attr_type: AttrType) -> Any:
    try:
        return _as_type(value, attr_type)
    except (ValueError, OverflowError):
        raise UnreadableError(f"{quote(value)} is not a {attr_type}") from None


def _as_type(value: Any, attr_type: str) -> Any:
    """C++'s implicit conversions of a default; ValueError where there is none."""
    if attr_type.startswith("list["):
        if not isinstance(value, list):
            raise ValueError
        return [_as_type(item, attr_type[len("list[") : -1]) for item in value]
    if attr_type == "int" and isinstance(value, str) and value in DTYPES:
        return value
    number = {"bool": bool, "int": int, "float": float}.get(attr_type)
    if number and isinstance(value, (int, float)):
        value = number(value)
    coerce_attr(value, cast(AttrType, attr_type))
    return value
