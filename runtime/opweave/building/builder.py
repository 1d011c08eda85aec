"""Adding ops to a GE graph on behalf of one primitive."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from opweave.building.layouts import infer_early, label_inputs
from opweave.building.operands import (
    Dim,
    Operand,
    dtype_of,
    is_constant,
    is_tuple,
    kind_of,
    known_sizes,
    leaves,
    plain,
    promoted,
)
from opweave.core import Array, DType, Graph, Mode, Node, Op, TensorDesc, Value
from opweave.core.chips import Chip
from opweave.core.descriptors import is_static
from opweave.core.graph import CONSTANT_TYPES
from opweave.registry import Registry

# Constants up to this many elements are shared, and cast now rather than at run time.
SMALL_CONSTANT = 64

# The type of a weight's node, until it is known to be a constant or a variable.
WEIGHT_STAND_IN = "weight"

# Python has one operator for each pair.
_ON_BOOLS = {
    "BitwiseAnd": "LogicalAnd",
    "BitwiseOr": "LogicalOr",
    "Invert": "LogicalNot",
}


class Builder:
    """The first argument of a rewrite: the graph, and the steps that most rewrites need.

    Methods take values and constants alike, and raise ValueError for what they cannot
    use. Ops are looked up by name here, so that only the families in use get imported.
    Members with a leading underscore are for the rest of `opweave.lowering`.
    """

    def __init__(
        self, graph: Graph, registry: Registry | None = None, mode: Mode = "infer"
    ) -> None:
        graph._builder = self
        self.graph = graph
        self.registry = registry or Registry()
        self.mode = mode
        # MindSpore's dtype and shape for each result of the primitive being lowered.
        self.results: tuple[TensorDesc, ...] = ()
        self._chip: Chip | None = None
        self._layouts: dict[Node, Mapping[str, str]] = {}
        self._optional_writers: set[Node] = set()
        self._constants: dict[object, Value] = {}
        self._packed: dict[tuple[Dim, ...], Value] = {}

    @staticmethod
    def of(*operands: Operand) -> Builder:
        """The builder of the graph that the first value among `operands` is in."""
        for operand in leaves(operands):
            if isinstance(operand, (Value, Node)):
                node = operand.node if isinstance(operand, Value) else operand
                builder: Builder = node.graph._building()
                return builder
        raise ValueError("it needs a tensor, and has only constants")

    @property
    def result(self) -> TensorDesc:
        """MindSpore's dtype and shape for the first result."""
        if not self.results:
            raise ValueError("the file does not record the type of its result")
        return self.results[0]

    def tensor(self, operand: Operand, dtype: DType | None = None) -> Value:
        """A value for a value, a constant or a tuple of scalars; cast if `dtype` is given."""
        if isinstance(operand, Node):
            operand = operand.result
        if isinstance(operand, Value):
            return operand if dtype is None else self.cast(operand, dtype)
        own = dtype_of(operand)
        if is_constant(operand) or not is_tuple(operand):
            return self._constant(_array(operand, dtype or own))
        are_dims = all(isinstance(item, (int, Value)) for item in operand)
        if not are_dims or tuple(operand) not in self._packed:
            return self._pack([self.tensor(item, dtype or own) for item in operand])
        return self.tensor(self._packed[tuple(operand)], dtype)

    def cast(self, x: Value, dtype: DType) -> Value:
        if x.dtype is dtype:
            return x
        known = self.contents(x)
        if known is not None and known.size <= SMALL_CONSTANT:
            return self._constant(_array(known, dtype))
        return self._op("Cast", {"x": x}, dst_type=dtype)

    def dims(self, x: Value) -> tuple[Dim, ...]:
        """The sizes of `x`: ints where they are known, values where they are not."""
        if x.shape is None:
            raise ValueError("it needs the rank of its input, which is unknown")
        return (
            x.shape if is_static(x.shape) else self.unpack(self.shape(x), len(x.shape))
        )

    def shape(self, x: Value) -> Value:
        """The shape of `x` as an int64 tensor, whether or not its rank is known."""
        if is_static(x.shape):
            return self.tensor(x.shape)
        if kind_of(x.dtype) == 3:
            # GE's Shape takes no complex numbers.
            real = DType.FLOAT64 if x.dtype is DType.COMPLEX128 else DType.FLOAT32
            x = self._op("Real", {"input": x}, Tout=real)
        return self._op("Shape", {"x": x}, dtype=DType.INT64)

    def unpack(self, vector: Value, length: int) -> tuple[Dim, ...]:
        """The items of a rank-1 value."""
        measured = vector.node.inputs[0] if vector.node.type == "Shape" else None
        known = (measured and measured.shape) or (-1,) * length
        items = tuple(
            size if size >= 0 else self.item(vector, index)
            for index, size in enumerate(known)
        )
        if not is_static(vector.shape):
            # The caller knows a rank that the graph has lost.
            vector.desc = vector.desc._replace(shape=(length,))
        self._packed[items] = vector
        return items

    def item(self, x: Value, index: Dim) -> Value:
        """`x[index]`, where `index` may be negative."""
        inputs = {"x": x, "indices": self.tensor(index), "axis": self.tensor(0)}
        negative = not isinstance(index, int) or index < 0
        return self._op("GatherV2", inputs, negative_index_support=negative)

    def reshape(self, x: Value, shape: Sequence[Dim] | Value) -> Value:
        """`x` in another shape, of which one size may be -1."""
        if not isinstance(shape, Value):
            shape = tuple(shape)
            known = known_sizes(shape)
            rest = math.prod(size for size in known if size >= 0)
            if known.count(-1) == 1 and is_static(x.shape) and rest:
                missing = math.prod(x.shape or ()) // rest
                shape = known = tuple(missing if s < 0 else s for s in known)
            if is_static(known) and known == x.shape:
                return x
        inputs = {"x": x, "shape": self.tensor(shape, DType.INT64)}
        return self._op("Reshape", inputs)

    def fill(self, shape: Sequence[Dim] | Value, value: Operand, dtype: DType) -> Value:
        """A tensor with `value` everywhere."""
        scalar = self.reshape(self.tensor(value, dtype), ())
        if not isinstance(shape, Value) and not (shape := tuple(shape)):
            return scalar
        inputs = {"dims": self.tensor(shape, DType.INT64), "value": scalar}
        return self._op("Fill", inputs)

    def axes(self, x: Value, axes: Operand) -> Value:
        """Axes as a tensor, with None or an empty tuple meaning every axis of `x`."""
        if isinstance(axes, Value) and axes.shape != (0,):
            return axes
        axes = () if isinstance(axes, Value) or axes is None else plain(axes)
        if axes != () and x.shape != ():
            return self.tensor(axes if is_tuple(axes) else (axes,))
        if x.shape is not None:
            return self.tensor(tuple(range(len(x.shape))))
        return self.arange(self._op("Rank", {"x": x}))

    def arange(self, stop: Dim) -> Value:
        """0, 1... up to `stop`, as int64."""
        bounds = {"start": 0, "limit": stop, "delta": 1}
        inputs = {name: self.tensor(v, DType.INT64) for name, v in bounds.items()}
        return self._op("Range", inputs)

    def contents(self, x: Value) -> Array | None:
        """The elements of `x` if it is a constant, and else None."""
        return x.node.attrs["value"] if x.node.type in CONSTANT_TYPES else None

    def is_fixed(self, x: Value) -> bool:
        """Whether GE will see a constant: `x` is one, or a weight that does not train."""
        node = x.node
        while node.type in ("Identity", "TensorMove") and node.inputs[0]:
            node = node.inputs[0].node
        is_frozen = node.type == WEIGHT_STAND_IN and self.mode == "infer"
        return is_frozen or node.type in CONSTANT_TYPES

    def lacks(self, op: type[Op]) -> bool:
        """Whether a chip was named, which neither lists `op` nor has a kernel for it."""
        return self._chip is not None and not self._chip.has(op.signature.type)

    def common_dtype(self, *operands: Operand) -> DType:
        """The dtype in which MindSpore combines the operands."""
        return promoted(*(o.result if isinstance(o, Node) else o for o in operands))

    def promote(self, *operands: Operand) -> list[Value]:
        """The operands as values of the one dtype in which MindSpore combines them."""
        dtype = self.common_dtype(*operands)
        return [self.tensor(operand, dtype) for operand in operands]

    def apply(self, op: str, *operands: Operand) -> Value:
        """The elementwise GE op of that name, on the promoted operands."""
        if op in ("Mul", "FloorDiv") and _is_dim_and_one(*operands):
            return self.tensor(operands[0])
        values = self.promote(*operands)
        if op == "RealDiv" and kind_of(values[0].dtype) < 2:
            values = self.promote(self.cast(values[0], DType.FLOAT32), values[1])
        if values[0].dtype is DType.BOOL:
            op = _ON_BOOLS.get(op, op)
        signature = self.registry._built_in_op(op).signature
        inputs = dict(zip(signature.input_names, values, strict=False))
        return self._op(op, inputs)

    def select(self, condition: Operand, then: Operand, otherwise: Operand) -> Value:
        """`then` where `condition` holds, and elsewhere `otherwise`. All broadcast."""
        values = (self.tensor(condition), *self.promote(then, otherwise))
        ports = self.registry._built_in_op("SelectV2").signature.input_names
        return self._node("SelectV2", dict(zip(ports, values, strict=True))).result

    def add(self, x: Operand, y: Operand) -> Value:
        return self.apply("Add", x, y)

    def sub(self, x: Operand, y: Operand) -> Value:
        return self.apply("Sub", x, y)

    def mul(self, x: Operand, y: Operand) -> Value:
        return self.apply("Mul", x, y)

    def div(self, x: Operand, y: Operand) -> Value:
        """True division: integers are divided as float32."""
        return self.apply("RealDiv", x, y)

    def set_layout(self, node: Node, layout: str | Mapping[str, str]) -> None:
        """Label the ports of a node that has no `data_format` attr: all, or by name."""
        if isinstance(layout, str):
            layout = dict.fromkeys((*node.input_names, *node.output_names), layout)
        self._layouts[node] = layout
        rule = node.signature and node.signature.rule
        if rule and rule.reads_layout:
            before = infer_early(node, rule)
            label_inputs(node, layout)
            for at, desc in enumerate(rule.infer(node, check_dtypes=False)):
                value = node.outputs[at]
                # What `describe` has said since then stays.
                if value.shape is None or (before and value.shape == before[at].shape):
                    value.desc = value.desc._replace(shape=desc.shape)

    def drop_if_unread(self, writer: Node) -> None:
        """Let a write to a parameter go, unless something else reads that parameter."""
        self._optional_writers.add(writer)

    def _pack(self, items: list[Value]) -> Value:
        if all(item.shape in ((), (1,)) for item in items):
            items = [self.reshape(item, ()) for item in items]
        return self._op("Pack", {"x": items})

    def _constant(self, array: Array) -> Value:
        if array.size > SMALL_CONSTANT:
            return self._new_constant(array)
        key = (array.dtype, array.shape, array.tobytes())
        if key not in self._constants:
            self._constants[key] = self._new_constant(array)
        return self._constants[key]

    def _new_constant(self, array: Array) -> Value:
        return build_op(self._constant_op, self.graph, {}, {"value": array}).result

    @cached_property
    def _constant_op(self) -> type[Op]:
        name = self.registry.adapter("Const").op_for(self.mode) or "Const"
        return self.registry._built_in_op(name)

    def _op(self, op: str, inputs: Mapping[str, Any], **attrs: Any) -> Value:
        return self._node(op, inputs, attrs).result

    def _node(
        self,
        op: str,
        inputs: Mapping[str, Any],
        attrs: Mapping[str, Any] | None = None,
        name: str | None = None,
    ) -> Op:
        return build_op(
            self.registry._built_in_op(op), self.graph, inputs, attrs or {}, name=name
        )


