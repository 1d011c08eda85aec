"""Losses over all alignments of two sequences, and CTC's decoding."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import scipy

from opweave.core import Array
from opweave.kernels.common.operands import checked_indices, ints
from opweave.kernels.registration import kernel


class _Lattice:
    """The alignments of one sequence: a state for each label and each gap for blanks."""

    def __init__(
        self, log_probs: Array, labels: Array, blank: int, merge_repeated: bool = True
    ) -> None:
        self._classes = log_probs.shape[1]
        self._states = np.full(2 * len(labels) + 1, blank)
        self._states[1::2] = labels
        checked_indices(self._states, self._classes)
        self._emissions = log_probs[:, self._states].astype(np.float64)
        self._merge_repeated = merge_repeated

    def forward(self) -> Array:
        return self._sweep(self._emissions, self._states)

    def _sweep(self, emissions: Array, states: Array) -> Array:
        is_label = np.arange(len(states)) % 2 == 1
        may_stay = ~is_label | self._merge_repeated
        may_skip = is_label & ((states != np.roll(states, 2)) | ~may_stay)
        alpha = np.full(emissions.shape, -np.inf)
        alpha[:1, :2] = emissions[:1, :2]
        for time in range(1, len(alpha)):
            before = np.concatenate([[-np.inf, -np.inf], alpha[time - 1]])
            stay = np.where(may_stay, before[2:], -np.inf)
            skip = np.where(may_skip, before[:-2], -np.inf)
            arrivals = np.logaddexp.reduce([stay, before[1:-1], skip])
            alpha[time] = arrivals + emissions[time]
        return alpha

    def loss(self, alpha: Array) -> float:
        if not len(alpha):
            return 0.0 if len(self._states) == 1 else np.inf
        return -float(np.logaddexp.reduce(alpha[-1, -2:]))

    def occupancy(self, alpha: Array, loss: float) -> Array:
        """The chance of each class at each time, given the labels."""
        beta = self._sweep(self._emissions[::-1, ::-1], self._states[::-1])[::-1, ::-1]
        through = alpha[:, : len(self._states)] + beta
        chances = np.where(
            np.isneginf(through), 0, np.exp(through - self._emissions + loss)
        )
        return chances @ (self._states[:, None] == np.arange(self._classes))


def _lengths(lengths: Array, frames: Array) -> tuple[int, ...]:
    if lengths.shape != frames.shape[1:2]:
        raise ValueError(f"got {lengths.size} lengths for {frames.shape[1]} sequences")
    return ints(checked_indices(lengths, len(frames) + 1))


def _lattices(
    log_probs: Array, targets: Array, lengths: Array, counts: Array, blank: int
) -> Iterator[tuple[int, _Lattice]]:
    """Targets are padded rows, or all the sequences end to end."""
    rows = targets if targets.ndim == 2 else np.split(targets, np.cumsum(counts)[:-1])
    sizes = zip(_lengths(lengths, log_probs), ints(counts), rows, strict=True)
    for sample, (length, count, row) in enumerate(sizes):
        if not 0 <= count <= len(row):
            raise ValueError(f"target length {count} is outside [0, {len(row)}]")
        yield length, _Lattice(log_probs[:length, sample], row[:count], blank)


# The outputs hold a value for each sequence whatever the reduction, and an inf stays.
@kernel("CTCLossV2", harmless=["reduction", "zero_infinity"])
def ctc_loss_v2(
    log_probs: Array, targets: Array, lengths: Array, counts: Array, *, blank: int
) -> tuple[Array, Array]:
    time, batch, _ = log_probs.shape
    widest = targets.shape[1] if targets.ndim == 2 else max(ints(counts), default=0)
    losses, alphas = np.zeros(batch), np.full((batch, time, 2 * widest + 1), -np.inf)
    lattices = _lattices(log_probs, targets, lengths, counts, blank)
    for sample, (length, lattice) in enumerate(lattices):
        alpha = lattice.forward()
        alphas[sample, :length, : alpha.shape[1]] = alpha
        losses[sample] = lattice.loss(alpha)
    return losses, alphas


@kernel("CTCLossV2Grad", harmless=["reduction"])
def ctc_loss_v2_grad(
    dy: Array,
    log_probs: Array,
    targets: Array,
    lengths: Array,
    counts: Array,
    losses: Array,
    alphas: Array,
    *,
    blank: int,
    zero_infinity: bool,
) -> Array:
    dx = np.zeros(log_probs.shape)
    lattices = _lattices(log_probs, targets, lengths, counts, blank)
    for sample, (length, lattice) in enumerate(lattices):
        if zero_infinity and np.isinf(losses[sample]):
            continue
        occupancy = lattice.occupancy(alphas[sample, :length], losses[sample])
        slopes = np.exp(log_probs[:length, sample]) - occupancy
        dx[:length, sample] = slopes * dy[sample]
    return dx


def _without_repeats(labels: Array) -> Array:
    return labels[np.diff(labels, prepend=-1) != 0]


@kernel("CTCLoss")
def ctc_loss(
    logits: Array,
    places: Array,
    values: Array,
    lengths: Array,
    *,
    preprocess_collapse_repeated: bool,
    ctc_merge_repeated: bool,
    ignore_longer_outputs_than_inputs: bool,
) -> tuple[Array, Array]:
    """The last class is the blank."""
    log_probs, blank = scipy.special.log_softmax(logits, 2), logits.shape[2] - 1
    losses, dx = np.zeros(logits.shape[1]), np.zeros(logits.shape)
    for sample, length in enumerate(_lengths(lengths, logits)):
        labels = values[places[:, 0] == sample]
        if preprocess_collapse_repeated:
            labels = _without_repeats(labels)
        if len(labels) > length:
            if ignore_longer_outputs_than_inputs:
                continue
            raise ValueError(f"sequence {sample} has more labels than time steps")
        frames = log_probs[:length, sample]
        lattice = _Lattice(frames, labels, blank, ctc_merge_repeated)
        alpha = lattice.forward()
        losses[sample] = lattice.loss(alpha)
        dx[:length, sample] = np.exp(frames) - lattice.occupancy(alpha, losses[sample])
    return losses, dx


@kernel("CTCGreedyDecoder")
def greedy_decoder(
    logits: Array, lengths: Array, *, merge_repeated: bool
) -> tuple[Array, ...]:
    """The decoded classes as a sparse tensor, and each path's negated score."""
    blank = logits.shape[2] - 1
    paths, scores = [], []
    for sample, length in enumerate(_lengths(lengths, logits)):
        best = logits[:length, sample].argmax(1)
        best = _without_repeats(best) if merge_repeated else best
        paths.append(best[best != blank])
        scores.append([-logits[:length, sample].max(1).sum()])
    places = [(row, at) for row, path in enumerate(paths) for at in range(len(path))]
    return (
        np.array(places, np.int64).reshape(-1, 2),
        np.concatenate(paths),
        np.array([len(paths), max(map(len, paths))]),
        np.array(scores),
    )


