"""Signatures of primitives, and what builds on them: names, cases and lost settings."""

import inspect
import json
import linecache
import sys
import threading

import pytest

from opweave import OpweaveError, Registry
from opweave.api.places import kernel_place
from opweave.core import FromInput, To
from opweave.kernels.registration import built_in_kernels
from opweave.verification.observations import fingerprint
from opweave_gen import generate
from opweave_gen.writing.output import OutputFolder
from source_models import one_op, only, tensor
from support import run_cli

T = tensor(2, 3)
SHRINK = "primitives: {Mine: {inputs: [x, limit, soft], defaults: {soft: true}}}\n"
TABLES = "inputs: {x: input_x}, input_attrs: {limit: lambd}"
REWRITES = """
from opweave.rewriting import Builder, Value

def minus(b: Builder, left: Value, right: Value, *, scaled: bool = False) -> Value:
    return b.sub(left, right)
"""


@pytest.fixture
def mine(work, monkeypatch):
    """Writes the adapter of Mine. `@` stands for a rewrite that subtracts."""
    monkeypatch.syspath_prepend(work.root)
    (work.root / f"{work.package}_rewrites.py").write_text(REWRITES)

    def write(record, signature=SHRINK):
        record = record.replace("@", f'rewrite: "{work.package}_rewrites:minus"')
        work.write(f"{signature}adapters:\n  Mine: {{{record}}}\n")

    return write


def lower(work, *inputs, **attrs):
    work.generate()
    work.module("registry")
    return one_op("Mine", T, *inputs, **attrs).lower(registry=Registry([work.package]))


def test_a_name_covers_the_input_and_the_attr_of_older_files(work, mine):
    mine(f"op: SoftShrink, {TABLES}, require: {{soft: true}}")
    assert only(lower(work, T, 0.25, True), "SoftShrink").attrs["lambd"] == 0.25
    assert only(lower(work, T, limit=2.0), "SoftShrink").attrs["lambd"] == 2.0
    with pytest.raises(OpweaveError, match="input soft is False"):
        lower(work, T, 0.25, False)
    with pytest.raises(OpweaveError, match="attr soft is False"):
        lower(work, T, soft=False)
    adapter = work.adapter("Mine")
    assert adapter.inputs == {1: To("input_x")}
    assert inspect.getdoc(adapter).splitlines()[-2:] == [
        "MindSpore: Mine(x, limit, soft=True)",
        "GE: SoftShrink(input_x=x, lambd=limit)",
    ]


def test_writes_and_results_take_names(work, mine):
    mine("op: Add, ignore: {soft: no matter}, writes: limit, outputs: {0: {input: x}}")
    work.generate()
    adapter = work.adapter("Mine")
    assert (adapter.writes, adapter.outputs) == (2, {0: FromInput(1)})


@pytest.mark.parametrize("record", ["op: Add", "@", "op: Add, inputs: {1: x1, 2: x2}"])
def test_an_ignored_attr_leaves_an_input_that_the_mapping_takes(work, mine, record):
    signature = "primitives: {Mine: {inputs: [x, size]}}\n"
    mine(f"{record}, ignore: {{size: a copy of the input}}", signature)
    work.generate()
    assert list(work.adapter("Mine").ignore) == ["size"]


