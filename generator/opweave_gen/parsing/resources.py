"""The built-in specs and templates: a checkout's own, or the copies in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[1]

BUILT_IN_SPECS = _ROOT / "specs"
BUILT_IN_TEMPLATES = _ROOT / "templates"
SCHEMA = BUILT_IN_SPECS / "schema.json"
