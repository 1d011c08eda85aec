"""`opweave import` as a user runs it."""

import json
from pathlib import Path

import pytest

from opweave_gen.cpp_import import import_cpp
from support import SHARED, needs_shared, run_cli

SAMPLE = Path(__file__).with_name("sample.cc")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def generates(specs):
    return run_cli("generate", "--specs", specs, "--out", specs.parent / "pack")


def test_the_output_generates(tmp_path):
    result = run_cli("import", SAMPLE, "-o", tmp_path / "specs")
    assert result.exit_code == 0
    assert "ops: 2, primitives: 3, commented out: 0, warnings: 0" in result.stdout
    assert generates(tmp_path / "specs").exit_code == 0
    assert "class Mix(" in (tmp_path / "pack" / "sample.py").read_text()


def test_warnings_name_the_place_and_the_rest_still_generates(tmp_path, write):
    source = write(
        "bad.cc", SAMPLE.read_text().replace("INPUT_DESC(x)", "INPUT_DESC(w)")
    )
    result = run_cli("import", source, "-o", tmp_path / "specs")
    assert result.exit_code == 0
    assert f"{source}:32:" in result.stderr
    assert generates(tmp_path / "specs").exit_code == 0


def test_tables_are_checked_against_ops_imported_earlier(tmp_path, write):
    prototypes, tables = SAMPLE.read_text().split("INPUT_MAP(Mix)", 1)
    header, out = write("ops.h", prototypes), tmp_path / "specs"
    import_cpp([header], out)
    source = write("tables.cc", "INPUT_MAP(Mix)" + tables)
    report = import_cpp([source], out, include=[header])
    assert (report.primitives, report.commented_out) == (
        ("Blend", "BlendV2", "Loop"),
        (),
    )
    assert generates(out).exit_code == 0


def test_what_the_folder_already_maps_is_not_mapped_again(tmp_path, write):
    write("specs/mine.yaml", "version: 1\nadapters:\n  Loop: {op: Relu}\n")
    report = import_cpp([SAMPLE], tmp_path / "specs")
    assert report.commented_out == ("Loop",)
    assert generates(tmp_path / "specs").exit_code == 0


def test_only_untouched_specs_are_replaced(tmp_path, write):
    out, text = tmp_path / "specs", SAMPLE.read_text()
    source = write("sample.cc", text)
    assert len(import_cpp([source], out).written) == 2
    assert import_cpp([source], out).written == ()
    write("sample.cc", text.replace("1.f / 4", "0.5"))
    assert import_cpp([source], out).written == (out / "ops" / "sample.yaml",)

    edited = out / "adapters" / "sample.yaml"
    edited.write_text(edited.read_text() + "# mine\n")
    write("sample.cc", text)
    before = contents(out)
    refused = run_cli("import", source, "-o", out)
    assert refused.exit_code == 1
    assert f"{edited}: edited" in refused.stderr
    assert contents(out) == before

    assert run_cli("import", source, "-o", out, "--force").exit_code == 0
    assert "# mine" not in edited.read_text()


def test_an_import_of_other_sources_is_not_replaced(tmp_path, write):
    import_cpp([SAMPLE], tmp_path / "specs")
    other = write("sample_ops.h", "REG_OP(A).OP_END_FACTORY_REG(A)")
    assert run_cli("import", other, "-o", tmp_path / "specs").exit_code == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("int main() {}", "found no adapter tables or prototypes"),
        ("#if A\n" * 65, "a.cc:65: `#if` nests deeper than 64"),
        ("INPUT_MAP(A) = " + "{" * 30_000, "longer than the limit of 20,000 tokens"),
        (" " * (17 << 20), "larger than the limit of 16 MiB"),
    ],
    ids=["nothing", "deep", "long", "large"],
)
def test_bad_input_is_an_error_and_writes_nothing(tmp_path, text, message):
    (tmp_path / "a.cc").write_text(text)
    result = run_cli("import", tmp_path / "a.cc", "-o", tmp_path / "specs")
    assert (result.exit_code, (tmp_path / "specs").exists()) == (1, False)
    assert message in result.stderr


@pytest.mark.parametrize("before", [(), (SAMPLE, "-I")])
def test_a_missing_path_is_an_error(tmp_path, before):
    result = run_cli("import", *before, tmp_path / "gone", "-o", tmp_path / "specs")
    assert result.exit_code == 1
    assert "gone: no such file or folder" in result.stderr


@needs_shared
def test_mindspores_own_tables(tmp_path):
    report = import_cpp([SHARED / "cpp"], tmp_path / "specs")
    rows = (SHARED / "reference" / "core_adapters.jsonl").read_text().splitlines()
    names = {p["name"] for row in map(json.loads, rows) for p in row["primitives"]}
    assert {*report.primitives, *report.commented_out} == names
    messages = [warning.message for warning in report.warnings]
    assert any("`Adam` is registered twice" in message for message in messages)
    dropped = " ".join(m for m in messages if "SparseApplyFtrlV2D" in m)
    assert all(f"`{attr}`" in dropped for attr in ("l2", "l2_shrinkage", "lr_power"))
    assert generates(tmp_path / "specs").exit_code == 0
