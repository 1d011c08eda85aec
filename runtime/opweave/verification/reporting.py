"""Reports as text and as JSON."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from opweave.verification.comparison import Comparison
from opweave.verification.models import ModelReport
from opweave.verification.outcomes import Outcome, Status
from opweave.verification.primitives import PrimitiveReport


def model_lines(report: ModelReport) -> Iterator[str]:
    table = [("result", "type", "error", "tolerance", "")]
    table += [
        (c.name, c.type, _number(c.error), _number(c.tolerance), _verdict(c))
        for c in report.comparisons
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    counts = Counter(comparison.verdict for comparison in report.comparisons)
    compared = counts["ok"] + counts["MISMATCH"]
    theirs = f"MindSpore's {report.source} results"
    if not compared:
        summary = "FAILED: nothing to compare"
    elif report.passed:
        largest = _largest_error(report.comparisons)
        summary = f"passed: {compared} of {compared} match {theirs}, {largest}"
    else:
        summary = f"MISMATCH: {counts['MISMATCH']} of {compared} differ from {theirs}"
    skipped = counts["not compared"]
    yield f"{report.model}: {summary}" + (
        f"; {skipped} not compared" if skipped else ""
    )


def primitive_lines(report: PrimitiveReport) -> Iterator[str]:
    if not report.examples:
        yield f"{report.primitive}: no examples"
    for number, outcome in enumerate(report.examples, 1):
        facts = [outcome.source] if outcome.source else []
        if outcome.status is Status.PASSED:
            facts.append(_largest_error(outcome.comparisons))
        suffix = f" ({', '.join(facts)})" if facts else ""
        yield f"{report.primitive} #{number}: {outcome.status.value}{suffix}"
        yield from (f"    {line}" for line in _details(outcome))


def primitives_summary(reports: Sequence[PrimitiveReport]) -> str:
    failed = [report.primitive for report in reports if not report.passed]
    run = sum(
        report.passed and any(e.status is Status.PASSED for e in report.examples)
        for report in reports
    )
    return (
        f"{run} run against MindSpore, "
        f"{len(reports) - run - len(failed)} {Status.SIGNATURES_ONLY.value}, "
        f"{len(failed)} failed" + (f": {' '.join(failed)}" if failed else "")
    )


def model_json(report: ModelReport) -> dict[str, Any]:
    return {
        "model": str(report.model),
        "passed": report.passed,
        "source": report.source,
        "comparisons": [_comparison_json(row) for row in report.comparisons],
    }


def primitives_json(reports: Sequence[PrimitiveReport]) -> dict[str, Any]:
    return {
        "passed": all(report.passed for report in reports),
        "primitives": [
            {
                "primitive": report.primitive,
                "passed": report.passed,
                "examples": [_outcome_json(outcome) for outcome in report.examples],
            }
            for report in reports
        ],
    }


def _outcome_json(outcome: Outcome) -> dict[str, Any]:
    comparisons = [_comparison_json(row) for row in outcome.comparisons]
    return asdict(outcome) | {"comparisons": comparisons}


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    # JSON has no infinity.
    return {
        key: None if value == math.inf else value
        for key, value in asdict(comparison).items()
    }


def _details(outcome: Outcome) -> Iterator[str]:
    yield from outcome.detail.splitlines()
    yield from (f"warning: {warning}" for warning in outcome.warnings)
    for row in outcome.comparisons:
        if row.verdict != "ok":
            error = f" (error {_number(row.error)})" if row.error else ""
            yield f"{row.name} {row.type}: {_verdict(row)}{error}"


def _verdict(comparison: Comparison) -> str:
    return ": ".join(filter(None, (comparison.verdict, comparison.detail)))


def _largest_error(comparisons: Sequence[Comparison]) -> str:
    return f"largest error {_number(max(row.error or 0 for row in comparisons))}"


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.1e}" if value else "0"
