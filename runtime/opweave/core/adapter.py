"""The base of the generated adapter classes: tables, and no behaviour.

Positions are MindSpore's: inputs count from 1 and outputs from 0. Tables are
complete, since the generator fills in those that a spec leaves out.
"""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

Mode: TypeAlias = Literal["train", "infer"]

# An input position, or the name of a primitive attr.
Setting: TypeAlias = int | str

# What `To.cast` takes besides a dtype name.
CAST_TARGETS = ("result", "common")

_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class To(NamedTuple):
    """The GE input or attr that a primitive's input or attr feeds."""

    name: str
    convert: str | None = None
    # (MindSpore's value, GE's value) pairs.
    enum: tuple[tuple[Any, Any], ...] = ()
    # GE inputs only: a dtype name or one of `CAST_TARGETS`.
    cast: str | None = None


class From(NamedTuple):
    """The GE output that gives one of a primitive's results."""

    name: str
    # GE's result has the same elements as MindSpore's, in another shape.
    reshape: bool = False
    # Where MindSpore has a placeholder of shape [1], GE has this many dims of size 0.
    empty_rank: int = 0


class FromInput(NamedTuple):
    """A result that GE's op lacks: the input at `position`, after the op has run."""

    position: int


class Example(NamedTuple):
    """One call of a primitive, for `opweave verify`. Values are as the spec has them."""

    args: tuple[Any, ...] = ()
    init: Mapping[str, Any] = _EMPTY
    kwargs: Mapping[str, Any] = _EMPTY
    call: str | None = None
    tolerance: float | None = None


class Adapter:
    """How one MindSpore primitive becomes one GE op, or a call of a rewrite."""

    primitive: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    # The spec file that defines it, relative to its pack's specs folder.
    spec: ClassVar[str] = ""

    op: ClassVar[str | None] = None
    # The op for training graphs, where that is not `op`.
    train_op: ClassVar[str | None] = None
    rewrite: ClassVar[str | None] = None
    # A function that gives the inputs which the tables then take.
    prepare: ClassVar[str | None] = None

    inputs: ClassVar[Mapping[int, To]] = _EMPTY
    input_attrs: ClassVar[Mapping[int, To]] = _EMPTY
    attrs: ClassVar[Mapping[str, To]] = _EMPTY
    attr_inputs: ClassVar[Mapping[str, To]] = _EMPTY
    extra_attrs: ClassVar[Mapping[str, Any]] = _EMPTY
    fixed_attrs: ClassVar[Mapping[str, Any]] = _EMPTY
    fixed_inputs: ClassVar[Mapping[str, Any]] = _EMPTY
    outputs: ClassVar[Mapping[int, From | FromInput]] = _EMPTY
    subgraphs: ClassVar[Mapping[int, str]] = _EMPTY
    formats: ClassVar[Mapping[str, str]] = _EMPTY

    # The values at which a setting is accepted.
    require: ClassVar[Mapping[Setting, tuple[Any, ...]]] = _EMPTY
    # Settings with no effect on the result, each with the reason.
    ignore: ClassVar[Mapping[Setting, str]] = _EMPTY
    # The position of the input that the primitive overwrites with its result.
    writes: ClassVar[int | None] = None
    # The result shares the memory of input 1: always, or only if that is contiguous.
    view: ClassVar[bool | Literal["if_contiguous"]] = False
    # Inputs that become vectors if they have rank 0, since the op needs an axis.
    at_least_1d: ClassVar[tuple[int, ...]] = ()
    # The export states false sizes for the result where those of input 1 are unknown.
    misstates_sizes: ClassVar[bool | Literal["batch", "rank"]] = False

    when: ClassVar[Mapping[str, bool]] = _EMPTY
    examples: ClassVar[tuple[Example, ...]] = ()

    @classmethod
    def op_for(cls, mode: Mode) -> str | None:
        """The GE op type in `mode`; None for a rewrite."""
        return cls.train_op if mode == "train" and cls.train_op else cls.op
