"""The 3-D pools of `nn`, whose settings are attrs.

GE's pads are attrs too, so those that depend on a size at run time become a PadV3.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opweave.rewrites.common.padding import cropped, padded, padded_low
from opweave.rewrites.common.reshaping import with_rank
from opweave.rewrites.common.sizes import result_dims
from opweave.rewrites.common.windows import ceil_count, overhang, per_dim, same_pads
from opweave.rewrites.pooling.maximum import max_pool_grad, window_maxima
from opweave.rewriting import (
    Builder,
    Dim,
    DType,
    Ints,
    Node,
    PadMode,
    Value,
    known_sizes,
)
from opweave_ops.nn_pooling import AvgPool3D, AvgPool3DGrad, MaxPool3D, MaxPool3DGrad

_NO_PADS = (0,) * 6
# By name, or by the number that older files hold. The max pools call PAD CALCULATED.
_MODES = {
    key: mode
    for number, mode in enumerate(("PAD", "SAME", "VALID"))
    for key in (mode, str(number))
} | {"CALCULATED": "PAD"}


class _Window:
    """A window over an input of the sizes `dims`."""

    def __init__(
        self,
        dims: Sequence[Dim],
        size: Ints,
        strides: Ints,
        pad_mode: int | str,
        pads: Ints,
    ) -> None:
        self.space = dims[2:]
        self.size, self.strides = per_dim(size, 3), per_dim(strides, 3)
        self.mode = _MODES.get(str(pad_mode).upper())
        if self.mode is None:
            raise ValueError(f"pad_mode {pad_mode!r} is none of pad, same and valid")
        # Where sizes are dynamic, MindSpore spells SAME as pads of -1.
        self.is_same = self.mode == "SAME" or min(pads) < 0
        self.given = pads * 6 if len(pads) == 1 else pads

    def pads(self) -> tuple[Dim, ...]:
        if not self.is_same:
            return self.given
        dims = zip(self.space, self.size, self.strides, strict=True)
        return tuple(pad for dim in dims for pad in same_pads(*dim))

    def ceil_counts(self) -> list[Dim]:
        settings = self.size, self.strides, self.given[::2], self.given[1::2]
        dims = zip(self.space, *settings, strict=True)
        return [ceil_count(*dim) for dim in dims]

    def pads_for(self, counts: Sequence[Dim]) -> tuple[Dim, ...]:
        """The pads that give this many windows without `ceil_mode`."""
        pads = list[Dim](self.given)
        for at, (size, stride) in enumerate(zip(self.size, self.strides, strict=True)):
            if stride > 1:
                before, after = self.given[2 * at : 2 * at + 2]
                reach = size - stride - before - after
                end = counts[at] * stride + reach
                pads[2 * at + 1] = after + overhang(end, self.space[at])
        return tuple(pads)

    def attrs(self, pads: Sequence[Dim]) -> dict[str, Any]:
        return {
            "ksize": (1, 1, *self.size),
            "strides": (1, 1, *self.strides),
            "pads": known_sizes(pads),
            "data_format": "NCDHW",
        }


def _split(pads: Sequence[Dim]) -> tuple[Sequence[Dim], Sequence[Dim]]:
    """The pads for a PadV3 before the op, and those for the op's attr."""
    return (pads, _NO_PADS) if min(known_sizes(pads)) < 0 else (_NO_PADS, pads)


def max_pool3d(
    b: Builder,
    x: Value,
    *,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: int | str,
    pad_list: Ints,
    ceil_mode: bool = False,
) -> Value:
    """CANN's releases count the windows of `ceil_mode` differently, so pads replace it."""
    x = with_rank(x, 5)
    window = _Window(b.dims(x), kernel_size, strides, pad_mode, pad_list)
    if window.is_same:
        return MaxPool3D(b.graph, x, padding="SAME", **window.attrs(_NO_PADS)).y
    outer, own = _split(
        window.pads_for(window.ceil_counts()) if ceil_mode else window.given
    )
    padding: PadMode = "CALCULATED" if any(own) else "VALID"
    x = padded_low(x, outer)
    return MaxPool3D(b.graph, x, padding=padding, **window.attrs(own)).y


