"""Hold `mint` calls to PyTorch, on the sample inputs of PyTorch's own OpInfo tests.

usage: opinfo.py CACHE [NAME]...

It needs both frameworks. MindSpore's exports are kept in the folder CACHE, so a second
run is quick. A call that MindSpore refuses to export is no fault.
"""

import random
import sys
import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path

import torch
from torch.testing._internal.common_methods_invocations import op_db

from opweave import Registry
from opweave.core import Example
from opweave.verification.live.worker import Worker
from opweave.verification.observations import Results, fingerprint
from opweave.verification.outcomes import Status, judge
from opweave.verification.recordings import read_recording, write_recording
from opweave.verification.stated import hold_to_stated

SAMPLES = {torch.float32: 12, torch.int32: 2, torch.bool: 1}
LARGEST = 2000
# Their values are random or left unfilled.
UNDEFINED = ("rand", "empty", "dropout", "bernoulli", "multinomial", "normal")
# OpInfo calls these with their first two arguments swapped.
SWAPPED = ("where", "nn.functional.embedding")


def spec_of(value):
    """The value as an example would write it; a ValueError if none could."""
    if isinstance(value, torch.Tensor):
        if value.numel() > LARGEST or value.layout != torch.strided:
            raise ValueError("too large, or sparse")
        dtype = str(value.dtype).removeprefix("torch.")
        return {"value": value.tolist(), "shape": list(value.shape), "dtype": dtype}
    if isinstance(value, torch.dtype):
        return {"type": str(value).removeprefix("torch.")}
    if isinstance(value, tuple | list):
        return tuple(map(spec_of, value))
    if value is None or isinstance(value, int | float | str):
        return value
    raise ValueError(f"a {type(value).__name__}")


def arrays_of(result):
    if isinstance(result, tuple | list):
        return tuple(array for item in result for array in arrays_of(item))
    return (torch.as_tensor(result).numpy(force=True).copy(),)


def samples_of(op, dtype, count):
    """A seeded choice of (example, PyTorch's results)."""
    torch.manual_seed(0)
    samples = list(op.sample_inputs("cpu", dtype))
    random.Random(0).shuffle(samples)
    for sample in samples[:count]:
        kwargs = {
            k: v
            for k, v in sample.kwargs.items()
            if k not in ("device", "requires_grad")
        }
        try:
            args = spec_of((sample.input, *sample.args))
            named = {name: spec_of(value) for name, value in kwargs.items()}
        except ValueError:
            continue
        outputs = arrays_of(op(sample.input, *sample.args, **sample.kwargs))
        if op.name in SWAPPED:
            args = (args[1], args[0], *args[2:])
        example = Example(args, {}, named, f"mint.{op.name}")
        yield example, Results(outputs, owner="PyTorch")


def exported(example, cache, worker):
    key = fingerprint("", example)
    path, refusal = cache / f"{key}.npz", cache / f"{key}.refused"
    if not path.exists() and not refusal.exists():
        reply = worker.run("export", example, seconds=60)
        if reply.failure:
            refusal.write_text(reply.failure, "utf-8")
        else:
            write_recording(path, {key: reply.values[0]}, {key: True})
    return read_recording(path).get(key)


def brief(spec):
    is_tensor = isinstance(spec, dict) and "shape" in spec
    return f"{spec['dtype']}{spec['shape']}" if is_tensor else spec


def main(cache, *names):
    warnings.simplefilter("ignore")
    registry, counts, swept = Registry(), Counter(), set()
    Path(cache).mkdir(parents=True, exist_ok=True)
    with Worker("opinfo_jobs") as worker:
        (known,) = worker.run("functions", seconds=60).values
        for op in op_db:
            is_wanted = op.name in names or (not names and f"mint.{op.name}" in known)
            if not is_wanted or any(word in op.name for word in UNDEFINED):
                continue
            swept.add(op.name)
            for dtype in (d for d in SAMPLES if op.supports_dtype(d, "cpu")):
                for example, results in samples_of(op, dtype, SAMPLES[dtype]):
                    seen = exported(example, Path(cache), worker)
                    if seen is None:
                        counts["refused by MindSpore"] += 1
                        continue
                    if any(
                        row.verdict == "MISMATCH"
                        for row in hold_to_stated(results.outputs, seen)
                    ):
                        counts["MindSpore states another dtype or shape"] += 1
                        continue
                    outcome = judge(
                        replace(seen, results=results), registry, None, None
                    )
                    counts[outcome.status.value] += 1
                    if outcome.status not in (Status.PASSED, Status.NOTHING_TO_COMPARE):
                        call = example.with_values(brief)
                        rows = [
                            r.detail
                            for r in outcome.comparisons
                            if r.verdict == "MISMATCH"
                        ]
                        print(
                            op.name,
                            call.args,
                            call.kwargs,
                            outcome.status.value,
                            outcome.detail or rows[0],
                            flush=True,
                        )
    print(f"{len(swept)} functions, {counts.total()} samples: {dict(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
