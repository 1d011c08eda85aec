"""Time `opweave generate` on the built-in catalog, as whole processes.

The unit U is the time that Python takes to import the generator's four libraries. The
release generates its own, smaller catalog. The peer is torchgen, which makes PyTorch's
C++ from `native_functions.yaml`; it does the whole work on every run.
"""

from __future__ import annotations

import itertools
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from harness import TODAY, Cost, Row, in_turns, python

from opweave_gen.parsing.sources import find_spec_files

RUNS = 5
SECTIONS = ("ops", "primitives", "adapters")
_NUMBERS = itertools.count(1000)


class Edit(NamedTuple):
    """Of the first match in a folder's largest file. `{}` stands for a new number."""

    folder: str
    pattern: str
    replacement: str


EDITS = {
    "editing an op of the largest family": Edit(
        "ops", r"\n    attrs:\n", r"\g<0>      extra: {type: int, default: {}}\n"
    ),
    "editing an adapter": Edit(
        "adapters", r":\n    op: \w+\n(?=    examples)", r"\g<0>    doc: Edit {}.\n"
    ),
    "editing a rewrite mapping": Edit(
        "adapters",
        r":\n    rewrite: \S+\n(?=    examples)",
        r"\g<0>    doc: Edit {}.\n",
    ),
    "editing a primitive": Edit("primitives", r"(defaults: \{axis: )-?\d+", r"\g<1>{}"),
    "adding an adapter": Edit(
        "adapters", r"\nadapters:\n", r"\g<0>  Added{}: {op: Relu}\n"
    ),
}


class Workspace:
    """A specs folder, with an output folder and a cache of its own."""

    def __init__(self, tree: Path, root: Path) -> None:
        self.tree = tree
        self.specs, self.out, self.cache = root / "specs", root / "out", root / "cache"

    def generate(self, *options: str) -> Cost:
        command = [
            "-m",
            "opweave",
            "generate",
            "--specs",
            self.specs,
            "--out",
            self.out,
        ]
        env = {"OPWEAVE_CACHE_DIR": str(self.cache)}
        return python(self.tree, *command, *options, cwd=self.specs, env=env)

    def generate_afresh(self) -> Cost:
        for folder in (self.out, self.cache):
            shutil.rmtree(folder, ignore_errors=True)
        return self.generate()

    def generate_after(self, edit: Edit) -> Cost:
        originals = (self.tree / "specs" / edit.folder).glob("*.yaml")
        for path in sorted(originals, key=lambda path: -path.stat().st_size):
            new = edit.replacement.replace("{}", str(next(_NUMBERS)))
            text, found = re.subn(edit.pattern, new, path.read_text("utf-8"), count=1)
            if found:
                (self.specs / edit.folder / path.name).write_text(text, "utf-8")
                cost = self.generate()
                assert not cost.printed.startswith(("nothing", "no class")), edit
                return cost
        raise ValueError(f"no spec of {self.tree} fits {edit}")

    def count_records(self) -> int:
        data = [file.document.data for file in find_spec_files(self.specs)]
        return sum(len(each.get(section, ())) for each in data for section in SECTIONS)


class Torchgen(NamedTuple):
    records: int
    afresh: float
    edited: float
    unchanged: float


def time_torchgen(folder: Path) -> Torchgen | None:
    """One run of each kind, as a run is long."""
    found = find_spec("torchgen")
    if found is None or found.origin is None:
        print("skipping torchgen: PyTorch is not installed", file=sys.stderr)
        return None
    source = shutil.copytree(Path(found.origin).parent / "packaged/ATen", folder / "in")
    table = source / "native" / "native_functions.yaml"
    text = table.read_text("utf-8")

    def run() -> float:
        options = ["--source-path", source, "--install-dir", folder / "out"]
        options += ["--aoti-install-dir", folder / "aoti"]
        return python(TODAY, "-m", "torchgen.gen", *options, cwd=folder).seconds

    afresh, unchanged = run(), run()
    edited, found_default = re.subn(
        r"(- func: elu(?:_|\.out)?\(.*?alpha=)1", r"\g<1>2", text
    )
    assert found_default
    table.write_text(edited, "utf-8")
    return Torchgen(text.count("\n- func:"), afresh, run(), unchanged)


