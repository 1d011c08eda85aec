"""Tensor descriptors, to and from their messages.

`TensorDesc.extra` is the message less what the other fields say. Where it keeps a
number or a name that opweave does not know, that takes the place of ours.
"""

from __future__ import annotations

from functools import lru_cache

from opweave.air.attrs import add_attr, attr_table, read_attr, replace_attrs
from opweave.air.schema import DESCRIPTOR_DTYPES, FORMATS, MESSAGES, NO_FORMAT
from opweave.core import DType, Shape, TensorDesc
from opweave.errors import did_you_mean
from opweave.files.wire.schema import Message
from opweave.files.wire.storage import MAX_RANK, Malformed

# With any other layout, GE would count an unconnected optional input as supplied.
UNCONNECTED = TensorDesc(DType.UNDEFINED, (), NO_FORMAT, origin_format="ND")

_UNKNOWN_RANK = (-2,)
_DTYPES = {number: dtype for dtype, number in DESCRIPTOR_DTYPES.items()}
_FORMAT_NAMES = {number: name for name, number in FORMATS.items()}


@lru_cache(maxsize=4096)
def encode_descriptor(desc: TensorDesc) -> bytes:
    """ValueError if GE would not understand it."""
    message = MESSAGES["Descriptor"].FromString(desc.extra)
    kept = attr_table(message.attr)

    def put(name: str, value: object) -> None:
        if name not in kept:
            add_attr(message.attr, name, value)

    dims = _UNKNOWN_RANK if desc.shape is None else desc.shape
    message.dtype = DESCRIPTOR_DTYPES[desc.dtype] or message.dtype
    message.shape.SetInParent()
    message.shape.dim.extend(dims)
    if not message.layout:
        message.layout = desc.format
        put("format_for_int", _format_number(desc.format))
    origin_format = desc.origin_format or desc.format
    if "origin_format" not in kept:
        put("origin_format", origin_format)
        put("origin_format_for_int", _format_number(origin_format))
    if "origin_shape_initialized" not in kept:
        put("origin_shape", dims if desc.origin_shape is None else desc.origin_shape)
        put("origin_shape_initialized", desc.dtype is not DType.UNDEFINED)
    if desc.shape_range:
        put("shape_range", desc.shape_range)
    encoded: bytes = message.SerializeToString()
    return encoded


def read_descriptor(message: Message) -> TensorDesc:
    return _decode(message.SerializeToString())


@lru_cache(maxsize=4096)
def _decode(encoded: bytes) -> TensorDesc:
    message = MESSAGES["Descriptor"].FromString(encoded)
    attrs = attr_table(message.attr)
    dims = tuple(message.shape.dim)
    dtype = _DTYPES.get(message.dtype, DType.UNDEFINED)
    if message.dtype in _DTYPES:
        message.ClearField("dtype")

    format, known = _take_format(attrs, "format_for_int", message.layout or NO_FORMAT)
    message.layout = "" if known else format
    spelled = attrs["origin_format"].s if "origin_format" in attrs else b"ND"
    origin_format, known = _take_format(
        attrs, "origin_format_for_int", spelled.decode(errors="replace")
    )
    if known:
        attrs.pop("origin_format", None)

    origin_shape = None
    initialized = attrs.get("origin_shape_initialized")
    if initialized is not None and initialized.b:
        del attrs["origin_shape_initialized"]
        stored = attrs.pop("origin_shape", None)
        origin_shape = () if stored is None else tuple(stored.list.i)
    else:
        attrs["origin_shape_initialized"] = MESSAGES["Attr"](b=False)

    ranges = read_attr(attrs["shape_range"]) if "shape_range" in attrs else ()
    if isinstance(ranges, tuple) and all(_is_pair(pair) for pair in ranges):
        attrs.pop("shape_range", None)
    else:
        ranges = ()

    message.ClearField("shape")
    replace_attrs(message.attr, attrs)
    return TensorDesc(
        dtype,
        _shape(dims),
        format,
        None if origin_shape == dims else origin_shape,
        None if origin_format == format else origin_format,
        tuple(ranges),
        message.SerializeToString(),
    )


def _take_format(attrs: dict[str, Message], key: str, name: str) -> tuple[str, bool]:
    """A format's name, and whether we know its number. A number overrides a name."""
    if key not in attrs:
        return name, name in FORMATS
    if attrs[key].i in _FORMAT_NAMES:
        return _FORMAT_NAMES[attrs.pop(key).i], True
    return name, False


def _format_number(name: str) -> int:
    if name not in FORMATS:
        raise ValueError(f"GE has no format {name}{did_you_mean(name, FORMATS)}")
    return FORMATS[name]


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2


def _shape(dims: tuple[int, ...]) -> Shape:
    if dims == _UNKNOWN_RANK:
        return None
    if len(dims) > MAX_RANK or min(dims, default=0) < -1:
        raise Malformed(f"{list(dims[:MAX_RANK])} is not a shape")
    return dims
