"""Run every benchmark, or those named, and print one Markdown table.

Each `bench_NAME.py` has `rows(release)`, where `release` is the unpacked revision or None.
"""

from __future__ import annotations

from importlib import import_module

import click
from harness import RELEASE, Row, unpack

BENCHMARKS = ("generate", "graphs", "convert", "tuning")
COLUMNS = ("Work", "opweave", "Release", "Peer", "Ratio", "Target")


def cells(row: Row) -> list[str]:
    ratio = target = ""
    if row.ratio is not None:
        times = f"{row.ratio:.2f}" if row.ratio >= 0.01 else "under 0.01"
        ratio = f"{times}x {row.of}"
    if row.target is not None:
        met = "skipped" if row.ratio is None else "met"
        if row.ratio is not None and row.ratio > row.target:
            met = "MISSED"
        target = f"{row.target:g}x: {met}"
    return [row.work, row.ours, row.release, row.peer, ratio, target]


@click.command(help=__doc__.splitlines()[0])
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
@click.option(
    "--against",
    default=RELEASE,
    show_default=True,
    metavar="REVISION",
    help="The git revision of the Release column.",
)
def main(names: tuple[str, ...], against: str) -> None:
    release = unpack(against)
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|", flush=True)
    for name in names or BENCHMARKS:
        for row in import_module(f"bench_{name}").rows(release):
            print(f"| {' | '.join(cells(row))} |", flush=True)


if __name__ == "__main__":
    main()
