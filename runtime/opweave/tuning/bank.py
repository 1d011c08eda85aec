"""Measured times, kept under `work_path`: one JSON file for each graph."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from opweave.core import Array, Graph
from opweave.files import atomic_write
from opweave.tuning.step import ALL_REDUCE, Step, Timing

VERSION = 1


class Bank:
    """The entry for one graph. One that cannot be used is never overwritten."""

    def __init__(self, work_path: Path, step: Step, inputs: Sequence[Array]) -> None:
        self.key = content_key(step.graph, inputs)
        self.path = work_path / "gradient_bank" / f"{self.key}.json"
        self.timing: Timing | None = None
        self.damage: str | None = None
        try:
            self.timing = self._parse(json.loads(self.path.read_bytes()), step)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.damage = error.strerror
        except (ValueError, OverflowError, RecursionError) as error:
            self.damage = str(error)

    def keep(self, timing: Timing) -> None:
        if self.damage is None:
            entry = {"version": VERSION, "graph": self.key, **asdict(timing)}
            with atomic_write(self.path) as stream:
                stream.write(json.dumps(entry, indent=2).encode())

    def _parse(self, entry: Any, step: Step) -> Timing:
        if not isinstance(entry, dict) or entry.get("version") != VERSION:
            raise ValueError(f"it is not a bank of version {VERSION}")
        ready, ends = entry.get("ready"), entry.get("phase_ends")
        if not (
            entry.get("graph") == self.key
            and entry.get("source") in ("profile", "session")
            and isinstance(ready, dict)
            and ready.keys() == {transfer.node.name for transfer in step.transfers}
            and isinstance(ends, list)
            and len(ends) == step.rounds + 1
            and all(map(is_duration, [*ready.values(), *ends]))
            and ends == sorted(ends)
            and max(ready.values()) <= ends[-1]
        ):
            raise ValueError("it does not hold this graph's times")
        return Timing(entry["source"], ready, tuple(ends))


def is_duration(value: Any) -> bool:
    return type(value) in (int, float) and math.isfinite(value) and value >= 0


def content_key(graph: Graph, inputs: Sequence[Array] = ()) -> str:
    """A digest of the graph and its inputs' shapes, which tuning itself leaves as it is."""
    digest = hashlib.sha256(repr([array.shape for array in inputs]).encode())
    for part in _content(graph):
        if isinstance(part, np.ndarray):
            digest.update(repr((part.dtype.name, part.shape)).encode())
            digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
        else:
            digest.update(repr(part).encode())
    return digest.hexdigest()


def _content(graph: Graph) -> Iterator[object]:
    for part in graph.walk():
        yield [(value.node.name, value.index) for value in part.outputs]
        yield sorted(node.name for node in part.targets)
        for node in sorted(part.nodes, key=lambda node: node.name):
            yield node.name, node.type, sorted(other.name for other in node.controls)
            yield [value and (value.node.name, value.index) for value in node.inputs]
            yield [(value.dtype, value.shape) for value in node.outputs]
            for name, value in sorted(node.attrs.items()):
                if node.type != ALL_REDUCE or name not in ("fusion", "fusion_id"):
                    yield name
                    yield from value if isinstance(value, tuple) else [value]
