"""Results of earlier runs, keyed by the content of everything that they came from.

The cache holds parsed specs, what each record consulted and the digests of output,
never output itself. Files are always compared with those digests, so losing or damaging
it costs only time.
"""

from __future__ import annotations

import marshal
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import opweave.errors
from opweave.errors import FileError
from opweave.files import atomic_write
from opweave.files.specs import read_bytes
from opweave_gen.parsing.resources import BUILT_IN_TEMPLATES, PACKAGE, SCHEMA
from opweave_gen.parsing.sources import digest_of

# Two files for each specs folder; the least recently written go first.
MAX_FILES = 64
_SUFFIX = ".opweave-cache"
_LIBRARIES = ("yaml", "jsonschema", "jinja2", "black")


class Cache:
    """One `part` of the entries for a specs folder, valid for this very generator."""

    def __init__(self, specs: Path, part: str = "records", generator: str = "") -> None:
        name = digest_of(os.fsencode(os.path.realpath(specs)), part)[:32]
        self._path = _folder() / f"{name}{_SUFFIX}"
        self.generator = generator or _generator_digest()
        self._stored: dict[str, bytes] = {}
        self._used: dict[str, bytes] = {}
        with suppress(OSError):
            seal, _, body = self._path.read_bytes().partition(b"\n")
            if seal == self._seal(body):
                self._stored = marshal.loads(body)

    def get(self, key: str) -> Any:
        if key in self._stored:
            self._used.setdefault(key, self._stored[key])
        return marshal.loads(self._used[key]) if key in self._used else None

    def put(self, key: str, value: Any) -> None:
        self._used[key] = marshal.dumps(value)

    def save(self, *, keep_unused: bool) -> None:
        body = marshal.dumps((self._stored if keep_unused else {}) | self._used)
        with suppress(OSError, FileError):
            with atomic_write(self._path) as stream:
                stream.write(self._seal(body) + b"\n" + body)
            files = self._path.parent.glob(f"*{_SUFFIX}")
            for path in sorted(files, key=os.path.getmtime)[:-MAX_FILES]:
                path.unlink()

    def _seal(self, body: bytes) -> bytes:
        return digest_of(self.generator, body).encode()


def _folder() -> Path:
    if chosen := os.environ.get("OPWEAVE_CACHE_DIR"):
        return Path(chosen)
    if base := os.environ.get("XDG_CACHE_HOME"):
        return Path(base, "opweave")
    try:
        return Path.home() / ".cache" / "opweave"
    except RuntimeError:
        # Without a home there is no cache: nothing can be made below this path.
        return Path(os.devnull)


def _generator_digest() -> str:
    """Covers all that decides the output, besides a run's own specs and templates."""
    runtime = Path(opweave.errors.__file__).parent
    sources = [SCHEMA, *BUILT_IN_TEMPLATES.glob("*.j2")]
    for root in (PACKAGE, runtime / "core", runtime / "moved"):
        for folder, inner, names in os.walk(root):
            inner[:] = {*inner} - {"__pycache__", "cpp_import", "data"}
            sources += [Path(folder, name) for name in names if name.endswith(".py")]
    # Importing a library to ask its version would cost more than the whole run.
    specs = (find_spec(name) for name in _LIBRARIES)
    installed = [Path(spec.origin).stat() for spec in specs if spec and spec.origin]
    return digest_of(
        sys.version,
        repr([(status.st_size, status.st_mtime_ns) for status in installed]),
        *(read_bytes(path) for path in sorted(sources, key=str)),
    )