# The record, the message, the text above the caret, and part of the hint.
FAULTS = [
    (f"op: SoftShrink, {TABLES}", "loses input `soft` of `Mine`", "Mine", "`require`"),
    (f"op: SoftShrink, {TABLES}, require: {{sofft: 1}}", "loses", "sofft", "`soft`?"),
    ("op: Relu, input_attrs: {limt: x}, inputs: {x: x}", "no input", "limt", "`limit`"),
    ("op: Relu, inputs: {1: x, x: x}", "`x` is used twice", "x", "keep one"),
    ("op: Add, ignore: {soft: a}, writes: y", "no input `y`", "y", "`x`"),
    ("@", "loses input `soft`", "Mine", "the rewrite's parameters"),
    ("@, extra_attrs: {scalde: true}", "no parameter `scalde`", "scalde", "`scaled`"),
    ("@, inputs: {x: left, limit: rihgt}", "no parameter", "rihgt", "`right`"),
    ("@, inputs: {x: left, soft: scaled}", "feeds the parameter", "inputs", "add it"),
    (
        f"{TABLES}, cases: [{{if: {{soft: true}}, op: SoftShrink}}, {{op: HardShrink}}]",
        "loses input `soft`",
        "{",
        "`require`",
    ),
    (
        "op: Add, cases: [{if: {soft: true}}, {if: {soft: true, x: {rank: 1}}}]",
        "never chosen",
        "{",
        "narrower one first",
    ),
    (
        "inputs: {x: xx, limit: x2}, cases: [{if: {soft: true}, op: Add}]",
        "no input `xx`",
        "xx",
        "`x1`",
    ),
    ("cases: [{if: {soft: true}}]", "needs `op` or `rewrite`", "{", "share"),
    ("cases: [{if: {x: {rnak: 1}}, op: Add}]", "unknown key", "rnak", "`rank`"),
    *(
        (f"op: Add, ignore: {{soft: a}}, examples: [{{args: {args}}}]", *rest)
        for args, *rest in [
            ("[f32(2,3)]", "a comma ends the value", "f32(2,3)", "`f32(2x3)`"),
            ("[f33(2x3)]", "is not a tensor", "f33(2x3)", "`f32(2x3)`"),
            ("{x: 1, soft: true}", "`limit`, which is missing", "soft", "`kwargs`"),
            ("{y: 1}", "no input `y`", "y", "`x`"),
        ]
    ),
]


@pytest.mark.parametrize(("record", "message", "marked", "hint"), FAULTS)
def test_a_fault_has_a_caret_and_a_hint(work, mine, record, message, marked, hint):
    mine(record)
    fault = work.faults()[0]
    _, column, width = fault.label.span
    assert message in fault.label.message
    assert fault.label.source[column - 1 :][:width] == marked
    assert hint in fault.hint


def test_a_lost_attr_is_a_fault(work, mine):
    mine("op: Relu", "primitives: {Mine: {inputs: [x], attrs: [mode]}}\n")
    (fault,) = work.faults()
    assert fault.label.message == "the mapping loses attr `mode` of `Mine`"


def test_positions_alone_on_a_built_in_primitive_give_a_warning(work):
    work.write("adapters: {Softmax: {op: Relu, inputs: {1: x}, replace: true}}")
    for _ in range(2):
        run = work.cli()
        assert run.exit_code == 0
        assert "warning: the mapping loses input `axis` of `Softmax`" in run.stderr
    (entry,) = json.loads(work.cli("--format", "json").stdout)["diagnostics"]
    assert entry["severity"] == "warning"
    assert work.cli("--format", "github").stdout.startswith("::warning file=")
    work.write("adapters: {Softmax: {op: Relu, inputs: {input: x}, replace: true}}")
    assert "loses input `axis`" in work.faults()[0].label.message


def test_the_first_case_that_fits_is_taken(work, mine):
    hard = "{if: {soft: false, x: {dtype: floating, rank: [1, 2]}}, op: HardShrink}"
    mine(f"{TABLES}, cases: [{{if: {{soft: true}}, op: SoftShrink}}, {hard}]")
    assert only(lower(work, T, 0.25, True), "SoftShrink").attrs["lambd"] == 0.25
    assert only(lower(work, T, 0.75), "SoftShrink").attrs["lambd"] == 0.75
    assert only(lower(work, T, limit=2.0, soft=False), "HardShrink").attrs["lambd"] == 2
    for x, reason in [
        (tensor(2, 3, dtype="int32"), "has dtype int32"),
        (tensor(1, 2, 3), "has rank 3"),
    ]:
        wanted = f"case 1 is for when soft is .*, but it is False; case 2 .*it {reason}"
        with pytest.raises(OpweaveError, match=wanted):
            lower(work, x, 0.25, False)
    shown = run_cli("show", "Mine", "--pack", work.package).stdout
    assert "input_attrs  limit: lambd" in shown
    assert "GE op HardShrink" in shown