def _lattice_sums(down: Array, across: Array) -> Array:
    """The log-probability of reaching each corner of a grid from the first."""
    sums = np.full((across.shape[0], down.shape[1]), -np.inf)
    sums[0, 0] = 0
    for t, u in np.ndindex(sums.shape):
        if t:
            sums[t, u] = sums[t - 1, u] + down[t - 1, u]
        if u:
            sums[t, u] = np.logaddexp(sums[t, u], sums[t, u - 1] + across[t, u - 1])
    return sums


@kernel("RNNTLoss")
def transducer_loss(
    acts: Array,
    labels: Array,
    input_lengths: Array,
    label_lengths: Array,
    *,
    blank_label: int,
) -> tuple[Array, Array]:
    """`acts` are logits, by sample, step, labels emitted so far and class."""
    _, most_steps, places, classes = acts.shape
    checked_indices(np.asarray(blank_label), classes)
    checked_indices(input_lengths - 1, most_steps)
    checked_indices(label_lengths, min(places, labels.shape[1] + 1))
    costs, grads = np.zeros(len(acts)), np.zeros(acts.shape)
    lengths = zip(ints(input_lengths), ints(label_lengths), strict=True)
    for sample, (steps, count) in enumerate(lengths):
        used = (sample, slice(steps), slice(count + 1))
        log_probs = scipy.special.log_softmax(acts[used].astype(np.float64), -1)
        wanted = checked_indices(labels[sample, :count], classes)
        emitted = (slice(None), np.arange(count), wanted)
        blanks, emits = log_probs[..., blank_label], log_probs[emitted]
        before = _lattice_sums(blanks[:-1], emits)
        after = np.flip(_lattice_sums(np.flip(blanks[:-1]), np.flip(emits)))
        total = before[-1, -1]
        # How often the alignments take each move. All end with a blank.
        moves = np.zeros_like(log_probs)
        moves[:-1, :, blank_label] = np.exp(
            before[:-1] + blanks[:-1] + after[1:] - total
        )
        moves[-1, -1, blank_label] = 1
        moves[emitted] += np.exp(before[:, :-1] + emits + after[:, 1:] - total)
        costs[sample] = -total - blanks[-1, -1]
        grads[used] = np.exp(log_probs) * moves.sum(-1, keepdims=True) - moves
    return costs, grads
