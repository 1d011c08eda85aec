"""The gradient of an Einstein sum, as more Einstein sums."""

from __future__ import annotations

from collections import Counter
from string import ascii_letters

from opweave.lowering.rewrites.sizes import rank_of, sized
from opweave.rewriting import Builder, Value
from opweave_ops.matrix_calculation import Einsum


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


def einsum_grad(
    b: Builder, operands: list[Value], dout: Value, *, equation: str
) -> tuple[Value, ...]:
    terms, result = _subscripts(equation, [rank_of(x) for x in operands])
    sizes: dict[str, int] = {}
    for term, x in zip(terms, operands, strict=True):
        if len(set(term)) < len(term):
            raise ValueError(f"GE cannot spread a gradient over the diagonal {term!r}")
        for letter, size in zip(term, x.shape or (), strict=True):
            if size >= 0 and sizes.setdefault(letter, size) != size:
                raise ValueError(f"the operands of {equation!r} broadcast; expand them")
    gradients = []
    for at, (term, x) in enumerate(zip(terms, operands, strict=True)):
        letters = [result, *terms[:at], *terms[at + 1 :]]
        factors = [dout, *operands[:at], *operands[at + 1 :]]
        if not set(term) <= set("".join(letters)):
            # Only `x` has this letter, so the gradient is the same all along it.
            letters.append(term)
            factors.append(b.fill(b.dims(x), 1, x.dtype))
        node = Einsum(b.graph, factors, equation=f"{','.join(letters)}->{term}")
        gradients.append(sized(node, x.dtype, b.dims(x)))
    return tuple(gradients)
