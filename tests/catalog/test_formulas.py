"""Recorded examples against their formulas, and again with sizes that are not known."""

import numpy as np
import pytest

from catalog.calls import assert_results
from catalog.examples import (
    REGISTRY,
    Export,
    any_batch,
    any_size,
    observations,
    topic_of,
)
from catalog.formulas import BY_TOPIC, FORMULAS
from catalog.record_formulas import formula_results, left_to_formulas
from opweave.verification.candidate import Candidate
from opweave.verification.primitives import adapters_of

IMAGE_TOPICS = ("convolution", "image", "pooling")
# These only move values, so their formulas give the dtype too.
EXACT_TOPICS = ("indexing", "shape")
EXACT = {"Clone", "Detach", "ExtractImagePatches", "SearchSorted", "TypeAs"}
# No long sums, so little rounding.
PRECISE_TOPICS = ("activation", "elementwise", "loss", "reduction", "special")
# Here each example has a reference, unless it is listed below.
COVERED_TOPICS = {*EXACT_TOPICS, *PRECISE_TOPICS, *IMAGE_TOPICS, "linalg"}
# Their last results are scratch values, which the formula leaves out.
WITH_SCRATCH = {"CrossEntropyLoss", "LogSigmoid", "NLLLoss2d"}
# They have vectors whose length no export leaves open.
BATCH_ONLY = {"CrossEntropyLoss", "Generator"}
# Neither framework can run some of their examples, and no formula stands in.
WITHOUT_FORMULA = {
    *("DivNoNan", "DynamicStitch", "Empty", "EmptyLike", "NewEmpty"),
    *("MatrixDiag", "MatrixDiagPart", "MatrixSetDiag"),
}

NAMES = [adapter.primitive for adapter in adapters_of(REGISTRY) if adapter.examples]


def each_example(names):
    cases = [
        pytest.param(name, number, id=f"{topic_of(name)}-{name}-{number}")
        for name in names
        for number, seen in enumerate(observations(name))
        if name in FORMULAS or (seen and seen.results)
    ]
    return pytest.mark.parametrize(("name", "number"), cases)


def assert_formula(export, results, state):
    expected, topic = export.by_formula(), topic_of(export.name)
    if export.name in WITH_SCRATCH:
        results = results[: len(expected)]
    if topic in EXACT_TOPICS or export.name in EXACT:
        # A gradient adds up what was copied, so it rounds.
        rounding = 1e-6 if export.name.endswith("Grad") else 0
        assert_results(results, expected, (1e-6, rounding), strict=True)
    elif results[0].dtype == np.float16:
        assert_results(results, expected, (5e-3, 5e-3))
    else:
        tolerance = (1e-5, 1e-6) if topic in PRECISE_TOPICS else (1e-4, 1e-4)
        assert_results(results, expected, tolerance)
    if (topic in EXACT_TOPICS or "Inplace" in export.name) and export.weights:
        np.testing.assert_array_equal(state[export.weights[0].name], results[0])


@each_example(FORMULAS)
def test_formula(name, number, tmp_path):
    export, path = Export(name, number), tmp_path / "example.mindir"
    path.write_bytes(export.seen.mindir)
    candidate = Candidate.from_mindir(path, tmp_path / "example.air", REGISTRY)
    assert_formula(export, *candidate.run(export.seen.inputs, export.session))


@each_example(NAMES)
def test_unknown_sizes(name, number):
    export = Export(name, number)
    if topic_of(name) in IMAGE_TOPICS:
        export.with_any_image_size()
    else:
        export.loosen(any_batch if name in BATCH_ONLY else any_size)
    results, theirs = export.run(), export.seen.results
    if theirs is None:
        assert_formula(export, results, export.session.variables)
        return
    for at, (ours, wanted) in enumerate(zip(results, theirs.outputs, strict=True)):
        error = 5e-3 if ours.dtype == np.float16 else 1e-4
        error = max(error, export.example.tolerance or 0)
        if at not in theirs.undefined:
            assert_results([ours], [wanted], (error, error))


def test_what_mindspore_cannot_run_has_a_formula_or_is_listed():
    unproved = {
        name
        for name in NAMES
        if topic_of(name) in COVERED_TOPICS
        and not all(seen and seen.results for seen in observations(name))
    }
    assert unproved - FORMULAS.keys() == WITHOUT_FORMULA


@pytest.mark.parametrize(("name", "number"), left_to_formulas())
def test_a_formulas_results_are_recorded(name, number):
    seen = observations(name)[number]
    assert seen.mode == "formula", "run catalog.record_formulas"
    assert_results(
        seen.results.outputs, formula_results(name, number).outputs, (1e-5, 1e-6)
    )


def test_a_formula_is_in_its_primitives_topic_and_has_examples():
    for topic, formulas in BY_TOPIC.items():
        for name in formulas:
            assert topic_of(name) == topic and name in NAMES, name
