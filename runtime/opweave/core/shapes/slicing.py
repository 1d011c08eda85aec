"""Rules for slices."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
)
from opweave.core.shapes.dims import (
    Dims,
    Ints,
    Partial,
    axis_of,
    ranked,
    replaced,
    require,
    sizes,
    unknown_dims,
)


def slice_of(x: Shape, offsets: Partial | None, size: Partial | None) -> Shape:
    """A block at `offsets`. A size of -1 runs to the end."""
    if size is None:
        return None if x is None else unknown_dims(len(x))
    x = ranked(x, len(size))
    offsets = (None,) * len(x) if offsets is None else offsets
    require(len(offsets) == len(x), "there must be an offset for each dim")
    dims = []
    for dim, start, length in zip(x, offsets, size, strict=True):
        if dim >= 0 and start is not None and start >= 0 and length is not None:
            length = dim - start if length == -1 else length
            require(
                0 <= length <= dim - start,
                f"a slice of {length} from {start} is outside a size of {dim}",
            )
        dims.append(length)
    return sizes(dims)


def strided_slice(
    x: Dims,
    begin: Partial,
    end: Partial,
    strides: Partial | None = (),
    axes: Ints = (),
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> Shape:
    """Python's indexing, with a bit of each mask for each entry. `axes` places them."""
    count = len(begin)
    strides = (None,) * count if strides is None else strides or (1,) * count
    require(
        len(end) == len(strides) == count, "begin, end and strides differ in length"
    )
    if axes:
        if (
            len(axes) != count
            or ellipsis_mask
            or new_axis_mask
            or shrink_axis_mask
            or begin_mask
            or end_mask
        ):
            return None
        for axis, *bounds in zip(axes, begin, end, strides, strict=True):
            x = replaced(x, axis, _length(x[axis_of(axis, len(x))], *bounds))
        return x
    ellipses = [entry for entry in range(count) if ellipsis_mask >> entry & 1]
    require(len(ellipses) < 2, "there is more than one ellipsis")
    taken = sum(
        not (ellipsis_mask | new_axis_mask) >> entry & 1 for entry in range(count)
    )
    require(taken <= len(x), f"{taken} axes are sliced")
    dims: list[int] = []
    rest = list(x)
    for entry, (start, stop, step) in enumerate(zip(begin, end, strides, strict=True)):
        if entry in ellipses:
            dims += [rest.pop(0) for _ in range(len(x) - taken)]
        elif new_axis_mask >> entry & 1:
            dims.append(1)
        elif shrink_axis_mask >> entry & 1:
            rest.pop(0)
        else:
            span = bounds_of(
                start, stop, step, begin_mask >> entry & 1, end_mask >> entry & 1
            )
            dims.append(_length(rest.pop(0), *span))
    return (*dims, *rest)


def bounds_of(
    start: int | None, stop: int | None, step: int | None, from_edge: int, to_edge: int
) -> Partial:
    """A slice's start, stop and step, with a bound beyond any size for a masked one."""
    far = 2**63 if step is None or step > 0 else -(2**63)
    return (-far if from_edge else start, far if to_edge else stop, step)


def _length(dim: int, *bounds: int | None) -> int:
    require(bounds[-1] != 0, "a stride must not be 0")
    return -1 if dim < 0 or None in bounds else len(range(dim)[slice(*bounds)])
