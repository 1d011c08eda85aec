"""The formulas of the `reduction` primitives."""

import numpy as np


def axes(dim):
    return None if dim is None or len(dim) == 0 else tuple(np.asarray(dim).tolist())


def moments(spread, with_mean):
    def formula(x, dim=None, correction=1, keepdim=False):
        result = spread(x, axes(dim), ddof=correction, keepdims=keepdim)
        return (result, x.mean(axes(dim), keepdims=keepdim)) if with_mean else result

    return formula


def norm(x, p=2.0, dim=None, keepdim=False):
    if np.isinf(p):
        return (np.max if p > 0 else np.min)(abs(x), axes(dim), keepdims=keepdim)
    return (abs(x) ** p).sum(axes(dim), keepdims=keepdim) ** (1 / p)


def order(x, dim=-1, descending=False, _stable=False):
    return np.argsort(-x if descending else x, dim, kind="stable")


def sort(x, dim=-1, descending=False, _stable=False):
    places = order(x, dim, descending)
    return np.take_along_axis(x, places, dim), places


def top_k(x, k, dim=-1, largest=True):
    return tuple(each.take(range(k), dim) for each in sort(x, dim, largest))


def kth_value(x, k, dim=-1, keepdim=False):
    return tuple(each.take([k - 1] if keepdim else k - 1, dim) for each in sort(x, dim))


def median(x, dim=-1, keepdim=False):
    return kth_value(x, (x.shape[dim] + 1) // 2, dim, keepdim)


def running_minimum(x, dim):
    prefixes = [x.take(range(end + 1), dim) for end in range(x.shape[dim])]
    return tuple(
        np.stack([pick(prefix, dim) for prefix in prefixes], dim)
        for pick in (np.min, np.argmin)
    )


def quantile(x, q, dim=None, keep_dims=False, ignore_nan=False):
    return (np.nanquantile if ignore_nan else np.quantile)(
        x, q, dim, keepdims=keep_dims
    )


def unique(items):
    """Distinct items in order, each item's place among them, and their counts."""
    found = sorted(set(items))
    return found, [*map(found.index, items)], [*map(items.count, found)]


def unique_elements(x, *_):
    found, places, counts = unique(x.ravel().tolist())
    return found, np.reshape(places, x.shape), counts


def unique_slices(x, _sorted, _inverse, dim):
    found, places, counts = unique([*map(tuple, np.moveaxis(x, dim, 0))])
    return np.moveaxis(np.array(found), 0, dim), places, counts


def histc(x, bins, low=0, high=0):
    return np.histogram(x, bins, (low, high) if low != high else None)[0]


def search_sorted(x, values, _sorter=None, right=False, dtype="int64"):
    """A value's place is the count of those before it, in whatever order they are held."""
    before = np.less_equal if right else np.less
    return before(x[..., None, :], values[..., None]).sum(-1, dtype)


FORMULAS = {
    "AllFinite": lambda tensors: not all(np.isfinite(x).all() for x in tensors),
    "ArgMinExt": lambda x, dim=None, keepdim=False: x.argmin(dim, keepdims=keepdim),
    "ArgSort": order,
    "ArgminV2": np.argmin,
    "BincountExt": np.bincount,
    "CountNonZero": lambda x, dim=None: np.count_nonzero(x, axes(dim)),
    "CumminExt": running_minimum,
    "CumsumExt": lambda x, dim, _dtype=None: x.cumsum(dim),
    "EuclideanNorm": lambda x, dim, keep_dims: norm(x, 2, dim, keep_dims),
    "HistcExt": histc,
    "HistogramFixedWidth": lambda x, span, nbins: histc(x.clip(*span), nbins, *span),
    "InnerUnique": lambda *args: unique_elements(*args)[:2],
    "Kthvalue": kth_value,
    "LinalgVectorNorm": norm,
    "LogSumExp": lambda x, dim, keep=False: np.logaddexp.reduce(
        x, axes(dim), keepdims=keep
    ),
    "LpNormV2": lambda x, p, dim, keepdim, _epsilon: norm(x, p, dim, keepdim),
    "MedianDim": median,
    "MedianExt": lambda x: median(x.ravel())[0],
    "Nansum": lambda x, dim=None, keep=False: np.nansum(x, axes(dim), keepdims=keep),
    "Norm": norm,
    "Quantile": quantile,
    "SearchSorted": search_sorted,
    "SortExt": sort,
    "Std": moments(np.std, with_mean=False),
    "StdMean": moments(np.std, with_mean=True),
    "TopkExt": top_k,
    "Unique2": unique_elements,
    "UniqueDim": unique_slices,
    "Var": moments(np.var, with_mean=False),
    "VarMean": moments(np.var, with_mean=True),
}
