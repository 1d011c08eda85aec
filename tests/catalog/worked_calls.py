"""Calls with worked results, for settings that no recorded example can exercise.

MindSpore's CPU backend refuses these settings, ignores them or computes them wrongly,
so the results come from the documented formula, or from a recording in another layout.
"""

from dataclasses import replace

import numpy as np

from catalog.calls import call, floats, open_sizes, type_of
from catalog.examples import REGISTRY, Export
from one_op import numeric_gradient
from opweave import DType
from opweave.core.source import SequenceType, TensorType
from opweave.verification.mutation.example_calls import ExampleCall
from opweave.verification.observations import Results
from source_models import Sketch, tuple_of

NHWC = 1
TO_CHANNELS_LAST = (0, 2, 3, 1)


def spread(*shape):
    return floats(np.random.default_rng(shape).uniform(-2, 2, shape))


def worked(name, operands, *results, undefined=(), **attrs):
    results = tuple(
        floats(r) if r.dtype == float else r for r in map(np.asarray, results)
    )
    inputs = tuple(o for o in operands if isinstance(o, np.ndarray))
    model = call(name, operands, *results, **attrs).model()
    expected = Results(results, undefined=dict.fromkeys(undefined, "unspecified"))
    return ExampleCall(REGISTRY.adapter(name), model, inputs, expected)


def with_attrs(model, name, **attrs):
    def changed(node):
        if getattr(node.callee, "name", None) != name:
            return node
        return node._replace(
            callee=replace(node.callee, attrs={**node.callee.attrs, **attrs})
        )

    return replace(
        model, main=replace(model.main, nodes=tuple(map(changed, model.main.nodes)))
    )


def step(export, outputs, state, **attrs):
    """An optimizer's recorded call with other attrs, and what it then does."""
    names = [weight.name for weight in export.weights]
    results = Results(tuple(outputs), dict(zip(names, state, strict=True)))
    model = with_attrs(export.model, export.name, **attrs)
    return ExampleCall(
        REGISTRY.adapter(export.name), model, export.seen.inputs, results
    )


def channels_last(name, **attrs):
    """Each recorded call on images, with those and its results transposed to NHWC."""
    adapter = REGISTRY.adapter(name)

    def moved(array):
        return array.transpose(TO_CHANNELS_LAST) if array.ndim == 4 else array

    def retyped(type):
        if isinstance(type, SequenceType):
            return type._replace(items=tuple(map(retyped, type.items)))
        if isinstance(type, TensorType) and len(type.shape or ()) == 4:
            return type._replace(shape=tuple(type.shape[i] for i in TO_CHANNELS_LAST))
        return type

    for number, example in enumerate(adapter.examples):
        export = Export(name, number)
        seen, model = export.seen, export.model
        if example.call or not any(array.ndim == 4 for array in seen.inputs):
            continue
        nodes = [node._replace(type=retyped(node.type)) for node in model.main.nodes]
        if "data_format" in adapter.input_names:
            at = adapter.input_names.index("data_format")
            nodes = [
                (
                    node._replace(
                        inputs=(*node.inputs[:at], "nhwc", *node.inputs[at + 1 :])
                    )
                    if getattr(node.callee, "name", None) == name
                    else node
                )
                for node in nodes
            ]
        else:
            attrs |= {"format": "NHWC", "data_format": "NHWC"}
        parameters = tuple(
            p._replace(type=retyped(p.type)) for p in model.main.parameters
        )
        main = replace(model.main, parameters=parameters, nodes=tuple(nodes))
        model = replace(model, main=main, constants={**model.constants, "nhwc": NHWC})
        results = replace(seen.results, outputs=tuple(map(moved, seen.results.outputs)))
        inputs = tuple(map(moved, seen.inputs))
        yield ExampleCall(
            adapter,
            with_attrs(model, name, **attrs),
            inputs,
            results,
            example.tolerance,
        )


def nesterov_momentum(name):
    export = Export(name)
    var, accum, rate, gradient, momentum = export.args
    accum = accum * momentum + gradient
    var = var - rate * (gradient + momentum * accum)
    yield step(export, [var], [var, accum], use_nesterov=True)


def adagrad_with_fixed_slots(name):
    export = Export(name)
    var, accum, rate, gradient = export.args
    var = var - rate * gradient / np.sqrt(accum)
    yield step(export, [var, accum], [var, accum], update_slots=False)


def nearest_by_pixel_centers(name):
    # The centers of 3 columns lie at 5/6, 15/6 and 25/6 of 5.
    x, columns = spread(1, 2, 1, 5), [0, 2, 4]
    if name == "ResizeNearestNeighbor":
        yield worked(name, [x, (1, 3), False, True], x[..., columns])
    else:
        dx = x * np.isin(range(5), columns)
        yield worked(name, [x[..., columns], (1, 5), False, True], dx)


