"""The formulas of the `elementwise` primitives."""

import numpy as np


def cosine_loss_of_unlike_pairs(x, y, _labels, margin, _reduction):
    lengths = np.linalg.norm(x, axis=1) * np.linalg.norm(y, axis=1)
    return np.maximum((x * y).sum(1) / lengths - margin, 0)


FORMULAS = {
    "AccumulateNV2": sum,
    "AcosExt": np.arccos,
    "AcoshExt": np.arccosh,
    "AddcdivExt": lambda x, first, second, value: x + value * first / second,
    "AddcmulExt": lambda x, first, second, value: x + value * first * second,
    "AsinExt": np.arcsin,
    "AsinhExt": np.arcsinh,
    "Atan2Ext": np.arctan2,
    "AtanExt": np.arctan,
    "BitwiseAndScalar": np.bitwise_and,
    "BitwiseNot": np.invert,
    "BitwiseOrScalar": np.bitwise_or,
    "BitwiseOrTensor": np.bitwise_or,
    "BitwiseXorScalar": np.bitwise_xor,
    "BitwiseXorTensor": np.bitwise_xor,
    "ClampMin": cosine_loss_of_unlike_pairs,
    "EqualExt": lambda x, y: [np.array_equal(x, y)],
    "Exp2": np.exp2,
    "FloorDivScalar": np.floor_divide,
    "Fmin": np.fmin,
    "FmodScalar": np.fmod,
    "FmodTensor": np.fmod,
    "Frac": lambda x: x - np.trunc(x),
    "InplaceClampScalar": np.clip,
    "InplaceClampTensor": np.clip,
    "InplaceExp": np.exp,
    "InplaceFloor": np.floor,
    "InplaceLog": np.log,
    "InplaceSign": np.sign,
    "IsInf": np.isinf,
    "IsNegInf": np.isneginf,
    "LerpScalar": lambda start, end, weight: (1 - weight) * start + weight * end,
    "Log10": np.log10,
    "Log2": np.log2,
    "LogAddExp": lambda x, y: np.log(np.exp(x) + np.exp(y)),
    "LogAddExp2": lambda x, y: np.log2(2**x + 2**y),
    "Round": np.round,
    "XLogYScalarOther": lambda x, y: x * np.log(y),
    "XLogYScalarSelf": lambda x, y: x * np.log(y),
}
