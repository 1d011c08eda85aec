"""Judging a mapping by one of MindSpore's observations."""

from __future__ import annotations

import re
import tempfile
import traceback
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from opweave.errors import (
    LostSettingWarning,
    NoKernelError,
    OpweaveError,
    OpweaveWarning,
)
from opweave.execution import Session
from opweave.kernels.registration import KernelFunction
from opweave.registry import Registry
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import Comparison, all_match
from opweave.verification.observations import Observation
from opweave.verification.stated import hold_to_stated
from opweave.verification.trials import Trial

# Causes that lie with MindSpore's CPU backend. With any other, it refuses the arguments.
_CPU_LIMITS = re.compile(
    "unsupported|not support|only support|no CPU kernel|unexpected error|could not create"
    "|crashed with|no answer|from call to call|unfilled|no results"
    # The kernel of an `ops.Custom` is on the device.
    "|user defined function path|find the AOT binary",
    re.IGNORECASE,
)


class Status(str, Enum):
    PASSED = "passed"
    SIGNATURES_ONLY = "exported and checked against signatures"
    MISMATCH = "MISMATCH"
    NOTHING_TO_COMPARE = "nothing to compare"
    SETTING_LOST = "unmapped setting"
    LOWERING_FAILED = "lowering failed"
    NO_KERNEL = "no kernel of ours"
    KERNEL_FAILED = "our kernel failed"
    EXPORT_FAILED = "MindSpore cannot export"
    INVALID = "invalid example"
    NOT_RECORDED = "not recorded"

    @property
    def ok(self) -> bool:
        return self in (Status.PASSED, Status.SIGNATURES_ONLY)


@dataclass(frozen=True)
class Outcome:
    """How one example went. `source` says where its results came from."""

    status: Status
    detail: str = ""
    comparisons: tuple[Comparison, ...] = ()
    warnings: tuple[str, ...] = ()
    source: str = ""
    # Whose results it was compared with.
    oracle: str | None = None


def judge(
    seen: Observation,
    registry: Registry,
    kernels: Mapping[str, KernelFunction] | None,
    tolerance: float | None,
) -> Outcome:
    # One broken rewrite or kernel must not end a run over the whole catalog.
    try:
        candidate, caught = _lower(seen, registry)
    except Exception as error:
        return Outcome(Status.LOWERING_FAILED, _explain(error))
    notes = tuple(caught)
    if LostSettingWarning in caught.values():
        return Outcome(Status.SETTING_LOST, warnings=notes)
    if seen.results is None:
        outcome = _run_alone(
            candidate, seen, Session(registry, kernels=kernels), registry
        )
        return replace(outcome, warnings=notes)
    try:
        trial = Trial(
            candidate, seen.inputs, Session(registry, kernels=kernels), tolerance
        )
        rows = tuple(trial.compare(seen.results))
    except Exception as error:
        missing = isinstance(error, NoKernelError)
        status = Status.NO_KERNEL if missing else Status.KERNEL_FAILED
        return Outcome(status, _explain(error), warnings=notes)
    if any(row.verdict == "MISMATCH" for row in rows):
        status = Status.MISMATCH
    else:
        status = Status.PASSED if all_match(rows) else Status.NOTHING_TO_COMPARE
    return Outcome(status, comparisons=rows, warnings=notes, oracle=seen.results.owner)


def _run_alone(
    candidate: Candidate, seen: Observation, session: Session, registry: Registry
) -> Outcome:
    """With no results to compare, the graph must run and give what the export states."""
    cause = f"no CPU result from MindSpore: {seen.cause}"
    if not _CPU_LIMITS.search(seen.cause):
        advice = "if only its CPU kernel refuses the call, name PyTorch's in `torch`"
        return Outcome(Status.INVALID, f"MindSpore refuses it: {seen.cause}\n{advice}")
    try:
        outputs, _ = candidate.run(seen.inputs, session)
    except NoKernelError as error:
        return Outcome(Status.SIGNATURES_ONLY, f"{cause}\nnot run: {error}")
    except Exception as error:
        return Outcome(Status.KERNEL_FAILED, f"{_explain(error)}\n{cause}")
    rows = tuple(hold_to_stated(outputs, seen, registry))
    if any(row.verdict == "MISMATCH" for row in rows):
        return Outcome(Status.MISMATCH, cause, rows)
    held = "" if rows else ", with the dtypes and shapes that MindSpore states"
    return Outcome(Status.SIGNATURES_ONLY, f"{cause}\nrun on our kernels{held}", rows)


def _lower(
    seen: Observation, registry: Registry
) -> tuple[Candidate, dict[str, type[Warning]]]:
    with (
        tempfile.TemporaryDirectory(prefix="opweave-") as scratch,
        warnings.catch_warnings(record=True) as caught,
    ):
        warnings.simplefilter("always", OpweaveWarning)
        model = Path(scratch, "example.mindir")
        model.write_bytes(seen.mindir)
        candidate = Candidate.from_mindir(model, model.with_suffix(".air"), registry)
    return candidate, {str(warning.message): warning.category for warning in caught}


def _explain(error: Exception) -> str:
    if isinstance(error, OpweaveError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {frame.filename}:{frame.lineno}: {error}"
