"""Every primitive of MindSpore 2.10 has a mapping, or its record says why not."""

import json

import pytest
import yaml

import opweave
from opweave import OpweaveError, Registry
from opweave.lowering.structural import STRUCTURAL
from opweave_gen import generate
from source_models import Sketch, tensor
from support import ROOT, reference_rows, run_cli

REGISTRY = Registry()
MAPPED = {*REGISTRY.primitive_names, *STRUCTURAL}
RECORDS = {
    name: record
    for path in (ROOT / "specs/primitives").glob("*.yaml")
    for name, record in yaml.load(path.read_bytes(), yaml.CSafeLoader)[
        "primitives"
    ].items()
}
EXPLAINED = {name for name, record in RECORDS.items() if "unmapped" in record}


def model(*primitives):
    net = Sketch()
    x = net.input(tensor(2))
    for name in primitives:
        x = net.op(name, tensor(2), x)
    return net.returns(x)


def test_a_record_has_a_mapping_or_a_reason_and_never_both():
    assert sorted(RECORDS.keys() - MAPPED - EXPLAINED) == []
    assert sorted(EXPLAINED & MAPPED) == [], "delete `unmapped` from their records"
    assert all(REGISTRY.why_unmapped(n) == RECORDS[n]["unmapped"] for n in EXPLAINED)


def test_no_primitive_of_mindspore_is_left_out():
    names = {row["name"] for row in reference_rows("mindspore_primitives")}
    assert sorted(names - MAPPED - EXPLAINED) == []


def test_an_op_that_a_reason_points_to_exists():
    named = [n for n in EXPLAINED if "op of the same name" in RECORDS[n]["unmapped"]]
    assert named and [name for name in named if not REGISTRY.find_op(name)] == []
    denied = [n for n in EXPLAINED if "no such op" in RECORDS[n]["unmapped"]]
    assert denied and [name for name in denied if REGISTRY.find_op(name)] == []


def test_converting_gives_the_reason_in_place_of_a_stub():
    with pytest.raises(
        OpweaveError, match=r"PyFunc: 1 node.*\n  It runs Python"
    ) as error:
        model("PyFunc").lower()
    assert "adapters:" not in str(error.value)


def test_a_users_own_primitive_still_gets_a_stub():
    report = opweave.coverage(model("PyFunc", "Mine").model())
    assert [bool(each.reason) for each in report.missing] == [False, True]
    stubs = yaml.safe_load("version" + str(report).partition("\nversion")[2])
    assert list(stubs["adapters"]) == ["Mine"]


def test_a_packs_own_record_decides(tmp_path, monkeypatch):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/mine.yaml").write_text(
        "version: 1\nprimitives: {Push: {inputs: [x]}, Mine: {unmapped: Not yet.}}\n"
        "adapters: {Pull: {op: Add}}\n"
    )
    generate(tmp_path / "specs", tmp_path / "reasoned_pack")
    monkeypatch.syspath_prepend(tmp_path)
    registry = Registry(["reasoned_pack"])
    names = "Push", "Pull", "Mine"
    assert [registry.why_unmapped(name) for name in names] == ["", "", "Not yet."]


def test_show_gives_the_reason():
    result = run_cli("show", "PyFunc")
    assert result.exit_code == 0 and "has no mapping: It runs Python" in result.stdout
    facts = json.loads(run_cli("show", "Barrier", "--json").stdout)
    assert "no barrier" in facts["unmapped"] and facts["ops"][0]["type"] == "Barrier"
