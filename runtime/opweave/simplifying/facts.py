"""What is known of values whose sizes are not: which sizes are equal, and their range.

`core.shapes` follows the known elements of small integer tensors. Here each unknown one
gets a symbol, which the same `folds` rules carry through the ops that only move elements.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from opweave.core import DType, Node, Value
from opweave.core.descriptors import is_static
from opweave.core.dtypes import INTEGER
from opweave.core.graph import CONSTANT_TYPES
from opweave.core.memory import is_view
from opweave.core.shapes import folding
from opweave.core.shapes.arguments import UNKNOWN, positions
from opweave.core.shapes.contents import integers_in, is_followed
from opweave.core.shapes.notation import Call


class Symbol(NamedTuple):
    """The size of `value` along axis `at`, or else its element there."""

    value: Value
    at: int
    is_size: bool


Number: TypeAlias = int | Symbol
Numbers: TypeAlias = tuple[Number, ...]
# The least and the most that any element can be.
Bounds: TypeAlias = tuple[float, float]

_ANY: Bounds = (-math.inf, math.inf)
_MOVES = (folding.unchanged, folding.picked, folding.sliced, folding.strided)
_REPEATS = (folding.joined, folding.filled)
# For a comparison: whether it holds where the left is below, at and above the right.
_COMPARISONS = {
    folding.equal: (0, 1, 0),
    folding.not_equal: (1, 0, 1),
    folding.less: (1, 0, 0),
    folding.less_equal: (1, 1, 0),
    folding.greater: (0, 0, 1),
    folding.greater_equal: (0, 1, 1),
}


def is_discrete(value: Value) -> bool:
    return value.desc.dtype in INTEGER or value.desc.dtype is DType.BOOL


def limits_of(dtype: DType) -> Bounds:
    if dtype is DType.BOOL:
        return (0, 1)
    limits = np.iinfo(dtype.numpy)
    return (limits.min, limits.max)


def is_within(bounds: Bounds, limits: Bounds) -> bool:
    return limits[0] <= bounds[0] and bounds[1] <= limits[1]


class Facts:
    """Call `learn` on each node after those that feed it."""

    def __init__(self) -> None:
        self._dims: dict[Value, Numbers] = {}
        self._items: dict[Value, Numbers] = {}
        self._bounds: dict[Value, Bounds] = {}

    def dims(self, value: Value) -> Numbers | None:
        shape = value.desc.shape
        if shape is None or -1 not in shape:
            return shape
        found = self._dims.get(value)
        return tuple(
            size if size >= 0 else found[axis] if found else Symbol(value, axis, True)
            for axis, size in enumerate(shape)
        )

    def have_one_shape(self, first: Value, second: Value) -> bool:
        dims = self.dims(first)
        return dims is not None and dims == self.dims(second)

    def items(self, value: Value) -> Numbers | None:
        """The elements of a small integer tensor."""
        if not is_followed(value.desc):
            return None
        found = self._items.get(value)
        return tuple(
            (found[at] if found else Symbol(value, at, False)) if n is None else int(n)
            for at, n in enumerate(integers_in(value) or ())
        )

    def bounds(self, value: Value) -> Bounds:
        if not is_discrete(value):
            return _ANY
        if value.node.type in CONSTANT_TYPES and is_followed(value.desc):
            known = [int(number or 0) for number in integers_in(value) or (0,)]
            return (min(known), max(known))
        return self._bounds.get(value) or limits_of(value.dtype)

    def pass_on(self, outer: Value, inner: Value) -> None:
        """`inner`, the input of a subgraph, is always `outer`."""
        if (dims := self.dims(outer)) and inner.shape == outer.shape:
            self._dims[inner] = dims
        if items := self.items(outer):
            self._items[inner] = items
        self._bounds[inner] = self.bounds(outer)

    def learn(self, node: Node) -> None:
        if len(node.outputs) != 1 or not node.signature:
            return
        result = node.outputs[0]
        shape, is_integer = result.desc.shape, is_discrete(result)
        if not is_integer and (shape is None or -1 not in shape):
            return
        if "pure" not in node.signature.traits:
            return
        rule = node.signature.rule
        fold = rule.folds if rule else None
        if not is_static(shape):
            dims = self._dims_after(node, fold)
            if dims and shape and len(dims) == len(shape):
                own = (Symbol(result, axis, True) for axis in range(len(dims)))
                self._dims[result] = tuple(
                    dim if dim is not None and _is_size(dim) else symbol
                    for dim, symbol in zip(dims, own, strict=True)
                )
        if not (fold and is_integer):
            return
        bounds = self._bounds_after(node, fold)
        fits = is_within(bounds, limits_of(result.dtype))
        if fits:
            self._bounds[result] = bounds
        if fits and is_followed(result.desc):
            items = self._items_after(node, fold)
            if items and len(items) == math.prod(shape or ()) and None not in items:
                self._items[result] = items

    def _dims_after(
        self, node: Node, fold: Call | None
    ) -> Sequence[Number | None] | None:
        inputs = [value for value in node.inputs if value is not None]
        shape, function = node.result.shape, fold and fold.function
        if shape is None or not inputs:
            return None
        if node.signature and node.signature.elementwise:
            return _broadcast([self.dims(value) for value in inputs])
        if is_view(node):
            return self._view_dims(node, inputs, shape)
        if fold and function is folding.filled:
            return self.items(_ports(node, fold, 1)[0])
        if fold and function is folding.counted:
            start, limit, step = map(self.items, inputs)
            return limit if (start, step) == ((0,), (1,)) else None
        if fold and function is folding.joined:
            axis, parts = fold.arguments[1].read(node), _ports(node, fold, 0)
            dims = self.dims(parts[0])
            if axis is not UNKNOWN and dims and len(dims) == len(shape):
                along = axis % len(dims) if len(parts) > 1 else None
                return [None if at == along else dim for at, dim in enumerate(dims)]
        return None

    def _view_dims(
        self, node: Node, inputs: list[Value], shape: tuple[int, ...]
    ) -> Sequence[Number | None] | None:
        asked = self.items(inputs[1]) if is_plain_reshape(node) else None
        # To GE, a size of 0 may stand for the input's own.
        asked = None if 0 in (asked or ()) else asked
        if asked and all(map(_is_size, asked)):
            return asked
        dims = self.dims(inputs[0])
        if dims is None or inputs[0].dtype is not node.result.dtype:
            return None
        unknown = [dim for dim in dims if isinstance(dim, Symbol)]
        known = math.prod(dim for dim in dims if isinstance(dim, int))
        keeps_order = len(unknown) == 1 or node.type == "ExpandDims"
        if not known or known != abs(math.prod(shape)) or not keeps_order:
            return asked
        if len(unknown) != shape.count(-1):
            return asked
        return [unknown.pop(0) if size < 0 else size for size in shape]

    def _items_after(self, node: Node, fold: Call) -> Numbers | None:
        if fold.function is folding.dims_of:
            return self.dims(_ports(node, fold, 0)[0])
        if fold.function not in (*_MOVES, *_REPEATS):
            return None
        parts = [self.items(value) for value in _ports(node, fold, 0)]
        others = [each.read(node) for each in fold.arguments[1:]]
        if not parts or None in parts or UNKNOWN in others:
            return None
        moved = parts if fold.function is folding.joined else parts[0]
        items: Numbers | None = fold.function(moved, *others)
        return items

    def _bounds_after(self, node: Node, fold: Call) -> Bounds:
        function = fold.function
        if function in (folding.dims_of, folding.size_of):
            return (0, limits_of(node.result.dtype)[1])
        if function in (*_MOVES, *_REPEATS):
            return _hull([self.bounds(value) for value in _ports(node, fold, 0)])
        inputs = [self.bounds(value) for value in node.inputs if value is not None]
        if function is folding.chosen:
            return _hull(inputs[1:])
        if function is folding.counted:
            return _hull(inputs[:2])
        if function in _COMPARISONS and _ANY not in inputs:
            (low, high), (least, most) = inputs
            possible = (low < most, low <= most and least <= high, high > least)
            cases = zip(_COMPARISONS[function], possible, strict=True)
            results = [holds for holds, may in cases if may]
            return (min(results), max(results))
        return _ANY


def is_plain_reshape(node: Node) -> bool:
    """Whether its second input is the whole shape."""
    part = (node.attrs.get("axis", 0), node.attrs.get("num_axes", -1))
    return node.type == "Reshape" and part == (0, -1)


def _is_size(number: Number) -> bool:
    return number.is_size if isinstance(number, Symbol) else number >= 0


def _ports(node: Node, fold: Call, argument: int) -> list[Value]:
    """The inputs that one argument of the rule reads."""
    assert node.signature
    ports = fold.arguments[argument].ports
    found = (at for port in ports for at in positions(node.signature, node, port))
    return [value for at in found if (value := node.inputs[at]) is not None]


def _hull(bounds: Sequence[Bounds]) -> Bounds:
    if not bounds:
        return _ANY
    return (min(low for low, _ in bounds), max(high for _, high in bounds))


def _broadcast(operands: Sequence[Numbers | None]) -> list[Number | None] | None:
    known = [dims for dims in operands if dims is not None]
    if len(known) < len(operands):
        return None
    result: list[Number | None] = []
    for axis in range(-max(map(len, known)), 0):
        sizes = {dims[axis] for dims in known if len(dims) >= -axis} - {1}
        result.append(None if len(sizes) > 1 else sizes.pop() if sizes else 1)
    return result
