"""Training steps: each common optimizer and loss, on each kind of network."""

import mindspore as ms
import numpy as np
from casekit import Case, assign, case, integers, normal, positive, randomize
from mindspore import nn, ops
from sequence_cases import DeepFm, Gpt, Recurrent
from vision_cases import DeepLab, VisionTransformer, audio_net, efficient_net, video_net


class Step(nn.Cell):
    def __init__(self, net, loss, optimizer, clip=None):
        super().__init__(auto_prefix=False)
        self.net, self.loss, self.optimizer, self.clip = net, loss, optimizer, clip
        self.gradients = ops.value_and_grad(self.forward, None, optimizer.parameters)

    def forward(self, inputs, target):
        return self.loss(self.net(*inputs), target)

    def construct(self, *batch):
        loss, gradients = self.gradients(batch[:-1], batch[-1])
        if self.clip:
            gradients = ops.clip_by_global_norm(gradients, self.clip)
        self.optimizer(gradients)
        return loss


def step(rng, net, loss, make_optimizer, *batch, clip=None):
    """Slots start positive: from zero, adaptive steps magnify rounding errors."""
    optimizer = make_optimizer(randomize(net, rng).trainable_params())
    own = {id(parameter) for parameter in net.get_parameters()}
    for slot in optimizer.get_parameters():
        if (
            id(slot) not in own
            and slot.dtype == ms.float32
            and not slot.asnumpy().any()
        ):
            assign(slot, 0.1 * positive(rng, *slot.shape))
    return Case(
        Step(net, loss, optimizer, clip).set_train(True), list(batch), updates=True
    )


def perceptron(*last):
    return nn.SequentialCell(nn.Dense(4, 3, activation="tanh"), nn.Dense(3, 3), *last)


def perceptron_case(name, make_optimizer, make_loss, target, *last):
    def build(rng):
        targets = {
            "real": normal(rng, 5, 3),
            "share": positive(rng, 5, 3) / 2,
            "class": integers(rng, 3, 5),
            "sign": np.sign(normal(rng, 5, 3)),
        }
        net = perceptron(*(layer() for layer in last))
        return step(
            rng, net, make_loss(), make_optimizer, normal(rng, 5, 4), targets[target]
        )

    build.__name__ = f"zoo_step_{name}"
    case(build)


def weighted_entropy():
    weight = ms.Tensor([0.5, 1.0, 2.0])
    return nn.CrossEntropyLoss(weight, ignore_index=1, label_smoothing=0.1)


perceptron_case(
    "adagrad_l1", lambda p: nn.Adagrad(p, learning_rate=0.2), nn.L1Loss, "real"
)
perceptron_case("adadelta_huber", lambda p: nn.Adadelta(p), nn.HuberLoss, "real")
perceptron_case(
    "adamax_bce", lambda p: nn.AdaMax(p, 0.1), nn.BCELoss, "share", nn.Sigmoid
)
perceptron_case(
    "rmsprop_nll",
    lambda p: nn.RMSProp(p, 0.1, momentum=0.5),
    nn.NLLLoss,
    "class",
    nn.LogSoftmax,
)
perceptron_case("ftrl_entropy", lambda p: nn.FTRL(p, l1=0.0), weighted_entropy, "class")
perceptron_case(
    "asgd_kl", lambda p: nn.ASGD(p), lambda: nn.KLDivLoss("sum"), "share", nn.LogSoftmax
)
perceptron_case("rprop_hinge", lambda p: nn.Rprop(p), nn.HingeEmbeddingLoss, "sign")
perceptron_case(
    "amsgrad_rmse", lambda p: nn.Adam(p, 0.1, use_amsgrad=True), nn.RMSELoss, "real"
)
perceptron_case(
    "proximal_dice",
    lambda p: nn.ProximalAdagrad(p, learning_rate=0.2),
    nn.DiceLoss,
    "share",
    nn.Sigmoid,
)


def momentum(parameters):
    return nn.Momentum(parameters, 0.1, 0.8, weight_decay=0.05)


def scheduled_adam(parameters):
    return nn.Adam(parameters, nn.CosineDecayLR(0.01, 0.1, 10))


@case
def zoo_step_efficientnet(rng):
    batch = normal(rng, 3, 3, 12, 10), integers(rng, 5, 3)
    return step(rng, efficient_net(), nn.CrossEntropyLoss(), momentum, *batch)


@case
def zoo_step_vit(rng):
    batch = normal(rng, 2, 3, 8, 12), integers(rng, 5, 2)
    return step(rng, VisionTransformer(), nn.CrossEntropyLoss(), scheduled_adam, *batch)


@case
def zoo_step_deeplab(rng):
    batch = normal(rng, 2, 3, 8, 6), integers(rng, 3, 2, 11, 9)
    return step(rng, DeepLab(), nn.CrossEntropyLoss(), momentum, *batch)


@case
def zoo_step_audio(rng):
    batch = normal(rng, 2, 2, 24), normal(rng, 2, 2, 4)
    return step(rng, audio_net(), nn.SmoothL1Loss(reduction="mean"), momentum, *batch)


@case
def zoo_step_video(rng):
    batch = normal(rng, 2, 2, 3, 4, 6), normal(rng, 2, 2, 3, 2, 3)
    return step(rng, video_net(), nn.MSELoss(), momentum, *batch)


class NextToken(nn.Cell):
    def construct(self, logits, ids):
        return ops.cross_entropy(logits[:, :-1].reshape(-1, 20), ids[:, 1:].reshape(-1))


@case
def zoo_step_gpt(rng):
    ids = integers(rng, 20, 2, 5)
    return step(rng, Gpt(), NextToken(), nn.AdamWeightDecay, ids, ids, clip=0.5)


@case
def zoo_step_lstm(rng):
    batch = integers(rng, 20, 2, 4), integers(rng, 5, 2)
    return step(rng, Recurrent(nn.LSTM), nn.CrossEntropyLoss(), momentum, *batch)


@case
def zoo_step_gru(rng):
    batch = integers(rng, 20, 2, 3), integers(rng, 5, 2)
    return step(rng, Recurrent(nn.GRU), nn.CrossEntropyLoss(), momentum, *batch)


@case
def zoo_step_deepfm(rng):
    batch = integers(rng, 30, 4, 3), normal(rng, 4, 2), positive(rng, 4, 1) / 2
    return step(rng, DeepFm(), nn.BCEWithLogitsLoss(), scheduled_adam, *batch)


@case
def zoo_step_loss_scale(rng):
    net = randomize(perceptron(), rng)
    scaled = nn.TrainOneStepWithLossScaleCell(
        nn.WithLossCell(net, nn.MSELoss()),
        momentum(net.trainable_params()),
        nn.DynamicLossScaleUpdateCell(8.0, 2, 1),
    )
    return Case(
        scaled.set_train(True),
        [normal(rng, 5, 4), normal(rng, 5, 3)],
        runs_on_cpu=False,
    )


@case
def zoo_step_any_batch(rng):
    batch = normal(rng, 5, 4), integers(rng, 3, 5)
    built = step(
        rng, perceptron(nn.LayerNorm((3,))), nn.CrossEntropyLoss(), momentum, *batch
    )
    built.export_inputs = [
        ms.Tensor(shape=[None, 4], dtype=ms.float32),
        ms.Tensor(shape=[None], dtype=ms.int32),
    ]
    return built
