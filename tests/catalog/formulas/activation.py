"""The formulas of the `activation` primitives."""

import math

import numpy as np

from catalog.formulas.common import gradient_of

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


FORMULAS = {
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
    "Threshold": threshold,
    "ThresholdGrad": gradient_of(threshold),
}
