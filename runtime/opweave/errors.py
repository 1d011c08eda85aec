"""Every fault that a user can cause is an `OpweaveError` whose text stands alone."""

from __future__ import annotations

import sys
from collections.abc import Iterable

_NOT_THE_USERS = {"opweave", "opweave_ops", "numpy", "scipy", "ml_dtypes"}


class OpweaveError(Exception):
    """The input is at fault. The command line prints it and exits with 1."""


class FileError(OpweaveError):
    """A file cannot be read or written, or is not what it should be."""


class GraphError(OpweaveError):
    """A GE graph or node breaks a rule of GE or of the op's signature."""


class RegistryError(OpweaveError):
    """An op, primitive or pack is unknown, or two packs clash."""


class LoweringError(OpweaveError):
    """A MindSpore graph cannot be expressed as a GE graph."""


class ResultTypeError(LoweringError):
    """An adapter was called without the result type that its mapping needs."""


class ExecutionError(OpweaveError):
    """A GE graph cannot be run on the given inputs."""


class NoKernelError(ExecutionError):
    """A graph holds an op that no kernel runs."""


class OpweaveWarning(UserWarning):
    """The work was done, with a caveat."""


class OpWarning(OpweaveWarning):
    """A caveat about one of a graph's ops, which `check` reports too."""


class LostSettingWarning(OpweaveWarning):
    """A primitive has an attr that its mapping does not account for."""


def users_line(error: BaseException | None) -> str:
    """A clause such as " (rewrites.py:7)" if a user's function failed, or else ""."""
    from traceback import walk_tb

    libraries = _NOT_THE_USERS | sys.stdlib_module_names
    while error:
        lines = [
            (frame.f_code.co_filename, line)
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "opweave").split(".")[0] not in libraries
        ]
        if lines:
            # Deeper files may be generated classes, or libraries of the user's.
            file = lines[0][0]
            return f" ({file}:{dict(lines)[file]})"
        error = error.__cause__
    return ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause such as "; did you mean Relu?", or "" when nothing is close."""
    close = nearest(word, known)
    return f"; did you mean {' or '.join(close)}?" if close else ""


def nearest(
    word: str, known: Iterable[str], count: int = 3, likeness: float = 0.6
) -> list[str]:
    """The names most like `word`, best first, whatever their case."""
    import difflib

    spellings: dict[str, list[str]] = {}
    for name in sorted(known):
        spellings.setdefault(name.lower(), []).append(name)
    close = difflib.get_close_matches(word.lower(), spellings, count, likeness)
    return [name for folded in close for name in spellings[folded]][:count]


def some_of(names: Iterable[str], limit: int = 5) -> str:
    """The first few names, and how many more there are."""
    listed = list(names)
    rest = f" and {len(listed) - limit} more" if len(listed) > limit else ""
    return ", ".join(listed[:limit]) + rest


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
