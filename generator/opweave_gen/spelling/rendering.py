"""Modules to text, through the built-in templates or a pack's own."""

from __future__ import annotations

import re
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from opweave.errors import FileError
from opweave.files.specs import BANNER
from opweave_gen.parsing.diagnostics import Diagnostic, Label, SpecError
from opweave_gen.parsing.resources import BUILT_IN_TEMPLATES
from opweave_gen.parsing.sources import Span
from opweave_gen.spelling import layout, literals


class Renderer:
    def __init__(self, templates: Path | None) -> None:
        self._own = templates
        built_in = jinja2.FileSystemLoader(BUILT_IN_TEMPLATES)
        # The prefix lets a template extend the one whose place it takes.
        loaders = [built_in, jinja2.PrefixLoader({"built-in": built_in})]
        if templates:
            loaders.insert(0, jinja2.FileSystemLoader(templates, encoding="utf-8-sig"))
        self._environment = jinja2.Environment(
            loader=jinja2.ChoiceLoader(loaders),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._environment.filters.update(
            layout=layout.layout, literal=literals.literal, docstring=literals.docstring
        )

    def render(self, path: str, template: str, variables: dict[str, Any]) -> bytes:
        banner = _banner(variables.get("sources", ["the specs"]))
        own = self._own and self._own / template
        if own is None or not own.is_file():
            text = self._environment.get_template(template).render(variables)
            return layout.blacken(banner + text, trusted=True).encode()
        # A template is a program of the user's, which can fail in any way.
        try:
            text = self._environment.get_template(template).render(variables)
        except Exception as error:
            raise _template_error(error, own) from error
        try:
            return layout.blacken(banner + text, trusted=False).encode()
        except Exception as error:
            reason = " ".join(str(error).split())
            message = f"{own}: its text for {path} is not valid Python: {reason}"
            raise FileError(message) from error


def _banner(sources: Sequence[str]) -> str:
    # Python would take "coding:" in the first line for the file's encoding.
    origin = re.sub("coding[:=]", "coding_", literals.escape(", ".join(sources)))
    return f"{BANNER} from {origin}. Do not edit: run `opweave generate`.\n"


def _template_error(error: Exception, template: Path) -> SpecError:
    path, number = template, 1
    # Jinja2 adds a frame for each template line, syntax errors included.
    for frame in traceback.extract_tb(error.__traceback__):
        file = Path(frame.filename)
        if file.suffix != ".py" and file.is_file():
            path, number = file, frame.lineno or 1
    lines = path.read_text("utf-8-sig", errors="replace").split("\n")
    source = lines[min(number, len(lines)) - 1]
    indent = len(source) - len(source.lstrip())
    span = Span(number, indent + 1, max(len(source.strip()), 1))
    reason = str(error).partition("\n")[0]
    if isinstance(error, jinja2.TemplateNotFound):
        reason = f"there is no template {error.name}"
    label = Label(f"the template fails: {reason}", str(path), span, source)
    return SpecError([Diagnostic(label)])
