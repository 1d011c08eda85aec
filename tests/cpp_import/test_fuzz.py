"""A damaged source ends in specs that the generator accepts, or in an OpweaveError."""

import os
import random
import re
from pathlib import Path

import pytest

from opweave import OpweaveError
from opweave_gen.cpp_import import import_cpp
from opweave_gen.running.pipeline import generate

HERE = Path(__file__).parent
SAMPLES = [HERE / "sample.cc", *sorted(HERE.glob("samples/*"))]
ROUNDS = int(os.environ.get("OPWEAVE_FUZZ_ROUNDS", "20"))
DIRT = [
    *"(){}<>,;.\"'\\#|-/\0\u2028é",
    *("/*", "*/", "//", "\n#else\n", "\n#if 0\n", "\n#ifdef A\n", 'R"(', "::"),
    *("1e999", "9" * 400, "0", "-1", "null", "class", '""', r'"\ud800"', '"a\\nb"'),
]


def damage(text, rng):
    words = re.findall(r"\w+|\s+|.", text)
    pieces = list(words)
    for _ in range(rng.choice([1, 1, 2, 4, 16])):
        at = rng.randrange(len(pieces) or 1)
        length = rng.choice([0, 1, 1, 1, 3, 40])
        choices = [
            [],
            [rng.choice(DIRT)],
            [rng.choice(words)],
            pieces[at : at + 60] * 2,
        ]
        pieces[at : at + length] = rng.choice(choices)
    text = "".join(pieces)
    return text[: rng.randrange(len(text) or 1)] if rng.random() < 0.1 else text


def survives(text, folder, name="a.cc"):
    (folder / name).write_text(text, "utf-8")
    try:
        import_cpp([folder / name], folder / "specs")
    except OpweaveError as error:
        assert str(error).startswith(str(folder / name))
    else:
        generate(folder / "specs", folder / "pack")


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_damaged_source(tmp_path, seed):
    sample = SAMPLES[seed % len(SAMPLES)]
    survives(damage(sample.read_text(), random.Random(seed)), tmp_path, sample.name)


def with_default(definitions, expression):
    return f"{definitions} REG_OP(A).ATTR(a, Int, {expression}).OP_END_FACTORY_REG(A)"


SWELLING = "".join(f"const int k{i} = {f'k{i + 1} + ' * 100}1;" for i in range(7))


@pytest.mark.parametrize(
    "text",
    [
        with_default("const int a = b; const int b = a;", "a"),
        with_default(SWELLING + "const int k7 = 1;", "k0"),
        with_default("", "(" * 240 + "1" + ")" * 240),
        with_default("", "-" * 490 + "1 / 0"),
        with_default('"\\' * 50_000 + "\n", "1"),
        with_default("/* " * 50_000 + "\n", "1"),
        with_default("const " * 20_000, "1"),
    ],
    ids=["cycle", "swelling", "brackets", "signs", "quotes", "comments", "keywords"],
)
def test_input_made_to_be_slow(tmp_path, text):
    survives(text, tmp_path)
    assert "  A:" in (tmp_path / "specs" / "ops" / "a.yaml").read_text()
