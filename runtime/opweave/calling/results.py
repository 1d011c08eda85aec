"""MindSpore's result types, which a file records and a caller may leave out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opweave.building.builder import Builder
from opweave.building.operands import dtype_of, is_tuple, kind_of, leaves, promoted
from opweave.core import Adapter, DType, From, Graph, Mode, Node, TensorDesc, Value
from opweave.core.calls import CallForm
from opweave.core.source import OtherType, SequenceType, SourceType, TensorType
from opweave.errors import ResultTypeError
from opweave.registry import Registry


def stated_type(result: Any, is_several: bool) -> SourceType:
    """The type that the argument `result` spells."""
    if result is None:
        return OtherType.UNKNOWN
    if is_tuple(result) and not _is_dtype_and_shape(result):
        return SequenceType(tuple(map(_tensor_type, result)))
    only = _tensor_type(result)
    return SequenceType((only,)) if is_several else only


def _is_dtype_and_shape(result: Any) -> bool:
    if not is_tuple(result) or len(result) != 2:
        return False
    shape = result[1]
    return shape is None or (is_tuple(shape) and all(type(n) is int for n in shape))


def _tensor_type(result: Any) -> TensorType:
    dtype, shape = result if _is_dtype_and_shape(result) else (result, None)
    return TensorType(DType.of(dtype), None if shape is None else tuple(shape))


def needs(what: str) -> ResultTypeError:
    return ResultTypeError(
        f'the mapping needs {what}; give it as result="float32", as '
        'result=("float32", (2, 3)), or for several results as a list of those'
    )


def sure_dtype(
    adapter: type[Adapter],
    form: CallForm[Any],
    operands: Sequence[Any],
    attrs: Mapping[str, Any],
) -> DType | None:
    """The first result's dtype, where the arguments leave no doubt about it."""
    kinds = [kind.rstrip("?") for kind in form.kinds]
    typed = (
        operand
        for kind, operand in zip(kinds, operands, strict=True)
        if kind == "dtype"
    )
    for asked in (attrs.get("dtype"), *typed):
        if isinstance(asked, DType):
            return asked
    if adapter.writes:
        return dtype_of(operands[adapter.writes - 1])
    tensors, numbers = [], []
    for index, (kind, operand) in enumerate(zip(kinds, operands, strict=True)):
        for leaf in leaves(operand):
            if kind in ("tensor", "tensors", "any") and hasattr(leaf, "shape"):
                tensors.append(leaf)
            # A number after the first two inputs is a setting, as `alpha` is.
            elif kind in ("tensor", "number", "any") and index < 2:
                numbers += (
                    [leaf] if isinstance(leaf, Value | int | float | complex) else []
                )
    if form.result_dtype:
        dtype = promoted(*tensors, *numbers)
        is_widened = form.result_dtype == "floating" and kind_of(dtype) < 2
        return DType.FLOAT32 if is_widened else dtype
    # Integers may give floats or wider integers, and complex numbers may give floats.
    inexact = {dtype_of(item) for item in tensors if kind_of(dtype_of(item)) > 1}
    is_sure = len(inexact) == 1 and kind_of(promoted(*tensors, *numbers)) == 2
    return inexact.pop() if is_sure and kind_of(dtype_of(tensors[0])) == 2 else None


def in_asked_dtypes(
    b: Builder,
    adapter: type[Adapter],
    attrs: Mapping[str, Any],
    results: list[Value | None],
) -> list[Value | None]:
    """A mapping ignores an attr that names a result's dtype, since a file records that."""
    for name, asked in attrs.items():
        if isinstance(asked, DType) and name in adapter.ignore:
            results = [
                (
                    b.cast(value, asked)
                    if value is not None
                    and (name == "dtype" or kind_of(value.dtype) == kind_of(asked))
                    else value
                )
                for value in results
            ]
    return results


class _Unrecorded:
    """Stands for the first result's descriptor. Mappings can do without its shape."""

    shape = None

    def __init__(self, dtype: DType | None) -> None:
        self._dtype = dtype

    @property
    def dtype(self) -> DType:
        if self._dtype is None:
            raise needs("MindSpore's dtype for the result")
        return self._dtype


class CallBuilder(Builder):
    """Tells the caller when a mapping asks about results that were not stated."""

    def __init__(
        self, graph: Graph, registry: Registry, mode: Mode, dtype: DType | None
    ) -> None:
        self.is_in_rewrite = False
        self._first: Any = _Unrecorded(dtype)
        super().__init__(graph, registry, mode)

    @property
    def result(self) -> TensorDesc:
        first: TensorDesc = self._stated[0] if self._stated else self._first
        return first

    @property
    def results(self) -> tuple[TensorDesc, ...]:
        if self.is_in_rewrite and not self._stated:
            raise needs("MindSpore's type for each result")
        return self._stated

    @results.setter
    def results(self, descs: tuple[TensorDesc, ...]) -> None:
        self._stated = descs


def check_tables(case: type[Adapter], b: Builder) -> None:
    """Refuse tables that cannot do without the results' shapes or their number."""
    first = case.outputs.get(0)
    if isinstance(first, From) and first.reshape and b.result.shape is None:
        raise needs("MindSpore's shape for the result")
    ports = b.registry.op(case.op_for(b.mode) or "").signature.outputs
    if not b.results and any(p.kind == "dynamic" and not p.counted_by for p in ports):
        raise needs("the number of results, and a dtype for each")


def check_casts(nodes: Sequence[Node]) -> None:
    """Refuse a result that was cast back to the dtype of an input, if that is a guess.

    It is one where the op got floats for integers, or the dtype of another input.
    """
    order = {node: index for index, node in enumerate(nodes)}
    for cast in nodes:
        if cast.type != "Cast" or cast.inputs[0] is None:
            continue
        node = cast.inputs[0].node
        inputs = [value for value in node.inputs if value is not None]
        # The casts that make an op's inputs fit are built after it.
        fitted = [value for value in inputs if order[value.node] > order[node]]
        kept = {value.dtype for value in inputs if order[value.node] < order[node]}
        for value in fitted:
            is_floated = kind_of(cast.result.dtype) < 2 <= kind_of(value.dtype)
            if is_floated or value.dtype in kept:
                raise needs("MindSpore's dtype for the result")
