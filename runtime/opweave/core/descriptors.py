"""What a graph records about a tensor without holding it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from opweave.core.dtypes import DType

# None is an unknown rank, and a dim of -1 an unknown size.
Shape: TypeAlias = tuple[int, ...] | None

# The layouts that a spec may give a port, with the rank of each.
LAYOUTS: dict[str, int | None] = {
    "ND": None,
    "NCL": 3,
    "NCHW": 4,
    "NHWC": 4,
    "HWCN": 4,
    "NCDHW": 5,
    "NDHWC": 5,
    "DHWCN": 5,
}


class TensorDesc(NamedTuple):
    """The dtype, shape and layout at one port."""

    dtype: DType
    shape: Shape = None
    format: str = "ND"
    # The framework's view, where it differs from the above.
    origin_shape: Shape = None
    origin_format: str | None = None
    # A (min, max) pair per dim; a max of -1 is unbounded.
    shape_range: tuple[tuple[int, int], ...] = ()
    # What a file said beyond the above, kept so that it can be written back.
    extra: bytes = b""

    def __str__(self) -> str:
        return f"{self.dtype}{shape_text(self.shape)}"


def usual_filter_layout(layout: str) -> str:
    """How a filter with format ND is read beside images in `layout`."""
    return layout[1:-1] + "CN" if layout.endswith("C") else layout


def shape_text(shape: Shape) -> str:
    if shape is None:
        return "[...]"
    return f"[{','.join('?' if dim < 0 else str(dim) for dim in shape)}]"


def is_static(shape: Shape) -> bool:
    return shape is not None and -1 not in shape


def shapes_agree(first: Shape, second: Shape) -> bool:
    """Whether one tensor could have both shapes."""
    if first is None or second is None or first == second:
        return True
    return len(first) == len(second) and all(
        a == b or a < 0 or b < 0 for a, b in zip(first, second, strict=True)
    )


def merged_shape(first: Shape, second: Shape) -> Shape:
    """All that two shapes which agree say of one tensor."""
    if first is None or second is None:
        return second if first is None else first
    return tuple(map(max, first, second))


def common_shape(first: Shape, second: Shape) -> Shape:
    """The most exact shape that covers both."""
    if first is None or second is None or len(first) != len(second):
        return None
    return tuple(a if a == b else -1 for a, b in zip(first, second, strict=True))


def broadcast_shape(shapes: Iterable[Shape]) -> Shape:
    """NumPy's broadcast, with -1 wherever the result is not certain."""
    result: tuple[int, ...] = ()
    for shape in shapes:
        if shape is None:
            return None
        if not result or shape == result:
            result = shape
            continue
        rank = max(len(result), len(shape))
        left, right = ((1,) * (rank - len(s)) + s for s in (result, shape))
        result = tuple(
            b if a == 1 else a if b == 1 else max(a, b)
            for a, b in zip(left, right, strict=True)
        )
    return result
