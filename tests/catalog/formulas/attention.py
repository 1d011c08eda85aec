"""The formulas of the `attention` primitives, a query and a head at a time."""

import numpy as np


def attend(q, k, v, scale, visible=True, bias=0.0, factors=1.0):
    """For one sequence, as [heads, tokens, depth]."""
    shape = (*q.shape[:2], k.shape[1])
    visible, bias = np.broadcast_to(visible, shape), np.broadcast_to(bias, shape)
    factors = np.broadcast_to(factors, shape)
    out = np.zeros((*q.shape[:2], v.shape[2]))
    for head, token in np.ndindex(q.shape[:2]):
        shared, seen = head // (len(q) // len(k)), visible[head, token]
        scores = scale * (k[shared].astype(float) @ q[head, token]) + bias[head, token]
        powers = np.exp(scores[seen])
        weights = powers / powers.sum() * factors[head, token, seen]
        out[head, token] = weights @ v[shared, seen]
    return out


def paged(query, keys, values, tables, lengths, *others, scale_value, **_):
    alibi = next((x for x in others if x is not None), None)
    rows = []
    for item, length in enumerate(lengths):
        blocks, offsets = np.divmod(np.arange(length), keys.shape[1])
        k, v = (x[tables[item, blocks], offsets].swapaxes(0, 1) for x in (keys, values))
        bias = 0.0 if alibi is None else alibi[item, ..., :length]
        rows.append(attend(query[item][:, None], k, v, scale_value, bias=bias)[:, 0])
    return np.stack(rows)


FORMULAS = {"PagedAttention": paged, "PagedAttentionMask": paged}
