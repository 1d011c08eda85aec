"""The bytes of tensors: row-major and little-endian, or GE's layout for strings."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from opweave.core import Array, DType, Node, TensorDesc
from opweave.core.nibbles import packed
from opweave.errors import GraphError
from opweave.files.wire.opaque import RawTensor
from opweave.files.wire.storage import Malformed, array_view

_CHUNK = 16 << 20
# A string tensor opens with an (offset, length) pair of int64 for each string.
_STRING_HEAD = 16
# NumPy pads all strings to the longest. Past this many characters they stay raw.
_MAX_PADDED = 1 << 26


class Payload(NamedTuple):
    """A tensor's bytes, which are not produced until they are written."""

    array: Array

    @staticmethod
    def of(value: Array | RawTensor) -> Payload:
        if isinstance(value, RawTensor):
            return Payload(np.frombuffer(value.data, np.uint8))
        if value.dtype.kind in "SU":
            return Payload(np.frombuffer(_encode_strings(value), np.uint8))
        return Payload(packed(value) if DType.of(value.dtype) is DType.INT4 else value)

    @property
    def size(self) -> int:
        return self.array.nbytes

    def chunks(self) -> Iterator[memoryview]:
        """The bytes in order. An array in another memory order is copied piecemeal."""
        array = self.array
        flat = array.reshape(-1) if array.flags.c_contiguous else array.flat
        step = _CHUNK // array.itemsize
        for start in range(0, array.size, step):
            chunk = flat[start : start + step]
            if array.dtype.byteorder == ">":
                chunk = chunk.byteswap()
            yield chunk.view(np.uint8).data


def tensor_descriptor(value: Array | RawTensor, node: Node | None) -> TensorDesc:
    """A tensor attr's descriptor. A weight is laid out as its node's output says."""
    own = (DType.of(value.dtype), value.shape)
    if node and len(node.outputs) == 1 and node.outputs[0].desc[:2] == own:
        return node.outputs[0].desc
    return TensorDesc(*own)


def read_tensor(desc: TensorDesc, data: bytes | memoryview) -> Array | RawTensor:
    if desc.shape is None or min(desc.shape, default=0) < 0:
        raise Malformed(f"a tensor with data cannot be {desc}")
    raw = RawTensor(desc.dtype, desc.shape, data)
    if desc.dtype is DType.STRING:
        strings = _decode_strings(data, desc.shape)
        return raw if strings is None else strings
    try:
        return array_view(data, desc.dtype, desc.shape)
    except GraphError:
        return raw


def _encode_strings(array: Array) -> bytes:
    items = [s if isinstance(s, bytes) else s.encode() for s in array.ravel().tolist()]
    sizes = (len(item) + 1 for item in items)
    offsets = accumulate(sizes, initial=_STRING_HEAD * len(items))
    heads = np.array(list(zip(offsets, map(len, items), strict=False)), "<i8")
    return heads.tobytes() + b"".join(item + b"\0" for item in items)


def _decode_strings(data: bytes | memoryview, shape: tuple[int, ...]) -> Array | None:
    """None unless writing the result would give `data` again."""
    count = math.prod(shape)
    if _STRING_HEAD * count > len(data):
        return None
    items = bytes(data[_STRING_HEAD * count :]).split(b"\0", count)[:-1]
    if count * max(map(len, items), default=0) > _MAX_PADDED:
        return None
    try:
        strings = np.array([item.decode() for item in items], str).reshape(shape)
    except ValueError:
        return None
    return strings if _encode_strings(strings) == data else None
