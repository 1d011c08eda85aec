"""Each fault, its place and its hint. In a case, » marks where the caret belongs."""

import json

import pytest

OP = """\
ops:
  Pool:
    inputs: {x: any, bias: {dtypes: any, optional: true}}
    attrs: {size: int, mode: {type: str, default: max}}
    outputs: {y: any}
  Loop: {inputs: {x: {unconnected: true}}, subgraphs: {body: graph}}
"""

OP_CASES = [
    ("{attrs: {a: {type: int, »defualt: 1}}}", "unknown key `defualt`", "`default`?"),
    ("{attrs: {a: {»tpye: int}}}", "unknown key `tpye`", "`type`?"),
    ("{attrs: {»a: {default: 1}}}", "an attr needs `type`", ""),
    ("{attrs: {a: »flaot}}", "unknown attr type `flaot`", "`float`?"),
    ("{attrs: {a: »string}}", "unknown attr type", "`str`?"),
    ("{inputs: {x: [int32, »flaot16]}}", "unknown dtype `flaot16`", "`float16`?"),
    ("{inputs: {x: {dtypes: »numbr}}}", "unknown dtype `numbr`", "`number`?"),
    ("{inputs: »x}", "`inputs` must be a table, not the text `x`", ""),
    ("{inputs: {»1: any}}", "this key must be text", "quotes"),
    ("{inputs: {x: {optional: »yes}}}", "must be true or false", "`true`"),
    ("{inputs: {x: any, »x: any}}", "the key `x` is repeated", ""),
    ("{inputs: {x: {dynamic: true, »optional: true}}}", "has no effect", ""),
    ("{outputs: {y: {»optional: true}}}", "has no effect", "inputs only"),
    ("{inputs: {x1: any}, outputs: {y: {like: »x2}}}", "no input or attr `x2`", "x1"),
    ("{attrs: {a: str}, outputs: {y: {like: »a}}}", "cannot give a dtype", ""),
    ("{»elementwise: true}", "has no effect", ""),
    ("{outputs: {y: any}, shape: »brodcast}", "no rule `brodcast`", "broadcast"),
    ("{outputs: {y: any}, shape: {»yy: unknown}}", "no output `yy`", "`y`"),
    ("{inputs: {x: any}, outputs: {y: any}, shape: {like: »z}}", "no input `z`", ""),
    ("{outputs: {y: any}, shape: {rule: reduce, »axs: 1}}", "no argument", "`axes`"),
    ("{outputs: {y: any}, shape: {dims: »'4, x[['}}", "`x[[` is none of", ""),
    ("{outputs: {y: any}, shape: {dims: '', dtype: »flaot32}}", "no dtype", "float32"),
    ("{outputs: {y: any}, shape: »'nowhere:rule'}", "no module `nowhere`", ""),
    ("{attrs: {a: {type: int, default: »1.5}}}", "must be an int, not `1.5`", ""),
    ("{attrs: {a: {type: int, default: »true}}}", "must be an int", ""),
    ("{attrs: {a: {type: bool, default: »no}}}", "must be true or false", ""),
    ("{attrs: {a: {type: str, default: »1}}}", "must be text", "quotes"),
    ("{attrs: {a: {type: dtype, default: »int33}}}", "must be a dtype", "`int32`?"),
    ("{attrs: {a: {type: int, default: »9223372036854775808}}}", "out of range", ""),
    ("{attrs: {a: {type: float, default: »1e39}}}", "out of range for float32", ""),
    ("{attrs: {a: {type: float, default: »1e999}}}", "out of range", ""),
    ("{attrs: {a: {type: 'list[int]', default: »3}}}", "must be a list[int]", "[3]"),
    ("{attrs: {a: {type: 'list[int]', default: [1, »a]}}}", "an item of", ""),
    ("{attrs: {a: {type: tensor, default: »[[1], [1, 2]]}}}", "not a tensor", ""),
    ("{attrs: {a: »list[int]}}", "a list type needs quotes", '"list[int]"'),
    ("{doc: Adds, »then scales}", "unknown key `then scales`", "quotes"),
    ("{doc: »!!python/name:os.system ''}", "cannot be used here", ""),
    ("{doc: »*missing}", "no anchor `&missing`", ""),
    ("&self {doc: »*self}", "no anchor `&self`", ""),
    ("»3", "`Mine` must be a table", ""),
]

