"""Time `opweave generate` on the built-in catalog, as whole processes.

The unit U is the time that Python takes to import the generator's four libraries.
"""

from __future__ import annotations

import itertools
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from opweave_gen.parsing.resources import BUILT_IN_SPECS
from opweave_gen.parsing.sources import find_spec_files
from opweave_gen.parsing.yaml_reader import read_document

REPEATS = 3


class Tree:
    """A specs folder with an output folder and a cache of its own."""

    def __init__(self, root: Path) -> None:
        self.specs, self.out, self.cache = root / "specs", root / "out", root / "cache"

    def generate(self, *options: str) -> float:
        paths = ["--specs", str(self.specs), "--out", str(self.out)]
        command = ["-m", "opweave", "generate", *paths, *options]
        return cpu_seconds(command, OPWEAVE_CACHE_DIR=str(self.cache))

    def generate_afresh(self) -> float:
        for folder in (self.out, self.cache):
            shutil.rmtree(folder, ignore_errors=True)
        return self.generate()


def cpu_seconds(arguments: list[str], **variables: str) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | variables,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return used() - before


def best(run: Callable[[], float]) -> float:
    return min(run() for _ in range(REPEATS))


def op_editor(tree: Tree) -> Callable[[], float]:
    """Each call gives the first op of the largest family a new attr, and regenerates."""
    path = max((tree.specs / "ops").glob("*.yaml"), key=lambda p: p.stat().st_size)
    head, marker, tail = path.read_text("utf-8").partition("\n    attrs:\n")
    if not marker:
        raise ValueError(f"{path} has no op with a block of attrs")
    numbers = itertools.count()

    def edit() -> float:
        attr = f"      added: {{type: int, default: {next(numbers)}}}\n"
        path.write_text(head + marker + attr + tail, "utf-8")
        return tree.generate()

    return edit


def write_copies(folder: Path, count: int) -> None:
    """`count` catalogs. Names and docs differ, so that no record repeats another."""
    folder.mkdir(parents=True)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    for file in find_spec_files(BUILT_IN_SPECS):
        data = read_document(file.content).data
        for copy in range(count):
            spec: dict[str, Any] = {"version": 1}
            for section in ("ops", "primitives", "adapters"):
                spec[section] = {
                    f"{name}Copy{copy}": (
                        record
                        if section == "primitives"
                        else renamed(record, f"Copy{copy}")
                    )
                    for name, record in data.get(section, {}).items()
                }
            text = yaml.dump(spec, Dumper=dumper, sort_keys=False)
            name = f"{file.name.replace('/', '_')[:-5]}_{copy}.yaml"
            (folder / name).write_text(text, "utf-8")


def renamed(record: dict[str, Any], suffix: str) -> dict[str, Any]:
    copy = {**record, "doc": record.get("doc", "") + suffix}
    if "cases" in record:
        copy["cases"] = [with_op_renamed(case, suffix) for case in record["cases"]]
    return with_op_renamed(copy, suffix)


def with_op_renamed(record: dict[str, Any], suffix: str) -> dict[str, Any]:
    copy = dict(record)
    if isinstance(op := record.get("op"), dict):
        copy["op"] = {mode: name + suffix for mode, name in op.items()}
    elif op:
        copy["op"] = op + suffix
    if "aliases" in record:
        copy["aliases"] = [name + suffix for name in record["aliases"]]
    return copy


def rows() -> list[tuple[str, str, str, str]]:
    """Work, ours, peer, and ratio with its target."""
    unit = best(lambda: cpu_seconds(["-c", "import yaml, jinja2, jsonschema, black"]))

    def row(work: str, seconds: float, target: int) -> tuple[str, str, str, str]:
        ratio = f"{seconds / unit:.1f} U (at most {target} U)"
        return work, f"{seconds:.2f} s", f"U = {unit:.2f} s", ratio

    with tempfile.TemporaryDirectory() as folder:
        tree, once, tenfold = (Tree(Path(folder, name)) for name in ("own", "1", "10"))
        shutil.copytree(BUILT_IN_SPECS, tree.specs)
        data = [read_document(f.content).data for f in find_spec_files(tree.specs)]
        ops, adapters = (
            sum(len(d.get(k, ())) for d in data) for k in ("ops", "adapters")
        )
        whole = f"Generate {ops:,} ops and {adapters:,} adapters, no cache"
        table = [
            row(whole, best(tree.generate_afresh), 12),
            row("Regenerate after editing one op", best(op_editor(tree)), 3),
            row("Regenerate with nothing changed", best(tree.generate), 1),
            row(
                "`--check` with nothing changed",
                best(lambda: tree.generate("--check")),
                1,
            ),
        ]
        write_copies(once.specs, 1)
        write_copies(tenfold.specs, 10)
        small, large = best(once.generate_afresh), tenfold.generate_afresh()
    ratio = f"{large / small:.1f}x (at most 13x)"
    return [
        *table,
        ("Ten times the specs", f"{large:.1f} s", f"once: {small:.2f} s", ratio),
    ]
