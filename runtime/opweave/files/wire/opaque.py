"""Attr values that a file holds and that Python has no plain form for."""

from __future__ import annotations

from dataclasses import dataclass, field

from opweave.core import DType, Shape


@dataclass(frozen=True)
class OpaqueAttr:
    """Bytes, descriptors, named attrs and the like, kept as they were encoded."""

    kind: str
    encoded: bytes = field(repr=False)


@dataclass(frozen=True)
class RawTensor:
    """A tensor whose dtype NumPy lacks, such as int2."""

    dtype: DType
    shape: Shape
    data: bytes | memoryview = field(repr=False)