ADAPTER_CASES = [
    ("{op: »Pol}", "unknown op `Pol`", "`Pool`?"),
    ("{op: »Reluu}", "unknown op `Reluu`", "`Relu`?"),
    ("{op: {train: »Pol, infer: Pool}}", "unknown op `Pol`", ""),
    ("{»opp: Pool}", "unknown key `opp`", "`op`?"),
    ("{op: Pool, inputs: {1: »xx}}", "`Pool` has no input `xx`", "`x`?"),
    ("{op: Pool, inputs: {1: {to: »xx}}}", "`Pool` has no input `xx`", "`x`?"),
    ("{op: Pool, inputs: {1: x, 2: »size}}", "no input `size`", "it is an attr"),
    ("{op: Pool, inputs: {»0: x}}", "`0` is not an input position", "from 1"),
    ("{op: Pool, inputs: {»x: x}}", "have no names, so `x` is unknown", ""),
    ("{op: Pool, inputs: {»1.0: x}}", "is not an input position", ""),
    ("{op: Pool, inputs: {1: x, »'1': bias}}", "position `1` is used twice", ""),
    ("{op: Pool, inputs: {1: x, 2: »x}}", "feeds input `x` twice", ""),
    ("{op: Pool, attrs: {a: size, b: »size}}", "feeds attr `size` twice", ""),
    ("{op: Pool, inputs: {1: x}, input_attrs: {»1: size}}", "used twice", ""),
    ("{op: Pool, attrs: {size: size}, ignore: {»size: why}}", "used twice", ""),
    ("{op: Pool, »inputs: {1: bias}}", "nothing feeds the required input `x`", ""),
    ("{op: Pool, »attrs: {}}", "nothing feeds the required attr `size`", ""),
    ("{op: Loop, »subgraphs: {}}", "nothing feeds the required subgraph `body`", ""),
    ("{op: Loop, subgraphs: {0: »bod}}", "no subgraph `bod`", "`body`?"),
    ("{op: Loop, inputs: {1: »x}}", "is unconnected", ""),
    ("{op: Pool, attrs: {size: »siez}}", "no attr `siez`", "`size`?"),
    ("{op: Pool, outputs: {0: »z}}", "no output `z`", "`y`"),
    ("{op: Pool, outputs: {0: {input: »7}}}", "no table has an input 7", ""),
    ("{op: Pool, outputs: {0: {input: 1, »reshape: true}}}", "has no effect", ""),
    ("{op: Pool, writes: »5}", "no table has an input 5", ""),
    (
        "{op: Pool, input_attrs: {2: {to: mode, convert: »fromat}}}",
        "converter",
        "`format`?",
    ),
    (
        "{op: Pool, input_attrs: {2: {to: size, convert: »format}}}",
        "gives str",
        "single",
    ),
    ("{op: Pool, input_attrs: {2: {to: mode, enum: [max, »1]}}}", "must be text", ""),
    ("{op: Pool, input_attrs: {2: {to: mode, »cast: int32}}}", "has no effect", ""),
    ("{op: Pool, inputs: {1: {to: x, cast: »reslt}}}", "unknown cast", "`result`?"),
    ("{op: Pool, inputs: {1: {to: x, cast: »common}}}", "has no effect", ""),
    ("{op: Pool, attrs: {size: size, T: »mode}}", "`T` is a dtype", ""),
    ("{op: Pool, fixed_attrs: {size: »big}}", "must be an int", ""),
    ("{op: Pool, fixed_attrs: {»mood: a}}", "no attr `mood`", "`mode`?"),
    ("{op: Pool, fixed_inputs: {bias: »[1, a]}}", "not a tensor", ""),
    ("{op: Pool, extra_attrs: {»siz: 1}}", "has no effect", "`size`?"),
    ("{op: Pool, extra_attrs: {size: »a}}", "must be an int", ""),
    ("{op: Pool, formats: »NCWH}", "unknown layout", "did you mean"),
    ("{op: Pool, formats: {»w: NCHW}}", "no port `w`", ""),
    ("{op: Pool, aliases: »Other}", "must be a list", "[Other]"),
    ("{op: Pool, aliases: [»Mine]}", "primitive `Mine` is registered twice", ""),
    ("{op: Pool, »replace: true}", "`replace` has no effect", ""),
    ("{op: Pool, examples: [{args: [{»shap: [1]}]}]}", "unknown key", "`shape`?"),
    ("{op: Pool, examples: [{args: [[{value: 1, »range: [0, 1]}]]}]}", "no effect", ""),
    (
        "{op: Pool, examples: [{args: [{list: [1], »dtype: int8}]}]}",
        "beside `list`",
        "",
    ),
    ("{rewrite: 'json:dumps', »attrs: {a: x}}", "no effect beside `rewrite`", ""),
    ("{rewrite: »json.dumps}", "is not a function", "module:function"),
    ("{rewrite: »'json:dumbs'}", "module `json` has no function `dumbs`", "`dumps`?"),
    ("{rewrite: »'json.decodr:f'}", "no module `json.decodr`", "`decoder`?"),
    ("{rewrite: »'nowhere:f'}", "no module `nowhere`", ""),
]

