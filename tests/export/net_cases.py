"""Small inference networks."""

import mindspore as ms
import numpy as np
from casekit import blank, case, inference, integers, normal
from mindspore import Tensor, nn, ops


class LeNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.conv1 = nn.Conv2d(1, 4, 5, pad_mode="valid", has_bias=True)
        self.conv2 = nn.Conv2d(4, 8, 5, pad_mode="valid")
        self.pool = nn.MaxPool2d(2, 2)
        self.relu = nn.ReLU()
        self.flatten = nn.Flatten()
        self.fc1 = nn.Dense(8 * 5 * 5, 32)
        self.fc2 = nn.Dense(32, 20)
        self.fc3 = nn.Dense(20, 10)

    def construct(self, x):
        x = self.pool(self.relu(self.conv1(x)))
        x = self.pool(self.relu(self.conv2(x)))
        x = self.relu(self.fc1(self.flatten(x)))
        return self.fc3(self.relu(self.fc2(x)))


@case
def net_lenet(rng):
    return inference(LeNet(), rng, normal(rng, 2, 1, 32, 32))


def conv_bn(cin, cout, kernel, stride=1, group=1, activation=None):
    layers = [
        nn.Conv2d(
            cin, cout, kernel, stride, pad_mode="pad", padding=kernel // 2, group=group
        ),
        nn.BatchNorm2d(cout, eps=0.05, momentum=0.8),
    ]
    return nn.SequentialCell(layers + ([activation()] if activation else []))


class Residual(nn.Cell):
    def __init__(self, cin, cout, stride):
        super().__init__()
        self.first = conv_bn(cin, cout, 3, stride, activation=nn.ReLU)
        self.second = conv_bn(cout, cout, 3)
        self.shortcut = (
            conv_bn(cin, cout, 1, stride)
            if (stride, cin) != (1, cout)
            else nn.SequentialCell()
        )

    def construct(self, x):
        return ops.relu(self.second(self.first(x)) + self.shortcut(x))


class ResNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.stem = conv_bn(3, 8, 7, 2, activation=nn.ReLU)
        self.pool = nn.MaxPool2d(3, 2, pad_mode="same")
        self.blocks = nn.SequentialCell(
            Residual(8, 8, 1), Residual(8, 16, 2), Residual(16, 16, 1)
        )
        self.head = nn.Dense(16, 10)

    def construct(self, x):
        return self.head(self.blocks(self.pool(self.stem(x))).mean(axis=(2, 3)))


@case
def net_resnet(rng):
    return inference(ResNet(), rng, normal(rng, 2, 3, 32, 32))


class InvertedResidual(nn.Cell):
    def __init__(self, cin, cout, kernel, stride, activation):
        super().__init__()
        wide = 3 * cin
        self.body = nn.SequentialCell(
            conv_bn(cin, wide, 1, activation=activation),
            conv_bn(wide, wide, kernel, stride, group=wide, activation=activation),
            conv_bn(wide, cout, 1),
        )
        self.skip = stride == 1 and cin == cout

    def construct(self, x):
        return x + self.body(x) if self.skip else self.body(x)


@case
def net_mobilenet(rng):
    net = nn.SequentialCell(
        conv_bn(3, 8, 3, 2, activation=nn.HSwish),
        InvertedResidual(8, 8, 3, 1, nn.ReLU6),
        InvertedResidual(8, 12, 5, 2, nn.HSwish),
        nn.AvgPool2d(3, 3),
        nn.Flatten(),
        nn.Dropout(p=0.2),
        nn.Dense(12 * 2 * 2, 10),
    )
    # Large inputs, so that ReLU6 and HSwish reach their upper bends.
    return inference(net, rng, normal(rng, 2, 3, 24, 24, scale=5.0))


