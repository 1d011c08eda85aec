"""Recorded examples, as calls of their adapters' `apply`."""

import inspect
import warnings
from collections.abc import Mapping

import numpy as np

from opweave import Graph, OpweaveWarning, Session, Value
from opweave.building.builder import Builder
from opweave.building.operands import leaves
from opweave.checking.validation import check_graph
from opweave.core.descriptors import shapes_agree
from opweave.core.dtypes import DType
from opweave.errors import LostSettingWarning
from opweave.verification.candidate import Candidate
from opweave.verification.manifests import recording_path
from opweave.verification.observations import fingerprint
from opweave.verification.recordings import read_recording
from opweave.verification.trials import Trial
from opweave.verification.values import example_tensor
from opweave_ops.array import Data
from opweave_ops.state import Variable


def expressible(adapter):
    """Each example that calls the primitive itself and has results, with its recording."""
    if not hasattr(adapter, "apply") or not adapter.examples:
        return
    recorded = read_recording(recording_path(adapter))
    for number, example in enumerate(adapter.examples, 1):
        seen = recorded[fingerprint(adapter.primitive, example)]
        if not example.call and seen.results and seen.results.outputs:
            yield number, AppliedExample(adapter, example, seen)


class AppliedExample:
    def __init__(self, adapter, example, seen):
        self.adapter, self.example, self.seen = adapter, example, seen

    def mismatches(self, registry, *, stating_results):
        """How the results and the parameters differ from MindSpore's."""
        adapter, example, expected = self.adapter, self.example, self.seen.results
        self._graph, self._members, self._parameters = Graph(), 0, {}
        # Tensors are drawn in the order in which they were for MindSpore.
        self._rng = np.random.default_rng(
            int(fingerprint(adapter.primitive, example), 16)
        )
        args = [self._argument(arg) for arg in example.args]
        named = {k: self._argument(example.kwargs[k]) for k in sorted(example.kwargs)}
        named |= {k: self._constant(example.init[k]) for k in sorted(example.init)}
        parameters = inspect.signature(adapter.apply).parameters
        named = {k if k in parameters else f"{k}_": v for k, v in named.items()}
        if stating_results:
            types = [(DType.of(array.dtype), array.shape) for array in expected.outputs]
            named["result"] = types[0] if len(types) == 1 else types
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", OpweaveWarning)
            warnings.simplefilter("error", LostSettingWarning)
            results = list(leaves(adapter.apply(self._graph, *args, **named)))
        is_packed = [array.shape for array in expected.outputs] == [(len(results),)]
        if is_packed and all(value.shape == () for value in results):
            results = [Builder.of(*results).tensor(results)]
        # GE's op may have more outputs than the primitive.
        results = results[: len(expected.outputs)]
        assert all(isinstance(value, Value) for value in results)
        self._graph.set_outputs(*self._as_recorded(results, expected.outputs))
        check_graph(self._graph, registry)
        candidate = Candidate(self._graph, self._parameters)
        trial = Trial(candidate, self.seen.inputs, Session(registry), example.tolerance)
        rows = trial.compare(expected)
        return [row for row in rows if row.verdict == "MISMATCH"]

    def _as_recorded(self, results, arrays):
        """Notes in `is_retyped` whether a result has another type than MindSpore's."""
        b, self.is_retyped = Builder.of(*results), False
        if len(results) == 1 < len(arrays):  # A tuple of numbers is one vector.
            results = map(b.tensor, b.unpack(results[0], len(arrays)))
        for value, array in zip(results, arrays, strict=True):
            dtype = DType.of(array.dtype)
            if value.dtype is not dtype or not shapes_agree(value.shape, array.shape):
                self.is_retyped = True
                value = b.cast(b.reshape(value, array.shape), dtype)
            yield value

    def _argument(self, spec):
        items = [item for item in leaves(spec) if isinstance(item, Mapping)]
        if all("type" in item or "list" in item for item in items):
            self._members += 1
            return self._constant(spec)
        if not isinstance(spec, Mapping):
            return tuple(map(self._argument, spec))
        array = self._constant(spec)
        if spec.get("parameter") or spec.get("constant"):
            name, self._members = f"parameter{self._members}", self._members + 1
            # GE has no Variable of int4.
            if spec.get("constant") or array.dtype.name == "int4":
                return array
            self._parameters[name] = array
            node = Variable(self._graph, value=array, name=name)
            return node.describe(array.dtype, array.shape)
        shape = (-1,) * array.ndim if spec.get("dynamic") else array.shape
        node = Data(self._graph, index=len(self._graph.inputs))
        return node.describe(array.dtype, shape)

    def _constant(self, spec):
        if isinstance(spec, tuple | list):
            return tuple(map(self._constant, spec))
        if not isinstance(spec, Mapping):
            return spec
        if "list" in spec:
            return list(self._constant(spec["list"]))
        return spec["type"] if "type" in spec else example_tensor(spec, self._rng)
