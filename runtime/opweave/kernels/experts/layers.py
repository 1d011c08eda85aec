"""The experts' layers: grouped matrix products, and feed-forward networks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise

import numpy as np

from opweave.core import Array
from opweave.kernels.activation import fast_gelu, gelu, swish
from opweave.kernels.common.operands import choice, ints
from opweave.kernels.common.packing import offset_in, scale_in, whole_numbers
from opweave.kernels.linalg.products import batch_mat_mul
from opweave.kernels.quantization import saturated
from opweave.kernels.registration import kernel

_ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "relu": lambda x: np.maximum(x, 0),
    "gelu": gelu,
    "fastgelu": fast_gelu,
    "silu": swish,
}
_ACT_TYPES = {1: "relu", 2: "gelu", 4: "fastgelu", 5: "silu"}
# The values of `group_type`, and of `dtype` for a result that is not a float.
_UNGROUPED, _BY_ROWS, _BY_INNER = -1, 0, 2
_INT8_RESULT, _INT32_RESULT = -1, 2

_multiply = partial(batch_mat_mul, adj_x1=False, adj_x2=False)


def _spans(sizes: Sequence[int], are_ends: bool, total: int) -> list[slice]:
    bounds = [0, *(sizes if are_ends else accumulate(sizes))]
    if bounds != sorted(bounds) or bounds[-1] > total:
        raise ValueError(f"groups that end at {bounds[1:]} do not fit {total} rows")
    return [slice(*pair) for pair in pairwise(bounds)]


def _joined(parts: list[Array], rows: int) -> Array:
    """A device leaves the rows after the last group unwritten. Here they are zeros."""
    y = np.concatenate(parts)
    return np.pad(y, ((0, rows - len(y)), (0, 0)))


def _by_inner_group(setting: Array, inner: int) -> Array:
    """A setting for each column, or for each group of a weight's rows, by row."""
    if setting.ndim < 2:
        return setting
    if not len(setting) or inner % len(setting):
        raise ValueError(f"{inner} rows do not form {len(setting)} groups")
    return setting.repeat(inner // len(setting), 0)


def _real_weight(weight: Array, scale: Array | None, offset: Array | None) -> Array:
    if weight.dtype.kind == "f":
        if scale is not None or offset is not None:
            raise ValueError("a weight of floats takes no antiquant scale or offset")
        return weight
    if scale is None:
        raise ValueError("a quantised weight needs an antiquant scale")
    shift = 0 if offset is None else _by_inner_group(offset, len(weight))
    real = whole_numbers(weight).astype(np.float32) + shift
    return real * _by_inner_group(scale, len(weight))


def _integer_product(
    x: Array, weight: Array, bias: Array | None, scale: Array | None
) -> Array:
    if weight.dtype == np.int8:
        if bias is not None and bias.dtype.kind != "i":
            raise ValueError(f"the bias of an int8 product is int32, not {bias.dtype}")
        total = _multiply(x, weight, bias)
        return total if scale is None else total * scale_in(scale)
    if scale is None or bias is None:
        raise ValueError("an int8 x and an int4 weight need a scale and a bias")
    # The caller's bias holds the 8 * weight that this leaves out.
    real = _real_weight(weight, scale_in(scale), None)
    return _multiply(x.astype(np.float32) - 8, real, bias)


def _for_each(
    name: str, members: list[Array], count: int, stacked: bool
) -> list[Array]:
    each = list(members[0]) if stacked else members
    if len(each) != count:
        raise ValueError(f"there are {count} groups, but {name} is for {len(each)}")
    return each


def _is_absent(members: list[Array]) -> bool:
    """Huawei's converters pass one empty vector for a list that is left out."""
    return [member.shape for member in members] in ([], [(0,)])


@kernel("GroupedMatmul", harmless=["tuning_config"])
def grouped_product(
    x: list[Array],
    weight: list[Array],
    bias: list[Array],
    scale: list[Array],
    offset: list[Array],
    antiquant_scale: list[Array],
    antiquant_offset: list[Array],
    group_list: Array | None,
    per_token_scale: Array | None,
    *,
    split_item: int,
    dtype: int,
    transpose_weight: bool,
    transpose_x: bool,
    group_type: int,
    group_list_type: int,
    act_type: int,
) -> list[Array]:
    if not _is_absent(offset):
        raise ValueError("offset is not supported")
    if group_type not in (_UNGROUPED, _BY_ROWS, _BY_INNER):
        raise ValueError(f"group_type is {group_type}, not -1, 0 or 2")
    if group_list_type not in (0, 1):
        raise ValueError(f"group_list_type is {group_list_type}, not 0 or 1")
    if act_type and act_type not in _ACT_TYPES:
        raise ValueError(f"act_type {act_type} is not supported")
    if not x or not weight:
        raise ValueError("it needs an x and a weight")
    x = [each.mT for each in x] if transpose_x else x
    weight = [each.mT for each in weight] if transpose_weight else weight
    rows, is_joined = sum(map(len, x)), split_item >= 2 and group_type != _UNGROUPED
    is_stacked = len(weight) == 1 and weight[0].ndim == 3

    def spans(total: int) -> list[slice]:
        if group_list is None:
            raise ValueError("a single x needs a group_list")
        return _spans(ints(group_list), group_list_type == 0, total)

    if group_type == _BY_INNER:
        if not transpose_x or len(x) != 1 or len(weight) != 1 or x[0].dtype.kind != "f":
            raise ValueError("group_type 2 takes one transposed x and one float weight")
        if not _is_absent(bias) or x[0].shape[1] != len(weight[0]):
            raise ValueError("group_type 2 takes no bias, and operands of equal length")
        inner = spans(len(weight[0]))
        x, weight = [x[0][:, at] for at in inner], [weight[0][at] for at in inner]
    elif group_type == _BY_ROWS and len(x) == 1:
        x = [x[0][at] for at in spans(rows)]

    def of_groups(name: str, members: list[Array]) -> Sequence[Array | None]:
        if _is_absent(members):
            return [None] * len(x)
        return _for_each(name, members, len(x), is_stacked)

    groups = zip(
        x,
        _for_each("weight", weight, len(x), is_stacked),
        of_groups("bias", bias),
        of_groups("scale", scale),
        of_groups("antiquant_scale", antiquant_scale),
        of_groups("antiquant_offset", antiquant_offset),
        _spans([*map(len, x)], False, sum(map(len, x))),
        strict=True,
    )
    results = []
    for part, matrix, shift, factor, weight_scale, weight_offset, tokens in groups:
        is_integer = part.dtype == np.int8
        if (factor is not None) != (is_integer and dtype != _INT32_RESULT):
            raise ValueError("scale goes with an int8 x, unless the result is int32")
        if is_integer:
            y = _integer_product(part, matrix, shift, factor)
        else:
            real = _real_weight(matrix, weight_scale, weight_offset)
            y = _multiply(part, real, shift)
        if per_token_scale is not None:
            y = y * per_token_scale[tokens, None]
        if act_type:
            y = _ACTIVATIONS[_ACT_TYPES[act_type]](y)
        if factor is not None and dtype == _INT8_RESULT:
            y = saturated(np.rint(y) + offset_in(factor))
        results.append(y)
    if not is_joined:
        return results
    return [np.stack(results) if group_type == _BY_INNER else _joined(results, rows)]


# The width of the result is the descriptor's, which is all that output_dtype sets.
@kernel("FFN", harmless=["inner_precise", "output_dtype"])
def feed_forward(
    x: Array,
    weight1: Array,
    weight2: Array,
    expert_tokens: Array | None,
    bias1: Array | None,
    bias2: Array | None,
    scale: Array | None,
    offset: Array | None,
    deq_scale1: Array | None,
    deq_scale2: Array | None,
    antiquant_scale1: Array | None,
    antiquant_scale2: Array | None,
    antiquant_offset1: Array | None,
    antiquant_offset2: Array | None,
    *,
    activation: str,
    tokens_index_flag: bool,
) -> Array:
    activate = choice("activation", activation.lower(), _ACTIVATIONS)
    rows = x.reshape(int(np.prod(x.shape[:-1])), x.shape[-1])
    is_integer = x.dtype == np.int8
    if any((s is None) == is_integer for s in (scale, offset, deq_scale1, deq_scale2)):
        raise ValueError("scale, offset and both deq_scales go with an int8 x")

    def network(part: Array, expert: int | tuple[()]) -> Array:
        def own(setting: Array | None) -> Array | None:
            return None if setting is None else setting[expert]

        def layer(values: Array, weight: Array, *settings: Array | None) -> Array:
            bias, deq_scale, *antiquant = map(own, settings)
            if is_integer:
                return _integer_product(values, weight[expert], bias, deq_scale)
            return _multiply(values, _real_weight(weight[expert], *antiquant), bias)

        first = (bias1, deq_scale1, antiquant_scale1, antiquant_offset1)
        second = (bias2, deq_scale2, antiquant_scale2, antiquant_offset2)
        hidden = activate(layer(part, weight1, *first))
        if scale is not None and offset is not None:
            hidden = saturated(np.rint(hidden * scale[expert] + offset[expert]))
        return layer(hidden, weight2, *second)

    if expert_tokens is None:
        if weight1.ndim != 2:
            raise ValueError("the weights of several experts need expert_tokens")
        y = network(rows, ())
    else:
        spans = _spans(ints(expert_tokens), tokens_index_flag, len(rows))
        _for_each("weight1", [weight1], len(spans), True)
        y = _joined([network(rows[at], e) for e, at in enumerate(spans)], len(rows))
    return y.reshape(*x.shape[:-1], y.shape[-1])
