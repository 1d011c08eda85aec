"""A progress bar for long work, on a terminal only."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

# Work that ends sooner shows nothing, and never pays for importing rich.
DELAY_SECONDS = 0.5
_shown: list[Progress] = []


@contextmanager
def progress(
    description: str, total: float | None
) -> Iterator[Callable[[float], None]]:
    """Give a function to call with each amount of work done, out of `total`.

    The bar goes to stderr and is erased at the end. While one shows, others do not.
    """
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda _amount: None
        return
    due = time.monotonic() + DELAY_SECONDS
    done = 0.0
    bar: Progress | None = None

    def advance(amount: float) -> None:
        nonlocal bar, done
        done += amount
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done)
        elif not _shown and time.monotonic() >= due:
            bar = _new_bar(description, total, done)
            _shown.append(bar)
            bar.start()

    try:
        yield advance
    finally:
        if bar is not None:
            _shown.clear()
            bar.stop()


def _new_bar(description: str, total: float | None, done: float) -> Progress:
    from rich import progress as widgets
    from rich.console import Console

    bar = widgets.Progress(
        widgets.TextColumn("{task.description}", markup=False),
        widgets.BarColumn(),
        widgets.TaskProgressColumn(),
        widgets.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.update(bar.add_task(description, total=total), completed=done)
    return bar
