"""The time and the peak memory of `convert`, beside `convert --no-simplify`.

Usage: python benchmarks/bench_simplify.py MODEL.mindir...
"""

import sys
import tempfile
from pathlib import Path

from harness import TODAY, python


def measure(model: str, *flags: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "model.air")
        cost = python(TODAY, "-m", "opweave", "convert", model, "-o", output, *flags)
        return (
            f"{cost.seconds:.2f} s of CPU, peak {cost.megabytes:.0f} MB, "
            f"file {output.stat().st_size / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    for path in sys.argv[1:]:
        print(f"{path}: {Path(path).stat().st_size / 1e6:.0f} MB")
        print(f"  simplified     {measure(path)}")
        print(f"  --no-simplify  {measure(path, '--no-simplify')}")
