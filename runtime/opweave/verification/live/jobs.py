"""The jobs that the server runs. Each has a process and a working directory to itself."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import mindspore as ms
import numpy as np
from mindspore.train.mind_ir_pb2 import AttributeProto, ModelProto

from opweave.core import Array, Example
from opweave.core.source import Primitive
from opweave.errors import OpweaveError
from opweave.lowering.custom_calls import type_names
from opweave.verification.live.network import Network
from opweave.verification.live.tensors import flatten, to_array, to_tensor
from opweave.verification.observations import (
    MARK,
    UNFILLED,
    Observation,
    Results,
    is_unfilled,
)

_MARKED_BYTES = 1 << 20
# What an `ops.Custom` notes of the machine and the process that made it.
_LOCAL_ATTRS = ("fn_id", "imply_path", "uniq_name")


def export_and_run(
    names: Sequence[str], example: Example, seed: int
) -> Iterator[Observation | Results]:
    """Yield the export, which holds one of `names`, and then graph mode's results."""
    _configure(ms.GRAPH_MODE)
    network = Network(names, example, seed)
    model = _export_holding(names, network)
    yield Observation(
        mindir=_portable(model),
        primitives=_primitives(model),
        inputs=tuple(network.inputs),
        mindspore_version=ms.__version__,
    )
    yield _observe(network)


def run_eagerly(names: Sequence[str], example: Example, seed: int) -> Iterator[Results]:
    _configure(ms.PYNATIVE_MODE)
    yield _observe(Network(names, example, seed))


def run_model(path: str, inputs: Sequence[Array]) -> Iterator[Results]:
    _configure(ms.GRAPH_MODE)
    cell = ms.nn.GraphCell(ms.load(path))
    outputs = flatten(cell(*map(to_tensor, inputs)))
    yield Results(tuple(outputs), _state(cell))


def run_tapped(
    path: str, inputs: Sequence[Array], calls: Sequence[str]
) -> Iterator[list[Array]]:
    """Yield the flattened results of the main function's `calls`, then the model's own."""
    source = Path(path)
    model = ModelProto.FromString(source.read_bytes())
    graph = model.graph
    nodes = {node.output[0]: node for node in graph.node}
    (result,) = graph.output
    # The old result stays, since the model's effects hang on it.
    tapped = [*calls, *([result.name] if result.name in nodes else [])]
    model.primitives.add(name="MakeTuple:taps", op_type="MakeTuple", prim_type=1)
    taps = graph.node.add(
        name="taps", output=["taps"], op_type="REF::MakeTuple:taps", input=tapped
    )
    abstract = taps.attribute.add(name="shape", type=AttributeProto.TUPLE)
    for name in tapped:
        abstract.values.extend(a for a in nodes[name].attribute if a.name == "shape")
    result.Clear()
    result.name = "taps"
    # MindSpore looks for external weights beside the file, and refuses links.
    weights = source.with_name(f"{source.stem.removesuffix('_graph')}_variables")
    if weights.is_dir():
        shutil.copytree(weights, weights.name)
    Path(source.name).write_bytes(model.SerializeToString())
    _configure(ms.GRAPH_MODE)
    cell = ms.nn.GraphCell(ms.load(source.name))
    _mark_free_memory()
    yield flatten(cell(*map(to_tensor, inputs)))


def _configure(mode: int) -> None:
    ms.set_context(mode=mode)
    ms.set_device("CPU")
    ms.set_seed(0)


def _export_holding(names: Sequence[str], network: Network) -> Any:
    model = _export(network, "static")
    held = _primitives(model)
    if not set(names).isdisjoint(held):
        return model
    # Shape arithmetic is folded away unless the shapes are unknown.
    for shapes in ("unknown dims", "unknown rank"):
        try:
            model = _export(network, shapes)
        except (RuntimeError, TypeError, ValueError):
            continue
        if not set(names).isdisjoint(_primitives(model)):
            return model
    found = ", ".join(held) or "only constants"
    raise OpweaveError(f"the export holds no {names[0]}, but {found}")


