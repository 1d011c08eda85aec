"""ResNet-50 and BERT-base in MindSpore, with random weights, for the benchmarks.

    python benchmarks/networks.py resnet50 OUT_DIR [--train] [--batch N]

The layers are those of He et al., "Deep Residual Learning for Image Recognition", and
Devlin et al., "BERT". Run it as a program: MindSpore writes into the working directory.
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import Tensor, nn, ops

SEQUENCE_LENGTH = 128


def conv_bn(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Cell:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, "pad", padding=kernel // 2)
    return nn.SequentialCell(conv, nn.BatchNorm2d(outputs))


class Bottleneck(nn.Cell):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.reduce = conv_bn(inputs, width, 1)
        self.spatial = conv_bn(width, width, 3, stride)
        self.expand = conv_bn(width, 4 * width, 1)
        self.projects = stride != 1 or inputs != 4 * width
        if self.projects:
            self.shortcut = conv_bn(inputs, 4 * width, 1, stride)

    def construct(self, x: Tensor) -> Tensor:
        y = self.expand(ops.relu(self.spatial(ops.relu(self.reduce(x)))))
        return ops.relu(y + (self.shortcut(x) if self.projects else x))


class ResNet50(nn.Cell):
    def __init__(self) -> None:
        super().__init__()
        self.stem = conv_bn(3, 64, 7, 2)
        self.pool = nn.MaxPool2d(3, 2, pad_mode="same")
        blocks, inputs = [], 64
        for width, count in ((64, 3), (128, 4), (256, 6), (512, 3)):
            for index in range(count):
                stride = 2 if index == 0 and width > 64 else 1
                blocks.append(Bottleneck(inputs, width, stride))
                inputs = 4 * width
        self.blocks = nn.SequentialCell(blocks)
        self.head = nn.Dense(inputs, 1000)

    def construct(self, images: Tensor) -> Tensor:
        features = self.blocks(self.pool(ops.relu(self.stem(images))))
        return self.head(features.mean(axis=(2, 3)))


class Encoder(nn.Cell):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.scale = (width // heads) ** -0.5
        self.query = nn.Dense(width, width)
        self.key = nn.Dense(width, width)
        self.value = nn.Dense(width, width)
        self.project = nn.Dense(width, width)
        self.attention_norm = nn.LayerNorm((width,))
        self.widen = nn.Dense(width, 4 * width, activation="gelu")
        self.narrow = nn.Dense(4 * width, width)
        self.output_norm = nn.LayerNorm((width,))
        self.scores = ops.BatchMatMul(transpose_b=True)
        self.mix = ops.BatchMatMul()
        self.softmax = nn.Softmax()

    def split(self, x: Tensor) -> Tensor:
        batch, length, _ = x.shape
        return x.reshape(batch, length, self.heads, -1).transpose(0, 2, 1, 3)

    def construct(self, x: Tensor) -> Tensor:
        scores = self.scores(self.split(self.query(x)), self.split(self.key(x)))
        mixed = self.mix(self.softmax(scores * self.scale), self.split(self.value(x)))
        merged = mixed.transpose(0, 2, 1, 3).reshape(x.shape)
        x = self.attention_norm(x + self.project(merged))
        return self.output_norm(x + self.narrow(self.widen(x)))


class BertBase(nn.Cell):
    """With a two-class head, for sequences of one segment and no padding."""

    def __init__(self, width: int = 768) -> None:
        super().__init__()
        self.words = nn.Embedding(30522, width)
        self.positions = nn.Embedding(512, width)
        self.segments = nn.Embedding(2, width)
        self.norm = nn.LayerNorm((width,))
        self.encoders = nn.SequentialCell([Encoder(width, 12) for _ in range(12)])
        self.pooler = nn.Dense(width, width, activation="tanh")
        self.head = nn.Dense(width, 2)
        self.position_ids = Tensor(np.arange(SEQUENCE_LENGTH, dtype=np.int32)[None])
        self.segment_ids = Tensor(np.zeros((1, SEQUENCE_LENGTH), np.int32))

    def construct(self, ids: Tensor) -> Tensor:
        places = self.positions(self.position_ids) + self.segments(self.segment_ids)
        x = self.encoders(self.norm(self.words(ids) + places))
        return self.head(self.pooler(x.mean(axis=1)))


def export(name: str, folder: Path, *, train: bool, batch: int) -> None:
    """Write `folder/<name>.mindir`: the network, or a step of SGD with momentum on it."""
    ms.set_context(mode=ms.GRAPH_MODE)
    ms.set_seed(0)
    if name == "resnet50":
        net, inputs = ResNet50(), [np.zeros((batch, 3, 224, 224), np.float32)]
    else:
        net, inputs = BertBase(), [np.zeros((batch, SEQUENCE_LENGTH), np.int32)]
    if train:
        loss = nn.SoftmaxCrossEntropyWithLogits(sparse=True, reduction="mean")
        optimizer = nn.Momentum(net.trainable_params(), 0.01, 0.9)
        net = nn.TrainOneStepCell(nn.WithLossCell(net, loss), optimizer)
        inputs.append(np.zeros(batch, np.int32))
    net.set_train(train)
    file_name = str(folder / name)
    ms.export(net, *map(Tensor, inputs), file_name=file_name, file_format="MINDIR")


def main() -> None:
    parser = argparse.ArgumentParser(description="Export a network as MindIR.")
    parser.add_argument("name", choices=["resnet50", "bert_base"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--train", action="store_true", help="a whole training step")
    parser.add_argument("--batch", type=int, default=1)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    os.chdir(args.folder)
    export(args.name, Path.cwd(), train=args.train, batch=args.batch)


if __name__ == "__main__":
    main()