def build_op(
    op: type[Op],
    graph: Graph,
    inputs: Mapping[str, Any],
    attrs: Mapping[str, Any],
    *,
    name: str | None = None,
    output_counts: Sequence[int | None] = (),
    subgraphs: Sequence[Graph | Sequence[Graph]] = (),
    added_outputs: bool = False,
) -> Op:
    """An instance of `op` from ports and attrs under GE's names, not Python's."""
    signature = op.signature
    ordered, values = [], []
    for port in signature.inputs:
        ordered.append(inputs.get(port.name, () if port.kind == "dynamic" else None))
    for attr in signature.attrs:
        values.append(attrs.get(attr.name, None if attr.added else attr.default))
    if signature.counted_input is not None:
        values[list(signature.attr_by_name).index("N")] = None
    node = op.__new__(op)
    Op.__init__(
        node,
        graph,
        name,
        ordered,
        values,
        output_counts,
        subgraphs,
        None,
        added_outputs,
    )
    if not signature.undeclared_attrs:
        return node
    late = {
        a.name: attrs[a.name] for a in signature.undeclared_attrs if a.name in attrs
    }
    node.attrs.update(late)
    if late and signature.rule and graph._infer_early:
        # The rule has not seen these, and `padding` overrides the pads.
        descs = graph._infer_early(node, signature.rule) or ()
        for value, desc in zip(node.outputs, descs, strict=False):
            value.desc = desc
    return node


def _is_dim_and_one(x: Operand, y: Operand) -> bool:
    is_dim = isinstance(x, Value) and x.desc[:2] == (DType.INT64, ())
    return is_dim and type(y) is int and y == 1


def _array(constant: Operand, dtype: DType) -> Array:
    """`constant` in `dtype`. An index that would wrap around is an error."""
    exact = np.asarray(constant)
    if exact.dtype == dtype.numpy or dtype is DType.STRING:
        return exact
    with np.errstate(all="ignore"):
        array = exact.astype(dtype.numpy)
    if exact.dtype.kind == "i" and dtype is DType.INT32 and (array != exact).any():
        raise ValueError(f"{plain(exact)} is out of range for {dtype}")
    return array
