"""Reading a rule's arguments from a node. A parameter's type says what it is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from opweave.core.descriptors import LAYOUTS, Shape, TensorDesc
from opweave.core.dtypes import DType
from opweave.core.graph import Node
from opweave.core.shapes.contents import floats_in, integers_in
from opweave.core.shapes.dims import Dims, Floats, Ints, Layout, Partial
from opweave.core.signature import Signature, input_spans
from opweave.errors import did_you_mean

Read: TypeAlias = Callable[[Node], Any]

# Read in place of what a parameter's type promises, when that is not known.
UNKNOWN: Any = object()


class Argument(NamedTuple):
    """How one parameter gets its value."""

    read: Read
    # The inputs that a message about the rule shows.
    ports: tuple[str, ...] = ()
    # What it depends on, beside the inputs' descriptors.
    attrs: tuple[str, ...] = ()
    reads_contents: bool = False
    reads_layout: bool = False


def positions(signature: Signature, node: Node, port: str) -> list[int]:
    """Where the connected members of a declared input are among a node's inputs."""
    index = signature.input_names.index(port)
    span = input_spans(signature, node.input_names)[index]
    return [at for at in span if node.inputs[at] is not None]


def descriptors(signature: Signature, node: Node, port: str) -> list[TensorDesc]:
    found = map(node.input_desc, positions(signature, node, port))
    return [desc for desc in found if desc is not None]


def argument(
    signature: Signature, kind: object, source: object, default: Any = UNKNOWN
) -> Argument:
    """Bind a parameter of type `kind` to `source`; ValueError if they do not fit.

    `default` stands in for an optional input or attr that a node leaves out.
    """
    if kind in (Shape, Dims):
        return _shape(signature, _input(signature, source), kind == Dims, default)
    if kind in (list[Shape], list[TensorDesc], list[Partial | None]):
        return _members(signature, kind, _listed(source))
    if kind == Layout:
        return _layout(signature, _listed(source))
    if kind not in _CONVERSIONS:
        raise ValueError(f"no argument can be read as {kind}")
    convert, attr_types = _CONVERSIONS[kind]
    if not isinstance(source, str):
        if kind is str or not all(isinstance(n, int | float) for n in _listed(source)):
            raise ValueError(f"{source!r} is not a name, a number or a list of numbers")
        fixed = convert(_flat(source))
        return Argument(lambda _: fixed)
    if source in signature.input_names and kind is not str:
        return _contents(
            signature, source, kind in (Floats, Floats | None), convert, default
        )
    attr = signature.attr_by_name.get(source)
    if attr is None:
        hint = did_you_mean(source, [*signature.input_names, *signature.attr_by_name])
        raise ValueError(f"{signature.type} has no input or attr {source!r}{hint}")
    if attr.type not in attr_types:
        raise ValueError(f"attr {source} is a {attr.type}, not a {attr_types[0]}")
    fallback = signature.defaults.get(source)

    def read(node: Node) -> Any:
        value = node.attrs.get(source, fallback)
        if value is None:
            return convert(None) if default is UNKNOWN else default
        return value if type(value) is kind else convert(_flat(value))

    return Argument(read, attrs=(source,))


def _listed(source: object) -> Sequence[Any]:
    return source if isinstance(source, list | tuple) else [source]


def _flat(value: Any) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        return (value,)
    if value and isinstance(value[0], list | tuple):
        return tuple(number for row in value for number in row)
    return tuple(value)


def _complete(numbers: Partial | None) -> Any:
    return UNKNOWN if numbers is None or None in numbers else numbers


def _one(numbers: Partial | None) -> Any:
    return numbers[0] if numbers and numbers[0] is not None else UNKNOWN


_WHOLE = ("list[int]", "int", "list[list[int]]", "bool")
_CONVERSIONS: Mapping[object, tuple[Callable[[Any], Any], tuple[str, ...]]] = {
    Ints: (_complete, _WHOLE),
    Floats: (_complete, ("list[float]", "float", *_WHOLE)),
    Floats | None: (lambda numbers: numbers, ("list[float]", "float", *_WHOLE)),
    DType: (_one, ("dtype",)),
    Partial: (lambda numbers: UNKNOWN if numbers is None else numbers, _WHOLE),
    Partial | None: (lambda numbers: numbers, _WHOLE),
    int: (_one, ("int", "list[int]")),
    int | None: (lambda numbers: numbers[0] if numbers else None, ("int", "list[int]")),
    bool: (_one, ("bool", "int")),
    str: (_one, ("str",)),
}


def _input(signature: Signature, source: object) -> str:
    if not isinstance(source, str) or source not in signature.input_names:
        hint = did_you_mean(str(source), signature.input_names)
        raise ValueError(f"{signature.type} has no input {source!r}{hint}")
    return source


def _shape(signature: Signature, port: str, needs_rank: bool, default: Any) -> Argument:
    def read(node: Node) -> Any:
        found = descriptors(signature, node, port)
        if not found and default is not UNKNOWN:
            return default
        shape = found[0].shape if found else None
        return UNKNOWN if shape is None and needs_rank else shape

    return Argument(read, (port,))


def _members(signature: Signature, kind: object, sources: Sequence[Any]) -> Argument:
    ports = tuple(_input(signature, source) for source in sources)

    def descs(node: Node) -> list[TensorDesc]:
        return [d for port in ports for d in descriptors(signature, node, port)]

    def contents(node: Node) -> tuple[Partial | None, ...]:
        found = (node.inputs[at] for p in ports for at in positions(signature, node, p))
        return tuple(integers_in(value) for value in found if value is not None)

    if kind == list[Partial | None]:
        return Argument(contents, ports, reads_contents=True)
    if kind == list[TensorDesc]:
        return Argument(descs, ports)
    return Argument(lambda node: [d.shape for d in descs(node)], ports)


def _layout(signature: Signature, sources: Sequence[Any]) -> Argument:
    """The first layout that is named by an input's format, by an attr or outright."""
    for source in sources:
        if source not in LAYOUTS and source not in signature.input_names:
            argument(signature, str, source)

    def said(node: Node, source: str) -> str | None:
        if source in signature.input_names:
            found = descriptors(signature, node, source)
            return (found[0].origin_format or found[0].format) if found else None
        if source in LAYOUTS:
            return source
        return node.attrs.get(source) or signature.defaults.get(source)

    def read(node: Node) -> str:
        layouts = (said(node, source) for source in sources)
        return next((name for name in layouts if name and LAYOUTS.get(name)), "ND")

    attrs = [source for source in sources if source in signature.attr_by_name]
    return Argument(read, attrs=tuple(attrs), reads_layout=True)


def _contents(
    signature: Signature,
    port: str,
    floats: bool,
    convert: Callable[[Any], Any],
    default: Any,
) -> Argument:
    numbers_in = floats_in if floats else integers_in
    index = signature.input_names.index(port)

    def read(node: Node) -> Any:
        if node.input_names is signature.input_names:
            value = node.inputs[index]
        else:
            found = positions(signature, node, port)
            value = node.inputs[found[0]] if found else None
        if value is None:
            return convert(None) if default is UNKNOWN else default
        return convert(numbers_in(value))

    return Argument(read, (port,), reads_contents=True)
