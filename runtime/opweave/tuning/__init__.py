"""Huawei's tuning calls: gradient buckets solved here, and the rest passed to `aoe`."""

from opweave.tuning.calls import ms_train_tuning, ms_tuning
from opweave.tuning.link import Link
from opweave.tuning.options import MSTUNE_GEINIT_KEY, MSTUNE_GESESS_KEY, MSTUNE_SELF_KEY
from opweave.tuning.report import (
    AoeReport,
    Bucket,
    Gradient,
    GradientReport,
    MsTuneStatus,
    Prediction,
    TuneResult,
)

MSTUNE_SUCCESS = MsTuneStatus.MSTUNE_SUCCESS
MSTUNE_FAILED = MsTuneStatus.MSTUNE_FAILED

__all__ = [
    "MSTUNE_FAILED",
    "MSTUNE_GEINIT_KEY",
    "MSTUNE_GESESS_KEY",
    "MSTUNE_SELF_KEY",
    "MSTUNE_SUCCESS",
    "AoeReport",
    "Bucket",
    "Gradient",
    "GradientReport",
    "Link",
    "MsTuneStatus",
    "Prediction",
    "TuneResult",
    "ms_train_tuning",
    "ms_tuning",
]
