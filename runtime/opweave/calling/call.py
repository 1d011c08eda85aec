"""One call of an adapter, lowered as a model of its own and moved into the caller's graph.

So a call takes the path that a model's node does, and a failed one leaves no trace.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from opweave.building.operands import Missing, Operand, is_tuple, kind_of, leaves
from opweave.calling.arguments import as_attr, as_input
from opweave.calling.legacy import stored_attrs
from opweave.calling.results import (
    CallBuilder,
    check_casts,
    check_tables,
    in_asked_dtypes,
    needs,
    stated_type,
    sure_dtype,
)
from opweave.calling.splicing import is_storage, splice, stand_in
from opweave.core import Adapter, DType, Graph, Mode, Node, Value
from opweave.core.calls import CallForm
from opweave.core.source import OtherType, Primitive, SourceType, TensorType
from opweave.errors import GraphError, LoweringError, OpweaveError, ResultTypeError
from opweave.lowering.cases import chosen_case
from opweave.lowering.copies import Copies
from opweave.lowering.operands import Cell
from opweave.lowering.ordering import order_reads
from opweave.lowering.primitives import PrimitiveLowering
from opweave.lowering.region import Region
from opweave.lowering.settings import Call
from opweave.registry import Registry

_MINDSPORE_VERSION = (2, 10)


def apply_adapter(
    adapter: type[Adapter],
    form: CallForm[Any],
    graph: Graph,
    result: object,
    inputs: Sequence[object],
    attrs: Mapping[str, object],
) -> Any:
    """What a generated `apply` does. `inputs` are all of the primitive's, in order."""
    with _naming(adapter, ""):
        if not isinstance(graph, Graph):
            raise ValueError("the first argument must be a Graph")
    operands, settings = [], {}
    for at, (kind, given) in enumerate(zip(form.kinds, inputs, strict=True), 1):
        with _naming(adapter, adapter.input_names[at - 1]):
            operands.append(as_input(adapter, at, kind, _values(given, graph)))
    for name, given in attrs.items():
        with _naming(adapter, name):
            settings[name] = as_attr(_values(given, graph))
            if any(isinstance(leaf, Value) for leaf in leaves(settings[name])):
                raise ValueError("it must be a constant, but is computed at run time")
    with _naming(adapter, "result"):
        type = stated_type(result, form.gives == "several")
    with _naming(adapter, ""):
        primitive = Primitive(adapter.primitive, stored_attrs(form.stored, settings))
        lowering = _Lowering(adapter, form, primitive, operands)
        results = lowering.run(operands, type)
    splice(lowering.region.graph, graph, lowering.originals)
    for text, category in lowering.warnings.items():
        warnings.warn(text, category, stacklevel=4)
    return results


@contextmanager
def _naming(adapter: type[Adapter], argument: str) -> Iterator[None]:
    place = f"{adapter.primitive}: {argument and f'argument {argument}: '}"
    try:
        yield
    except (MemoryError, Warning):
        raise
    except ResultTypeError as error:
        raise ResultTypeError(f"{place}{error}") from None
    except (ValueError, OpweaveError) as error:
        raise LoweringError(f"{place}{error}") from error
    except Exception as error:  # An odd argument can trip a rewrite in any way.
        raise LoweringError(f"{place}{error!r}") from error


def _values(given: Any, graph: Graph) -> Any:
    if is_tuple(given):
        return tuple(_values(item, graph) for item in given)
    value = given.result if isinstance(given, Node) else given
    if isinstance(value, Value) and value.node.graph is not graph:
        raise GraphError("it comes from another graph")
    return value


def _flat(results: Any) -> Iterator[Any]:
    """Each result. A tuple of numbers within them is one, as a vector."""
    for item in results:
        if is_tuple(item) and any(getattr(leaf, "shape", ()) != () for leaf in item):
            yield from _flat(item)
        else:
            yield item


@cache
def _registry(package: str) -> Registry:
    return Registry([package])


