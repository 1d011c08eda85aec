"""What the records of the built-in ops say about them."""

import yaml

from emitted import emitted_ops
from support import ROOT


def test_every_emitted_op_has_a_doc():
    documented = {
        name
        for path in (ROOT / "specs/ops").glob("*.yaml")
        for name, op in yaml.load(path.read_bytes(), yaml.CSafeLoader)["ops"].items()
        if op.get("doc", "").strip()
    }
    assert sorted(emitted_ops() - documented) == []
