"""The function behind `opweave check`."""

from __future__ import annotations

import warnings
from dataclasses import replace

from opweave.api.conversion import load_graph
from opweave.checking.report import CheckReport, Finding, report_on
from opweave.core import Graph
from opweave.core.collector import collector_paused
from opweave.errors import LoweringError, OpWarning
from opweave.files import StrPath
from opweave.registry import Registry


@collector_paused()
def check(
    model: StrPath | Graph,
    *,
    soc: str | None = None,
    registry: Registry | None = None,
    simplify: bool = True,
) -> CheckReport:
    """Find what `atc` would trip over in a `.mindir` file, a `.air` file or a graph.

    `soc` is a chip's name or family. A `.mindir` file is lowered for that chip.
    """
    registry = registry or Registry()
    chip = None if soc is None else registry.chip(soc)
    if isinstance(model, Graph):
        return report_on(model, registry, chip)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        # The report says the same, with each node.
        warnings.simplefilter("ignore", OpWarning)
        try:
            graph = load_graph(model, registry, soc=soc, simplify=simplify)
        except LoweringError as error:
            refusal = Finding("lowering", str(error))
            return CheckReport(str(chip) if chip else None, (refusal,), ())
    caveats = (Finding("reading", str(each.message)) for each in caught)
    report = report_on(graph, registry, chip)
    return replace(report, warnings=(*report.warnings, *dict.fromkeys(caveats)))
