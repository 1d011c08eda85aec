"""Time commands with today's tree and with an earlier revision, in turns."""

from __future__ import annotations

import atexit
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

TODAY = Path(__file__).resolve().parent.parent
RELEASE = "333d9c8"
PACKAGE_FOLDERS = ("runtime", "generator", "generated")

# A child's peak memory starts at its parent's, so a small process has to start it.
_MEASURE = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:]).returncode
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float  # of CPU
    megabytes: float  # peak resident size
    printed: str  # the last line


class Row(NamedTuple):
    """A line of the table. Its target is met if `ratio` is at most `target`."""

    work: str
    ours: str
    release: str = ""
    peer: str = ""
    ratio: float | None = None  # None: there is nothing to compare with
    of: str = ""  # what the ratio divides by, such as "the release"
    target: float | None = None


@cache
def unpack(revision: str) -> Path | None:
    """The revision's tree in a temporary folder, or None, with a message."""
    command = ["git", "-C", str(TODAY), "archive", "--end-of-options", revision]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        print(f"skipping {revision}: git or that revision is missing", file=sys.stderr)
        return None
    folder = Path(tempfile.mkdtemp(prefix="opweave-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder)
    return folder


def python(
    tree: Path,
    *arguments: object,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Cost:
    """Run Python once, with the opweave packages of `tree`."""
    variables = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(str(tree / name) for name in PACKAGE_FOLDERS),
        "PYTHONDONTWRITEBYTECODE": "",  # installed packages have theirs cached
        "OPENBLAS_NUM_THREADS": "1",  # its idle threads would count as CPU time
        **(env or {}),
    }
    command = [sys.executable, "-S", "-c", _MEASURE, sys.executable]
    done = subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env=variables,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    *printed, usage = done.stdout.splitlines()
    seconds, peak = map(float, usage.split())
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(seconds, peak * unit / 1e6, printed[-1] if printed else "")


def self_timed(tree: Path, *arguments: object, cwd: Path | None = None) -> Cost:
    """Like `python`, for a program whose last line is the seconds that its work took."""
    cost = python(tree, *arguments, cwd=cwd)
    return cost._replace(seconds=float(cost.printed))


def in_turns(*works: Callable[[], Cost], runs: int = 3) -> list[Cost]:
    """The best cost of each work. Taking turns spreads the machine's noise evenly."""
    rounds = [[work() for work in works] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def beside(
    release: Path | None, work: Callable[[Path], Cost], runs: int = 3
) -> tuple[Cost, Cost | None]:
    """The best cost of `work(tree)` today, and at the release if there is one."""
    if release is None:
        return in_turns(lambda: work(TODAY), runs=runs)[0], None
    ours, theirs = in_turns(lambda: work(TODAY), lambda: work(release), runs=runs)
    return ours, theirs
