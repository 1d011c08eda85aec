"""Write formulas' results into the recordings that neither framework gave any for.

usage: PYTHONPATH=tests python -m catalog.record_formulas
"""

from dataclasses import replace

import numpy as np

from catalog.examples import REGISTRY, Export, observations
from catalog.formulas import FORMULAS
from opweave.verification.manifests import read_manifest, recording_path
from opweave.verification.observations import OWNERS, Results, fingerprint
from opweave.verification.outcomes import judge
from opweave.verification.recordings import read_recording, write_recording
from opweave.verification.stated import stated_outputs


def formula_results(name, number):
    """In the dtypes that the export states, since formulas compute in float64."""
    export = Export(name, number)
    pairs = zip(export.by_formula(), stated_outputs(export.model), strict=True)
    outputs = tuple(np.asarray(x).astype(desc.dtype.numpy) for x, desc in pairs)
    return Results(outputs, owner=OWNERS["formula"])


def left_to_formulas():
    """(primitive, number) of each example that only its formula can judge."""
    return [
        (name, number)
        for name in FORMULAS
        for number, seen in enumerate(observations(name))
        if seen and seen.mode in (None, "formula")
    ]


def main():
    for name, number in left_to_formulas():
        adapter = REGISTRY.adapter(name)
        path, example = recording_path(adapter), adapter.examples[number]
        recording, key = read_recording(path), fingerprint(name, example)
        passed = {entry.fingerprint: entry.passed for entry in read_manifest(path)}
        results = formula_results(name, number)
        recording[key] = replace(recording[key], results=results, mode="formula")
        outcome = judge(recording[key], REGISTRY, None, example.tolerance)
        write_recording(path, recording, passed | {key: outcome.status.ok})
        print(f"{name} #{number + 1}: {outcome.status.value}")


if __name__ == "__main__":
    main()
