"""A module's text: new pieces from the templates, and the rest from the file as it is."""

from __future__ import annotations

from collections.abc import Container, Mapping
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from opweave_gen.catalog.model import Entry
from opweave_gen.parsing.sources import digest_of, digest_of_data
from opweave_gen.spelling.families import Family, Piece
from opweave_gen.spelling.modules import Index
from opweave_gen.writing.output import OutputFolder

if TYPE_CHECKING:
    from opweave_gen.spelling.rendering import Renderer

# By record: the words of its piece, where that starts and ends, and the names it uses.
_Extents: TypeAlias = dict[str, tuple[str, int, int, str]]
# Of a module: the digest of what it came from, that of its text, and its pieces.
_Known: TypeAlias = tuple[str, str, _Extents]


class Assembler:
    """`earlier` is the `memory` of an earlier run, since which `changed` records differ."""

    def __init__(
        self,
        templates: Path | None,
        output: OutputFolder,
        earlier: Mapping[str, _Known],
        changed: Container[Entry[Any]],
    ) -> None:
        self._templates = templates
        self._output = output
        self._earlier = earlier
        self._changed = changed
        self.texts: dict[str, bytes] = {}
        self.memory: dict[str, _Known] = {}

    @property
    def digests(self) -> dict[str, str]:
        return {path: digest for path, (_, digest, _) in self.memory.items()}

    def add(self, module: Index | Family) -> None:
        path = module.path
        is_own = self._templates and (self._templates / module.template).is_file()
        origin, digest, extents = self._earlier.get(path, ("", "", {}))
        # The text of an earlier run counts only while the file has it to the byte.
        old = self._output.content(path, digest)
        pieces = module.pieces if isinstance(module, Family) else []
        stamp = digest_of_data([module.template, module.origin])
        if is_own:
            # It may tell of anything in a spec file, and lay it out in any way.
            stamp = digest_of(stamp, *{p.entry.file.digest: None for p in pieces})
        is_edited = any(piece.entry in self._changed for piece in pieces)
        if old is not None and stamp == origin and not is_edited:
            self.memory[path] = self._earlier[path]
            return
        if isinstance(module, Family) and not is_own:
            text, extents = self._splice(module, old or b"", extents if old else {})
        else:
            text, extents = self._render(module, module.all_variables()), {}
        self.texts[path] = text
        self.memory[path] = stamp, digest_of(text), extents

    def _splice(
        self, family: Family, old: bytes, extents: _Extents
    ) -> tuple[bytes, _Extents]:
        def is_kept(piece: Piece) -> bool:
            known = extents.get(piece.entry.key)
            is_same = known is not None and known[0] == piece.words
            return is_same and piece.entry not in self._changed

        # The head of the module comes with the pieces, so there must be one.
        due = [p for p in family.pieces if not is_kept(p)] or family.pieces[:1]
        spelled = {piece.entry.key: family.spell(piece) for piece in due}
        uses = {
            key: (
                " ".join(sorted(spelled[key].uses))
                if key in spelled
                else extents[key][3]
            )
            for key in (piece.entry.key for piece in family.pieces)
        }
        views = [view for each in spelled.values() for view in each.views]
        names = set(" ".join(set(uses.values())).split())
        fresh = self._render(family, family.variables(views, names))
        starts = [found.start() for found in family.view_start.finditer(fresh)]
        assert len(starts) == len(views) and fresh.endswith(family.tail), family.path
        bounds = pairwise([*starts, len(fresh) - len(family.tail)])
        rest = (fresh[start:end] for start, end in bounds)

        text, placed = bytearray(fresh[: starts[0]]), {}
        for piece in family.pieces:
            key, start = piece.entry.key, len(text)
            if key in spelled:
                text += b"".join(islice(rest, len(spelled[key].views)))
            else:
                text += old[extents[key][1] : extents[key][2]]
            placed[key] = piece.words, start, len(text), uses[key]
        return bytes(text + family.tail), placed

    def _render(self, module: Index | Family, variables: dict[str, Any]) -> bytes:
        return self._renderer.render(module.path, module.template, variables)

    @cached_property
    def _renderer(self) -> Renderer:
        from opweave_gen.spelling.rendering import Renderer

        return Renderer(self._templates)
