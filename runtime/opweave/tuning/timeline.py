"""The predicted steps as a picture: a band for each strategy, on one time axis."""

from __future__ import annotations

import math
import textwrap
from xml.etree import ElementTree

from opweave.errors import counted
from opweave.tuning.report import GradientReport, Prediction
from opweave.tuning.text import byte_count, duration, printable

_WIDTH, _MARGIN, _AXIS_LEFT, _AXIS_RIGHT = 1000, 20, 210, 900
_BAR, _ROW, _LINE = 14, 17, 16
_COMPUTE, _WAITING, _GRID, _FAINT = "#9aa5b1", "#e8743b", "#e4e7eb", "#52606d"
_BUCKETS = ("#1f6fb5", "#74b3e3")


def timeline_svg(report: GradientReport) -> bytes:
    predictions = (report.plan, *report.baselines)
    lanes = sorted({(b.group, b.dtype, b.reduction) for b in report.plan.buckets})
    band = _ROW * (1 + len(lanes)) + 18
    top = 84
    bottom = top + band * len(predictions)
    footer = [
        line for text in report.assumptions for line in textwrap.wrap(text, width=150)
    ]
    canvas = _Canvas(
        height=bottom + 44 + _LINE * len(footer),
        span=max(prediction.step_seconds for prediction in predictions) or 1.0,
    )
    canvas.text(_MARGIN, 28, f"Predicted step time of {report.graph}", size=17)
    canvas.legend(52)
    canvas.axis(top - 10, bottom - 8)
    for index, prediction in enumerate(predictions):
        canvas.band(prediction, lanes, top + band * index, bold=index == 0)
    for index, line in enumerate(footer):
        canvas.text(_MARGIN, bottom + 38 + _LINE * index, line, size=11, fill=_FAINT)
    ElementTree.indent(canvas.root)
    svg: bytes = ElementTree.tostring(canvas.root, "utf-8")
    return svg


class _Canvas:
    def __init__(self, height: int, span: float) -> None:
        self.span = span
        self.root = ElementTree.Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "width": str(_WIDTH),
                "height": str(height),
                "viewBox": f"0 0 {_WIDTH} {height}",
                "font-family": "Helvetica, Arial, sans-serif",
            },
        )
        self._add("rect", width=_WIDTH, height=height, fill="white")

    def text(self, x: float, y: float, text: str, size: int = 12, **style: str) -> None:
        element = self._add("text", x=round(x, 1), y=y, font_size=size, **style)
        element.text = printable(text)

    def legend(self, y: int) -> None:
        keys = {
            "compute": _COMPUTE,
            "waiting for buckets": _WAITING,
            "a bucket on the link": _BUCKETS[0],
        }
        x = _MARGIN
        for label, colour in keys.items():
            self._add("rect", x=x, y=y - 11, width=_BAR, height=_BAR, fill=colour)
            self.text(x + _BAR + 6, y, label)
            x += 50 + 6 * len(label)

    def axis(self, top: int, bottom: int) -> None:
        power = 10 ** math.floor(math.log10(self.span / 8))
        gap = next(power * n for n in (1, 2, 5, 10) if power * n >= self.span / 8)
        for index in range(int(self.span / gap) + 1):
            x = round(self._x(index * gap), 1)
            self._add("line", x1=x, x2=x, y1=top, y2=bottom, stroke=_GRID)
            label = f"{index * gap * 1e3:g} ms"
            self.text(x, bottom + 16, label, 11, fill=_FAINT, text_anchor="middle")

    def band(
        self,
        prediction: Prediction,
        lanes: list[tuple[str, str, str]],
        y: int,
        bold: bool,
    ) -> None:
        weight = "bold" if bold else "normal"
        self.text(_MARGIN, y + 11, prediction.name, 13, font_weight=weight)
        step = duration(prediction.step_seconds)
        self.text(_AXIS_RIGHT + 12, y + 11, step, 13, font_weight=weight)
        idle_from = 0.0
        for start, end in prediction.compute:
            self._bar(idle_from, start, y, _WAITING, "waiting")
            self._bar(start, end, y, _COMPUTE, "compute")
            idle_from = end
        for row, lane in enumerate(lanes, 1):
            buckets = [
                b for b in prediction.buckets if (b.group, b.dtype, b.reduction) == lane
            ]
            label = counted(len(buckets), "bucket")
            if len(lanes) > 1:
                label = f"{len(buckets)} x {lane[0][:16]} {lane[1]} {lane[2]}"
            self.text(_MARGIN, y + _ROW * row + 11, label, 11, fill=_FAINT)
            for index, bucket in enumerate(buckets):
                title = (
                    f"fusion_id {bucket.fusion_id}: {len(bucket.gradients)} gradients, "
                    f"{byte_count(bucket.bytes)}"
                )
                colour = _BUCKETS[index % 2]
                self._bar(bucket.start, bucket.end, y + _ROW * row, colour, title)

    def _bar(self, start: float, end: float, y: int, fill: str, title: str) -> None:
        if end > start:
            x = self._x(start)
            width = round(max(self._x(end) - x, 0.5), 2)
            bar = self._add(
                "rect", x=round(x, 2), y=y, width=width, height=_BAR, fill=fill
            )
            ElementTree.SubElement(bar, "title").text = (
                f"{title}, {duration(end - start)}"
            )

    def _x(self, seconds: float) -> float:
        return _AXIS_LEFT + (_AXIS_RIGHT - _AXIS_LEFT) * seconds / self.span

    def _add(self, tag: str, **attributes: object) -> ElementTree.Element:
        spelled = {k.replace("_", "-"): str(v) for k, v in attributes.items()}
        return ElementTree.SubElement(self.root, tag, spelled)
