"""The options of the tuning calls, checked and typed.

Values may be strings, as in the C++ calls, or the Python values that they spell.
"""

from __future__ import annotations

import math
import os
import shlex
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from opweave.errors import did_you_mean, some_of
from opweave.files import check_input, reserved
from opweave.tuning.errors import TuningError
from opweave.tuning.link import DEFAULT_RANKS
from opweave.tuning.measurements import link_sample, read_link_samples

MSTUNE_SELF_KEY = "mstune"
MSTUNE_GEINIT_KEY = "initialize"
MSTUNE_GESESS_KEY = "session"

GRADIENT_JOB = 4

_Parser: TypeAlias = Callable[[Any], Any]


@dataclass
class Options:
    """The settings of one call; docs/tuning.md describes each."""

    job_type: int
    model: Path | None = None
    output: Path | None = None
    work_path: Path | None = None
    ranks: int = DEFAULT_RANKS
    latency: float | None = None
    bandwidth: float | None = None
    link_samples: list[tuple[float, float]] | None = None
    max_buckets: int | None = None
    profile: Path | None = None
    timing: str = "auto"
    inputs: Path | None = None
    step_time: float | None = None
    insert_allreduce: str | None = None
    timeline: Path | None = None
    timeout: float = 24 * 3600
    # Flags that go to aoe as they are.
    aoe: dict[str, str] = field(default_factory=dict)
    # Further arguments for aoe, which are not checked.
    aoe_args: tuple[str, ...] = ()
    # Keys that are valid, but that this job has no use for.
    unused: list[str] = field(default_factory=list)

    def notes(self) -> list[str]:
        keys = some_of(self.unused, limit=20)
        return [f"No effect on job type {self.job_type}: {keys}."] if keys else []


def _text(value: Any) -> str:
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, bool) or not isinstance(value, (str, int)):
        raise ValueError("expected text")
    if value == "" or "\0" in str(value):
        raise ValueError("expected text that is not empty and has no NUL")
    return str(value)


def _path(value: Any) -> Path:
    return Path(_text(value))


def _choice(*choices: str, meaning: str = "") -> _Parser:
    def parse(value: Any) -> str:
        if str(value) not in choices:
            raise ValueError(f"expected {meaning or ' or '.join(choices)}")
        return str(value)

    return parse


def _job_type(value: Any) -> int:
    meaning = "1 (subgraphs), 2 (operators), 3 (both) or 4 (gradients)"
    return int(_choice("1", "2", "3", "4", meaning=meaning)(value))


def _count(value: Any) -> int:
    if not str(value).isdecimal() or not 1 <= int(value) < 2**31:
        raise ValueError("expected a whole number from 1 up")
    return int(value)


def _quantity(unit: str, least: float) -> _Parser:
    def parse(value: Any) -> float:
        try:
            number = float(str(value))
        except ValueError:
            number = math.nan
        if not least <= number <= 1e18:
            raise ValueError(f"expected a number of {unit}, {least:g} or more")
        return number

    return parse


def _samples(value: Any) -> list[tuple[float, float]]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [link_sample(pair, f"link_samples[{i}]") for i, pair in enumerate(value)]
    return read_link_samples(_path(value))


def _arguments(value: Any) -> tuple[str, ...]:
    words = shlex.split(value) if isinstance(value, str) else value
    if not isinstance(words, (list, tuple)):
        raise ValueError("expected a list of arguments")
    arguments = tuple(map(_text, words))
    for argument in arguments:
        key = argument.partition("=")[0].lstrip("-")
        if argument.startswith("-") and key in {*_COMMON, *_AOE_FLAGS} - {"work_path"}:
            raise ValueError(f"{key} is one of opweave's own options; give it as that")
    return arguments


_COMMON: dict[str, _Parser] = {
    "job_type": _job_type,
    "framework": _choice("1", meaning="1 (MindSpore), the only one that opweave reads"),
    "model": _path,
    "output": _path,
    "work_path": _path,
}
_GRADIENT: dict[str, _Parser] = {
    "ranks": _count,
    "latency": _quantity("seconds", 0),
    "bandwidth": _quantity("bytes per second", 1),
    "link_samples": _samples,
    "max_buckets": _count,
    "profile": _path,
    "timing": _choice("auto", "session", "counts"),
    "inputs": _path,
    "step_time": _quantity("seconds", 1e-9),
    "insert_allreduce": _choice("sum", "mean"),
    "timeline": _path,
}
_AOE_FLAGS: dict[str, _Parser] = {
    "input_shape": _text,
    "input_format": _text,
    "dynamic_batch_size": _text,
    "dynamic_image_size": _text,
    "dynamic_dims": _text,
    "precision_mode": _text,
    "log": _choice("debug", "info", "warning", "error", "null"),
    "device": _text,
}
_AOE = _AOE_FLAGS | {"timeout": _quantity("seconds", 0.001), "aoe_args": _arguments}
# TensorFlow's adapter passes these two. aoe has `device` for the first.
_ADAPTER = {"devices": _text, "auto_tune_mode": _text}
_PARSERS = _COMMON | _GRADIENT | _AOE | _ADAPTER


