"""How fast gradient buckets are planned, and what they are predicted to gain.

The two networks are exported on the fly, and skipped where MindSpore is missing.
Run by itself, this prints their whole tables of predictions.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
from harness import Row

from opweave import Graph, Node
from opweave.tuning import GradientReport, Link, TuneResult, ms_train_tuning, ms_tuning
from opweave.tuning.buckets import best_cut
from opweave.tuning.link import ring_link
from opweave.tuning.text import bullets, duration, prediction_table
from opweave_ops.array import Data
from opweave_ops.elewise_calculation import Mul
from opweave_ops.hcom import HcomAllReduce

GRADIENTS = 5000
CAP = 8
BATCH = 32
NETWORKS = {"resnet50": "ResNet-50", "bert_base": "BERT-base"}

T = TypeVar("T")


def fastest(work: Callable[[], T]) -> tuple[float, T]:
    """The least CPU time of three runs, and the result."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        result = work()
        seconds.append(time.process_time() - start)
    return min(seconds), result


def recurrence(
    ready: list[float], sizes: list[int], link: Link, cap: int | None
) -> float:
    """The peer: the earliest finish by the quadratic dynamic program, in NumPy."""
    sent = link.beta * np.cumsum([0, *sizes])
    finish = np.full(len(sent), np.inf)
    finish[0] = 0
    for _ in range(cap or 1):
        earlier = finish.copy() if cap else finish
        for end, moment in enumerate(ready, 1):
            starts = np.maximum(earlier[:end], moment) - sent[:end]
            finish[end] = starts.min() + link.alpha + sent[end]
    return float(finish[-1])


def planner_rows() -> list[Row]:
    rng = np.random.default_rng(0)
    ready = np.sort(rng.uniform(0, 0.5, GRADIENTS)).tolist()
    sizes = (10 ** rng.uniform(3, 6.5, GRADIENTS)).astype(int).tolist()
    link = ring_link(8, None, None)
    # The planner's work grows with the number of buckets, and here each is needed.
    free_start = ring_link(8, 0, None)
    steady = [free_start.seconds(2**20) * index for index in range(GRADIENTS)]
    return [
        planner_row("random", ready, sizes, link),
        planner_row(f"random, at most {CAP} buckets", ready, sizes, link, CAP),
        planner_row("worst case", steady, [2**20] * GRADIENTS, free_start),
    ]


def planner_row(
    case: str, ready: list[float], sizes: list[int], link: Link, cap: int | None = None
) -> Row:
    ours, ends = fastest(partial(best_cut, ready, sizes, link, cap))
    peer, optimum = fastest(partial(recurrence, ready, sizes, link, cap))
    finish = 0.0
    for start, end in pairwise([0, *ends]):
        finish = max(finish, ready[end - 1]) + link.seconds(sum(sizes[start:end]))
    np.testing.assert_allclose(finish, optimum, rtol=1e-9)
    work = f"Plan {GRADIENTS:,} gradients ({case})"
    return within_a_second(work, ours, f"the NumPy recurrence: {duration(peer)}")


def within_a_second(work: str, seconds: float, peer: str = "") -> Row:
    return Row(work, duration(seconds), "", peer, seconds, "a second", 1)


def whole_call_row() -> Row:
    graph = Graph("chain")
    flow: Node = Data(graph).describe("float32", (2**18,))
    for _ in range(GRADIENTS):
        flow = Mul(graph, flow, flow)
        graph.targets.append(HcomAllReduce(graph, flow, reduction="sum", group="world"))
    options = {"mstune": {"job_type": 4, "timing": "counts"}}
    seconds, result = fastest(partial(ms_train_tuning, graph, [], None, options))
    count = len(report_of(result).gradients)
    return within_a_second(f"ms_train_tuning on {count:,} gradients", seconds)


@cache
def network_report(name: str) -> GradientReport | None:
    if find_spec("mindspore") is None:
        return None
    script = Path(__file__).with_name("networks.py")
    with tempfile.TemporaryDirectory() as folder:
        export = [sys.executable, str(script), name, ".", "--train", f"--batch={BATCH}"]
        subprocess.run(export, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        options = {"job_type": 4, "timing": "counts", "insert_allreduce": "mean"}
        return report_of(
            ms_tuning({"model": Path(folder, f"{name}.mindir"), **options})
        )


def network_row(name: str) -> Row:
    work = f"Predicted step of {NETWORKS[name]}, batch {BATCH}, 8 ranks"
    report = network_report(name)
    if report is None:
        return Row(work, "needs MindSpore to export it", target=1)
    ours = report.plan.step_seconds
    peer = min(report.baselines, key=lambda baseline: baseline.step_seconds)
    ratio = round(ours / peer.step_seconds, 12)
    best = f"{peer.name}: {duration(peer.step_seconds)}"
    return Row(work, duration(ours), "", best, ratio, "the best baseline", 1)


def report_of(result: TuneResult) -> GradientReport:
    if not isinstance(result.report, GradientReport):
        raise RuntimeError(result.message)
    return result.report


def rows(_release: Path | None) -> Iterator[Row]:
    yield from planner_rows()
    yield whole_call_row()
    yield from map(network_row, NETWORKS)


if __name__ == "__main__":
    for name, title in NETWORKS.items():
        if report := network_report(name):
            print(f"\n{title}, {len(report.gradients)} gradients")
            print(prediction_table(report))
            print(bullets("Assumptions", report.assumptions))
        else:
            print(f"skipping {title}: MindSpore is not installed", file=sys.stderr)
