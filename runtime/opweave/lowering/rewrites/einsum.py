"""Einstein sums, and their gradients as more Einstein sums."""

from __future__ import annotations

from collections import Counter
from string import ascii_letters

from opweave.core.descriptors import is_static
from opweave.lowering.rewrites.sizes import rank_of
from opweave.rewriting import Builder, Dim, DType, Value
from opweave_ops.array import BroadcastGradientArgs
from opweave_ops.elewise_calculation import Equal, ZerosLike
from opweave_ops.matrix_calculation import Einsum
from opweave_ops.reduce import ReduceSum


def _subscripts(equation: str, ranks: list[int]) -> tuple[list[str], str]:
    """The letters of each operand and of the result, with any ellipsis spelled out."""
    left, arrow, result = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    if len(terms) != len(ranks):
        raise ValueError(f"{equation!r} does not have {len(ranks)} operands")
    if not arrow:
        counts = Counter(filter(str.isalpha, left))
        result = "..." + "".join(sorted(c for c in counts if counts[c] == 1))
    widths = [r - len(t.replace("...", "")) for t, r in zip(terms, ranks, strict=True)]
    spare = "".join(c for c in ascii_letters if c not in equation)[: max(widths)]
    spelled = [
        term.replace("...", spare[len(spare) - width :])
        for term, width in zip(terms, widths, strict=True)
    ]
    return spelled, result.replace("...", spare)


def einsum(b: Builder, operands: list[Value], *, equation: str) -> Value:
    """MindSpore gives a full contraction the shape (1,), and GE no dims."""
    y = Einsum(b.graph, operands, equation=equation).y
    if any(x.shape is None for x in operands):
        is_scalar = equation.rstrip().endswith("->")
    else:
        is_scalar = not _subscripts(equation, [rank_of(x) for x in operands])[1]
    return b.reshape(y.describe(operands[0].dtype, None), (1,)) if is_scalar else y


def _fitted(b: Builder, gradient: Value, x: Value) -> Value:
    """Undo any broadcasting that shows only at run time."""
    spread = b.add(gradient.describe(x.dtype, None), ZerosLike(b.graph, x).y)
    axes = BroadcastGradientArgs(b.graph, b.shape(x), b.shape(spread)).y1
    return b.reshape(ReduceSum(b.graph, spread, axes).y, b.dims(x))


def _identity(b: Builder, size: Dim, dtype: DType) -> Value:
    places = b.arange(size)
    return b.cast(Equal(b.graph, b.reshape(places, (size, 1)), places).y, dtype)


def einsum_grad(
    b: Builder, operands: list[Value], dout: Value, *, equation: str
) -> tuple[Value, ...]:
    terms, result = _subscripts(equation, [rank_of(x) for x in operands])
    if not result:
        dout = b.reshape(dout, ())
    gradients = []
    for at, (term, x) in enumerate(zip(terms, operands, strict=True)):
        factors = [(result, dout), *zip(terms, operands, strict=True)]
        del factors[at + 1]
        spanned = {
            letter
            for letters, factor in factors
            for letter, size in zip(letters, b.dims(factor), strict=True)
            if size != 1
        }
        spare = (c for c in ascii_letters if c not in "".join(terms))
        target = ""
        for letter, size in zip(term, b.dims(x), strict=True):
            if letter in target:
                # Off the diagonal that a repeated letter picks, the gradient is zero.
                target += next(spare)
                factors.append((letter + target[-1], _identity(b, size, x.dtype)))
            elif size == 1 and letter in spanned:
                # `x` was broadcast along this letter, so the gradient sums over it.
                target += next(spare)
                factors.append((target[-1], b.fill((1,), 1, x.dtype)))
            else:
                target += letter
                if letter not in spanned:
                    # Nothing else varies along this letter, so nor does the gradient.
                    factors.append((letter, b.fill((size,), 1, x.dtype)))
        inputs = ",".join(letters for letters, _ in factors)
        node = Einsum(b.graph, [f for _, f in factors], equation=f"{inputs}->{target}")
        if all(is_static(operand.shape) for operand in operands):
            gradients.append(node.y.describe(x.dtype, x.shape))
        else:
            gradients.append(_fitted(b, node.y, x))
    return tuple(gradients)
