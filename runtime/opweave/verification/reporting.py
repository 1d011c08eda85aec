"""Reports as text and as JSON."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from opweave.verification.comparison import Comparison, all_match
from opweave.verification.layers import Layer, LayerReport
from opweave.verification.models import ModelReport
from opweave.verification.observations import OWNERS
from opweave.verification.outcomes import Outcome, Status
from opweave.verification.primitives import PrimitiveReport

_GROWTH_ROWS = 6


def model_lines(report: ModelReport) -> Iterator[str]:
    if report.comparisons:
        yield from _table(report.comparisons)
    if report.layers:
        yield from _layer_lines(report.layers)
    if report.precision:
        yield from report.precision.lines()
    rows, theirs = report.comparisons, f"MindSpore's {report.source} results"
    # The verdict is that of the layers if the ends alone would not tell it.
    if report.layers and (not rows or (all_match(rows) and not report.passed)):
        rows = tuple(layer.comparison for layer in report.layers.layers)
        theirs = f"the layers of {report.layers.source}"
    yield f"{report.model}: {_summary(rows, theirs)}"


def _table(rows: Sequence[Comparison]) -> Iterator[str]:
    table = [("result", "type", "error", "tolerance", "")]
    table += [
        (c.name, c.type, _number(c.error), _number(c.tolerance), _verdict(c))
        for c in rows
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _summary(rows: Sequence[Comparison], theirs: str) -> str:
    counts = Counter(row.verdict for row in rows)
    compared = len(rows) - counts["not compared"]
    if counts["MISMATCH"]:
        summary = f"MISMATCH: {counts['MISMATCH']} of {compared} differ from {theirs}"
    elif all_match(rows):
        summary = f"passed: {counts['ok']} of {compared} match {theirs}"
        summary += f", {_largest_error(rows)}" if counts["ok"] else ""
    elif compared:
        summary = "FAILED: these inputs prove nothing"
    else:
        summary = "FAILED: nothing to compare"
    remarks = {
        "ill-conditioned": counts["ill-conditioned"],
        "could not have failed": sum(
            r.verdict == "ok" and bool(r.weakness) for r in rows
        ),
        "not compared": counts["not compared"],
    }
    return summary + "".join(f"; {n} {remark}" for remark, n in remarks.items() if n)


def _layer_lines(report: LayerReport) -> Iterator[str]:
    rows = [layer.comparison for layer in report.layers]
    counts = Counter(row.verdict for row in rows)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    yield f"layers against {report.source}: {tally or 'none to compare'}"
    yield from (f"  {note}" for note in report.notes)
    for verdict in ("ill-conditioned", "not compared"):
        if row := next((row for row in rows if row.verdict == verdict), None):
            yield f"  {row.name} is the first that is {_verdict(row)}"
    if (first := report.first) is None:
        return
    yield f"first layer that differs: {first.name} ({first.op})"
    if first.primitive:
        spec = f", mapped in {first.spec}" if first.spec else ""
        yield f"  primitive {first.primitive}{spec}"
    yield f"  {first.comparison.detail}"
    yield "how the error grows:"
    start, rest = report.growth[:3], report.growth[3:]
    spaced = rest[::-1][:: math.ceil(len(rest) / _GROWTH_ROWS) or 1][::-1]
    shown = [replace(layer.comparison, detail="") for layer in (*start, *spaced)]
    yield from (f"  {line}" for line in _table(shown))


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
    if report.unnoticed:
        yield f"{report.primitive}: its examples would also pass with"
        yield from (f"    {change}" for change in report.unnoticed)


def primitives_summary(reports: Sequence[PrimitiveReport]) -> str:
    failed = [report.primitive for report in reports if not report.passed]
    owners = dict.fromkeys(OWNERS.values())
    strongest = Counter(
        next((o for o in owners if any(e.oracle == o for e in report.examples)), None)
        for report in reports
        if report.passed
    )
    counts = [
        *(
            f"{strongest[owner]} run against {owner}"
            for owner in owners
            if strongest[owner] or owner == "MindSpore"
        ),
        f"{strongest[None]} {Status.SIGNATURES_ONLY.value}",
        f"{len(failed)} failed",
    ]
    return ", ".join(counts) + (f": {' '.join(failed)}" if failed else "")


def model_json(report: ModelReport) -> dict[str, Any]:
    return {
        "model": str(report.model),
        "passed": report.passed,
        "source": report.source,
        "comparisons": [_comparison_json(row) for row in report.comparisons],
        "layers": report.layers and _layers_json(report.layers),
        "precision": report.precision
        and asdict(report.precision, dict_factory=_finite),
    }


def _layers_json(report: LayerReport) -> dict[str, Any]:
    return {
        "source": report.source,
        "passed": report.passed,
        "first": report.first and _layer_json(report.first),
        "growth": [layer.name for layer in report.growth],
        "notes": report.notes,
        "layers": [_layer_json(layer) for layer in report.layers],
    }


def _layer_json(layer: Layer) -> dict[str, Any]:
    origin = {"op": layer.op, "primitive": layer.primitive, "spec": layer.spec}
    return _comparison_json(layer.comparison) | origin


def primitives_json(reports: Sequence[PrimitiveReport]) -> dict[str, Any]:
    return {
        "passed": all(report.passed for report in reports),
        "primitives": [
            {
                "primitive": report.primitive,
                "passed": report.passed,
                "examples": [_outcome_json(outcome) for outcome in report.examples],
                "unnoticed": list(report.unnoticed),
            }
            for report in reports
        ],
    }


def _outcome_json(outcome: Outcome) -> dict[str, Any]:
    comparisons = [_comparison_json(row) for row in outcome.comparisons]
    return asdict(outcome) | {"comparisons": comparisons}


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    return asdict(comparison, dict_factory=_finite)


def _finite(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON has no infinity.
    return {key: None if value == math.inf else value for key, value in fields}


def _details(outcome: Outcome) -> Iterator[str]:
    yield from outcome.detail.splitlines()
    yield from (f"warning: {warning}" for warning in outcome.warnings)
    for row in outcome.comparisons:
        if row.verdict != "ok" or row.weakness:
            error = f" (error {_number(row.error)})" if row.error else ""
            yield f"{row.name} {row.type}: {_verdict(row)}{error}"


def _verdict(comparison: Comparison) -> str:
    if comparison.verdict == "ok" and comparison.weakness:
        return f"ok, but could not have failed: {comparison.weakness}"
    detail = "; ".join(filter(None, (comparison.detail, comparison.weakness)))
    return ": ".join(filter(None, (comparison.verdict, detail)))


def _largest_error(comparisons: Sequence[Comparison]) -> str:
    errors = (row.error or 0 for row in comparisons if row.verdict == "ok")
    return f"largest error {_number(max(errors, default=0))}"


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.1e}" if value else "0"
