"""Rules for ops that remove or resize axes: reductions, statistics and losses."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
    broadcast_shape,
    is_static,
    shapes_agree,
)
from opweave.core.shapes.dims import (
    Dims,
    Layout,
    Partial,
    axis_of,
    divided,
    product,
    ranked,
    replaced,
    require,
    sizes,
    unknown_dims,
)
from opweave.core.shapes.elementwise import broadcast, matching


def reduce(
    x: Shape,
    axes: Partial | None = (),
    keep_dims: bool = False,
    noop_with_empty_axes: bool = True,
) -> Shape:
    """`x` without `axes`, or with 1 for each."""
    if axes == () and not noop_with_empty_axes and not keep_dims:
        return ()
    if not x:
        return x
    if axes is None or None in axes:
        if keep_dims:
            return tuple(1 if dim == 1 else -1 for dim in x)
        # Several unknown axes may repeat each other.
        return unknown_dims(len(x) - 1) if axes and len(axes) == 1 else None
    gone = {axis_of(axis, len(x)) for axis in axes if axis is not None}
    if not gone and not noop_with_empty_axes:
        gone = set(range(len(x)))
    if keep_dims:
        return tuple(1 if axis in gone else dim for axis, dim in enumerate(x))
    return tuple(dim for axis, dim in enumerate(x) if axis not in gone)


def moments(
    x: Dims,
    begin: int | None = None,
    over: Shape = None,
    normalized: Partial | None = None,
) -> Shape:
    """`x` with 1 from axis `begin` on, or for as many last axes as another names."""
    last = normalized if over is None else over
    if begin is not None:
        kept = axis_of(begin, max(len(x), 1))
    elif last is None:
        return unknown_dims(len(x))
    else:
        kept = len(x) - len(last)
        require(kept >= 0, "there are more axes to normalize than the input has")
    return x[:kept] + (1,) * (len(x) - kept)


def kept_axis(x: Dims, axis: int) -> Shape:
    """`x` with 1 for every other axis."""
    kept = axis_of(axis, len(x))
    return tuple(dim if at == kept else 1 for at, dim in enumerate(x))


def channels(x: Shape, layout: Layout) -> Shape:
    """A vector with an element for each channel, at any rank."""
    if x is None or len(x) < 2 or layout == "ND":
        return (x[0] if x and len(x) == 1 else -1,)
    return (x[1] if layout.startswith("NC") else x[-1],)


def resized_axis(x: Dims, size: int | None, axis: int = -1) -> Shape:
    """`x` with `size` elements along one axis."""
    return replaced(x, axis, *sizes([size])) if x else x


def scaled_axis(x: Dims, axis: int = -1, times: int = 1, parts: int = 1) -> Shape:
    """`x` with one axis multiplied, and cut into equal parts."""
    if not x:
        return None
    return replaced(x, axis, divided(product([x[axis_of(axis, len(x))], times]), parts))


def nonzero(x: Shape, transpose: bool = False, count: int = 0) -> Shape:
    """The coordinates of some of the elements."""
    rank = len(x) if x else -1
    return (rank, count or -1) if transpose else (count or -1, rank)


def loss(
    inputs: list[Shape], reduction: str, per_row: bool = False, disputed: bool = False
) -> Shape:
    """A loss for each element or row, or else one in all.

    `disputed`: one release gives that one loss the shape [1], and another [].
    """
    if reduction != "none":
        return None if disputed else ()
    shape = matching(inputs)
    return shape[:1] + shape[2:] if per_row and shape else shape


def pair_distances(x: Shape, other: Shape = ()) -> Shape:
    """A distance for each two rows of `x`, or for each row of it and of `other`."""
    if other == ():
        rows = ranked(x, 2)[0]
        return (-1 if rows < 0 else rows * (rows - 1) // 2,)
    if x is None or other is None:
        return None
    require(min(len(x), len(other)) >= 2, "each input needs rows and columns")
    # Equal shapes may be the form that is already broadcast to [..., P, R, M].
    if len(x) > 2 and x == other and is_static(x):
        return None
    batch = broadcast_shape([x[:-2], other[:-2]]) or ()
    return (*batch, x[-2], other[-2])


def row_losses(inputs: list[Shape]) -> Shape:
    """A loss for each row of the broadcast inputs."""
    shape = broadcast(inputs)
    return (shape[0],) if shape and len(shape) == 2 else None


def row_gradients(x: Dims, grad: Dims) -> Shape:
    """Inputs that are all broadcast to [..., P, R, M] give [..., P, M]."""
    return replaced(x, -2) if len(x) > 2 and shapes_agree(x, grad) else None


def drawn(count: int) -> Shape:
    """`count` draws, or for 0 as many as there are."""
    return (count or -1,)


def every_element(x: Shape, times: int = 1) -> Shape:
    """Room for `times` numbers for each element."""
    return (-1 if x is None else product([*x, times]),)


def distances_of(first: Partial, second: Partial) -> Shape:
    """A distance for each pair of sequences in two sparse tensors of these shapes."""
    require(len(first) == len(second), "the two shapes differ in length")
    pairs = zip(sizes(first[:-1]), sizes(second[:-1]), strict=True)
    return tuple(-1 if -1 in pair else max(pair) for pair in pairs)


def instances(x: Dims, layout: Layout) -> Shape:
    """`x` with 1 for every axis but the batch and the channels."""
    kept = (0, len(x) - 1 if layout.endswith("C") else 1)
    return tuple(dim if at in kept else 1 for at, dim in enumerate(x))


def similarity(inputs: list[Shape], axis: int) -> Shape:
    """The broadcast inputs without one axis. Vectors give [1] in one release."""
    shape = broadcast(inputs)
    return replaced(shape, axis) if shape and len(shape) > 1 else None


def distinct_runs(x: Dims, axis: int) -> Shape:
    """The values that stay. An axis over 8 means the flat input."""
    return unknown_dims(1 if axis > 8 else len(x))


def group_moments(x: Shape, num_groups: int) -> Shape:
    """One vector for all the groups of all the samples."""
    return (product([x[0] if x else -1, num_groups]),)
