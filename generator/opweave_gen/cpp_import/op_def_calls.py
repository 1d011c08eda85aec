"""What the methods of Ascend C's `OpDef`, and of its parts, mean for a spec."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from opweave.core.attrs import AttrType
from opweave_gen.cpp_import.definitions import Definition, Port, Ports, Side
from opweave_gen.cpp_import.dtype_names import dtype_name
from opweave_gen.cpp_import.interpreter import Arguments, Object
from opweave_gen.cpp_import.prototypes import as_attr_type, attr_type_named
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.cpp_import.tokens import Token, UnreadableError
from opweave_gen.parsing.diagnostics import quote

# The members of Huawei's enums, which stand for themselves.
ENUM_MEMBER = re.compile(
    r"REQUIRED|OPTIONAL|DYNAMIC|VIRTUAL|IGNORE|ALL|DTYPE|FORMAT|SHAPE|(DT|FORMAT)_\w+"
    r"|CATEGORY|BRIEF|CONSTRAINTS|RESTRICTIONS|SEE|THIRDPARTYFWKCOMPAT"
)
_SIDES: dict[str, Side] = {"Input": "inputs", "Output": "outputs"}
_ATTR_TYPE = re.compile(r"(List)*(Bool|Float|Int|String)")
ESSENTIAL = frozenset(
    {*_SIDES, "ParamType", "DataType", "DataTypeList", "Follow", "AddConfig"}
    | {"Attr", "AttrType", "Bool", "Float", "Int", "String", "ListInt", "ListFloat"}
)
# Layouts, tiling, compiling and the aclnn interface: a spec has no word for these.
_IDLE = re.compile(
    r"(UnknownShape)?Format\w*|\w+ForBinQuery|ValueDepend|\w+Contiguous|Scalar(List)?"
    r"|To|Version|InitValue|OutputShapeDependOnCompute|Comment|Set[A-Z]\w+|\w+Flag"
    r"|ExtendCfgInfo|EnableFallBack|LaunchWithZeroEleOutputTensors|OpDef"
)
_ZEROS = {"bool": False, "int": 0, "float": 0.0, "str": ""}


@dataclass
class _Part(Object):
    record: Record

    def at(self, token: Token) -> Location:
        return Location(self.record.location.file, token.offset)

    def call(self, method: Token, _arguments: Arguments, /) -> Any:
        if not _IDLE.fullmatch(method.text):
            message = f"ignored the unknown call {quote(method.text)}"
            self.record.warn(message, self.at(method))
        return self


@dataclass
class Config(_Part):
    """An `OpAICoreConfig`: the ports that differ on a chip."""

    ports: Ports = field(default_factory=dict)

    def __copy__(self) -> Config:
        return Config(self.record, {k: replace(p) for k, p in self.ports.items()})

    def call(self, method: Token, arguments: Arguments, /) -> Any:
        if method.text not in _SIDES:
            return super().call(method, arguments)
        key = _SIDES[method.text], _text(method, arguments)
        return _Port(self.record, self.ports.setdefault(key, Port(self.at(method))))


@dataclass
class OpDef(Config):
    attrs: dict[str, _Attr] = field(default_factory=dict)
    chips: dict[str, tuple[Ports, Location]] = field(default_factory=dict)
    briefs: list[str] = field(default_factory=list)
    runs_on_cpu: bool = False

    def __copy__(self) -> Config:
        # Only a pointer to it is ever copied.
        return self

    def call(self, method: Token, arguments: Arguments, /) -> Any:
        match method.text:
            case "Attr":
                attr = _Attr(self.record, _text(method, arguments), self.at(method))
                return self.attrs.setdefault(attr.name, attr)
            case "AICore":
                return _Core(self.record, self)
            case "AICPU" | "HostCPU" | "MC2":
                self.runs_on_cpu |= method.text != "MC2"
                return _Settings()
            case "Comment" if len(arguments) == 2 and arguments[0]() == "BRIEF":
                self.briefs.append(_text(method, arguments[1:]))
            case name if name not in _SIDES and not _IDLE.fullmatch(name):
                problem = f"found no definition of {quote(name)}"
                if any(isinstance(value, _Part) for value in _readable(arguments)):
                    self.record.set_aside(problem, self.at(method))
                raise UnreadableError(problem)
        return super().call(method, arguments)

    def add_chip(self, name: str, config: Any, token: Token) -> None:
        if not isinstance(config, Config):
            raise UnreadableError(f"{quote(name)} is given no `OpAICoreConfig`")
        self.chips[name] = (Config.__copy__(config).ports, self.at(token))

    def definition(self) -> Definition:
        attrs = {name: (a.entry(), a.where) for name, a in self.attrs.items()}
        doc = " ".join(self.briefs)
        return Definition(self.ports, attrs, self.chips, not self.runs_on_cpu, doc)


class _Settings(Object):
    def call(self, _method: Token, _arguments: Arguments, /) -> Any:
        return self


@dataclass
class _Core(_Part):
    op: OpDef

    def call(self, method: Token, arguments: Arguments, /) -> Any:
        if method.text != "AddConfig":
            return super().call(method, arguments)
        config = arguments[1]() if len(arguments) > 1 else Config(self.record)
        self.op.add_chip(_text(method, arguments), config, method)
        return self


@dataclass
class _Port(_Part):
    port: Port

    def call(self, method: Token, arguments: Arguments, /) -> Any:
        port = self.port
        match method.text:
            case "ParamType":
                kinds = ("REQUIRED", "OPTIONAL", "DYNAMIC", "VIRTUAL")
                port.kind = _choice(method, arguments, kinds).lower()
            case "DataType" | "DataTypeList":
                port.is_column = method.text == "DataType"
                try:
                    port.dtypes = _dtypes(arguments[0]() if arguments else None)
                except UnreadableError as error:
                    self.record.warn(f"{error}; took `any`", self.at(method))
                    port.dtypes = ()
            case "Follow":
                leader, what = _text(method, arguments), "ALL"
                if arguments[1:]:
                    aspects = ("ALL", "DTYPE", "FORMAT", "SHAPE")
                    what = _choice(method, arguments[1:], aspects)
                port.follows = leader if what in ("ALL", "DTYPE") else None
                port.shaped_like = leader if what in ("ALL", "SHAPE") else None
            case _:
                super().call(method, arguments)
        return self


@dataclass
class _Attr(_Part):
    """Its fields start as Huawei's do."""

    name: str
    where: Location
    required: bool = True
    type: AttrType = "bool"
    default: Any = False

    def call(self, method: Token, arguments: Arguments, /) -> Any:
        if method.text == "AttrType":
            kind = _choice(method, arguments, ("REQUIRED", "OPTIONAL"))
            self.required = kind == "REQUIRED"
        elif _ATTR_TYPE.fullmatch(method.text):
            self.type = attr_type_named(method.text)
            try:
                self.default = self._default(arguments)
            except UnreadableError as error:
                self.default = error
        else:
            super().call(method, arguments)
        return self

    def _default(self, arguments: Arguments) -> Any:
        value = arguments[0]() if arguments else _ZEROS.get(self.type, [])
        if self.type in _ZEROS and isinstance(value, list) and len(value) < 2:
            value = value[0] if value else _ZEROS[self.type]
        if self.type == "int" and isinstance(value, str):
            value = dtype_name(value) or value
        return as_attr_type(value, self.type)

    def entry(self) -> Any:
        if self.required:
            return self.type
        if isinstance(self.default, UnreadableError):
            message = f"{quote(self.name)} is left unset: {self.default}"
            self.record.warn(message, self.where)
            return {"type": self.type, "default": None}
        return {"type": self.type, "default": self.default}


def _readable(arguments: Arguments) -> Iterator[Any]:
    for argument in arguments:
        try:
            yield argument()
        except UnreadableError:
            continue


def _text(method: Token, arguments: Arguments) -> str:
    value = arguments[0]() if arguments else None
    if not isinstance(value, str):
        raise UnreadableError(f"{quote(method.text)} is given no name")
    return value


def _choice(method: Token, arguments: Arguments, choices: tuple[str, ...]) -> str:
    if (value := _text(method, arguments)) not in choices:
        raise UnreadableError(f"{quote(method.text)} takes {', '.join(choices)}")
    return value


def _dtypes(value: Any) -> tuple[str, ...] | None:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        value = value[0]
    # Some ops leave their dtypes to each chip's config in this way.
    if value in ([], ["DT_MAX"]):
        return None
    if not isinstance(value, list) or not all(isinstance(x, str) for x in value):
        raise UnreadableError("the dtypes are not a list of `DT_` names")
    for unknown in (name for name in value if not dtype_name(name)):
        raise UnreadableError(f"unknown dtype {quote(unknown)}")
    return tuple(filter(None, map(dtype_name, value)))
