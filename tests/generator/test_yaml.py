"""YAML as people type and save it."""

import json
import os
import random
import re
import subprocess
import sys
from collections import Counter

import pytest
from jsonschema import Draft202012Validator, validators

from opweave_gen import SpecError
from opweave_gen.parsing.accepting import Acceptor
from opweave_gen.parsing.resources import BUILT_IN_SPECS, SCHEMA
from opweave_gen.parsing.schema import acceptor
from opweave_gen.parsing.sources import find_spec_files
from opweave_gen.parsing.yaml_reader import read_document

CHINESE = "version: 1\nops:\n  Mine:\n    doc: 卷积算子\n    outputs: {y: any}\n"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((word, word) for word in ("on", "no", "OFF", "y", "N", "None", "inf", "nan")),
        *((word, word) for word in ("2024-01-01", "1:30", "1_000", "=")),
        *[("1e-5", 0.00001), ("1E3", 1000.0), (".5", 0.5), ("-.inf", float("-inf"))],
        *[("010", 10), ("09", 9), ("0x1F", 31), ("0o17", 15), ("'1'", "1")],
        *[("True", True), ("~", None), ("!!str 1", "1"), ("!!float 1", 1.0)],
    ],
)
def test_scalars_follow_yaml_1_2(text, value):
    found = read_document(f"key: {text}".encode()).data["key"]
    assert (found, type(found)) == (value, type(value))


def test_own_keys_beat_merged_ones_and_the_first_merge_wins():
    text = b"a: &a {p: 1, q: 1}\nb: &b {q: 2, r: 2}\nc: {r: 3, <<: [*a, *b], p: 3}"
    document = read_document(text)
    assert document.data["c"] == {"p": 3, "q": 1, "r": 3}
    assert not document.faults


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings_and_line_ends(work, encoding, newline):
    work.write(CHINESE.replace("\n", newline).encode(encoding), "deep/er/demo.yml")
    work.generate()
    assert work.module("demo").Mine.__doc__.startswith("卷积算子\n")


def test_another_encoding_is_named_as_the_cause(work):
    work.write(CHINESE.encode("gbk"))
    (fault,) = work.faults()
    assert "encoding" in fault.label.message
    assert fault.label.span.line == 4


def test_chinese_text_and_file_names_under_a_c_locale(work):
    work.write(CHINESE.encode(), "卷积.yaml")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "opweave", "generate"]
    command += ["--specs", work.specs, "--out", work.out]
    subprocess.run(command, env=os.environ | ascii_only, check=True)
    assert work.module("卷积").Mine.__doc__.startswith("卷积算子\n")
    assert not work.generate(check=True).changes


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (
            "x-0: &a0 [1, 1]\n"
            + "".join(f"x-{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(20)),
            "100,000 values",
        ),
        ("x-a: " + "[" * 200_000, "32 levels"),
        (
            "x-0: &a0 [1]\n"
            + "".join(f"x-{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(2000)),
            "32 levels",
        ),
        ("x-a: " + "9" * 5000, "out of range"),
    ],
    ids=["aliases", "brackets", "depth through aliases", "digits"],
)
def test_limits(work, text, limit):
    work.write(text)
    (fault,) = work.faults()
    assert limit in fault.label.message
    assert len(fault.to_text()) < 1000


