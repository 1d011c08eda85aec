"""Networks in the `mint` spelling. Many of its primitives have no CPU kernel, so the
recorded results are those of a twin in the `nn` spelling, with the same weights."""

from casekit import Case, case, integers, normal, randomize
from mindspore import mint, nn, ops
from mindspore.mint.nn import functional


def inference_by_twin(net, twin, rng, *inputs):
    return Case(
        randomize(net, rng).set_train(False), list(inputs), twin=twin.set_train(False)
    )


def step_by_twin(make_net, make_twin, losses, rng, *inputs):
    def step(net, loss):
        optimizer = nn.SGD(net.trainable_params(), 0.2)
        return nn.TrainOneStepCell(nn.WithLossCell(net, loss), optimizer).set_train(
            True
        )

    net, twin = step(randomize(make_net(), rng), losses[0]), step(
        make_twin(), losses[1]
    )
    return Case(net, list(inputs), updates=True, twin=twin)


def mint_classifier():
    return nn.SequentialCell(
        mint.nn.Conv2d(3, 4, 3, stride=2, padding=1),
        mint.nn.GroupNorm(2, 4),
        mint.nn.SiLU(),
        mint.nn.AvgPool2d(2, 2),
        mint.nn.Conv2d(4, 4, 3, padding="same", groups=2, bias=False),
        mint.nn.ReLU(),
        mint.nn.AdaptiveAvgPool2d(1),
        mint.nn.Flatten(),
        mint.nn.Linear(4, 5),
    )


def classifier():
    return nn.SequentialCell(
        nn.Conv2d(3, 4, 3, 2, pad_mode="pad", padding=1, has_bias=True),
        nn.GroupNorm(2, 4),
        nn.SiLU(),
        nn.AvgPool2d(2, 2),
        nn.Conv2d(4, 4, 3, pad_mode="same", group=2),
        nn.ReLU(),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Dense(4, 5),
    )


@case
def zoo_mint_classifier(rng):
    return inference_by_twin(
        mint_classifier(), classifier(), rng, normal(rng, 2, 3, 12, 8)
    )


@case
def zoo_mint_classifier_step(rng):
    losses = mint.nn.CrossEntropyLoss(), nn.CrossEntropyLoss()
    batch = normal(rng, 2, 3, 12, 8), integers(rng, 5, 2)
    return step_by_twin(mint_classifier, classifier, losses, rng, *batch)


class MintAttention(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = mint.nn.Embedding(20, 8)
        self.norm = mint.nn.LayerNorm(8)
        self.attend = mint.nn.Linear(8, 24)
        self.head = mint.nn.Linear(8, 5)

    def construct(self, ids):
        x = self.norm(self.words(ids))
        q, k, v = [
            mint.permute(mint.reshape(part, (2, 4, 2, 4)), (0, 2, 1, 3))
            for part in mint.chunk(self.attend(x), 3, -1)
        ]
        scores = mint.div(mint.matmul(q, mint.transpose(k, 2, 3)), 2.0)
        scores = mint.where(mint.tril(mint.ones((4, 4))) > 0, scores, -1e4)
        mixed = mint.matmul(functional.softmax(scores, -1), v)
        x = mint.add(x, mint.flatten(mint.transpose(mixed, 1, 2), 2), alpha=0.5)
        return self.head(mint.mean(functional.gelu(x), 1))


class Attention(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(20, 8)
        self.norm = nn.LayerNorm((8,), epsilon=1e-5)
        self.attend = nn.Dense(8, 24)
        self.head = nn.Dense(8, 5)

    def construct(self, ids):
        x = self.norm(self.words(ids))
        q, k, v = [
            part.reshape(2, 4, 2, 4).swapaxes(1, 2)
            for part in ops.chunk(self.attend(x), 3, -1)
        ]
        scores = ops.bmm(q, k.swapaxes(2, 3)) * 0.5 - 1e4 * ops.triu(
            ops.ones((4, 4)), 1
        )
        x = x + 0.5 * ops.bmm(ops.softmax(scores), v).swapaxes(1, 2).reshape(2, 4, 8)
        return self.head((0.5 * x * (1 + ops.erf(x * 0.5**0.5))).mean(1))


@case
def zoo_mint_attention(rng):
    return inference_by_twin(MintAttention(), Attention(), rng, integers(rng, 20, 2, 4))


@case
def zoo_mint_attention_step(rng):
    batch = integers(rng, 20, 2, 4), normal(rng, 2, 5)
    losses = mint.nn.MSELoss(), nn.MSELoss()
    return step_by_twin(MintAttention, Attention, losses, rng, *batch)


class MintSegmenter(nn.Cell):
    def __init__(self):
        super().__init__()
        self.down = mint.nn.Conv2d(2, 3, 3, padding=1)
        self.up = mint.nn.ConvTranspose2d(3, 2, 2, stride=2)

    def construct(self, x):
        y = functional.max_pool2d(functional.leaky_relu(self.down(x), 0.2), 2)
        y = mint.cat((self.up(y), functional.interpolate(y, size=(6, 4))), 1)
        return mint.sigmoid(functional.pad(y, (1, 0, 0, 2)))


class Segmenter(nn.Cell):
    def __init__(self):
        super().__init__()
        self.down = nn.Conv2d(2, 3, 3, has_bias=True)
        self.pool = nn.MaxPool2d(2, 2)
        self.up = nn.Conv2dTranspose(3, 2, 2, 2, has_bias=True)

    def construct(self, x):
        y = self.pool(ops.leaky_relu(self.down(x), 0.2))
        y = ops.cat((self.up(y), ops.interpolate(y, size=(6, 4))), 1)
        return ops.sigmoid(ops.pad(y, (1, 0, 0, 2)))


@case
def zoo_mint_segmenter(rng):
    return inference_by_twin(MintSegmenter(), Segmenter(), rng, normal(rng, 2, 2, 6, 4))


@case
def zoo_mint_segmenter_step(rng):
    batch = normal(rng, 2, 2, 6, 4), normal(rng, 2, 5, 8, 5)
    losses = mint.nn.L1Loss(), nn.L1Loss()
    return step_by_twin(MintSegmenter, Segmenter, losses, rng, *batch)
