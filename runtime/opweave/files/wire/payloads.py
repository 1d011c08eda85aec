"""Tensor bytes kept away from protobuf, which copies whatever it parses or writes.

Reading swaps each large payload for a short ticket before protobuf sees the message.
Writing puts a field's header before bytes that are then streamed from where they lie.
"""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from google.protobuf.message import DecodeError

from opweave.files.wire.schema import Message

# Below this size a copy costs less than a walk through the message in Python.
_LARGE = 4096
_LENGTH_DELIMITED = 2
_FIXED_SIZES = {1: 8, 5: 4}


@lru_cache(maxsize=4096)
def field_header(number: int, size: int) -> bytes:
    """What precedes `size` bytes of a string or message field."""
    return _varint(number << 3 | _LENGTH_DELIMITED) + _varint(size)


class Payloads:
    """The large tensors of one file, as views of its bytes."""

    def __init__(self, route: Collection[str]) -> None:
        """`route` names each "Message.field" on the way to a payload, and the payload."""
        self._route = route
        self._stamp = os.urandom(16)
        self._views: dict[bytes, memoryview] = {}

    def parse(self, message_class: Any, data: memoryview) -> Message:
        """The message, with tickets for its large payloads; DecodeError if damaged."""
        return message_class.FromString(self._detach(data, message_class.DESCRIPTOR))

    def redeem(self, field: bytes) -> bytes | memoryview:
        """The bytes that a payload field of the parsed message stands for."""
        return self._views.get(field, field)

    def has_ticket(self, encoded: bytes) -> bool:
        """Whether an encoded part of the parsed message lacks one of its payloads."""
        return self._stamp in encoded

    def _detach(self, data: memoryview, descriptor: Any) -> bytes:
        if descriptor is None:
            ticket = self._stamp + _varint(len(self._views))
            self._views[ticket] = data
            return ticket
        followed = {
            field.number: field.message_type
            for field in descriptor.fields
            if f"{descriptor.name}.{field.name}" in self._route
        }
        pieces: list[bytes | memoryview] = []
        copied = at = 0
        while at < len(data):
            start = at
            tag, at = _read_varint(data, at)
            if tag < 8:
                raise DecodeError("a field has no number")
            if tag & 7 in _FIXED_SIZES:
                at += _FIXED_SIZES[tag & 7]
                continue
            if tag & 7 not in (0, _LENGTH_DELIMITED):
                raise DecodeError("unknown wire type")
            size, at = _read_varint(data, at)
            if tag & 7 == 0:
                continue
            at += size
            if size >= _LARGE and tag >> 3 in followed and at <= len(data):
                inner = self._detach(data[at - size : at], followed[tag >> 3])
                header = field_header(tag >> 3, len(inner))
                pieces += (data[copied:start], header, inner)
                copied = at
        if at > len(data):
            raise DecodeError("a field runs past the end")
        return b"".join((*pieces, data[copied:]))


def _varint(value: int) -> bytes:
    groups = bytearray()
    while value > 0x7F:
        groups.append(value & 0x7F | 0x80)
        value >>= 7
    groups.append(value)
    return bytes(groups)


def _read_varint(data: memoryview, at: int) -> tuple[int, int]:
    if at < len(data) and data[at] < 0x80:
        return data[at], at + 1
    if at + 1 < len(data) and data[at + 1] < 0x80:
        return data[at] & 0x7F | data[at + 1] << 7, at + 2
    value = 0
    for count, byte in enumerate(data[at : at + 10]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, at + count + 1
    raise DecodeError("a number has no end")