def _export(
    network: Network, shapes: Literal["static", "unknown dims", "unknown rank"]
) -> Any:
    inputs = [to_tensor(array) for array in network.inputs]
    for index, x in enumerate(inputs):
        if shapes == "unknown rank":
            inputs[index] = ms.Tensor(shape=None, dtype=x.dtype)
        elif x.ndim and (shapes == "unknown dims" or index in network.dynamic):
            inputs[index] = ms.Tensor(shape=[None] * x.ndim, dtype=x.dtype)
    ms.export(network.cell, *inputs, file_name="example", file_format="MINDIR")
    return ModelProto.FromString(Path("example.mindir").read_bytes())


def _primitives(model: Any) -> tuple[str, ...]:
    graphs = (model.graph, *model.functions)
    called = {node.op_type for graph in graphs for node in graph.node}
    held = (p for p in model.primitives if f"REF::{p.name}" in called)
    return tuple(sorted({name for primitive in held for name in _names(primitive)}))


def _names(primitive: Any) -> tuple[str, ...]:
    """An `ops.Custom` goes by the name of its op."""
    if primitive.op_type != "Custom":
        return (primitive.op_type,)
    texts = (a for a in primitive.attribute if a.type == AttributeProto.STRING)
    attrs = {attribute.name: attribute.s.decode() for attribute in texts}
    return type_names(Primitive("Custom", attrs))


def _portable(model: Any) -> bytes:
    """The model less the compiler's notes, which hold times, addresses and paths."""
    for graph in (model.graph, *model.functions):
        graph.ClearField("attribute")
        graph.ClearField("bprop_filepath")
        for node in graph.node:
            for notes in ("node_attr", "primal_attr", "doc_string"):
                node.ClearField(notes)
    model.primitives.sort(key=lambda primitive: primitive.name)
    for primitive in model.primitives:
        primitive.attribute.sort(key=lambda attribute: attribute.name)
        for attribute in list(primitive.attribute):
            if primitive.op_type == "Custom" and attribute.name in _LOCAL_ATTRS:
                primitive.attribute.remove(attribute)
    return bytes(model.SerializeToString(deterministic=True))


def _observe(network: Network) -> Results:
    """Call twice from the same state, to tell results from noise."""
    initial = _state(network.cell)
    outputs = _call(network)
    state = _state(network.cell)
    for parameter in network.cell.get_parameters():
        parameter.set_data(to_tensor(initial[parameter.name]))
    undefined = {}
    for index, (first, second) in enumerate(zip(outputs, _call(network), strict=True)):
        if is_unfilled(first):
            undefined[index] = UNFILLED
        elif not _same(first, second):
            undefined[index] = "MindSpore's values change from call to call"
    for index in undefined:
        outputs[index] = np.zeros_like(outputs[index])
    updated = any(not _same(initial[name], value) for name, value in state.items())
    if len(undefined) == len(outputs) and not updated:
        # Parameters that were only read would pass for a result.
        state = {}
    return Results(tuple(outputs), state, undefined)


def _call(network: Network) -> list[Array]:
    inputs = [to_tensor(array) for array in network.inputs]
    _mark_free_memory()
    return flatten(network.cell(*inputs))


def _mark_free_memory() -> None:
    """Leave a pattern in MindSpore's memory pool. An output that no kernel fills has it."""
    pattern = np.full(_MARKED_BYTES, MARK, np.uint8)
    ms.ops.Concat()((ms.Tensor(pattern), ms.Tensor(pattern))).asnumpy()


def _same(first: Array, second: Array) -> bool:
    if first.shape != second.shape:
        return False
    # Threads may add in another order.
    return first.tobytes() == second.tobytes() or (
        first.dtype.kind in "fc" and np.allclose(first, second, 1e-5, 1e-6, True)
    )


def _state(cell: Any) -> dict[str, Array]:
    return {p.name: to_array(p) for p in cell.get_parameters()}
