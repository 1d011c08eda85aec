"""Ops on batches of sequences of different lengths."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded, ints
from opweave.kernels.indexing import nd_index
from opweave.kernels.registration import kernel


def _sequences(
    indices: Array, values: Array, shape: Array
) -> dict[tuple[int, ...], list[object]]:
    """A sparse tensor's values along its last dim, by their other coordinates."""
    nd_index(indices, ints(shape))
    found = defaultdict(list)
    for place, value in sorted(zip(indices.tolist(), values.tolist(), strict=True)):
        found[tuple(place[:-1])].append(value)
    return found


def _levenshtein(first: list[object], second: list[object]) -> int:
    row = list(range(len(second) + 1))
    for number, item in enumerate(first, 1):
        above, row = row, [number]
        for column, other in enumerate(second):
            row.append(
                min(above[column] + (item != other), above[column + 1] + 1, row[-1] + 1)
            )
    return row[-1]


@kernel("EditDistance")
def edit_distance(
    hypothesis_indices: Array,
    hypothesis_values: Array,
    hypothesis_shape: Array,
    truth_indices: Array,
    truth_values: Array,
    truth_shape: Array,
    *,
    normalize: bool,
) -> Array:
    hypotheses = _sequences(hypothesis_indices, hypothesis_values, hypothesis_shape)
    truths = _sequences(truth_indices, truth_values, truth_shape)
    y = np.zeros(bounded(np.maximum(hypothesis_shape, truth_shape)[:-1]), np.float32)
    for place in hypotheses.keys() | truths.keys():
        truth = truths.get(place, [])
        y[place] = _levenshtein(hypotheses.get(place, []), truth)
        if normalize:
            y[place] /= len(truth)
    return y
