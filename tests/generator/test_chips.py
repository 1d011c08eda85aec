"""Records under `chips`, and the cases that test the chip."""

import pytest

from opweave import Registry, check, lower
from opweave.errors import LoweringError
from source_models import one_op, tensor
from support import ROOT

PAGE = (ROOT / "docs/chips.md").read_text("utf-8")
EXAMPLE = PAGE.split("```yaml\nversion: 1\n")[1].split("```")[0]
MODEL = one_op("MySoftplus", tensor(2), tensor(2)).model()


def registry_of(work, spec, name="demo.yaml"):
    work.write(spec, name)
    work.generate()
    work.module("registry")
    return Registry(work.package)


def test_a_pack_adds_to_a_family_and_brings_another(work):
    registry = registry_of(work, EXAMPLE)
    socs = (None, "Ascend910B4", "Ascend310P3", "ascend310b1")
    graphs = [lower(MODEL, registry=registry, soc=soc) for soc in socs]
    ops = [graph.outputs[0].node.type for graph in graphs]
    assert ops == ["Softplus", "FastSoftplus", "Softplus", "Softplus"]
    found = check(graphs[1], soc="Ascend910B4", registry=registry).warnings
    assert [(f.kind, f.op) for f in found] == [("dtype", "FastSoftplus")]
    assert check(graphs[3], soc="Ascend310B1", registry=registry).passed(strict=True)
    assert "with a kernel on ascend910b" in work.op("FastSoftplus").__doc__
    assert "ascend310b" not in Registry().chips


def test_a_case_for_a_family(work):
    spec = "adapters: {MySoftplus: {cases: [{if: {soc: ascend950}, op: Softplus}]}}"
    registry = registry_of(work, spec)
    graph = lower(MODEL, registry=registry, soc="Ascend950PR_9599")
    assert graph.outputs[0].node.type == "Softplus"
    with pytest.raises(LoweringError, match="chip is ascend950, but it is Ascend310P3"):
        lower(MODEL, registry=registry, soc="Ascend310P3")
    with pytest.raises(LoweringError, match="but it is not given"):
        lower(MODEL, registry=registry)


def test_a_family_of_ops_may_be_called_chips(work):
    registry = registry_of(work, EXAMPLE, "chips.yaml")
    assert work.module("chips").FastSoftplus.signature.type == "FastSoftplus"
    assert registry.chip("ascend910b").has("FastSoftplus")


def test_a_change_to_a_chip_reaches_the_docstring_in_another_file(work):
    work.write("ops: {Mine: {}}")
    for key, words in (("listed", b"listed for"), ("unsure", b"unconfirmed on")):
        work.write(f"chips: {{ascend950: {{{key}: [Mine]}}}}", "support.yaml")
        work.generate()
        assert words in work.files()["demo.py"]


def case(test):
    return f"adapters: {{A: {{cases: [{{if: {{soc: {test}}}, op: Relu}}]}}}}"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("chips: {ascend950: {listed: [Rleu]}}", "unknown op `Rleu`"),
        ("chips: {ascend950: {lsited: [Relu]}}", "did you mean `listed`"),
        ("chips: {ascend950: {kernels: [{ops: [Relu.z]}]}}", "has no input `z`"),
        ("chips: {ascend950: {kernels: [{ops: [Relu], dtypes: f7}]}}", "`f7`"),
        ("chips: {ascend950: {kernels: [{dtypes: float16}]}}", "`ops`"),
        ("chips: {ascend950: {kernels: [3], listed: [4]}}", "`4`"),
        ("chips: {ascend905: {listed: [Relu]}}", "did you mean `ascend950`"),
        ("chips: {mine: {names: [Ascend310P3]}}", "also a name of `ascend310p`"),
        ("ops: {Old: {replacement: Rleu}}", "unknown op `Rleu`"),
        (case("ascend905"), "unknown family of chips"),
        (case("{lacks: Rleu}"), "unknown op `Rleu`"),
        (case("{lack: Relu}"), "did you mean `lacks`"),
    ],
)
def test_faults(work, spec, message):
    work.write(spec)
    result = work.cli()
    assert result.exit_code == 1 and message in result.stderr
