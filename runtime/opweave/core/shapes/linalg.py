"""Rules for products, solutions and factors of matrices."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
    TensorDesc,
    shapes_agree,
)
from opweave.core.dtypes import DType
from opweave.core.shapes.dims import (
    Dims,
    Ints,
    Partial,
    divided,
    merged,
    product,
    ranked,
    replaced,
    require,
    sizes,
    total,
    unknown_dims,
)
from opweave.core.shapes.elementwise import broadcast


def matmul(
    x1: Shape,
    x2: Shape,
    transpose_x1: bool = False,
    transpose_x2: bool = False,
    batched: bool = False,
    bias: Shape = None,
) -> Shape:
    """A matrix product. Batch dims broadcast, and a vector's axis goes."""
    if not batched:
        x1, x2 = (-1, -1) if x1 is None else x1, (-1, -1) if x2 is None else x2
    if x1 is None or x2 is None:
        return None
    require(bool(x1 and x2), "a scalar is no matrix")
    if min(len(x1), len(x2)) < 2:
        if transpose_x1 or transpose_x2 or len(x1) == len(x2):
            return None
        if len(x1) == 1:
            return replaced(matmul((1, *x1), x2, batched=True) or (), -2)
        return replaced(matmul(x1, (*x2, 1), batched=True) or (), -1)
    if not batched and len(x1) + len(x2) > 4:
        return None
    rows, inner = x1[:-3:-1] if transpose_x1 else x1[-2:]
    other_inner, columns = x2[:-3:-1] if transpose_x2 else x2[-2:]
    merged(inner, other_inner, "the inner sizes")
    if bias and bias[-1] != 1 and not batched:
        columns = merged(columns, bias[-1], "the numbers of columns and of biases")
    return (*(broadcast([x1[:-2], x2[:-2]]) or ()), rows, columns)


def quantized_matmul(
    x1: Shape,
    x2: Shape,
    transpose_x1: bool = False,
    transpose_x2: bool = False,
    quant_scale: Shape = (),
) -> Shape | TensorDesc:
    """A matrix product whose operands may pack several elements into one."""
    shape: Shape = None
    if x1 and x2 and min(len(x1), len(x2)) >= 2:
        inner, other = x1[-2 if transpose_x1 else -1], x2[-1 if transpose_x2 else -2]
        shape = unknown_dims(max(len(x1), len(x2)))
        if shapes_agree((inner,), (other,)):
            shape = matmul(x1, x2, transpose_x1, transpose_x2, batched=True)
    # A scale for the result, which is never a scalar, makes it int8.
    return shape if quant_scale == () else TensorDesc(DType.INT8, shape)


# GroupedMatmul's own numbers for the dtype of a quantised product.
_GROUPED_DTYPES = {
    -1: DType.INT8,
    0: DType.FLOAT16,
    1: DType.BFLOAT16,
    2: DType.INT32,
    3: DType.FLOAT32,
}


def grouped_matmul(
    x: list[TensorDesc],
    weight: list[Shape],
    split_item: int,
    group_type: int,
    transpose_weight: bool,
    transpose_x: bool = False,
    group_list: Shape = None,
    code: int = 0,
) -> list[TensorDesc] | None:
    """A product for each pair, the rows of all in one, or a stack of them."""
    if not x or not weight:
        return None
    dtype = x[0].dtype
    if dtype is DType.INT8:
        require(code in _GROUPED_DTYPES, f"dtype is {code}, not -1 to 3")
        dtype = _GROUPED_DTYPES[code]
    columns = [
        w[-2 if transpose_weight else -1] if w and len(w) > 1 else -1 for w in weight
    ]
    rows = [a.shape and (a.shape[1:] if transpose_x else a.shape[:-1]) for a in x]
    if group_type == -1 or split_item < 2:
        if len(x) != len(weight) or any(w and len(w) > 2 for w in weight):
            return None
        pairs = zip(rows, columns, strict=True)
        return [TensorDesc(dtype, (*a, n) if a else None) for a, n in pairs]
    joined = (total([a[0] if a else -1 for a in rows]), columns[0])
    if group_type == 0:
        return [TensorDesc(dtype, joined)]
    groups = group_list[0] if group_list else -1
    return [TensorDesc(dtype, (groups if len(weight) == 1 else len(weight), *joined))]


