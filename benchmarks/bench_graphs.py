"""Importing an op family, and building and saving a graph, beside their peers.

Times are CPU seconds, the best of several runs. The peers are onnx_ir and TorchAir.
"""

from __future__ import annotations

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from opweave import Graph, save_air
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Add
from opweave_ops.nn_calculation import Conv2D
from opweave_ops.nonlinear_fuc import Relu

Row = tuple[str, str, str, str]

RUNS = 5
OPS = 10_000
SHAPE = (1, 8, 16, 16)
FILTER = np.ones((8, 8, 3, 3), np.float32)
LARGEST_FAMILY = "opweave_ops.elewise_calculation"
TORCHAIR_OPS = "torchair._ge_concrete_graph.auto_generated_ge_raw_ops"


def build_and_save(count: int, folder: Path) -> None:
    """Residual blocks of four ops, one of them a convolution with its attrs."""
    graph = Graph("blocks")
    x = Data(graph, "float32", SHAPE).y
    weight = Const(graph, value=FILTER)
    for _ in range(count // 4):
        conv = Conv2D(
            graph,
            x,
            weight,
            strides=[1, 1, 1, 1],
            pads=[1, 1, 1, 1],
            data_format="NCHW",
        )
        x = Relu(graph, Add(graph, Relu(graph, conv), x)).y
    graph.set_outputs(x)
    save_air(graph, folder / "blocks.air")


def build_and_save_onnx(count: int, folder: Path) -> None:
    """The same graph, through the cheapest of onnx_ir's ways to make a node."""
    import onnx_ir as ir

    float32 = ir.TensorType(ir.DataType.FLOAT)
    first = x = ir.Value(name="x", type=float32, shape=ir.Shape(SHAPE))
    weight = ir.Value(name="w", const_value=ir.tensor(FILTER, name="w"))
    graph = ir.Graph([first], [], nodes=[], initializers=[weight], name="blocks")

    def add(
        op_type: str, *inputs: ir.Value, attrs: tuple[ir.Attr, ...] = ()
    ) -> ir.Value:
        node = ir.Node("", op_type, inputs, attrs)
        graph.append(node)
        return node.outputs[0]

    for _ in range(count // 4):
        attrs = ir.AttrInt64s("strides", [1, 1]), ir.AttrInt64s("pads", [1, 1, 1, 1])
        conv = add("Conv", x, weight, attrs=attrs)
        x = add("Relu", add("Add", add("Relu", conv), x))
    graph.outputs.append(x)
    ir.save(ir.Model(graph, ir_version=10), folder / "blocks.onnx")


def best_time(work: Callable[[Path], None], runs: int = RUNS) -> float:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(runs):
            gc.collect()
            start = time.process_time()
            work(Path(folder))
            times.append(time.process_time() - start)
    return min(times)


def import_time(module: str, loaded: str) -> float:
    """In a new process that has imported `loaded`, from cached bytecode."""
    script = (
        f"import time, {loaded}; start = time.process_time(); import {module}; "
        "print(time.process_time() - start)"
    )
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    environment["OPENBLAS_NUM_THREADS"] = (
        "1"  # its idle threads would count as CPU time
    )
    command = [sys.executable, "-c", script]
    return min(
        float(subprocess.check_output(command, env=environment))
        for _ in range(RUNS + 1)
    )


def import_row() -> Row:
    work = "Import the largest op family, on top of NumPy"
    ours = import_time(LARGEST_FAMILY, "numpy")
    if find_spec("torchair") is None:
        return work, f"{ours * 1e3:.0f} ms", "TorchAir: not installed", "skipped"
    peer = import_time(TORCHAIR_OPS, "torch")
    ratio = f"{ours / peer:.2f}x (target: at most 0.25x)"
    return work, f"{ours * 1e3:.0f} ms", f"TorchAir: {peer * 1e3:.0f} ms", ratio


def build_rows() -> list[Row]:
    ours = best_time(partial(build_and_save, OPS))
    peer_text, ratio = "onnx_ir: not installed", "skipped"
    tenfold = best_time(partial(build_and_save, 10 * OPS), runs=3)
    if find_spec("onnx_ir") is not None:
        peer = best_time(partial(build_and_save_onnx, OPS))
        peer_text = f"onnx_ir: {_per_op(peer, OPS)}"
        ratio = f"{ours / peer:.2f}x (target: at most 1x)"
    return [
        (f"Build, check and save {OPS:,} ops", _per_op(ours, OPS), peer_text, ratio),
        (
            f"Build, check and save {10 * OPS:,} ops",
            _per_op(tenfold, 10 * OPS),
            f"opweave at {OPS:,} ops",
            f"{tenfold / ours:.1f}x the time (target: at most 13x)",
        ),
    ]


def _per_op(seconds: float, count: int) -> str:
    return f"{seconds / count * 1e6:.0f} µs an op"


def rows() -> list[Row]:
    """(work, ours, peer, ratio and target) for each measurement."""
    return [import_row(), *build_rows()]
