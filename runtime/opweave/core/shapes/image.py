"""Rules for resizing images, moving blocks of them, and boxes."""

from __future__ import annotations

import math

from opweave.core.descriptors import (
    Shape,
)
from opweave.core.shapes.dims import (
    Dims,
    Floats,
    Ints,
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


def resize(
    x: Shape, layout: Layout, size: Partial | None, optional_batch: bool = False
) -> Shape:
    """`x` with new spatial sizes."""
    if optional_batch and x is not None and len(x) == len(layout) - 1:
        return replaced(resize((1, *x), layout, size) or (), 0)
    if x is None and (optional_batch or layout == "ND"):
        return None
    if x is not None and (layout == "ND" or len(x) != len(layout)):
        return unknown_dims(len(x))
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
    batch = batch if batch >= 0 else sizes(size)[0]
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


def unfolded(
    x: Shape, output_size: Partial | None, kernel_size: Partial | None
) -> Shape:
    """The image that columns of patches add up to."""
    batch, rows, _ = ranked(x, 3)
    depth = divided(rows, product(sizes(kernel_size or (None,))))
    return (batch, depth, *sizes(output_size or (None, None)))


def suppressed(max_output_size: int | None, pad_to_max_output_size: bool) -> Shape:
    """The indices of the boxes that are kept."""
    return sizes([max_output_size if pad_to_max_output_size else None])


def pooled_regions(rois: Shape, output_dim: int, group_size: int) -> Shape:
    """A grid of groups for each region of each image."""
    images, _, regions = ranked(rois, 3)
    return (product([images, regions]), output_dim, group_size, group_size)


def grouped_features(
    rois: Shape, output_dim: int, group_size: int, input_size: Ints
) -> Shape:
    """The images that `pooled_regions` reads."""
    return (ranked(rois, 3)[0], output_dim * group_size**2, *input_size)


def detections(
    scores: Shape,
    max_output_size_per_class: int | None,
    max_total_size: int | None,
    pad_per_class: bool,
    corners: bool = False,
) -> Shape:
    """Room for the boxes that each image may keep; with `corners`, for four of each."""
    images, _, classes = ranked(scores, 3)
    each, count = sizes([max_output_size_per_class, max_total_size])
    count = min(count, product([each, classes])) if pad_per_class else count
    return (images, count, 4) if corners else (images, count)
