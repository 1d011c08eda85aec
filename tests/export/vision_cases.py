"""Small versions of the image, audio and video networks that people deploy."""

import mindspore as ms
from casekit import blank, case, inference, normal
from mindspore import Tensor, nn, ops
from net_cases import conv_bn


class SqueezeExcite(nn.Cell):
    def __init__(self, width):
        super().__init__()
        self.body = conv_bn(width, width, 3, group=width, activation=nn.SiLU)
        self.gate = nn.SequentialCell(
            nn.AdaptiveAvgPool2d(1),
            nn.Conv2d(width, 2, 1, has_bias=True),
            nn.PReLU(2),
            nn.Conv2d(2, width, 1, has_bias=True),
            nn.HSigmoid(),
        )

    def construct(self, x):
        y = self.body(x)
        return x + y * self.gate(y)


def efficient_net():
    return nn.SequentialCell(
        conv_bn(3, 6, 3, 2, activation=nn.Mish),
        SqueezeExcite(6),
        nn.AvgPool2d(3, 2, pad_mode="same"),
        nn.Flatten(),
        nn.Dense(6 * 3 * 3, 5),
    )


@case
def zoo_efficientnet(rng):
    net = nn.SequentialCell(efficient_net(), nn.Softmax())
    return inference(net, rng, normal(rng, 2, 3, 12, 10))


class ShuffleNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(3, 8, 3, pad_mode="pad", padding=2, dilation=2)
        self.pool = nn.MaxPool2d(3, 2, pad_mode="pad", padding=1)
        self.branch = conv_bn(4, 4, 3, group=2, activation=nn.LeakyReLU)
        self.head = nn.Dense(8, 5)

    def construct(self, x):
        left, right = ops.chunk(self.pool(self.stem(x)), 2, 1)
        x = ops.cat((left, self.branch(right)), 1)
        n, c, h, w = x.shape
        x = x.view(n, 2, c // 2, h, w).swapaxes(1, 2).reshape(n, c, h, w)
        logits = self.head(x.amax((2, 3)))
        return ops.log_softmax(logits), logits.argmax(1), ops.topk(logits, 2)


@case
def zoo_shufflenet(rng):
    return inference(ShuffleNet(), rng, normal(rng, 2, 3, 9, 8))


class VisionTransformer(nn.Cell):
    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2d(3, 8, 4, 4, has_bias=True)
        self.token = blank("token", 1, 1, 8)
        self.position_table = blank("position_table", 1, 7, 8)
        self.encoder = nn.TransformerEncoderLayer(
            8, 2, 12, dropout=0.0, activation="gelu", batch_first=True, norm_first=True
        )
        self.head = nn.Dense(8, 5)

    def construct(self, x):
        x = self.patches(x).flatten(start_dim=2).permute(0, 2, 1)
        x = ops.cat((ops.tile(self.token, (x.shape[0], 1, 1)), x), 1)
        return self.head(self.encoder(x + self.position_table)[:, 0])


@case
def zoo_vit(rng):
    return inference(VisionTransformer(), rng, normal(rng, 2, 3, 8, 12))


class Yolo(nn.Cell):
    """Focus stem, pyramid pooling, a top-down path, and boxes decoded on the grid."""

    def __init__(self):
        super().__init__()
        self.stem = conv_bn(12, 4, 3, activation=nn.SiLU)
        self.down = conv_bn(4, 4, 3, 2, activation=nn.SiLU)
        self.pool = nn.MaxPool2d(3, 1, pad_mode="same")
        self.head = nn.Conv2d(12, 14, 1, has_bias=True)
        self.anchors = Tensor([[[[3.0, 2.0]]], [[[1.5, 4.0]]]])

    def construct(self, x):
        corners = (
            x[..., ::2, ::2],
            x[..., 1::2, ::2],
            x[..., ::2, 1::2],
            x[..., 1::2, 1::2],
        )
        fine = self.stem(ops.cat(corners, 1))
        coarse = self.down(fine)
        coarse = ops.cat((coarse, self.pool(coarse)), 1)
        merged = ops.cat((fine, ops.interpolate(coarse, size=(4, 6))), 1)
        raw = self.head(merged).view(1, 2, 7, 4, 6).permute(0, 1, 3, 4, 2).sigmoid()
        rows, columns = ops.meshgrid(ops.arange(4), ops.arange(6), indexing="ij")
        grid = ops.stack((columns, rows), -1).astype(ms.float32)
        centre = raw[..., :2] * 2 - 0.5 + grid
        size = (raw[..., 2:4] * 2) ** 2 * self.anchors
        boxes = (
            ops.cat((centre - size / 2, centre + size / 2), -1)
            .clamp(0, 6)
            .reshape(-1, 4)
        )
        scores, labels = ops.max((raw[..., 4:5] * raw[..., 5:]).reshape(-1, 2), 1)
        best, order = ops.topk(scores, 5)
        return boxes[order], best, labels[order]


@case
def zoo_yolo(rng):
    return inference(Yolo(), rng, normal(rng, 1, 3, 8, 12))


class TwoStageDetector(nn.Cell):
    def __init__(self):
        super().__init__()
        self.backbone = conv_bn(3, 4, 3, activation=nn.ReLU)
        self.proposals = nn.Conv2d(4, 3, 4, 4, has_bias=True)
        self.suppress = ops.NMSWithMask(0.3)
        self.align = ops.ROIAlign(2, 2, 1.0, 2)
        self.head = nn.Dense(16, 3)
        self.anchors = Tensor(
            [[0.0, 0, 4, 4], [1, 0, 5, 4], [0, 3, 4, 7], [3, 3, 7, 7]]
        )

    def construct(self, x):
        features = self.backbone(x)
        raw = self.proposals(features).reshape(3, 4).T
        shift = ops.tanh(raw[:, :2]).tile((1, 2)) * 0.5
        scores, order = ops.sort(ops.sigmoid(raw[:, 2]), descending=True)
        boxes = (self.anchors + shift).clip(0, 7)[order]
        kept, _, mask = self.suppress(ops.cat((boxes, scores[:, None]), 1))
        regions = ops.cat((ops.zeros((4, 1)), kept[:, :4]), 1)
        return self.head(self.align(features, regions).flatten(start_dim=1)), mask


@case
def zoo_two_stage_detector(rng):
    return inference(TwoStageDetector(), rng, normal(rng, 1, 3, 8, 8))


class DeepLab(nn.Cell):
    def __init__(self):
        super().__init__()
        self.stem = conv_bn(3, 4, 3, 2, activation=nn.ELU)
        self.atrous = nn.CellList([nn.Conv2d(4, 2, 3, dilation=d) for d in (1, 2)])
        self.norm = nn.GroupNorm(2, 8)
        self.up = nn.Conv2dTranspose(8, 3, 3, 2)

    def construct(self, x):
        y = self.stem(x)
        context = y.mean((2, 3), keep_dims=True).broadcast_to(y.shape)
        y = self.norm(ops.cat([conv(y) for conv in self.atrous] + [context], 1))
        return ops.interpolate(self.up(y), size=(11, 9), mode="bilinear")


@case
def zoo_deeplab(rng):
    return inference(DeepLab(), rng, normal(rng, 2, 3, 8, 6))


class SuperResolution(nn.Cell):
    def __init__(self):
        super().__init__()
        self.pad = nn.ReflectionPad2d(1)
        self.first = nn.Conv2d(1, 4, 3, pad_mode="valid")
        self.second = nn.Conv2d(4, 4, 3, stride=2, pad_mode="same")

    def construct(self, x):
        y = self.second(ops.softplus(self.first(self.pad(x))))
        return ops.pixel_shuffle(y, 2).tanh()


@case
def zoo_super_resolution(rng):
    return inference(SuperResolution(), rng, normal(rng, 1, 1, 6, 8))


@case
def zoo_any_image_size(rng):
    net = nn.SequentialCell(
        nn.Conv2d(3, 4, 3, stride=2, pad_mode="same"),
        nn.BatchNorm2d(4),
        nn.ReLU(),
        nn.MaxPool2d(2, 2),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Dense(4, 3),
    )
    placeholder = Tensor(shape=[None, 3, None, None], dtype=ms.float32)
    return inference(net, rng, normal(rng, 2, 3, 9, 12), export_inputs=[placeholder])


def audio_net():
    return nn.SequentialCell(
        nn.Conv1d(2, 4, 5, 2, has_bias=True),
        nn.BatchNorm1d(4),
        nn.GELU(approximate=False),
        nn.MaxPool1d(2, 2),
        nn.ConstantPad1d((2, 0), 0.0),
        nn.Conv1d(4, 4, 2, pad_mode="valid", dilation=2),
        nn.Conv1dTranspose(4, 2, 4, 2),
        nn.AvgPool1d(3, 3),
    )


@case
def zoo_audio_1d(rng):
    return inference(audio_net(), rng, normal(rng, 2, 2, 24))


def video_net():
    return nn.SequentialCell(
        nn.Conv3d(2, 3, 3, pad_mode="pad", padding=1, has_bias=True),
        nn.BatchNorm3d(3),
        nn.ReLU(),
        nn.MaxPool3d((1, 2, 2), (1, 2, 2)),
        nn.Conv3dTranspose(3, 2, 2, 2),
        nn.AvgPool3d(2, 2),
    )


@case
def zoo_video_3d(rng):
    return inference(video_net(), rng, normal(rng, 2, 2, 3, 4, 6))
