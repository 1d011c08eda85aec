"""Elementwise primitives that MindSpore cannot run on the CPU, against their formulas."""

from collections.abc import Mapping

import numpy as np
import pytest

from opweave import Registry, Session
from opweave.verification.candidate import Candidate
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.recordings import read_recording

REGISTRY = Registry()


def kl_div(x, target, reduction, log_target=False):
    log = target if log_target else np.log(target)
    return getattr(np, reduction)(np.exp(log) * (log - x))


def cosine_loss_of_unlike_pairs(x, y, _labels, margin, _reduction):
    lengths = np.linalg.norm(x, axis=1) * np.linalg.norm(y, axis=1)
    return np.maximum((x * y).sum(1) / lengths - margin, 0)


def erfinv(y):
    """Newton's method on erf's power series."""
    n = np.arange(60)
    weights = (-1.0) ** n / (np.cumprod(np.maximum(n, 1.0)) * (2 * n + 1))
    x = np.zeros(y.shape)
    for _ in range(30):
        integral = (weights * x[..., None] ** (2 * n + 1)).sum(-1)
        x -= (integral - y * np.sqrt(np.pi) / 2) * np.exp(x * x)
    return x


FORMULAS = {
    "AccumulateNV2": sum,
    "AcosExt": np.arccos,
    "AcoshExt": np.arccosh,
    "AddcdivExt": lambda x, first, second, value: x + value * first / second,
    "AddcmulExt": lambda x, first, second, value: x + value * first * second,
    "ArgminV2": np.argmin,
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
    "InplaceErfinv": erfinv,
    "InplaceExp": np.exp,
    "InplaceFloor": np.floor,
    "InplaceLog": np.log,
    "InplaceSign": np.sign,
    "IsNegInf": np.isneginf,
    "KLDiv": kl_div,
    "LerpScalar": lambda start, end, weight: (1 - weight) * start + weight * end,
    "Log10": np.log10,
    "Log2": np.log2,
    "LogAddExp": lambda x, y: np.log(np.exp(x) + np.exp(y)),
    "LogAddExp2": lambda x, y: np.log2(2**x + 2**y),
    "Round": np.round,
    "Threshold": lambda x, threshold, value: np.where(x > threshold, x, value),
    "XLogYScalarOther": lambda x, y: x * np.log(y),
    "XLogYScalarSelf": lambda x, y: x * np.log(y),
}
EXAMPLES = [
    (name, number)
    for name in FORMULAS
    for number in range(len(REGISTRY.adapter(name).examples))
]


def filled_in(arg, inputs, parameters):
    """An example's argument, with the recorded array for each tensor."""
    if isinstance(arg, Mapping):
        return next(parameters if arg.get("parameter") else inputs)
    if isinstance(arg, (tuple, list)):
        return [filled_in(item, inputs, parameters) for item in arg]
    return arg


@pytest.mark.parametrize(("name", "number"), EXAMPLES)
def test_an_example_gives_its_formula(name, number, tmp_path):
    adapter = REGISTRY.adapter(name)
    example = adapter.examples[number]
    seen = read_recording(recording_path(adapter))[fingerprint(name, example)]
    model = tmp_path / "example.mindir"
    model.write_bytes(seen.mindir)
    candidate = Candidate.from_mindir(model, tmp_path / "example.air", REGISTRY)
    parameters = iter(candidate.initial_state.values())
    expected = FORMULAS[name](*filled_in(example.args, iter(seen.inputs), parameters))

    (result,), state = candidate.run(seen.inputs, Session())

    assert result.shape == np.shape(expected)
    np.testing.assert_allclose(result, expected, rtol=1e-5, atol=1e-6)
    if adapter.writes:
        (updated,) = state.values()
        np.testing.assert_array_equal(updated, result)
