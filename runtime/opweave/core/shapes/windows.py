"""Rules for sliding windows: convolution, pooling and patches."""

from __future__ import annotations

from opweave.core.descriptors import Shape, usual_filter_layout
from opweave.core.shapes.dims import (
    Dims,
    Ints,
    Layout,
    LayoutGuess,
    Mismatch,
    Partial,
    product,
    ranked,
    require,
    sizes,
    space_axes,
    unknown_dims,
    with_space,
)


def convolution(
    x: Shape,
    filter: Shape,
    layout: Layout,
    filter_layout: Layout,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int = 1,
    padding: str = "",
    depthwise: bool = False,
) -> Shape:
    if layout == "ND":
        return None
    x = ranked(x, len(layout))
    if filter_layout == "ND":
        usual = usual_filter_layout(layout)
        settings = (strides, pads, dilations, groups, padding, depthwise)
        # What is wrong with any filter of this rank is no matter of layout.
        convolution(x, filter and unknown_dims(len(filter)), layout, usual, *settings)
        try:
            return convolution(x, filter, layout, usual, *settings)
        except Mismatch as error:
            raise LayoutGuess(
                f"{error}, with x read as {layout} and the filter as {usual} (set "
                "data_format, or describe their formats)"
            ) from None
    kernel, outer, inner = _filter(filter, filter_layout, layout)
    given = x[layout.index("C")]
    if depthwise:
        # A filter holds either a multiplier for each channel, or all the outputs.
        outer = product([outer, inner])
    elif given > 0 and inner > 0:
        # With `groups` left at 1, GE works it out from the channels.
        fits = given % inner == 0 if groups <= 1 else given == inner * groups
        require(
            fits,
            f"{given} channels do not fit a filter for {inner}, with groups {groups}",
        )
    space = _positions(x, layout, kernel, strides, dilations, padding, pads)
    return with_space(x, layout, space, C=outer)


def transposed_convolution(
    x: Shape,
    filter: Shape,
    layout: Layout,
    filter_layout: Layout,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int = 1,
    input_size: Partial | None = (),
    output_padding: Ints = (),
    padding: str = "",
) -> Shape:
    """`input_size`; where that is absent or all 0, the least input that gives `x`."""
    if input_size is None or any(size != 0 for size in input_size):
        return sizes(input_size) if input_size else x and unknown_dims(len(x))
    if layout == "ND":
        return None
    x = ranked(x, len(layout))
    kernel, _, inner = _filter(filter, filter_layout, layout)
    spans = _spans(kernel, _spatial(dilations, layout, 1))
    settings = (
        _spatial(strides, layout, 1),
        spans,
        _margins(pads, layout),
        _spatial(output_padding, layout, 0),
    )
    space = [
        (
            -1
            if min(dim, span) < 0 or padding
            else (dim - 1) * step + span - sum(margin) + extra
        )
        for dim, step, span, margin, extra in zip(
            _spatial(x, layout, -1), *settings, strict=True
        )
    ]
    return with_space(x, layout, sizes(space), C=product([inner, groups]))


def pool(
    x: Shape,
    layout: Layout,
    ksize: Ints,
    strides: Ints,
    padding: str = "",
    pads: Ints = (),
    dilation: Ints = (),
    ceil_mode: bool = False,
    global_pooling: bool = False,
    keeps_last: bool = False,
    drops_last: bool = False,
    optional_batch: bool = False,
) -> Shape:
    """A result for each place of a window.

    With `ceil_mode`, a last window may start in the padding. Every release keeps it or
    drops it where the record says so; otherwise that size is unknown.
    """
    if layout == "ND":
        return x and unknown_dims(len(x))
    if optional_batch and x is None:
        return None
    start = 0
    if optional_batch and x and len(x) == len(layout) - 1:
        x, start = (1, *x), 1
    x = ranked(x, len(layout))
    if global_pooling:
        return with_space(x, layout, [1] * (len(layout) - 2))[start:]
    kernel = _spatial(ksize, layout, 1)
    kept, dropped = (
        _positions(x, layout, kernel, strides, dilation, padding, pads, ceil_mode, drop)
        for drop in (drops_last, not keeps_last)
    )
    space = [a if a == b else -1 for a, b in zip(kept, dropped, strict=True)]
    return with_space(x, layout, space)[start:]