def masked_slice_gradients(name):
    unmasked = dict.fromkeys(("begin", "end", "ellipsis", "new_axis", "shrink_axis"), 0)
    for masks, index in (
        ({"begin": 1, "end": 2}, np.s_[:2, 1:]),
        ({"ellipsis": 1}, np.s_[..., 1:3]),
        ({"new_axis": 1}, np.s_[None, 1:3]),
    ):
        dx = np.zeros((3, 4, 5), np.float32)
        dx[index] = dy = spread(*dx[index].shape)
        attrs = {f"{kind}_mask": bits for kind, bits in (unmasked | masks).items()}
        yield worked(name, [dy, dx.shape, (1, 1), (2, 3), (1, 1)], dx, **attrs)


def clipped_along_an_axis(name):
    x = spread(2, 3, 4)
    norms = np.linalg.norm(x, axis=1, keepdims=True)
    yield worked(name, [x, floats([1.5])], x * 1.5 / np.maximum(norms, 1.5), axis=1)


def exclusive_logsumexp(name):
    x, sums = floats(np.log([1, 2, 3])), [-np.inf, 0, np.log(3)]
    yield worked(name, [x, np.int32(0)], sums, exclusive=True, reverse=False)


def global_median(name):
    x, index = floats([[7, 1, 4], [9, 2, 8]]), np.int64(0)
    yield worked(name, [x], 4.0, index, undefined=[1], global_median=True, axis=0)


def labels_that_cannot_fit(name):
    """Two steps cannot spell three labels, and such a sample is to count as 0."""
    scores, labels, steps = spread(2, 1, 4), np.int32([0, 1, 2]), np.int32([2])
    if name == "CTCLoss":
        places = np.int64([[0, 0], [0, 1], [0, 2]])
        results = [0.0], np.zeros_like(scores)
        yield worked(
            name,
            [scores, places, labels, steps],
            *results,
            ignore_longer_outputs_than_inputs=True,
        )
    else:
        operands = [scores, labels[None], steps, np.int32([3])]
        results = [0.0], np.zeros((1, 2, 7))
        yield worked(
            name, operands, *results, undefined=[1], blank=3, zero_infinity=True
        )


def layer_norm_with_wider_parameters(name):
    """The slopes of LayerNormGrad's results, with statistics over fewer axes than gamma has."""
    x, dy, d_dx = np.float64(spread(3, 2, 2, 4))
    gamma, d_dgamma, d_dbeta = np.float64(spread(3, 2, 4))

    def weighted(x, dy, gamma):
        rstd = 1 / x.std(-1, keepdims=True)
        unit, pull = (x - x.mean(-1, keepdims=True)) * rstd, dy * gamma
        along = unit * (pull * unit).mean(-1, keepdims=True)
        dx = rstd * (pull - pull.mean(-1, keepdims=True) - along)
        return dx * d_dx + dy * unit * d_dgamma + dy * d_dbeta

    slopes = (
        numeric_gradient(lambda x: weighted(x, dy, gamma), x, 1),
        numeric_gradient(lambda dy: weighted(x, dy, gamma), dy, 1),
        numeric_gradient(lambda gamma: weighted(x, dy, gamma), gamma, 1),
    )
    statistics = x.var(-1, keepdims=True), x.mean(-1, keepdims=True)
    tensors = map(floats, (x, dy, *statistics, gamma, d_dx, d_dgamma, d_dbeta))
    yield worked(name, [*tensors, 2, 1], *slopes)


def batch_norm_channels_last(name):
    """Also of a sequence, which has to be reshaped for GE's ops."""
    yield from channels_last(name)
    x, (scale, bias, mean), variance = spread(2, 4, 3), spread(3, 3), floats([1, 2, 3])
    y = (x - mean) / np.sqrt(variance + 0.1) * scale + bias
    operands = [x, scale, bias, mean, variance, False, 0.1, 0.1, NHWC]
    yield worked(name, operands, y, *[mean] * 4, undefined=[1, 2, 3, 4])


def lstm_in_both_directions(name):
    """On the CPU, nn.LSTM calls the primitive once for each direction."""
    x, (h, c), weights = spread(4, 1, 2), spread(2, 2, 1, 3), spread(120) / 4
    from_x, from_h = weights[:48].reshape(2, 12, 2), weights[48:].reshape(2, 12, 3)

    def one_way(steps, h, c, from_x, from_h):
        for x in steps:
            gates = x @ from_x.T + h @ from_h.T
            let_in, keep, _, let_out = np.split(1 / (1 + np.exp(-gates)), 4, -1)
            c = keep * c + let_in * np.tanh(gates[:, 6:9])
            h = let_out * np.tanh(c)
            yield h, c

    forth, back = (
        np.array([*one_way(steps, h[at], c[at], from_x[at], from_h[at])])
        for at, steps in enumerate((x, x[::-1]))
    )
    y = np.concatenate([forth[:, 0], back[::-1, 0]], -1)
    results = y, *np.stack([forth[-1], back[-1]], 1), [[0.0]], [[0.0]]
    sizes = {"input_size": 2, "hidden_size": 3, "num_layers": 1}
    flags = {"has_bias": False, "bidirectional": True, "dropout": 0.0}
    operands = [x, h, c, weights.reshape(-1, 1, 1)]
    yield worked(name, operands, *results, undefined=[3, 4], **sizes, **flags)


