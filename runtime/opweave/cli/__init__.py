"""The `opweave` command. Exit status: 0 done, 1 bad input or failed check, 2 bad usage."""

from __future__ import annotations

import errno
import io
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from opweave.errors import OpweaveError, OpweaveWarning

# Each is `command` in the module `opweave.cli.<name>_command`, loaded when it is used.
_COMMANDS = (
    "generate",
    "init",
    "import",
    "list",
    "show",
    "coverage",
    "check",
    "convert",
    "run",
    "verify",
    "draw",
    "tune",
)


class _LazyGroup(click.Group):
    def list_commands(self, _context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, _context: click.Context, name: str) -> click.Command | None:
        if name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{name}_command").command
        return command

    def invoke(self, context: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
            # Names and docs can be any text, and a pipe on Windows is not UTF-8.
            sys.stdout.reconfigure(errors="backslashreplace")
        with warnings.catch_warnings():
            warnings.simplefilter("always", OpweaveWarning)
            warnings.showwarning = _show_warning
            try:
                return super().invoke(context)
            except OpweaveError as error:
                click.echo(f"error: {error}", err=True)
            except MemoryError:
                click.echo("error: out of memory", err=True)
            except OSError as error:
                if error.errno == errno.EPIPE:
                    raise  # Click ends quietly.
                _show_system_error(error)
        raise click.exceptions.Exit(1)


def _show_system_error(error: OSError) -> None:
    place = f"{error.filename}: " if error.filename else ""
    click.echo(f"error: {place}{error.strerror or error}", err=True)
    try:
        sys.stdout.flush()
    except OSError:
        # It is the output that is full, and Python would try it again at exit.
        with suppress(OSError):
            sys.stdout.close()


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    click.echo(f"warning: {message}", err=True)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opweave")
def main() -> None:
    """Lower MindSpore models to Ascend GE graphs, from op mappings kept in YAML."""
