"""The far side of `Worker`: import MindSpore once, then fork for each job.

A fork is safe only while MindSpore has no threads, so this process never runs a graph.
"""

from __future__ import annotations

import gc
import os
import pickle
import re
import resource
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from opweave.errors import OpweaveError
from opweave.verification.live.worker import Reply

Job = Callable[..., Iterator[Any]]

_LONGEST_CAUSE = 400
_AFTER_THE_GIST = r"- C\+\+ Call Stack|- The Traceback of Net|In file |node: @|, Please confirm whether"


def serve(module: str) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gc.disable()
    jobs = import_module(module)
    # MindSpore collects garbage at every compilation, which costs more than compiling.
    gc.freeze()
    gc.enable()
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        name, args, seconds = pickle.load(requests)
        pickle.dump(_run(getattr(jobs, name), args, seconds), replies)
        replies.flush()


def _run(job: Job, args: tuple[Any, ...], seconds: int) -> Reply:
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as scratch:
        progress = Path(scratch, "progress.pickle")
        progress.touch()
        child = os.fork()
        if child == 0:
            signal.alarm(seconds)
            _work(job, args, progress)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        values: list[Any] = []
        with progress.open("rb") as stream, suppress(EOFError, pickle.UnpicklingError):
            while True:
                values.append(pickle.load(stream))
    if values and isinstance(values[-1], Reply):
        return Reply(values[:-1], values[-1].failure)
    if status == -signal.SIGALRM:
        return Reply(values, f"no answer within {seconds} s")
    ending = signal.Signals(-status).name if status < 0 else f"exit status {status}"
    return Reply(values, f"crashed with {ending}")


def _work(job: Job, args: tuple[Any, ...], progress: Path) -> NoReturn:
    """Write each value as it comes, so that a crash loses only what follows it."""
    try:
        os.chdir(progress.parent)
        with progress.open("wb") as stream:
            failure = None
            try:
                for value in job(*args):
                    pickle.dump(value, stream)
                    stream.flush()
            except Exception as error:
                failure = _cause(error)
            pickle.dump(Reply([], failure), stream)
    finally:
        os._exit(0)


def _cause(error: Exception) -> str:
    """The gist of one of MindSpore's long messages, without this machine's paths."""
    if isinstance(error, OpweaveError):
        return str(error)
    text = re.split(_AFTER_THE_GIST, str(error))[0]
    text = re.sub(r"(?m)^-{4,}$|^- .*:.*$", "", text)
    text = re.sub(r"(?<![\w.])/(?:[^\s/]+/)+", "", text)
    text = re.sub(r"\b0x[0-9a-f]{6,}", "0x", " ".join(text.split()))
    if len(text) > _LONGEST_CAUSE:
        text = text[:_LONGEST_CAUSE] + "..."
    return f"{type(error).__name__}: {text}"


if __name__ == "__main__":
    serve(sys.argv[1])
