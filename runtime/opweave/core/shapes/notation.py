"""Turning what an op's record says under `shape` into functions and their arguments."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_type_hints

from opweave.core.descriptors import Shape, TensorDesc
from opweave.core.dtypes import DType
from opweave.core.graph import Node
from opweave.core.shapes.arguments import UNKNOWN, Argument, argument
from opweave.core.shapes.dims import Dims, Layout, Mismatch, Partial, axis_of, sizes
from opweave.core.signature import Signature
from opweave.errors import did_you_mean, users_line

_TOPICS = {
    "elementwise": "same broadcast promoted widened matching either longest unknown slopes if_set same_or_empty",
    "reduction": "reduce moments kept_axis channels resized_axis scaled_axis nonzero loss pair_distances row_losses row_gradients drawn every_element instances similarity distinct_runs group_moments distances_of",
    "linalg": "matmul einsum solve qr svd diagonals from_diagonals quantized_matmul grouped_matmul first_half shared_matmul sparse_matmul",
    "shape": "reshape flatten expand_dims squeeze transpose concat stack split split_sizes unstack tile expand pad bitcast bit_mask arange shape_of eye",
    "slicing": "slice_of strided_slice",
    "indexing": "gather gather_nd one_hot segments sorted_segments repeat stitch",
    "windows": "convolution transposed_convolution pool pooling patches dilation deformable_offsets",
    "image": "resize rescale space_to_depth space_to_batch overlaps affine_grid crops sampled unfolded detections suppressed pooled_regions grouped_features",
    "sequence": "recurrent alignments attention attention_statistics routed stft log_sums",
    "system": "stored in_place passed listed branches loop",
    "folding": "unchanged dims_of size_of rank_of add subtract multiply floor_divide divide modulo maximum minimum negate equal not_equal less less_equal greater greater_equal joined picked sliced strided filled chosen multiplied counted broadcast_dims",
}
_MODULES = {
    name: f"{__package__}.{topic}"
    for topic, names in _TOPICS.items()
    for name in names.split()
}
_PART = re.compile(r"(\w+)(?:\[(?:(-?\d+)|(-?\d+)?:(-?\d+)?)\])?")


class Call(NamedTuple):
    """A rule with its arguments bound to one op's ports and attrs."""

    function: Callable[..., Any]
    arguments: tuple[Argument, ...]

    def __call__(self, node: Node) -> Any:
        values = [each.read(node) for each in self.arguments]
        return None if UNKNOWN in values else self.function(*values)


def whole_node(node: Node) -> Node:
    """The reader of a parameter of type Node, whose rule is never cached."""
    return node


def bind(signature: Signature, record: Mapping[str, Any]) -> Call:
    """The call that `record` describes; ValueError if it does not fit the op."""
    given = dict(record)
    if len(given) == 1 and "like" in given:
        given = {"rule": "same", "x": given["like"]}
    if len(given) == 1 and "dims" in given:
        return _listed_dims(signature, str(given["dims"]))
    if "rule" not in given:
        raise ValueError(f"{given} needs `rule`, or else just `like` or `dims`")
    name = str(given.pop("rule"))
    function, parameters = _rule(name)
    for key in given.keys() - parameters.keys():
        hint = did_you_mean(key, parameters)
        raise ValueError(f"rule {name} has no argument {key!r}{hint}")
    arguments = []
    for key, (kind, default) in parameters.items():
        try:
            arguments.append(_parameter(signature, key, kind, default, given))
        except ValueError as error:
            raise ValueError(f"argument {key} of rule {name}: {error}") from None
    return Call(_guarded(name, function) if ":" in name else function, tuple(arguments))


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A pack's function, whose own faults are told apart from those of a node."""

    def call(*values: Any) -> Any:
        try:
            result = function(*values)
        except Mismatch:
            raise
        except Exception as error:  # A user's code can raise anything.
            reason = f"{type(error).__name__}: {error}"
            raise Mismatch(
                f"its rule {name} raised {reason}{users_line(error)}"
            ) from error
        for each in result if isinstance(result, list) else [result]:
            shape = each.shape if isinstance(each, TensorDesc) else each
            is_dims = isinstance(shape, tuple) and all(type(d) is int for d in shape)
            is_typed = not isinstance(each, TensorDesc) or isinstance(each.dtype, DType)
            if not (is_typed and (is_dims or shape is None)):
                raise Mismatch(
                    f"its rule {name} returned {result!r:.80}; it must return a tuple "
                    "of ints, None or a TensorDesc, or a list with one for each output"
                )
        return result

    return call


def _parameter(
    signature: Signature,
    name: str,
    kind: object,
    default: Any,
    given: Mapping[str, Any],
) -> Argument:
    if kind is Node:
        return Argument(whole_node)
    inputs, source = signature.input_names, given.get(name)
    if source is None and (name in inputs or name in signature.attr_by_name):
        source = name
    elif source is None and name == "x" and inputs:
        source = inputs[0]
    elif source is None and name == "inputs":
        source = inputs
    elif source is None and name == "updated":
        source = signature.output_names
    elif source is None and kind == Layout and name == "layout":
        source = inputs[:1]
    if source is not None:
        return argument(signature, kind, source, default)
    if default is UNKNOWN:
        raise ValueError("it is missing")
    return Argument(lambda _: default)


@cache
def _rule(name: str) -> tuple[Callable[..., Any], dict[str, tuple[object, Any]]]:
    """A rule's function, and the type and default of each of its parameters."""
    module, _, attribute = name.rpartition(":")
    if not module and name not in _MODULES:
        raise ValueError(f"there is no rule {name!r}{did_you_mean(name, _MODULES)}")
    try:
        function = getattr(import_module(module or _MODULES[name]), attribute)
        hints = get_type_hints(function, include_extras=True)
        code = function.__code__
    except Exception as error:  # Importing runs a user's code.
        reason = f"{type(error).__name__}: {error}"
        raise ValueError(f"rule {name} cannot be loaded: {reason}") from None
    names = code.co_varnames[: code.co_argcount]
    if code.co_kwonlyargcount or not hints.keys() >= set(names):
        raise ValueError(f"each parameter of rule {name} must be typed and positional")
    defaults = dict(zip(names[::-1], (function.__defaults__ or ())[::-1], strict=False))
    return function, {key: (hints[key], defaults.get(key, UNKNOWN)) for key in names}


def _listed_dims(signature: Signature, text: str) -> Call:
    """A shape such as "x[0], 4, size, x[2:]": dims of inputs, and numbers."""
    parts = [_part(signature, part.strip()) for part in text.split(",") if part.strip()]

    def joined(*values: Any) -> Shape:
        pairs = zip(parts, values, strict=True)
        pieces = [take(value) for (_, take), value in pairs]
        return tuple(dim for piece in pieces for dim in piece)

    return Call(joined, tuple(source for source, _ in parts))


def _part(signature: Signature, text: str) -> tuple[Argument, Callable[[Any], Dims]]:
    if re.fullmatch(r"-1|\d+", text):
        return argument(signature, Partial, int(text)), sizes
    match = _PART.fullmatch(text)
    if match is None:
        raise ValueError(f"dims: {text!r} is none of 4, name, input[0] and input[1:-1]")
    name, index, start, stop = match.groups()
    if text == name:
        return argument(signature, Partial, name), sizes
    if index is not None:
        at = int(index)
        return argument(signature, Shape, name), lambda shape: (
            -1 if shape is None else shape[axis_of(at, len(shape))] if shape else 1,
        )
    span = slice(start and int(start), stop and int(stop))
    return argument(signature, Dims, name), lambda dims: dims[span]
