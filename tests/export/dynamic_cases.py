"""Models exported with unknown sizes, whose shape arithmetic happens at run time."""

import numpy as np
from casekit import Case, case, integers, normal
from mindspore import Tensor, mint, nn, ops
from sequence_cases import Gpt
from step_cases import NextToken, momentum, step
from vision_cases import VisionTransformer


def with_unknown(built, *counts):
    """Hide that many leading dims of each input from the exporter."""
    built.export_inputs = [
        Tensor(
            shape=[None] * count + list(x.shape[count:]),
            dtype=Tensor(x).dtype,
        )
        for x, count in zip(built.inputs, counts, strict=True)
    ]
    return built


class Branches(nn.Cell):
    def __init__(self):
        super().__init__()
        self.stem = nn.SequentialCell(
            nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.MaxPool2d(2, 2)
        )
        self.gate = nn.Dense(4, 4, activation="sigmoid")
        self.side = nn.Conv2d(4, 2, 1, has_bias=True)
        self.pool = nn.AvgPool2d(2, 2)
        self.head = nn.Dense(12, 3)

    def construct(self, x):
        x = self.stem(x)
        x = x * self.gate(x.mean((2, 3)))[:, :, None, None]
        x = self.pool(ops.cat((x, self.side(x)), 1))
        return self.head(x.reshape(x.shape[0], -1))


@case
def dynamic_conv_step(rng):
    batch = normal(rng, 3, 2, 8, 4), integers(rng, 3, 3)
    built = step(rng, Branches(), nn.CrossEntropyLoss(), momentum, *batch)
    return with_unknown(built, 1, 1)


@case
def dynamic_gpt_step(rng):
    ids = integers(rng, 20, 2, 5)
    return with_unknown(step(rng, Gpt(), NextToken(), momentum, ids, ids), 2, 2)


@case
def dynamic_vit_step(rng):
    batch = normal(rng, 2, 3, 8, 12), integers(rng, 5, 2)
    built = step(rng, VisionTransformer(), nn.CrossEntropyLoss(), momentum, *batch)
    return with_unknown(built, 1, 1)


class Gradient(nn.Cell):
    """The gradient of each function, with weights that tell its results apart."""

    def __init__(self, function):
        super().__init__()
        self.function = function

    def loss(self, x, y):
        result = self.function(x, y)
        places = ops.cumsum(ops.ones_like(result).reshape(-1), 0)
        return (result.reshape(-1) * ops.sin(places)).sum()

    def construct(self, x, y):
        return ops.grad(self.loss, (0, 1))(x, y)


class Gradients(nn.Cell):
    def __init__(self, *functions):
        super().__init__()
        self.parts = nn.CellList([Gradient(function) for function in functions])

    def construct(self, x, y):
        return [part(x, y) for part in self.parts]


PICKS = Tensor(np.array([[2, 0], [1, 1]], np.int32))


def broadcast(x, y):
    return x * y + ops.where(x > 0, x, y)


def reductions(x, y):
    return (
        x.mean((0, -1)).sum() * y.max()
        + ops.ReduceProd()(x, 1).sum()
        + x.prod(0).sum()
        + x.amax(1).sum(0)
    )


def joined(x, y):
    return ops.cat((x, ops.tile(y, (2, 1, 1)), x), 1).transpose(2, 0, 1)


def gathered(x, y):
    picks = ops.argmax(x[:, :, :3], 2)
    return ops.gather(x, picks, 1) * y + ops.gather(x, PICKS, -1).sum()


def batch_gathered(x, y):
    return ops.gather(x, PICKS, 1, 1) * y


def sliced(x, y):
    return x[:, 1:, ::2].sum() * mint.narrow(x, 1, 1, 2) * y[0]


def multiplied(x, y):
    return ops.matmul(x, y.T) + ops.dense(x, y) + ops.bmm(x, x.swapaxes(1, 2))


def ranked(x, y):
    return ops.topk(x, 2)[0].sum() * ops.sort(x, 1)[0] * y


def spread(x, y):
    return ops.ReduceStd(axis=(1,))(x)[0] * y


def mint_multiplied(x, y):
    return mint.matmul(x, y.T)


def batch_multiplied(x, y):
    ends = mint.matmul(y, x.swapaxes(1, 2)) + mint.matmul(x, y[0])[:, None]
    return mint.matmul(ends, x[:1])


def resized(x, y):
    return ops.interpolate(x[:, None] * y, size=(5, 6))


def accumulated(x, y):
    return ops.cumprod(x * y, 1).repeat(2, 1, 2)


def compared(x, y):
    return ops.MatrixDeterminant()(ops.cdist(x, x * y + 1)) / 10


def gradients_case(name, *functions):
    def build(rng):
        inputs = [normal(rng, 2, 3, 4), normal(rng, 1, 4)]
        return with_unknown(Case(Gradients(*functions), inputs), 3, 2)

    build.__name__ = name
    case(build)


gradients_case("dynamic_reduction_grads", broadcast, reductions, spread, ranked)
gradients_case("dynamic_indexing_grads", joined, gathered, batch_gathered, sliced)
gradients_case("dynamic_product_grads", multiplied, mint_multiplied, batch_multiplied)
gradients_case("dynamic_layer_grads", resized, accumulated, compared)


class Checked(nn.Cell):
    def construct(self, x, y):
        rows = x.shape[0]
        if rows != y.shape[0]:
            raise ValueError(f"x has {rows} rows, and y has not")
        for row in range(rows):
            assert row < 100, "too many rows"
            y = y + x[row].sum()
        half = x[: rows // 2 + 1] * (1 / rows)
        if rows > 8:
            return half.sum()
        return half.reshape(-1, y.shape[1]).mean() + y[rows - 1].sum() * x.size


@case
def dynamic_checked_input(rng):
    return with_unknown(Case(Checked(), [normal(rng, 3, 4), normal(rng, 3, 2)]), 1, 1)
