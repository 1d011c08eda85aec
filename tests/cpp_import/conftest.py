from textwrap import dedent
from types import SimpleNamespace

import pytest
import yaml

from opweave_gen.cpp_import import import_cpp


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), "utf-8")
        return path

    return write


@pytest.fixture
def imported(tmp_path, write):
    """Import text, and give what was written and each warning as "line: text"."""

    def imported(text, name="demo_ops_declare.cc", **options):
        out = tmp_path / "specs"
        report = import_cpp([write(f"src/{name}", text)], out, **options)
        texts = [path.read_text("utf-8") for path in sorted(out.rglob("*.yaml"))]
        data = {key: v for text in texts for key, v in yaml.safe_load(text).items()}
        for adapter in data.get("adapters", {}).values():
            adapter.pop("replace", None)
        return SimpleNamespace(
            report=report,
            text="".join(texts),
            ops=data.get("ops"),
            chips=data.get("chips"),
            primitives=data.get("primitives"),
            adapters=data.get("adapters"),
            warnings=[f"{w.line}: {w.message}" for w in report.warnings],
        )

    return imported
