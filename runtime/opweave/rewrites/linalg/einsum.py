"""Einstein sums as matrix products, and their gradients as more Einstein sums.

GE's own Einsum takes at most two operands, no scalars and no labels that broadcast.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from string import ascii_letters
from typing import NamedTuple

from opweave.rewrites.common.broadcasting import broadcast_size, expanded, summed_to
from opweave.rewrites.common.gathering import identity_mask
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted, with_rank
from opweave.rewrites.common.sizes import product, rank_of
from opweave.rewrites.linalg.diagonals import diagonal
from opweave.rewriting import Builder, Dim, Value, is_static
from opweave_ops.elewise_calculation import ZerosLike
from opweave_ops.matrix_calculation import BatchMatMul, Einsum, MatMulV2


class _Factor(NamedTuple):
    value: Value
    # The size of each letter, in the order of the value's axes.
    sizes: dict[str, Dim]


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
    for term, width, rank in zip(terms, widths, ranks, strict=True):
        if width < 0 or (width and "..." not in term):
            raise ValueError(f"{term!r} does not label an operand of rank {rank}")
    spare = "".join(c for c in ascii_letters if c not in equation)[: max(widths)]
    spelled = [
        term.replace("...", spare[len(spare) - width :])
        for term, width in zip(terms, widths, strict=True)
    ]
    return spelled, result.replace("...", spare)


def _factor(b: Builder, letters: str, x: Value) -> _Factor:
    """`x` with each letter once: a repeated letter picks a diagonal."""
    for letter in dict.fromkeys(letters):
        while letters.count(letter) > 1:
            x = diagonal(b, x, 0, letters.index(letter), letters.rindex(letter))
            letters = letters.replace(letter, "", 1)[::-1].replace(letter, "", 1)[::-1]
            letters += letter
    return _Factor(x, dict(zip(letters, b.dims(x), strict=True)))


def _keeping(b: Builder, factor: _Factor, letters: str) -> _Factor:
    """The factor, summed over its other letters."""
    x, sizes = factor
    axes = tuple(at for at, letter in enumerate(sizes) if letter not in letters)
    if not axes:
        return factor
    kept = {letter: size for letter, size in sizes.items() if letter in letters}
    return _Factor(sum_over(x, axes), kept)


def _grouped(b: Builder, factor: _Factor, groups: Sequence[Sequence[str]]) -> Value:
    """The factor with an axis for each group of letters. An absent letter has size 1."""
    x, sizes = factor
    order = [[*sizes].index(c) for group in groups for c in group if c in sizes]
    x = permuted(x, order)
    if all(len(group) == 1 and group[0] in sizes for group in groups):
        return x
    return b.reshape(x, [product(sizes.get(c, 1) for c in g) for g in groups])


def _times(b: Builder, left: _Factor, right: _Factor, needed: str) -> _Factor:
    """The product, summed over the letters that are not `needed`."""
    left = _keeping(b, left, needed + "".join(right.sizes))
    right = _keeping(b, right, needed + "".join(left.sizes))
    shared = {
        letter: broadcast_size(size, right.sizes[letter])
        for letter, size in left.sizes.items()
        if letter in right.sizes
    }
    batch = [letter for letter in shared if letter in needed]
    inner = {letter: size for letter, size in shared.items() if letter not in needed}
    rows, columns = ([c for c in f.sizes if c not in shared] for f in (left, right))
    known = left.sizes | right.sizes | shared
    sizes = {letter: known[letter] for letter in (*batch, *rows, *columns)}
    if not inner:
        x, y = (_grouped(b, factor, [*sizes]) for factor in (left, right))
        return _Factor(x * y, sizes)

    def matrices(factor: _Factor, groups: list[list[str]]) -> Value:
        # A matrix product broadcasts its batch dims only.
        wide = factor.sizes | inner
        value = expanded(factor.value, [*wide.values()])
        return _grouped(b, _Factor(value, wide), [*batch, *groups])

    x, y = matrices(left, [rows, [*inner]]), matrices(right, [[*inner], columns])
    result = (BatchMatMul if batch else MatMulV2)(b.graph, x, y).result
    if len(rows) != 1 or len(columns) != 1:
        result = b.reshape(result, [*sizes.values()])
    return _Factor(result, sizes)


def _contracted(b: Builder, terms: Sequence[tuple[str, Value]], result: str) -> Value:
    """Multiplies the operands from left to right."""
    total, *rest = (_factor(b, letters, x) for letters, x in terms)
    for at, factor in enumerate(rest, 1):
        later = "".join(letter for each in rest[at:] for letter in each.sizes)
        total = _times(b, total, factor, result + later)
    return _grouped(b, _keeping(b, total, result), result)


def einsum(b: Builder, operands: list[Value], *, equation: str) -> Value:
    """MindSpore gives a full contraction the shape (1,)."""
    operands = b.promote(*operands)
    for at, term in enumerate(equation.replace(" ", "").partition("->")[0].split(",")):
        if at < len(operands) and "." not in term:
            operands[at] = with_rank(operands[at], len(term))
    is_plain = len(operands) <= 2 and not equation.rstrip().endswith("->")
    if is_plain and any(x.shape is None for x in operands):
        # Only GE can count the dims under an ellipsis.
        return Einsum(b.graph, operands, equation=equation).y
    terms, result = _subscripts(equation, [rank_of(x) for x in operands])
    y = _contracted(b, [*zip(terms, operands, strict=True)], result)
    return y if result else b.reshape(y, (1,))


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
                identity = b.cast(identity_mask(b, size), x.dtype)
                factors.append((letter + target[-1], identity))
            elif size == 1 and letter in spanned:
                # `x` was broadcast along this letter, so the gradient sums over it.
                target += next(spare)
                factors.append((target[-1], b.fill((1,), 1, x.dtype)))
            else:
                target += letter
                if letter not in spanned:
                    # Nothing else varies along this letter, so nor does the gradient.
                    factors.append((letter, b.fill((size,), 1, x.dtype)))
        gradient = _contracted(b, factors, target)
        if not all(is_static(operand.shape) for operand in operands):
            # Broadcasting, either way, may show only at run time.
            gradient = summed_to(gradient + ZerosLike(b.graph, x), x)
        gradients.append(gradient)
    return tuple(gradients)
