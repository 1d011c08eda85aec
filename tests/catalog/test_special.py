"""Fourier transforms and losses for which MindSpore's CPU gives no reference."""

import numpy as np
import pytest

from source_models import one_op, tensor

RNG = np.random.default_rng(0)
NORMS = ("backward", "forward", "ortho")


def lowered(name, expected, *operands, unknown=False, **attrs):
    def type_of(array):
        shape = (-1,) * array.ndim if unknown else array.shape
        return tensor(*shape, dtype=array.dtype)

    described = [type_of(o) if isinstance(o, np.ndarray) else o for o in operands]
    net = one_op(name, type_of(expected), *described, **attrs)
    (result,) = net.run(*(o for o in operands if isinstance(o, np.ndarray)))
    return result


@pytest.mark.parametrize("unknown", [False, True])
@pytest.mark.parametrize("n", [None, 3, 12])
@pytest.mark.parametrize("norm", range(3))
@pytest.mark.parametrize("name", ["HFFT", "IHFFT", "RFFT", "IRFFT"])
def test_half_spectra(name, norm, n, unknown):
    x = RNG.normal(size=(5, 2))
    x = x + 1j * RNG.normal(size=(5, 2)) if name in ("HFFT", "IRFFT") else x
    expected = getattr(np.fft, name.lower())(x, n, 0, NORMS[norm])
    result = lowered(name, expected, x, n, 0, norm, unknown=unknown)
    np.testing.assert_allclose(result, expected, atol=1e-10, strict=True)


@pytest.mark.parametrize("suffix", ["2", "N"])
def test_hermitian_transforms_over_two_axes(suffix):
    x = RNG.normal(size=(3, 2, 5))
    half = np.fft.ifft(np.fft.ihfft(x, 5, 2), 4, 0)
    result = lowered(f"IHFFT{suffix}", half, x, (4, 5), (0, -1), None)
    np.testing.assert_allclose(result, half, atol=1e-10, strict=True)
    whole = np.fft.hfft(np.fft.fft(half, 2, 0), 6, 2)
    result = lowered(f"HFFT{suffix}", whole, half, (2, 6), (0, -1), None)
    np.testing.assert_allclose(result, whole, atol=1e-10, strict=True)


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_multilabel_margin_gradient_is_the_slope_of_the_loss(reduction):
    x = RNG.normal(size=(2, 4))
    targets = np.int32([[3, 0, -1, 1], [1, -1, 0, 0]])
    marks = np.int32([[1, 0, 0, 1], [0, 1, 0, 0]])
    dy = np.array([0.5, -2] if reduction == "none" else 1.5)

    def loss(scores):
        hinges = [
            np.maximum(0, 1 - row[mark == 1, None] + row[mark == 0]).sum() / 4
            for row, mark in zip(scores, marks, strict=True)
        ]
        return np.sum(dy * hinges) / (2 if reduction == "mean" else 1)

    steps = 1e-6 * np.eye(8).reshape(8, 2, 4)
    slopes = np.reshape([(loss(x + h) - loss(x - h)) / 2e-6 for h in steps], (2, 4))
    operands = dy, x, targets, marks
    result = lowered("MultilabelMarginLossGrad", slopes, *operands, reduction=reduction)
    np.testing.assert_allclose(result, slopes, atol=1e-6, strict=True)
