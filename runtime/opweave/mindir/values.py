"""MindIR attributes as Python values and as types, in both of their spellings.

Up to MindSpore 1.6, an attribute's `ref_attr_name` says how to read it.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from opweave.core import Array, DType
from opweave.core.dtypes import NUMBER
from opweave.core.source import (
    Functor,
    Monad,
    OtherType,
    ScalarType,
    SequenceType,
    SourceType,
    TensorType,
    Unreadable,
)
from opweave.files.wire.payloads import Payloads
from opweave.files.wire.schema import Message
from opweave.files.wire.storage import MAX_RANK, Malformed, WeightFiles, array_view
from opweave.mindir.schema import DTYPES, Kind

# Protobuf's own limit, which the newer spelling meets while parsing.
_MAX_NESTING = 100

_KIND_NAMES = {kind.value: kind.name.lower().replace("_", " ") for kind in Kind}
_MARKERS = {Kind.NONE: None, Kind.UMONAD: Monad.MEMORY, Kind.IOMONAD: Monad.IO}
_OLD_MARKERS = {"none": None, "Monad:UMonad": Monad.MEMORY, "Monad:IOMonad": Monad.IO}
_OTHER_TYPES = {
    8: OtherType.STRING,
    Kind.UMONAD: OtherType.MONAD,
    Kind.IOMONAD: OtherType.MONAD,
    Kind.NONE: OtherType.NONE,
    Kind.PRIMITIVE_CLOSURE: OtherType.FUNCTION,
    Kind.GRAPH_CLOSURE: OtherType.FUNCTION,
    Kind.PARTIAL_CLOSURE: OtherType.FUNCTION,
    Kind.UNION_CLOSURE: OtherType.FUNCTION,
}
_OLD_MONAD_TYPES = ("UMonadType", "IOMonadType", "UMonad", "IOMonad")


class ValueReader:
    """Reads the constants, attr values, types and weights of one file."""

    def __init__(self, payloads: Payloads, weight_files: WeightFiles) -> None:
        self._payloads = payloads
        self._weight_files = weight_files
        self._types: dict[bytes, SourceType] = {}

    def node_type(self, node: Message) -> SourceType:
        for attribute in node.attribute:
            if is_abstract(attribute, node):
                # Most nodes have the type of an earlier one.
                key = attribute.SerializeToString()
                if key not in self._types:
                    self._types[key] = _abstract(attribute)
                return self._types[key]
        return OtherType.UNKNOWN

    def value(self, attribute: Message) -> Any:
        kind, spelling = attribute.type, attribute.ref_attr_name
        if kind in (Kind.TUPLE, Kind.LIST):
            return tuple(map(self.value, attribute.values))
        if kind == Kind.DICT:
            if not all(entry.values for entry in attribute.values):
                raise Malformed("a dict entry has no value")
            return {e.name: self.value(e.values[0]) for e in attribute.values}
        if kind == Kind.FUNCTOR and attribute.functor.name:
            settings = map(self.value, attribute.functor.values)
            return Functor(attribute.functor.name, next(settings, None))
        if kind in _MARKERS:
            return _MARKERS[kind]
        if spelling in _OLD_MARKERS:
            return _OLD_MARKERS[spelling]
        if spelling.startswith("scalar:") and "[" in spelling:
            return _old_sequence(attribute)
        if kind == Kind.TENSORS or spelling.startswith(("tensor:", "type:")):
            return self._tensor_or_type(_first_tensor(attribute), spelling)
        if kind == Kind.TENSOR:
            return self._tensor_or_type(attribute.t, spelling)
        if kind < Kind.TENSOR and (scalars := _scalars(attribute)):
            return scalars[0]
        return Unreadable(_KIND_NAMES.get(kind, f"value of kind {kind}"))

    def array(self, tensor: Message) -> Array:
        dtype = DTYPES.get(tensor.data_type)
        if dtype is None or not _has_array(dtype):
            name = dtype or f"number {tensor.data_type}"
            raise Malformed(f"tensors of dtype {name} are not supported")
        if tensor.compression_type:
            raise Malformed("compressed tensors are not supported")
        dims = _dims(tensor)
        if not tensor.HasField("external_data"):
            data = self._payloads.redeem(tensor.raw_data)
            return array_view(data, dtype, dims)
        external = tensor.external_data
        content = self._weight_files[external.location]
        start, stop = external.offset, external.offset + external.length
        if not 0 <= start <= stop <= len(content):
            raise Malformed(
                f"weight file {external.location!r} has {len(content)} bytes, "
                f"so none from {start} to {stop}"
            )
        return array_view(content[start:stop], dtype, dims)

    def _tensor_or_type(self, tensor: Message, spelling: str) -> Any:
        dtype = DTYPES.get(tensor.data_type)
        if dtype is None:
            return Unreadable(f"dtype number {tensor.data_type}")
        has_data = tensor.HasField("raw_data") or tensor.HasField("external_data")
        if spelling.startswith("type:") or not (has_data or tensor.dims):
            return dtype
        return (
            self.array(tensor) if _has_array(dtype) else Unreadable(f"{dtype} tensor")
        )


def is_abstract(attribute: Message, node: Message) -> bool:
    """Whether it is a node's type. An old node may also have a setting named shape."""
    if attribute.name == "shape" and node.op_type.startswith("REF::"):
        return True
    spelling: str = attribute.ref_attr_name
    return spelling.startswith("shape:") or (attribute.name, spelling) == ("shape", "")


