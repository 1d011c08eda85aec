"""The math examples against their formulas, and again with every size unknown."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from catalog.math_formulas import FORMULAS
from opweave import Registry, Session, check_graph, lower
from opweave.core.source import SequenceType, TensorType
from opweave.mindir import read_mindir
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.primitives import adapters_of
from opweave.verification.recordings import read_recording

FAMILIES = ("linalg", "math", "matrix_calculation", "ordering", "products", "reduce")
ADAPTERS = {
    adapter.primitive: adapter
    for adapter in adapters_of(Registry())
    if adapter.__module__.rpartition(".")[2] in FAMILIES
}
EXAMPLES = [
    (name, number)
    for name, adapter in ADAPTERS.items()
    for number in range(len(adapter.examples))
]
# GetNext, KVCacheScatterUpdate and QuantBatchMatmul have no kernel; the rest, other tests.
WITHOUT_FORMULA = {
    "ConfusionMatrix",
    "GetNext",
    "KVCacheScatterUpdate",
    "Lu",
    "MatrixDiag",
    "MatrixDiagPart",
    "MatrixSetDiag",
    "QuantBatchMatmul",
}
STATIC_ONLY = {*WITHOUT_FORMULA, "Ormqr"}


@cache
def recorded(name):
    return read_recording(recording_path(ADAPTERS[name]))


def observed(name, number):
    return recorded(name)[fingerprint(name, ADAPTERS[name].examples[number])]


def exported(name, number, folder):
    (folder / "model.mindir").write_bytes(observed(name, number).mindir)
    return read_mindir(folder / "model.mindir")


def by_formula(name, number, model):
    example = ADAPTERS[name].examples[number]
    inputs, weights = iter(observed(name, number).inputs), iter(model.weights.values())

    def argument(spec):
        if isinstance(spec, tuple | list):
            return tuple(map(argument, spec))
        if not isinstance(spec, Mapping) or "type" in spec:
            return spec
        if spec.get("constant"):
            return np.array(spec["value"])
        return next(weights).value if spec.get("parameter") else next(inputs)

    results = FORMULAS[name](*argument(example.args), **example.init)
    return results if isinstance(results, tuple) else (results,)


def assert_results(model, inputs, expected):
    graph = lower(model)
    check_graph(graph)
    for ours, wanted in zip(Session().run(graph, inputs), expected, strict=True):
        assert ours.shape == np.shape(wanted)
        error = 5e-3 if ours.dtype == np.float16 else 1e-4
        np.testing.assert_allclose(ours, wanted, rtol=error, atol=error)


def without_sizes(type):
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(map(without_sizes, type.items)))
    if isinstance(type, TensorType) and type.shape and not type.ref_key:
        return type._replace(shape=(-1,) * len(type.shape))
    return type


def test_what_mindspore_cannot_run_has_a_formula_or_is_listed():
    unproved = {name for name, at in EXAMPLES if not observed(name, at).results}
    assert unproved == {*FORMULAS, *WITHOUT_FORMULA}


@pytest.mark.parametrize(("name", "number"), [e for e in EXAMPLES if e[0] in FORMULAS])
def test_formula(name, number, tmp_path):
    model = exported(name, number, tmp_path)
    inputs = observed(name, number).inputs
    assert_results(model, inputs, by_formula(name, number, model))


@pytest.mark.parametrize(
    ("name", "number"), [e for e in EXAMPLES if e[0] not in STATIC_ONLY]
)
def test_unknown_sizes(name, number, tmp_path):
    model, seen = exported(name, number, tmp_path), observed(name, number)
    expected = seen.results.outputs if seen.results else by_formula(name, number, model)
    parameters, nodes = (
        tuple(item._replace(type=without_sizes(item.type)) for item in items)
        for items in (model.main.parameters, model.main.nodes)
    )
    main = replace(model.main, parameters=parameters, nodes=nodes)
    assert_results(replace(model, main=main), seen.inputs, expected)


def test_lu_factors_multiply_to_the_permuted_matrix(tmp_path):
    (x,) = observed("Lu", 0).inputs
    factors, rows = Session().run(lower(exported("Lu", 0, tmp_path)), [x])
    product = (np.tril(factors, -1) + np.eye(4)) @ np.triu(factors)
    assert rows.dtype == np.int64
    assert abs(np.tril(factors, -1)).max() <= 1
    permuted = np.take_along_axis(x, rows[..., None], 1)
    np.testing.assert_allclose(product, permuted, atol=1e-5)
