"""Converting and running whole models, as whole processes, beside MindSpore."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from synthetic import write_heavy_model, write_long_model

Row = tuple[str, str, str, str]

RUNS = 3
LOAD = "import sys, mindspore; graph = mindspore.load(sys.argv[1])"
TIME_CALLS = """
import timeit, numpy
x = numpy.ones((1, 3, 224, 224), numpy.float32)
print(min(timeit.repeat(lambda: {call}, number=1, repeat=6)))
"""
RUN_OURS = """import sys, opweave
graph, session = opweave.load_air(sys.argv[1]), opweave.Session()
""" + TIME_CALLS.format(call="session.run(graph, [x])")
RUN_PEER = f"""{LOAD}
mindspore.set_context(mode=mindspore.GRAPH_MODE)
net = mindspore.nn.GraphCell(graph)
""" + TIME_CALLS.format(call="net(mindspore.Tensor(x)).asnumpy()")

# A child's peak memory starts at its parent's, so a small process has to start it.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    printed: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def python(folder: Path, *arguments: object, runs: int = RUNS) -> Cost:
    """Wall time and peak resident memory of the fastest run."""
    command = [
        sys.executable,
        "-S",
        "-c",
        MEASURE,
        sys.executable,
        *map(str, arguments),
    ]
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        seconds = time.perf_counter() - start
        if done.returncode:
            raise RuntimeError(done.stderr)
        *printed, peak = done.stdout.splitlines()
        unit = 1 if sys.platform == "darwin" else 1024
        costs.append(
            Cost(seconds, int(peak) * unit / 1e6, printed[-1] if printed else "")
        )
    return min(costs)


def convert(model: Path, runs: int = RUNS) -> Cost:
    output = model.with_suffix(".air")
    return python(
        model.parent, "-m", "opweave", "convert", model, "-o", output, runs=runs
    )


def memory_row(work: str, cost: Cost, start_up: Cost, weights: Path) -> Row:
    size, extra = weights.stat().st_size / 1e6, cost.megabytes - start_up.megabytes
    ratio = f"{extra / size:.2f}x (target: at most 1.5x)"
    return work, f"{extra:.0f} MB", f"the weights: {size:.0f} MB", ratio


def resnet_rows(folder: Path, start_up: Cost) -> list[Row]:
    converting, running = "Convert ResNet-50, whole process", "Run ResNet-50 at batch 1"
    if find_spec("mindspore") is None:
        skipped = (
            "needs MindSpore to export it",
            "MindSpore: not installed",
            "skipped",
        )
        return [(converting, *skipped), (running, *skipped)]
    python(folder, Path(__file__).with_name("networks.py"), "resnet50", ".", runs=1)
    model = folder / "resnet50.mindir"
    ours, peer = convert(model), python(folder, "-c", LOAD, model)
    our_run = float(python(folder, "-c", RUN_OURS, "resnet50.air", runs=1).printed)
    peer_run = float(python(folder, "-c", RUN_PEER, model, runs=1).printed)
    return [
        (
            converting,
            str(ours),
            f"MindSpore, to start and load it: {peer}",
            f"{ours.seconds / peer.seconds:.2f}x (target: at most 0.33x)",
        ),
        memory_row("Peak memory of that, above start-up", ours, start_up, model),
        (
            running,
            f"{our_run:.2f} s",
            f"MindSpore on the CPU: {peer_run:.2f} s",
            f"{our_run / peer_run:.1f}x (target: at most 5x)",
        ),
    ]


def scaling_row(folder: Path, start_up: Cost) -> Row:
    small, large = (
        convert(write_long_model(folder / f"long{nodes}.mindir", nodes)).seconds
        - start_up.seconds
        for nodes in (10_000, 100_000)
    )
    return (
        "Convert 100,000 nodes, less start-up",
        f"{large:.1f} s",
        f"opweave at 10,000 nodes: {small:.2f} s",
        f"{large / small:.1f}x the time (target: at most 13x)",
    )


def heavy_row(folder: Path, start_up: Cost, layers: int = 12, width: int = 8192) -> Row:
    cost = convert(write_heavy_model(folder / "heavy.mindir", layers, width), runs=1)
    x = np.arange(width, dtype=np.float32)[None]
    np.savez(folder / "in.npz", x)
    for command in (
        "run heavy.air --inputs in.npz -o out.npz",
        "draw heavy.air -o heavy.dot",
    ):
        python(folder, "-m", "opweave", *command.split(), runs=1)
    np.testing.assert_array_equal(np.load(folder / "out.npz")["arr_0"], x * 2**layers)
    work = f"Peak memory to convert a 3 GB model ({cost.seconds:.0f} s), which then runs and draws"
    return memory_row(work, cost, start_up, folder / "data_0")


def rows() -> list[Row]:
    """(work, ours, peer, ratio and target) for each measurement."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start_up = convert(write_long_model(folder / "tiny.mindir", 2))
        found = [*resnet_rows(folder, start_up), scaling_row(folder, start_up)]
        return [*found, heavy_row(folder, start_up)]
