"""What a run changed, or would change."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opweave_gen.parsing.diagnostics import Diagnostic
from opweave_gen.writing.output import Change

# The class of a case counts as part of its adapter.
_CASE_SUFFIX = re.compile(rb"(?<=Adapter)Case\d+$")


@dataclass(frozen=True)
class Report:
    """`changes` were made, or with `check` are still to be made."""

    out: Path
    changes: tuple[Change, ...]
    ops: int
    adapters: int
    warnings: tuple[Diagnostic, ...] = ()

    @property
    def paths(self) -> list[Path]:
        return [self.out / change.name for change in self.changes]

    @property
    def summary(self) -> str:
        """A line such as "2 adapters added, 1 changed (3 files)"."""
        if not self.changes:
            total = f"{counted(self.ops, 'op')}, {counted(self.adapters, 'adapter')}"
            return f"nothing changed: {total}"
        adapters = [c for c in self.changes if c.name.startswith("adapters/")]
        ops = [change for change in self.changes if "/" not in change.name]
        parts = filter(None, [_compare("op", ops), _compare("adapter", adapters)])
        files = counted(len(self.changes), "file")
        return f"{'; '.join(parts) or 'no class changed'} ({files})"

    @property
    def diff(self) -> str:
        """From the files as they were to the files as they should be."""
        import difflib

        lines: list[str] = []
        for (_, old, new), path in zip(self.changes, self.paths, strict=True):
            before = "/dev/null" if old is None else str(path)
            after = "/dev/null" if new is None else str(path)
            found = difflib.unified_diff(_lines(old), _lines(new), before, after)
            lines += list(found) or [f"--- {before}\n", f"+++ {after}\n"]
        ending = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + ending for line in lines)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _compare(noun: str, changes: list[Change]) -> str:
    old = _classes(change.old for change in changes)
    new = _classes(change.new for change in changes)
    counts = {
        "added": len(new.keys() - old.keys()),
        "changed": sum(old.get(name, text) != text for name, text in new.items()),
        "removed": len(old.keys() - new.keys()),
    }
    phrases: list[str] = []
    for verb, count in counts.items():
        if count:
            phrases.append(
                f"{f'{count:,}' if phrases else counted(count, noun)} {verb}"
            )
    return ", ".join(phrases)


def _classes(modules: Iterable[bytes | None]) -> dict[bytes, bytes]:
    """The text of each class, by name. Comparing text needs no memory of the last run."""
    texts = (
        text for module in modules for text in (module or b"").split(b"\nclass ")[1:]
    )
    found: dict[bytes, bytes] = {}
    for text in texts:
        name = _CASE_SUFFIX.sub(b"", text.partition(b"(")[0])
        found[name] = found.get(name, b"") + text.rstrip()
    return found


def _lines(content: bytes | None) -> list[str]:
    return re.findall("[^\n]*\n|[^\n]+", (content or b"").decode(errors="replace"))
