import json
import os
import re
import subprocess
import sys
from pathlib import Path

from opweave import Registry, coverage, load_air, read_mindir
from support import ROOT, model_path, run_cli


def test_list_as_json_has_just_the_names():
    listed = json.loads(run_cli("list", "--json").output)
    assert listed.keys() == {"ops", "primitives"}
    assert "Relu" in listed["ops"] and {"ReLU", "FlattenGrad"} <= set(
        listed["primitives"]
    )


def test_the_coverage_page_is_fresh():
    page = (ROOT / "docs/coverage.md").read_text()
    assert page == run_cli("list", "--markdown").output, "run `make generate`"


def test_show_gives_mapping_signature_places_and_usage():
    text = run_cli("show", "ApplyRMSProp").output
    assert (
        "rho: rho, momentum: momentum, epsilon: epsilon" in text
        and "use_locking: bool = false" in text
    )
    assert (
        "from opweave_ops.nn_training import ApplyRMSPropD; ApplyRMSPropD(graph, var,"
        in text
    )
    places = re.findall(r"spec +(\S+):(\d+)", text)
    lines = [
        Path(path).read_text().splitlines()[int(line) - 1] for path, line in places
    ]
    assert [line.split(":")[0].strip() for line in lines] == [
        "ApplyRMSProp",
        "ApplyRMSProp",
        "ApplyRMSPropD",
    ]


def test_show_suggests_near_names():
    result = run_cli("show", "applymomentun")
    assert result.exit_code == 1 and "did you mean ApplyMomentum" in result.output


def test_the_shell_completes_names():
    words = {"COMP_WORDS": "opweave show ApplyMom", "COMP_CWORD": "2"}
    environment = os.environ | words | {"_OPWEAVE_COMPLETE": "bash_complete"}
    command = [sys.executable, "-m", "opweave"]
    assert "plain,ApplyMomentum\n" in subprocess.check_output(
        command, env=environment, text=True
    )


def loaded_modules(program):
    report = "import sys; print(*(m for m in sys.modules if m.startswith('opweave_')))"
    command = [sys.executable, "-c", f"{program}; {report}"]
    return set(subprocess.check_output(command, text=True).split()) - {"opweave_ops"}


def test_importing_a_family_loads_no_other():
    assert loaded_modules("import opweave_ops.nn_training") == {
        "opweave_ops.nn_training"
    }


def test_converting_loads_only_the_families_in_use(tmp_path):
    paths = str(model_path("net_lenet")), str(tmp_path / "m.air")
    loaded = loaded_modules(f"import opweave; opweave.convert{paths}")
    registry = Registry()
    used = {registry.op(node.type) for node in load_air(paths[1]).nodes}
    used |= set(map(registry.adapter, coverage(read_mindir(paths[0])).supported))
    index = {"opweave_ops.registry", "opweave_ops.adapters"}
    assert loaded == {cls.__module__ for cls in used} | index
