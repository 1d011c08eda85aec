"""One small graph per primitive."""

import mindspore as ms
import numpy as np
from casekit import Case, case, normal, positive
from mindspore import Parameter, ParameterTuple, Tensor, nn, ops
from mindspore.ops.operations import _grad_ops, array_ops, nn_ops

SHAPE = (5, 4)
ROWS = np.array(
    [3, 0, 4], np.int32
)  # distinct and unsorted; rows 1 and 2 stay untouched


def scalars(*values):
    return [np.array(value, np.float32) for value in values]


class Apply(nn.Cell):
    """Calls `op(*inputs, *constants)`."""

    def __init__(self, op, *constants):
        super().__init__()
        self.op = op
        self.constants = constants

    def construct(self, *inputs):
        return self.op(*inputs, *self.constants)


class Update(nn.Cell):
    """Calls `op(*parameters, *inputs, *constants)` and returns what the op returns."""

    def __init__(self, op, slots, constants=()):
        super().__init__()
        self.op = op
        self.slots = ParameterTuple(
            Parameter(Tensor(value), name=name) for name, value in slots.items()
        )
        self.constants = constants

    def construct(self, *inputs):
        return self.op(*self.slots, *inputs, *self.constants)


class UpdateThenRead(Update):
    """Returns the updated `var`, for ops whose CPU kernel never fills its own outputs."""

    def construct(self, *inputs):
        self.op(*self.slots, *inputs, *self.constants)
        return self.slots[0]


class Both(nn.Cell):
    """Two updates with different attributes, fed the same inputs."""

    def __init__(self, first, second):
        super().__init__()
        self.first = first
        self.second = second

    def construct(self, *inputs):
        return self.first(*inputs), self.second(*inputs)


def random_slots(rng, names, shape=SHAPE):
    """`names` lists the parameters in order; a leading + asks for positive values."""
    return {
        n.lstrip("+"): (positive if n[0] == "+" else normal)(rng, *shape)
        for n in names.split()
    }


def update(rng, op, names, inputs, **options):
    return Case(Update(op, random_slots(rng, names)), inputs, updates=True, **options)


def with_and_without_slot_update(rng, op_class, inputs, **attrs):
    first, second = (
        Update(op_class(update_slots=u, **attrs), random_slots(rng, "var +accum"))
        for u in (True, False)
    )
    return Case(Both(first, second), inputs, updates=True)


def grad(rng):
    return normal(rng, *SHAPE)


def sparse_grad(rng):
    return [normal(rng, len(ROWS), SHAPE[1]), ROWS]


# Optimizer updates


@case
def op_ApplyMomentum(rng):
    # use_nesterov keeps its default: the CPU kernel ignores it.
    lr, momentum = scalars(0.3, 0.8)
    return update(
        rng, ops.ApplyMomentum(use_locking=True), "var accum", [lr, grad(rng), momentum]
    )


@case
def op_LARSUpdate(rng):
    w, g = grad(rng), grad(rng)
    op = ops.LARSUpdate(epsilon=0.4, hyperpara=0.6, use_clip=True)
    # w_square_sum, g_square_sum, weight_decay, learning_rate
    return Case(
        Apply(op),
        [w, g, *scalars((w * w).sum(), (g * g).sum(), 0.2, 0.9)],
        runs_on_cpu=False,
    )


@case
def op_Adam(rng):
    # beta1_power, beta2_power, lr, beta1, beta2, epsilon
    hyper = scalars(0.343, 0.729, 0.25, 0.7, 0.9, 0.1)
    net = UpdateThenRead(
        ops.Adam(use_locking=True, use_nesterov=True), random_slots(rng, "var m +v")
    )
    return Case(net, [*hyper, grad(rng)], updates=True)


@case
def op_ApplyAdagrad(rng):
    # update_slots keeps its default: the CPU kernel ignores it.
    return update(rng, ops.ApplyAdagrad(), "var +accum", [*scalars(0.3), grad(rng)])


