"""Paths and helpers that tests share."""

import gzip
import importlib.util
import json
import os
import sys
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from opweave.cli import main

ROOT = Path(__file__).resolve().parents[1]
MODELS = ROOT / "tests" / "models"
CASES = sorted(path.name for path in MODELS.iterdir() if path.is_dir())
REFERENCE = ROOT / "tests" / "reference"
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not (SHARED / "tools").is_dir(),
    reason="needs the independent checker or a third party's model, in ../shared",
)


def model_path(case):
    return next((MODELS / case).glob("*.mindir"))


def with_our_commands():
    """An environment in which a shell finds this Python and its `opweave`."""
    search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": search}


def reference_rows(table):
    """The rows of a table of facts from Huawei's sources; see reference/README.md."""
    with gzip.open(REFERENCE / f"{table}.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def run_cli(*args):
    """Run a command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)


@cache
def _air_checker():
    spec = importlib.util.spec_from_file_location(
        "check_air", SHARED / "tools" / "check_air.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def check_air(path, descriptors=True, allowed_ops=()):
    """The faults that the independent checker finds. Mark its tests `needs_shared`."""
    return _air_checker().check(path, descriptors, allowed_ops)
