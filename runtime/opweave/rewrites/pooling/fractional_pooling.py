"""Max pooling whose windows have one size, and start where random samples say."""

from __future__ import annotations

import math

import numpy as np

from opweave.rewrites.common.formulas import floor
from opweave.rewrites.common.sizes import product
from opweave.rewrites.common.windows import per_dim
from opweave.rewrites.pooling.max_pooling import max_pool_grad
from opweave.rewriting import Builder, Dim, DType, Ints, Value
from opweave_ops.elewise_calculation import ArgMaxWithValue
from opweave_ops.selection import GatherElements, GatherV2, SelectV2


def max_pool(
    b: Builder,
    x: Value,
    samples: Value,
    *,
    ksize: Ints,
    output_shape: Ints,
    spatial_dims: int,
) -> tuple[Value, Value]:
    """Gives the maxima, and their places within each channel."""
    dims = b.dims(x)
    leading, space = dims[:-spatial_dims], dims[-spatial_dims:]
    sizes, counts = per_dim(ksize, spatial_dims), per_dim(output_shape, spatial_dims)
    rows = product(leading)
    samples = b.reshape(samples, (rows, spatial_dims))
    # A channel's samples are for (w, h) in a plane, but for (d, h, w) in a volume.
    columns = (1, 0) if spatial_dims == 2 else (0, 1, 2)
    places = b.tensor(0)
    for axis, (dim, size, count) in enumerate(zip(space, sizes, counts, strict=True)):
        sample = GatherV2(b.graph, samples, b.tensor((columns[axis],)), b.tensor(1)).y
        starts = b.reshape(_starts(b, sample, dim - size, count), (-1, count, 1))
        spread = [1] * (2 * spatial_dims)
        spread[axis], spread[spatial_dims + axis] = count, size
        along = b.reshape(starts + b.arange(size), (rows, *spread))
        places = places * dim + along
    windows = (-1, math.prod(sizes))
    planes = b.reshape(x, (rows, product(space)))
    values = GatherElements(
        b.graph, planes, b.reshape(places, (rows, math.prod((*counts, *sizes)))), dim=1
    ).y
    best = ArgMaxWithValue(
        b.graph, b.reshape(values, windows), dimension=1, keep_dims=True
    )
    found = GatherElements(b.graph, b.reshape(places, windows), best.indice, dim=1).y
    pooled = (*leading, *counts)
    return b.reshape(best.values, pooled), b.reshape(found, pooled)


def _starts(b: Builder, sample: Value, last: Dim, count: int) -> Value:
    """A row of `count` starts for each sample. The final window ends with the input."""
    dtype = DType.FLOAT64 if sample.dtype is DType.FLOAT64 else DType.FLOAT32
    sample = b.cast(sample, dtype)
    step = b.tensor(last, dtype) / max(count - 1, 1)
    offsets = sample + b.tensor(np.arange(count), dtype)
    own, first = (floor(each * step) for each in (offsets, sample))
    starts = b.cast(own - first, DType.INT64)
    is_final = b.tensor(np.arange(count) == count - 1)
    return SelectV2(b.graph, is_final, b.tensor(last), starts).result


def gradient(
    b: Builder, x: Value, dy: Value, argmax: Value, *, spatial_dims: int
) -> Value:
    return max_pool_grad(b, dy, x, argmax, spatial_dims=spatial_dims)