class _Lowering(PrimitiveLowering):
    """Lowers one call into a graph of its own, with stand-ins for the caller's values."""

    def __init__(
        self,
        adapter: type[Adapter],
        form: CallForm[Any],
        primitive: Primitive,
        operands: Sequence[Any],
    ) -> None:
        generated = next(c for c in reversed(adapter.__mro__) if "apply" in vars(c))
        registry = _registry(generated.__module__.rsplit(".", 2)[0])
        super().__init__(registry, _MINDSPORE_VERSION, {})
        self._adapters[primitive] = self._called = adapter
        self._primitive, self._form = primitive, form
        values = (leaf for leaf in leaves(operands) if isinstance(leaf, Value))
        trains = any(is_storage(v) and kind_of(v.dtype) > 1 for v in values)
        mode: Mode = "train" if trains else "infer"
        self.region = Region("call", registry, mode, Copies())
        dtype = sure_dtype(adapter, form, operands, primitive.attrs)
        self._b = CallBuilder(self.region.graph, registry, mode, dtype)
        self.region.builder = self._b
        self.originals: dict[Value, Value] = {}
        self._cells: dict[Value, Cell] = {}

    def run(self, operands: Sequence[Any], type: SourceType) -> Any:
        """The results, as values that `splice` will move with their nodes."""
        region, graph, adapter = self.region, self.region.graph, self._called
        terms = [self._term(operand) for operand in operands]
        if type is OtherType.UNKNOWN:
            shapes = (
                getattr(operands[at - 1], "shape", 0) for at in adapter.at_least_1d
            )
            if () in shapes:
                raise needs("MindSpore's shape for the result of a rank-0 input")
        if adapter.writes and not isinstance(terms[adapter.writes - 1], Cell):
            target = self._b.tensor(operands[adapter.writes - 1])
            terms[adapter.writes - 1] = region.hold(target)
        asked = dict(zip(adapter.input_names, operands, strict=True)).get("dtype")
        is_sure = adapter.writes or self._form.result_dtype or isinstance(asked, DType)
        if is_sure and type is OtherType.UNKNOWN and self._form.gives == "one":
            type = TensorType(self._b.result.dtype, None)
        result = region.values(self.lower(region, self._primitive, terms, type))
        if type is OtherType.UNKNOWN:
            check_casts(graph.nodes)
        is_one = self._form.gives == "one" or not is_tuple(result)
        items = [self._tensor(item) for item in ([result] if is_one else _flat(result))]
        if type is OtherType.UNKNOWN:
            items = in_asked_dtypes(self._b, adapter, self._primitive.attrs, items)
        outputs = [item for item in items if item is not None]
        if not outputs:
            region.keep(graph.nodes[-1])
        region.finish(outputs)
        order_reads(graph, self._registry)
        finished = iter(self._after_effects())
        items = [None if item is None else next(finished) for item in items]
        if not outputs:
            last, *others = reversed(graph.targets)
            return last.after(*others)
        return items[0] if is_one and self._form.gives != "several" else tuple(items)

    def _term(self, operand: Any) -> Any:
        if is_tuple(operand):
            return tuple(map(self._term, operand))
        if not isinstance(operand, Value):
            return operand
        if operand not in self._cells:
            value = stand_in(self._b, operand)
            self.originals[value] = operand
            is_written = is_storage(operand) and not self._form.pure
            hold = self.region.hold_weight if is_written else self.region.hold
            self._cells[operand] = hold(value)
        return self._cells[operand]

    def _tensor(self, item: Any) -> Value | None:
        absent = item is None or isinstance(item, Missing)
        return None if absent else self._b.tensor(item)

    def _after_effects(self) -> Iterator[Value]:
        """Each result, made to wait for the updates that it would not cause to run."""
        graph = self.region.graph
        outputs, effects, graph.targets = graph.outputs, graph.targets, []
        for value in outputs:
            graph.outputs = [value]
            needed = graph.needed_nodes() if effects else set()
            if pending := [node for node in effects if node not in needed]:
                waiting = self._b._node("Identity", {"x": value}).after(*pending)
                waiting.result.desc = value.desc
                value = waiting.result
            yield self.originals.get(value, value)
        graph.targets = effects

    def _build(
        self, region: Region, call: Call, type: SourceType, chosen: list[type[Adapter]]
    ) -> Operand:
        case = chosen_case(self._called, call)
        if not case.rewrite:
            check_tables(case, self._b)
        self._b.is_in_rewrite = bool(case.rewrite)
        try:
            return super()._build(region, call, type, chosen)
        finally:
            self._b.is_in_rewrite = False
