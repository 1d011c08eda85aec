"""Control flow and in-place updates, in the forms that Python code gives them."""

import mindspore as ms
import numpy as np
from casekit import Case, blank, case, integers, normal, randomize
from mindspore import Tensor, nn, ops


class Each(nn.Cell):
    """Calls one net on several inputs, so that one case takes several paths."""

    def __init__(self, net):
        super().__init__()
        self.net = net

    def construct(self, x, a, b, c):
        return self.net(x, a), self.net(x, b), self.net(x, c)


def each(net, rng, *counts, updates=False):
    inputs = [normal(rng, 2, 3), *(np.array(count, np.int32) for count in counts)]
    return Case(randomize(Each(net), rng), inputs, updates=updates)


class BreakAndContinue(nn.Cell):
    def construct(self, x, n):
        i = Tensor(0, ms.int32)
        while i < n:
            i = i + 1
            if i < 2:
                continue
            x = x * 1.5
            if i > 4:
                x = x - 1
                break
            x = ops.tanh(x)
        return x + 1, i


@case
def flow_break_continue(rng):
    return each(BreakAndContinue(), rng, 0, 3, 9)


class ForWithBreak(nn.Cell):
    def construct(self, x, n):
        for i in range(4):
            x = ops.tanh(x) * 2
            if n < i:
                break
            x = x - 0.25
        return x * 3


@case
def flow_for_break(rng):
    return each(ForWithBreak(), rng, -1, 1, 9)


class Nested(nn.Cell):
    def __init__(self):
        super().__init__()
        self.dense = nn.Dense(3, 3)

    def construct(self, x, n):
        i = Tensor(0, ms.int32)
        while i < n:
            j = Tensor(0, ms.int32)
            while j < i:
                if j > 1:
                    return x * 10
                if j < 1:
                    x = ops.tanh(self.dense(x))
                else:
                    x = x + 0.5
                j = j + 1
            x = x - 0.125
            i = i + 1
        return x


@case
def flow_nested_return(rng):
    return each(Nested(), rng, 1, 3, 6)


class Layers(nn.Cell):
    def __init__(self):
        super().__init__()
        self.layers = nn.CellList([nn.Dense(3, 3), nn.Tanh(), nn.Dense(3, 3)])

    def construct(self, x, index):
        return self.layers[index](x) + 1


@case
def flow_switch_layer(rng):
    return each(Layers(), rng, 0, 1, -1)


class ManyIfs(nn.Cell):
    def construct(self, x, n):
        for i in range(6):
            if n > i:
                x = x + 1
                if n > 20 + i:
                    return x
            else:
                x = x * 0.5
        return x


@case
def flow_many_ifs(rng):
    return each(ManyIfs(), rng, 0, 3, 30)


class WritesInside(nn.Cell):
    def __init__(self):
        super().__init__()
        self.weight = blank("weight", 2, 3)
        self.moment = blank("moment", 2, 3)
        self.total = blank("total", 2, 3)
        self.step = ops.ApplyMomentum()

    def construct(self, x, n):
        before = self.total * 1.0
        i = Tensor(0, ms.int32)
        while i < n:
            if i > 0:
                self.step(self.weight, self.moment, 0.25, x, 0.5)
            else:
                ops.assign_add(self.total, self.weight)
            x = x + self.moment
            i = i + 1
        return before, x + self.weight


@case
def flow_writes_inside(rng):
    return each(WritesInside(), rng, 1, 0, 3, updates=True)


class OnlyEffects(nn.Cell):
    def __init__(self):
        super().__init__()
        self.total = blank("total", 2, 3)
        self.count = ms.Parameter(Tensor(0, ms.int32), name="count")

    def construct(self, x, n):
        while self.count < n:
            ops.assign_add(self.total, x)
            ops.assign_add(self.count, Tensor(1, ms.int32))
        return self.total * 2


@case
def flow_only_effects(rng):
    net = OnlyEffects()
    return Case(net, [normal(rng, 2, 3), np.array(3, np.int32)], updates=True)


class Gated(nn.Cell):
    def __init__(self):
        super().__init__()
        self.dense = nn.Dense(3, 3)

    def construct(self, x, n):
        y = self.dense(x)
        if n > 1:
            y = ops.tanh(y) * x
        else:
            y = y * y
        return y.sum()


class Gradient(nn.Cell):
    def __init__(self, net):
        super().__init__()
        self.gradient = ops.grad(net, 0, net.trainable_params())
        self.net = net

    def construct(self, x, n):
        return self.gradient(x, n)


@case
def flow_gradient_of_if(rng):
    return each(Gradient(Gated()), rng, 0, 2, 1)


class Counting(nn.Cell):
    def construct(self, x, n):
        i = 0
        while i < n:
            x = x * 0.5 + i
            i += 1
        return x


@case
def flow_python_counter(rng):
    return each(Counting(), rng, 0, 1, 4)


class InPlace(nn.Cell):
    def __init__(self):
        super().__init__()
        self.total = blank("total", 3, 4)

    def construct(self, x, rows):
        y = x * 2
        before = y + 0
        y += 1
        y[0] = 3
        self.total += y
        self.total[1:2] = 0
        return before, y, x.transpose(1, 0) + 1, x[rows], x


@case
def flow_in_place(rng):
    inputs = [normal(rng, 3, 4), integers(rng, 3, 2)]
    return Case(randomize(InPlace(), rng), inputs, updates=True)
