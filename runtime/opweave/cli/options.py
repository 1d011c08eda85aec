"""Options that several commands share."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from opweave.registry import Registry

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def registry_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add `--pack` and `--flag`, and pass the command a `registry` made from them."""

    @click.option(
        "--pack",
        "packs",
        multiple=True,
        metavar="MODULE",
        help="A package with more ops and mappings, or its folder. Repeatable.",
    )
    @click.option(
        "--flag",
        "flags",
        multiple=True,
        metavar="NAME",
        help="A build flag to turn on, such as ENABLE_SECURITY. Repeatable.",
    )
    @wraps(command)
    def wrapper(packs: tuple[str, ...], flags: tuple[str, ...], **rest: Any) -> None:
        command(registry=Registry(map(_importable, packs), flags), **rest)

    return wrapper


def _importable(pack: str) -> str:
    """The module name of a pack given by name or by folder, which may be uninstalled."""
    is_name = all(part.isidentifier() for part in pack.split("."))
    folder = Path.cwd() if is_name else Path(pack).resolve().parent
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return pack if is_name else Path(pack).resolve().name
