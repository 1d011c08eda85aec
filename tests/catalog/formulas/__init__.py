"""What MindSpore documents for the primitives that it cannot run on the CPU.

`FORMULAS` maps a primitive's name to a NumPy function of its inputs, then its
constructor's arguments, with a tuple for several results. A formula shares nothing with
the kernels: a gradient is the numerical derivative or the transpose of a forward formula.
"""

from importlib import import_module
from pkgutil import iter_modules

BY_TOPIC = {
    module.name: import_module(f"{__name__}.{module.name}").FORMULAS
    for module in iter_modules(__path__)
    if module.name != "common"
}
FORMULAS = {name: f for formulas in BY_TOPIC.values() for name, f in formulas.items()}