FILE_CASES = [
    ("»", "the file is empty", "version: 1"),
    ("»# only a comment\n", "the file is empty", ""),
    ("»ops: {}\n", "a spec file needs `version`", "version: 1"),
    ("»- a\n", "a spec file must be a table, not a list", ""),
    ("version: »2\nnew_section: {}\n", "version 2 is newer", "upgrade"),
    ("version: »'1'\n", "`version` must be 1", ""),
    ("version: 1\n»adaptors: {}\n", "unknown key `adaptors`", "`adapters`?"),
    ("version: 1\n»ops:\n", "`ops` must be a table, not empty", "{}"),
    ("version: 1\nops:\n»\tA: {}\n", "a tab", "spaces"),
    ("version: 1\nops:\n  A: {}\n »B: {}\n", "not aligned", ""),
    ("version: 1\nops:\n  A:\n    doc: Note»: this\n", "cannot hold `: `", "quotes"),
    ("version: 1\nops:\n  A:\n    doc: »`x` twice\n", "cannot start", "quotes"),
    ('version: 1\nops:\n  A:\n    doc: »"open\n', "never closed", ""),
    ('version: 1\nops:\n  A:\n    doc: "C:»\\qt"\n', "backslash", ""),
    ("version: 1\nops:\n  A: »{doc: a\n  B: {}\n", "`{` is not closed", ""),
    ("version: 1\n»ops\nadapters: {}\n", "no `key: value`", ""),
    ("version:»\xa01\nops: {}\n", "no-break space", "ASCII"),
    ("version: 1\nops»：\n  A: {}\n", "fullwidth colon", "ASCII"),
    ("version: 1\n»---\nversion: 1\n", "one YAML document", ""),
    ("version: 1\nx-a: a»\x00\n", "U+0000", ""),
    ("version: 1\nkernels: {»Reluu: 'json:dumps'}\n", "unknown op", "`Relu`?"),
    ("version: 1\nkernels: {Relu: »'json:nope'}\n", "no function `nope`", ""),
    ("version: 1\nadapters: {»A: {doc: a}}\n", "needs `op`, `rewrite` or `cases`", ""),
]