def write_copies(source: Path, folder: Path, count: int) -> None:
    """`count` catalogs. Names and docs differ, so that no record repeats another."""
    folder.mkdir(parents=True)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    for file in find_spec_files(source):
        data = file.document.data
        for copy in range(count):
            spec: dict[str, Any] = {"version": 1}
            for section in filter(data.get, SECTIONS):
                spec[section] = {
                    f"{name}Copy{copy}": (
                        record
                        if section == "primitives"
                        else renamed(record, f"Copy{copy}")
                    )
                    for name, record in data[section].items()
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


def unit() -> Cost:
    return python(TODAY, "-c", "import yaml, jinja2, jsonschema, black")


def catalog_rows(trees: list[Path], folder: Path) -> Iterator[Row]:
    spaces = [Workspace(tree, folder / str(at)) for at, tree in enumerate(trees)]
    for space in spaces:
        unread = shutil.ignore_patterns("recorded", "goldens")
        shutil.copytree(space.tree / "specs", space.specs, ignore=unread)
    peer = time_torchgen(folder / "torchgen")

    def row(
        work: str,
        run: Callable[[Workspace], Cost],
        target: float,
        peer_seconds: float | None,
        timed: list[Workspace] = spaces,
        counts: list[int] | None = None,
    ) -> Row:
        u, *costs = in_turns(unit, *(partial(run, each) for each in timed), runs=RUNS)
        cells = [
            f"{cost.seconds:.2f} s, {cost.seconds / u.seconds:.1f} U"
            + (_per_record(cost.seconds, counts[at]) if counts else "")
            for at, cost in enumerate(costs)
        ]
        theirs = "torchgen: not installed"
        if peer and peer_seconds:
            theirs = f"torchgen: {peer_seconds:.1f} s"
            theirs += _per_record(peer_seconds, peer.records) if counts else ""
        ratio, of = costs[0].seconds / u.seconds, f"U ({u.seconds:.2f} s)"
        return Row(work, cells[0], "".join(cells[1:]), theirs, ratio, of, target)

    counts = [space.count_records() for space in spaces]
    work = "Generate the catalog, no cache"
    yield row(work, Workspace.generate_afresh, 8, peer and peer.afresh, counts=counts)
    for name, edit in EDITS.items():
        able = [space for space in spaces if (space.specs / edit.folder).is_dir()]
        run = partial(Workspace.generate_after, edit=edit)
        yield row(f"Regenerate after {name}", run, 1.5, peer and peer.edited, able)
    idle = peer and peer.unchanged
    yield row("Regenerate with nothing changed", Workspace.generate, 0.5, idle)
    work = "`--check` with nothing changed"
    yield row(work, lambda space: space.generate("--check"), 0.5, idle)


def _per_record(seconds: float, records: int) -> str:
    return f"; {seconds / records * 1e3:.2f} ms for each of {records:,} records"


def growth_row(trees: list[Path], folder: Path) -> Row:
    cells, ratios = [], []
    for at, tree in enumerate(trees):
        once, tenfold = (Workspace(tree, folder / f"{at}x{n}") for n in (1, 10))
        write_copies(tree / "specs", once.specs, 1)
        write_copies(tree / "specs", tenfold.specs, 10)
        small, large = in_turns(once.generate_afresh, tenfold.generate_afresh, runs=1)
        ratios.append(large.seconds / small.seconds)
        cells.append(f"{large.seconds:.1f} s; once: {small.seconds:.2f} s")
    work, of = "Generate ten times the specs", "the time for one"
    return Row(work, cells[0], "".join(cells[1:]), "", ratios[0], of, 13)


def rows(release: Path | None) -> Iterator[Row]:
    trees = [TODAY, release] if release else [TODAY]
    with tempfile.TemporaryDirectory() as folder:
        yield from catalog_rows(trees, Path(folder))
        yield growth_row(trees, Path(folder))
