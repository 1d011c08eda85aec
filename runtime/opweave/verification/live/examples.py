"""Asking MindSpore about an example: which jobs to run, and what their replies mean."""

from __future__ import annotations

from dataclasses import replace

from opweave.core import Adapter, Example
from opweave.errors import OpweaveError
from opweave.verification.live.worker import Worker
from opweave.verification.observations import Observation, Results, fingerprint

_SECONDS = 60


class ExportError(OpweaveError):
    """MindSpore gives no model that holds the primitive."""


def observe(adapter: type[Adapter], example: Example, worker: Worker) -> Observation:
    names = (adapter.primitive, *adapter.aliases)
    seed = int(fingerprint(adapter.primitive, example), 16)
    # Read-only mappings cannot be pickled.
    example = example._replace(init=dict(example.init), kwargs=dict(example.kwargs))
    reply = worker.run("export_and_run", names, example, seed, seconds=_SECONDS)
    if not reply.values:
        raise ExportError(reply.failure)
    export: Observation = reply.values[0]
    if reply.failure is None:
        return _with_results(replace(export, mode="graph"), reply.values[1])
    eager = worker.run("run_eagerly", names, example, seed, seconds=_SECONDS)
    if eager.failure is None:
        return _with_results(replace(export, mode="pynative"), eager.values[0])
    return replace(export, cause=reply.failure)


def _with_results(export: Observation, results: Results) -> Observation:
    if results.state or len(results.undefined) < len(results.outputs):
        return replace(export, results=results)
    reasons = dict.fromkeys(results.undefined.values()) or ["the call has no results"]
    return replace(export, mode=None, cause="; ".join(reasons))
