"""MindSpore's documented formulas for activations, norms and losses with no CPU kernel.

Each takes the primitive's inputs and constructor arguments. Gradients are numerical
derivatives of the forward formulas, so they share nothing with the kernels.
"""

import math

import numpy as np

from one_op import numeric_gradient

SELU_SCALE, SELU_ALPHA = 1.05070098, 1.67326324


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def elu(x, alpha):
    return np.where(x > 0, x, alpha * (np.exp(x) - 1))


def elu_input(y, alpha):
    return np.where(y > 0, y, np.log1p(np.minimum(y, 0) / alpha))


def gelu(x, approximate):
    if approximate == "tanh":
        return x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    return x / 2 * (1 + np.vectorize(math.erf)(x / math.sqrt(2)))


def leaky_relu(x, slope):
    return np.where(x >= 0, x, slope * x)


def log_sigmoid(x):
    return np.log(sigmoid(x))


def mish(x):
    return x * np.tanh(np.log(1 + np.exp(x)))


def selu(x):
    return SELU_SCALE * elu(x, SELU_ALPHA)


def softplus(x, beta, threshold):
    return np.where(beta * x > threshold, x, np.log(1 + np.exp(beta * x)) / beta)


def swiglu(x, dim):
    first, second = np.split(x, 2, dim)
    return first * sigmoid(first) * second


def threshold(x, limit, value=0):
    return np.where(x > limit, x, value)


def gradient_of(forward):
    """For a gradient primitive that takes `dy`, then the inputs of `forward`."""
    return lambda dy, x, *rest: numeric_gradient(lambda x: forward(x, *rest), x, dy)


ACTIVATIONS = {
    "EluExt": elu,
    "EluGradExt": lambda dy, x, alpha, is_result: gradient_of(elu)(
        dy, elu_input(x, alpha) if is_result else x, alpha
    ),
    "GeluExt": gelu,
    "GeluGradExt": gradient_of(gelu),
    "Hardtanh": np.clip,
    "HardtanhGrad": gradient_of(np.clip),
    "InplaceElu": elu,
    "InplaceHardtanh": np.clip,
    "InplaceReLU": lambda x: np.maximum(x, 0),
    "InplaceSiLU": lambda x: x * sigmoid(x),
    "InplaceSigmoid": sigmoid,
    "InplaceTanh": np.tanh,
    "InplaceThreshold": threshold,
    "LeakyReLUExt": leaky_relu,
    "LeakyReLUGradExt": gradient_of(leaky_relu),
    "LogSigmoid": log_sigmoid,
    "LogSigmoidGrad": lambda dy, x, _buffer: gradient_of(log_sigmoid)(dy, x),
    "MishExt": mish,
    "MishGradExt": gradient_of(mish),
    "SeLUExt": selu,
    "SeluGrad": lambda dy, y: gradient_of(selu)(
        dy, elu_input(y / SELU_SCALE, SELU_ALPHA)
    ),
    "SoftplusGradExt": gradient_of(softplus),
    "Swiglu": swiglu,
    "SwigluGrad": gradient_of(swiglu),
    "ThresholdGrad": gradient_of(threshold),
}


def standardised(x, axes, eps):
    """With the mean and the inverse deviation."""
    mean = x.mean(axes, keepdims=True)
    rstd = 1 / np.sqrt(x.var(axes, keepdims=True) + eps)
    return (x - mean) * rstd, mean, rstd


def layer_norm(x, gamma, beta, eps):
    y, mean, rstd = standardised(x, tuple(range(-gamma.ndim, 0)), eps)
    return y * gamma + beta, mean, rstd


def rms_norm(x, gamma, epsilon=1e-6):
    squares = (x**2).mean(tuple(range(-gamma.ndim, 0)), keepdims=True)
    rstd = 1 / np.sqrt(squares + epsilon)
    return x * rstd * gamma, rstd


def along_channels(vector, x):
    return np.reshape(vector, (-1, *[1] * (x.ndim - 2)))


def affine(x, weight, bias):
    if weight is None:
        return x
    return x * along_channels(weight, x) + along_channels(bias, x)


def batch_axes(x):
    return (0, *range(2, x.ndim))


def batch_norm(x, weight, bias, mean, variance, training, _momentum, eps):
    if training:
        mean, variance = x.mean(batch_axes(x)), x.var(batch_axes(x))
    rstd = 1 / np.sqrt(variance + eps)
    y = (x - along_channels(mean, x)) * along_channels(rstd, x)
    return affine(y, weight, bias), mean, rstd


