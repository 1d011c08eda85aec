"""Run every benchmark, or those named, and print one Markdown table."""

from __future__ import annotations

import os
import sys
from importlib import import_module

BENCHMARKS = ("generate", "graphs", "convert", "tuning")


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(
            f"no benchmark {', '.join(unknown)}; there are {', '.join(BENCHMARKS)}"
        )
    # Installed packages have their bytecode cached, so a checkout should too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Work | opweave | Peer | Ratio |\n|---|---|---|---|", flush=True)
    for name in names or BENCHMARKS:
        for row in import_module(f"bench_{name}").rows():
            print(f"| {' | '.join(row)} |", flush=True)
    if "tuning" in (names or BENCHMARKS):
        print(*import_module("bench_tuning").details(), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
