"""Paths and helpers that tests share."""

import importlib.util
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from opweave.cli import main

ROOT = Path(__file__).resolve().parents[1]
MODELS = ROOT / "tests" / "models"
CASES = sorted(path.name for path in MODELS.iterdir() if path.is_dir())
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not (SHARED / "reference").is_dir(),
    reason="needs Huawei's reference files in ../shared",
)


def model_path(case):
    return next((MODELS / case).glob("*.mindir"))


def run_cli(*args):
    """Run a command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)


@cache
def air_checker():
    """The independent checker's module; use it in tests marked `needs_shared`."""
    spec = importlib.util.spec_from_file_location(
        "check_air", SHARED / "tools" / "check_air.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def check_air(path, descriptors=True, allowed_ops=()):
    """The faults that the independent checker finds in a file."""
    return air_checker().check(path, descriptors, allowed_ops)