def parameter_type(info: Message) -> SourceType:
    if info.HasField("attr_info"):
        return _abstract(info.attr_info)
    if info.denotation in _OLD_MONAD_TYPES:
        return OtherType.MONAD
    if len(info.tensor) == 1 and "Tuple" not in info.denotation:
        return _tensor_type(info.tensor[0])
    return OtherType.UNKNOWN


def _abstract(attribute: Message) -> SourceType:
    kind, spelling = attribute.type, attribute.ref_attr_name
    if kind in (Kind.TUPLE, Kind.LIST):
        if attribute.seq_info.is_dyn_len:
            return SequenceType((_abstract(attribute.seq_info.tuple_elem_item),), True)
        return SequenceType(tuple(map(_abstract, attribute.values)))
    if kind in _OTHER_TYPES:
        return _OTHER_TYPES[kind]
    if kind == Kind.SCALAR:
        dtype = DTYPES.get(_first_tensor(attribute).data_type)
        if dtype is DType.STRING:
            return OtherType.STRING
        return OtherType.UNKNOWN if dtype is None else ScalarType(dtype)
    if spelling.startswith("shape:"):
        return _old_abstract(attribute)
    if kind == Kind.TENSORS:
        return _tensor_type(_first_tensor(attribute))
    return OtherType.UNKNOWN


def _old_abstract(attribute: Message) -> SourceType:
    known = {tensor.name: _tensor_type(tensor) for tensor in attribute.tensors}
    known |= dict.fromkeys(_OLD_MONAD_TYPES, OtherType.MONAD)
    found: list[SourceType] = _unflatten(
        attribute.ref_attr_name,
        lambda word: known.get(word, OtherType.UNKNOWN),
        SequenceType,
    )
    return found[0] if len(found) == 1 else OtherType.UNKNOWN


def _old_sequence(attribute: Message) -> Any:
    spelling = attribute.ref_attr_name
    remaining = _scalars(attribute, listed=True)[::-1]
    if len(remaining) != spelling.count("value"):
        # Each type has a list of its own, so the order among them is lost.
        return Unreadable("sequence of mixed types")
    found = _unflatten(
        spelling,
        lambda word: remaining.pop() if "value" in word else Unreadable(word),
        tuple,
    )
    if len(found) != 1:
        raise Malformed(f"{spelling[:60]!r} is not one sequence")
    return found[0]


def _unflatten(
    spelling: str, item: Callable[[str], Any], group: Callable[[tuple[Any, ...]], Any]
) -> list[Any]:
    """Follow the brackets of a text such as "shape:Tuple[shape1,shape2,],"."""
    levels: list[list[Any]] = [[]]
    for token in re.findall(r"\w+\[?|[][]", spelling.partition(":")[2]):
        if token.endswith("["):
            levels.append([])
        elif token != "]":
            levels[-1].append(item(token))
        elif len(levels) > 1:
            members = tuple(levels.pop())
            levels[-1].append(group(members))
        if len(levels) > _MAX_NESTING:
            raise Malformed(f"a sequence is nested more than {_MAX_NESTING} deep")
    if spelling.count("[") != spelling.count("]") or len(levels) != 1:
        raise Malformed(f"the brackets of {spelling[:60]!r} do not match")
    return levels[0]


def _scalars(attribute: Message, listed: bool = False) -> list[Any]:
    """The items in the list field of its type; else the plain field, unless `listed`."""
    dtype = DTYPES.get(attribute.type)
    if dtype is None or dtype in (DType.COMPLEX64, DType.COMPLEX128):
        return []
    if dtype is DType.FLOAT64:
        items, single = attribute.doubles, attribute.d
    elif dtype in (DType.FLOAT32, DType.FLOAT16, DType.BFLOAT16):
        items, single = attribute.floats, attribute.f
    elif dtype is DType.STRING:
        items, single = attribute.strings, attribute.s
    else:
        items, single = attribute.ints, attribute.i
    found = list(items) if items or listed else [single]
    if dtype is DType.STRING:
        return [_text(item) for item in found]
    if dtype is DType.UINT64:
        return [item % 2**64 for item in found]
    return [bool(item) for item in found] if dtype is DType.BOOL else found


def _text(data: bytes) -> str | Unreadable:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return Unreadable("binary string")


def _has_array(dtype: DType) -> bool:
    return dtype in NUMBER or dtype in (DType.BOOL, DType.INT4)


def _dims(tensor: Message) -> tuple[int, ...]:
    """MindSpore counts int4 in pairs along the last axis, and GE singly."""
    dims = tuple(tensor.dims[:])
    if DTYPES.get(tensor.data_type) is DType.INT4 and dims and dims[-1] > 0:
        return (*dims[:-1], 2 * dims[-1])
    return dims


def _first_tensor(attribute: Message) -> Message:
    if not attribute.tensors:
        raise Malformed("a tensor attribute holds no tensor")
    return attribute.tensors[0]


def _tensor_type(tensor: Message) -> SourceType:
    dtype, dims = DTYPES.get(tensor.data_type), _dims(tensor)
    if dtype is None:
        return OtherType.UNKNOWN
    if dims == (-2,):
        return TensorType(dtype, None, tensor.ref_key or None)
    if len(dims) > MAX_RANK:
        raise Malformed(f"{list(dims[:MAX_RANK])} is not a shape")
    # MindSpore computes with -1 as with any size, so that `irfft` states -4.
    return TensorType(
        dtype, tuple(max(size, -1) for size in dims), tensor.ref_key or None
    )
