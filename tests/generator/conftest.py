import importlib
import itertools
import sys
import textwrap
import warnings

import pytest

from opweave_gen import SpecError, generate
from support import run_cli

_NUMBERS = itertools.count()


class Workspace:
    """A specs folder and the package generated from it."""

    def __init__(self, root):
        self.root = root
        self.specs = root / "specs"
        self.package = f"pack{next(_NUMBERS)}"
        self.out = root / self.package

    def write(self, content, name="demo.yaml"):
        """Text is dedented and given its `version`; bytes are written as they are."""
        if isinstance(content, str):
            content = f"version: 1\n{textwrap.dedent(content).lstrip()}".encode()
        path = self.specs / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def generate(self, **options):
        return generate(self.specs, self.out, **options)

    def faults(self, **options):
        with pytest.raises(SpecError) as caught:
            self.generate(**options)
        return caught.value.diagnostics

    def cli(self, *options):
        return run_cli("generate", "--specs", self.specs, "--out", self.out, *options)

    def files(self):
        paths = (path for path in self.out.rglob("*") if path.is_file())
        return {p.relative_to(self.out).as_posix(): p.read_bytes() for p in paths}

    def module(self, name):
        importlib.invalidate_caches()
        sys.path.insert(0, str(self.root))
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                return importlib.import_module(f"{self.package}.{name}")
        finally:
            sys.path.remove(str(self.root))

    def op(self, name):
        return self._class(self.module("registry").PACK.ops[name])

    def adapter(self, name):
        return self._class(self.module("registry").PACK.adapters[name])

    def _class(self, path):
        module, _, name = path.partition(":")
        return getattr(self.module(module), name)


@pytest.fixture(autouse=True, scope="module")
def _outside_any_project(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        yield


@pytest.fixture(scope="module")
def new_workspace(tmp_path_factory):
    return lambda: Workspace(tmp_path_factory.mktemp("work"))


@pytest.fixture
def work(tmp_path):
    return Workspace(tmp_path)
