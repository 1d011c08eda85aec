"""Running a primitive's recorded example, as exported or with sizes left unknown."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np

from catalog.formulas import FORMULAS
from opweave import Registry, Session, check_graph, lower
from opweave.core.source import SequenceType, TensorType
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.recordings import read_recording
from opweave.verification.stated import model_of

REGISTRY = Registry()


def topic_of(name):
    return REGISTRY.adapter(name).__module__.rpartition(".")[2]


@cache
def observations(name):
    """What MindSpore did with each of the primitive's examples; None if not recorded."""
    adapter = REGISTRY.adapter(name)
    recording = read_recording(recording_path(adapter))
    return [recording.get(fingerprint(name, example)) for example in adapter.examples]


class Export:
    """A recorded example: MindSpore's model, and the arguments of its call as arrays."""

    def __init__(self, name, number=0):
        example = REGISTRY.adapter(name).examples[number]
        self.name, self.example, self.session = name, example, Session()
        self.seen = observations(name)[number]
        self.model = model_of(self.seen)
        self.weights = sorted(self.model.weights.values(), key=lambda w: w.name)

    @property
    def args(self):
        inputs, weights = iter(self.seen.inputs), iter(self.weights)

        def value(arg):
            if isinstance(arg, tuple | list):
                return tuple(map(value, arg))
            if not isinstance(arg, Mapping):
                return arg
            if "type" in arg or arg.get("constant"):
                return arg.get("type") or np.array(arg["value"])
            return next(weights).value if arg.get("parameter") else next(inputs)

        return value(self.example.args)

    def by_formula(self):
        init = {
            key: value["type"] if isinstance(value, Mapping) else value
            for key, value in self.example.init.items()
        }
        results = FORMULAS[self.name](*self.args, **init)
        return results if isinstance(results, tuple) else (results,)

    def expected(self):
        """MindSpore's results, or else the formula's."""
        return self.seen.results.outputs if self.seen.results else self.by_formula()

    def lower(self):
        graph = lower(self.model)
        check_graph(graph)
        return graph

    def run(self, *inputs):
        """The results for the recorded inputs, or for others of the same sizes."""
        recorded = self.seen.inputs
        arrays = [
            np.asarray(new, old.dtype).reshape(old.shape)
            for new, old in zip(inputs or recorded, recorded, strict=True)
        ]
        return self.session.run(self.lower(), arrays)

    def weight_after(self, index):
        return self.session.variables[self.weights[index].name]

    def loosen(self, sizes, kept=()):
        """Pass each shape through `sizes`, except for weights and the names in `kept`."""

        def loose(type):
            if isinstance(type, SequenceType):
                return type._replace(items=tuple(map(loose, type.items)))
            if isinstance(type, TensorType) and type.shape and not type.ref_key:
                return type._replace(shape=sizes(type.shape))
            return type

        main = self.model.main
        parameters, nodes = (
            tuple(
                i if i.name in kept else i._replace(type=loose(i.type)) for i in items
            )
            for items in (main.parameters, map(without_same_pads, main.nodes))
        )
        main = replace(main, parameters=parameters, nodes=nodes)
        self.model = replace(self.model, main=main)
        return self

    def with_any_image_size(self):
        """As an export for any image size would be. A filter's size stays known."""
        name, main = self.name, self.model.main
        if "Filter" in name:
            return self.loosen(any_image, [node.name for node in main.nodes])
        first = name in ("Conv3DBackpropInput", "DepthwiseConv2dNativeBackpropInput")
        at = 0 if first else 2 if name.endswith("Grad") else 1
        filters = main.parameters[at : at + 1] if "Conv" in name else ()
        return self.loosen(any_image, [parameter.name for parameter in filters])


def any_size(shape):
    return (-1,) * len(shape)


def any_batch(shape):
    return (-1, *shape[1:]) if len(shape) > 1 else shape


def any_image(shape):
    return (-1, shape[1], *any_size(shape[2:])) if len(shape) > 2 else shape


def without_same_pads(node):
    """MindSpore cannot work out the pads of `same` without the sizes."""
    attrs = getattr(node.callee, "attrs", {})
    if str(attrs.get("pad_mode")).upper() != "SAME" or "pad_list" not in attrs:
        return node
    attrs = {**attrs, "pad_list": any_size(attrs["pad_list"])}
    return node._replace(callee=replace(node.callee, attrs=attrs))
