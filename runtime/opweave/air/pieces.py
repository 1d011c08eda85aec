"""A message in pieces, so that tensors can stay where they lie until written."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from opweave.air.schema import MESSAGES
from opweave.air.tensors import Payload
from opweave.files.wire.payloads import field_header

Piece: TypeAlias = bytes | Payload


@cache
def field_number(message: str, field: str) -> int:
    number: int = MESSAGES[message].DESCRIPTOR.fields_by_name[field].number
    return number


def total_size(pieces: Iterable[Piece]) -> int:
    return sum([len(p) if isinstance(p, bytes) else p.size for p in pieces])


def nest(path: list[tuple[str, str]], pieces: list[Piece]) -> list[Piece]:
    """`pieces` as the content of the last field of `path`, inside the others."""
    size, headers = total_size(pieces), b""
    for message, field in reversed(path):
        headers = (
            field_header(field_number(message, field), size + len(headers)) + headers
        )
    return [headers, *pieces]


def opening(message: str, field: str, start: bytes, rest: int) -> bytes:
    """A field whose content is `start`, and `rest` more bytes that are to follow."""
    return field_header(field_number(message, field), len(start) + rest) + start


def text_field(number: int, text: str) -> bytes:
    data = text.encode()
    return field_header(number, len(data)) + data
