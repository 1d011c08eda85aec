"""The formulas of the `loss` primitives."""

import numpy as np

from catalog.formulas.common import gradient_of
from one_op import numeric_gradient


def reduced(terms, reduction):
    return {"none": terms, "mean": terms.mean(), "sum": terms.sum()}[reduction]


def l1(x, target, reduction):
    return reduced(abs(x - target), reduction)


def mse(x, target, reduction):
    return reduced((x - target) ** 2, reduction)


def soft_margin(x, target, reduction="mean"):
    return reduced(np.log1p(np.exp(-target * x)), reduction)


def kl_div(x, target, reduction, log_target=False):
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


def transducer_costs(acts, labels, steps, counts, blank):
    """By listing every alignment: which of its moves emit a label."""
    probs = np.exp(acts) / np.exp(acts).sum(-1, keepdims=True)

    def chance(sample, t, u):
        here = probs[sample, t, u]
        is_last, is_done = t == steps[sample] - 1, u == counts[sample]
        stay = 0 if is_done else here[labels[sample, u]] * chance(sample, t, u + 1)
        return stay + here[blank] * (is_done if is_last else chance(sample, t + 1, u))

    return -np.log([chance(sample, 0, 0) for sample in range(len(acts))])


def transducer_loss(acts, *rest, blank_label=0):
    def costs(acts):
        return transducer_costs(acts, *rest, blank_label)

    return costs(acts), numeric_gradient(costs, acts, 1)


FORMULAS = {
    "RNNTLoss": transducer_loss,
    "CrossEntropyLoss": lambda *inputs: tuple(
        map(np.atleast_1d, cross_entropy(*inputs))
    ),
    "KLDiv": kl_div,
    "KLDivGrad": gradient_of(kl_div),
    "L1LossBackwardExt": gradient_of(l1),
    "L1LossExt": l1,
    "MSELossExt": mse,
    "MSELossGradExt": gradient_of(mse),
    "MultilabelMarginLoss": multilabel_margin,
    "NLLLoss2d": lambda *inputs: nll(*inputs)[0],
    "NLLLoss2dGrad": nll_grad,
    "SoftMarginLoss": soft_margin,
    "SoftMarginLossGrad": lambda x, label, dy, reduction="mean": gradient_of(
        soft_margin
    )(dy, x, label, reduction),
    "TripletMarginLoss": triplet,
}
