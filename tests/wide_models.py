"""Source models that grow in one way other than in length, each by a number `n`."""

import numpy as np

from opweave.core.source import Monad, OtherType
from source_models import Sketch, tensor, tuple_of

ROW = tensor(1, 4)


def _rows(net, n):
    """`n` values that no pass can merge."""
    rows = [net.input(ROW)]
    for _ in range(n):
        rows.append(net.op("Tanh", ROW, rows[-1]))
    return rows[1:]


def _tuple(net, names, type=ROW):
    return net.op("MakeTuple", tuple_of(*[type] * len(names)), *names)


def _items(net, name, n, type=ROW):
    return [net.op("TupleGetItem", type, name, at) for at in range(n)]


def _sum(net, names):
    return net.op("AddN", ROW, _tuple(net, names))


def sum_of_many(n):
    net = Sketch()
    return net.returns(_sum(net, _rows(net, n)))


def sum_of_one_value(n):
    net = Sketch()
    return net.returns(_sum(net, [net.input(ROW)] * n))


def sum_of_mixed_dtypes(n):
    net = Sketch()
    return net.returns(
        _sum(net, [*_rows(net, n), net.input(tensor(1, 4, dtype="float16"))])
    )


def concat(n):
    net = Sketch()
    return net.returns(net.op("Concat", tensor(n, 4), _tuple(net, _rows(net, n)), 0))


def concat_of_any_size(n):
    """Each input is replaced by the passes, and has a size that they follow."""
    net, any_row = Sketch(), tensor(-1, 4)
    rows = [net.input(any_row)]
    for _ in range(n):
        rows.append(net.op("Identity", any_row, net.op("Tanh", any_row, rows[-1])))
    return net.returns(net.op("Concat", any_row, _tuple(net, rows, any_row), 0))


def concat_of_weights(n):
    net = Sketch()
    weights = [net.weight(f"w{at}", np.full((1, 4), at)) for at in range(n)]
    joined = net.op("Concat", tensor(n, 4), _tuple(net, weights), 0)
    return net.returns(net.op("Add", tensor(n, 4), net.input(ROW), joined))


def stack(n):
    net = Sketch()
    rows = _tuple(net, _rows(net, n))
    return net.returns(net.op("Stack", tensor(n, 1, 4), rows, axis=0))


def split(n):
    net = Sketch()
    parts = net.op("Split", tuple_of(*[ROW] * n), net.input(tensor(n, 4)), 0, n)
    return net.returns(_sum(net, _items(net, parts, n)))


def unstack(n):
    net = Sketch()
    x = net.input(tensor(n, 1, 4))
    parts = net.op("Unstack", tuple_of(*[ROW] * n), x, axis=0, num=n)
    return net.returns(_tuple(net, _items(net, parts, n)))


def inputs(n):
    net = Sketch()
    return net.returns(_sum(net, [net.input(ROW) for _ in range(n)]))


def outputs(n):
    net = Sketch()
    return net.returns(_tuple(net, _rows(net, n)))


def written_inputs(n):
    net = Sketch()
    given = [net.input(ROW) for _ in range(n)]
    written = [net.effect("InplaceCopy", ROW, x, given[0]) for x in given[1:]]
    return net.returns(_tuple(net, written))


def readers_of_a_value(n):
    net = Sketch()
    x = net.input(ROW)
    return net.returns(_sum(net, [net.op("Mul", ROW, x, at + 2.0) for at in range(n)]))


def readers_of_a_parameter(n):
    """All of them must run before it is updated."""
    net = Sketch()
    weight, x = net.weight("w", np.ones((1, 4))), net.input(ROW)
    for _ in range(n):
        x = net.op("Mul", ROW, x, net.effect("Load", ROW, weight))
    net.effect("Assign", ROW, weight, x)
    return net.returns(x)


def updates_of_a_parameter(n):
    net = Sketch()
    weight, x = net.weight("w", np.ones((1, 4))), net.input(ROW)
    for _ in range(n):
        x = net.op("Tanh", ROW, net.op("Mul", ROW, x, net.effect("Load", ROW, weight)))
        net.effect("Assign", ROW, weight, x)
    return net.returns(x)


def _step(net, x, weights, moments, settings):
    """Forward through every weight, then back, and an update of each."""
    loaded = [net.effect("Load", ROW, weight) for weight in weights]
    for value in loaded:
        x = net.op("Mul", ROW, x, value)
    gradient, updates = x, []
    for weight, moment, value in reversed(
        list(zip(weights, moments, loaded, strict=True))
    ):
        gradient = net.op("Mul", ROW, gradient, value)
        operands = (weight, moment, settings[0], gradient, settings[1])
        updates.append(net.effect("ApplyMomentum", ROW, *operands))
    return net.op("Depend", ROW, x, _tuple(net, updates))