@case
def op_ApplyAdagradV2(rng):
    return with_and_without_slot_update(
        rng, ops.ApplyAdagradV2, [*scalars(0.35), grad(rng)], epsilon=0.2
    )


@case
def op_ApplyAddSign(rng):
    # lr, alpha, sign_decay, beta
    return update(
        rng, ops.ApplyAddSign(), "var m", [*scalars(0.3, 1.2, 0.6, 0.8), grad(rng)]
    )


@case
def op_SparseApplyAdagradV2(rng):
    # The documented step divides by sqrt(accum) + epsilon, the CPU kernel by sqrt(accum + epsilon).
    # The two are equal where the new accum is ((1 - epsilon) / 2) ** 2, so aim for that.
    epsilon = 0.2
    gradient = rng.uniform(-0.38, 0.38, (len(ROWS), SHAPE[1])).astype(np.float32)
    slots = random_slots(rng, "var +accum")
    slots["accum"][ROWS] = ((1 - epsilon) / 2) ** 2 - gradient**2
    op = ops.SparseApplyAdagradV2(lr=0.7, epsilon=epsilon, use_locking=True)
    return Case(Update(op, slots), [gradient, ROWS], updates=True)


@case
def op_ApplyAdadelta(rng):
    # lr, rho, epsilon
    return update(
        rng,
        ops.ApplyAdadelta(),
        "var +accum +accum_update",
        [*scalars(0.4, 0.7, 0.15), grad(rng)],
    )


@case
def op_ApplyAdaMax(rng):
    # beta1_power, lr, beta1, beta2, epsilon
    return update(
        rng,
        ops.ApplyAdaMax(),
        "var m +v",
        [*scalars(0.49, 0.3, 0.7, 0.85, 0.1), grad(rng)],
    )


@case
def op_ApplyGradientDescent(rng):
    return update(rng, ops.ApplyGradientDescent(), "var", [*scalars(0.3), grad(rng)])


@case
def op_ApplyPowerSign(rng):
    # lr, logbase, sign_decay, beta
    return update(
        rng, ops.ApplyPowerSign(), "var m", [*scalars(0.3, 1.4, 0.6, 0.8), grad(rng)]
    )


@case
def op_ApplyProximalGradientDescent(rng):
    # alpha, l1, l2
    return update(
        rng,
        ops.ApplyProximalGradientDescent(),
        "var",
        [*scalars(0.4, 0.7, 0.25), grad(rng)],
    )


class TwoSGD(nn.Cell):
    """Dampening and Nesterov exclude each other, and a positive `stat` marks the first step."""

    def __init__(self, rng):
        super().__init__()
        self.damped = ops.SGD(dampening=0.25, weight_decay=0.15)
        self.nesterov = ops.SGD(weight_decay=0.45, nesterov=True)
        self.var_a = Parameter(Tensor(grad(rng)), name="var_a")
        self.accum_a = Parameter(Tensor(grad(rng)), name="accum_a")
        self.stat_a = Parameter(Tensor(np.zeros(SHAPE, np.float32)), name="stat_a")
        self.var_b = Parameter(Tensor(grad(rng)), name="var_b")
        self.accum_b = Parameter(Tensor(grad(rng)), name="accum_b")
        self.stat_b = Parameter(Tensor(np.ones(SHAPE, np.float32)), name="stat_b")

    def construct(self, gradient, lr, momentum):
        a = self.damped(self.var_a, gradient, lr, self.accum_a, momentum, self.stat_a)
        b = self.nesterov(self.var_b, gradient, lr, self.accum_b, momentum, self.stat_b)
        return a, b


@case
def op_SGD(rng):
    return Case(TwoSGD(rng), [grad(rng), *scalars(0.3, 0.8)], updates=True)


@case
def op_SparseApplyAdagrad(rng):
    return with_and_without_slot_update(
        rng, ops.SparseApplyAdagrad, sparse_grad(rng), lr=0.3, use_locking=True
    )