def einsum(x: list[Shape], equation: str) -> Shape:
    """The result of an equation with an explicit right side."""
    left, arrow, result = equation.replace(" ", "").replace("...", ".").partition("->")
    terms = left.split(",")
    require(len(terms) == len(x), f"{equation!r} is for {len(terms)} operands")
    found: dict[str, list[Shape]] = {}
    for term, shape in zip(terms, x, strict=True):
        spare = len(shape or ()) - len(term.replace(".", ""))
        fits = shape is None or spare == 0 or (spare > 0 and "." in term)
        require(fits, f"{term!r} in {equation!r} does not fit its operand's rank")
        at = 0
        for label in term:
            width = spare if label == "." else 1
            blank = None if label == "." else (-1,)
            found.setdefault(label, []).append(
                blank if shape is None else shape[at : at + width]
            )
            at += width
    require(
        set(result) - {"."} <= found.keys(), f"no operand has a label of {result!r}"
    )
    pieces = [broadcast(found.get(label, [])) for label in result]
    if not arrow or None in pieces:
        return None
    return tuple(dim for piece in pieces for dim in piece or ())


def solve(matrix: Dims, rhs: Dims) -> Shape:
    """The unknowns of `matrix @ y = rhs`."""
    require(min(len(matrix), len(rhs)) >= 2, "each input needs rows and columns")
    merged(matrix[-2], rhs[-2], "the numbers of rows")
    return (*(broadcast([matrix[:-2], rhs[:-2]]) or ()), matrix[-1], rhs[-1])


def qr(x: Dims, full_matrices: bool) -> list[Shape]:
    batch, rows, columns = _matrices(x)
    inner = rows if full_matrices else min(rows, columns)
    return [(*batch, rows, inner), (*batch, inner, columns)]


def svd(x: Dims, compute_uv: bool, full_matrices: bool) -> list[Shape]:
    batch, rows, columns = _matrices(x)
    least = min(rows, columns)
    factors: list[Shape] = [
        (*batch, side, side if full_matrices else least) if compute_uv else None
        for side in (rows, columns)
    ]
    return [(*batch, least), *factors]


def diagonals(x: Dims, k: Ints = (0,)) -> Shape:
    """A diagonal of each matrix, or the band from `k[0]` to `k[1]`."""
    batch, rows, columns = _matrices(x)
    low, high = _band(k)
    longest = (
        -1
        if -1 in (rows, columns)
        else max(0, min(rows + min(high, 0), columns - max(low, 0)))
    )
    return (*batch, longest) if low == high else (*batch, high - low + 1, longest)


def from_diagonals(
    x: Dims, k: Ints, num_rows: int | None, num_cols: int | None
) -> Shape:
    """Matrices that hold a band. A size of -1 is the least that fits."""
    low, high = _band(k)
    require(len(x) > (low != high), "the input has too few dims for its diagonals")
    batch = x[: -1 if low == high else -2]
    if num_rows is None or num_cols is None or x[-1] < 0:
        return (*batch, *sizes([num_rows, num_cols]))
    rows, columns = x[-1] - min(high, 0), x[-1] + max(low, 0)
    if num_rows < 0 and num_cols < 0:
        return (*batch, max(rows, columns), max(rows, columns))
    return (
        *batch,
        rows if num_rows < 0 else num_rows,
        columns if num_cols < 0 else num_cols,
    )


def _matrices(x: Dims) -> tuple[Dims, int, int]:
    require(len(x) >= 2, "the input needs rows and columns")
    return x[:-2], x[-2], x[-1]


def _band(k: Ints) -> tuple[int, int]:
    require(len(k) in (1, 2) and k[0] <= k[-1], f"{list(k)} is no band of diagonals")
    return k[0], k[-1]


def first_half(x: Dims) -> Shape:
    """The diagonal of a tensor whose dims come twice."""
    return x[: len(x) // 2] if len(x) % 2 == 0 else None


def sparse_matmul(
    x1_shape: Partial | None, x2: Shape, adjoint_a: bool, adjoint_b: bool
) -> Shape:
    return matmul(
        None if x1_shape is None else sizes(x1_shape), x2, adjoint_a, adjoint_b
    )


def shared_matmul(
    x1: Shape, x2: Shape, is_trans_b: bool, times: int = 1, parts: int = 1
) -> Shape:
    """A product whose rows are gathered from `times` devices, or scattered to `parts`."""
    rows, columns = ranked(x1, 2)[0], ranked(x2, 2)[0 if is_trans_b else 1]
    return (divided(product([rows, times or -1]), parts or -1), columns)