def _trained(net, n):
    weights = [net.weight(f"w{at}", np.ones((1, 4))) for at in range(n)]
    moments = [net.weight(f"m{at}", np.zeros((1, 4))) for at in range(n)]
    return weights, moments, (net.weight("rate", 0.1), net.weight("momentum", 0.9))


def training_step(n):
    net = Sketch()
    return net.returns(_step(net, net.input(ROW), *_trained(net, n)))


def training_step_in_a_branch(n):
    """As under loss scaling."""
    net = Sketch()
    flag, x = net.input(tensor(dtype="bool")), net.input(ROW)
    step, skip = net.function(), net.function()
    step.returns(_step(step, step.input(ROW), *_trained(net, n)))
    skip.returns(skip.input(ROW))
    return net.returns(net.branch(flag, step, skip, ROW, x))


def ifs(n):
    net = Sketch()
    flag, x = net.input(tensor(dtype="bool")), net.input(ROW)
    for _ in range(n):
        then, otherwise = net.function(), net.function()
        then.returns(then.op("Tanh", ROW, then.input(ROW)))
        otherwise.returns(otherwise.op("Neg", ROW, otherwise.input(ROW)))
        x = net.branch(flag, then, otherwise, ROW, x)
    return net.returns(x)


def _ifs_with_tails(here, flag, x, n):
    """As MindSpore exports them: each branch ends by calling what follows the `if`."""
    for _ in range(n):
        then, otherwise, rest = here.function(), here.function(), here.function()
        then.returns(then.call(rest, ROW, then.op("Tanh", ROW, x)))
        otherwise.returns(otherwise.call(rest, ROW, otherwise.op("Neg", ROW, x)))
        here.returns(here.branch(flag, then, otherwise, ROW))
        here, x = rest, rest.input(ROW)
    return here, x


def ifs_that_call_the_rest(n):
    net = Sketch()
    last, x = _ifs_with_tails(net, net.input(tensor(dtype="bool")), net.input(ROW), n)
    last.returns(x)
    return net


def ifs_in_a_loop(n):
    net, counter = Sketch(), tensor(dtype="int32")
    head, body, end = net.function(), net.function(), net.function()
    flag, count, x = (
        net.input(tensor(dtype="bool")),
        head.input(counter),
        head.input(ROW),
    )
    goes_on = head.op("Less", tensor(dtype="bool"), count, np.int32(2)[...])
    head.returns(head.branch(goes_on, body, end, ROW))
    end.returns(x)
    last, x = _ifs_with_tails(body, flag, x, n)
    last.returns(
        last.call(head, ROW, last.op("Add", counter, count, np.int32(1)[...]), x)
    )
    return net.returns(net.call(head, ROW, net.input(counter), net.input(ROW)))


def wide_if(n):
    net = Sketch()
    flag, rows = net.input(tensor(dtype="bool")), _rows(net, n)
    then, otherwise = net.function(), net.function()
    for branch, op in ((then, "Abs"), (otherwise, "Neg")):
        branch.returns(_tuple(branch, [branch.op(op, ROW, row) for row in rows]))
    return net.returns(net.branch(flag, then, otherwise, tuple_of(*[ROW] * n)))


def wide_loop(n):
    net, counter, results = Sketch(), tensor(dtype="int32"), tuple_of(*[ROW] * n)
    head, body, end = net.function(), net.function(), net.function()
    count, carried = head.input(counter), [head.input(ROW) for _ in range(n)]
    goes_on = head.op("Less", tensor(dtype="bool"), count, np.int32(2)[...])
    head.returns(head.branch(goes_on, body, end, results))
    more = body.op("Add", counter, count, np.int32(1)[...])
    body.returns(
        body.call(head, results, more, *(body.op("Neg", ROW, x) for x in carried))
    )
    end.returns(_tuple(end, carried))
    return net.returns(net.call(head, results, net.input(counter), *_rows(net, n)))


def gradients_by_key(n):
    """How gradients leave the backward pass of a branch."""
    net = Sketch()
    rows = _rows(net, n)
    table = net.op("EnvironCreate", OtherType.UNKNOWN)
    for key, row in enumerate(rows):
        table = net.op("EnvironSet", OtherType.UNKNOWN, table, key, row)
    found = [net.op("EnvironGet", ROW, table, key, rows[0]) for key in range(n)]
    return net.returns(_sum(net, found))


def prints(n):
    net = Sketch()
    rows = _rows(net, n)
    for row in rows:
        net.op("Print", tensor(dtype="int32"), row, Monad.IO, side_effect_io=True)
    return net.returns(rows[-1])
