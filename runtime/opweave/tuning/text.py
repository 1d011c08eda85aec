"""A gradient report as tables, for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from opweave.tuning.report import GradientReport

_WIDTH = 100
_LISTED_BUCKETS = 20


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.3f} s"
    return f"{seconds * 1e3:.3f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} us"


def byte_count(size: int) -> str:
    if size >= 2**20:
        return f"{size / 2**20:.1f} MB"
    return f"{size / 2**10:.1f} KB" if size >= 2**10 else f"{size} B"


def printable(name: str) -> str:
    """A name from a model, with no character that a terminal or XML would act on."""
    return name if name.isprintable() else ascii(name)


def report_text(report: GradientReport) -> str:
    parts = [prediction_table(report), _bucket_table(report)]
    if report.all_reduce_fusion_config:
        indices = list(report.all_reduce_fusion_config)
        parts.append(f"In MindSpore: all_reduce_fusion_config={indices}")
    parts.append(bullets("Assumptions", report.assumptions))
    return "\n\n".join(parts)


def prediction_table(report: GradientReport) -> str:
    best = report.plan.step_seconds
    return _table(
        ("Strategy", "Buckets", "Predicted step", "Waiting", "Against tuned"),
        [
            (
                prediction.name,
                str(len(prediction.buckets)),
                duration(prediction.step_seconds),
                duration(prediction.exposed_seconds),
                f"{round(prediction.step_seconds / best - 1 if best else 0, 6) + 0:+.1%}",
            )
            for prediction in (report.plan, *report.baselines)
        ],
    )


def bullets(title: str, items: Iterable[str]) -> str:
    wrapper = textwrap.TextWrapper(
        _WIDTH,
        initial_indent="- ",
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join([f"{title}:", *(wrapper.fill(printable(item)) for item in items)])


def _bucket_table(report: GradientReport) -> str:
    buckets = report.plan.buckets
    table = _table(
        ("Bucket", "fusion_id", "Gradients", "Size", "Leaves", "Arrives"),
        [
            (
                printable(f"{bucket.group} {bucket.dtype} {bucket.reduction}"),
                str(bucket.fusion_id),
                str(len(bucket.gradients)),
                byte_count(bucket.bytes),
                duration(bucket.start),
                duration(bucket.end),
            )
            for bucket in buckets[:_LISTED_BUCKETS]
        ],
    )
    hidden = len(buckets) - _LISTED_BUCKETS
    return f"{table}\nand {hidden} more, which the JSON lists" if hidden > 0 else table


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, *rows]
    first, *rest = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([line[0].ljust(first), *map(str.rjust, line[1:], rest)])
        for line in lines
    )
