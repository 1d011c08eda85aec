"""Rules for resizing images, moving blocks of them, and boxes."""

from __future__ import annotations

import math

from opweave.core.descriptors import (
    Shape,
)
from opweave.core.shapes.dims import (
    Dims,
    Floats,
    Layout,
    Partial,
    divided,
    product,
    ranked,
    replaced,
    require,
    sizes,
    space_axes,
    unknown_dims,
    with_space,
)


def resize(x: Shape, layout: Layout, size: Partial | None) -> Shape:
    """`x` with new spatial sizes."""
    if x is not None and size is not None and layout == "ND" and len(x) > len(size):
        return unknown_dims(len(x))
    if layout == "ND":
        return None
    if x is not None and len(x) != len(layout):
        is_unbatched = len(x) == len(layout) - 1 and layout.startswith("NC")
        batch = resize((1, *x), layout, size) if is_unbatched else None
        return batch and batch[1:]
    count = len(layout) - 2
    space = sizes(size) if size and len(size) == count else unknown_dims(count)
    return with_space(ranked(x, len(layout)), layout, space)


def rescale(
    x: Dims, layout: Layout, size: Partial | None = (), scales: Floats | None = ()
) -> Shape:
    """`x` with new sizes, or else scaled. Either list is for every dim or for space."""
    axes = space_axes(layout) if len(layout) == len(x) else []
    count = len(size or scales or ())
    axes = list(range(len(x))) if count == len(x) else axes
    if size is None or not count or count != len(axes):
        return unknown_dims(len(x))
    new = sizes(size) or [
        _scaled(x[axis], scale) for axis, scale in zip(axes, scales or (), strict=True)
    ]
    changed = dict(zip(axes, new, strict=True))
    return tuple(changed.get(axis, dim) for axis, dim in enumerate(x))


def space_to_depth(
    x: Shape, layout: Layout, block_size: int, undo: bool = False
) -> Shape:
    """Square blocks become channels, or the reverse."""
    if layout == "ND":
        return None
    require(block_size > 0, f"block_size {block_size} must be positive")
    x = ranked(x, len(layout))
    space, depth = [x[axis] for axis in space_axes(layout)], x[layout.index("C")]
    if undo:
        wider = [product([dim, block_size]) for dim in space]
        return with_space(x, layout, wider, C=divided(depth, block_size**2))
    narrower = [divided(dim, block_size) for dim in space]
    return with_space(x, layout, narrower, C=product([depth, block_size**2]))


def space_to_batch(
    x: Dims,
    block: Partial | None,
    margins: Partial | None,
    layout: Layout,
    undo: bool = False,
    square: bool = False,
) -> Shape:
    """Blocks of the padded dims after the first join the batch, or the reverse.

    `square`: one block size for height and width, which releases agree on only as NHWC.
    """
    if block is None:
        return unknown_dims(len(x))
    blocks = sizes(block) * (2 if square else 1)
    margins = (None,) * 2 * len(blocks) if margins is None else margins
    fits = len(blocks) < len(x) and len(margins) == 2 * len(blocks) and 0 not in blocks
    require(fits, f"blocks of {list(blocks)} do not fit the input and its margins")
    batch = divided(x[0], product(blocks)) if undo else product([x[0], *blocks])
    if square and layout == "NCHW":
        return (batch, *unknown_dims(len(x) - 1))
    space = []
    for dim, size, before, after in zip(
        x[1:], blocks, margins[::2], margins[1::2], strict=False
    ):
        if min(dim, size) < 0 or before is None or after is None:
            space.append(-1)
        else:
            space.append(
                dim * size - before - after if undo else (dim + before + after) // size
            )
    return (batch, *sizes(space), *x[1 + len(blocks) :])


def overlaps(boxes: Shape, others: Shape, aligned: bool = False) -> Shape:
    """A number for each pair of boxes."""
    if aligned:
        return (-1, 1)
    return (ranked(boxes, 2)[0], ranked(others, 2)[0])


def affine_grid(x: Shape, size: Partial | None) -> Shape:
    """Coordinates for each place of an image of `size`, with the places in one dim."""
    batch, coordinates, _ = ranked(x, 3)
    if not size:
        return (batch, -1, coordinates)
    return (batch, product(sizes(size[2:])), max(len(size) - 2, -1))


def _scaled(dim: int, scale: float) -> int:
    exact = dim * scale
    if dim < 0 or not 0 <= exact < math.inf:
        return -1
    # Just below a whole number, float32 and float64 round to different sizes.
    return int(exact) if int(exact) == int(exact * (1 + 2**-24)) else -1


def crops(x: Shape, boxes: Shape, layout: Layout, size: Partial | None) -> Shape:
    """An image of `size` for each box."""
    images = resize(x, layout, size)
    return images and replaced(images, 0, ranked(boxes, 2)[0])


def sampled(x: Shape, grid: Shape, layout: Layout) -> Shape:
    """`x` at each place of a grid of coordinates."""
    return None if grid is None else resize(x, layout, grid[1:-1])
