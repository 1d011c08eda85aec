"""The public surface as plain data, and what of a released one today's code breaks.

To freeze a release, run this file with that release installed:
`python tests/stored/surface.py tests/stored/format_N/surface.json.gz`.
"""

import dis
import enum
import gzip
import inspect
import json
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from opweave import Registry
from opweave.cli import main

MODULES = [
    "opweave",
    "opweave.core",
    "opweave.rewriting",
    "opweave.tuning",
    "opweave_gen",
]
PROTOCOLS = {"__getitem__", "__iter__", "__len__", "__contains__", "__call__"}
POSITIONAL = {"POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD"}

# The name, kind and default of each parameter; None for what is not called.
Parameters = list[list[Any]] | None


def _is_ours(thing: Any) -> bool:
    return inspect.isclass(thing) and thing.__module__.startswith("opweave")


def parameters(thing: Any) -> Parameters:
    if _is_ours(thing):
        if issubclass(thing, enum.Enum | Exception):
            return None
    elif not (inspect.isfunction(thing) or inspect.ismethod(thing)):
        return None
    return [
        [p.name, p.kind.name, None if p.default is p.empty else _spelled(p.default)]
        for p in inspect.signature(thing).parameters.values()
    ]


def _spelled(default: Any) -> str:
    if isinstance(default, Path):
        return default.name
    return default.__name__ if inspect.isroutine(default) else repr(default)


def _members(cls: type, inherited: bool) -> Iterator[str]:
    for base in filter(_is_ours, cls.__mro__ if inherited else [cls]):
        yield from vars(base)
        yield from inspect.get_annotations(base)
        if inspect.isfunction(init := vars(base).get("__init__")):
            steps = dis.get_instructions(init)
            yield from (step.argval for step in steps if step.opname == "STORE_ATTR")


def described(thing: Any, inherited: bool = True) -> dict[str, Parameters]:
    """How the thing is called, under "()", and how each of its public members is."""
    names = _members(thing, inherited) if _is_ours(thing) else ()
    public = sorted(name for name in names if name[0] != "_" or name in PROTOCOLS)
    members = {name: parameters(getattr(thing, name, None)) for name in public}
    return {"()": parameters(thing), **members}


def _results(thing: Any) -> Iterator[type]:
    """Our classes that a function returns, or that a class has as fields."""
    notes = inspect.get_annotations(thing) if callable(thing) else {}
    text = str(notes if inspect.isclass(thing) else notes.get("return"))
    scope = vars(sys.modules[thing.__module__]) if notes else {}
    return filter(_is_ours, map(scope.get, re.findall(r"\w+", text)))


def python_surface() -> dict[str, dict[str, Parameters]]:
    paths = [f"{m}:{name}" for m in MODULES for name in import_module(m).__all__]
    things = list(map(resolve_name, paths))
    for thing in things:
        for result in _results(thing):
            if result not in things:
                things.append(result)
                paths.append(f"{result.__module__}:{result.__name__}")
    surface = dict(zip(paths, map(described, things), strict=True))
    (pack,) = Registry().packs
    for place in [*pack.ops.values(), *pack.adapters.values()]:
        path = f"{pack.package}.{place}"
        surface[path] = described(resolve_name(path), inherited=False)
    return surface


def command_surface() -> dict[str, dict[str, Any]]:
    """For each command, what each flag and each positional argument takes."""
    context = click.Context(main)
    surface: dict[str, dict[str, Any]] = {}
    for name in main.list_commands(context):
        given = main.get_command(context, name).params
        arguments = [each for each in given if isinstance(each, click.Argument)]
        surface[name] = {
            spelling: {
                "values": 0 if getattr(each, "is_flag", False) else each.nargs,
                "repeats": each.multiple,
                "required": each.required,
                "choices": list(getattr(each.type, "choices", ())),
            }
            for each in given
            for spelling in (
                [f"argument {arguments.index(each) + 1}"]
                if each in arguments
                else each.opts + each.secondary_opts
            )
        }
    return surface


def call_breaks(released: Parameters, now: Parameters) -> Iterator[str]:
    """Why a call that fitted `released` may fail, or mean something else, `now`."""
    if released is None:
        return
    if now is None:
        yield "cannot be called"
        return
    places = {name: place for place, (name, _, _) in enumerate(now)}
    for place, (name, kind, default) in enumerate(released):
        if name not in places:
            yield f"{name} is gone"
            continue
        _, new_kind, new_default = now[places.pop(name)]
        if new_kind != kind and (
            kind[:3] == "VAR" or new_kind != "POSITIONAL_OR_KEYWORD"
        ):
            yield f"{name} is {new_kind}"
        elif kind in POSITIONAL and now[place : place + 1] != [
            [name, new_kind, new_default]
        ]:
            yield f"{name} has moved"
        elif default not in (None, new_default):
            yield f"{name} defaults to {new_default}, not {default}"
    for name, kind, default in map(now.__getitem__, places.values()):
        if default is None and kind[:3] != "VAR":
            yield f"{name} is new and required"


def python_breaks(released: dict[str, dict[str, Parameters]]) -> Iterator[str]:
    for path, members in released.items():
        try:
            thing = resolve_name(path)
        except (ImportError, AttributeError):
            yield f"{path} is gone"
            continue
        now = described(thing, inherited=False)
        if not members.keys() <= now.keys():
            now = described(thing)
        for name, signature in members.items():
            causes = call_breaks(signature, now[name]) if name in now else ["gone"]
            yield from (f"{path} {name}: {cause}" for cause in causes)


def command_breaks(released: dict[str, dict[str, Any]]) -> Iterator[str]:
    today = command_surface()
    for command, flags in released.items():
        for flag, now in today.get(command, {}).items():
            if now["required"] and not flags.get(flag, {}).get("required"):
                yield f"{command} {flag}: is now required"
        for flag, then in flags.items():
            now = today.get(command, {}).get(flag)
            if now is None:
                yield f"{command} {flag}: gone"
            elif (
                now["values"] not in (then["values"], -1)
                or then["repeats"] > now["repeats"]
            ):
                yield f"{command} {flag}: takes another number of values"
            elif now["choices"] and not set() < set(then["choices"]) <= set(
                now["choices"]
            ):
                yield f"{command} {flag}: takes fewer choices"


if __name__ == "__main__":
    frozen = {"python": python_surface(), "commands": command_surface()}
    text = json.dumps(frozen, sort_keys=True)
    Path(sys.argv[1]).write_bytes(gzip.compress(text.encode(), mtime=0))
