"""Matrix multiplication at any rank, and the dense layer."""

from __future__ import annotations

from opweave.rewrites.common.sizes import product, sized
from opweave.rewriting import Builder, Value
from opweave_ops.matrix_calculation import BatchMatMul, MatMulV2


def matmul(b: Builder, x: Value, y: Value) -> Value:
    """NumPy's rule: a vector gains a dim for the product, and batch dims broadcast."""
    x, y = b.promote(x, y)
    if x.shape is None or y.shape is None:
        return BatchMatMul(b.graph, x, y).y
    if not x.shape or not y.shape:
        raise ValueError("it cannot multiply a scalar")
    if len(y.shape) <= 2:
        return _times_matrix(b, x, y)
    right = b.dims(y)
    rank = max(len(x.shape), len(right))
    result = BatchMatMul(b.graph, with_rank(b, x, rank), with_rank(b, y, rank)).y
    return b.reshape(result, (*right[:-2], right[-1])) if len(x.shape) == 1 else result


def with_rank(b: Builder, x: Value, rank: int) -> Value:
    """GE's BatchMatMul wants operands of one rank."""
    missing = rank - len(x.shape or ())
    return b.reshape(x, (*(1,) * missing, *b.dims(x))) if missing else x


def _times_matrix(
    b: Builder, x: Value, y: Value, bias: Value | None = None, transpose: bool = False
) -> Value:
    """`y` is a matrix or a vector. The batch dims of `x` fold into its rows."""
    left, right = b.dims(x), b.dims(y)
    columns = () if len(right) == 1 else (right[0] if transpose else right[1],)
    rows = product(left[:-1])
    if len(left) != 2:
        x = b.reshape(x, (rows, left[-1]))
    if not columns:
        y, transpose = b.reshape(y, (right[0], 1)), False
    node = MatMulV2(b.graph, x, y, bias, transpose_x2=transpose)
    result = sized(node, x.dtype, (rows, *(columns or (1,))))
    return (
        result
        if len(left) == len(right) == 2
        else b.reshape(result, (*left[:-1], *columns))
    )


def _is_bias_for(bias: Value | None, weight: Value) -> bool:
    """Whether MatMulV2 can add it: one element for each row of the weight."""
    return (
        bias is not None
        and bias.dtype is weight.dtype
        and bias.shape == (weight.shape or ())[:1]
    )


def dense(b: Builder, x: Value, weight: Value, bias: Value | None) -> Value:
    x, weight = b.promote(x, weight)
    if x.shape is None or weight.shape is None:
        result = BatchMatMul(b.graph, x, weight, adj_x2=True).y
    elif len(weight.shape) == 2 and _is_bias_for(bias, weight):
        return _times_matrix(b, x, weight, bias, transpose=True)
    else:
        result = _times_matrix(b, x, weight, transpose=True)
    return result if bias is None else result + bias