SEED_SPEC = """\
version: 1
x-ports: &ports {x: [float16, int32], w: {dtypes: any, optional: true}}
ops:
  Mine:
    doc: "Text"
    inputs: {<<: *ports, z: {dynamic: true}}
    attrs:
      k: {type: "list[int]", default: [1, 2]}
      N: int
      t: {type: tensor, default: [[1.5]]}
      mode: {type: str, default: null}
    outputs: {y: {like: x}}
    subgraphs: {body: graph}
    elementwise: true
adapters:
  A:
    op: {train: Mine, infer: Mine}
    aliases: [B]
    inputs: {1: {to: x, cast: result}, 3: z}
    input_attrs: {2: {to: k, convert: pair}}
    attrs: {mode: {to: mode, enum: {0: a}}}
    attr_inputs: {w: w}
    extra_attrs: {mode: 0}
    fixed_attrs: {k: [1]}
    fixed_inputs: {w: [1.0]}
    outputs: {0: {from: y, reshape: true}, 1: {input: 1}}
    subgraphs: {0: body}
    formats: {x: NCHW}
    require: {4: {one_of: [1, null]}}
    ignore: {g: unused}
    writes: 1
    when: {FLAG: false}
    examples: [{args: [{shape: [2], range: [0, 1]}, [1]], init: {a: {type: int32}}}]
  C: {rewrite: "json:dumps"}
kernels: {Mine: "json:loads"}
"""
PIECES = [
    *"{}[]:,#&*!|>'\"%@`?-\t\n\r\\\x00\ufeff\u2028é",
    *("{}", "[]", "[[]]", "null", "true", "0", "-1", "1.5", ".nan", "''", "'1'", "<<"),
    *("*ports", "{a: 1}", "{1: 1}", "[a]", "[null]", "[{}]", "9" * 30, "x", "int", "T"),
]


def mutated(seed):
    rng = random.Random(seed)
    unit = rng.choice([r"\w+|\W", r'"[^"]*"|\[[^][{}]*\]|\{[^{}]*\}|\w+|\W'])
    parts = re.findall(unit, SEED_SPEC)
    words = [i for i, part in enumerate(parts) if part[0].isalnum() or len(part) > 1]
    for _ in range(rng.randint(1, 3)):
        at = rng.choice(words) if rng.random() < 0.9 else rng.randrange(len(parts))
        parts[at] = rng.choice([rng.choice(PIECES), parts[rng.choice(words)]])
    content = bytearray("".join(parts).encode())
    if rng.random() < 0.05:
        content[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
    return bytes(content[: rng.randrange(len(content))] if seed % 23 == 0 else content)


def test_the_acceptor_agrees_with_jsonschema():
    types = Draft202012Validator.TYPE_CHECKER.redefine(
        "integer", lambda _, value: type(value) is int
    )
    rules = json.loads(SCHEMA.read_bytes())
    del rules["$schema"]
    judge = validators.extend(Draft202012Validator, type_checker=types)(rules)
    verdicts = Counter()
    for seed in range(4 * int(os.environ.get("OPWEAVE_FUZZ_RUNS", 150))):
        data = read_document(mutated(seed)).data
        if isinstance(data, dict) and all(isinstance(key, str) for key in data):
            verdicts[verdict := judge.is_valid(data)] += 1
            assert acceptor().test()(data) == verdict, seed
    assert min(verdicts[True], verdicts[False]) > 30


def test_the_acceptor_leaves_an_unknown_keyword_to_jsonschema():
    assert Acceptor({"type": "array"}).test()([1, 1])
    assert not Acceptor({"type": "array", "uniqueItems": True}).test()([1, 1])


def test_the_built_in_specs_need_no_jsonschema():
    for file in find_spec_files(BUILT_IN_SPECS):
        assert acceptor().test()(file.document.data), file.name


def test_damaged_specs_give_working_code_or_placed_faults(new_workspace):
    outcomes = set()
    for seed in range(int(os.environ.get("OPWEAVE_FUZZ_RUNS", 150))):
        work = new_workspace()
        work.write(mutated(seed))
        try:
            work.generate()
        except SpecError as error:
            outcomes.add("refused")
            for fault in error.diagnostics:
                assert fault.to_text().startswith(f"{work.specs}/demo.yaml:"), seed
        else:
            outcomes.add("generated")
            pack = work.module("registry").PACK
            assert all(work.op(name).signature.type == name for name in pack.ops), seed
            assert all(map(work.adapter, pack.adapters)), seed
    assert outcomes == {"refused", "generated"}
