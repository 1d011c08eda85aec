"""The build flags under which a stretch of C++ is compiled."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

_FLAG_TEST = re.compile(r"(!?)(?:defined)?([A-Za-z_]\w*)", re.ASCII)


class Condition(NamedTuple):
    """Flags that must all be on, or off, as the spec key `when` says it."""

    flags: tuple[tuple[str, bool], ...] = ()
    never: bool = False
    # A test that `when` cannot express, and that `flags` therefore leaves out.
    unread: str | None = None

    def both(self, other: Condition) -> Condition:
        flags = dict(self.flags)
        clash = any(flags.setdefault(name, on) != on for name, on in other.flags)
        never = self.never or other.never or clash
        return Condition(tuple(flags.items()), never, self.unread or other.unread)

    def opposite(self) -> Condition:
        if self.never:
            return Condition()
        if self.unread or len(self.flags) > 1:
            tests = (("" if on else "!") + name for name, on in self.flags)
            return Condition(unread=f"!({self.unread or ' && '.join(tests)})"[:200])
        flipped = tuple((name, not on) for name, on in self.flags)
        return Condition(flipped, never=not flipped)

    def holds(self, given: Mapping[str, bool]) -> bool:
        """Whether it is compiled when every flag that is not `given` is off."""
        agrees = all(given.get(name, False) == on for name, on in self.flags)
        return agrees and not self.never


def read_test(directive: str, text: str) -> Condition:
    """The condition of an `#if`, `#ifdef`, `#ifndef` or `#elif` line."""
    test = ("!" if directive.endswith("ndef") else "") + text
    bare = re.sub(r"[\s()\\]", "", test)
    if bare in ("0", "1", "false", "true"):
        return Condition(never=bare in ("0", "false"))
    terms = [_FLAG_TEST.fullmatch(term) for term in bare.split("&&", 32)]
    flags = tuple((term[2], not term[1]) for term in terms if term)
    if len(flags) < len(terms) or (len(terms) > 1 and re.search(r"!\s*\(", test)):
        return Condition(unread=" ".join(test.split())[:200])
    return Condition().both(Condition(flags))


@dataclass
class Branches:
    """One `#if` ... `#endif` that is still open."""

    offset: int
    # Holds where no branch so far was taken.
    remaining: Condition
    current: Condition = Condition()  # noqa: RUF009

    def enter(self, test: Condition) -> None:
        self.current = self.remaining.both(test)
        self.remaining = self.remaining.both(test.opposite())
