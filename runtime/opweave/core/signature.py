"""A GE op's prototype: its ports, attrs and subgraphs, in declared order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from opweave.core.attrs import AttrType, coerce_attr
from opweave.core.dtypes import DType, expand_dtypes
from opweave.errors import RegistryError

if TYPE_CHECKING:
    from opweave.core.shapes.engine import Rule

# "unconnected" is the input that GE declares on Data and Variable and never feeds.
PortKind: TypeAlias = Literal["required", "optional", "dynamic", "unconnected"]


class _Required(Enum):
    REQUIRED = "required"


REQUIRED = _Required.REQUIRED


class Port(NamedTuple):
    """A declared input or output."""

    name: str
    dtypes: tuple[str, ...] = ("any",)
    kind: PortKind = "required"
    # Inputs: the op updates it in place, though no output has its name.
    written: bool = False
    # Inputs: an optimizer's gradient.
    gradient: bool = False
    # The input, or for an output also the attr, that decides the dtype.
    like: str | None = None
    # Dynamic outputs: the attr, dynamic input or subgraph that says how many there are.
    counted_by: str | None = None
    # An older CANN lacks the port, so a file has it only if it is used.
    added: bool = False
    # What only a newer CANN takes, so lowering does not choose it.
    added_dtypes: tuple[str, ...] = ()

    @property
    def allowed(self) -> frozenset[DType]:
        return expand_dtypes(self.dtypes)

    @property
    def accepted(self) -> frozenset[DType]:
        """The dtypes that some release of CANN takes."""
        return expand_dtypes(self.dtypes + self.added_dtypes)


class Attr(NamedTuple):
    """A declared attr. A default of None means that it may be left unset."""

    name: str
    type: AttrType
    default: Any = REQUIRED
    # The values that a string may have; any, if there are none.
    one_of: tuple[str, ...] = ()
    # An older CANN lacks the attr, so a node has it only if it is set.
    added: bool = False

    @property
    def required(self) -> bool:
        return self.default is REQUIRED


class Subgraph(NamedTuple):
    """A declared subgraph slot; a dynamic one takes any number of graphs."""

    name: str
    dynamic: bool = False


# Facts that the engine acts on; docs/spec-reference.md says what each means.
Trait: TypeAlias = Literal[
    "mindspore_kernel",
    "deprecated",
    "experimental",
    "added",
    "layout_free",
    "view",
    "folded",
    "free",
    "matmul",
    "convolution",
    "transposed",
    "per_rank",
    "cache",
    "commutative",
    "sum",
    "product",
    "quotient",
    "copy",
    "pure",
    "effect",
    "resize",
    "permutation",
    "strided",
    "padding",
]


class Signature:
    """Everything that GE declares about one op type."""

    def __init__(
        self,
        type: str,
        *,
        inputs: tuple[Port, ...] = (),
        outputs: tuple[Port, ...] = (),
        attrs: tuple[Attr, ...] = (),
        subgraphs: tuple[Subgraph, ...] = (),
        elementwise: bool = False,
        shape: str | Mapping[str, Any] | None = None,
        undeclared_attrs: tuple[Attr, ...] = (),
        traits: tuple[Trait, ...] = (),
        misfolded: str = "",
        warning: str = "",
        replacement: str = "",
    ) -> None:
        self.type = type
        self.inputs = inputs
        self.outputs = outputs
        self.attrs = attrs
        self.subgraphs = subgraphs
        self.elementwise = elementwise
        self.shape = shape
        self.undeclared_attrs = undeclared_attrs
        self.traits = traits
        self.misfolded = misfolded
        self.warning = warning
        self.replacement = replacement

    def __repr__(self) -> str:
        return f"<Signature of {self.type}>"

    @cached_property
    def rule(self) -> Rule | None:
        """What gives the outputs their shapes."""
        from opweave.core.shapes.engine import Rule

        record = self.shape or ("broadcast" if self.elementwise else None)
        try:
            return None if record is None else Rule(self, record)
        except ValueError as error:
            raise RegistryError(f"the shape of op {self.type}: {error}") from None

    @cached_property
    def attr_by_name(self) -> dict[str, Attr]:
        """The attrs that a node may have: the declared ones, then any that GE reads."""
        return {attr.name: attr for attr in (*self.attrs, *self.undeclared_attrs)}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """The default of each attr that has one, as nodes store it."""

        def stored(attr: Attr) -> Any:
            # A spec may give an int the name of a dtype.
            is_named = attr.type == "int" and isinstance(attr.default, str)
            default = DType.of(attr.default) if is_named else attr.default
            return coerce_attr(default, attr.type)

        return {
            attr.name: stored(attr)
            for attr in self.attrs
            if not attr.required and attr.default is not None
        }

    @cached_property
    def input_names(self) -> tuple[str, ...]:
        return tuple(port.name for port in self.inputs)

    @cached_property
    def input_dtypes(self) -> tuple[frozenset[DType], ...]:
        return tuple(port.accepted for port in self.inputs)

    @cached_property
    def has_dynamic_input(self) -> bool:
        return any(port.kind == "dynamic" for port in self.inputs)

    @cached_property
    def output_names(self) -> tuple[str, ...]:
        return tuple(port.name for port in self.outputs)

    @cached_property
    def usual_output_names(self) -> tuple[str, ...]:
        """The outputs of a node that does not ask for the added ones."""
        usual = tuple(port.name for port in self.outputs if not port.added)
        return self.output_names if usual == self.output_names else usual

    @cached_property
    def added_input_count(self) -> int:
        return sum(port.added for port in self.inputs)

    @cached_property
    def written_inputs(self) -> tuple[str, ...]:
        """Inputs updated in place. To GE, an output of the same name says so."""
        return tuple(
            port.name
            for port in self.inputs
            if port.written or port.name in self.output_names
        )

    @cached_property
    def counted_input(self) -> int | None:
        """The index of the dynamic input whose length attr `N` repeats, if any."""
        count = self.attr_by_name.get("N")
        if count is None or count.type != "int":
            return None
        dynamic = (i for i, port in enumerate(self.inputs) if port.kind == "dynamic")
        return next(dynamic, None)


@lru_cache(maxsize=4096)
def input_spans(signature: Signature, names: tuple[str, ...]) -> Sequence[range]:
    return tuple(port_spans(signature.inputs, names))


@lru_cache(maxsize=4096)
def output_spans(signature: Signature, names: tuple[str, ...]) -> Sequence[range]:
    return tuple(port_spans(signature.outputs, names))


@lru_cache(maxsize=4096)
def input_ports(signature: Signature, names: tuple[str, ...]) -> Sequence[Port]:
    """The declared port of each of a node's inputs."""
    spans = zip(signature.inputs, input_spans(signature, names), strict=True)
    return tuple(port for port, span in spans for _ in span)


def port_spans(ports: tuple[Port, ...], names: tuple[str, ...]) -> list[range]:
    """The positions that each declared port takes among a node's port names.

    A dynamic port `x` is spelled `x0`, `x1`... at consecutive positions.
    """
    spans = []
    start = 0
    for port in ports:
        stop = start
        if port.kind != "dynamic":
            stop += names[stop : stop + 1] == (port.name,)
        else:
            while stop < len(names) and names[stop] == f"{port.name}{stop - start}":
                stop += 1
        spans.append(range(start, stop))
        start = stop
    return spans
