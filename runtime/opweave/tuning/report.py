"""What the tuning calls return. Times are in seconds from the start of the step."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from opweave.tuning.link import Link


class MsTuneStatus(IntEnum):
    """Whether the tuning happened. The numbers are those of Huawei's `tune_api.h`."""

    MSTUNE_SUCCESS = 0
    MSTUNE_FAILED = 1


@dataclass(frozen=True)
class Gradient:
    """The input of one AllReduce op."""

    # The op's name.
    name: str
    parameter: str | None
    bytes: int
    # If communication took no time.
    ready: float
    fusion_id: int


@dataclass(frozen=True)
class Bucket:
    """AllReduce ops that are sent as one."""

    fusion_id: int
    group: str
    dtype: str
    reduction: str
    # Above 0 where some AllReduce ops depend on others.
    round: int
    gradients: tuple[str, ...]
    bytes: int
    ready: float
    start: float
    end: float


@dataclass(frozen=True)
class Prediction:
    """The step that one way of filling buckets is predicted to give."""

    name: str
    step_seconds: float
    # How long compute stands idle, waiting for communication.
    exposed_seconds: float
    buckets: tuple[Bucket, ...]
    # The start and end of each stretch of compute.
    compute: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class GradientReport:
    """The outcome of job type 4."""

    graph: str
    timing_source: Literal["profile", "session", "counts"]
    # Whether the times were kept by an earlier run.
    from_bank: bool
    link: Link
    gradients: tuple[Gradient, ...]
    plan: Prediction
    baselines: tuple[Prediction, ...]
    # None where MindSpore's setting cannot express the plan; a note says why.
    all_reduce_fusion_config: tuple[int, ...] | None
    # The number of AllReduce ops that tuning added.
    inserted: int
    output: str | None
    assumptions: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class AoeReport:
    """The outcome of job types 1 to 3."""

    # The argument list of each run of `aoe`, in order.
    commands: tuple[tuple[str, ...], ...]
    # The exit status of each that ran to its end.
    exit_codes: tuple[int, ...]
    notes: tuple[str, ...]


class TuneResult(NamedTuple):
    """The status, its cause in words, and the report if the work got that far."""

    status: MsTuneStatus
    message: str
    report: GradientReport | AoeReport | None = None

    def to_json(self) -> str:
        report = self.report and asdict(self.report)
        fields = {"status": self.status.name, "message": self.message, "report": report}
        return json.dumps(fields, indent=2)
