"""Any valid spec gives code that imports, that black leaves alone, and that equals it."""

import inspect
import keyword
import os

import black
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opweave import DType, Graph, TensorDesc
from opweave.core import From, Node, To
from opweave_gen.spelling.naming import RESERVED_OUTPUTS

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("OPWEAVE_PROPERTY_RUNS", 30)),
    suppress_health_check=list(HealthCheck),
)

AWKWARD = [*keyword.kwlist, *sorted(RESERVED_OUTPUTS), "self", "from_", "from__", "_"]
AWKWARD += ["y_count", "__", "ﬁ", "fi", "1st", "a-b", "a_b", "卷积", "n" * 70, "m" * 90]
NASTY = ['"', '"""', "'", "\\", "\n", "\n\n\nclass ", " ", "\t", "{{", "%}", "\r", "a"]
NASTY += [
    "\x00",
    "\u2028",
    "\x85",
    "é",
    "卷积",
    "word " * 9,
    "# fmt: off",
    "\\N",
    "\\\n",
]

texts = st.lists(st.sampled_from(NASTY), max_size=6).map("".join) | st.text(max_size=8)
names = st.sampled_from(AWKWARD) | st.sampled_from(["x", "y"]) | texts.filter(bool)
ints = st.integers(-(2**63), 2**63 - 1)
floats = st.floats(width=32, allow_nan=False)
DEFAULTS = {
    "int": ints,
    "float": floats,
    "str": texts,
    "bool": st.booleans(),
    "list[int]": st.lists(ints, max_size=6),
    "list[float]": st.lists(floats, max_size=4),
    "list[str]": st.lists(texts, max_size=3),
    "list[list[int]]": st.lists(st.lists(ints, max_size=5), max_size=2),
}
attrs = st.sampled_from(sorted(DEFAULTS)).flatmap(
    lambda type: st.fixed_dictionaries(
        {"type": st.just(type), "default": DEFAULTS[type] | st.none()}
    )
)
ops = st.fixed_dictionaries(
    {
        "doc": texts,
        "inputs": st.dictionaries(
            names, st.sampled_from([{}, {"optional": True}]), max_size=4
        ),
        "outputs": st.dictionaries(names, st.just("any"), max_size=3),
        "attrs": st.dictionaries(names, attrs, max_size=4),
    }
)
constants = st.recursive(ints | floats | texts, lambda s: st.lists(s, max_size=4))


class Dumper(yaml.SafeDumper):
    """Quotes all text, since YAML 1.1 and 1.2 disagree on which text needs it."""


Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"'),
)


def generated(work, **sections):
    spec = {"version": 1, **sections}
    work.write(yaml.dump(spec, Dumper=Dumper, sort_keys=False).encode())
    work.generate()
    for name, content in work.files().items():
        if name.endswith(".py"):
            source = content.decode()
            assert black.format_str(source, mode=black.Mode()) == source
    return work


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, list) else value


@seeded
@given(specs=st.dictionaries(names, ops, min_size=1, max_size=3))
def test_ops(new_workspace, specs):
    work = generated(new_workspace(), ops=specs)
    for name, spec in specs.items():
        cls = work.op(name)
        # From 3.13 on, the compiler itself expands tabs in docstrings.
        if spec["doc"].strip() and "\t" not in spec["doc"]:
            start = f"{spec['doc'].strip()}\n\nArgs:\n"
            assert inspect.cleandoc(cls.__doc__).startswith(start)
        defaults = {key: frozen(attr["default"]) for key, attr in spec["attrs"].items()}
        assert {attr.name: attr.default for attr in cls.signature.attrs} == defaults

        graph = Graph("g")
        descs = [TensorDesc(DType.FLOAT32)] * len(spec["inputs"])
        values = Node(graph, "Source", outputs=descs).outputs
        node = cls(graph, *values)
        assert node.type == name
        assert node.input_names == tuple(spec["inputs"])
        assert node.output_names == tuple(spec["outputs"])
        assert node.inputs == values
        assert node.attrs == {k: v for k, v in defaults.items() if v is not None}
        handles = [k for k, v in vars(cls).items() if type(v).__name__ == "Output"]
        assert [getattr(node, handle) for handle in handles] == node.outputs


@seeded
@given(
    primitive=names,
    op=names,
    ports=st.lists(names, unique=True, max_size=5),
    reasons=st.dictionaries(st.integers(6, 9) | st.just("k" * 80), texts.filter(bool)),
    required=st.dictionaries(names.map("r{}".format), constants, max_size=3),
    arguments=st.lists(constants, max_size=3),
)
def test_adapters(new_workspace, primitive, op, ports, reasons, required, arguments):
    signature = dict.fromkeys(("inputs", "outputs"), dict.fromkeys(ports, "any"))
    spec = {"op": op, "ignore": reasons, "require": required}
    spec["examples"] = [{"args": [*arguments, {"value": arguments}]}]
    work = generated(new_workspace(), ops={op: signature}, adapters={primitive: spec})
    adapter = work.adapter(primitive)
    assert (adapter.primitive, adapter.op) == (primitive, op)
    assert adapter.inputs == {i: To(port) for i, port in enumerate(ports, 1)}
    assert adapter.outputs == {i: From(port) for i, port in enumerate(ports)}
    assert adapter.ignore == reasons
    assert adapter.require == {k: (frozen(v),) for k, v in required.items()}
    assert adapter.examples[0].args == (*arguments, {"value": arguments})


def test_lines_around_the_length_limit(work):
    lengths = range(30, 92, 3)
    attrs = {"type": "list[int]", "default": [1]}
    generated(
        work,
        ops={
            "O" * n: {"attrs": {"a" * n: attrs}, "outputs": {"y" * n: "any"}}
            for n in lengths
        },
        adapters={"P" * n: {"op": "O" * n, "aliases": ["Q" * n]} for n in lengths},
    )
    assert all(work.adapter("Q" * n).op == "O" * n for n in lengths)


def test_a_line_that_fits_in_characters_but_not_on_screen(work):
    generated(
        work, ops={"A": {"attrs": {"卷积": {"type": "list[int]", "default": None}}}}
    )
    assert b"name: str | None = None,\n" in work.files()["demo.py"]
