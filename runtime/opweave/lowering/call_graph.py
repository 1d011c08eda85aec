"""Which of a model's functions lead to which: where branches meet, and what loops."""

from __future__ import annotations

import heapq
from collections.abc import Mapping, Sequence

from opweave.core.source import Function


class CallGraph:
    """No search here goes through a function in `stops`."""

    def __init__(self, callees: Mapping[Function, Sequence[Function]]) -> None:
        self.callees = callees
        self._callers: dict[Function, list[Function]] = {f: [] for f in callees}
        for function, called in callees.items():
            for callee in called:
                self._callers[callee].append(function)
        # A call goes to a later position, unless it closes a cycle.
        self._positions = {f: at for at, f in enumerate(self._in_post_order()[::-1])}
        # Functions on one cycle share a rank. Any other call goes to a higher one.
        self._ranks: dict[Function, int] = {}
        # By rank, the functions that calls go back to.
        self._headers: dict[int, list[Function]] = {}
        for first, rank in self._positions.items():
            for function in (cycle := [first]):
                if function not in self._ranks:
                    self._ranks[function] = rank
                    cycle += self._callers[function]
            if any(self._positions[caller] >= rank for caller in self._callers[first]):
                self._headers.setdefault(self._ranks[first], []).append(first)

    def loop_of(self, header: Function, stops: frozenset[Function]) -> set[Function]:
        """The functions on a cycle through `header`; empty if there is none."""
        rank = self._ranks[header]
        if not self._can_turn_back(rank, self._positions[header], stops):
            return set()

        def reached(edges: Mapping[Function, Sequence[Function]]) -> set[Function]:
            found: set[Function] = set()
            for function in (pending := list(edges[header])):
                is_near = self._ranks[function] == rank
                if is_near and function not in found and function not in stops:
                    found.add(function)
                    pending += edges[function]
            return found

        ahead = reached(self.callees)
        return ahead & reached(self._callers) if header in ahead else set()

    def joins(
        self, targets: Sequence[Function], stops: frozenset[Function]
    ) -> set[Function]:
        """Functions that several targets lead to, as far as where all ways have met."""
        # A bit for each target that leads to the function.
        sources: dict[Function, int] = {}
        waiting: list[tuple[tuple[int, int], Function]] = []
        # Those that wait, and that only one target is known to lead to.
        apart: set[Function] = set()

        def reach(function: Function, bits: int) -> None:
            known = sources.get(function, 0)
            if function not in stops and bits | known != known:
                sources[function] = bits = bits | known
                place = (self._ranks[function], self._positions[function])
                heapq.heappush(waiting, (place, function))
                (apart.add if bits.bit_count() == 1 else apart.discard)(function)

        for index, target in enumerate(targets):
            reach(target, 1 << index)
        furthest = (-1, -1)
        while waiting:
            place, function = heapq.heappop(waiting)
            on_cycle = place[0] == furthest[0]
            if not (apart or (on_cycle and self._can_turn_back(*furthest, stops))):
                break
            furthest = max(furthest, place)
            apart.discard(function)
            for callee in self.callees[function]:
                reach(callee, sources[function])
        return {function for function, bits in sources.items() if bits.bit_count() > 1}

    def _can_turn_back(
        self, rank: int, position: int, stops: frozenset[Function]
    ) -> bool:
        """Whether some cycle of this rank may lead back to this position, or before it."""
        return any(
            header not in stops and self._positions[header] <= position
            for header in self._headers.get(rank, ())
        )

    def _in_post_order(self) -> list[Function]:
        untried = {function: iter(called) for function, called in self.callees.items()}
        order, seen = [], set()
        for root in untried:
            path = [] if root in seen else [root]
            while path:
                seen.add(path[-1])
                if callee := next(
                    (f for f in untried[path[-1]] if f not in seen), None
                ):
                    path.append(callee)
                else:
                    order.append(path.pop())
        return order
