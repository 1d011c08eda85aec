"""The generated op classes say what Huawei's prototypes say."""

import pytest

from opweave import Registry
from opweave.core.dtypes import DTYPES
from opweave.moved.ops import WIDENED
from support import reference_rows

INTS = {f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)}
FLOATS = {"float16", "float32", "float64", "bfloat16"}
COMPLEX = {"complex64", "complex128"}
NUMBERS = INTS | FLOATS | COMPLEX
# GE's named sets, without their quantized members.
DTYPE_SETS = {
    "ALL": NUMBERS | {"bool", "string"},
    "OrdinaryType": NUMBERS | {"bool"},
    "BasicType": NUMBERS,
    "NumberType": NUMBERS,
    "RealNumberType": INTS | FLOATS,
    "IntegerDataType": INTS,
    "FloatingDataType": FLOATS - {"bfloat16"},
    "FLOAT": FLOATS - {"float64"},
    "IndexNumberType": {"int32", "int64"},
    "UnaryDataType": FLOATS | COMPLEX,
}
SCALAR_TYPES = {"String": "str", "Type": "dtype"}
# Slips in the prototypes: GE has no such dtype, and a name can belong to one output only.
RESPELLED_DTYPES = {"float8_e4m3": "float8_e4m3fn"}
RENAMED_OUTPUTS = {("MoeUpdateExpert", 1): "balanced_active_mask"}

# Inputs that 2026 inserts, moves, drops or makes dynamic, which would break calls.
NOT_MERGED = {
    "ForeachAddcdivList",
    "ForeachAddcdivScalar",
    "ForeachAddcdivScalarList",
    "ForeachAddcmulList",
    "ForeachLerpList",
    "MoeDistributeCombineAddRmsNorm",
    "MoeDistributeCombineV2",
    "MoeDistributeDispatchV2",
}


@pytest.fixture(scope="module")
def prototypes():
    rows = {row["op"]: row for row in reference_rows("ge_ops")}
    for (op, index), name in RENAMED_OUTPUTS.items():
        rows[op]["outputs"][index]["name"] = name
    return rows


@pytest.fixture(scope="module")
def signatures(prototypes):
    registry = Registry()
    return {name: registry.op(name).signature for name in prototypes}


def allowed(port):
    names = {RESPELLED_DTYPES.get(name, name) for name in port.get("dtypes", ())}
    sets = [DTYPE_SETS[name] for name in port.get("dtype_sets", ())]
    return names.union(*sets) or DTYPE_SETS["ALL"]


def attr_type(name):
    if name.startswith("List"):
        return f"list[{attr_type(name.removeprefix('List'))}]"
    return SCALAR_TYPES.get(name, name.lower())


def plain(value):
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value if isinstance(value, (int, float, type(None))) else str(value)


@pytest.mark.parametrize("side", ["inputs", "outputs"])
def test_ports(prototypes, signatures, side):
    for name, row in prototypes.items():
        ports = [
            (p.name, p.kind.replace("unconnected", "required"), {*map(str, p.allowed)})
            for p in getattr(signatures[name], side)
            if not p.added
        ]
        expected = [(p["name"], p["kind"], allowed(p)) for p in row[side]]
        if name in WIDENED:
            ports = [
                (*p[:2], p[2] & e[2]) for p, e in zip(ports, expected, strict=True)
            ]
        assert ports == expected, name


def test_attrs(prototypes, signatures):
    for name, row in prototypes.items():
        attrs = [
            (a.name, a.type, a.required or [plain(a.default)])
            for a in signatures[name].attrs
            if not a.added
        ]
        expected = [
            (a["name"], attr_type(a["type"]), a.get("required") or [a["default"]])
            for a in row["attrs"]
        ]
        assert attrs == expected, name


def test_subgraphs(prototypes, signatures):
    for name, row in prototypes.items():
        expected = [(s["name"], s["kind"] == "dynamic") for s in row["subgraphs"]]
        assert [tuple(s) for s in signatures[name].subgraphs] == expected, name


@pytest.fixture(scope="module")
def of_2026():
    """Each prototype of 2026, with our signature."""
    registry = Registry()
    return [
        (row, registry.op(row["op"]).signature) for row in reference_rows("cann_ops")
    ]


def number(default):
    return DTYPES[default].value if str(default) in DTYPES else default


def test_the_ops_of_2026_alone_are_marked_added(prototypes, of_2026):
    added = {row["op"] for row, ours in of_2026 if "added" in ours.traits}
    assert added == {row["op"] for row, _ in of_2026} - prototypes.keys()
    assert len(added) == 133


@pytest.mark.parametrize("side", ["inputs", "outputs"])
def test_ports_of_2026(of_2026, side):
    differing, narrower = set(), {}
    for row, signature in of_2026:
        ours = getattr(signature, side)
        kinds = [p.kind.replace("unconnected", "required") for p in ours]
        places = {p["name"]: at for at, p in enumerate(row[side])}
        has_moved = any(places.get(p.name, at) != at for at, p in enumerate(ours))
        if has_moved or kinds != [p["kind"] for p in row[side]]:
            differing.add(row["op"])
            continue
        for port, theirs in zip(ours, row[side], strict=True):
            listed = allowed(theirs) if theirs.get("dtypes") else set()
            if lacking := listed & DTYPES.keys() - set(map(str, port.accepted)):
                narrower[row["op"], port.name] = lacking
    assert narrower == {}
    assert differing == (NOT_MERGED if side == "inputs" else set())


def test_attrs_of_2026(of_2026):
    for row, signature in of_2026:
        for theirs in row["attrs"]:
            ours = signature.attr_by_name[theirs["name"]]
            assert ours.type == attr_type(theirs["type"]), row["op"]
            if ours.added or "added" in signature.traits:
                default = None if ours.required else number(plain(ours.default))
                assert default == number(theirs.get("default")), row["op"]


def test_optimizers_write_what_mindspore_says_they_write(signatures):
    primitives = {row["name"]: row for row in reference_rows("mindspore_primitives")}
    optimizers = [
        name
        for name, primitive in primitives.items()
        if name.startswith(("Apply", "SparseApply", "SGD"))
        and name in signatures
        and "writes" in primitive
    ]
    assert len(optimizers) > 15
    for name in optimizers:
        signature = signatures[name]
        assert len(signature.written_inputs) == len(primitives[name]["writes"]), name
        assert sum(port.gradient for port in signature.inputs) == 1, name
