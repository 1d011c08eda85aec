"""Every input and constructor argument of a mapped primitive is accounted for."""

import inspect
import json
from functools import cache

from opweave import Registry
from opweave.core import Adapter, To
from opweave.lowering.binding import parameters_of
from opweave.lowering.structural import STRUCTURAL
from support import SHARED, needs_shared

REGISTRY = Registry()

# Constructor arguments that MindSpore stores under another name.
STORED_AS = {"data_format": "format"}


@cache
def mindspore_signatures():
    return json.loads((SHARED / "reference/mindspore_primitives.json").read_text())


def lost_settings(adapter, inputs, attrs):
    stated = {*adapter.require, *adapter.ignore}
    positions = [at for at in range(1, len(inputs) + 1) if at not in stated]
    if adapter.rewrite:
        parameters = parameters_of(adapter.rewrite)
        kinds = [parameter.kind for parameter in parameters]
        taken = kinds.count(inspect.Parameter.POSITIONAL_OR_KEYWORD)
        positions = (
            [] if inspect.Parameter.VAR_POSITIONAL in kinds else positions[taken:]
        )
        stated |= {parameter.name for parameter in parameters}
    else:
        stated |= {*adapter.inputs, *adapter.input_attrs}
        stated |= {*adapter.attrs, *adapter.attr_inputs}
    return [
        f"input {at} ({inputs[at - 1]})" for at in positions if at not in stated
    ] + [f"attr {name}" for name in attrs if not {name, STORED_AS.get(name)} & stated]


def test_a_dropped_setting_is_noticed():
    class Logit(Adapter):
        inputs = {1: To("x")}  # noqa: RUF012

    assert lost_settings(Logit, ["x", "eps"], ["mode"]) == [
        "input 2 (eps)",
        "attr mode",
    ]


def test_rewrites_load_and_use_their_parameters():
    rewrites = {REGISTRY.adapter(name).rewrite for name in REGISTRY.primitive_names}
    # Ruff refuses an unused parameter unless its name starts with an underscore.
    unused = [
        f"{rewrite}: {parameter.name}"
        for rewrite in rewrites - {None}
        for parameter in parameters_of(rewrite)
        if parameter.name.startswith("_")
    ]
    assert unused == []


@needs_shared
def test_each_setting_is_mapped_required_or_ignored():
    lost = {}
    for name in REGISTRY.primitive_names:
        signature = mindspore_signatures().get(name)
        if signature and name not in STRUCTURAL:
            inputs = signature["inputs"] or []
            lost[name] = lost_settings(
                REGISTRY.adapter(name), inputs, signature["attrs"]
            )
    assert {name: settings for name, settings in lost.items() if settings} == {}


@needs_shared
def test_every_primitive_of_mindspores_tables_is_here():
    rows = (SHARED / "reference/mindspore_adapters.jsonl").read_text().splitlines()
    names = {p["name"] for row in map(json.loads, rows) for p in row["primitives"]}
    assert sorted(names - set(REGISTRY.primitive_names)) == []
