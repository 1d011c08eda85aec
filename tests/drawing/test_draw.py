import re
import shutil
import struct
from xml.etree import ElementTree

import numpy as np
import pytest

from opweave import Graph, Node, OpweaveError, OpweaveWarning, convert, draw
from opweave.drawing import om, svg
from opweave_ops.array import Const, Data
from support import model_path, run_cli

needs_dot = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
SVG = "{http://www.w3.org/2000/svg}"


def picture(model, folder):
    draw(model, folder / "m.svg")
    return ElementTree.parse(folder / "m.svg").getroot()


def texts(element):
    return [
        text.text.replace("\xa0", " ").strip() for text in element.iter(f"{SVG}text")
    ]


def groups(root, kind):
    return [group for group in root.iter(f"{SVG}g") if group.get("class") == kind]


@needs_dot
def test_a_node_shows_its_ports_attrs_and_shapes(tmp_path):
    nodes = map(texts, groups(picture(model_path("net_lenet"), tmp_path), "node"))
    conv = next(lines for lines in nodes if "Conv2D" in lines)
    assert conv[:2] == ["x", "filter"]
    assert "strides = [1, 1, 1, 1]" in conv
    assert re.fullmatch(r"y: float32\[\d+,\d+,\d+,\d+\] NCHW", conv[-1])
    assert not [line for line in conv if line.startswith("offset_x")]  # at its default


@needs_dot
def test_subgraphs_are_clusters_named_after_their_slots(tmp_path):
    clusters = groups(picture(model_path("net_while"), tmp_path), "cluster")
    assert sorted(texts(cluster)[0] for cluster in clusters) == ["body", "cond"]


@needs_dot
def test_text_from_a_model_stays_text(tmp_path):
    names = ['"]; a -> b [x="', "<b>&amp;</i>", r"\N \G \\", "]]> ↻"]
    graph = Graph("}")
    for name in names:
        Node(graph, "Op", name).subgraphs = (Graph(name),)
    Node(graph, "Op", "a\0\nb")
    root = picture(graph, tmp_path)
    assert all(texts(root).count(name) == 2 for name in names)
    assert r"a\x00\nb" in texts(root)
    assert len(groups(root, "edge")) == len(names)


def test_control_edges_are_dotted_and_a_shared_subgraph_is_drawn_once(tmp_path):
    graph, inner = Graph(), Graph()
    x = Data(graph)
    node = Node(graph, "Op", inputs=[None, x.y]).after(x)
    node.subgraphs = (inner, inner)
    draw(graph, tmp_path / "m.dot")
    dot = (tmp_path / "m.dot").read_text()
    assert re.search(r"(n\d+):o0:s -> (n\d+):i1:n\n\1 -> \2 \[style=dotted\]", dot)
    assert (dot.count("subgraph cluster"), dot.count("lhead=cluster")) == (1, 2)


def test_om_is_the_air_file_behind_a_header(tmp_path):
    convert(model_path("net_if"), tmp_path / "m.air")
    assert run_cli("draw", tmp_path / "m.air", "-o", tmp_path / "m.om").exit_code == 0
    air = (tmp_path / "m.air").read_bytes()
    header = b"IMOD\0\1".ljust(256, b"\0") + struct.pack("<4I", 1, 0, 0, len(air))
    assert (tmp_path / "m.om").read_bytes() == header + air


def test_om_leaves_out_weights_that_protobuf_cannot_hold(tmp_path, monkeypatch):
    monkeypatch.setattr(om, "MAX_MESSAGE_BYTES", 5000)
    graph = Graph()
    Const(graph, value=np.ones(5000))
    with pytest.warns(OpweaveWarning, match="only their shapes"):
        draw(graph, tmp_path / "m.om")
    assert (tmp_path / "m.om").stat().st_size < 5000


@pytest.mark.parametrize(
    ("output", "message"),
    [("m.png", "must end in .dot"), ("m.svg", "install Graphviz")],
)
def test_errors_are_one_line_and_leave_the_output(
    tmp_path, monkeypatch, output, message
):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / output).write_text("old")
    result = run_cli("draw", model_path("op_Reshape"), "-o", tmp_path / output)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert (tmp_path / output).read_text() == "old"


@needs_dot
def test_a_layout_that_takes_too_long_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(svg, "MAX_SECONDS", 0)
    with pytest.raises(OpweaveError, match="no layout in 0 seconds"):
        draw(Graph(), tmp_path / "m.svg")
