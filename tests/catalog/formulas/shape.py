"""The formulas of the `shape` primitives."""

from functools import partial

import numpy as np

from catalog.formulas.common import pad, transpose_of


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


def repeat(x, repeats, dim=None):
    return x.repeat(repeats, dim)


def repeat_grad(dy, repeats, dim):
    parts = np.split(dy, repeats.cumsum()[:-1], dim)
    return np.stack([part.sum(dim) for part in parts], dim)


def pad_v3(x, pads, value, mode="constant", paddings_contiguous=True):
    pads = pads if paddings_contiguous else np.reshape(pads, (2, -1)).T.ravel()
    if mode != "circular":
        return pad(mode, x, pads, value)
    # What a negative pad cuts off does not wrap around.
    return pad("wrap", pad("constant", x, np.minimum(pads, 0)), np.maximum(pads, 0))


FORMULAS = {
    "BatchToSpace": lambda x, block_size, crops: batch_to_space(
        x, (block_size,) * 2, crops
    ),
    "BatchToSpaceNDV2": batch_to_space,
    "ConstantPadND": partial(pad, "constant"),
    "Fills": np.full_like,
    "FullLike": np.full_like,
    "InplaceFillScalar": np.full_like,
    "InplaceFillTensor": np.full_like,
    "InplaceZero": np.zeros_like,
    "NewFull": lambda x, size, value: np.full(size, value, x.dtype),
    "PadV3": pad_v3,
    "ReflectionPad1D": partial(pad, "reflect"),
    "ReflectionPad1DGrad": transpose_of(partial(pad, "reflect")),
    "ReflectionPad2D": partial(pad, "reflect"),
    "ReflectionPad2DGrad": transpose_of(partial(pad, "reflect")),
    "ReflectionPad3D": partial(pad, "reflect"),
    "ReflectionPad3DGrad": transpose_of(partial(pad, "reflect")),
    "Repeat": np.tile,
    "RepeatInterleaveGrad": repeat_grad,
    "RepeatInterleaveInt": repeat,
    "RepeatInterleaveTensor": repeat,
    "ReplicationPad1D": partial(pad, "edge"),
    "ReplicationPad1DGrad": transpose_of(partial(pad, "edge")),
    "ReplicationPad2D": partial(pad, "edge"),
    "ReplicationPad2DGrad": transpose_of(partial(pad, "edge")),
    "ReplicationPad3D": partial(pad, "edge"),
    "ReplicationPad3DGrad": transpose_of(partial(pad, "edge")),
    "Roll": lambda x, shifts, dims=None: np.roll(x, shifts, dims),
    "SequenceMask": lambda lengths, size: np.arange(size) < lengths[..., None],
    "SpaceToBatch": space_to_batch,
    "SplitV": lambda x, size_splits, split_dim, **_: tuple(
        np.split(x, [size_splits[0], -size_splits[2]], split_dim)
    ),
    "StackExt": lambda tensors, dim: np.stack(tensors, dim),
}