def pooling(
    x: Shape,
    layout: Layout,
    window: Ints,
    stride: Ints,
    pad: Ints,
    ceil_mode: int,
    global_pooling: bool,
) -> Shape:
    """Caffe's pooling, in which a `ceil_mode` of 0 rounds up."""
    return pool(x, layout, window, stride, "", pad, (), ceil_mode == 0, global_pooling)


def patches(
    x: Shape,
    layout: Layout,
    ksizes: Ints,
    strides: Ints,
    rates: Ints = (),
    padding: str = "",
    pads: Ints = (),
) -> Shape:
    """The elements of each window, as channels."""
    if layout == "ND":
        return x and unknown_dims(len(x))
    x = ranked(x, len(layout))
    kernel = _spatial(ksizes, layout, 1)
    space = _positions(x, layout, kernel, strides, rates, padding, pads)
    return with_space(x, layout, space, C=product([x[layout.index("C")], *kernel]))


def dilation(
    x: Shape,
    filter: Shape,
    layout: Layout,
    strides: Ints,
    rates: Ints,
    padding_mode: str,
    pads: Ints,
    ceil_mode: bool,
) -> Shape:
    """A window the size of a filter that has the layout of `x`, without its batch."""
    if layout == "ND":
        return None
    x = ranked(x, len(layout))
    kernel = _spatial((1, *ranked(filter, len(layout) - 1)), layout, 1)
    return with_space(
        x,
        layout,
        _positions(x, layout, kernel, strides, rates, padding_mode, pads, ceil_mode),
    )


def deformable_offsets(x: Shape, offsets: Shape, layout: Layout, ksize: Ints) -> Shape:
    """The samples of each window, side by side."""
    if layout == "ND":
        return None
    places = _spatial(ranked(offsets, len(layout)), layout, -1)
    space = [
        product(pair) for pair in zip(places, _spatial(ksize, layout, 1), strict=True)
    ]
    return with_space(ranked(x, len(layout)), layout, space)


def _filter(shape: Shape, own: str, layout: str) -> tuple[Dims, int, int]:
    """A filter's window and its numbers of output and input channels."""
    shape = ranked(shape, len(layout))
    own = usual_filter_layout(layout) if own == "ND" else own
    if len(own) != len(layout):
        return unknown_dims(len(layout) - 2), -1, -1
    return _spatial(shape, own, -1), shape[own.index("N")], shape[own.index("C")]


def _spatial(values: Dims, layout: str, default: int) -> Dims:
    """The spatial entries of a list with one for all, for each of them or for each dim."""
    axes = space_axes(layout)
    if len(values) == len(layout):
        return tuple(values[axis] for axis in axes)
    if len(values) < 2:
        return (values or (default,)) * len(axes)
    require(
        len(values) == len(axes), f"{list(values)} does not fit the layout {layout}"
    )
    return values


def _margins(pads: Ints, layout: str) -> list[tuple[int, int]]:
    if len(pads) == 2 * len(space_axes(layout)):
        return list(zip(pads[::2], pads[1::2], strict=True))
    return [(size, size) for size in _spatial(pads, layout, 0)]


def _spans(kernel: Dims, dilations: Dims) -> list[int]:
    pairs = zip(kernel, dilations, strict=True)
    return [-1 if size < 1 else (size - 1) * gap + 1 for size, gap in pairs]


def _positions(
    x: Dims,
    layout: str,
    kernel: Dims,
    strides: Ints,
    dilations: Ints,
    padding: str,
    pads: Ints,
    ceil: bool = False,
    drops_last: bool = False,
) -> list[int]:
    """How many places a window takes along each spatial axis."""
    spans = _spans(kernel, _spatial(dilations, layout, 1))
    margins = _margins(() if padding in ("SAME", "VALID") else pads, layout)
    counts = []
    for dim, span, step, (before, after) in zip(
        _spatial(x, layout, -1),
        spans,
        _spatial(strides, layout, 1),
        margins,
        strict=True,
    ):
        require(step > 0, f"the strides {list(strides)} must be positive")
        room = dim + before + after - span
        if dim >= 0 and padding == "SAME":
            count = -(-dim // step)
        elif min(dim, span, before, after) < 0:
            count = -1
        elif ceil and padding != "VALID":
            count = -(-room // step) + 1
            count -= drops_last and (count - 1) * step >= dim + before
        else:
            count = room // step + 1
            require(
                count >= 0 or dim == 0,
                f"a window of {span} does not fit a size of {room + span}",
            )
        counts.append(max(count, -1))
    return counts
