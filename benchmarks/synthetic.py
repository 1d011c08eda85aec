"""MindIR files of any size, written without MindSpore."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from opweave.mindir.schema import MESSAGES, PRIMITIVE_FUNCTION, Kind

_FLOAT = 1


class _Chain:
    """A model in which each node takes the result of the one before."""

    def __init__(self, width: int) -> None:
        self.model = MESSAGES["Model"](ir_version="1.1", model_version="2.10.0")
        self.graph, self.dims, self.last = self.model.graph, [1, width], "net:x"
        self.graph.name = "net"
        self.graph.input.add(name=self.last).tensor.add(
            dims=self.dims, data_type=_FLOAT
        )
        self._entries: set[str] = set()

    def append(self, primitive: str, *others: str, instance: int = 0) -> None:
        name, entry = f"net:{len(self.graph.node)}", f"{primitive}:{instance}"
        if entry not in self._entries:
            self._entries.add(entry)
            self.model.primitives.add(
                name=entry, op_type=primitive, prim_type=PRIMITIVE_FUNCTION
            )
        node = self.graph.node.add(
            input=[self.last, *others], output=[name], op_type=f"REF::{entry}"
        )
        shape = node.attribute.add(name="shape", type=Kind.TENSORS)
        shape.tensors.add(dims=self.dims, data_type=_FLOAT)
        self.last = name

    def weight(self, name: str, dims: list[int], **storage: Any) -> str:
        key = f"net:{name}"
        self.graph.parameter.add(
            name=key, ref_key=name, dims=dims, data_type=_FLOAT, **storage
        )
        return key

    def save(self, path: Path) -> Path:
        self.graph.output.add(name=self.last).tensor.add(
            dims=self.dims, data_type=_FLOAT
        )
        path.write_bytes(self.model.SerializeToString())
        return path


def write_long_model(path: Path, nodes: int, *, repeats: bool = True) -> Path:
    """Without `repeats`, each node calls a primitive of its own."""
    chain = _Chain(8)
    bias = chain.weight("bias", [8], raw_data=np.ones(8, np.float32).tobytes())
    for layer in range(nodes // 2):
        chain.append("Add", bias, instance=0 if repeats else layer)
        chain.append("Tanh", instance=0 if repeats else layer)
    return chain.save(path)


def write_wide_model(path: Path, inputs: int) -> Path:
    chain = _Chain(8)
    chain.append("MakeTuple", *[chain.last] * (inputs - 1))
    chain.append("AddN")
    return chain.save(path)


def write_heavy_model(path: Path, layers: int, width: int) -> Path:
    """Each layer doubles its input, by a dense matrix kept in an external file."""
    chain = _Chain(width)
    matrix = 2 * np.eye(width, dtype=np.float32)
    with path.with_name("data_0").open("wb") as data:
        data.write(b"\1".ljust(64, b"\0"))
        for layer in range(layers):
            place = {
                "location": "data_0",
                "offset": data.tell(),
                "length": matrix.nbytes,
            }
            data.write(matrix.data)
            chain.append(
                "MatMul", chain.weight(f"w{layer}", [width] * 2, external_data=place)
            )
    return chain.save(path)
