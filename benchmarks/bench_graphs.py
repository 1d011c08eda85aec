"""Importing an op family, and building and saving a graph, beside their peers.

The peers are TorchAir and onnx_ir. Run by itself, this times one graph for `rows`.
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from harness import TODAY, Cost, Row, in_turns, self_timed

from opweave import Graph, save_air
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Add
from opweave_ops.nn_calculation import Conv2D
from opweave_ops.nonlinear_fuc import Relu

RUNS = 5
OPS = 10_000
SHAPE = (1, 8, 16, 16)
FILTER = np.ones((8, 8, 3, 3), np.float32)
LARGEST_FAMILY = "opweave_ops.elewise_calculation"
TORCHAIR_OPS = "torchair._ge_concrete_graph.auto_generated_ge_raw_ops"


def build_and_save(count: int, folder: Path) -> None:
    """Residual blocks of four ops, one of them a convolution with its attrs."""
    graph = Graph("blocks")
    x = Data(graph).describe("float32", SHAPE).y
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


def time_import(
    tree: Path, module: str = LARGEST_FAMILY, loaded: str = "numpy"
) -> Cost:
    script = (
        f"import time, {loaded}; start = time.process_time(); import {module}; "
        "print(time.process_time() - start)"
    )
    return self_timed(tree, "-c", script)


def import_row(release: Path | None) -> Row:
    works = {"ours": partial(time_import, TODAY)}
    if release:
        works["release"] = partial(time_import, release)
    if find_spec("torchair"):
        works["peer"] = partial(time_import, TODAY, TORCHAIR_OPS, "torch")
    costs = dict(zip(works, in_turns(*works.values(), runs=RUNS), strict=True))
    shown = {name: f"{cost.seconds * 1e3:.0f} ms" for name, cost in costs.items()}
    return Row(
        "Import the largest op family, on top of NumPy",
        shown["ours"],
        shown.get("release", ""),
        f"TorchAir: {shown.get('peer', 'not installed')}",
        costs["ours"].seconds / costs["peer"].seconds if "peer" in costs else None,
        "the peer",
        0.25,
    )


def build_rows(release: Path | None) -> Iterator[Row]:
    works = {
        "ours": partial(self_timed, TODAY, __file__, "opweave", OPS),
        "tenfold": partial(self_timed, TODAY, __file__, "opweave", 10 * OPS),
    }
    if release:
        works["release"] = partial(self_timed, release, __file__, "opweave", OPS)
    if find_spec("onnx_ir"):
        works["peer"] = partial(self_timed, TODAY, __file__, "onnx_ir", OPS)
    costs = zip(works, in_turns(*works.values()), strict=True)
    each = {name: cost.seconds for name, cost in costs}
    shown = {name: f"{seconds * 1e6:.0f} µs an op" for name, seconds in each.items()}
    yield Row(
        f"Build, check and save {OPS:,} ops",
        shown["ours"],
        shown.get("release", ""),
        f"onnx_ir: {shown.get('peer', 'not installed')}",
        each["ours"] / each["peer"] if "peer" in each else None,
        "the peer",
        1,
    )
    growth = each["tenfold"] / each["ours"]
    work = f"Build, check and save {10 * OPS:,} ops"
    yield Row(work, shown["tenfold"], "", "", growth, f"that at {OPS:,}", 1.3)


def rows(release: Path | None) -> Iterator[Row]:
    yield import_row(release)
    yield from build_rows(release)


def seconds_an_op(library: str, count: int) -> float:
    work = build_and_save if library == "opweave" else build_and_save_onnx
    with tempfile.TemporaryDirectory() as folder:
        # Once for the imports.
        work(4, Path(folder))
        start = time.process_time()
        work(count, Path(folder))
        return (time.process_time() - start) / count


if __name__ == "__main__":
    print(seconds_an_op(sys.argv[1], int(sys.argv[2])))
