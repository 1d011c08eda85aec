"""Shape and indexing examples that MindSpore's CPU cannot run, against their formulas."""

from collections.abc import Mapping

import numpy as np
import pytest

from opweave import Registry, Session
from opweave.verification.candidate import Candidate
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.recordings import read_recording

REGISTRY = Registry()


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


def fill_diagonal(x, value, wrap):
    y = x.copy()
    np.fill_diagonal(y, value, wrap)
    return y


def space_to_batch(x, block_size, paddings):
    x, k = np.pad(x, ((0, 0), (0, 0), *paddings)), block_size
    return np.concatenate([x[..., i::k, j::k] for i, j in np.ndindex(k, k)])


def batch_to_space(x, block, crops):
    parts = np.split(x, block[0] * block[1])
    y = np.kron(np.zeros_like(parts[0]), np.zeros(block, x.dtype))
    for (i, j), part in zip(np.ndindex(*block), parts, strict=True):
        y[..., i :: block[0], j :: block[1]] = part
    (top, bottom), (left, right) = crops
    return y[..., top : y.shape[2] - bottom, left : y.shape[3] - right]


def image_patches(x, ksizes, strides, rates, padding):
    assert padding == "same"
    pads, taps = [(0, 0), (0, 0)], []
    for size, k, stride, rate in list(
        zip(x.shape, ksizes, strides, rates, strict=True)
    )[2:]:
        starts = np.arange(0, size, stride)
        missing = max(starts[-1] + (k - 1) * rate + 1 - size, 0)
        pads.append((missing // 2, missing - missing // 2))
        taps.append([starts + tap * rate for tap in range(k)])
    x = np.pad(x, pads)
    return np.concatenate([x[..., i[:, None], j] for i in taps[0] for j in taps[1]], 1)


def repeat(x, repeats, dim=None):
    return x.repeat(repeats, dim)


def repeat_grad(dy, repeats, dim):
    parts = np.split(dy, repeats.cumsum()[:-1], dim)
    return np.stack([part.sum(dim) for part in parts], dim)


FORMULAS = {
    "BatchToSpace": lambda x, block_size, crops: batch_to_space(
        x, (block_size,) * 2, crops
    ),
    "BatchToSpaceNDV2": batch_to_space,
    "Clone Detach": lambda x: x,
    "DiagExt": np.diag,
    "ExtractImagePatches": image_patches,
    "Fills InplaceFillScalar InplaceFillTensor FullLike": np.full_like,
    "Index InnerIndex": lambda x, indices: x[numpy_index(indices)],
    "IndexAddExt InplaceIndexAddExt": index_add,
    "IndexFillScalar IndexFillTensor InplaceIndexCopy": index_copy,
    "InplaceIndexFillScalar InplaceIndexFillTensor": index_copy,
    "IndexSelect": lambda x, dim, index: x.take(index, dim),
    "InnerInplaceIndexPut InplaceIndexPut": index_put,
    "InnerNonZero": lambda x: np.array(x.nonzero()),
    "InplaceFillDiagonal": fill_diagonal,
    "InplaceMaskedFillScalar": lambda x, mask, value: np.where(mask, value, x),
    "InplaceMaskedScatter": lambda x, mask, source: index_put(
        x, [mask], source.ravel()[: mask.sum()]
    ),
    "InplacePut": lambda x, index, *rest: index_put(x.ravel(), [index], *rest).reshape(
        x.shape
    ),
    "InplaceScatterAdd ScatterAddExt": lambda *args: scatter(*args, "add"),
    "InplaceScatterSrc InplaceScatterSrcReduce Scatter": scatter,
    "InplaceScatterValue InplaceScatterValueReduce": scatter,
    "InplaceZero": np.zeros_like,
    "NewFull": lambda x, size, value: np.full(size, value, x.dtype),
    "OneHotExt": lambda x: np.eye(x.max() + 1, dtype=np.int64)[x],
    "Repeat": np.tile,
    "RepeatInterleaveGrad": repeat_grad,
    "RepeatInterleaveInt RepeatInterleaveTensor": repeat,
    "SearchSorted": lambda x, values, sorter: np.searchsorted(x, values, sorter=sorter),
    "SelectV2": np.where,
    "SequenceMask": lambda lengths, size: np.arange(size) < lengths[..., None],
    "SpaceToBatch": space_to_batch,
    "SparseGatherV2 Take": np.take,
    "SplitV": lambda x, size_splits, split_dim, **_: tuple(
        np.split(x, [size_splits[0], -size_splits[2]], split_dim)
    ),
    "StackExt": lambda tensors, dim: np.stack(tensors, dim),
    "TrilExt": np.tril,
    "TypeAs": lambda x, other: x.astype(other.dtype),
}


def arguments(spec, inputs, weights):
    if isinstance(spec, tuple | list):
        return tuple(arguments(item, inputs, weights) for item in spec)
    if not isinstance(spec, Mapping):
        return spec
    if "type" in spec or spec.get("constant"):
        return spec.get("type") or spec["value"]
    return next(weights if spec.get("parameter") else inputs)


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        pytest.param(name, formula, id=name)
        for names, formula in FORMULAS.items()
        for name in names.split()
    ],
)
def test_examples_follow_the_formula(name, formula, tmp_path):
    adapter, path = REGISTRY.adapter(name), tmp_path / "example.mindir"
    recording = read_recording(recording_path(adapter))
    observed = [(e, recording[fingerprint(name, e)]) for e in adapter.examples]
    unproved = [(example, seen) for example, seen in observed if seen.results is None]
    assert unproved
    for example, seen in unproved:
        path.write_bytes(seen.mindir)
        candidate = Candidate.from_mindir(path, tmp_path / "example.air", REGISTRY)
        weights = iter(candidate.initial_state.values())
        args = arguments(example.args, iter(seen.inputs), weights)
        expected = formula(*args, **example.init)
        expected = expected if isinstance(expected, tuple) else (expected,)
        outputs, state = candidate.run(seen.inputs, Session())
        # An in-place primitive leaves its result in its parameter too.
        pairs = [*zip(outputs, expected, strict=True)]
        for actual, wanted in pairs + [(each, expected[0]) for each in state.values()]:
            np.testing.assert_allclose(actual, wanted, rtol=1e-6, strict=True)
