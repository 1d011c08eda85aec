"""Shared machinery for building cases: seeding, exporting, running, saving."""

from __future__ import annotations

import argparse
import multiprocessing
import os
import shutil
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn
from mindspore.train import serialization

BUILDERS = {}


@dataclass
class Case:
    """A network, the arrays to call it with, and how to record it."""

    net: nn.Cell
    inputs: list
    updates: bool = False  # the call changes parameters: write state.npz
    runs_on_cpu: bool = True  # False: MindSpore exports it but has no CPU kernel
    export_inputs: list | None = None  # placeholders, for dynamic shapes
    external_weights: bool = False
    # The same network in another spelling, run in place of one that has no CPU kernels.
    twin: nn.Cell | None = None


def case(builder):
    """Register `builder(rng) -> Case` under the function's name."""
    BUILDERS[builder.__name__] = builder
    return builder


def normal(rng, *shape, scale=1.0, dtype=np.float32):
    return np.asarray(rng.standard_normal(shape) * scale, dtype)


def positive(rng, *shape):
    return np.asarray(rng.uniform(0.5, 1.5, shape), np.float32)


def integers(rng, high, *shape):
    return rng.integers(0, high, shape).astype(np.int32)


def blank(name, *shape):
    """A parameter for `randomize` to fill."""
    return Parameter(Tensor(np.zeros(shape, np.float32)), name=name)


def assign(param, value):
    param.set_data(Tensor(np.asarray(value).reshape(param.shape), param.dtype))


def randomize(net, rng, gain=1.0):
    """Fill every parameter so that activations stay near unit size."""
    for name, param in net.parameters_and_names():
        leaf, shape = name.rsplit(".", 1)[-1], param.shape
        if leaf in ("gamma", "moving_variance", "running_var") or (
            leaf == "weight" and len(shape) == 1
        ):
            value = positive(rng, *shape)
        elif len(shape) <= 1:
            value = normal(rng, *shape, scale=0.3)
        elif leaf.endswith("table"):
            value = normal(rng, *shape)
        else:
            value = normal(rng, *shape, scale=gain / np.sqrt(np.prod(shape[1:])))
        assign(param, value)
    return net


def inference(net, rng, *inputs, gain=1.0, **options):
    randomize(net, rng, gain).set_train(False)
    return Case(net, list(inputs), **options)


def training(net, loss, optimizer, rng, *inputs, signed=(), squared=()):
    """One optimizer step taken from the middle of a run.

    `signed` and `squared` name the optimizer's slot tuples that get values of
    either sign and positive values respectively.
    """
    for attribute in signed:
        for slot in getattr(optimizer, attribute):
            assign(slot, normal(rng, *slot.shape, scale=0.3))
    for attribute in squared:
        for slot in getattr(optimizer, attribute):
            assign(slot, 0.1 * positive(rng, *slot.shape))
    assign(optimizer.global_step, 3)
    step = nn.TrainOneStepCell(
        net if loss is None else nn.WithLossCell(net, loss), optimizer
    )
    step.set_train(True)
    return Case(step, list(inputs), updates=True)


def flatten(value):
    """The arrays in a possibly nested result, depth first."""
    if isinstance(value, (tuple, list)):
        return [array for item in value for array in flatten(item)]
    return [value.asnumpy().copy() if isinstance(value, Tensor) else np.asarray(value)]


def write_case(name, folder):
    """Export first, so the file holds the initial weights; then call once."""
    ms.set_context(mode=ms.GRAPH_MODE)
    ms.set_device("CPU")
    ms.set_seed(0)
    built = BUILDERS[name](np.random.default_rng(zlib.crc32(name.encode())))
    tensors = [Tensor(array) for array in built.inputs]
    if built.external_weights:
        serialization.TOTAL_SAVE = (
            0  # KiB of weights above which they leave the graph file
        )
    ms.export(
        built.net,
        *(built.export_inputs or tensors),
        file_name=str(folder / "model"),
        file_format="MINDIR",
    )
    np.savez(folder / "inputs.npz", *built.inputs)
    if built.runs_on_cpu:
        runner = built.twin or built.net
        pairs = list(
            zip(built.net.get_parameters(), runner.get_parameters(), strict=True)
        )
        for own, other in pairs:
            assign(other, own.asnumpy())
        np.savez(folder / "expected.npz", *flatten(runner(*tensors)))
        if built.updates:
            np.savez(
                folder / "state.npz",
                **{own.name: other.asnumpy() for own, other in pairs},
            )


def write_in_scratch(name, folder, scratch):
    os.chdir(scratch)  # MindSpore drops debug files into the working directory
    write_case(name, folder)


def main(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("names", nargs="*", help="cases to build (default: all)")
    args = parser.parse_args()
    unknown = sorted(set(args.names) - set(BUILDERS))
    if unknown:
        parser.error(f"unknown cases: {', '.join(unknown)}")

    failed = []
    for name in args.names or BUILDERS:
        folder = args.out_dir.resolve() / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        # One process per case: node numbering does not depend on the cases built before.
        with tempfile.TemporaryDirectory() as scratch:
            child = multiprocessing.get_context("fork").Process(
                target=write_in_scratch, args=(name, folder, scratch)
            )
            child.start()
            child.join()
        for path in folder.rglob("*"):  # MindSpore writes owner-read-only files
            path.chmod(0o755 if path.is_dir() else 0o644)
        print(name, "FAILED" if child.exitcode else "ok", flush=True)
        if child.exitcode:
            failed.append(name)
    return 1 if failed else 0
