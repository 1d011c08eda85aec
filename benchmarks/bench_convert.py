"""Converting and running whole models, beside the release, MindSpore and onnx_ir."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from harness import TODAY, Cost, Row, beside, in_turns, python, self_timed
from synthetic import write_heavy_model, write_long_model, write_wide_model

NODES = 10_000
INPUTS = 5_000
MODELS = TODAY / "tests" / "models"

# The first model is converted for the imports alone.
CONVERT = """
import sys, time, opweave
opweave.convert(sys.argv[1], "out.air")
start = time.process_time()
for model in sys.argv[2:]:
    opweave.convert(model, "out.air")
print(time.process_time() - start)
"""
LOAD_AND_SAVE_ONNX = """
import sys, time, onnx_ir as ir
x = last = ir.Value(name="x", type=ir.TensorType(ir.DataType.FLOAT), shape=ir.Shape([1, 8]))
bias = ir.Value(name="bias", const_value=ir.tensor([1.0] * 8, name="bias"))
graph = ir.Graph([x], [], nodes=[], initializers=[bias], name="net")
for at in range(int(sys.argv[1])):
    node = ir.Node("", "Tanh", [last]) if at % 2 else ir.Node("", "Add", [last, bias])
    graph.append(node)
    last = node.outputs[0]
    last.type, last.shape = x.type, x.shape
