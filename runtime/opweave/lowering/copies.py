"""Which copies may stand in for a tensor's second name.

What comes out of an If or a While is a new tensor, where the source only names an old
one again. That makes no difference until one of the two is written. So lowering copies,
and if such a write turns up, it starts again with references at the sites concerned.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable

import numpy as np

from opweave.lowering.operands import Cell, Term, roots_of


class Copies:
    def __init__(self) -> None:
        # The source node being lowered, which is the site of most copies.
        self.site: Hashable = None
        self._by_reference: set[Hashable] = set()
        # Joins each site to the cells and constants that may be one tensor there.
        self._links: dict[Hashable, list[Hashable]] = {}
        self._written: set[Hashable] = set()

    @property
    def has_references(self) -> bool:
        return bool(self._by_reference)

    def needs_reference(self, site: Hashable) -> bool:
        return site in self._by_reference

    def is_shared(self, cell: Cell) -> bool:
        return cell in self._links

    def link(self, site: Hashable, operands: Iterable[Term]) -> None:
        """From now on, a write to any of `operands` may be a write to the others."""
        for operand in operands:
            is_array = isinstance(operand, np.ndarray)
            for member in [site_of(operand)] if is_array else roots_of(operand):
                self._links.setdefault(site, []).append(member)
                self._links.setdefault(member, []).append(site)

    def note_write(self, cell: Cell) -> None:
        if cell in self._links:
            self._written.add(cell)

    def start_again(self) -> bool:
        """Whether a write was lost. If so, the next attempt will not lose it."""
        reached, pending = self._written, list(self._written)
        while pending:
            fresh = set(self._links[pending.pop()]) - reached
            reached |= fresh
            pending += fresh
        sites = {member for member in reached if not isinstance(member, Cell)}
        lost = not sites <= self._by_reference
        self._by_reference |= sites
        self._links, self._written = {}, set()
        return lost


def site_of(constant: Term) -> Hashable:
    """Each use of a constant is a copy of it."""
    return id(constant)
