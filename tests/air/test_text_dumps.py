"""GE's `ge_proto_*.txt`, laid out as protobuf prints the ModelDef of ge_ir.proto."""

import numpy as np
import pytest

from opweave import (
    DType,
    OpweaveError,
    OpweaveWarning,
    Session,
    check,
    load_graph,
    save_air,
)
from support import run_cli

DESC = """{
      dtype: DT_FLOAT
      shape { dim: 2 }
      layout: "ND"
      has_out_attr: true
      device_type: "NPU"
      attr_groups { attr_group_def { tensor_attr_group { symbolic_value: "s0" } } }
    }"""
# float32 [1, -2]
WEIGHT = rf"""attr {{
      key: "value"
      value {{ t {{ desc {DESC} data: "\000\000\200?\000\000\000\300" }} }}
    }}"""
DUMP = f"""graph {{
  name: "main"
  op {{
    name: "x"
    type: "Data"
    input: ""
    attr {{ key: "index" value {{ i: 0 }} }}
    input_desc {DESC}
    output_desc {DESC}
  }}
  op {{
    name: "w"
    type: "Const"
    {WEIGHT}
    id: 1
    output_desc {DESC}
  }}
  op {{
    name: "layer/add"
    type: "Add"
    input: "x:0"
    input: "w:0"
    attr {{ key: "_axes" value {{ list {{ i: 3 i: -1 val_type: VT_LIST_INT }} }} }}
    attr {{ key: "_rows" value {{ list_list_int {{ list_list_i {{ list_i: 7 }} }} }} }}
    attr {{ key: "_options" value {{ func {{ name: "GraphOptions" }} }} }}
    src_name: "x"
    is_input_const: false
    a_field_of_next_year {{ mode: SOMETHING_NEW size: 1.5e3 }}
    input_desc {DESC}
    input_desc {DESC}
    output_desc {DESC}
  }}
  op {{ name: "end" type: "NetOutput" input: "layer/add:0" input_desc {DESC} }}
}}
"""


@pytest.fixture
def dump(tmp_path):
    def write(text):
        path = tmp_path / "ge_proto_00000_graph_0_PreRunBegin.txt"
        path.write_bytes(text.encode())
        return path

    return write


@pytest.mark.parametrize("text", [DUMP, "\ufeff" + DUMP.replace("\n", "\r\n")])
def test_a_whole_dump_is_a_graph_that_runs(dump, text):
    graph = load_graph(dump(text))
    assert graph["layer/add"].attrs["_axes"] == (3, -1)
    assert graph["layer/add"].attrs["_rows"] == ((7,),)
    (result,) = Session().run(graph, {"x": np.float32([10, 20])})
    assert result.tolist() == [11, 18]


def test_a_dump_without_weights_is_checked_and_drawn(dump, tmp_path):
    path = dump(DUMP.replace(WEIGHT, ""))
    assert check(path).errors == ()
    assert run_cli("draw", path, "-o", tmp_path / "m.dot").exit_code == 0
    assert "layer/add" in (tmp_path / "m.dot").read_text()
    with pytest.raises(OpweaveError, match=r"w \(Const\)"):
        Session().run(load_graph(path), [np.float32([1, 2])])
    with pytest.raises(OpweaveError, match="left out its weights"):
        save_air(load_graph(path), tmp_path / "m.air")
    assert run_cli("draw", path, "-o", tmp_path / "m.om").exit_code == 0


def test_check_finds_a_fault_in_a_dump_but_not_in_a_device_layout(dump):
    head, _, tail = DUMP.replace(WEIGHT, "").partition('name: "w"')
    text = head + 'name: "w"' + tail.replace("dim: 2", "dim: 3", 1)
    assert [error.op for error in check(dump(text)).errors] == ["Add"]
    assert check(dump(text.replace('"ND"', '"FRACTAL_NZ"'))).errors == ()


def test_what_a_dump_lacks_is_said(dump):
    with pytest.warns(OpweaveWarning, match="DT_FLOAT3 is read as undefined"):
        graph = load_graph(
            dump(DUMP.replace(WEIGHT, "").replace("DT_FLOAT", "DT_FLOAT3"))
        )
    assert graph["x"].result.dtype is DType.UNDEFINED
    text = DUMP.replace('"Add"', '"Own" subgraph_name: "body"')
    with pytest.warns(OpweaveWarning, match="lacks the subgraphs body"):
        load_graph(dump(text))


def test_a_dump_that_is_cut_off_is_refused(dump):
    with pytest.raises(
        OpweaveError, match=r"PreRunBegin\.txt: the dump is cut off.*line \d+: \w"
    ):
        load_graph(dump(DUMP[: len(DUMP) // 2]))
