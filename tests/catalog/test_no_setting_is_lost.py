"""What `generate` cannot see of a lost setting or primitive."""

from opweave import Registry
from opweave.lowering.binding import parameters_of
from support import reference_rows

REGISTRY = Registry()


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


def test_every_primitive_of_mindspores_tables_is_here():
    rows = reference_rows("mindspore_adapters")
    names = {p["name"] for row in rows for p in row["primitives"]}
    assert sorted(names - set(REGISTRY.primitive_names)) == []
