"""`opweave list TEXT`."""

import json

from support import run_cli


def found(*words):
    return json.loads(run_cli("list", "--json", *words).stdout)


def test_every_word_must_be_in_the_name_or_the_doc():
    names = found("layer", "NORM")
    assert "LayerNormV3" in names["ops"] and "LayerNorm" in names["primitives"]
    assert "Relu" not in names["ops"]
    # Its doc names the op that it becomes.
    assert "Softmax" in found("SoftmaxV2")["primitives"]


def test_the_arguments_are_not_searched():
    assert "Conv2D" not in found("offset_x")["ops"]


def test_each_match_is_shown_with_its_doc():
    lines = run_cli("list", "SoftmaxV2").stdout.splitlines()
    assert any(
        line.split()[:1] == ["Softmax"] and "SoftmaxV2" in line for line in lines
    )


def test_no_match_suggests_a_name():
    result = run_cli("list", "Conv2DD")
    assert result.exit_code == 1 and "did you mean Conv2D" in result.stderr
