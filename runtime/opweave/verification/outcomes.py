"""Judging a mapping by one of MindSpore's observations."""

from __future__ import annotations

import tempfile
import traceback
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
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
from opweave.verification.trials import Trial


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
    NOT_RECORDED = "not recorded"

    @property
    def ok(self) -> bool:
        return self in (Status.PASSED, Status.SIGNATURES_ONLY)


@dataclass(frozen=True)
class Outcome:
    """How one example went. `source` says where MindSpore's results came from."""

    status: Status
    detail: str = ""
    comparisons: tuple[Comparison, ...] = ()
    warnings: tuple[str, ...] = ()
    source: str = ""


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
        detail = f"no CPU result from MindSpore: {seen.cause}"
        return Outcome(Status.SIGNATURES_ONLY, detail, warnings=notes)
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
    return Outcome(status, comparisons=rows, warnings=notes)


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