def test_cases_for_absent_and_run_time_inputs(work, mine):
    absent = "{if: {y: null}, op: Relu}"
    run_time = "{if: {y: {constant: false}}, @, inputs: {y: left, x: right}}"
    signature = "primitives: {Mine: {inputs: [x, y]}}\n"
    mine(f"cases: [{absent}, {run_time}, {{op: Mul}}]", signature)
    assert only(lower(work, T, None), "Relu")
    assert only(lower(work, T, 2.0), "Mul")
    difference = only(lower(work, T, tensor(3)), "Sub")
    assert [value.shape for value in difference.inputs] == [(3,), (2, 3)]
    assert work.adapter("Mine").op == "Mul"


def test_a_rewrites_inputs_are_cast_and_cover_attrs(work, mine):
    inputs = "inputs: {x: right, limit: {to: left, cast: result}}"
    mine(f"@, {inputs}, ignore: {{soft: no matter}}")
    left, _ = only(lower(work, T, limit=3), "Sub").inputs
    assert (left.node.attrs["value"], str(left.dtype)) == (3, "float32")


def test_short_and_named_arguments_keep_the_fingerprint(work, mine):
    signature = "primitives: {Mine: {inputs: [x, y, mode], init: [mode]}}\n"
    long = (
        "{init: {mode: 1}, args: [{shape: [2, 3], range: [-1, 0.5], parameter: true}, "
        "[{shape: [], dtype: int32}, mean]]}"
    )
    short = "{args: {y: [i32(), mean], mode: 1, x: f32(2x3) -1..0.5 parameter}}"
    quoted = short.replace(
        "f32(2x3) -1..0.5 parameter", '"f32[2, 3] -1..0.5 parameter"'
    )
    examples = f"examples: [{long}, {short}, {quoted}]"
    mine(f"op: Add, ignore: {{mode: no matter}}, {examples}", signature)
    work.generate()
    adapter = work.adapter("Mine")
    assert f"{work.package}.adapters.demo_examples" not in sys.modules
    first, *others = (fingerprint("Mine", example) for example in adapter.examples)
    assert others == [first, first]
    assert type("Derived", (adapter,), {}).examples == adapter.examples


def test_a_stub_names_the_inputs(work):
    work.write("primitives: {Mine: {inputs: [first]}}")
    with pytest.raises(OpweaveError, match=r"inputs: \{first: "):
        lower(work, T)


def test_padding_needs_declaring_except_in_format_1(work, mine):
    op = "ops: {Conv2DMine: {inputs: {x: any}, attrs: {pads: {type: int, default: 0}}, "
    op += "outputs: {y: any}%s}}\n"
    mine("op: Conv2DMine, attrs: {mode: padding}", op % ", shape: same")
    assert "undeclared_attrs: {padding: str}" in work.faults()[0].hint
    mine(
        "op: Conv2DMine, attrs: {mode: padding}",
        op % ", undeclared_attrs: {padding: str}",
    )
    work.generate()
    for name, new, old in [
        ("registry.py", "format=2", "format=1"),
        ("demo.py", 'undeclared_attrs=(Attr("padding", "str", default=None),),', ""),
    ]:
        text = (work.out / name).read_text()
        assert new in text
        (work.out / name).write_text(text.replace(new, old))
    graph = one_op("Mine", T, T, mode="SAME").lower(registry=Registry([work.package]))
    assert only(graph, "Conv2DMine").attrs["padding"] == "SAME"


def test_two_runs_with_different_specs_leave_one_package(work, monkeypatch):
    work.write("ops: {A: {}}", "one/a.yaml")
    work.write("ops: {B: {}}", "two/b.yaml")
    second = threading.Thread(target=generate, args=(work.specs / "two", work.out))
    apply = OutputFolder.apply

    def interrupted(self, changes):
        if threading.current_thread() is not second:
            second.start()
            second.join(1)
        apply(self, changes)

    monkeypatch.setattr(OutputFolder, "apply", interrupted)
    generate(work.specs / "one", work.out)
    second.join()
    assert sorted(p.name for p in work.out.glob("?.py")) == ["b.py"]
    assert not generate(work.specs / "two", work.out, check=True).changes


