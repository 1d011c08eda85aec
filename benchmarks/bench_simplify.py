"""The time and the peak memory of `convert`, beside `convert --no-simplify`.

Usage: python benchmarks/bench_simplify.py MODEL.mindir...
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure(model: str, *flags: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "model.air")
        command = [sys.executable, "-m", "opweave", "convert", model, "-o", str(output)]
        started = time.perf_counter()
        process = subprocess.Popen([*command, *flags], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"{model} did not convert")
        return (
            f"{seconds:.2f} s ({usage.ru_utime + usage.ru_stime:.2f} s of CPU), "
            f"peak {usage.ru_maxrss / 1024:.0f} MiB, "
            f"file {output.stat().st_size / 2**20:.0f} MiB"
        )


if __name__ == "__main__":
    for path in sys.argv[1:]:
        print(f"{path}: {Path(path).stat().st_size / 2**20:.0f} MiB")
        print(f"  simplified     {measure(path)}")
        print(f"  --no-simplify  {measure(path, '--no-simplify')}")
