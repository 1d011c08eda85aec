"""The base of the generated adapter classes: tables, and no behaviour.

Positions are MindSpore's: inputs count from 1 and outputs from 0. Tables are
complete, since the generator fills in those that a spec leaves out.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias, cast

Mode: TypeAlias = Literal["train", "infer"]

# An input position, or the name of a primitive attr.
Setting: TypeAlias = int | str

# What `To.cast` takes besides a dtype name.
CAST_TARGETS = ("result", "common")

# A constructor's `data_format` is stored as `format`, and by some primitives as both.
ATTR_SYNONYMS = {"data_format": "format", "format": "data_format"}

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
    # GE's result is meant to have another kind of dtype than MindSpore's.
    cast: bool = False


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
    # PyTorch's equivalent: None to find it by name, and False if there is none.
    torch: str | Literal[False] | None = None

    def named_arguments(self, input_names: Sequence[str]) -> dict[str, Any]:
        """By the primitive's names where there is no `call`, and as `arg1`, `arg2`..."""
        numbered = {f"arg{at}": arg for at, arg in enumerate(self.args, 1)}
        named = zip(() if self.call else input_names, self.args, strict=False)
        return {**numbered, **dict(named), **self.init, **self.kwargs}

    def with_values(self, change: Callable[[Any], Any]) -> Example:
        """Each value changed, also inside tuples, in the order in which they are drawn."""

        def changed(value: Any) -> Any:
            is_tuple = isinstance(value, tuple | list)
            return tuple(map(changed, value)) if is_tuple else change(value)

        args = changed(self.args)
        kwargs = {name: changed(self.kwargs[name]) for name in sorted(self.kwargs)}
        init = {name: changed(self.init[name]) for name in sorted(self.init)}
        return self._replace(args=args, kwargs=kwargs, init=init)

    def values(self) -> list[Any]:
        found: list[Any] = []
        self.with_values(found.append)
        return found


class Condition(NamedTuple):
    """A test of the input at `position`, or in its absence of the attr `attr`."""

    position: int | None = None
    attr: str | None = None
    # None among them stands for an absent setting.
    one_of: tuple[Any, ...] = ()
    dtypes: tuple[str, ...] = ()
    ranks: tuple[int, ...] = ()
    constant: bool | None = None
    # Tests of the target chip in place of a setting: its family, and its ops.
    socs: tuple[str, ...] = ()
    soc_has: str = ""
    soc_lacks: str = ""

    @property
    def is_of_chip(self) -> bool:
        return bool(self.socs or self.soc_has or self.soc_lacks)

    def text(self, input_names: Sequence[str] = ()) -> str:
        """As in "x has rank 2 or 3"."""
        kinds = {True: ["a constant"], False: ["computed at run time"], None: []}
        parts = (
            ("is", ["absent" if v is None else repr(v) for v in self.one_of]),
            ("is", kinds[self.constant]),
            ("has dtype", list(self.dtypes)),
            ("has rank", list(map(str, self.ranks))),
            ("is", list(self.socs)),
            ("has", self.soc_has and [self.soc_has]),
            ("lacks", self.soc_lacks and [self.soc_lacks]),
        )
        said = (f"{verb} {' or '.join(words)}" for verb, words in parts if words)
        subject = self.attr or setting_label(self.position or 0, input_names)
        subject = "the chip" if self.is_of_chip else subject
        return f"{subject} {' and '.join(said)}"


def setting_label(setting: Setting, input_names: Sequence[str] = ()) -> str:
    if isinstance(setting, str):
        return f"attr {setting}"
    return f"input {dict(enumerate(input_names, 1)).get(setting, setting)}"


class _StoredExamples:
    """Reads a generated adapter's examples from their own module, on first use."""

    def __get__(self, _: object, adapter: type[Adapter]) -> tuple[Example, ...]:
        owner = next(c for c in adapter.__mro__ if "examples_module" in vars(c))
        if not adapter.examples_module:
            return ()
        package = owner.__module__.rpartition(".")[0]
        stored = import_module(f"{package}.{adapter.examples_module}").EXAMPLES
        return tuple(stored[vars(owner)["primitive"]])


class Adapter:
    """How one MindSpore primitive becomes one GE op, or a call of a rewrite."""

    primitive: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    # The spec file that defines it, relative to its pack's specs folder.
    spec: ClassVar[str] = ""
    # The primitive's inputs from position 1, where its signature is known.
    input_names: ClassVar[tuple[str, ...]] = ()

    # The first whose `conditions` all hold takes the place of the tables below.
    cases: ClassVar[tuple[type[Adapter], ...]] = ()
    conditions: ClassVar[tuple[Condition, ...]] = ()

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
    misstates_sizes: ClassVar[bool | Literal["batch", "rank", "setting"]] = False
    # It updates parameters, although MindSpore declares it free of effects.
    undeclared_writes: ClassVar[bool] = False
    # Every result has `cast`, as in a pack of format 1, which could not ask for it.
    casts_results: ClassVar[bool] = False

    when: ClassVar[Mapping[str, bool]] = _EMPTY
    examples: ClassVar[tuple[Example, ...]] = cast(Any, _StoredExamples())
    examples_module: ClassVar[str] = ""

    @classmethod
    def op_for(cls, mode: Mode) -> str | None:
        """The GE op type in `mode`; None for a rewrite."""
        return cls.train_op if mode == "train" and cls.train_op else cls.op
