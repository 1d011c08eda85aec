"""Plain words for the YAML parser's errors."""

from __future__ import annotations

import yaml

from opweave_gen.sources import Span


def explain(
    error: yaml.MarkedYAMLError, lines: list[str]
) -> list[tuple[Span, str, str]]:
    mark = error.problem_mark
    span = Span(mark.line + 1, mark.column + 1) if mark else Span()
    return [(span, "this is not valid YAML", str(error.problem))]
