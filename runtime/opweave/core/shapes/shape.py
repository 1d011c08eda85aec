"""Rules for ops that create, rearrange, join and pad tensors."""

from __future__ import annotations

import math

from opweave.core.descriptors import (
    Shape,
    TensorDesc,
)
from opweave.core.dtypes import DType
from opweave.core.shapes.dims import (
    Dims,
    Floats,
    Ints,
    Partial,
    axis_of,
    divided,
    merged,
    product,
    ranked,
    replaced,
    require,
    sizes,
    total,
    unknown_dims,
)


def reshape(x: Shape, shape: Partial, axis: int = 0, num_axes: int = -1) -> Shape:
    """`shape` in place of `num_axes` dims. One -1 takes the rest, and 0 copies a dim."""
    if (axis, num_axes) != (0, -1):
        if x is None:
            return None
        start = axis if axis >= 0 else axis + len(x) + 1
        stop = len(x) if num_axes < 0 else start + num_axes
        require(0 <= start <= stop <= len(x), "axis and num_axes are outside the input")
        return x[:start] + (reshape(x[start:stop], shape) or ()) + x[stop:]
    stated = [size for size in shape if size is not None]
    require(
        stated.count(-1) < 2 and min(stated, default=0) >= -1,
        f"{stated} is not a shape",
    )
    count = -1 if x is None else product(x)
    dims = list(sizes(shape))
    for at, size in enumerate(shape):
        if size == 0 and count != 0:
            copied = x[at] if x and at < len(x) else 0
            dims[at] = copied if count > 0 else -1
    given = product([dim for dim in dims if dim >= 0])
    if count < 0 or given == 0 == count:
        return tuple(dims)
    fits = given > 0 and (count % given == 0 if -1 in dims else count == given)
    require(fits, f"{count} elements cannot take the shape {list(sizes(shape))}")
    if dims.count(-1) == 1:
        dims[dims.index(-1)] = count // given
    return tuple(dims)


def flatten(x: Shape, axis: int = 1) -> Shape:
    """A matrix whose rows are the dims before `axis`."""
    if x is None:
        return (-1, -1)
    require(-len(x) <= axis <= max(len(x), 1), f"axis {axis} is outside the input")
    return (product(x[:axis]), product(x[axis:]))


def expand_dims(x: Dims, axes: Partial) -> Shape:
    """`x` with a 1 at each of `axes`, which count the result's dims."""
    rank = len(x) + len(axes)
    if None in axes:
        return unknown_dims(rank)
    new = {axis_of(axis, rank) for axis in axes if axis is not None}
    require(len(new) == len(axes), f"the axes {list(axes)} repeat")
    rest = iter(x)
    return tuple(1 if at in new else next(rest) for at in range(rank))


def squeeze(x: Dims, axes: Ints = ()) -> Shape:
    """`x` without `axes`; with none given, without any dim of 1."""
    if not axes or not x:
        return None if -1 in x else tuple(dim for dim in x if dim != 1)
    gone = {axis_of(axis, len(x)) for axis in axes}
    require(
        all(x[at] in (1, -1) for at in gone), f"the axes {list(axes)} must have size 1"
    )
    return tuple(dim for at, dim in enumerate(x) if at not in gone)


def transpose(x: Shape, perm: Partial | None) -> Shape:
    if perm is None:
        return None if x is None else unknown_dims(len(x))
    x = ranked(x, len(perm))
    axes = [None if axis is None else axis_of(axis, len(x)) for axis in perm]
    known = [axis for axis in axes if axis is not None]
    require(len(set(known)) == len(known), f"perm {list(perm)} repeats an axis")
    return tuple(-1 if axis is None else x[axis] for axis in axes)


def concat(x: list[Shape], axis: int | None) -> Shape:
    known = [shape for shape in x if shape is not None]
    # GE skips an empty vector, and joins scalars as vectors.
    parts = [shape or (1,) for shape in known if shape != (0,)]
    if not parts:
        return (0,) if known and len(known) == len(x) else None
    rank = len(parts[0])
    require(all(len(part) == rank for part in parts), "the ranks differ")
    if axis is None:
        return unknown_dims(rank)
    axis = axis_of(axis, rank)
    length = total([part[axis] for part in parts]) if len(known) == len(x) else -1
    filled = [part for part in parts if 0 not in part] or parts
    return replaced(
        _agreed([replaced(part, axis, -1) for part in filled]), axis, length
    )


def stack(x: list[Shape], axis: int) -> Shape:
    known = [shape for shape in x if shape is not None]
    if not known:
        return None
    dims = _agreed(known)
    axis = axis_of(axis, len(dims) + 1) if dims else 0
    return (*dims[:axis], len(x), *dims[axis:])


def split(x: Dims, axis: int | None, count: int) -> list[Shape]:
    """Equal parts."""
    if axis is None:
        return [unknown_dims(len(x))] * count
    return [replaced(x, axis, divided(x[axis_of(axis, len(x))], count))] * count