def max_pool3d_grad(
    b: Builder,
    x: Value,
    y: Value,
    dy: Value,
    *,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: int | str,
    pad_list: Ints,
) -> Value:
    """Only the size of `y` shows `ceil_mode`.

    GE takes pads of up to half a window, and the same on both sides.
    """
    x = with_rank(x, 5)
    window = _Window(b.dims(x), kernel_size, strides, pad_mode, pad_list)
    if b.lacks(MaxPool3DGrad):
        before = (0, 0, 0) if window.mode == "VALID" else window.pads()[::2]
        counts = b.dims(with_rank(y, 5))[2:]
        _, places = window_maxima(
            x, counts, window.size, window.strides, before, (1, 1, 1)
        )
        return max_pool_grad(b, dy, x, places, spatial_dims=3)
    if window.is_same:
        pads = _split(window.pads())[1]
        return MaxPool3DGrad(b.graph, x, y, dy, padding="SAME", **window.attrs(pads)).y
    outer: Sequence[Dim] = _NO_PADS
    own = outer
    if window.mode == "PAD":
        pads = window.pads_for(b.dims(with_rank(y, 5))[2:])
        known = known_sizes(pads)
        sides = zip(known[::2], known[1::2], window.size, strict=True)
        fits = all(0 <= before == after <= size // 2 for before, after, size in sides)
        outer, own = (_NO_PADS, pads) if fits else (pads, _NO_PADS)
    padding: PadMode = "CALCULATED" if any(own) else "VALID"
    x = padded_low(x, outer)
    dx = MaxPool3DGrad(b.graph, x, y, dy, padding=padding, **window.attrs(own)).y
    return cropped(dx, outer)


def _averaging(
    window: _Window, ceil_mode: bool, count_include_pad: bool, divisor_override: int
) -> tuple[Sequence[Dim], dict[str, Any]]:
    """The pads that go before the op, and its attrs.

    GE's `padding=SAME` turns `count_include_pad` off, so it serves only where that is.
    """
    outer, own = _split(window.pads())
    if outer != _NO_PADS and not count_include_pad:
        outer, own = _NO_PADS, (-1,) * 6
    return outer, window.attrs(own) | {
        "ceil_mode": ceil_mode and not window.is_same,
        "count_include_pad": count_include_pad,
        "divisor_override": divisor_override,
    }


def _marked_same(node: Node) -> Value:
    if min(node.attrs["pads"]) < 0:
        node.attrs["padding"] = "SAME"
    return node.result


def avg_pool3d(
    b: Builder,
    x: Value,
    *,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: int | str = "PAD",
    pad_list: Ints,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int = 0,
) -> Value:
    x = with_rank(x, 5)
    window = _Window(b.dims(x), kernel_size, strides, pad_mode, pad_list)
    outer, attrs = _averaging(window, ceil_mode, count_include_pad, divisor_override)
    return _marked_same(AvgPool3D(b.graph, padded(x, outer), **attrs))


def avg_pool3d_grad(
    b: Builder,
    shape: Value,
    dy: Value,
    *,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: int | str = "PAD",
    pad_list: Ints,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int = 0,
) -> Value:
    dims = result_dims(shape, 5)
    window = _Window(dims, kernel_size, strides, pad_mode, pad_list)
    outer, attrs = _averaging(window, ceil_mode, count_include_pad, divisor_override)
    for at in range(3):
        dims[2 + at] += outer[2 * at] + outer[2 * at + 1]
    node = AvgPool3DGrad(b.graph, b.tensor(tuple(dims), DType.INT32), dy, **attrs)
    return cropped(_marked_same(node), outer)