graph.outputs.append(last)
ir.save(ir.Model(graph, ir_version=10), "in.onnx")
start = time.process_time()
ir.save(ir.load("in.onnx"), "out.onnx")
print(time.process_time() - start)
"""
LOAD = "import sys, mindspore; graph = mindspore.load(sys.argv[1])"
TIME_CALLS = """
import time, timeit, numpy
x = numpy.ones((1, 3, 224, 224), numpy.float32)
print(min(timeit.repeat(lambda: {call}, timer=time.process_time, number=1, repeat=6)))
"""
RUN_OURS = """import sys, opweave
graph, session = opweave.convert(sys.argv[1], "out.air"), opweave.Session()
""" + TIME_CALLS.format(call="session.run(graph, [x])")
RUN_PEER = f"""{LOAD}
mindspore.set_context(mode=mindspore.GRAPH_MODE)
net = mindspore.nn.GraphCell(graph)
""" + TIME_CALLS.format(call="net(mindspore.Tensor(x)).asnumpy()")


def seconds(cost: Cost | None) -> str:
    return "" if cost is None else f"{cost.seconds:.2f} s"


def each_node(cost: Cost | None, nodes: int = NODES) -> str:
    return "" if cost is None else f"{cost.seconds / nodes * 1e6:.0f} µs a node"


def against_release(
    work: str,
    costs: tuple[Cost, Cost | None],
    target: float,
    show: Callable[[Cost | None], str] = seconds,
    peer: str = "",
) -> Row:
    ours, theirs = costs
    ratio = None if theirs is None else ours.seconds / theirs.seconds
    return Row(work, show(ours), show(theirs), peer, ratio, "the release", target)


class Conversions:
    def __init__(self, folder: Path, release: Path | None) -> None:
        self._folder = folder
        self._release = release
        self._tiny = write_long_model(folder / "tiny.mindir", 2)
        self._start_up = beside(release, partial(self._command, model=self._tiny))

    def long_rows(self) -> Iterator[Row]:
        def chain(nodes: int, repeats: bool = True) -> Callable[[Path], Cost]:
            path = self._folder / f"long_{nodes}_{repeats}.mindir"
            return self._calls(write_long_model(path, nodes, repeats=repeats))

        costs, peer = beside(self._release, chain(NODES)), "not installed"
        if find_spec("onnx_ir"):
            arguments = ("-c", LOAD_AND_SAVE_ONNX, NODES)
            work = partial(self_timed, TODAY, *arguments, cwd=self._folder)
            peer = each_node(*in_turns(work))
        peer = f"onnx_ir, to load and save: {peer}"
        yield against_release(f"Convert {NODES:,} nodes", costs, 0.7, each_node, peer)
        yield against_release(
            f"Convert {NODES:,} nodes, no two calls alike",
            beside(self._release, chain(NODES, repeats=False)),
            1,
            each_node,
        )
        large, _ = beside(None, chain(10 * NODES), runs=2)
        yield Row(
            f"Convert {10 * NODES:,} nodes",
            each_node(large, 10 * NODES),
            ratio=large.seconds / costs[0].seconds / 10,
            of=f"that at {NODES:,}",
            target=1.3,
        )

    def wide_row(self) -> Row:
        model = write_wide_model(self._folder / "wide.mindir", INPUTS)
        ours, theirs = beside(
            self._release, partial(self._command, model=model), runs=1
        )
        work = f"Convert one op with {INPUTS:,} inputs, whole process"
        return Row(
            work, seconds(ours), seconds(theirs), "", ours.seconds, "a second", 1
        )

    def sample_rows(self) -> Iterator[Row]:
        """Those that the release has, and so can convert."""
        names = sorted(
            p.name for p in ((self._release or TODAY) / "tests/models").glob("zoo_*")
        )
        models = [next((MODELS / name).glob("*.mindir")) for name in names]
        work = f"Convert {len(models)} small networks and training steps"
        yield against_release(work, beside(self._release, self._calls(*models)), 1)
        vit = partial(self._command, model=MODELS / "zoo_vit" / "model.mindir")
        work = "Convert a small ViT, whole process"
        yield against_release(work, beside(self._release, vit, runs=5), 1)

    def resnet_rows(self) -> Iterator[Row]:
        converting, running = (
            "Convert ResNet-50, whole process",
            "Run ResNet-50 at batch 1",
        )
        if find_spec("mindspore") is None:
            yield Row(converting, "needs MindSpore to export it", target=0.2)
            yield Row(running, "needs MindSpore to export it", target=5)
            return
        folder, model = self._folder, self._folder / "resnet50.mindir"
        python(TODAY, Path(__file__).with_name("networks.py"), "resnet50", folder)
        ours, theirs = beside(
            self._release, partial(self._command, model=model), runs=5
        )
        (peer,) = in_turns(partial(python, TODAY, "-c", LOAD, model, cwd=folder))
        loading = f"MindSpore, to start and load it: {seconds(peer)}"
        ratio = ours.seconds / peer.seconds
        yield Row(
            converting, seconds(ours), seconds(theirs), loading, ratio, "the peer", 0.2
        )
        yield self._memory_row(
            "Peak memory of that, above start-up", ours, theirs, model
        )

        def run(tree: Path, script: str = RUN_OURS) -> Cost:
            return self_timed(tree, "-c", script, model, cwd=folder)

        (ours, theirs), peer = beside(self._release, run, runs=1), run(TODAY, RUN_PEER)
        on_cpu, ratio = f"MindSpore: {seconds(peer)}", ours.seconds / peer.seconds
        yield Row(running, seconds(ours), seconds(theirs), on_cpu, ratio, "the peer", 5)

    def heavy_row(self, layers: int = 12, width: int = 8192) -> Row:
        folder = self._folder
        model = write_heavy_model(folder / "heavy.mindir", layers, width)
        cost = self._command(TODAY, model)
        x = np.arange(width, dtype=np.float32)[None]
        np.savez(folder / "in.npz", x)
        for command in (
            "run out.air --inputs in.npz -o out.npz",
            "draw out.air -o out.dot",
        ):
            python(TODAY, "-m", "opweave", *command.split(), cwd=folder)
        result = np.load(folder / "out.npz")["arr_0"]
        np.testing.assert_array_equal(result, x * 2**layers)
        work = "Peak memory to convert a 3 GB model, which then runs and draws"
        return self._memory_row(work, cost, None, folder / "data_0")

    def _memory_row(
        self, work: str, ours: Cost, theirs: Cost | None, weights: Path
    ) -> Row:
        extra = [
            cost.megabytes - start_up.megabytes if cost and start_up else None
            for cost, start_up in zip((ours, theirs), self._start_up, strict=True)
        ]
        size = weights.stat().st_size / 1e6
        shown = ["" if each is None else f"{each:.0f} MB" for each in extra]
        return Row(
            work,
            *shown,
            f"the weights: {size:.0f} MB",
            extra[0] / size,
            "the weights",
            1.5,
        )

    def _command(self, tree: Path, model: Path) -> Cost:
        arguments = ("-m", "opweave", "convert", model, "-o", "out.air")
        return python(tree, *arguments, cwd=self._folder)

    def _calls(self, *models: Path) -> Callable[[Path], Cost]:
        arguments = ("-c", CONVERT, self._tiny, *models)
        return lambda tree: self_timed(tree, *arguments, cwd=self._folder)


def rows(release: Path | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        conversions = Conversions(Path(folder), release)
        yield from conversions.long_rows()
        yield conversions.wide_row()
        yield from conversions.sample_rows()
        yield from conversions.resnet_rows()
        yield conversions.heavy_row()
