"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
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
        help="A generated package with more ops and mappings. Repeatable.",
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
        command(registry=Registry(packs, flags), **rest)

    return wrapper
