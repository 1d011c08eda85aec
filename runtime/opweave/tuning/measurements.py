"""Reading what the user measured on the device: a profile, and samples of the link."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from opweave.core import Node
from opweave.errors import FileError, did_you_mean, some_of
from opweave.files import check_input
from opweave.files.kinds import mistaken
from opweave.tuning.bank import is_duration
from opweave.tuning.errors import TuningError
from opweave.tuning.step import ALL_REDUCE, Step, Timing
from opweave.tuning.tables import read_columns

# The columns of msprof's op_summary file that are read.
_NAME, _START, _DURATION = "Op Name", "Task Start Time(us)", "Task Duration(us)"


def read_profile(path: Path, step: Step, notes: list[str]) -> Timing:
    """The times in a JSON profile, or in an op summary written by msprof."""
    text = _read_text(path, "a profile")
    if text.lstrip().startswith(("{", "[")):
        ready, update = _from_json(path, text, step)
    else:
        ready, update = _from_op_summary(path, text, step, notes)
    ends = [0.0] * step.rounds
    for transfer in step.transfers:
        ends[transfer.phase] = max(ends[transfer.phase], ready[transfer.node.name])
    return Timing("profile", ready, (*accumulate(ends, max), max(ends) + update))


def read_link_samples(path: Path) -> list[tuple[float, float]]:
    """The pairs in a file of `bytes,seconds` lines, which may have that header."""
    text = _read_text(path, "a CSV file")
    rows = read_columns(path, text, ("bytes", "seconds"), needs_header=False) or {}
    return [link_sample(row, f"{path}:{line}") for line, row in rows.items()]


def link_sample(pair: Any, place: str) -> tuple[float, float]:
    try:
        size, seconds = map(float, pair)
    except (TypeError, ValueError, OverflowError):
        size = seconds = math.nan
    if not (0 <= size < 2**63 and 1e-12 < seconds < 1e12):
        raise TuningError(
            f"{place}: expected bytes and seconds above 0, as in 1024 and 0.002, "
            f"got {pair!r}"
        )
    return size, seconds


def _read_text(path: Path, wanted: str) -> str:
    check_input(path)
    if cause := mistaken(path, wanted):
        raise FileError(f"{path}: {cause}")
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: cannot read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise FileError(f"{path}: is not UTF-8 text; save it as UTF-8") from error


def _from_json(path: Path, text: str, step: Step) -> tuple[dict[str, float], float]:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        counts = Counter(key for key, _ in pairs)
        if repeated := [key for key, count in counts.items() if count > 1]:
            raise TuningError(f"{path}: {repeated[0]!r} is given twice")
        return dict(pairs)

    try:
        profile = json.loads(text, parse_int=float, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path}: is not JSON: {error}") from error
    if not isinstance(profile, dict) or not isinstance(profile.get("ready"), dict):
        raise TuningError(f'{path}: expected {{"ready": {{GRADIENT: SECONDS, ...}}}}')
    if unknown := sorted(profile.keys() - {"ready", "update"}):
        raise TuningError(f"{path}: unknown key {unknown[0]!r}; known: ready, update")
    update = profile.get("update", 0.0)
    for name, seconds in [("update", update), *profile["ready"].items()]:
        if not is_duration(seconds):
            raise TuningError(f"{path}: {name}: expected seconds, got {seconds!r}")
    return _by_op_name(path, profile["ready"], step), update


def _by_op_name(path: Path, given: Mapping[str, float], step: Step) -> dict[str, float]:
    """A gradient goes by the name of its parameter or of its AllReduce op."""
    names = {
        t.node.name: [t.parameter.name, t.node.name] if t.parameter else [t.node.name]
        for t in step.transfers
    }
    known = {name for spellings in names.values() for name in spellings}
    if unknown := [name for name in given if name not in known]:
        hint = did_you_mean(unknown[0], known)
        raise TuningError(f"{path}: the graph has no gradient {unknown[0]!r}{hint}")
    if missing := [s[0] for s in names.values() if given.keys().isdisjoint(s)]:
        raise TuningError(f"{path}: no ready time for {some_of(missing)}")
    return {
        op: max(given[name] for name in spellings if name in given)
        for op, spellings in names.items()
    }


def _from_op_summary(
    path: Path, text: str, step: Step, notes: list[str]
) -> tuple[dict[str, float], float]:
    tasks = _last_runs(path, text)
    ran = {n: tasks[n.name] for n in step.order if n.name in tasks}
    ran = {node: task for node, task in ran.items() if node.type != ALL_REDUCE}
    if not ran:
        raise TuningError(f"{path}: none of its ops is in graph {step.graph.name}")
    origin = min(start for start, _ in ran.values())
    finished: dict[Node, float] = {}
    for node in step.order:
        finished[node] = max((finished[p] for p in node.predecessors()), default=0.0)
        if node in ran:
            start, duration = ran[node]
            finished[node] = (start - origin + duration) * 1e-6
    if strangers := [name for name in tasks if name not in step.graph]:
        notes.append(f"{path}: not in the graph, so not used: {some_of(strangers)}.")
    if inferred := [
        t.node.name for t in step.transfers if t.node.predecessors()[0] not in ran
    ]:
        notes.append(
            f"{path} lacks the op that feeds {some_of(inferred)}; the last op before "
            "it that the profile has gives the ready time."
        )
    update = sum(d for n, (_, d) in ran.items() if step.phase_of[n] == step.rounds)
    return {t.node.name: finished[t.node] for t in step.transfers}, update * 1e-6


def _last_runs(path: Path, text: str) -> dict[str, tuple[float, float]]:
    """The start and duration of each op in the last step, which is past the warm-up."""
    rows = read_columns(path, text, (_NAME, _START, _DURATION))
    if rows is None:
        raise TuningError(
            f"{path}: expected JSON, or CSV with the columns "
            f"{_NAME!r}, {_START!r} and {_DURATION!r}"
        )
    tasks: dict[str, tuple[float, float]] = {}
    for line, (name, start, duration) in rows.items():
        try:
            task = (float(start), float(duration))
        except ValueError:
            task = (math.nan, math.nan)
        if not (name and all(map(is_duration, task))):
            raise TuningError(
                f"{path}:{line}: expected a name, start and duration, as in 1200.5, "
                f"got {[name, start, duration]}"
            )
        tasks[name] = max(task, tasks.get(name, task))
    return tasks