@case
def op_ApplyProximalAdagrad(rng):
    # lr, l1, l2
    op = ops.ApplyProximalAdagrad(use_locking=True)
    return update(rng, op, "var +accum", [*scalars(0.4, 0.7, 0.25), grad(rng)])


@case
def op_SparseApplyProximalAdagrad(rng):
    op = ops.SparseApplyProximalAdagrad(use_locking=True)
    return update(
        rng,
        op,
        "var +accum",
        [*scalars(0.4, 0.7, 0.25), *sparse_grad(rng)],
        runs_on_cpu=False,
    )


@case
def op_SparseApplyFtrl(rng):
    op = ops.SparseApplyFtrl(lr=0.8, l1=0.3, l2=0.15, lr_power=-0.6, use_locking=True)
    return update(rng, op, "var +accum linear", sparse_grad(rng))


@case
def op_SparseApplyFtrlV2(rng):
    op = ops.SparseApplyFtrlV2(
        lr=0.8, l1=0.3, l2=0.15, l2_shrinkage=0.2, lr_power=-0.6, use_locking=True
    )
    return update(rng, op, "var +accum linear", sparse_grad(rng), runs_on_cpu=False)


@case
def op_ApplyFtrl(rng):
    # The CPU kernel takes sign(linear) to be +1 always. Choose `linear` so that it ends up
    # above -l1, where that is harmless; some entries land within l1 of zero and clear `var`.
    lr, l1, l2, lr_power = 0.8, 0.3, 0.15, -0.6
    gradient, slots = grad(rng), random_slots(rng, "var +accum")
    growth = (slots["accum"] + gradient**2) ** -lr_power - slots["accum"] ** -lr_power
    target = rng.permutation(
        np.linspace(-0.25, 2.5, gradient.size, dtype=np.float32)
    ).reshape(SHAPE)
    slots["linear"] = target - gradient + growth / lr * slots["var"]
    inputs = [gradient, *scalars(lr, l1, l2, lr_power)]
    return Case(Update(ops.ApplyFtrl(use_locking=True), slots), inputs, updates=True)


@case
def op_ApplyRMSProp(rng):
    # Under eight elements: the CPU kernel's vector path adds epsilon outside the square root.
    shape = (2, 3)
    slots = random_slots(rng, "var +mean_square moment", shape)
    # rho, momentum, epsilon as constants; lr as an input
    net = UpdateThenRead(
        ops.ApplyRMSProp(use_locking=True), slots, constants=(0.7, 0.55, 0.2)
    )
    return Case(net, [*scalars(0.3), normal(rng, *shape)], updates=True)


@case
def op_ApplyCenteredRMSProp(rng):
    # mean_square has to stay above mean_gradient squared
    mean_gradient = normal(rng, *SHAPE, scale=0.5)
    slots = {
        "var": grad(rng),
        "mean_gradient": mean_gradient,
        "mean_square": mean_gradient**2 + positive(rng, *SHAPE),
        "moment": grad(rng),
    }
    # lr, rho, momentum, epsilon
    inputs = [grad(rng), *scalars(0.3, 0.7, 0.55, 0.2)]
    return Case(
        UpdateThenRead(ops.ApplyCenteredRMSProp(use_locking=True), slots),
        inputs,
        updates=True,
    )


# Summaries


class Summarize(nn.Cell):
    """Records an intermediate value and returns something computed from it."""

    def __init__(self, op):
        super().__init__()
        self.op = op

    def construct(self, x, y):
        difference = x - y
        self.op("difference", difference)
        return difference * x


@case
def op_ScalarSummary(rng):
    return Case(Summarize(ops.ScalarSummary()), scalars(1.3, 0.4))


@case
def op_ImageSummary(rng):
    return Case(
        Summarize(ops.ImageSummary()),
        [normal(rng, 1, 3, 4, 5), normal(rng, 1, 3, 4, 5)],
    )


