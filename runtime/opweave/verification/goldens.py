"""Holding a GE op's kernel to the results of Huawei's reference implementation."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from opweave.building.builder import build_op
from opweave.core import Array, DType, Graph, Op, Value
from opweave.errors import OpweaveError, counted
from opweave.execution import Session
from opweave.files.npz import read_npz
from opweave.registry import Registry
from opweave.registry.packs import BUILT_IN, specs_folder


class Replay(NamedTuple):
    """How a kernel fared on an op's goldens. Each fault names its case."""

    matched: int
    refused: tuple[str, ...]
    wrong: tuple[str, ...]


def golden_files() -> dict[str, Path]:
    """By GE op."""
    specs = specs_folder(BUILT_IN)
    assert specs
    return {path.stem: path for path in sorted(specs.glob("goldens/*.npz"))}


def replay(path: Path, registry: Registry) -> Replay:
    arrays = read_npz(path)
    cases = json.loads(arrays["cases"].item())
    refused, wrong = [], []
    for number, case in enumerate(cases):
        try:
            results = _run(registry.op(path.stem), case, arrays, registry)
        except OpweaveError as error:
            refused.append(f"case {number}: {error}")
            continue
        if not all(_agree(results[key], arrays[key], case) for key in results):
            wrong.append(f"case {number}, from {case['source']}")
    matched = len(cases) - len(refused) - len(wrong)
    return Replay(matched, tuple(refused), tuple(wrong))


def kernel_evidence(op_type: str, registry: Registry) -> str:
    """What a kernel of `op_type` has been held to, found by replaying its goldens."""
    path = golden_files().get(op_type)
    matched, refused, wrong = replay(path, registry) if path else Replay(0, (), ())
    total = matched + len(refused) + len(wrong)
    if wrong:
        return f"nothing: it fails {len(wrong)} of Huawei's {total} cases"
    refusal = f"; it refuses {len(refused)} of Huawei's cases" if refused else ""
    if not matched:
        return f"our reading only{refusal}"
    return f"Huawei's results ({counted(matched, 'case')}){refusal}"


def _run(
    op: type[Op],
    case: Mapping[str, Any],
    arrays: Mapping[str, Array],
    registry: Registry,
) -> dict[str, Array]:
    """What the kernel gives, by the key of the array that it should give."""
    graph, session = Graph(), Session(registry)
    layouts = case.get("formats", {})

    def described(value: Value, port: str, key: str, known: bool) -> Value:
        shape = arrays[key].shape if known else None
        dtype = DType.of(arrays[key].dtype)
        return value.describe(dtype, shape, layouts.get(port, "ND"))

    def source(port: str, key: str) -> Value:
        variable = build_op(registry.op("Variable"), graph, {}, {})
        session.variables[variable.name] = arrays[key]
        return described(variable.result, port, key, known=True)

    inputs = {
        port: (
            [source(port, key) for key in keys]
            if isinstance(keys, list)
            else source(port, keys)
        )
        for port, keys in case["inputs"].items()
    }
    counts = [
        len(case["outputs"].get(port.name, ()))
        for port in op.signature.outputs
        if port.kind == "dynamic"
    ]
    node = build_op(op, graph, inputs, case["attrs"], output_counts=counts)
    outputs, updated = {}, {}
    for port, name, key in _expected(case):
        if name in node.output_names:
            value = node.outputs[node.output_names.index(name)]
            outputs[key] = described(value, port, key, known=False)
        elif variable := node.inputs[node.input_names.index(name)]:
            updated[key] = variable.node.name
    graph.set_outputs(*outputs.values(), targets=[node])
    results = dict(zip(outputs, session.run(graph), strict=True))
    return results | {key: session.variables[name] for key, name in updated.items()}


def _expected(case: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Each result's declared port, its name on the node, and its array's key."""
    for port, keys in case["outputs"].items():
        if isinstance(keys, list):
            yield from ((port, f"{port}{n}", key) for n, key in enumerate(keys))
        else:
            yield port, port, keys


def _agree(ours: Array, theirs: Array, case: Mapping[str, Any]) -> bool:
    if ours.shape != theirs.shape or theirs.dtype.kind in "biu":
        return np.array_equal(ours, theirs)
    ours, theirs = ours.astype(np.complex128), theirs.astype(np.complex128)
    return np.allclose(ours, theirs, case["rtol"], case["atol"], equal_nan=True)
