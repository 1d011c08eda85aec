"""A MindSpore process that starts on first use and takes one job at a time."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from opweave.errors import OpweaveError

_PACKAGE = "opweave.verification.live"
_MODEL_SECONDS = 1800


class MindSporeError(OpweaveError):
    """MindSpore is needed, and is missing or does not work."""


class Reply(NamedTuple):
    """What a job yielded, and the one-line cause if it then failed."""

    values: list[Any]
    failure: str | None = None


def mindspore_installed() -> bool:
    return find_spec("mindspore") is not None


def require_mindspore(why: str) -> None:
    if not mindspore_installed():
        raise MindSporeError(
            f"{why}, and MindSpore is not installed: pip install 'opweave[mindspore]'"
        )
    if not hasattr(os, "fork"):
        raise MindSporeError(f"{why}, and running MindSpore needs Linux or macOS")


def ask_about_model(job: str, path: Path, *args: Any) -> Any:
    """What the job yields for the `.mindir` file at `path`."""
    with Worker() as worker:
        reply = worker.run(job, str(path.resolve()), *args, seconds=_MODEL_SECONDS)
    if reply.failure:
        raise MindSporeError(f"{path}: MindSpore cannot run it: {reply.failure}")
    return reply.values[0]


class Worker(ExitStack):
    """Runs generator functions, each in a fresh fork of a process that has `preload`."""

    def __init__(
        self, preload: str = f"{_PACKAGE}.jobs", framework: str = "MindSpore"
    ) -> None:
        super().__init__()
        self._preload, self._framework = preload, framework
        self._server: subprocess.Popen[bytes] | None = None

    def run(self, job: str, *args: Any, seconds: int) -> Reply:
        """Call the function named `job` in the preloaded module."""
        server = self._server or self._start()
        assert server.stdin and server.stdout
        try:
            pickle.dump((job, args, seconds), server.stdin)
            server.stdin.flush()
            reply: Reply = pickle.load(server.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            lines = self._log.read_text("utf-8", "replace").strip().splitlines()
            cause = lines[-1] if lines else f"exit status {server.wait()}"
            raise MindSporeError(
                f"{self._framework} does not start: {cause}"
            ) from error
        return reply

    def _start(self) -> subprocess.Popen[bytes]:
        # MindSpore drops files into the working directory.
        scratch = self.enter_context(tempfile.TemporaryDirectory(prefix="opweave-"))
        self._log = Path(scratch, "server.log")
        search_path = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path)
        with self._log.open("wb") as log:
            self._server = subprocess.Popen(
                [sys.executable, "-m", f"{_PACKAGE}.server", self._preload],
                cwd=scratch,
                env={**os.environ, "PYTHONPATH": search_path, "PYTHONHASHSEED": "0"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.callback(self._stop, self._server)
        return self._server

    def _stop(self, server: subprocess.Popen[bytes]) -> None:
        self._server = None
        with suppress(OSError), server:
            server.kill()
