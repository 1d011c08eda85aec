"""The formulas of the `experts` primitives, a token or a group at a time."""

import numpy as np

from catalog.formulas.common import adjoint
from one_op import numeric_gradient

ACTIVATIONS = {
    "relu": lambda x: np.maximum(x, 0),
    "silu": lambda x: x / (1 + np.exp(-x)),
    "fastgelu": lambda x: x / (1 + np.exp(-1.702 * x)),
    "gelu": lambda x: x / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))),
}


def choices_by_expert(experts):
    """(expert, token, which of its choices), sorted."""
    table = experts.reshape(len(experts), -1)
    return sorted((table[at], *at) for at in np.ndindex(table.shape))


def permute(tokens, indices, num_out_tokens=None):
    choices = choices_by_expert(indices)
    places = sorted(range(len(choices)), key=lambda place: choices[place][1:])
    rows = [tokens[token] for _, token, _ in choices]
    return np.array(rows[: num_out_tokens or None]), np.array(places)


def permute_grad(dy, places, topk):
    owners = [list(places).index(row) // topk for row in range(len(dy))]
    return adjoint(lambda x: x[owners], (len(places) // topk, dy.shape[1]), dy)


def unpermute(rows, places, probs=None):
    probs = np.ones((len(places), 1)) if probs is None else probs.astype(float)
    y = np.zeros((len(probs), rows.shape[1]))
    for at, place in zip(np.ndindex(probs.shape), places, strict=True):
        if place < len(rows):
            y[at[0]] += probs[at] * rows[place]
    return y


def unpermute_grad(rows, dy, places, probs=None):
    d_rows = numeric_gradient(lambda rows: unpermute(rows, places, probs), rows, dy)
    if probs is None:
        return d_rows, np.zeros(())
    return d_rows, numeric_gradient(lambda p: unpermute(rows, places, p), probs, dy)


def init_routing(x, experts, active, capacity, count, drop, flag, _before_capacity):
    counts = np.array([(experts == expert).sum() for expert in range(count)], int)
    reported = counts.cumsum() if flag == 1 else counts
    if not drop:
        return *permute(x, experts, active), reported, counts
    y, slots = np.zeros((count, capacity, x.shape[1])), np.full(experts.shape, -1)
    used = [0] * count
    for expert, token, choice in choices_by_expert(experts):
        if used[expert] < capacity:
            y[expert, used[expert]] = x[token]
            slots[token, choice] = expert * capacity + used[expert]
            used[expert] += 1
    return y, slots.ravel(), reported, counts


def int8(x):
    return np.round(x).clip(-128, 127)


def unpacked(scale):
    """A packed scale is a float32 in the low half of 64 bits."""
    return scale if scale.dtype.kind == "f" else scale.view(np.float32)[..., ::2]


def real_weight(weight, scale, offset):
    weight = weight.astype(float)
    if scale is None:
        return weight
    scale, offset = np.atleast_2d(scale, offset)
    groups = np.arange(len(weight)) * len(scale) // len(weight)
    return (weight + offset[groups]) * scale[groups]


def grouped(
    x,
    weight,
    bias=None,
    scale=None,
    _offset=None,
    antiquant_scale=None,
    antiquant_offset=None,
    group_list=None,
    split_item=0,
    group_type=-1,
    transpose_a=False,
    transpose_b=False,
):
    x = [each.T if transpose_a else each for each in x]
    weight = [each.swapaxes(-1, -2) if transpose_b else each for each in weight]

    def product(rows, group):
        def own(setting, default=None):
            if setting is None:
                return default
            return setting[0][group] if split_item else setting[group]

        real = real_weight(own(weight), own(antiquant_scale), own(antiquant_offset))
        if scale is None:
            return rows @ real + own(bias, 0)
        factor = unpacked(own(scale))
        if weight[0].dtype != np.int8:
            return (rows - 8) @ real_weight(real, factor, 0 * factor) + own(bias)
        y = (rows @ real + own(bias, 0)) * factor
        return int8(y) if scale[0].dtype == np.uint64 else y

    if group_type == -1:
        return tuple(product(rows, group) for group, rows in enumerate(x))
    owners = np.searchsorted(group_list, np.arange(group_list[-1]), "right")
    if group_type == 0:
        return np.array([product(*pair) for pair in zip(x[0], owners, strict=True)])
    masks = owners == np.arange(len(group_list))[:, None]
    return np.einsum("mk,gk,kn->gmn", x[0].astype(float), masks, weight[0])


def grouped_v4(*args):
    per_token, groups, _, _, _, split_item, group_type, *rest = args[7:]
    are_counts, act_type = (*rest, 0, 0)[:2]
    ends = groups.cumsum() if are_counts else groups
    y = grouped(*args[:7], ends, split_item, group_type)
    y = y if per_token is None else y * per_token[0][:, None]
    return {0: lambda y: y, 5: ACTIVATIONS["silu"]}[act_type](y)


def feed_forward(x, *args, activation="fastgelu", inner_precise=0):
    weight1, weight2, tokens, *settings = (*args, *[None] * 13)[:13]
    if tokens is not None:
        arrays = (weight1, weight2, None, *settings)
        experts = np.repeat(np.arange(len(tokens)), tokens)
        owns = ([None if a is None else a[e] for a in arrays] for e in experts)
        pairs = zip(x, owns, strict=True)
        return np.array(
            [feed_forward(r, *own, activation=activation) for r, own in pairs]
        )
    bias1, bias2, scale, offset, deq1, deq2, *antiquant = settings

    def layer(x, weight, bias, deq, settings):
        y = x @ real_weight(weight, *settings) + (0 if bias is None else bias)
        return y if deq is None else y * deq

    hidden = ACTIVATIONS[activation](layer(x, weight1, bias1, deq1, antiquant[::2]))
    if scale is not None:
        hidden = int8(hidden * scale + offset)
    return layer(hidden, weight2, bias2, deq2, antiquant[1::2])


def grouped_add(x, weight, ends, out):
    products = grouped([x.T], [weight], group_list=ends, group_type=2)
    return out + products.reshape(out.shape)


FORMULAS = {
    "FFNExt": feed_forward,
    "GroupedMatmul": grouped,
    "GroupedMatmulV2": grouped,
    "GroupedMatmulV4": grouped_v4,
    "InnerMoeTokenUnpermute": unpermute,
    "InplaceGroupedMatmulAdd": grouped_add,
    "MoeInitRoutingV2": init_routing,
    "MoeTokenPermute": permute,
    "MoeTokenPermuteGrad": permute_grad,
    "MoeTokenUnpermuteGrad": unpermute_grad,
}
