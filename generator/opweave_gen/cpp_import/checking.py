from opweave_gen.pipeline import BUILT_IN_SPECS, Faults, _load


class Checker:
    def __init__(self, out, replaced):
        self.built_in_ops = {
            o.name: o.signature for o in _load(BUILT_IN_SPECS, Faults()).ops
        }
        self.built_in_primitives = set()

    def check(self, r):
        return self.built_in_ops
