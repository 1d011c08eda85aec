"""Matrix products of quantized operands, and the gradients of learned quantization."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import numpy_dtype
from opweave.kernels.linalg.matrices import batch_mat_mul
from opweave.kernels.registration import kernel, kernel_table


def _check_plain(scale: Array) -> None:
    if scale.dtype.kind != "f":
        raise ValueError(f"a scale packed into {scale.dtype} is not supported")


@kernel("QuantBatchMatmulV3")
def quantized_product(
    x1: Array,
    x2: Array,
    scale: Array,
    offset: Array | None,
    bias: Array | None,
    pertoken_scale: Array | None,
    *,
    dtype: int,
    transpose_x1: bool,
    transpose_x2: bool,
) -> Array:
    """An integer bias is added before scaling, and a float one after."""
    wanted = numpy_dtype(dtype)
    early = bias if bias is not None and bias.dtype.kind == "i" else None
    total = batch_mat_mul(x1, x2, early, adj_x1=transpose_x1, adj_x2=transpose_x2)
    if wanted == np.int32:
        return total
    _check_plain(scale)
    y: Array = total * scale
    if pertoken_scale is not None:
        y = y * pertoken_scale[..., None]
    for term in (offset, bias if early is None else None):
        y = y if term is None else y + term
    return np.rint(y).clip(-128, 127).astype(np.int8) if wanted == np.int8 else y


@kernel("WeightQuantBatchMatmulV2")
def product_with_quantized_weight(
    x: Array,
    weight: Array,
    scale: Array,
    offset: Array | None,
    quant_scale: Array | None,
    quant_offset: Array | None,
    bias: Array | None,
    *,
    transpose_x: bool,
    transpose_weight: bool,
    antiquant_group_size: int,
) -> Array:
    """The weight stands for `(weight + offset) * scale`, by column or by group of rows."""
    if weight.dtype != np.int8:
        raise ValueError(f"a weight of {weight.dtype} is not supported")
    _check_plain(scale)
    weight = weight.mT if transpose_weight else weight

    def spread(setting: Array) -> Array:
        if not antiquant_group_size:
            return setting.ravel()
        groups = setting.mT if transpose_weight else setting
        return groups.repeat(antiquant_group_size, -2)[: weight.shape[-2]]

    real = (weight + (0 if offset is None else spread(offset))) * spread(scale)
    y = batch_mat_mul(x, real, bias, adj_x1=transpose_x, adj_x2=False)
    if quant_scale is None:
        return y
    _check_plain(quant_scale)
    y = y * quant_scale + (0 if quant_offset is None else quant_offset)
    return np.rint(y).clip(-128, 127).astype(np.int8)


kernel_table(
    {
        "ActULQClampMaxGrad": lambda dy, mask, loss: (dy * (loss + abs(mask))).sum(),
        "ActULQClampMinGrad": lambda dy, mask, loss: (dy * (1 - loss - mask)).sum()[
            None
        ],
        "ActsULQInputGrad": lambda dy, min_mask, max_mask: dy * min_mask * max_mask,
    }
)