CASES = [
    *((f"version: 1\nops:\n  Mine: {text}\n", *rest) for text, *rest in OP_CASES),
    *((f"version: 1\n{OP}adapters:\n  Mine: {t}\n", *r) for t, *r in ADAPTER_CASES),
    *FILE_CASES,
]


@pytest.mark.parametrize(("text", "message", "hint"), CASES, ids=[c[1] for c in CASES])
def test_one_mistake_gives_one_fault_at_its_place(work, text, message, hint):
    before = text.partition("»")[0].split("\n")
    work.write(text.replace("»", "").encode())
    (fault,) = work.faults()
    assert message in fault.label.message
    assert hint in (fault.hint or "")
    assert fault.label.span[:2] == (len(before), len(before[-1]) + 1)
    assert not work.out.exists()


def test_the_text_form_shows_both_sides_of_a_clash(work):
    first = work.write("adapters:\n  Mine: {op: Relu}\n", "a.yaml")
    second = work.write("adapters:\n  乘法: {op: Relu, aliases: [Mine]}\n", "b.yaml")
    result = work.cli()
    assert result.exit_code == 1
    assert result.stderr == (
        f"{second}:3:28: error: primitive `Mine` is registered twice\n"
        "      乘法: {op: Relu, aliases: [Mine]}\n"
        "                                 ^^^^\n"
        "  hint: remove or rename one of the two\n"
        f"{first}:3:3: note: it is first registered here\n"
        "      Mine: {op: Relu}\n"
        "      ^^^^\n\n"
        "found 1 fault; nothing was written\n"
    )


def test_faults_of_every_stage_and_file_come_at_once_and_none_twice(work):
    work.write("ops:\n\tLost: {}\n\tAlso: {}\n", "a.yaml")
    work.write(
        """
        ops:
          Mine:
            inputs: {x: flaot32}
            attrs: {k: {type: int, default: a}}
            outputs: {y: any}
        adapters:
          A: {op: Lost}
          B: {op: Mine, inputs: {1: x}, outputs: {0: z}, veiw: true}
          C: {op: Relu, op: Relu}
          D: {rewrite: "nowhere:f"}
        """,
        "b.yaml",
    )
    found = [(f.label.path[-6:], f.label.span.line) for f in work.faults()]
    assert found == [("a.yaml", 3), ("a.yaml", 4)] + [
        ("b.yaml", line) for line in (4, 5, 9, 9, 10, 11)
    ]


def test_a_fault_behind_an_alias_is_shown_once_at_the_anchor(work):
    work.write(
        "x-ports: &p {x: flaot32}\nops: {A: {inputs: *p}, B: {inputs: {<<: *p}}}"
    )
    (fault,) = work.faults()
    assert fault.label.span[:2] == (2, 17)


def test_an_op_declared_in_two_files(work):
    first = work.write("ops: {A: {}}", "a.yaml")
    work.write("ops: {A: {}}", "b.yaml")
    (fault,) = work.faults()
    assert fault.label.message == "op `A` is declared twice"
    assert fault.notes[0].path == str(first)


def test_json_and_github_formats(work):
    path = work.write("ops: {A: {doc: a, '100%': 1}}", "a,b.yaml")
    (fault,) = json.loads(work.cli("--format", "json").stdout)["diagnostics"]
    assert (fault["path"], fault["line"], fault["column"]) == (str(path), 2, 19)
    result = work.cli("--format", "github")
    assert result.exit_code == 1
    assert result.stdout.startswith(
        f"::error file={work.specs}/a%2Cb.yaml,line=2,col=19,endColumn=24"
        "::unknown key `100%25` in an op%0A"
    )


def test_a_missing_or_empty_folder_is_a_one_line_error(work):
    assert work.cli().stderr.startswith(f"error: {work.specs}: no such folder")
    work.write(b"\x00\xff", "recorded/data.npz")
    result = work.cli("--format", "json")
    assert result.exit_code == 1
    assert "no .yaml" in json.loads(result.stdout)["diagnostics"][0]["message"]
