"""Sliding windows over any number of spatial dims, for convolution and pooling.

Tensors are channels first: (N, C, *space).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opweave.core import Array
from opweave.kernels.common.operands import bounded, choice

Dims = tuple[int, ...]


def _trailing(slices: Iterable[slice]) -> tuple[Any, ...]:
    return ..., *slices


class Window(NamedTuple):
    """How a window moves over one input. Every field has an entry per spatial dim."""

    space: Dims
    size: Dims
    strides: Dims
    dilations: Dims
    pads: tuple[tuple[int, int], ...]

    @classmethod
    def over(
        cls,
        space: Sequence[int],
        size: Sequence[int],
        strides: Sequence[int],
        padding: str | Sequence[int],
        dilations: Sequence[int] | None = None,
    ) -> Window:
        """`padding` is SAME, VALID, or a before and an after for each dim in turn."""
        rank = len(space)
        dilations = dilations or (1,) * rank
        settings = (tuple(size), tuple(strides), tuple(dilations))
        if any(len(setting) != rank or min(setting) < 1 for setting in settings):
            raise ValueError(f"size, strides and dilations {settings} are not valid")
        window = cls(tuple(space), *settings, ((0, 0),) * rank)
        if not isinstance(padding, str):
            if len(padding) != 2 * rank or min(padding) < 0:
                raise ValueError(f"pads {list(padding)} are not {2 * rank} sizes")
            pads = zip(padding[::2], padding[1::2], strict=True)
            window = window._replace(pads=tuple(pads))
        elif choice("padding", padding, {"SAME": True, "VALID": False}):
            totals = [
                max(0, (-(-dim // stride) - 1) * stride + span - dim)
                for dim, stride, span in zip(space, strides, window.spans, strict=True)
            ]
            window = window._replace(pads=tuple((t // 2, t - t // 2) for t in totals))
        if min(window.positions) < 1:
            raise ValueError(f"a window of {window.spans} does not fit {window.padded}")
        return window

    @property
    def spans(self) -> Dims:
        pairs = zip(self.size, self.dilations, strict=True)
        return tuple((size - 1) * dilation + 1 for size, dilation in pairs)

    @property
    def padded(self) -> Dims:
        return tuple(d + sum(p) for d, p in zip(self.space, self.pads, strict=True))

    @property
    def positions(self) -> Dims:
        """The spatial shape of the output."""
        dims = zip(self.padded, self.spans, self.strides, strict=True)
        return tuple((dim - span) // stride + 1 for dim, span, stride in dims)

    def pad(self, x: Array, fill: Any = 0) -> Array:
        if self.padded == self.space:
            return x
        padded = np.full(bounded(x.shape[:2] + self.padded), fill, x.dtype)
        self._interior(padded)[...] = x
        return padded

    def patches(self, x: Array, fill: Any = 0) -> Array:
        """A view of every window, shaped (N, C, *size, *positions)."""
        rank = len(self.space)
        axes: Any = tuple(range(2, 2 + rank))  # NumPy 2.2 declares a single axis.
        view = sliding_window_view(self.pad(x, fill), self.spans, axes)
        steps = (slice(None, None, step) for step in self.strides + self.dilations)
        view = view[_trailing(steps)]
        return view.transpose(0, 1, *(axis + rank for axis in axes), *axes)

    def taps(self, x: Array, fill: Any = 0) -> Iterator[Array]:
        """For each offset in the window, what it reads: (N, C, *positions)."""
        padded = self.pad(x, fill)
        return (padded[index] for index in self._tap_indices())

    def spread(self, share: Callable[[int], Array], like: Array) -> Array:
        """The adjoint of `taps`: add `share(n)` to where tap `n` reads.

        The result has the N, C and dtype of `like`.
        """
        total = np.zeros(bounded(like.shape[:2] + self.padded), like.dtype)
        for number, index in enumerate(self._tap_indices()):
            total[index] += share(number)
        return self._interior(total)

    def check_output(self, y: Array) -> None:
        if y.shape[2:] != self.positions:
            raise ValueError(
                f"an input of size {list(self.space)} gives an output of "
                f"{list(self.positions)}, not {list(y.shape[2:])}"
            )

    def _tap_indices(self) -> Iterator[tuple[Any, ...]]:
        dims = list(zip(self.dilations, self.strides, self.positions, strict=True))
        for offsets in np.ndindex(self.size):
            yield _trailing(
                slice(at * dilation, at * dilation + (count - 1) * stride + 1, stride)
                for at, (dilation, stride, count) in zip(offsets, dims, strict=True)
            )

    def _interior(self, padded: Array) -> Array:
        dims = zip(self.space, self.pads, strict=True)
        return padded[_trailing(slice(pad[0], pad[0] + dim) for dim, pad in dims)]
