"""Faults in specs, and the ways to print them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeAlias

from opweave.errors import OpweaveError, nearest
from opweave_gen.parsing.round_brackets import list_hint
from opweave_gen.parsing.sources import TODO, Place, Span, SpecFile

LEFT_TODO = f"this `{TODO}` is still to be filled in"
# Longer source lines are shown only around the fault.
_EXCERPT_WIDTH = 160
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\xa0\u200b\ufeff\u2028\u2029\ud800-\udfff]")
_COLORS = {"error": "red", "warning": "yellow", "hint": "green", "note": "cyan"}

Severity: TypeAlias = Literal["error", "warning"]
# Gives a text the named color.
Paint: TypeAlias = Callable[[str, str], str]


class Label(NamedTuple):
    """A message about a stretch of a source line."""

    message: str
    path: str
    span: Span
    source: str

    @classmethod
    def of(cls, message: str, file: SpecFile, span: Span) -> Label:
        return cls(
            _printable(message), str(file.path), span, file.document.line(span.line)
        )

    def to_text(self, severity: str, paint: Paint) -> str:
        line, column, width = self.span
        start = 0
        if len(self.source) > _EXCERPT_WIDTH:
            start = max(0, column - 1 - _EXCERPT_WIDTH // 2)
        shown = _UNPRINTABLE.sub(" ", self.source[start : start + _EXCERPT_WIDTH])
        offset = column - 1 - start
        carets = "^" * max(1, _columns(shown[offset : offset + width]))
        color = _COLORS[severity]
        place = f"{_printable(self.path)}:{line}:{column}"
        return (
            f"{place}: {paint(severity, color)}: {self.message}\n"
            f"    {shown.rstrip()}\n"
            f"    {' ' * _columns(shown[:offset])}{paint(carets, color)}"
        )

    def to_json(self) -> dict[str, Any]:
        line, column, width = self.span
        return {
            "path": self.path,
            "line": line,
            "column": column,
            "end_column": column + width,
            "message": self.message,
        }


class Diagnostic(NamedTuple):
    """One fault: where it is, what to do, and the other side of a clash."""

    label: Label
    hint: str | None = None
    notes: tuple[Label, ...] = ()
    severity: Severity = "error"

    def to_text(self, paint: Paint = lambda text, _: text) -> str:
        parts = [self.label.to_text(self.severity, paint)]
        if self.hint:
            parts.append(f"  {paint('hint', _COLORS['hint'])}: {_printable(self.hint)}")
        return "\n".join(parts + [note.to_text("note", paint) for note in self.notes])

    def to_json(self) -> dict[str, Any]:
        notes = [note.to_json() for note in self.notes]
        own = self.label.to_json()
        return {"severity": self.severity, **own, "hint": self.hint, "notes": notes}

    def to_github(self) -> str:
        lines = [self.label.message, *filter(None, [self.hint])]
        lines += [f"{n.path}:{n.span.line}: {n.message}" for n in self.notes]
        text = github_error("\n".join(lines), self.label.path, self.label.span)
        return text.replace("error", self.severity, 1)


class SpecError(OpweaveError):
    """Specs have faults. `diagnostics` holds all of them, in file order."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n\n".join(d.to_text() for d in self.diagnostics))


class Faults:
    """Collects the faults of a run, so that all are reported at once."""

    def __init__(self) -> None:
        self._found: list[Diagnostic] = []
        self.warnings: dict[Diagnostic, None] = {}
        # Of both severities, and with repeats.
        self.reports = 0

    def __len__(self) -> int:
        return len(self._found)

    def add(
        self,
        place: Place,
        message: str,
        hint: str | None = None,
        note: tuple[Place, str] | None = None,
        severity: Severity = "error",
    ) -> None:
        # Whatever rule these two break, the cause is the same.
        if place.written == TODO and not place.on_key:
            message = LEFT_TODO
        hint = list_hint(place.written) or hint
        notes = (Label.of(note[1], note[0].file, note[0].span),) if note else ()
        label = Label.of(message, place.file, place.span)
        self.report(Diagnostic(label, hint, notes, severity))

    def has_error_at(self, place: Place) -> bool:
        here = (str(place.file.path), place.span)
        return any((d.label.path, d.label.span) == here for d in self._found)

    def report(self, diagnostic: Diagnostic) -> None:
        self.reports += 1
        if diagnostic.severity == "warning":
            self.warnings[diagnostic] = None
        else:
            self._found.append(diagnostic)

    def raise_if_any(self) -> None:
        # A fault inside an anchor is met once for each alias of it.
        distinct = dict.fromkeys(self._found)
        if distinct:
            raise SpecError(
                sorted(distinct, key=lambda d: (d.label.path, d.label.span))
            )


def suggest(word: object, known: Iterable[str], plural: str = "choices") -> str | None:
    """A hint that names the likeliest of `known`, or all of a short list."""
    names = list(known)
    close = [] if word == TODO else nearest(str(word)[:100], names, count=1)
    if close:
        return f"did you mean {quote(close[0])}?"
    if 0 < len(names) <= 24:
        return f"the {plural} are {', '.join(map(quote, names))}"
    return None


def quote(value: object) -> str:
    """A name or value in backticks, spelled as YAML would and cut to a readable length."""
    if isinstance(value, str):
        text = value or '""'
    else:
        import json

        text = json.dumps(value, ensure_ascii=False, default=str)
    text = _printable(text)
    return f"`{text}`" if len(text) <= 80 else f"`{text[:77]}...`"


def github_error(message: str, path: str = "", span: Span | None = None) -> str:
    """A GitHub Actions workflow command that annotates a file."""
    escapes = {ord(char): f"%{ord(char):02X}" for char in "%\r\n"}
    file = path.translate(escapes | {ord(":"): "%3A", ord(","): "%2C"})
    where = f" file={file}" if file else ""
    if span:
        end = span.column + span.width - 1
        where += f",line={span.line},col={span.column},endColumn={end}"
    return f"::error{where}::{message.translate(escapes)}"


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def _columns(text: str) -> int:
    """The room that `text` takes on a terminal, where a Chinese character takes two."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(bool(unicodedata.combining(char)) for char in text)
