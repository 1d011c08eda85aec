"""Measurements as spreadsheets and people save them."""

import pytest

from opweave.errors import OpweaveError
from opweave.tuning.measurements import read_link_samples

LINK_FORMS = {
    "plain": "bytes,seconds\n1000,0.003\n3000,0.005\n",
    "no header": "1000;0.003\n3000;0.005",
    "semicolons": "bytes;seconds\r\n1000;0.003\r\n3000;0.005\r\n",
    "tabs": "\ufeffBytes\tSeconds\n1000\t0.003\n3000\t0.005\n",
    "aligned": "bytes   seconds\n 1000   0.003\n 3000   0.005 \n",
    "padded": 'bytes, "seconds",\n1000, 0.003,\n   \n,,\n3000, 0.005,\n',
    "other columns": 'run,SECONDS,note,bytes\n1,0.003,"a, b",1000\n2,0.005,,3000\n',
    "title": "Seconds, by bytes\n\nbytes;seconds\n1000;0.003\n# warm\n3000;0.005\n",
    "joined": "bytes,seconds\n1000,0.003\nbytes,seconds\n3000,0.005\n",
}


@pytest.mark.parametrize("form", LINK_FORMS)
def test_link_samples_read_alike(tmp_path, form):
    (path := tmp_path / "link.csv").write_bytes(LINK_FORMS[form].encode())
    assert read_link_samples(path) == [(1000, 0.003), (3000, 0.005)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bytes;seconds\n\n1000;0,003\n", r":3: expected .* 0\.002, got .*'0,003'"),
        ("bytes,seconds\n1,000,0.003\n", ":2: it has 3 cells, and the header 2"),
        ("bytes,seconds,Seconds\n1,2,3\n", "two columns are named 'seconds'"),
        ("bytes,seconds\n#N/A,0.003\n", ":2: expected bytes"),
        ("bytes,ms\n1000,3\n", ":1: expected bytes and seconds"),
        ("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
    ],
)
def test_what_is_in_doubt_is_refused(tmp_path, text, cause):
    (path := tmp_path / "link.csv").write_text(text)
    with pytest.raises(OpweaveError, match=cause):
        read_link_samples(path)


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
def test_an_op_summary_reads_alike(steps, tune, tmp_path, separator):
    steps.reduce("sum", steps.times(steps.data(), steps.data()))
    rows = [
        [
            "TASK DURATION(US)",
            "Model Name",
            "op name",
            "Task Start Time \uff08us\uff09",
        ],
        ["", "", "", ""],
        ["12.5", "a step", "Mul", "100"],
    ]
    (path := tmp_path / "summary.csv").write_text(
        "\n".join(map(separator.join, rows)), "utf-8"
    )
    (gradient,) = tune(steps.graph, profile=path).report.gradients
    assert gradient.ready == pytest.approx(12.5e-6)


@pytest.mark.parametrize("key", ["profile", "link_samples"])
def test_no_output_replaces_a_measurement(steps, tune, tmp_path, key):
    steps.reduce("sum", steps.data())
    (path := tmp_path / "kept.svg").write_text(LINK_FORMS["plain"])
    assert "would replace" in tune(steps.graph, timeline=path, **{key: path}).message
    assert path.read_text() == LINK_FORMS["plain"]


def test_a_timeline_is_not_written_without_its_graph(steps, tune, tmp_path):
    steps.reduce("sum", steps.data())
    (tmp_path / "tuned.air").mkdir()
    outputs = {"timeline": tmp_path / "steps.svg", "output": tmp_path / "tuned.air"}
    assert "cannot write" in tune(steps.graph, **outputs).message
    assert [path.name for path in tmp_path.iterdir()] == ["tuned.air"]
