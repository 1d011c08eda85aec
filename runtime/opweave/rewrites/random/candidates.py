"""Drawing the classes of a sampled softmax."""

from __future__ import annotations

from opweave.rewriting import Builder, DType, Value
from opweave_ops.matrix_calculation import TensorScatterUpdate
from opweave_ops.random import RandomUniform, UniformCandidateSampler
from opweave_ops.selection import TopKV2


def uniform_candidates(
    b: Builder,
    true_classes: Value,
    *,
    num_true: int,
    num_sampled: int,
    unique: bool,
    range_max: int,
    seed: int = 0,
    remove_accidental_hits: bool = False,
) -> list[Value]:
    """As in MindSpore, only a unique sample keeps clear of the true classes."""
    sampled, *expected_counts = UniformCandidateSampler(
        b.graph,
        true_classes,
        num_true=num_true,
        num_sampled=num_sampled,
        unique=unique,
        range_max=range_max,
        seed=seed,
    ).outputs
    if unique and remove_accidental_hits:
        # GE's op cannot leave classes out. Its counts still hold: all classes share one.
        size = b.tensor((range_max,))
        lots = RandomUniform(b.graph, size, dtype=DType.FLOAT32, seed=seed).y
        hits = b.reshape(true_classes, (-1, 1))
        last = b.fill(b.dims(hits)[:1], -1, DType.FLOAT32)
        lots = TensorScatterUpdate(b.graph, lots, hits, last).y
        sampled = TopKV2(b.graph, lots, b.tensor(num_sampled, DType.INT32)).indices
    return [sampled, *expected_counts]
