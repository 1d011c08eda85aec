"""The attrs that a primitive's Python class stores for its constructor's arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from opweave.building.operands import is_tuple
from opweave.core.calls import Stored
from opweave.core.converters import Site, sides, window, window3d


def _sides3d(pads: Any) -> tuple[int, ...]:
    items = tuple(pads) if is_tuple(pads) else (pads,)
    if len(items) not in (1, 3, 6):
        raise ValueError(f"expected 1, 3 or 6 pads, got {list(items)}")
    return tuple(item for item in items for _ in range(6 // len(items)))


def _sizes(sizes: Any) -> Any:
    return tuple(-1 if n is None else n for n in sizes) if is_tuple(sizes) else sizes


_FORMS: Mapping[str, Callable[[Any, Site], Any]] = {
    "window": window,
    "nhwc_window": lambda sizes, _: window(sizes, Site(format="NHWC")),
    "window3d": lambda sizes, _: window3d(sizes, Site()),
    "sides": sides,
    "sides3d": lambda pads, _: _sides3d(pads),
    "sizes": lambda sizes, _: _sizes(sizes),
}


def stored_attrs(
    stored: Mapping[str, Stored], given: Mapping[str, Any]
) -> dict[str, Any]:
    """`given`, with what the constructor derives from it. An attr's own value comes first."""
    attrs, site = dict(given), Site(format=str(given.get("data_format", "NCHW")))
    for name, (source, form, value) in stored.items():
        argument = source if given.get(name) is None else name
        value = given.get(argument or name, value)
        try:
            attrs[name] = (
                _FORMS[form](value, site) if form and value is not None else value
            )
        except ValueError as error:
            raise ValueError(f"argument {argument}: {error}") from None
    return attrs
