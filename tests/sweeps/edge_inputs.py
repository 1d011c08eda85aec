"""Give each mapping's first example rank 0, no elements and unknown sizes.

usage: edge_inputs.py CACHE [PRIMITIVE or TOPIC]...

MindSpore's answers are kept in the folder CACHE, so only the first run needs it. A call
that MindSpore refuses to export is no fault. Read each fault: its CPU kernels also err.
"""

import sys
import warnings
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from opweave import Registry
from opweave.verification.live.examples import ExportError, observe
from opweave.verification.live.worker import Worker
from opweave.verification.observations import fingerprint
from opweave.verification.outcomes import Status, judge
from opweave.verification.primitives import adapters_of
from opweave.verification.recordings import read_recording, write_recording


def is_tensor(spec):
    return isinstance(spec, Mapping) and ("shape" in spec or "value" in spec)


def changed(example, tensor, setting=lambda value: value):
    def change(spec):
        if isinstance(spec, tuple | list):
            return tuple(map(change, spec))
        return tensor(dict(spec)) if is_tensor(spec) else setting(spec)

    def change_values(table):
        return {name: change(spec) for name, spec in table.items()}

    return example._replace(
        args=change(example.args),
        init=change_values(example.init),
        kwargs=change_values(example.kwargs),
    )


def first_shape(example):
    shapes = []
    changed(example, lambda spec: shapes.append(spec.get("shape")))
    return next(filter(None, shapes), None)


def without_elements(example, axis):
    size = first_shape(example)[axis]

    def emptied(spec):
        shape = list(spec.get("shape", ()))
        if shape and shape[axis] == size and "value" not in spec:
            shape[axis] = 0
            spec["shape"] = tuple(shape)
        return spec

    return changed(example, emptied)


def with_rank_0(example):
    def scalar(spec):
        return spec if "value" in spec else spec | {"shape": ()}

    def first_axis(value):
        return 0 if type(value) is int and -4 < value < 4 else value

    return changed(example, scalar, first_axis)


def with_unknown_sizes(example):
    def unknown(spec):
        is_fixed = spec.keys() & {"parameter", "constant", "python"}
        return spec if is_fixed else spec | {"dynamic": True}

    return changed(example, unknown)


def variants(example):
    yield "unknown sizes", with_unknown_sizes(example)
    if first_shape(example):
        yield "rank 0", with_rank_0(example)
        yield "first axis empty", without_elements(example, 0)
        if len(first_shape(example)) > 1:
            yield "last axis empty", without_elements(example, -1)


def observed(adapter, example, cache, worker):
    key = fingerprint(adapter.primitive, example)
    path, refusal = cache / f"{key}.npz", cache / f"{key}.refused"
    if not path.exists() and not refusal.exists():
        try:
            write_recording(path, {key: observe(adapter, example, worker)}, {key: True})
        except ExportError as error:
            refusal.write_text(str(error), "utf-8")
    return read_recording(path).get(key)


def main(cache, *names):
    warnings.simplefilter("ignore")
    registry, counts = Registry(), Counter()
    Path(cache).mkdir(parents=True, exist_ok=True)
    with Worker() as worker:
        for adapter in adapters_of(registry):
            topic = adapter.__module__.rpartition(".")[2]
            if not adapter.examples or (
                names and not {adapter.primitive, topic} & {*names}
            ):
                continue
            for kind, example in variants(adapter.examples[0]):
                seen = observed(adapter, example, Path(cache), worker)
                outcome = seen and judge(seen, registry, None, example.tolerance)
                counts[outcome.status.value if outcome else "refused by MindSpore"] += 1
                is_fault = outcome and outcome.status is not Status.INVALID
                if is_fault and not outcome.status.ok:
                    rows = [r for r in outcome.comparisons if r.verdict == "MISMATCH"]
                    detail = outcome.detail or rows[:1]
                    print(
                        f"{topic} {adapter.primitive}, {kind}: {outcome.status.value}: {detail}",
                        flush=True,
                    )
    print(dict(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
