"""The formulas of the `indexing` primitives."""

import numpy as np


def numpy_index(indices):
    return tuple(slice(None) if index.ndim == 9 else index for index in indices)


def index_put(x, indices, values, accumulate=False):
    y = x.copy()
    if accumulate:
        np.add.at(y, numpy_index(indices), values)
    else:
        y[numpy_index(indices)] = values
    return y


def along(dim, index):
    return (slice(None),) * dim + (index,)


def index_copy(x, dim, index, values):
    y = x.copy()
    y[along(dim, index)] = values
    return y


def index_add(x, dim, index, source, alpha):
    return index_copy(x, dim, index, x.take(index, dim) + alpha * source)


def scatter(x, dim, index, source, reduce="none"):
    y = x.copy()
    for place in np.ndindex(index.shape):
        target = list(place)
        target[dim] = index[place]
        old, new = y[tuple(target)], source[place] if np.ndim(source) else source
        y[tuple(target)] = {"none": new, "add": old + new, "multiply": old * new}[
            reduce
        ]
    return y


def one_hot(x, depth=None, on=1, off=0, axis=-1):
    hits = x[..., None] == np.arange(depth or x.max() + 1)
    return np.moveaxis(np.where(hits, on, off), -1, axis)


FORMULAS = {
    "Index": lambda x, indices: x[numpy_index(indices)],
    "IndexAddExt": index_add,
    "IndexFillScalar": index_copy,
    "IndexFillTensor": index_copy,
    "IndexSelect": lambda x, dim, index: x.take(index, dim),
    "InnerIndex": lambda x, indices: x[numpy_index(indices)],
    "InnerInplaceIndexPut": index_put,
    "InnerNonZero": lambda x: np.array(x.nonzero()),
    "InplaceIndexAddExt": index_add,
    "InplaceIndexCopy": index_copy,
    "InplaceIndexFillScalar": index_copy,
    "InplaceIndexFillTensor": index_copy,
    "InplaceIndexPut": index_put,
    "InplaceMaskedFillScalar": lambda x, mask, value: np.where(mask, value, x),
    "InplaceMaskedScatter": lambda x, mask, source: index_put(
        x, [mask], source.ravel()[: mask.sum()]
    ),
    "InplacePut": lambda x, index, *rest: index_put(x.ravel(), [index], *rest).reshape(
        x.shape
    ),
    "InplaceScatterAdd": lambda *args: scatter(*args, "add"),
    "InplaceScatterSrc": scatter,
    "InplaceScatterSrcReduce": scatter,
    "InplaceScatterValue": scatter,
    "InplaceScatterValueReduce": scatter,
    "OneHotExt": one_hot,
    "Scatter": scatter,
    "ScatterAddExt": lambda *args: scatter(*args, "add"),
    "SelectV2": np.where,
    "SparseGatherV2": np.take,
    "Take": np.take,
}
