"""Graphs that change their parameters: whole training steps, and ordered side effects."""

from casekit import Case, assign, blank, case, integers, normal, randomize, training
from mindspore import nn, ops
from net_cases import EncoderLayer, LeNet, conv_bn, mlp


def cross_entropy():
    return nn.SoftmaxCrossEntropyWithLogits(sparse=True, reduction="mean")


@case
def train_lenet_momentum(rng):
    net = randomize(LeNet(), rng)
    optimizer = nn.Momentum(net.trainable_params(), learning_rate=0.3, momentum=0.8)
    batch = normal(rng, 4, 1, 32, 32), integers(rng, 10, 4)
    return training(net, cross_entropy(), optimizer, rng, *batch, signed=["moments"])


@case
def train_mlp_adam(rng):
    net = randomize(mlp(), rng, gain=1.4)
    optimizer = nn.Adam(
        net.trainable_params(),
        learning_rate=0.2,
        beta1=0.7,
        beta2=0.9,
        eps=0.05,
        weight_decay=0.12,
    )
    assign(optimizer.beta1_power, 0.7**3)
    assign(optimizer.beta2_power, 0.9**3)
    batch = normal(rng, 6, 12), normal(rng, 6, 5)
    return training(
        net,
        nn.MSELoss(),
        optimizer,
        rng,
        *batch,
        signed=["moment1"],
        squared=["moment2"],
    )


@case
def train_convbn_sgd(rng):
    net = nn.SequentialCell(
        conv_bn(3, 6, 3, activation=nn.ReLU),
        conv_bn(6, 8, 3, 2, activation=nn.ReLU),
        nn.AvgPool2d(2, 2),
        nn.Flatten(),
        nn.Dense(8 * 3 * 3, 5),
    )
    randomize(net, rng)
    optimizer = nn.SGD(
        net.trainable_params(),
        learning_rate=0.3,
        momentum=0.7,
        dampening=0.25,
        weight_decay=0.15,
    )
    for stat in optimizer.stat:  # zero: not the first step, so the accumulators count
        assign(stat, 0 * stat.asnumpy())
    batch = normal(rng, 4, 3, 12, 12), integers(rng, 5, 4)
    return training(net, cross_entropy(), optimizer, rng, *batch, signed=["accum"])


class Classifier(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(20, 16)
        self.layer = EncoderLayer(16, 2)
        self.head = nn.Dense(16, 5)

    def construct(self, ids):
        return self.head(self.layer(self.words(ids)).mean(axis=1))


@case
def train_transformer_adamw(rng):
    net = randomize(Classifier(), rng)
    optimizer = nn.AdamWeightDecay(
        net.trainable_params(),
        learning_rate=0.2,
        beta1=0.6,
        beta2=0.85,
        eps=0.05,
        weight_decay=0.12,
    )
    batch = integers(rng, 20, 3, 6), integers(rng, 5, 3)
    return training(
        net,
        cross_entropy(),
        optimizer,
        rng,
        *batch,
        signed=["moments1"],
        squared=["moments2"],
    )


class ReadAssignRead(nn.Cell):
    """Reads `value` before, between and after two writes; `stale` is used only after both."""

    def __init__(self):
        super().__init__()
        self.value = blank("value", 3, 4)
        self.total = blank("total", 3, 4)

    def construct(self, x, y):
        before = self.value * x
        stale = self.value + 0.5
        ops.assign(self.value, y)
        between = self.value * x
        ops.assign_add(self.value, before)
        ops.assign_sub(self.total, self.value)
        return before, between, self.value * stale


@case
def train_assign_order(rng):
    return Case(
        randomize(ReadAssignRead(), rng, gain=2.0),
        [normal(rng, 3, 4), normal(rng, 3, 4)],
        updates=True,
    )


class DataParallelStep(nn.Cell):
    """A training step that sums every gradient over the ranks before the update."""

    def __init__(self, loss, optimizer):
        super().__init__(auto_prefix=False)
        self.loss = loss
        self.optimizer = optimizer
        self.gradients = ops.value_and_grad(loss, None, optimizer.parameters)
        self.all_reduce = ops.AllReduce(group="hccl_world_group")
        self.each = ops.HyperMap()

    def construct(self, images, labels):
        loss, gradients = self.gradients(images, labels)
        self.optimizer(self.each(self.all_reduce, gradients))
        return loss


@case
def train_data_parallel(rng):
    net = randomize(LeNet(), rng)
    optimizer = nn.Momentum(net.trainable_params(), learning_rate=0.3, momentum=0.8)
    step = DataParallelStep(nn.WithLossCell(net, cross_entropy()), optimizer).set_train(
        True
    )
    return Case(
        step, [normal(rng, 4, 1, 32, 32), integers(rng, 10, 4)], runs_on_cpu=False
    )