def instance_norm(x, gamma, beta, *_running, epsilon, momentum=None):
    axes = tuple(range(2, x.ndim))
    y = affine(standardised(x, axes, epsilon)[0], gamma, beta)
    return y, x.mean(axes).ravel(), x.var(axes).ravel()


NORMS = {
    "AddLayerNormV2": lambda x1, x2, gamma, beta, eps, _with_sum: (
        *layer_norm(x1 + x2, gamma, beta, eps),
        x1 + x2,
    ),
    "AddRmsNorm": lambda x1, x2, gamma, eps: (*rms_norm(x1 + x2, gamma, eps), x1 + x2),
    "BatchNormElemt": lambda x, weight, bias, mean, rstd, _eps: affine(
        affine(x, rstd, -mean * rstd), weight, bias
    ),
    "BatchNormExt": batch_norm,
    "BatchNormStats": lambda x, eps: tuple(
        map(np.ravel, standardised(x, batch_axes(x), eps)[1:])
    ),
    "Centralization": lambda x, axes: x - x.mean(tuple(axes), keepdims=True),
    "InstanceNorm": instance_norm,
    "LayerNormExt": lambda x, _shape, *rest: layer_norm(x, *rest),
    "LayerNormV3": lambda *inputs, epsilon, **_axes: layer_norm(*inputs, epsilon),
    "RmsNorm": rms_norm,
    "Roll": lambda x, shifts, dims=None: np.roll(x, shifts, dims),
}


def reduced(terms, reduction):
    return {"none": terms, "mean": terms.mean(), "sum": terms.sum()}[reduction]


def l1(x, target, reduction):
    return reduced(abs(x - target), reduction)


def mse(x, target, reduction):
    return reduced((x - target) ** 2, reduction)


def kl_div(x, target, reduction, log_target):
    target = np.exp(target) if log_target else target
    return reduced(target * (np.log(target) - x), reduction)


def nll(x, target, weight, reduction, ignore_index=-100):
    """With the total weight of the targets."""
    weight = np.ones(x.shape[1]) if weight is None else weight
    weights = weight[target] * (target != ignore_index)
    terms = -weights * np.take_along_axis(x, target[:, None], 1)[:, 0]
    if reduction == "mean":
        return terms.sum() / weights.sum(), weights.sum()
    return reduced(terms, reduction), weights.sum()


def nll_grad(dy, x, target, weight, reduction, ignore_index, total_weight):
    if reduction == "mean":
        dy, reduction = dy / total_weight, "sum"
    settings = target, weight, reduction, ignore_index
    return numeric_gradient(lambda x: nll(x, *settings)[0], x, dy)


def cross_entropy(x, *settings):
    log_probabilities = x - np.log(np.exp(x).sum(1, keepdims=True))
    return nll(log_probabilities, *settings)[0], log_probabilities


def multilabel_margin(x, target, reduction="mean"):
    losses, is_target = [], np.zeros_like(target)
    for row, (scores, labels) in enumerate(zip(x, target.tolist(), strict=True)):
        labels = labels[: labels.index(-1)]
        is_target[row, labels] = 1
        others = np.delete(scores, labels)
        hinges = [max(0, 1 - (scores[j] - other)) for j in labels for other in others]
        losses.append(sum(hinges) / len(scores))
    return reduced(np.array(losses), reduction), is_target


def triplet(x, positive, negative, margin, p=2, swap=False, eps=1e-6, reduction="mean"):
    def distance(first, second):
        return np.linalg.norm(first - second + eps, p, axis=1)

    far = distance(x, negative)
    if swap:
        far = np.minimum(far, distance(positive, negative))
    return reduced(np.maximum(distance(x, positive) - far + margin, 0), reduction)


LOSSES = {
    "CrossEntropyLoss": cross_entropy,
    "KLDivGrad": gradient_of(kl_div),
    "L1LossBackwardExt": gradient_of(l1),
    "L1LossExt": l1,
    "MSELossExt": mse,
    "MSELossGradExt": gradient_of(mse),
    "MultilabelMarginLoss": multilabel_margin,
    "NLLLoss2d": lambda *inputs: nll(*inputs)[0],
    "NLLLoss2dGrad": nll_grad,
    "SoftMarginLoss": lambda x, target, reduction="mean": reduced(
        np.log(1 + np.exp(-target * x)), reduction
    ),
    "TripletMarginLoss": triplet,
}

FORMULAS = ACTIVATIONS | NORMS | LOSSES
