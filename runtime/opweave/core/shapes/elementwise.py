"""Rules for ops whose result has the shape of their operands."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
    TensorDesc,
    broadcast_shape,
    common_shape,
    shapes_agree,
)
from opweave.core.dtypes import DType
from opweave.core.shapes.dims import (
    Dims,
    require,
)

# From the narrowest to the widest.
_PROMOTIONS = [
    DType.of(name)
    for name in (
        *("bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16"),
        *("float32", "float64", "complex64", "complex128"),
    )
]
_MIXED_FLOATS = ({DType.FLOAT16, DType.FLOAT32}, {DType.BFLOAT16, DType.FLOAT32})


def same(x: Shape) -> Shape:
    """The shape of one input."""
    return x


def unknown() -> Shape:
    """Only running the op tells, or Huawei's releases disagree."""
    return None


def broadcast(inputs: list[Shape]) -> Shape:
    """NumPy's broadcast."""
    known = [shape for shape in inputs if shape is not None]
    require(_can_broadcast(known), "the shapes do not broadcast")
    return broadcast_shape(inputs)


def promoted(inputs: list[TensorDesc], any_dtypes: bool = False) -> TensorDesc:
    """A broadcast in the wider dtype. Only float32 and a half mix, unless `any_dtypes`."""
    dtypes = {desc.dtype for desc in inputs} - {DType.UNDEFINED}
    require(
        any_dtypes or len(dtypes) < 2 or dtypes in _MIXED_FLOATS,
        "the dtypes do not mix",
    )
    is_mixed = len(dtypes) > 1 and dtypes.issubset(_PROMOTIONS)
    dtype = max(dtypes, key=_PROMOTIONS.index) if is_mixed else inputs[0].dtype
    return TensorDesc(dtype, broadcast([desc.shape for desc in inputs]))


def widened(inputs: list[TensorDesc], flag: bool) -> TensorDesc:
    """The first input, as float32 if it is float16 and `flag` is set."""
    dtype, shape = inputs[0][:2]
    return TensorDesc(
        DType.FLOAT32 if flag and dtype is DType.FLOAT16 else dtype, shape
    )


def matching(inputs: list[Shape]) -> Shape:
    """Operands meant to have the first one's shape, which GE does not check.

    Where they differ, some releases broadcast and others do not.
    """
    known = [shape for shape in inputs if shape is not None]
    if not known or len(known) < len(inputs):
        return None
    if not _can_broadcast(known):
        return None
    widest = broadcast_shape(known)
    return widest if shapes_agree(widest, known[0]) else common_shape(widest, known[0])


def either(inputs: list[Shape]) -> Shape:
    """What the shapes of the inputs have in common."""
    shape = inputs[0] if inputs else None
    for other in inputs[1:]:
        shape = common_shape(shape, other)
    return shape


def longest(inputs: list[Shape]) -> Shape:
    """A vector as long as the longest of the inputs."""
    lengths = [shape[0] if shape and len(shape) == 1 else -1 for shape in inputs]
    return (-1 if -1 in lengths else max(lengths, default=-1),)


def _can_broadcast(shapes: list[Dims]) -> bool:
    return all(
        len({shape[-back] for shape in shapes if len(shape) >= back} - {1, -1}) < 2
        for back in range(1, max(map(len, shapes), default=0) + 1)
    )


def slopes(x: Shape, weight: Shape) -> Shape:
    """`x`, which one release broadcasts against `weight` and another leaves alone."""
    if x is None or weight is None or len(weight) > len(x):
        return None
    padded = (1,) * (len(x) - len(weight)) + weight
    return tuple(
        -1 if dim == 1 != size else dim for dim, size in zip(x, padded, strict=True)
    )


def if_set(x: Shape, flag: bool) -> Shape:
    """The shape of `x`, for a result that is computed only on request."""
    return x if flag else None


def same_or_empty(x: Shape = (0,)) -> Shape:
    """The shape of an optional input; without it, an empty vector."""
    return x
