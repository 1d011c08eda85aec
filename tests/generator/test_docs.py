"""The manual and the schema, held against the product."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from opweave.core.attrs import ATTR_TYPES
from opweave.core.converters import CONVERTERS
from opweave.core.descriptors import LAYOUTS
from opweave.core.dtypes import DTYPE_SETS, DTYPES
from support import ROOT

REFERENCE = (ROOT / "docs" / "spec-reference.md").read_text("utf-8")
MANUAL = (ROOT / "docs" / "generator.md").read_text("utf-8")
SCHEMA = json.loads((ROOT / "specs" / "schema.json").read_bytes())
PARTS = SCHEMA["$defs"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)


def test_the_examples_of_the_spec_reference(work):
    for index, block in enumerate(blocks(REFERENCE, "yaml")):
        work.write(block.encode(), f"{index}/pooling.yaml")
        # An editor applies the schema with no help from the generator.
        Draft202012Validator(SCHEMA).validate(yaml.safe_load(block))
    work.generate()
    assert work.adapter("MyPool").input_attrs[4].enum == ((0, "max"), (1, "avg"))
    assert work.op("Closer").signature.outputs[0].dtypes == ("bool",)
    (program,) = blocks(REFERENCE, "python")
    exec(program.replace("my_ops", work.package), {})


def test_the_fault_that_the_manual_shows(work):
    work.write(
        "ops:\n  A:\n    attrs:\n      alpha: {type: int, defualt: 1}", "nn.yaml"
    )
    assert f"{work.root}/{blocks(MANUAL, 'text')[0]}" in work.cli().stderr


def test_the_template_that_the_manual_shows(work):
    work.write("ops: {A: {inputs: {x: any, y: any}}}")
    (work.root / "ops.py.j2").write_text(*blocks(MANUAL, "jinja"))
    work.generate(templates=work.root)
    assert work.op("A").input_count == 2


def test_the_schema_has_the_runtimes_vocabulary():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(PARTS["dtype"]["enum"]) == set(DTYPES)
    assert set(PARTS["dtype_or_set"]["enum"]) == {*DTYPES, *DTYPE_SETS}
    assert set(PARTS["attr_type"]["enum"]) == set(ATTR_TYPES)
    assert set(PARTS["layout"]["enum"]) == set(LAYOUTS)
    for part in ("input_target", "attr_target"):
        assert set(PARTS[part]["properties"]["convert"]["examples"]) == set(CONVERTERS)


def test_every_converter_is_in_the_reference():
    assert [name for name in CONVERTERS if f"\n| `{name}` | `" not in REFERENCE] == []


@pytest.mark.parametrize(
    "part", [name for name in PARTS if "properties" in PARTS[name]]
)
def test_every_key_is_described_and_in_the_reference(part):
    for key, schema in PARTS[part]["properties"].items():
        target = schema.get("$ref", "").removeprefix("#/$defs/")
        is_described = "description" in schema | PARTS.get(target, {})
        assert is_described or "/properties/" in target, key
        assert re.search(rf"[`{{ ]{key}[`:,}}]", REFERENCE), key