def parse_options(given: Mapping[str, object]) -> Options:
    values = {key: _parse(key, value) for key, value in _items("options", given)}
    if "job_type" not in values:
        raise TuningError("job_type is required: 1, 2 or 3 for aoe, 4 for gradients")
    values.pop("framework", None)
    gradients = values["job_type"] == GRADIENT_JOB
    if not gradients and "devices" in values and "device" not in values:
        values["device"] = values.pop("devices")
    usable = _COMMON | (_GRADIENT if gradients else _AOE)
    options = Options(
        **{k: v for k, v in values.items() if k in usable and k not in _AOE_FLAGS},
        aoe={k: v for k, v in values.items() if k in usable and k in _AOE_FLAGS},
        unused=[key for key in values if key not in usable],
    )
    _check_combinations(options)
    if gradients and options.output:
        options.output = _air_path(options.output)
    if isinstance(samples := given.get("link_samples"), (str, os.PathLike)):
        with reserved(*outputs_of(options)):
            check_input(samples)
    return options


def outputs_of(options: Options) -> list[Path | None]:
    """The files that the job writes. aoe adds `.om` to its output."""
    if options.job_type == GRADIENT_JOB:
        return [options.output, options.timeline]
    return [Path(f"{options.output}.om")] if options.output else []


def parse_sections(sections: Mapping[str, Mapping[str, object]]) -> Options:
    """The options of `ms_train_tuning`: its own section, and the two that are GE's."""
    known = (MSTUNE_SELF_KEY, MSTUNE_GEINIT_KEY, MSTUNE_GESESS_KEY)
    for name, section in _items("options", sections):
        if name not in known:
            raise TuningError(f"unknown section {name!r}; known: {', '.join(known)}")
        _items(f"section {name}", section)
    options = parse_options(sections.get(MSTUNE_SELF_KEY, {}))
    if options.model:
        raise TuningError(
            "model: ms_train_tuning takes a graph; ms_tuning takes a file"
        )
    # The session's value of a GE option overrides that of the initialisation.
    for name in (MSTUNE_GESESS_KEY, MSTUNE_GEINIT_KEY):
        for key, value in _items(f"section {name}", sections.get(name, {})):
            if not key.startswith("ge."):
                raise TuningError(
                    f"unknown key {key!r} in section {name}: GE's options start with 'ge.'"
                )
            wanted = (
                options.job_type != GRADIENT_JOB and key == "ge.exec.precision_mode"
            )
            if wanted and "precision_mode" not in options.aoe:
                options.aoe["precision_mode"] = _parse("precision_mode", value)
            else:
                options.unused.append(key)
    return options


def _items(what: str, table: object) -> list[tuple[str, Any]]:
    if not isinstance(table, Mapping):
        raise TuningError(f"{what}: expected a mapping, got {type(table).__name__}")
    return [(str(key), value) for key, value in table.items()]


def _parse(key: str, value: object) -> Any:
    if key not in _PARSERS:
        raise TuningError(f"unknown key {key!r}{did_you_mean(key, _PARSERS)}")
    try:
        return _PARSERS[key](value)
    except ValueError as error:
        raise TuningError(f"{key}: {error}, got {value!r}") from None


def _check_combinations(options: Options) -> None:
    described = options.latency is not None or options.bandwidth is not None
    if options.link_samples is not None and described:
        raise TuningError("give link_samples, or latency and bandwidth, but not both")
    if options.profile and options.timing != "auto":
        raise TuningError(f"give a profile or timing={options.timing}, but not both")
    dynamic = [flag for flag in options.aoe if flag.startswith("dynamic_")]
    if len(dynamic) > 1:
        raise TuningError(f"aoe takes only one of {' and '.join(dynamic)}")
    if options.timeline and options.timeline.suffix.lower() != ".svg":
        raise TuningError(f"timeline: {options.timeline} must end in .svg")


def _air_path(output: Path) -> Path:
    """aoe takes its output as a stem, so a name with no suffix is given one."""
    if output.suffix.lower() == ".air" or output == Path(os.devnull):
        return output
    if output.suffix or output.name in ("", ".."):
        raise TuningError(f"output: {output} must end in .air")
    return output.with_suffix(".air")
