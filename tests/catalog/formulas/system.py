"""The formulas of the `system` primitives."""

import numpy as np


def with_slice(sequence, items, start, stop, step):
    updated = list(sequence)
    updated[start:stop:step] = items
    return np.array(updated)


FORMULAS = {
    "SequenceSliceSetItem": with_slice,
    "Clone": lambda x: x,
    "Detach": lambda x: x,
    "TypeAs": lambda x, other: x.astype(other.dtype),
}
