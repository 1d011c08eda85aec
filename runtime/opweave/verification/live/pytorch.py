"""Asking PyTorch about an example that MindSpore has exported and cannot run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from importlib.util import find_spec
from itertools import zip_longest
from typing import Any

import numpy as np

from opweave.core import Adapter, Array, Example
from opweave.core.source import SourceModel
from opweave.errors import OpweaveError
from opweave.verification.live.worker import Worker
from opweave.verification.observations import Observation, Results, fingerprint
from opweave.verification.stated import model_of, stated_outputs
from opweave.verification.values import example_tensor

_SECONDS = 60


class PyTorchRefusalError(OpweaveError):
    """PyTorch has no such call, or does not take these arguments."""


def pytorch_installed() -> bool:
    return find_spec("torch") is not None


def pytorch_worker() -> Worker:
    return Worker("opweave.verification.live.torch_jobs", "PyTorch")


def with_pytorch_results(
    adapter: type[Adapter], example: Example, seen: Observation, worker: Worker
) -> Observation:
    model = model_of(seen)
    filled, weights = _with_arrays(adapter, example, seen, model)
    job = ("run_example", adapter.primitive, adapter.input_names, filled)
    reply = worker.run(*job, seconds=_SECONDS)
    if reply.failure:
        raise PyTorchRefusalError(reply.failure)
    version, given, after = reply.values[0]
    outputs, undefined = [], {}
    for index, (array, desc) in enumerate(zip_longest(given, stated_outputs(model))):
        if array is None and desc is not None:
            undefined[index] = "PyTorch has no such result"
            array = np.zeros([max(n, 0) for n in desc.shape or ()], desc.dtype.numpy)
        if array is not None:
            outputs.append(array)
    state = {
        weights[id(before)]: value
        for before, value in zip(filled.values(), after.values(), strict=True)
        if id(before) in weights
    }
    changed = (
        not np.array_equal(state[w.name], w.value)
        for w in model.weights.values()
        if w.name in state
    )
    if len(undefined) == len(outputs) and not any(changed):
        # Parameters that were only read would pass for a result.
        state = {}
    results = Results(tuple(outputs), state, undefined, "PyTorch")
    return replace(
        seen, results=results, mode="pytorch", pytorch=version, torch=example.torch
    )


def _with_arrays(
    adapter: type[Adapter], example: Example, seen: Observation, model: SourceModel
) -> tuple[Example, dict[int, str]]:
    """The example with the values that MindSpore had, and each weight's name by its id."""
    rng = np.random.default_rng(int(fingerprint(adapter.primitive, example), 16))
    inputs, unclaimed = iter(seen.inputs), list(model.weights.values())
    names: dict[int, str] = {}

    def is_same(first: Array | None, second: Array) -> bool:
        return first is not None and first.tobytes() == second.tobytes()

    def fill(spec: Any) -> Any:
        if not isinstance(spec, Mapping):
            return spec
        if "list" in spec:
            return {"list": list(Example(tuple(spec["list"])).with_values(fill).args)}
        if "type" in spec:
            return dict(spec)
        array = example_tensor(spec, rng)
        if spec.get("parameter"):
            at = next(
                (i for i, w in enumerate(unclaimed) if is_same(w.value, array)), None
            )
            if at is not None:
                names[id(array)] = unclaimed.pop(at).name
        elif not spec.get("constant") and not is_same(next(inputs, array), array):
            raise PyTorchRefusalError(
                "this NumPy draws other values than were recorded; add --live"
            )
        return array.tolist() if spec.get("python") else array

    return example.with_values(fill), names
