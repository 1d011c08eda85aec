"""Rules for ops over sequences: recurrent cells, attention, experts and spectra."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
    TensorDesc,
)
from opweave.core.dtypes import COMPLEX, DType
from opweave.core.shapes.dims import (
    Dims,
    divided,
    product,
    ranked,
    replaced,
)


def recurrent(x: Shape, weight: Shape, gates: int) -> Shape:
    """A hidden state for each step and member of the batch."""
    steps, batch, _ = ranked(x, 3)
    return (
        steps,
        batch,
        divided(weight[-1], gates) if weight and len(weight) == 2 else -1,
    )


def alignments(log_probs: Shape, targets: Shape) -> Shape:
    """CTC's table: a row for each step, over the labels and the blanks around them."""
    steps, batch, _ = ranked(log_probs, 3)
    longest = targets[1] if targets and len(targets) == 2 else -1
    return (batch, steps, -1 if longest < 0 else 2 * longest + 1)


def attention(query: Dims, key: Shape, value: Shape, input_layout: str) -> Shape:
    """The shape of `query`, with heads as wide as those of `value`."""
    given, _, wanted = input_layout.partition("_")
    if (
        not query
        or len(given) != len(query)
        or sorted(wanted or given) != sorted(given)
    ):
        return None
    is_plain = key and value and key[-1] == value[-1]
    width = (
        query[-1]
        if is_plain
        else (
            value[-1] if value and given[-1] == "D" and len(value) == len(query) else -1
        )
    )
    dims = dict(zip(given, replaced(query, -1, width), strict=True))
    return tuple(dims[letter] for letter in wanted or given)


def attention_statistics(query: Shape, heads: int, input_layout: str) -> Shape:
    """Softmax's maximum or sum for each query, repeated to fill 32 bytes."""
    dims = dict(zip(input_layout, ranked(query, len(input_layout)), strict=True))
    if "T" in dims:
        return (dims["T"], heads, 8)
    return (dims.get("B", -1), heads, dims.get("S", -1), 8)


def routed(choices: Shape, x: Shape = None, limit: int | None = None) -> Shape:
    """An entry for each choice of an expert; with `limit`, a row of `x` for each."""
    tokens, each = ranked(choices, 2)
    if limit is None:
        return (product([tokens, each]),)
    return (product([tokens if limit >= tokens else -1, each]), ranked(x, 2)[1])


def stft(
    inputs: list[TensorDesc],
    n_fft: int,
    hop_length: int,
    onesided: bool,
    return_complex: bool,
) -> TensorDesc:
    """The frequencies of each frame: complex numbers, or pairs of reals."""
    dtype, x = inputs[0][:2]
    is_wide = dtype in (DType.FLOAT64, DType.COMPLEX128)
    if return_complex:
        dtype = DType.COMPLEX128 if is_wide else DType.COMPLEX64
    elif dtype in COMPLEX:
        dtype = DType.FLOAT64 if is_wide else DType.FLOAT32
    if not x:
        return TensorDesc(dtype)
    hop = hop_length or n_fft // 4
    frames = (x[-1] - n_fft) // hop + 1 if x[-1] >= n_fft and hop > 0 else -1
    spectrum = (*x[:-1], n_fft // 2 + 1 if onesided else n_fft, frames)
    return TensorDesc(dtype, spectrum if return_complex else (*spectrum, 2))


def log_sums(query: Shape, heads: int, input_layout: str, wanted: bool) -> Shape:
    """Softmax's log-sum-exp for each query; unless it is wanted, an empty vector."""
    if not wanted:
        return (0,)
    rows = attention_statistics(query, heads, input_layout.partition("_")[0])
    return rows and (*rows[:-1], 1)
