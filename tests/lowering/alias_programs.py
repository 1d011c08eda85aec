"""Random programs of aliases, views, writes and control flow, as Python and as MindIR.

Names of one letter share a shape: `m0` is a matrix, `v0` a vector. `p` and `q` are
parameters. NumPy shares memory as MindSpore does, so running the text is the oracle.
"""

import numpy as np

from opweave.core.source import OtherType
from source_models import Sketch, tensor, tuple_of

SHAPES = {"m": (2, 2), "v": (2,), "p": (2,), "q": (2, 2)}
NAMES = ("m0", "m1", "v0", "v1", "v2")
WEIGHTS = {"p": [50, 60], "q": [[70, 80], [90, 100]]}
CONTROLS = ("n0", "n1", "n2")
INT, BOOL = tensor(dtype="int64"), tensor(dtype="bool")


def type_of(name):
    return tensor(*SHAPES[name[0]]) if name[0] in SHAPES else INT


def random_block(rng, depth=0, counters=(), views=True):
    """Statements: tuples that start with their kind."""

    def like(name):
        return rng.choice(
            [n for n in (*NAMES, *WEIGHTS) if type_of(n) == type_of(name)]
        )

    def test():
        return rng.choice((*CONTROLS, *counters)), rng.randint(1, 2)

    def block(*counter):
        return random_block(rng, depth + 1, (*counters, *counter), views)

    def statement():
        name = rng.choice(NAMES)
        kinds = ["name", "name", "fresh", "write", "write", "swap"]
        kinds += ["view", "view", "contiguous"] * views
        kinds += ["if", "if", "while", "layers"] * (depth < 2)
        match rng.choice(kinds):
            case "view":
                axis, index = rng.randrange(2), rng.randrange(2)
                if name[0] == "m":
                    return "transpose", name, like(name)
                return "select", name, like("m"), axis, index
            case "write":
                return "write", like(name), rng.randint(1, 9)
            case "swap":
                return "swap", name, rng.choice([n for n in NAMES if n[0] == name[0]])
            case "if":
                return "if", test(), block(), block()
            case "layers":
                return "layers", rng.choice(CONTROLS), block(), block(), block()
            case "while":
                i = f"i{depth}"
                leave = test() if rng.random() < 0.3 else None
                return "while", i, rng.choice(CONTROLS), block(i), leave
            case kind:
                return kind, name, like(name)

    return [statement() for _ in range(rng.randint(1, 4) + 2 * (depth == 0))]


NUMPY = {
    "name": "{} = {}",
    "fresh": "{} = {} * 2",
    "write": "{}[...] += {}",
    "swap": "{0}, {1} = {1}, {0}",
    "transpose": "{} = {}.T",
    "select": "{0} = np.moveaxis({1}, {2}, 0)[{3}]",
    "contiguous": "{} = np.ascontiguousarray({})",
}


def lines_of(block, spelling=NUMPY):
    def inner(block):
        return [f"    {line}" for line in lines_of(block, spelling)]

    for kind, *args in block:
        if kind == "if":
            yield from ("if {} < {}:".format(*args[0]), *inner(args[1]))
            yield from ("else:", *inner(args[2]))
        elif kind == "layers":
            yield from (f"if {args[0]} == 0:", *inner(args[1]))
            yield from (f"elif {args[0]} == 1:", *inner(args[2]))
            yield from ("else:", *inner(args[3]))
        elif kind == "while":
            i, limit, body, leave = args
            yield from (f"{i} = {limit} * 0", f"while {i} < {limit}:", *inner(body))
            if leave:
                yield from ("    if {} < {}:".format(*leave), "        break")
            yield f"    {i} = {i} + 1"
        else:
            yield spelling[kind].format(*args)


def initial_values():
    return [
        np.arange(np.prod(SHAPES[n[0]]), dtype=np.float32).reshape(SHAPES[n[0]]) + 5 * i
        for i, n in enumerate(NAMES)
    ]


def run_in_python(block, controls):
    """The final value of each name, parameters included."""
    scope = {name: np.array(value, np.float32) for name, value in WEIGHTS.items()}
    scope |= zip((*NAMES, *CONTROLS), (*initial_values(), *controls), strict=True)
    exec("\n".join(lines_of(block)), {"np": np}, scope)
    return [scope[name] for name in (*NAMES, *WEIGHTS)]


def sketch_of(block):
    net = Sketch()
    scope = {name: net.input(type_of(name)) for name in (*NAMES, *CONTROLS)}
    scope |= {name: net.op("Muls", type_of(name), scope[name], 1) for name in NAMES}
    scope |= {name: net.weight(name, value) for name, value in WEIGHTS.items()}
    _emit(net, scope, block)
    return net.returns(*(scope[name] for name in (*NAMES, *WEIGHTS)))


_STATE = tuple_of(*map(type_of, NAMES))


def _emit(f, scope, block):
    for kind, *args in block:
        if kind in ("if", "layers", "while"):
            state = _emit_control(f, scope, kind, args)
            for index, name in enumerate(NAMES):
                scope[name] = f.op("TupleGetItem", type_of(name), state, index)
            continue
        name, other, *settings = args
        type = type_of(name)
        if kind == "write":
            f.effect("InplaceAddsExt", type, scope[name], other, 1)
        elif kind == "swap":
            scope[name], scope[other] = scope[other], scope[name]
        elif kind == "name":
            scope[name] = scope[other]
        else:
            primitive, *settings = {
                "fresh": ("Muls", 2),
                "transpose": ("TransposeView", (1, 0)),
                "select": ("SelectExtView", *settings),
                "contiguous": ("Contiguous",),
            }[kind]
            scope[name] = f.op(primitive, type, scope[other], *settings)


def _emit_control(f, outer, kind, args):
    """As in an export, each function takes the names that it needs as arguments."""
    names = [name for name in outer if name not in WEIGHTS]
    if kind == "while":
        names.append(args[0])

    def function(block=()):
        g = f.function()
        scope = outer | {name: g.input(type_of(name)) for name in names}
        _emit(g, scope, block)
        return g, scope

    def ending(block=()):
        g, scope = function(block)
        return g.returns(g.op("MakeTuple", _STATE, *map(scope.get, NAMES)))

    def fork(g, scope, name, limit, then, otherwise):
        below = g.op("Less", BOOL, scope[name], limit)
        return g.branch(below, then, otherwise, _STATE, *map(scope.get, names))

    if kind == "if":
        (name, limit), *blocks = args
        return fork(f, outer, name, np.array(limit), *map(ending, blocks))
    if kind == "layers":
        layers = f.op("MakeTuple", OtherType.UNKNOWN, *map(ending, args[1:]))
        chosen = f.op("SwitchLayer", OtherType.FUNCTION, outer[args[0]], layers)
        return f.call(chosen, _STATE, *map(outer.get, names))

    counter, limit, block, leave = args
    header, at_header = function()
    body, at_end = function(block)
    step, scope = function() if leave else (body, at_end)
    scope[counter] = step.op("Add", INT, scope[counter], np.array(1))
    step.returns(step.call(header, _STATE, *map(scope.get, names)))
    if leave:
        body.returns(fork(body, at_end, leave[0], np.array(leave[1]), ending(), step))
    header.returns(fork(header, at_header, counter, at_header[limit], body, ending()))
    start = outer | {counter: f.op("Muls", INT, outer[limit], 0)}
    return f.call(header, _STATE, *map(start.get, names))