class EncoderLayer(nn.Cell):
    def __init__(self, width, heads):
        super().__init__()
        self.heads = heads
        self.scale = (width // heads) ** -0.5
        self.query, self.key, self.value, self.out = (
            nn.Dense(width, width) for _ in range(4)
        )
        self.norm1 = nn.LayerNorm((width,), epsilon=0.02)
        self.norm2 = nn.LayerNorm((width,), epsilon=0.06)
        self.mlp = nn.SequentialCell(
            nn.Dense(width, 2 * width), nn.GELU(), nn.Dense(2 * width, width)
        )
        self.scores = ops.BatchMatMul(transpose_b=True)
        self.mix = ops.BatchMatMul()
        self.softmax = nn.Softmax(axis=-1)

    def by_head(self, x):
        batch, length, _ = x.shape
        return x.reshape(batch, length, self.heads, -1).transpose(0, 2, 1, 3)

    def construct(self, x, bias=None):
        scores = (
            self.scores(self.by_head(self.query(x)), self.by_head(self.key(x)))
            * self.scale
        )
        if bias is not None:
            scores = scores + bias
        mixed = self.mix(self.softmax(scores), self.by_head(self.value(x)))
        x = self.norm1(x + self.out(mixed.transpose(0, 2, 1, 3).reshape(x.shape)))
        return self.norm2(x + self.mlp(x))


class Bert(nn.Cell):
    def __init__(self, width=24):
        super().__init__()
        self.words = nn.Embedding(50, width)
        self.segments = nn.Embedding(2, width)
        self.position_table = blank("position_table", 16, width)
        self.norm = nn.LayerNorm((width,), epsilon=0.1)
        self.layers = nn.CellList([EncoderLayer(width, 3) for _ in range(2)])
        self.pooler = nn.Dense(width, width, activation="tanh")

    def construct(self, ids, segments, mask):
        x = self.norm(
            self.words(ids)
            + self.segments(segments)
            + self.position_table[: ids.shape[1]]
        )
        bias = (1.0 - mask.astype(ms.float32)).expand_dims(1).expand_dims(1) * -10000.0
        for layer in self.layers:
            x = layer(x, bias)
        return x, self.pooler(x[:, 0])


@case
def net_bert(rng):
    mask = (np.arange(10) < np.array([[7], [9]])).astype(np.int32)
    return inference(
        Bert(), rng, integers(rng, 50, 2, 10), integers(rng, 2, 2, 10), mask
    )


class UNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.down1, self.down2, self.bottom = (
            self.stage(2, 4),
            self.stage(4, 8),
            self.stage(8, 12),
        )
        self.pool = nn.MaxPool2d(2, 2)
        self.deconv = nn.Conv2dTranspose(12, 8, 2, stride=2, has_bias=True)
        self.up2, self.up1 = self.stage(16, 6), self.stage(10, 4)
        self.head = nn.Conv2d(4, 3, 1, has_bias=True)
        self.nearest = ops.ResizeNearestNeighbor((24, 20))

    @staticmethod
    def stage(cin, cout):
        return nn.SequentialCell(
            nn.Conv2d(cin, cout, 3, pad_mode="same", has_bias=True), nn.ReLU()
        )

    def construct(self, x):
        skip1 = self.down1(x)
        skip2 = self.down2(self.pool(skip1))
        x = self.deconv(self.bottom(self.pool(skip2)))
        x = self.up2(ops.concat((skip2, x), axis=1))
        x = ops.interpolate(x, size=(16, 12), mode="bilinear", align_corners=True)
        logits = self.head(self.up1(ops.concat((skip1, x), axis=1)))
        return logits, self.nearest(ops.sigmoid(logits))


@case
def net_unet(rng):
    return inference(UNet(), rng, normal(rng, 1, 2, 16, 12), gain=1.4)


def mlp(dtype=ms.float32):
    return nn.SequentialCell(
        nn.Dense(12, 24, dtype=dtype),
        nn.ReLU(),
        nn.Dense(24, 18, dtype=dtype),
        nn.Tanh(),
        nn.Dense(18, 5, dtype=dtype),
    )


@case
def net_mlp_fp16(rng):
    return inference(
        mlp(ms.float16), rng, normal(rng, 4, 12, dtype=np.float16), gain=1.4
    )


@case
def net_external_weights(rng):
    return inference(mlp(), rng, normal(rng, 4, 12), gain=1.4, external_weights=True)


class AnyBatch(nn.Cell):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(2, 4, 3, pad_mode="valid", has_bias=True)
        self.head = nn.Dense(4 * 6 * 6, 5)

    def construct(self, x):
        x = ops.relu(self.conv(x))
        return self.head(x.reshape(x.shape[0], -1))


@case
def net_dynamic_batch(rng):
    placeholder = Tensor(shape=[None, 2, 8, 8], dtype=ms.float32)
    return inference(
        AnyBatch(), rng, normal(rng, 3, 2, 8, 8), export_inputs=[placeholder]
    )


class Variadic(nn.Cell):
    """Operators with a variable number of inputs or outputs, and a nested result."""

    def __init__(self):
        super().__init__()
        self.dense = nn.Dense(7, 12)
        self.split = ops.Split(axis=1, output_num=3)

    def construct(self, x, y):
        a, b, c = self.split(self.dense(x))
        total = ops.addn((a, b * y, c, y))
        return ops.concat((c, total, a), axis=-1), (
            ops.stack((b, y, total), axis=1),
            total,
        )


@case
def net_split_concat(rng):
    return inference(Variadic(), rng, normal(rng, 2, 7), normal(rng, 2, 4))


class Branch(nn.Cell):
    def __init__(self):
        super().__init__()
        self.high = nn.Dense(6, 6)
        self.low = nn.Dense(6, 6)

    def construct(self, x):
        if x.sum() > 0:
            y = ops.tanh(self.high(x))
        else:
            y = ops.relu(self.low(x)) - x
        return y * 1.5


class BothBranches(nn.Cell):
    def __init__(self):
        super().__init__()
        self.branch = Branch()

    def construct(self, x, y):
        return self.branch(x), self.branch(y)


@case
def net_if(rng):
    # The first input takes the true branch, the second the false one.
    return inference(BothBranches(), rng, normal(rng, 3, 6) + 1, normal(rng, 3, 6) - 1)


class Loop(nn.Cell):
    def __init__(self):
        super().__init__()
        self.dense = nn.Dense(6, 6)

    def construct(self, x, steps):
        i = Tensor(0, ms.int32)
        while i < steps:
            x = 0.7 * x + ops.tanh(self.dense(x))
            i = i + 1
        return x, i


@case
def net_while(rng):
    return inference(Loop(), rng, normal(rng, 3, 6), np.array(4, np.int32))


def scaled_difference(a, b):
    return (1.5 * a - 0.25 * b).astype(np.float32)


class WithCustom(nn.Cell):
    def __init__(self, op):
        super().__init__()
        self.dense = nn.Dense(6, 4)
        self.op = op

    def construct(self, x, y):
        return ops.tanh(self.op(self.dense(x), y))


@case
def net_custom_op(rng):
    op = ops.Custom(
        scaled_difference, lambda a, _: a, lambda a, _: a, func_type="pyfunc"
    )
    op.add_prim_attr(
        "imply_path", "net_cases.py"
    )  # by default this file's absolute path
    return inference(WithCustom(op), rng, normal(rng, 3, 6), normal(rng, 3, 4))


class WeightedSum(ops.PrimitiveWithInfer):
    """A primitive MindSpore has no kernel for; it stands for alpha * a + beta * b."""

    @ops.prim_attr_register
    def __init__(self, alpha, beta):
        self.init_prim_io_names(inputs=["a", "b"], outputs=["y"])

    def infer_shape(self, a, b):
        return a

    def infer_dtype(self, a, b):
        return a


@case
def net_user_primitive(rng):
    net = WithCustom(WeightedSum(alpha=1.5, beta=-0.25))
    return inference(net, rng, normal(rng, 3, 6), normal(rng, 3, 4), runs_on_cpu=False)