def with_function(work, source):
    """The name of a module that holds `source`."""
    (work.root / f"{work.package}_more.py").write_text(source)
    return f"{work.package}_more"


@pytest.mark.parametrize("key", ["limit", 2, "limt"])
def test_a_case_prepares_inputs_by_name_or_position(work, mine, key):
    source = f"def doubled(b, x, limit):\n    return {{{key!r}: 2 * limit}}\n"
    prepare = f'prepare: "{with_function(work, source)}:doubled"'
    mine(f"{TABLES}, cases: [{{if: {{soft: true}}, op: SoftShrink, {prepare}}}]")
    if key == "limt":
        with pytest.raises(OpweaveError, match="is no input; did you mean limit"):
            lower(work, T, 0.25, True)
    else:
        assert only(lower(work, T, 0.25, True), "SoftShrink").attrs["lambd"] == 0.5


def test_facts_beside_cases_hold_for_each(work, mine):
    cases = "cases: [{if: {x: {rank: 1}}, op: Relu}, {op: Neg}]"
    facts = "at_least_1d: [x], view: true, misstates_sizes: true"
    mine(f"{cases}, {facts}", "primitives: {Mine: {inputs: [x]}}\n")
    generate(work.specs, work.out)
    adapter = work.adapter("Mine")
    assert adapter.view and adapter.misstates_sizes
    graph = one_op("Mine", tensor(), tensor()).lower(registry=Registry([work.package]))
    assert only(graph, "Relu").inputs[0].shape == (1,)


@pytest.mark.parametrize(
    ("name", "inputs"),
    [("Abs", [tensor(2, 3, dtype="complex64")]), ("Squeeze", [T, (0,)])],
)
def test_a_replacement_takes_every_call(work, monkeypatch, name, inputs):
    monkeypatch.syspath_prepend(work.root)
    ignore = "{axis: a trial}" if name == "Squeeze" else "{}"
    work.write(f"adapters: {{{name}: {{op: Neg, replace: true, ignore: {ignore}}}}}")
    generate(work.specs, work.out)
    call = one_op(name, inputs[0], *inputs)
    assert only(call.lower(registry=Registry([work.package])), "Neg")


def test_a_misspelt_signature_is_pointed_out(work, mine):
    mine("op: Relu, inputs: {x: x}", "primitives: {Mime: {inputs: [x]}}\n")
    with pytest.raises(OpweaveError, match="no adapter uses the signature of `Mime`"):
        generate(work.specs, work.out)


def line_at(place):
    path, _, number = place.rpartition(":")
    return linecache.getline(path, int(number))


def test_show_says_where_the_python_is(work, mine):
    module = with_function(work, "\n\ndef negated(x):\n    return -x\n")
    signature = f'{SHRINK}kernels: {{Neg: "{module}:negated"}}\n'
    ignore = "ignore: {limit: a trial, soft: a trial}"
    cases = f"[{{if: {{soft: true}}, @}}, {{op: Neg, inputs: {{x: x}}, {ignore}}}]"
    mine(f"cases: {cases}", signature)
    generate(work.specs, work.out)
    show = ("show", "Mine", "--pack", work.package)
    facts = json.loads(run_cli(*show, "--json").stdout)
    rewrite = facts["adapter"]["cases"][0]["source"]
    kernel = facts["ops"][0]["kernel"]["source"]
    assert line_at(rewrite).startswith("def minus(")
    assert line_at(kernel).startswith("def negated(")
    assert rewrite in run_cli(*show).stdout and kernel in run_cli(*show).stdout


def test_each_built_in_kernel_is_shown_on_a_line_of_the_kernels():
    registry = Registry()
    places = {op: kernel_place(op, registry) for op in built_in_kernels()}
    assert all("kernels" in place and line_at(place) for place in places.values())
    assert all(op in line_at(places[op]) for op in ("Neg", "Relu", "Conv2D"))
