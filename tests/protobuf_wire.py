"""Protobuf by field number, so that tests do not rely on opweave's own schemas."""

import struct
from collections import defaultdict


def varint(value):
    value %= 2**64
    groups = [value >> shift & 0x7F for shift in range(0, value.bit_length() or 1, 7)]
    return bytes([group | 0x80 for group in groups[:-1]] + groups[-1:])


def encode(fields):
    """`fields` maps a number to an int, float, text, bytes or dict, or a list of them."""
    data = b""
    for number, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                data += varint(number << 3) + varint(value)
            elif isinstance(value, float):
                data += varint(number << 3 | 5) + struct.pack("<f", value)
            else:
                body = encode(value) if isinstance(value, dict) else value
                body = body.encode() if isinstance(body, str) else body
                data += varint(number << 3 | 2) + varint(len(body)) + body
    return data


def decode(data):
    """Each field's values: signed ints for varints, and bytes for the rest."""
    fields, at = defaultdict(list), 0
    while at < len(data):
        tag, at = _read_varint(data, at)
        if tag & 7 == 0:
            value, at = _read_varint(data, at)
        else:
            size, at = (4, at) if tag & 7 == 5 else _read_varint(data, at)
            value, at = data[at : at + size], at + size
        fields[tag >> 3].append(value)
    return fields


def numbers(values):
    """A repeated int field, packed or not."""
    found = []
    for value in values:
        at = 0
        while isinstance(value, bytes) and at < len(value):
            number, at = _read_varint(value, at)
            found.append(number)
        found += [value] if isinstance(value, int) else []
    return found


def _read_varint(data, at):
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value - (value >> 63 << 64), at