def embedding_with_a_largest_norm(name):
    table, rows = spread(4, 3), np.int64([2, 0])
    net = Sketch()
    operands = (
        net.input(type_of(rows)),
        net.weight("table", table),
        None,
        0.8,
        3.0,
        False,
    )
    net.returns(net.effect(name, type_of(table[rows]), *operands))
    shrunk = table.copy()
    norms = np.linalg.norm(table[rows], 3, axis=1, keepdims=True)
    shrunk[rows] *= np.minimum(1, 0.8 / norms)
    results = Results((shrunk[rows],), {"table": shrunk})
    yield ExampleCall(REGISTRY.adapter(name), net.model(), (rows,), results)


def search_through_a_sorter(name):
    values, sorter = floats([9, 5, 3, 0]), np.int64([3, 2, 1, 0])
    yield worked(
        name,
        [values, floats([1, 4, 7]), sorter, DType.INT64, False],
        np.int64([1, 2, 3]),
    )


def suppression_with_distinct_thresholds(name):
    """The first two boxes overlap by 9/23, which is more than the least score."""
    boxes, scores = floats([[1, 1, 5, 5], [0, 0, 4, 4], [8, 8, 9, 9]]), floats(
        [0.6, 0.9, 0.3]
    )
    operands = [boxes, scores, np.array(3, np.int32), floats(0.5), floats(0.2)]
    yield worked(name, operands, np.int32([1, 0, 2]))


def norm_below_its_floor(name):
    x = floats([[3, 4], [0.03, 0.04]])
    yield worked(name, [x, 2.0, (1,), False, 0.5], [5, 0.5])


def grouped_with_transposes(name):
    x, weight, ends = spread(3, 4), spread(2, 4, 5), np.int64([1, 3])
    y = np.concatenate([x[:1] @ weight[0], x[1:] @ weight[1]])
    for flags in (True, False), (False, True):
        arrays = (x.T if flags[0] else x, weight.mT if flags[1] else weight, ends)
        net = Sketch()
        first, second, groups = (net.input(type_of(array)) for array in arrays)
        lists = [
            net.op("MakeTuple", tuple_of(type_of(array)), member)
            for array, member in zip(arrays, (first, second), strict=False)
        ]
        operands = (*lists, *[None] * 5, groups, 3, 0, *flags)
        net.returns(net.op(name, tuple_of(type_of(y)), *operands))
        yield ExampleCall(REGISTRY.adapter(name), net.model(), arrays, Results((y,)))


def counts_without_inverse(name):
    x, counts, net = np.int64([3, 1, 3, 2]), np.int64([1, 1, 2]), Sketch()
    vector = open_sizes(counts)
    results = net.op(
        name, tuple_of(*[vector] * 3), net.input(type_of(x)), True, False, True
    )
    net.returns(net.op("TupleGetItem", vector, results, 2))
    yield ExampleCall(REGISTRY.adapter(name), net.model(), (x,), Results((counts,)))


def deformable_channels_last(name):
    return channels_last(name, strides=(1, 2, 1, 1), dilations=(1, 1, 2, 1))


WORKED = {
    "ApplyAdagrad": adagrad_with_fixed_slots,
    "ApplyMomentum": nesterov_momentum,
    "AvgPool": channels_last,
    "AvgPoolGrad": channels_last,
    "BatchNorm": batch_norm_channels_last,
    "BatchNormGrad": channels_last,
    "BatchNormGradGrad": channels_last,
    "BiasAdd": channels_last,
    "BiasAddGrad": channels_last,
    "CTCLoss": labels_that_cannot_fit,
    "CTCLossV2": labels_that_cannot_fit,
    "ClipByNorm": clipped_along_an_axis,
    "CumulativeLogsumexp": exclusive_logsumexp,
    "DeformableOffsets": deformable_channels_last,
    "DeformableOffsetsGrad": deformable_channels_last,
    "Embedding": embedding_with_a_largest_norm,
    "GroupedMatmul": grouped_with_transposes,
    "LSTM": lstm_in_both_directions,
    "LayerNormGradGrad": layer_norm_with_wider_parameters,
    "LpNormV2": norm_below_its_floor,
    "NonMaxSuppressionV3": suppression_with_distinct_thresholds,
    "Median": global_median,
    "ResizeNearestNeighbor": nearest_by_pixel_centers,
    "ResizeNearestNeighborGrad": nearest_by_pixel_centers,
    "SearchSorted": search_through_a_sorter,
    "Unique2": counts_without_inverse,
    "StridedSliceGrad": masked_slice_gradients,
}