def split_sizes(
    x: Dims, axis: int | None, lengths: Partial | None
) -> list[Shape] | Shape:
    """Parts of given lengths, of which one may be -1 for the rest."""
    if axis is None:
        return unknown_dims(len(x))
    if not lengths:
        return replaced(x, axis, -1)
    whole, parts = x[axis_of(axis, len(x))], sizes(lengths)
    rest = whole - sum(part for part in parts if part > 0)
    if whole >= 0:
        fits = rest >= 0 if -1 in parts else rest == 0
        require(fits, f"the parts {list(parts)} do not add up to {whole}")
    if whole < 0 or parts.count(-1) > 1:
        rest = -1
    return [replaced(x, axis, rest if part < 0 else part) for part in parts]


def unstack(x: Dims, axis: int, count: int) -> list[Shape]:
    merged(x[axis_of(axis, len(x))], count, "the axis and the number of outputs")
    return [replaced(x, axis)] * count


def tile(x: Dims, multiples: Partial) -> Shape:
    """The shorter of the two gains leading 1s."""
    rank = max(len(x), len(multiples))
    lined_up = ((1,) * (rank - len(dims)) + dims for dims in (x, sizes(multiples)))
    return tuple(map(product, zip(*lined_up, strict=True)))


def expand(x: Shape, shape: Partial, mutual: bool = False) -> Shape:
    """`x` broadcast to `shape`, where -1 keeps a dim. If `mutual`, so does 1."""
    if x is None:
        return None if mutual else sizes(shape)
    require(
        mutual or len(x) <= len(shape), f"the input has more dims than {list(shape)}"
    )
    rank = max(len(x), len(shape))
    dims = []
    for dim, size in zip(
        (1,) * (rank - len(x)) + x, (1,) * (rank - len(shape)) + shape, strict=True
    ):
        if size is None:
            dims.append(-1 if dim == 1 else dim)
        elif size < 0 or (mutual and size == 1):
            dims.append(dim)
        else:
            dims.append(size if dim == 1 else merged(dim, size, "a dim and its target"))
    return tuple(dims)


def pad(
    x: Shape,
    paddings: Partial | None,
    paddings_contiguous: bool = True,
    undo: bool = False,
) -> Shape:
    """`x` with its margins, or without them. They come in pairs, or all befores first."""
    if x is None:
        return None
    if paddings is None or len(paddings) != 2 * len(x):
        return unknown_dims(len(x))
    befores, afters = (
        (paddings[::2], paddings[1::2])
        if paddings_contiguous
        else (paddings[: len(x)], paddings[len(x) :])
    )
    dims = []
    for dim, before, after in zip(x, befores, afters, strict=True):
        if dim < 0 or before is None or after is None:
            dims.append(-1)
            continue
        dims.append(dim - before - after if undo else dim + before + after)
        require(dims[-1] >= 0, f"the paddings {list(paddings)} leave a negative size")
    return tuple(dims)


def bitcast(inputs: list[TensorDesc], to: DType, keep_dim: bool = False) -> Shape:
    """A last dim comes or goes where the two dtypes differ in width."""
    x, old, new = inputs[0].shape, _bits(inputs[0].dtype), _bits(to)
    if x is None or not old or not new or keep_dim:
        return None
    if old >= new:
        return x if old == new else (*x, old // new)
    merged(x[-1] if x else 1, new // old, "the last dim and the ratio of the widths")
    return x[:-1]


def bit_mask(shape: Partial | None) -> Shape:
    """The bytes that hold a bit for each element, in whole blocks of 128 bits."""
    count = -1 if shape is None else product(sizes(shape))
    return (-1 if count < 0 else -(-count // 128) * 16,)


def arange(
    start: Floats | None,
    limit: Floats | None,
    delta: Floats | None,
    is_closed: bool = False,
) -> Shape:
    if is_closed or not start or not limit or not delta:
        return (-1,)
    require(delta[0] != 0, "delta must not be 0")
    steps = (limit[0] - start[0]) / delta[0]
    if not math.isfinite(steps) or steps < 0:
        return (-1,)
    # Next to a whole number, the width that a release computes in decides the count.
    whole = all(number.is_integer() for number in (*start, *limit, *delta))
    is_close = 0 < abs(steps - round(steps)) < 1e-6 * steps
    return (-1 if is_close and not whole else math.ceil(steps),)


def _agreed(shapes: list[Dims]) -> Dims:
    dims = shapes[0]
    for shape in shapes[1:]:
        require(len(shape) == len(dims), "the ranks differ")
        dims = tuple(
            merged(a, b, "the sizes") for a, b in zip(dims, shape, strict=True)
        )
    return dims


def _bits(dtype: DType) -> int:
    digits = "".join(filter(str.isdigit, dtype.name.partition("_")[0]))
    return 8 if dtype is DType.BOOL else int(digits or 0)


def shape_of(x: Shape) -> Shape:
    return (-1 if x is None else len(x),)


def eye(batch_shape: Ints, num_rows: int, num_columns: int) -> Shape:
    """Matrices that are square unless they have a number of columns."""
    return sizes((*batch_shape, num_rows, num_columns if num_columns > 0 else num_rows))
