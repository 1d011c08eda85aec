"""`verify` names the changes to a mapping that its examples would not notice."""

import json

import pytest

from opweave import Registry, verify_primitives
from support import run_cli


def unnoticed(pack, name):
    (report,) = verify_primitives([name], registry=Registry([pack]), mutate=True)
    assert report.passed
    return list(report.unnoticed)


def with_built_in_examples(name, numbers, **tables):
    """A pack's record, with some of the examples whose recordings the catalog has."""
    examples = [Registry().adapter(name).examples[n] for n in numbers]
    plain = [{"init": e.init, "args": e.args} for e in examples]
    return {name: {**tables, "examples": json.loads(json.dumps(plain, default=dict))}}


def test_an_unexercised_attr_is_named_and_is_no_failure(make_pack):
    pack = make_pack(**with_built_in_examples("Adam", [0], op="ApplyAdamD"))
    result = run_cli("verify", "Adam", "--pack", pack)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-3:-1] == [
        "Adam: its examples would also pass with",
        "    attr use_nesterov dropped",
    ]
    report = json.loads(run_cli("verify", "Adam", "--pack", pack, "--json").stdout)
    assert report["primitives"][0]["unnoticed"] == ["attr use_nesterov dropped"]


def test_an_example_that_sets_it_ends_the_report(make_pack):
    pack = make_pack(**with_built_in_examples("Adam", [0, 1], op="ApplyAdamD"))
    assert "would also pass" not in run_cli("verify", "Adam", "--pack", pack).stdout


def test_a_case_that_no_example_reaches(make_pack):
    cases = [{"if": {"use_nesterov": True}}, {}]
    cases = [case | {"op": "ApplyAdamD"} for case in cases]
    pack = make_pack(**with_built_in_examples("Adam", [0], cases=cases))
    assert unnoticed(pack, "Adam") == [
        "any change to case 1, which none with numbers reaches",
        "case 2: attr use_nesterov dropped",
    ]


def test_a_setting_that_older_files_hold_as_an_attr_is_tried_in_both_forms(make_pack):
    settings = {name: name for name in ("align_corners", "half_pixel_centers")}
    record = with_built_in_examples(
        "ResizeNearestNeighbor", [1], op="ResizeNearestNeighborV2", input_attrs=settings
    )
    assert unnoticed(make_pack(**record), "ResizeNearestNeighbor") == [
        "input half_pixel_centers dropped",
        "attr half_pixel_centers dropped",
    ]


def test_a_rewrites_flag_and_the_order_of_its_inputs(make_pack):
    rewrite = "opweave.rewrites.linalg.systems:solve_triangular"
    pack = make_pack(**with_built_in_examples("SolveTriangular", [0], rewrite=rewrite))
    assert unnoticed(pack, "SolveTriangular") == [
        "input trans swapped with input lower",
        "input lower always true",
        "input unit_diagonal always false",
    ]


@pytest.mark.parametrize("name", ["Mul", "Maximum", "ScalarMin"])
def test_the_inputs_of_a_commutative_op_may_change_places(name):
    (report,) = verify_primitives([name], mutate=True)
    assert report.passed and report.unnoticed == ()


def test_a_failing_mapping_gets_no_advice_on_its_examples(make_pack):
    record = with_built_in_examples("Adam", [0, 1], op="ApplyAdamD", attrs={})
    record["Adam"]["ignore"] = dict.fromkeys(("use_nesterov", "use_locking"), "wrongly")
    registry = Registry([make_pack(**record)])
    (report,) = verify_primitives(["Adam"], registry=registry, mutate=True)
    assert not report.passed and report.unnoticed == ()
