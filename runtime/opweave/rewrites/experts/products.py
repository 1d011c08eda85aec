"""MindSpore's grouped matrix products, which are all GE's GroupedMatmul."""

from __future__ import annotations

from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reshaping import reshape_as, swap_axes
from opweave.rewrites.common.sizes import known_shape
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.fusion import GroupedMatmul

_BY_INNER, _ONE_RESULT = 2, 3


def _dtype_code(weight: Value, scale: list[Value] | None, wanted: DType | None) -> int:
    """The op's own number for the dtype of a quantised product."""
    int8, float16, bfloat16, int32 = -1, 0, 1, 2
    if not scale:
        return int32
    if weight.dtype is DType.INT4:
        return float16 if wanted is DType.FLOAT16 else bfloat16
    return {DType.FLOAT32: float16, DType.BFLOAT16: bfloat16}.get(scale[0].dtype, int8)


def grouped_matmul(
    b: Builder,
    x: list[Value],
    weight: list[Value],
    bias: list[Value] | None,
    scale: list[Value] | None,
    antiquant_scale: list[Value] | None,
    antiquant_offset: list[Value] | None,
    group_list: Operand | None,
    split_item: int,
    group_type: int,
    transpose_a: bool = False,
    transpose_b: bool = False,
    *,
    per_token_scale: list[Value] | None = None,
    group_list_type: int = 0,
    act_type: int = 0,
    output_dtype: DType | None = None,
) -> tuple[Value, ...]:
    if per_token_scale and len(per_token_scale) > 1:
        raise ValueError("GE takes one per-token scale, not one for each group")
    # GE needs x transposed where the inner dim is grouped, and nowhere else.
    is_inner = group_type == _BY_INNER
    if transpose_a != is_inner:
        x = [swap_axes(b, each, -1, -2) for each in x]
    is_quantized = x[0].dtype is DType.INT8
    groups = None if group_list is None else b.tensor(group_list, DType.INT64)
    if split_item >= 2 and group_type != -1:
        count = 1
    else:
        count = len(x) if groups is None else known_shape(groups)[0]
    node = GroupedMatmul(
        b.graph,
        x,
        weight,
        bias or (),
        scale or (),
        (),
        antiquant_scale or (),
        antiquant_offset or (),
        groups,
        per_token_scale[0] if per_token_scale else None,
        split_item=split_item,
        dtype=_dtype_code(weight[0], scale, output_dtype) if is_quantized else 0,
        transpose_weight=transpose_b,
        transpose_x=is_inner,
        group_type=group_type,
        group_list_type=group_list_type,
        act_type=act_type,
        y_count=count,
    )
    return tuple(node.y)


def grouped_matmul_v4(
    b: Builder,
    x: list[Value],
    weight: list[Value],
    bias: list[Value] | None,
    scale: list[Value] | None,
    antiquant_scale: list[Value] | None,
    antiquant_offset: list[Value] | None,
    pre_token_scale: list[Value] | None,
    group_list: Value | None,
    split_item: int,
    group_type: int,
    group_list_type: int,
    act_type: int,
    output_dtype: DType | None = None,
) -> tuple[Value, ...]:
    return grouped_matmul(
        b,
        x,
        weight,
        bias,
        scale,
        antiquant_scale,
        antiquant_offset,
        group_list,
        split_item,
        group_type,
        per_token_scale=pre_token_scale,
        group_list_type=group_list_type,
        act_type=act_type,
        output_dtype=output_dtype,
    )


def grouped_matmul_add(
    b: Builder, x: Value, weight: Value, group_list: Value, out: Value
) -> Value:
    """In float32, since the sum is."""
    node = GroupedMatmul(
        b.graph,
        [at_least_float32(x)],
        [at_least_float32(weight)],
        bias=(),
        scale=(),
        offset=(),
        antiquant_scale=(),
        antiquant_offset=(),
        group_list=group_list,
        split_item=_ONE_RESULT,
        transpose_x=True,
        group_type=_BY_INNER,
        y_count=1,
    )
    return out + reshape_as(b, node.y[0], out)
