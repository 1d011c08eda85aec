"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from opweave.cli.importing import pack_module, search_working_folder
from opweave.registry import Registry
from opweave.registry.first_catalog import import_as_pack
from opweave.registry.packs import load_function

# Click checks nothing, so that a bad file is exit status 1 in every command.
PATH = click.Path(path_type=Path, readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
simplify_option = click.option(
    "--no-simplify",
    "simplify",
    is_flag=True,
    callback=lambda _context, _option, is_off: not is_off,
    help="Keep every op that lowering a .mindir model makes.",
)

soc_option = click.option(
    "--soc",
    metavar="NAME",
    help="The chip: atc's name, such as Ascend310P3, or its family, such as ascend910b.",
)


def _load_kernels(
    _context: click.Context, _option: click.Parameter, entries: tuple[str, ...]
) -> dict[str, Any]:
    paths = {}
    for entry in entries:
        op_type, _, path = entry.partition("=")
        module, _, function = path.partition(":")
        if not (op_type and module and function) or module.startswith("."):
            raise click.BadParameter(f"{entry!r} is not TYPE=module:function")
        if op_type in paths:
            raise click.BadParameter(f"{op_type} is given twice")
        paths[op_type] = path
    if paths:
        search_working_folder()
    return {op_type: load_function(path) for op_type, path in paths.items()}


kernel_option = click.option(
    "--kernel",
    "kernels",
    multiple=True,
    metavar="TYPE=MODULE:FUNCTION",
    callback=_load_kernels,
    help="The function that runs a custom op. Repeatable.",
)


inputs_option = click.option(
    "--inputs",
    multiple=True,
    metavar="[NAME=]FILE",
    help="An .npz file, by name or in order, or an .npy file. Repeatable.",
)
precision_option = click.option(
    "--precision",
    type=click.Choice(["float16"]),
    help="Estimate atc's default arithmetic, and name the nodes that suffer.",
)
keep_dtype_option = click.option(
    "--keep-dtype-out",
    type=PATH,
    help="With --precision: write those nodes here, for atc --keep_dtype.",
)


def registry_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add `--pack` and `--flag`, and pass the command a `registry` made from them."""

    @click.option(
        "--pack",
        "packs",
        multiple=True,
        metavar="MODULE",
        help="A package with more ops and mappings, or its folder or project. Repeatable.",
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
        modules = [import_as_pack(Path(pack)) or pack_module(pack) for pack in packs]
        command(registry=Registry(modules, flags), **rest)

    return wrapper
