"""Finding where a tensor keeps its channels, and moving them to the front."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.core import Array, Node


def port_layout(node: Node, port: str, default: str) -> str:
    """The layout on an input or output port; `default` where that is ND."""
    if port in node.input_names:
        desc = node.input_desc(node.input_names.index(port))
    else:
        desc = node.outputs[node.output_names.index(port)].desc
    layout = desc and (desc.origin_format or desc.format)
    return layout if layout and layout != "ND" else default


def channels_first(layout: str) -> str:
    """The layout with the same dims as `layout`, in the order N, C, then space."""
    ordered = "".join(dim for dim in "NCLDHW" if dim in layout)
    if sorted(ordered) != sorted(layout) or not ordered.startswith("NC"):
        raise ValueError(f"layout {layout} is not supported")
    return ordered


def reorder(values: Sequence[int], layout: str) -> tuple[int, ...]:
    """One value per dim of `layout`, rearranged to be channels first."""
    if len(values) != len(layout):
        raise ValueError(f"{list(values)} does not have one entry per dim of {layout}")
    return tuple(values[layout.index(dim)] for dim in channels_first(layout))


def spatial(values: Sequence[int], layout: str) -> tuple[int, ...]:
    """The spatial entries of a per-dim attr such as `strides`."""
    ordered = reorder(values, layout)
    if ordered[:2] != (1, 1):
        raise ValueError(f"{list(values)} must be 1 for N and C of {layout}")
    return ordered[2:]


def to_channels_first(x: Array, layout: str) -> Array:
    reorder(x.shape, layout)
    return x.transpose(reorder(range(x.ndim), layout))


def from_channels_first(x: Array, layout: str) -> Array:
    return x.transpose([channels_first(layout).index(dim) for dim in layout])


def channel_axis(x: Array, layout: str) -> int:
    """For ops that take any rank, and read only the place of C from the layout."""
    channels_first(layout)
    return x.ndim - 1 if layout.endswith("C") or x.ndim < 2 else 1


def per_channel(vector: Array, x: Array, axis: int) -> Array:
    """`vector` shaped to broadcast along one axis of `x`."""
    if vector.size != x.shape[axis]:
        raise ValueError(f"got {vector.size} values for {x.shape[axis]} channels")
    return vector.reshape(-1, *[1] * (x.ndim - axis - 1))


def other_axes(x: Array, axis: int) -> tuple[int, ...]:
    return tuple(other for other in range(x.ndim) if other != axis)