@case
def op_TensorSummary(rng):
    return Case(Summarize(ops.TensorSummary()), [grad(rng), grad(rng)])


@case
def op_HistogramSummary(rng):
    return Case(Summarize(ops.HistogramSummary()), [grad(rng), grad(rng)])


# Array operators


@case
def op_DataFormatDimMap(rng):
    op = ops.DataFormatDimMap(src_format="NCHW", dst_format="NHWC")
    return Case(Apply(op), [rng.permutation(np.arange(-4, 4, dtype=np.int32))])


def with_unknown_dims(op, rng):
    """With a static shape the compiler folds shape queries into constants."""
    placeholder = Tensor(shape=[None, 3, None], dtype=ms.float32)
    return Case(Apply(op), [normal(rng, 2, 3, 5)], export_inputs=[placeholder])


@case
def op_Shape(rng):
    return with_unknown_dims(ops.Shape(), rng)


@case
def op_TensorShape(rng):
    return with_unknown_dims(ops.TensorShape(), rng)


@case
def op_Reshape(rng):
    return Case(Apply(ops.Reshape(), (4, -1, 2)), [normal(rng, 2, 3, 4)])


@case
def op_FlattenGrad(rng):
    return Case(Apply(_grad_ops.FlattenGrad(), (2, 3, 4)), [normal(rng, 2, 12)])


@case
def op_TransShape(rng):
    return Case(
        Apply(array_ops.TransShape(), (4, 6)), [normal(rng, 2, 3, 4)], runs_on_cpu=False
    )


PADDINGS = np.array([[0, 0], [0, 0], [1, 2], [3, 1]], np.int64)


class BothModes(nn.Cell):
    def __init__(self, op_class):
        super().__init__()
        self.reflect = op_class(mode="REFLECT")
        self.symmetric = op_class(mode="SYMMETRIC")
        self.paddings = Tensor(PADDINGS)

    def construct(self, x):
        return self.reflect(x, self.paddings), self.symmetric(x, self.paddings)


@case
def op_MirrorPad(rng):
    return Case(BothModes(nn_ops.MirrorPad), [normal(rng, 2, 2, 4, 5)])


@case
def op_MirrorPadGrad(rng):
    return Case(BothModes(_grad_ops.MirrorPadGrad), [normal(rng, 2, 2, 7, 9)])


@case
def op_ExpandDims(rng):
    return Case(Apply(ops.ExpandDims(), -2), [normal(rng, 2, 3, 4)])


@case
def op_Squeeze(rng):
    return Case(Apply(ops.Squeeze(axis=(0, -1))), [normal(rng, 1, 3, 1, 4, 1)])


@case
def op_ReverseSequence(rng):
    op = ops.ReverseSequence(seq_dim=2, batch_dim=1)
    return Case(Apply(op), [normal(rng, 2, 3, 5), np.array([4, 2, 5], np.int32)])


class EditDistance(nn.Cell):
    def __init__(self):
        super().__init__()
        self.op = ops.EditDistance(normalize=False)
        self.hypothesis_shape = Tensor(np.array([2, 2, 4], np.int64))
        self.truth_shape = Tensor(np.array([2, 2, 5], np.int64))

    def construct(
        self, hypothesis_indices, hypothesis_values, truth_indices, truth_values
    ):
        return self.op(
            hypothesis_indices,
            hypothesis_values,
            self.hypothesis_shape,
            truth_indices,
            truth_values,
            self.truth_shape,
        )


@case
def op_EditDistance(rng):
    def sparse(lengths):
        indices = [
            (i, j, k)
            for (i, j), length in np.ndenumerate(lengths)
            for k in range(length)
        ]
        return [
            np.array(indices, np.int64),
            rng.integers(1, 4, len(indices)).astype(np.float32),
        ]

    return Case(EditDistance(), [*sparse([[3, 4], [1, 2]]), *sparse([[2, 5], [4, 3]])])
