"""Where the weights of a model too large for one protobuf message are kept.

Each save of `m.air` fills a new folder, `air_weight/m.air.N`, so that replacing the
model file switches to the new weights in one step.
"""

from __future__ import annotations

import mmap
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

_PARENT = "air_weight"


def new_folder(model: Path) -> str:
    """Create an empty folder for `model`, and return its path from the model's own."""
    parent = model.parent / _PARENT
    if parent.is_symlink():
        raise OSError(f"{parent} is a link, and weights must lie in the model's folder")
    parent.mkdir(parents=True, exist_ok=True)
    for number in count():
        with suppress(FileExistsError):
            (parent / f"{model.name}.{number}").mkdir()
            break
    return f"{_PARENT}/{model.name}.{number}"


def remove_unused(model: Path) -> None:
    """Delete the folders of `model` that neither it nor a copy beside it names."""
    parent = model.parent / _PARENT
    ours = re.compile(re.escape(model.name) + r"\.\d+")
    # What cannot be checked or deleted now stays until the next save.
    with suppress(OSError):
        folders = [path for path in parent.iterdir() if ours.fullmatch(path.name)]
        if not folders or parent.is_symlink():
            return
        users = [model, *model.parent.glob("[!.]*.air*")]
        for folder in folders:
            location = f"{_PARENT}/{folder.name}/".encode(errors="replace")
            if not any(_contains(user, location) for user in users):
                shutil.rmtree(folder)
        parent.rmdir()


def _contains(path: Path, text: bytes) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with (
        path.open("rb") as stream,
        mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content,
    ):
        return content.find(text) >= 0
