"""The modules that have a piece for each record: a family's ops, adapters or examples."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from opweave_gen.catalog.model import Entry
from opweave_gen.spelling import calls
from opweave_gen.spelling.adapter_views import adapter_views
from opweave_gen.spelling.layout import LINE_LENGTH, Brackets, Code
from opweave_gen.spelling.literals import literal, string
from opweave_gen.spelling.naming import CORE_NAMES, UNRESERVED_CORE_NAMES
from opweave_gen.spelling.op_views import op_view

_FROM_CORE = CORE_NAMES | UNRESERVED_CORE_NAMES


class Piece(NamedTuple):
    entry: Entry[Any]
    class_name: str
    # For an op, what is known of its chips; for an adapter, the module of its examples.
    remark: str

    @property
    def words(self) -> str:
        """All that its text depends on, besides what the record's check consulted."""
        return f"{self.entry.file.name}\n{self.class_name}\n{self.remark}"


class Spelled(NamedTuple):
    views: Sequence[Any]
    # The names that they need imported.
    uses: set[str]


class Family(ABC):
    """The built-in template gives a head, a stretch for each view, and `tail`."""

    template: str
    view_start = re.compile(rb"\n\n\nclass ")
    tail = b"\n"

    def __init__(
        self,
        path: str,
        name: str,
        pieces: list[Piece],
        resolve: Callable[[Entry[Any]], Any],
    ) -> None:
        self.path = path
        self.pieces = pieces
        self._resolve = resolve
        sources = list(dict.fromkeys(piece.entry.file.name for piece in pieces))
        self._common = {"family": name, "sources": sources}

    @property
    def origin(self) -> Any:
        """Plain data from which, with what the records consulted, the text follows."""
        return self._common, [(p.entry.name, p.words) for p in self.pieces]

    def all_variables(self) -> dict[str, Any]:
        spelled = list(map(self.spell, self.pieces))
        views = [view for each in spelled for view in each.views]
        return self.variables(views, {name for each in spelled for name in each.uses})

    @abstractmethod
    def spell(self, piece: Piece) -> Spelled: ...

    @abstractmethod
    def variables(self, views: list[Any], uses: set[str]) -> dict[str, Any]:
        """For a module with just these views, and the imports for `uses`."""


class OpFamily(Family):
    template = "ops.py.j2"

    def spell(self, piece: Piece) -> Spelled:
        op = self._resolve(piece.entry)._replace(support=piece.remark)
        view = op_view(op, piece.class_name)
        return Spelled([view], view.uses)

    def variables(self, views: list[Any], uses: set[str]) -> dict[str, Any]:
        return self._common | {
            "classes": views,
            "uses": uses,
            "core_import": _import("opweave.core", uses & _FROM_CORE),
        }


class AdapterFamily(Family):
    template = "adapters.py.j2"

    def spell(self, piece: Piece) -> Spelled:
        adapter = self._resolve(piece.entry)
        views = adapter_views(adapter, piece.class_name, piece.remark)
        uses = {name for view in views for name in view.uses}
        return Spelled(views, uses | views[-1].apply.uses if views[-1].apply else uses)

    def variables(self, views: list[Any], uses: set[str]) -> dict[str, Any]:
        core = uses & (_FROM_CORE | calls.CORE_NAMES)
        called = uses - (core - calls.CORE_NAMES)
        return self._common | {
            "classes": views,
            "uses": uses - called,
            "called": called,
            "core_import": _import("opweave.core", core),
            "calls_import": _import(
                "opweave.core.calls", called - core - calls.BUILT_IN_NAMES
            ),
        }


class ExampleFamily(Family):
    template = "examples.py.j2"
    view_start = re.compile(rb"""\n    ["']""")
    tail = b"\n}\n"

    def __init__(
        self,
        path: str,
        name: str,
        pieces: list[Piece],
        resolve: Callable[[Entry[Any]], Any],
    ) -> None:
        super().__init__(path, name, pieces, resolve)
        self.pieces = [piece for piece in pieces if piece.entry.written.get("examples")]

    def spell(self, piece: Piece) -> Spelled:
        examples = list(self._resolve(piece.entry).examples)
        return Spelled([literal(examples, f"{string(piece.entry.name)}: ")], set())

    def variables(self, views: list[Any], _uses: set[str]) -> dict[str, Any]:
        head = "EXAMPLES: dict[str, list[Example]] = {"
        return self._common | {"examples": Brackets(head, views, "}", "lines")}


def _import(module: str, names: set[str]) -> Code:
    ordered = sorted(names, key=str.lower)
    line = f"from {module} import {', '.join(ordered)}"
    if len(line) <= LINE_LENGTH:
        return line
    return Brackets(f"from {module} import (", ordered, ")")
