"""Laying a graph out with Graphviz's `dot` program."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
import time
from contextlib import suppress

from opweave.errors import OpweaveError
from opweave.files.progress import progress

# Layout time grows much faster than the graph does.
MAX_SECONDS = 300.0
_ELSE = "draw it as .om, for Netron, or as .dot"


def to_svg(dot: bytes) -> bytes:
    program = shutil.which("dot")
    if program is None:
        raise OpweaveError(
            f"SVG needs Graphviz's dot program on PATH; install Graphviz, or {_ELSE}"
        )
    try:
        with tempfile.TemporaryFile() as source:
            source.write(dot)
            source.seek(0)
            pipe = subprocess.PIPE
            with subprocess.Popen(
                [program, "-Tsvg"], stdin=source, stdout=pipe, stderr=pipe
            ) as process:
                try:
                    picture, complaints = _wait(process)
                finally:
                    process.kill()
    except OSError as error:
        raise OpweaveError(f"cannot run {program}: {error.strerror}") from error
    if process.returncode:
        reason = complaints.decode(errors="replace").strip().partition("\n")[0]
        raise OpweaveError(f"dot failed: {reason or process.returncode}; {_ELSE}")
    return picture


def _wait(process: subprocess.Popen[bytes]) -> tuple[bytes, bytes]:
    deadline = time.monotonic() + MAX_SECONDS
    with progress("Laying out the graph", None) as advance:
        while time.monotonic() < deadline:
            with suppress(subprocess.TimeoutExpired):
                return process.communicate(timeout=0.25)
            advance(0)
    raise OpweaveError(f"dot found no layout in {MAX_SECONDS:g} seconds; {_ELSE}")
